/** The quick bots that play the seats of a sampled world. */
import type { Table } from '@arrakis/engine';
import type { Bot } from '../bot.js';
import { HASTY } from '../hard/effort.js';
import { hardWeights } from '../hard/weights.js';
import { remembering } from '../knowledge/memo.js';
import { botOf } from '../learning/policy.js';
import { shippedFor, type Shipped } from '../learning/shipped/networks.js';
import { MEDIUM_PLAYBOOKS } from '../medium/index.js';
import { MEDIUM_WEIGHTS } from '../medium/weights.js';
import { botFrom } from '../playbook.js';
import { SWIFT_PLAYBOOKS } from '../swift/index.js';
import { valuesOf } from '../weights.js';

const MEDIUM = botFrom(MEDIUM_PLAYBOOKS, valuesOf(MEDIUM_WEIGHTS));
const SWIFT = botFrom(SWIFT_PLAYBOOKS, hardWeights({}, HASTY));

const playerOf = remembering(({ policies }: Shipped) => botOf({ policies, taught: true }, MEDIUM));

/** `brutal`'s networks with no search. It has every seat in a playout. */
export const understudyFor = (table: Table): Bot => playerOf(shippedFor(table));

/** Who plans for the foe. They take turns, since the best answer to one way of thinking may be a poor one to another. */
export function plannerFor(table: Table, count: number): Bot {
  const understudy = understudyFor(table);
  return [understudy, SWIFT, understudy, MEDIUM][count % 4] ?? understudy;
}
