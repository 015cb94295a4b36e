/** The networks that `brutal` plays by. `arrakis train` wrote the files in `models`: docs/bots.md has the commands. */
import type { Table } from '@arrakis/engine';
import type { Bot } from '../bot.js';
import { KINDS, type Kind } from '../learning/menus/index.js';
import { networkFrom } from '../learning/model.js';
import type { Network } from '../learning/network.js';
import { botOf } from '../learning/policy.js';
import { MEDIUM_PLAYBOOKS } from '../medium/index.js';
import { MEDIUM_WEIGHTS } from '../medium/weights.js';
import { botFrom } from '../playbook.js';
import { valuesOf } from '../weights.js';
import duel from './models/duel.json' with { type: 'json' };
import table from './models/table.json' with { type: 'json' };

export interface Shipped {
  policies: Record<Kind, Network>;
  value: Network;
  hands: Network;
  /** The same networks with no search. It has every seat in a playout. */
  understudy: Bot;
}

export const MEDIUM = botFrom(MEDIUM_PLAYBOOKS, valuesOf(MEDIUM_WEIGHTS));

const loaded = new Map<object, Shipped>();

function load(file: typeof duel | typeof table): Shipped {
  const policies = Object.fromEntries(
    KINDS.map((kind) => [kind, networkFrom(file.policies[kind])]),
  ) as Shipped['policies'];
  const understudy = botOf({ policies, taught: true }, MEDIUM);
  return { policies, value: networkFrom(file.value), hands: networkFrom(file.hands), understudy };
}

/** A duel has no alliances and no third party, so it is another game and has networks of its own. */
export function shippedFor({ order }: Table): Shipped {
  const file = order.length === 2 ? duel : table;
  const shipped = loaded.get(file) ?? load(file);
  loaded.set(file, shipped);
  return shipped;
}
