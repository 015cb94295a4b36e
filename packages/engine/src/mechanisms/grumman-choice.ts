/** The choice that a high Grumman gives Moritani in Spice Collection (HOME-101), to which modules add answers. */
import { defineModule, income, noArgs, type Play, type TerritoryId } from '../authoring.js';
import { withWorld } from './homeworlds.js';
import { moveTerror, type TerrorToken } from './terror-tokens.js';

export const grummanChoice = defineModule('grumman-choice', withWorld('world:grumman'));

const REWARD = 4;

/** Private, because a card can give an answer where the table shows none (NEXUS-78). */
export const grummanDecision = grummanChoice.decision('choose', noArgs, {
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
