/** The choice that a high Grumman gives Moritani in Spice Collection (HOME-101), to which modules add answers. */
import type { TerritoryId } from '../data/board.js';
import { defineModule, type Play } from '../kernel/index.js';
import { noArgs } from '../state/atoms.js';
import { withWorld } from './homeworlds.js';
import { income } from '../core/economy/payment.js';
import { moveTerror, type TerrorToken } from './terror.js';

const m = defineModule('grumman-choice', withWorld('world:grumman'));
export { m as grummanChoice };

const REWARD = 4;

/** Private, because a card can give an answer where the table shows none (NEXUS-78). */
export const grummanDecision = m.decision('choose', noArgs, {
  title: `Add or take back a Terror token, for ${REWARD} spice?`,
  who: () => 'moritani',
  private: true,
  pass: 'Leave them as they are',
});

/** Every answer ends with this. `to` is null for the supply. */
export function shiftTerrorForSpice(game: Play, token: TerrorToken, to: TerritoryId | null): void {
  moveTerror(game, token, to, 'HOME-101');
  income(game, 'moritani', REWARD, 'HOME-101', 'from Grumman');
}
