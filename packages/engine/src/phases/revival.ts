/** Each faction's revival turn (REVIVE-1 to REVIVE-9). Prices and limits are in core/revival.ts. */
import { asItAppears, isRevivalVeiled, raiseCycle } from '../core/economy/cycle.js';
import { tokensIn } from '../core/force-fields.js';
import { statusOfLeader } from '../core/leaders.js';
import {
  declareRevival,
  forcePrice,
  forceRevival,
  forceRevivalsLeft,
  freeEliteRange,
  leaderRevival,
  quoteRevival,
  mayStillRevive,
  ordinaryLeaderRevivals,
  revivableTokens,
  revivalBarred,
  revivalTurnEnd,
  revivalTurnStart,
  revivesAgain,
  tanksBuckets,
  type RevivalOrder,
} from '../core/economy/revival.js';
import { inStormOrder } from '../core/rounds.js';
import type { FactionId } from '../data/factions.js';
import { ORDINARY_LEADERS } from '../data/leaders.js';
import { factionName } from '../data/names.js';
import { defineModule, refuse, type Allocation, type Refusal, type SeatView, type TableView } from '../kernel/index.js';
import { noArgs, oneSeat } from '../state/atoms.js';
import { tokenCount } from '../state/forces.js';
import { freeSpice } from '../state/holds.js';

export const revivalRules = defineModule('revival');

function fewestDeaths(reader: TableView, seat: FactionId): number {
  let fewest = Infinity;
  for (const id of ORDINARY_LEADERS[seat]) {
    const { holder, deaths } = statusOfLeader(reader, id);
    if (holder === seat) fewest = Math.min(fewest, deaths);
  }
  return fewest < Infinity ? fewest : 0;
}

revivalRules.on(revivalTurnStart, 'REVIVE-5', (game, { seat }) =>
  raiseCycle(game, seat, (reader) => fewestDeaths(reader, seat)),
);

function mightRevive(reader: TableView, seat: FactionId): boolean {
  if (revivalBarred(reader, false, seat)) return false;
  const forces = tokenCount(revivableTokens(reader, seat)) > 0 && forceRevivalsLeft(reader, seat) > 0;
  return mayStillRevive(reader, forces || ordinaryLeaderRevivals(reader, seat).length > 0, seat);
}

/** Whether only a secret lets the faction revive, so that nobody else may learn that it was asked. */
const revivesUnseen = (reader: TableView, seat: FactionId): boolean =>
  isRevivalVeiled(reader, seat) && !mightRevive(asItAppears(reader), seat);

/** Its actions are repeatable, so a faction whose revival is stopped may declare afresh. */
export const revivalDecision = revivalRules.decision('turn', oneSeat, {
  title: 'Revive forces or a leader',
  who: (game, { seat }) => (mightRevive(game, seat) ? seat : null),
  inDoubt: (reader, { seat }) => (revivesUnseen(reader, seat) ? seat : null),
});

const finished = revivalRules.event<{ seat: FactionId }>(
  'revival-passed',
  'REVIVE-1',
  ({ seat }) => `${factionName(seat)} finished reviving.`,
);

revivalRules
  .action(revivalDecision, 'pass', 'Finish reviving')
  .does((game, seat) => finished(game, { seat }, revivesUnseen(game, seat) ? [seat] : 'all'));

export function revivalPriceRefusal({ secrets }: SeatView, { price }: Pick<RevivalOrder, 'price'>): Refusal | null {
  return price <= freeSpice(secrets)
    ? null
    : refuse('cannot-pay', () => `That costs ${price} spice and you have ${freeSpice(secrets)}`);
}

/** Which forces are the free ones matters only where the two kinds are priced apart (IX-8). */
function choosesFreeKind(view: SeatView, forces: Allocation): boolean {
  const { seat } = view;
  const { min, max } = freeEliteRange(view, seat, tokensIn(forces));
  return min < max && forcePrice(view, 2, { seat, kind: 'elite' }) !== forcePrice(view, 2, { seat, kind: 'regular' });
}

revivalRules
  .action(revivalDecision, 'revive-forces', 'Revive forces')
  .repeatable()
  .allocation('forces', {
    of: 'forces',
    over: (view) => tanksBuckets(view, view.seat, forceRevivalsLeft(view, view.seat)),
    refuse: (view, { forces }) => revivalPriceRefusal(view, forceRevival(view, view.seat, tokensIn(forces))),
  })
  .number('freeElite', {
    label: 'Elite forces among the free ones',
    when: (view, { forces }) => choosesFreeKind(view, forces),
    range: (view, { forces }) => freeEliteRange(view, view.seat, tokensIn(forces)),
    default: (view, { forces }) => freeEliteRange(view, view.seat, tokensIn(forces)).max,
    refuse: (view, { forces, freeElite }) =>
      revivalPriceRefusal(view, forceRevival(view, view.seat, tokensIn(forces), freeElite)),
  })
  .quoted((view, { forces, freeElite }) =>
    quoteRevival(view, forceRevival(view, view.seat, tokensIn(forces), freeElite)),
  )
  .does((game, seat, { forces, freeElite }) =>
    declareRevival(game, forceRevival(game, seat, tokensIn(forces), freeElite), 'REVIVE-2'),
  );

revivalRules
  .action(revivalDecision, 'revive-leader', 'Revive a leader')
  .repeatable()
  .one('leader', {
    of: 'leader',
    options: (view) => ordinaryLeaderRevivals(view, view.seat),
    refuse: (view, { leader }) => revivalPriceRefusal(view, leaderRevival(view, view.seat, leader)),
  })
  .quoted((view, { leader }) => quoteRevival(view, leaderRevival(view, view.seat, leader)))
  .does((game, seat, { leader }) => declareRevival(game, leaderRevival(game, seat, leader), 'REVIVE-9'));

const revivalTurn = revivalRules.step('take-turn', oneSeat, (game, args) =>
  game.next(
    ...(revivesAgain(game, false, args.seat) ? [] : [revivalTurnStart(args)]),
    revivalDecision(args),
    revivalTurnEnd(args),
  ),
);

export const runRevival = revivalRules.step('run', noArgs, (game) =>
  game.next(inStormOrder(game, 'revival', (seat) => revivalTurn({ seat }))),
);
