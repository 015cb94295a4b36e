import { choices, type Action, type FieldChoices, type Replay, type SeatView } from '@arrakis/engine';
import { plainView } from '../bots/plain-view.js';
import { FaultError } from '../game/fault.js';
import { openingOf, Referee } from '../game/referee.js';

/** The choices that were open at each field on the way to this action, as far as the action names its fields. */
function choicesAlong(view: SeatView, action: Action): FieldChoices[] {
  const along: FieldChoices[] = [];
  const partial: Partial<Action> = {};
  for (let next = choices(view, partial); next && !(next.field in partial); next = choices(view, partial)) {
    along.push(next);
    if (action[next.field] === undefined) break;
    partial[next.field] = action[next.field];
  }
  return along;
}

/** A line for each action, with nothing but the result that its seat could not see. Null if the game does not end. */
export function decisionLines(replay: Replay, index: number): string | null {
  const referee = new Referee(openingOf(replay), { check: 'off' });
  const game = referee.begin();
  const unfinished = replay.actions.map(({ seat, action }, step) => {
    if (!game.state.table.order.includes(seat)) throw new FaultError('rejected', `${seat} is not in this game.`);
    const view = game.view(seat);
    const head = { format: 1, game: index, step, seat, bot: replay.bots?.[seat] };
    // Written out now, since the view is live. The result is added once it is known.
    const text = JSON.stringify({ ...head, view: plainView(view), choices: choicesAlong(view, action), action });
    referee.apply(game, seat, action);
    return text.slice(0, -1);
  });
  if (!game.result) return null;
  const result = JSON.stringify(game.result);
  return unfinished.map((line) => `${line},"result":${result}}\n`).join('');
}
