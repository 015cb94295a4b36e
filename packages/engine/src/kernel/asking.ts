/** Who is being asked, and which actions each seat has. Nothing here changes the state. */
import type { FactionId } from '../data/factions.js';
import type { Frame } from '../state/atoms.js';
import type { AnyAction } from './action.js';
import type { Play, SeatView } from './context.js';
import { freeActionResolved } from './interruptions.js';
import { isPossible } from './legality.js';
import type { Rules } from './rules.js';
import type { AskDefinition, DecisionDefinition, WindowDefinition } from './steps.js';

/** The decision that the game is waiting on. */
export interface Question {
  frame: Frame;
  definition: AskDefinition;
  asked: readonly FactionId[];
  /** See `DecisionSpec.inDoubt`. */
  inDoubt: FactionId | null;
  /** No other seat is told of it. */
  isPrivate: boolean;
}

export const NO_ARGS = Object.freeze({});

function asksOnlyHolders(definition: AskDefinition, frame: Frame): boolean {
  if (definition.kind === 'window') return true;
  const secret = definition.spec.private;
  return typeof secret === 'function' ? secret(frame.args) : secret === true;
}

export const isSealed = (definition: AskDefinition): boolean =>
  definition.kind === 'decision' && definition.spec.sealed === true;

export function canAct(view: SeatView, actions: readonly AnyAction[], args: object): boolean {
  for (let index = 0; index < actions.length; index++)
    if (isPossible(actions[index] as AnyAction, view, args)) return true;
  return false;
}

/** Everyone a decision concerns, whether or not they have answered. */
export function partiesTo(game: Play, { spec }: DecisionDefinition, frame: Frame): readonly FactionId[] {
  const who = spec.who(game, frame.args);
  return who === null ? [] : typeof who === 'string' ? [who] : who;
}

/** The seat that must still give its sealed answer ahead of the others, if there is one. */
function mustGoFirst(game: Play, { spec }: DecisionDefinition, frame: Frame): FactionId | null {
  const first = spec.first?.(game, frame.args);
  return first && game.secrets(first).sealed === null ? first : null;
}

function askedInDecision(game: Play, rules: Rules, definition: DecisionDefinition, frame: Frame): readonly FactionId[] {
  let seats = partiesTo(game, definition, frame);
  if (definition.spec.sealed) {
    const first = mustGoFirst(game, definition, frame);
    seats = first ? [first] : seats.filter((seat) => game.secrets(seat).sealed === null);
  }
  if (seats.length === 0 || !asksOnlyHolders(definition, frame) || definition.spec.expected) return seats;
  return seats.filter((seat) => canAct(game.view(seat), rules.menuOf(definition).plays, frame.args));
}

function askedInWindow(
  game: Play,
  rules: Rules,
  definition: WindowDefinition,
  { args, cursor }: Frame,
): readonly FactionId[] {
  const { open } = definition.spec;
  if (open && !open(game, args)) return [];
  const { order } = game.table;
  const { plays, awaitedFreeActions } = rules.menuOf(definition);
  for (let index = cursor === null ? 0 : order.indexOf(cursor as FactionId); index < order.length; index++) {
    const view = game.view(order[index] as FactionId);
    if (canAct(view, plays, args) || canAct(view, awaitedFreeActions, NO_ARGS)) return [view.seat];
  }
  return [];
}

export function questionAt(game: Play, rules: Rules, definition: AskDefinition, frame: Frame): Question {
  const isWindow = definition.kind === 'window';
  const asked = isWindow
    ? askedInWindow(game, rules, definition, frame)
    : askedInDecision(game, rules, definition, frame);
  const inDoubt = isWindow ? null : (definition.spec.inDoubt?.(game, frame.args) ?? null);
  return { frame, definition, asked, inDoubt, isPrivate: inDoubt !== null || asksOnlyHolders(definition, frame) };
}

/** Whether the seat asked could only pass, and is asked for show. Only a stepwise game stops at such a question. */
export function isForShow(game: Play, rules: Rules, { definition, frame, asked }: Question): boolean {
  if (definition.kind !== 'decision' || !definition.spec.expected) return false;
  return !asked.some((seat) => canAct(game.view(seat), rules.menuOf(definition).plays, frame.args));
}

/** What everyone may be told. It never shows who has already given a sealed answer. */
export function publiclyAwaited(game: Play, question: Question | null): readonly FactionId[] {
  if (!question || question.isPrivate) return [];
  const { definition, frame, asked } = question;
  if (definition.kind !== 'decision' || !definition.spec.sealed) return asked;
  const first = mustGoFirst(game, definition, frame);
  return first ? [first] : partiesTo(game, definition, frame);
}

/** SETUP-10, TURN-9 and TURN-12: which kinds of interruption a seat may make now. */
function interruptionsOpen(game: Play, { definition, asked }: Question, seat: FactionId): 'none' | 'table' | 'all' {
  if (game.table.phase === 'setup' || isSealed(definition)) return 'none';
  const isAsked = asked.includes(seat);
  if (isAsked && definition.kind === 'decision' && definition.spec.exclusive) return 'none';
  if (isAsked && definition.kind === 'window') return 'all';
  return game.hidden.stack.some(({ step }) => step === freeActionResolved.id) ? 'table' : 'all';
}

export function optionalActions(game: Play, rules: Rules, question: Question, seat: FactionId): readonly AnyAction[] {
  // A replay does not stop here, so nothing could be played back at this point.
  if (question.asked.includes(seat) && isForShow(game, rules, question)) return [];
  const open = interruptionsOpen(game, question, seat);
  return open === 'none' ? [] : open === 'table' ? rules.tableActions : rules.optionalActions;
}
