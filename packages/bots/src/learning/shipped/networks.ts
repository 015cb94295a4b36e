/** The networks that the built-in bots play by. `arrakis train` wrote the files: docs/bots.md has the commands. */
import type { Table } from '@arrakis/engine';
import { KINDS, type Kind } from '../menus/index.js';
import { networkFrom } from '../model.js';
import type { Network } from '../network.js';
import duel from './duel.json' with { type: 'json' };
import table from './table.json' with { type: 'json' };

export interface Shipped {
  policies: Record<Kind, Network>;
  value: Network;
  hands: Network;
}

const loaded = new Map<object, Shipped>();

function load(file: typeof duel | typeof table): Shipped {
  const policies = Object.fromEntries(
    KINDS.map((kind) => [kind, networkFrom(file.policies[kind])]),
  ) as Shipped['policies'];
  return { policies, value: networkFrom(file.value), hands: networkFrom(file.hands) };
}

/** A duel has no alliances and no third party, so it is another game and has networks of its own. */
export function shippedFor({ order }: Table): Shipped {
  const file = order.length === 2 ? duel : table;
  const shipped = loaded.get(file) ?? load(file);
  loaded.set(file, shipped);
  return shipped;
}
