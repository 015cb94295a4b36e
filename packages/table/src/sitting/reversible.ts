/** Whether an action may be taken back without asking anyone: nobody has learned or received anything by it. */
import { Game, type Action, type FactionId, type GameEvent } from '@arrakis/engine';
import { cloneState, copyJson, isSameJson } from '@arrakis/engine/host';
import { eventsFor } from './match.js';

/**
 * In how many sampled worlds the seat must have been shown the very same. The offer is judged after every move, and
 * further worlds hardly ever change the answer, so those wait until the undo is asked for.
 */
const WORLDS = { toOffer: 1, toGrant: 3 };

function shownTo(seat: FactionId, game: Game, events: GameEvent[]): unknown {
  const { table, secrets, shared } = game.view(seat);
  return [table, secrets, shared, eventsFor(seat, [{ events }])];
}

/** All that a harmless action leaves alone: the decks, the other seats, and its own seat's secrets but for spending. */
function untouchable({ state: { hidden, secrets, table } }: Game, seat: FactionId): unknown {
  const { stack, ...unseen } = hidden;
  const { spice, holds, sealed, ...known } = secrets[seat] ?? {};
  const others = table.order.filter((other) => other !== seat);
  return [unseen, known, others.map((other) => [secrets[other], table.factions[other]])];
}

function concernsAnother({ audience, data }: GameEvent, others: readonly FactionId[]): boolean {
  const named = [...(audience === 'all' ? [] : audience), ...Object.values(data).flat()];
  return others.some((other) => named.includes(other));
}

/**
 * `after` is a stepwise game, so it has halted if anyone could have been asked in private. The answer rests on the
 * seat's own view alone, or the offer of an undo would itself tell a secret.
 */
export function isReversible(
  before: Game,
  after: Game,
  seat: FactionId,
  action: Action,
  events: GameEvent[],
  worlds = WORLDS.toOffer,
): boolean {
  if (before.askingInPrivate || after.askingInPrivate || after.result) return false;
  const others = before.state.table.order.filter((other) => other !== seat);
  if (events.some((event) => eventsFor(seat, [{ events: [event] }]).length > 0 && concernsAnother(event, others)))
    return false;
  // Until it is opened, a sealed answer shows nobody anything, unless it had to be given first and shown.
  if (before.view(seat).prompt?.kind === 'sealed')
    return after.view(seat).secrets.sealed !== null && isSameJson(untouchable(before, seat), untouchable(after, seat));

  const shown = shownTo(seat, after, events);
  for (let index = 0; index < worlds; index++) {
    const world = before.sampleWorld(seat, `undo/${index}`);
    const untouched = copyJson(untouchable(world, seat));
    const outcome = world.apply(seat, action);
    if (!outcome.ok || !isSameJson(untouchable(world, seat), untouched)) return false;
    if (!isSameJson(shownTo(seat, world, outcome.events), shown)) return false;
  }
  return true;
}

/** The last word on an undo that was offered. `before` is the game that it goes back to. */
export function mayTakeBack(before: Game, seat: FactionId, action: Action): boolean {
  const after = new Game(cloneState(before.state), { stepwise: true });
  const outcome = after.apply(seat, action);
  return outcome.ok && isReversible(before, after, seat, action, outcome.events, WORLDS.toGrant);
}
