import { firstAction, Game, isLegal, scenario, type Action, type FactionId, type SeatView } from '@arrakis/engine';
import type { Attempt, Exercise } from '../exercise/exercise';
import { isSo } from './facts';
import type { Step } from './lesson';

const PASS: Action = { type: 'pass' };

/** Makes a lesson's step playable. */
export function exerciseOf(step: Step, seat: FactionId): Exercise {
  const { position, asks, script = {}, until = ['storm/dial'], goal, praise, solution } = step;

  const isPutToPlayer = (view: SeatView): boolean =>
    view.seat === seat && asks.some((id) => id === view.prompt?.decision);
  const scripted = (view: SeatView, { answers }: Attempt): Action | undefined =>
    script[view.seat]?.find((action) => !answers.includes(action) && isLegal(view, action));
  /** The player has strayed into a choice, such as a battle, that this step is not about and must not make for them. */
  const hasStrayed = (view: SeatView, attempt: Attempt): boolean =>
    view.seat === seat && !isPutToPlayer(view) && !scripted(view, attempt) && !isLegal(view, PASS);

  function isOver(attempt: Attempt): boolean {
    const { game, events } = attempt;
    const asked = game.asked.map((each) => game.view(each));
    const isReached = (end: string): boolean =>
      end === 'first-answer' ||
      asked.some(({ prompt }) => prompt?.decision === end) ||
      events.some(({ type }) => type === end);
    return game.result !== null || until.some(isReached) || asked.some((view) => hasStrayed(view, attempt));
  }

  return {
    seat,
    open: () => ('config' in position ? Game.create(position.config, position.seed) : new Game(scenario(position))),
    answer(view, attempt) {
      if (isPutToPlayer(view)) return null;
      return scripted(view, attempt) ?? (isLegal(view, PASS) ? PASS : firstAction(view));
    },
    judge(attempt) {
      if (!isOver(attempt)) return null;
      const missed = goal.find((aim) => !isSo(aim, seat, attempt));
      return { right: !missed, words: missed?.otherwise ?? praise };
    },
    hint(view, { actions }) {
      const action = solution.slice(actions.length).find((each) => isLegal(view, each));
      return action ? { action, reason: null } : null;
    },
  };
}
