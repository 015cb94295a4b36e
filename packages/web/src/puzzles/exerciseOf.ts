import {
  describeLine,
  interlude,
  isAnswered,
  type Line,
  type Problem,
  type Verdict as Finding,
} from '@arrakis/bots/study';
import { isLegal } from '@arrakis/engine';
import type { Exercise, Verdict } from '../exercise/exercise';
import { messageOf } from '../sources/table';

/** `onTry` hears of each answer that is judged, and of each hint, which counts as a wrong one. */
export function exerciseOf(
  { game, seat, answer }: Problem,
  check: (line: Line) => Promise<Finding>,
  onTry: (solved: boolean) => void,
): Exercise {
  const verdictOn = async (line: Line): Promise<Verdict> => {
    try {
      const { good, reason } = await check(line);
      onTry(good);
      const [given, own] = [line, answer].map((each) => describeLine(game.view(seat), each));
      return { right: good, words: good && given !== own ? `${reason} Another way: ${own}.` : reason };
    } catch (error) {
      return { right: false, words: `Your answer could not be judged, and does not count. ${messageOf(error)}` };
    }
  };
  return {
    seat,
    answersOnly: true,
    open: () => game.clone(),
    // The foe's plan is never made, since the answer must beat every one.
    answer: (view, attempt) => (attempt.actions.length > 0 ? interlude(attempt.game, seat, view.seat) : null),
    judge: (attempt) => (isAnswered(attempt.game, seat) ? verdictOn(attempt.actions) : null),
    hint(view, { actions }) {
      const action = answer[actions.length];
      if (!action || !isLegal(view, action)) return null;
      onTry(false);
      return { action, reason: `The answer is: ${describeLine(game.view(seat), answer)}` };
    },
  };
}
