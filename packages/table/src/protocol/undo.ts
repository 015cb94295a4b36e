import { Game, type Action, type FactionId, type GameEvent, type GameState } from '@arrakis/engine';
import { cloneState } from '@arrakis/engine/internal';
import type { Problem } from './commands.js';

export type Applied =
  { ok: true; game: Game; events: GameEvent[]; reversible: boolean } | { ok: false; error: Problem };

type Stack = GameState['hidden']['stack'];

/** In a function of its own, or the callback would hold on to the game before, and so to every game before that. */
function watched(state: GameState): { game: Game; passedOver: Stack } {
  const passedOver: Stack = [];
  return { game: new Game(state, { passedOver: (frame) => passedOver.push(frame) }), passedOver };
}

/**
 * Applies an action to a copy of the game, and says whether its seat may take it back without asking anyone: nothing
 * was drawn, revealed or answered, and the game passed no point at which somebody could have been asked in private.
 */
export function applyWithUndo(before: Game, seat: FactionId, action: Action): Applied {
  const { game, passedOver } = watched(cloneState(before.state));
  const answered = game.state.hidden.stack.at(-1);
  const result = game.apply(seat, action);
  if (!result.ok) return result;
  const reversible =
    !before.askingInPrivate &&
    !game.askingInPrivate &&
    !game.result &&
    // The end of a sealed decision opens every answer.
    passedOver.every((frame) => frame === answered && before.view(seat).prompt?.kind !== 'sealed') &&
    unrevealed(before, seat) === unrevealed(game, seat);
  return { ok: true, game, events: result.events, reversible };
}

/** All that a harmless action leaves alone: the decks and dice, and what the seat knows apart from spice and its own answer. */
function unrevealed(game: Game, seat: FactionId): string {
  const { stack, confidences, ...decks } = game.state.hidden;
  const { secrets, shared } = game.view(seat);
  const { spice, holds, sealed, ...known } = secrets;
  return JSON.stringify([decks, known, shared.confidences, shared.shown]);
}
