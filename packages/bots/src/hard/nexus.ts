/** When to walk out of an alliance. Whom to join is decided as by `medium`. */
import type { Action } from '@arrakis/engine';
import { mayAlly } from '@arrakis/engine/internal';
import { playerIn, surveyOf, type Player, type Survey } from '../knowledge/survey.js';
import { wouldAlly } from '../medium/nexus.js';
import type { Mind, Playbook } from './weights.js';

const SOLO_VICTORY = 3;
const STRONG_GARRISON = 3;

const strongholdsOf = ({ stacks }: Survey, holder: Player, least: number): number =>
  stacks.filter(({ player, place, count }) => player === holder && place.terrain === 'stronghold' && count >= least)
    .length;

function walkOut({ view, seat }: Mind): Action | null {
  const survey = surveyOf(view);
  const { me, players } = survey;
  if (!me.ally) return null;
  const ally = playerIn(players, me.ally);
  const winsAlone = strongholdsOf(survey, me, STRONG_GARRISON) >= SOLO_VICTORY && strongholdsOf(survey, ally, 1) === 0;
  // Only a faction with no ally is sure to be free to accept.
  const hasBetter = players.some(
    (other) =>
      other.enemy &&
      !other.ally &&
      mayAlly(view, seat, other.seat) &&
      wouldAlly(survey, me, other) &&
      wouldAlly(survey, other, me),
  );
  return winsAlone || hasBetter ? { type: 'break-alliance' } : null;
}

/** A faction that already holds enough to win alone has no use for an ally. */
function stayAlone({ view }: Mind): Action | null {
  const survey = surveyOf(view);
  return !survey.me.ally && strongholdsOf(survey, survey.me, STRONG_GARRISON) >= SOLO_VICTORY ? { type: 'pass' } : null;
}

export const independence: Playbook = {
  answers: { 'nexus/go': (mind) => walkOut(mind) ?? stayAlone(mind), 'nexus/answer': stayAlone },
};
