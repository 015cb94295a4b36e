/** What two factions remember of one's offers to the other. No rule rests on it: it is there for players with only a view. */
import { z } from 'zod';
import type { FactionId } from '../../../data/factions.js';
import { defineModule, type Play } from '../../../kernel/index.js';
import { count, shape } from '../../../state/atoms.js';
import { PHASES } from '../../../data/phases.js';

export const dealingsRules = defineModule('dealings');

const record = shape({
  /** The turn of the latest offer or acceptance. All but `untaken` is about that turn alone. */
  turn: count,
  /** The offers that have not been accepted, one that still stands included. */
  offers: count,
  /** The phase in which an offer was last accepted, and all the spice that was paid to its maker. */
  struck: z.enum(PHASES).nullable(),
  paid: count,
  /** The offers made since one was last accepted, in any turn. */
  untaken: count,
});
type Dealings = z.infer<typeof record>;

/** By offerer and addressee, as in `guild fremen`. Those of two other factions are sampled as none. */
const dealings = dealingsRules.confidence('dealings', record, {});

function amend(game: Play, from: FactionId, to: FactionId, change: (before: Dealings) => Partial<Dealings>): void {
  const { turn } = game.table;
  const key = `${from} ${to}`;
  const last = dealings.get(game, key);
  const before = last?.turn === turn ? last : { turn, offers: 0, struck: null, paid: 0, untaken: last?.untaken ?? 0 };
  dealings.set(game, { ...before, ...change(before) }, [from, to], key);
}

export function noteOffer(game: Play, from: FactionId, to: FactionId): void {
  amend(game, from, to, ({ offers, untaken }) => ({ offers: offers + 1, untaken: untaken + 1 }));
}

export function noteAcceptance(game: Play, from: FactionId, to: FactionId, price: number): void {
  const struck = PHASES.find((phase) => phase === game.table.phase) ?? null;
  amend(game, from, to, ({ offers, paid }) => ({
    offers: Math.max(0, offers - 1),
    struck,
    paid: paid + price,
    untaken: 0,
  }));
}
