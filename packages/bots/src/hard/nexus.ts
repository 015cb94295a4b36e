/** Whom to ally with, and when to walk out. A partner is judged by what it has now, and by what its powers will bring. */
import { argsOf, mayAlly, nameOf, type FactionId } from '@arrakis/engine';
import { PASS, type Advice, type Wish } from '../bot.js';
import { playerIn, surveyOf, type Player, type Survey } from '../knowledge/survey.js';
import { dowryOf } from '../medium/nexus.js';
import { plain } from '../playbook.js';
import { bestAdviceFirst } from './campaign.js';
import type { Mind, Playbook } from './weights.js';

/**
 * In strongholds, with five others at the table: the income that a faction has yet to draw, and the powers that it
 * shares with an ally. A Nexus comes just before the charity and the auctions, when these purses are at their lowest.
 */
const PROMISE: Partial<Record<FactionId, number>> = {
  richese: 0.9,
  ecaz: 0.75,
  choam: 0.7,
  moritani: 0.5,
  tleilaxu: 0.45,
};

const worthOf = (survey: Survey, player: Player): number =>
  dowryOf(survey, player) + ((PROMISE[player.seat] ?? 0) * (survey.players.length - 1)) / 5;

const STRONG_GARRISON = 3;
/** How much better a new partner must be before an ally is dropped for it. */
const LOYALTY = 0.8;

const strongholdsOf = ({ stacks, strongholds }: Survey, holder: Player, least: number): number =>
  stacks.filter(
    ({ player, place, count }) => player === holder && strongholds.includes(place.territory) && count >= least,
  ).length;

/** With this many strong garrisons a faction wants no ally. */
const SELF_SUFFICIENT = 3;

const winsAlone = (survey: Survey, player: Player): boolean =>
  strongholdsOf(survey, player, STRONG_GARRISON) >= SELF_SUFFICIENT;

/** How much better off a faction would be with this partner, in strongholds. */
function gainWith(survey: Survey, player: Player, partner: Player): number {
  const gained = worthOf(survey, partner);
  if (player.ally) return gained - worthOf(survey, playerIn(survey.players, player.ally)) - LOYALTY;
  if (winsAlone(survey, player)) return -1;
  const othersAllied = survey.players.some(({ ally }) => ally !== null);
  return gained - worthOf(survey, player) * (othersAllied ? 0.5 : 0.75);
}

const STAY: Advice = { action: PASS, score: 0, reason: 'No partner who would accept is worth the change' };
const LEAVE: Wish = { type: 'break-alliance' };

function go({ view, seat }: Mind): Advice[] {
  const survey = surveyOf(view);
  const { me, players } = survey;
  const advice = [STAY];
  if (me.ally && winsAlone(survey, me) && strongholdsOf(survey, playerIn(players, me.ally), 1) === 0)
    advice.push({ action: LEAVE, score: 1, reason: 'You hold enough to win alone, and your ally holds nothing' });
  for (const other of players) {
    // An ally is left only for a faction with none, which is sure to be free to accept.
    if (!other.enemy || (me.ally && other.ally) || !mayAlly(view, seat, other.seat)) continue;
    if (gainWith(survey, other, me) <= 0) continue;
    advice.push({
      action: me.ally ? LEAVE : { type: 'offer-alliance', to: other.seat },
      score: gainWith(survey, me, other),
      reason: `Ally with ${nameOf('faction', other.seat)}, who would gain by it too`,
    });
  }
  return bestAdviceFirst(advice);
}

function answer({ view }: Mind): Advice[] {
  const survey = surveyOf(view);
  const suitor = playerIn(survey.players, argsOf(view, 'nexus/answer').from);
  const score = gainWith(survey, survey.me, suitor);
  return bestAdviceFirst([
    { action: PASS, score: 0, reason: survey.me.ally ? 'Keep the ally you have' : 'Play on alone' },
    { action: { type: 'accept-alliance' }, score, reason: `Share a victory with ${nameOf('faction', suitor.seat)}` },
  ]);
}

/** An Ambassador's offer that is refused is lost, so it is made only to an entrant who would gain too. */
function offerByAmbassador(mind: Mind): Wish[] | null {
  if (argsOf(mind.view, 'ambassador-effects/use').token !== 'ecaz') return null;
  const survey = surveyOf(mind.view);
  const entrant = playerIn(survey.players, argsOf(mind.view, 'ambassador-effects/use').entrant);
  const suits = gainWith(survey, survey.me, entrant) > 0 && gainWith(survey, entrant, survey.me) > 0;
  return [...(suits ? [plain('offer-alliance')] : []), { type: 'gain-duke' }, PASS];
}

function answerAmbassador({ view }: Mind): Wish {
  const survey = surveyOf(view);
  return gainWith(survey, survey.me, playerIn(survey.players, 'ecaz')) > 0 ? { type: 'accept-alliance' } : PASS;
}

export const embassies: Playbook = {
  answers: { 'ambassador-effects/use': offerByAmbassador, 'ambassador-effects/answer': answerAmbassador },
};

export const alliances: Playbook = { advice: { 'nexus/go': go, 'nexus/answer': answer } };
