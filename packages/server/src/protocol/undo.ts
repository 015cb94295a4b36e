import { Game, type Action, type FactionId, type GameEvent, type GameState } from '@arrakis/engine';
import { cloneState, coverageIds } from '@arrakis/engine/internal';
import type { Problem } from './commands.js';

export type Applied =
  { ok: true; game: Game; events: GameEvent[]; reversible: boolean } | { ok: false; error: Problem };

type Stack = GameState['hidden']['stack'];

/**
 * Applies an action to a copy of the game, and says whether its seat may take it back without asking anyone: nothing
 * was drawn, revealed or answered, and the game passed no point at which somebody could have been asked in private.
 */
export function applyWithUndo(before: Game, seat: FactionId, action: Action): Applied {
  const game = new Game(cloneState(before.state));
  const answered = game.state.hidden.stack.at(-1);
  const { result, popped } = watching(game.state.hidden.stack, () => game.apply(seat, action));
  if (!result.ok) return result;
  const reversible =
    !before.askingInPrivate &&
    !game.askingInPrivate &&
    !game.result &&
    // The end of a sealed decision opens every answer.
    !popped.some((frame) =>
      frame === answered ? before.view(seat).prompt?.kind === 'sealed' : questionsOf(game, seat).has(frame.step),
    ) &&
    unrevealed(before, seat) === unrevealed(game, seat);
  return { ok: true, game, events: result.events, reversible };
}

/** A window that asks nobody leaves no event and no trace, on purpose. Only its frame, coming off the stack, shows it. */
function watching<T>(stack: Stack, run: () => T): { result: T; popped: Stack } {
  const popped: Stack = [];
  const pop = (): Stack[number] | undefined => {
    const frame = Array.prototype.pop.call(stack) as Stack[number] | undefined;
    if (frame) popped.push(frame);
    return frame;
  };
  Object.defineProperty(stack, 'pop', { value: pop, configurable: true });
  try {
    return { result: run(), popped };
  } finally {
    Reflect.deleteProperty(stack, 'pop');
  }
}

/** By the wiring of a line-up, which the engine builds once. */
const questions = new WeakMap<object, ReadonlySet<string>>();

/** The ids of a game's decisions and windows. An answer's id is its question's, a slash, and its type. */
function questionsOf(game: Game, seat: FactionId): ReadonlySet<string> {
  const { wiring, table } = game.view(seat);
  const ids = questions.get(wiring) ?? new Set(coverageIds(table.config).map((id) => id.slice(0, id.lastIndexOf('/'))));
  questions.set(wiring, ids);
  return ids;
}

/** All that a harmless action leaves alone: the decks and dice, and what the seat knows apart from spice and its own answer. */
function unrevealed(game: Game, seat: FactionId): string {
  const { stack, confidences, ...decks } = game.state.hidden;
  const { secrets, shared } = game.view(seat);
  const { spice, holds, sealed, ...known } = secrets;
  return JSON.stringify([decks, known, shared.confidences, shared.shown]);
}
