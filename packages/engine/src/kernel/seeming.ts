/** What a seat could play into a private question, for all that the table knows. Nothing here reads a secret. */
import type { CardId } from '../data/cards.js';
import type { FactionId } from '../data/factions.js';
import type { Secrets } from '../state/secrets.js';
import { statusOf, type Table } from '../state/table.js';
import type { AnyAction } from './action.js';
import { NO_ARGS, partiesTo, type Question } from './asking.js';
import type { Play, SeatView, TableView } from './context.js';
import { complete } from './legality.js';
import type { Rules } from './rules.js';

/** Stops a rule at the moment it would read a secret, so that no rule need say twice which of its tests are public. */
const CANNOT_TELL = new Error('Only a secret can tell');

function cannotTell(): never {
  throw CANNOT_TELL;
}

/** The rule's own answer if public facts settle it, and otherwise the one given. */
function publicly<T>(rule: () => T, otherwise: T): T {
  try {
    return rule();
  } catch (error) {
    if (error === CANNOT_TELL) return otherwise;
    throw error;
  }
}

/** A stand-in for a view or a game, of which nothing can be read but what is listed. */
function onlyKnowing<Whole extends object>(known: Partial<Whole>): Whole {
  return new Proxy(known, { get: (part, key) => (key in part ? part[key as keyof Whole] : cannotTell()) }) as Whole;
}

const shieldOf = (table: Table, seat: FactionId): Secrets =>
  onlyKnowing<Secrets>(statusOf(table, seat).handSize === 0 ? { hand: [] } : {});

function seenFromOutside({ table, wiring }: TableView, seat: FactionId): SeatView {
  const secrets = shieldOf(table, seat);
  return onlyKnowing<SeatView>({ table, wiring, seat, secrets, memo: (_, compute) => compute() });
}

function seemsPossible(action: AnyAction, view: SeatView, args: object, mightHold: readonly CardId[]): boolean {
  if (action.faction !== null && action.faction !== view.seat) return false;
  if (action.card !== null && !mightHold.includes(action.card)) return false;
  const isPossible = (): boolean =>
    action.conditions.every((holds) => holds(view, args)) && (action.assured || complete({ action, view, args }, {}));
  return publicly(isPossible, true);
}

function seatsConcerned({ table, wiring }: TableView, { definition, frame, inDoubt }: Question): readonly FactionId[] {
  if (inDoubt) return [inDoubt];
  // A decision that looks behind one shield to see whom it asks can only be that seat's.
  let suspects = table.order;
  const secrets = (seat: FactionId): Secrets => {
    suspects = [seat];
    return shieldOf(table, seat);
  };
  const outside = onlyKnowing<Play>({ table, wiring, secrets });
  if (definition.kind === 'decision') return publicly(() => partiesTo(outside, definition, frame), null) ?? suspects;
  const isOpen = publicly(() => definition.spec.open?.(outside, frame.args) ?? true, true);
  return isOpen ? table.order.slice(frame.cursor === null ? 0 : table.order.indexOf(frame.cursor as FactionId)) : [];
}

/** The types of action that would get a seat asked: those timed to the question, and the free ones that it awaits. */
export interface SeemingPlays {
  timed: string[];
  free: string[];
}

/** `mightHold` lists the cards that could be in the seat's hand. */
export function seemingPlays(
  game: TableView,
  rules: Rules,
  question: Question,
  seat: FactionId,
  mightHold: readonly CardId[],
): SeemingPlays {
  if (!seatsConcerned(game, question).includes(seat)) return { timed: [], free: [] };
  const view = seenFromOutside(game, seat);
  const typesOf = (actions: readonly AnyAction[], args: object): string[] =>
    actions.filter((action) => seemsPossible(action, view, args, mightHold)).map(({ type }) => type);
  const { plays, awaitedFreeActions } = rules.menuOf(question.definition);
  return { timed: typesOf(plays, question.frame.args), free: typesOf(awaitedFreeActions, NO_ARGS) };
}
