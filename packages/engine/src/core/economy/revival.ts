/** The one path of every revival: limits, prices, and what happens once one is declared. */
import { z } from 'zod';
import { FACTIONS, type FactionId } from '../../data/factions.js';
import { LEADERS, type LeaderId } from '../../data/leaders.js';
import { counted, factionName, leaderName, saidOf } from '../../data/names.js';
import { defineModule, query, type Buckets, type Play, type TableView } from '../../kernel/index.js';
import {
  leaderId,
  noArgs,
  oneSeat,
  powerId,
  seated,
  shape,
  tokens,
  type Frame,
  type Tokens,
} from '../../state/atoms.js';
import type { Bill, Revival } from '../../state/declared.js';
import { takeFromTanks, tokenCount, type TokenKind } from '../../state/forces.js';
import { release, setApart } from '../../state/holds.js';
import { statusOf } from '../../state/table.js';
import { conclude, concludedBy, current, declare, stillStands, stop } from '../declared.js';
import { tokenBuckets } from '../force-fields.js';
import { settle } from '../hooks/turn.js';
import { deadLeaders, statusOfLeader, unveil } from '../leaders.js';
import { cycleOf } from './cycle.js';
import { billFor, pay, pricedBy, paymentHold, quote, type Quote } from './payment.js';
import { cancellable } from '../powers.js';
import { claimHold } from '../sampling.js';

export const revivingRules = defineModule('reviving');

export const freeRate = query<number, FactionId>('free-revivals').inOrder(
  'FRE-14',
  'NEXUS-32',
  'HOME-20',
  'ECARD-4',
  'CHOAM-31',
);
/** The revivals this turn that count against the free rate (HOME-23, ECARD-7). */
export const freeRateUsed = query<number, FactionId>('free-revivals-used').inOrder('ECARD-7');
export const mayBeFree = query<boolean, { seat: FactionId; kind: TokenKind }>('may-be-free').inOrder('HOME-79');
export const forceLimit = query<number, FactionId>('revival-limit').inOrder(
  'TLX-16',
  'REVIVE-2',
  'ECARD-5',
  'TLX-13',
  'CHOAM-35',
  'FRE-2',
);
export const eliteLimit = query<number, FactionId>('elite-revival-limit').inOrder('FRE-17', 'EMP-11');
export const forcePrice = query<number, { seat: FactionId; kind: TokenKind }>('revival-price').inOrder(
  'CHOAM-35',
  'IX-8',
);
export const leaderLimit = query<number, FactionId>('leader-revival-limit').inOrder('TLX-13');
export const leaderPrice = query<number, { seat: FactionId; leader: LeaderId }>('leader-revival-price').inOrder(
  'ECAZ-31',
  'HOME-99',
  'TLX-4',
);
export const revivableLeaders = query<LeaderId[], FactionId>('revivable-leaders').inOrder(
  'ATR-17',
  'CHOAM-41',
  'ECAZ-31',
  'TLX-13',
  'TLX-20',
  'TLX-21',
  'HOME-99',
);
/** The leaders that a card or a Karama power can bring back (CARD-10). */
export const leadersRevivableByCard = query<LeaderId[], FactionId>('leaders-revivable-by-card').inOrder('HOME-99');
/** A revival with its price, before anyone has been told of it. */
export type RevivalOrder = Omit<Revival, 'kind' | 'stopped' | 'price'> & { price: number };
/** Discounts, and the powers that a revival relies on. */
export const revivalTerms = query<RevivalOrder>('revival-terms').inOrder('CHOAM-35', 'TLX-13', 'TLX-19');
/** INFO-6. */
export const priceIsSecret = query<boolean, RevivalOrder>('revival-price-secret').inOrder('TLX-18', 'TLX-14');

const freeRateOf = (reader: TableView, seat: FactionId): number => freeRate(reader, FACTIONS[seat].freeRevivals, seat);

export function freeRevivalsLeft(reader: TableView, seat: FactionId): number {
  return Math.max(
    0,
    freeRateOf(reader, seat) - freeRateUsed(reader, statusOf(reader.table, seat).revived.forces, seat),
  );
}

revivingRules.adjust(forceLimit, 'REVIVE-2', (limit, reader, seat) => Math.max(limit, freeRateOf(reader, seat)));

export function forceRevivalsLeft(reader: TableView, seat: FactionId): number {
  return Math.max(0, forceLimit(reader, 3, seat) - statusOf(reader.table, seat).revived.forces);
}

/** The forces in the Tanks that may come back now by any means (CARD-9). */
export function revivableTokens(reader: TableView, seat: FactionId): Tokens {
  const { tanks, revived } = statusOf(reader.table, seat);
  return {
    regular: tanks.regular,
    elite: Math.max(0, Math.min(tanks.elite, eliteLimit(reader, Infinity, seat) - revived.elite)),
  };
}

/** For an allocation field of 1 to `most` forces from the Tanks. */
export function tanksBuckets(reader: TableView, seat: FactionId, most: number): Buckets {
  return { buckets: tokenBuckets(revivableTokens(reader, seat)), min: 1, max: most };
}

/** REVIVE-7 and REVIVE-9. */
export function ordinaryLeaderRevivals(reader: TableView, seat: FactionId): LeaderId[] {
  const { revived } = statusOf(reader.table, seat);
  if (revived.leaders >= leaderLimit(reader, 1, seat)) return [];
  const open = deadLeaders(reader, seat).filter(
    (id) => LEADERS[id].kind === 'ordinary' && statusOfLeader(reader, id).deaths <= cycleOf(reader, seat),
  );
  return revivableLeaders(reader, open, seat);
}

export const cardLeaderRevivals = (reader: TableView, seat: FactionId): LeaderId[] =>
  leadersRevivableByCard(reader, deadLeaders(reader, seat), seat);

const NO_TOKENS: Tokens = { regular: 0, elite: 0 };

/** A revival of nothing, for nothing, to be filled in. */
export function revivalOrder(
  seat: FactionId,
  way: string,
  {
    forces = { ...NO_TOKENS },
    free = { ...NO_TOKENS },
    leader = null,
    payer = seat,
    price = 0,
    powers = [],
  }: Partial<Omit<RevivalOrder, 'seat' | 'way'>>,
): RevivalOrder {
  return { seat, way, forces, free, leader, payer, price, powers };
}

/** How many of a batch's free revivals could be its elite forces (REVIVE-3). */
export function freeEliteRange(reader: TableView, seat: FactionId, forces: Tokens): { min: number; max: number } {
  const left = freeRevivalsLeft(reader, seat);
  const max = mayBeFree(reader, true, { seat, kind: 'elite' }) ? Math.min(left, forces.elite) : 0;
  return { min: Math.min(max, Math.max(0, left - forces.regular)), max };
}

export function forceRevival(
  reader: TableView,
  seat: FactionId,
  forces: Tokens,
  freeElite = freeEliteRange(reader, seat, forces).max,
): RevivalOrder {
  const free = { regular: Math.min(forces.regular, freeRevivalsLeft(reader, seat) - freeElite), elite: freeElite };
  return priceForces(reader, seat, forces, free);
}

function priceForces(reader: TableView, seat: FactionId, forces: Tokens, free: Tokens): RevivalOrder {
  const priceOf = (kind: TokenKind): number => (forces[kind] - free[kind]) * forcePrice(reader, 2, { seat, kind });
  return revivalTerms(
    reader,
    revivalOrder(seat, 'ordinary', { forces, free, price: priceOf('regular') + priceOf('elite') }),
    null,
  );
}

export function leaderRevival(reader: TableView, seat: FactionId, leader: LeaderId): RevivalOrder {
  return revivalTerms(
    reader,
    revivalOrder(seat, 'ordinary', { leader, price: leaderPrice(reader, LEADERS[leader].strength, { seat, leader }) }),
    null,
  );
}

/** The marks are the revival's way, `for:` and the reviving faction, and `free` if any force in it is. */
function billOf({ seat, payer, way, free, price }: Omit<Revival, 'kind' | 'stopped'>): Bill {
  return billFor(payer, 'revival', price, { marks: [way, `for:${seat}`, ...(tokenCount(free) > 0 ? ['free'] : [])] });
}

export const quoteRevival = (reader: TableView, order: RevivalOrder): Quote =>
  quote(reader, billOf(order), { price: order.price, allyPays: 0 });

const broughtBack = shape({
  seat: seated,
  way: z.string(),
  forces: tokens,
  free: tokens,
  leader: leaderId.nullable(),
  payer: seated,
  /** Whether it had a price above 0. */
  paid: z.boolean(),
});
export type Revived = z.infer<typeof broughtBack>;

/** Fires for a revival by any means. */
export const revived = revivingRules.moment('revived', broughtBack, [
  'EMP-6',
  'TLX-22',
  'ECAZ-31',
  'TLX-15',
  'TECH-7',
  'HOME-81',
  'HOME-63',
  'HOME-84',
  'SKILL-5',
]);

const cameBack = revivingRules.event<Revived & { rule: string }>(
  'revived',
  ({ rule }) => rule,
  ({ seat, forces, leader }) => {
    const elite = forces.elite > 0 ? ` (${forces.elite} elite)` : '';
    const parts = [
      leader ? leaderName(leader) : '',
      tokenCount(forces) > 0 ? `${counted(tokenCount(forces), 'force')}${elite}` : '',
    ];
    return `${factionName(seat)} revived ${parts.filter(Boolean).join(' and ')}.`;
  },
);

const bringBack = revivingRules.step('bring-back', broughtBack.extend({ rule: z.string() }), (game, wanted) => {
  const { seat, way, payer, paid, rule } = wanted;
  const able = revivableTokens(game, seat);
  const forces = {
    regular: Math.min(wanted.forces.regular, able.regular),
    elite: Math.min(wanted.forces.elite, able.elite),
  };
  const free = {
    regular: Math.min(wanted.free.regular, forces.regular),
    elite: Math.min(wanted.free.elite, forces.elite),
  };
  const leader = wanted.leader && statusOfLeader(game, wanted.leader).dead ? wanted.leader : null;
  if (!leader && tokenCount(forces) === 0) return;

  const thisTurn = statusOf(game.table, seat).revived;
  takeFromTanks(game.table, seat, forces);
  thisTurn.elite += forces.elite;
  if (leader) Object.assign(unveil(game, leader), { dead: false, holder: seat });
  if (way === 'ordinary') {
    thisTurn.forces += tokenCount(forces);
    thisTurn.free += tokenCount(free);
    thisTurn.leaders += leader ? 1 : 0;
  }
  cameBack(game, { seat, way, forces, free, leader, payer, paid, rule });
  game.next(revived({ seat, way, forces, free, leader, payer, paid }), settle({}));
});

/** For what a card or power brings back at once, with no price and no chance to stop it. */
export function reviveOutright(
  seat: FactionId,
  way: string,
  rule: string,
  what: { forces?: Tokens; leader?: LeaderId | null },
): Frame {
  return bringBack({
    seat,
    way,
    rule,
    forces: what.forces ?? NO_TOKENS,
    free: NO_TOKENS,
    leader: what.leader ?? null,
    payer: seat,
    paid: false,
  });
}

export const revivalDeclared = revivingRules.moment(
  'declared',
  noArgs,
  ['TLX-24', 'TLX-20', 'KARAMA-6', 'CHOAM-31'],
  stillStands('revival'),
);

const checkPower = revivingRules.step('check-power', shape({ power: powerId }), (game, { power }) => {
  const { seat, stopped } = current(game.table, 'revival');
  if (!stopped)
    game.next(
      cancellable({
        power,
        seat,
        detail: `${saidOf(seat, 'is')} reviving`,
        lasts: 'turn',
        otherwise: [stop({ kind: 'revival' })],
      }),
    );
});

revivingRules.on(revivalDeclared, 'KARAMA-6', (game) =>
  game.next(...current(game.table, 'revival').powers.map((power) => checkPower({ power }))),
);

const HOLD = 'revival';

const carryOut = revivingRules.step('carry-out', shape({ rule: z.string() }), (game, { rule }) => {
  const revival = conclude(game.table, 'revival');
  const { seat, way, forces, free, leader, payer, stopped } = revival;
  const price = release(game.secrets(payer), HOLD);
  const able = revivableTokens(game, seat);
  if (
    stopped ||
    forces.regular > able.regular ||
    forces.elite > able.elite ||
    (leader && !statusOfLeader(game, leader).dead)
  )
    return;
  const bill = billOf(revival);
  if (leader || way !== 'ordinary') bill.marks.push(pricedBy(rule));
  pay(game, bill, { price, allyPays: 0 });
  game.next(bringBack({ seat, way, forces, free, leader, payer, paid: revival.price !== 0, rule }));
});
concludedBy(revivingRules, 'revival', carryOut);

/** For a revival in a faction's revival turn. It must be legal, and the payer must have the spice free. */
export function declareRevival(game: Play, order: RevivalOrder, rule: string): void {
  setApart(game.secrets(order.payer), HOLD, { spice: order.price });
  const { seat, way, forces, free, leader, payer, powers } = order;
  const price = priceIsSecret(game, false, order) ? null : order.price;
  declare(game, { kind: 'revival', stopped: false, seat, way, forces, free, leader, payer, price, powers });
  game.next(revivalDeclared({}), carryOut({ rule }));
}

/** All that is public of a revival whose price is not. */
type SeenRevival = Omit<Revived, 'paid'> & { rule: string };

/** What a seat can work out, or must guess, of a secret price. It starts as that of an ordinary revival. */
export const likelyPrice = query<number, SeenRevival>('likely-revival-price').inOrder('TLX-18', 'EMP-7');

function priceAsSeen(view: TableView, seen: SeenRevival): number {
  const { seat, forces, free, leader } = seen;
  const { price } = leader ? leaderRevival(view, seat, leader) : priceForces(view, seat, forces, free);
  return likelyPrice(view, price, seen);
}

/** The price is held first for the revival and then for its payment. */
revivingRules.sampler('known', (sampling) => {
  const { world, view } = sampling;
  const argsOf = ({ id }: { id: string }): SeenRevival =>
    world.hidden.stack.find(({ step }) => step === id)?.args as SeenRevival;
  world.table.declared.forEach((entry, depth) => {
    if (entry.kind === 'revival') {
      const spice = entry.price ?? priceAsSeen(view, { ...entry, rule: argsOf(carryOut).rule });
      claimHold(sampling, entry.payer, HOLD, { spice });
    } else if (entry.kind === 'payment' && entry.purpose === 'revival' && entry.price === null) {
      claimHold(sampling, entry.seat, paymentHold(depth), { spice: priceAsSeen(view, argsOf(bringBack)) });
    }
  });
});

/** Whether this faction's turn is its second of the phase, which has no start of its own (ECARD-7). */
export const revivesAgain = query<boolean, FactionId>('revives-again').inOrder('ECARD-7');
export const revivalTurnStart = revivingRules.moment('turn-start', oneSeat, [
  'REVIVE-5',
  'ECAZ-32',
  'FRE-14',
  'TLX-16',
  'TLX-19',
  'EMP-6',
]);
export const revivalTurnEnd = revivingRules.moment('turn-end', oneSeat, ['EMP-6', 'ECARD-7']);
/** Whether, on public facts, a faction might still revive something in its turn. */
export const mayStillRevive = query<boolean, FactionId>('may-still-revive').inOrder(
  'TLX-17',
  'EMP-6',
  'NEXUS-26',
  'NEXUS-60',
);

/** Ends a faction's revival turn, whatever else it could still revive (TLX-24). */
export const revivalBarred = query<boolean, FactionId>('revival-barred').inOrder('TLX-24');

/** Whether this faction's free revival earns the spice of TLX-15 (HOME-86). */
export const freeRevivalEarns = query<boolean, FactionId>('free-revival-earns').inOrder('HOME-86');
