/** An answer is given a decision at a time. It ends with a plan, or with the seat's go in the movement phase. */
import type { Action, FactionId, Game } from '@arrakis/engine';
import { toolsFor } from '@arrakis/table';
import { BUILT_IN } from '../../roster.js';
import { isManoeuvre, type Line } from '../trial.js';

/** Ask it after each action of an answer. */
export const isAnswered = (game: Game, seat: FactionId): boolean => game.state.table.shipmentTurn?.seat !== seat;

/** A bot's answer to whatever is asked between the parts of the seat's go. Null if this is the next part. */
export function interlude(game: Game, seat: FactionId, asked: FactionId): Action | null {
  const view = game.view(asked);
  if (asked === seat && isManoeuvre(view)) return null;
  return BUILT_IN.bot('swift').decide(view, toolsFor(game, asked, 'interlude'));
}

/** Whether the line can be played in this very game, to the end of the go and no further. */
export function isWholeAnswer(start: Game, seat: FactionId, line: Line): boolean {
  const game = start.clone();
  for (const [at, action] of line.entries()) {
    if ((at > 0 && isAnswered(game, seat)) || !game.apply(seat, action).ok) return false;
    for (let [asked] = game.asked; asked && !isAnswered(game, seat); [asked] = game.asked) {
      const reply = interlude(game, seat, asked);
      if (!reply) break;
      if (!game.apply(asked, reply).ok) throw new Error(`${asked} sent ${JSON.stringify(reply)}, which is refused`);
    }
  }
  return isAnswered(game, seat);
}
