/** The ids that tokens and observations are numbered by. A change of order would change what a stored model means. */
import { BOARD, CARDS, LEADERS, type CardId, type LeaderId } from '@arrakis/engine';

const territories = [...BOARD.territories, ...BOARD.unprinted];

export const ALL_TERRITORY_IDS = territories.map(({ id }) => id);
export const ALL_LOCATION_IDS = territories.flatMap(({ locations }) => locations);
export const CARD_IDS = Object.keys(CARDS) as CardId[];
export const LEADER_IDS = Object.keys(LEADERS) as LeaderId[];
