/** What modules can change about CHOAM's sales and Worthless card effects (CHOAM-14 to CHOAM-34). */
import type { CardId } from '../data/cards.js';
import { withFaction } from '../data/modules.js';
import { defineModule, query, signal, type SeatView } from '../kernel/index.js';

const m = defineModule('card-dealing', withFaction('choam'));
export { m as cardDealing };

/** The cards that could be discarded for the effect of this Worthless card (NEXUS-63). */
export const cardsForEffect = query<CardId[], CardId, SeatView>('cards-for-effect');
export const effectDeclared = signal<{ effect: CardId; card: CardId }>('worthless-effect-declared');
export const worthlessSalesBarred = query<boolean>('worthless-sales-barred');

/** La La La has been played on this faction. */
export const freeRevivalStopped = m.lasting('free-revival-stopped');
