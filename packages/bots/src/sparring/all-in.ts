/** Always dials the most, and keeps a full purse to back it. */
import { planning } from '../basics.js';
import type { Wish } from '../bot.js';
import { countsToWin } from '../knowledge/survey.js';
import { battleOf } from '../knowledge/table.js';
import type { Mind } from '../medium/weights.js';
import { redialed, type Style } from './style.js';

/** An army of this size keeps one force back in a stronghold, or it could never win one. */
const ARMY = 3;

function dialTheMost(mind: Mind): Wish[] {
  const forStronghold = countsToWin(mind.view, battleOf(mind.table).territory);
  return redialed(mind, (ladder) => ladder.at(forStronghold && ladder.length > ARMY ? -2 : -1));
}

export const allIn: Style = { leanings: { warChest: 6, kill: 1.2 }, playbook: { answers: planning(dialTheMost) } };
