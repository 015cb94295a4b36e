/** Deals, Truthtrance and the ally. */
import {
  allyOf,
  areEnemies,
  argsOf,
  confided,
  freeSpice,
  keepsWord,
  occupants,
  planOptions,
  subjectOf,
  type Deal,
  type Question,
  type Statement,
  type Terms,
} from '@arrakis/engine';
import type { Advice, Wish } from '../bot.js';
import { strengthOfLeader } from '../knowledge/clash.js';
import { duelOf, hasKwisatzHaderach } from '../knowledge/duel.js';
import { sum } from '../knowledge/lists.js';
import { best } from '../knowledge/numbers.js';
import { playerIn, surveyOf } from '../knowledge/survey.js';
import { answerOffer } from '../medium/deals.js';
import { mayQuestionFoe } from '../medium/truthtrance.js';
import { planAdvice } from './battle.js';
import { betrayalChance } from './beliefs.js';
import { moveAdvice, shipmentAdvice } from './campaign.js';
import { THOROUGH } from './effort.js';
import { isYetToAct } from './threats.js';
import type { Mind, Playbook } from './weights.js';

/** In spice: what it is worth to see each secret. To show one to an enemy costs twice as much. */
const SECRETS: Record<Terms['disclose'][number], number> = {
  spice: 0.3,
  hand: 2,
  traitors: 2.5,
  'auction-card': 1,
  'spice-card': 0.4,
  'storm-card': 0.6,
};
/** What an enemy's word to stay out of one of the seat's territories is worth, and the least that its own word costs. */
const SAFE_CONDUCT = 2;
const OWN_WORD = 1;

function optionsOn(mind: Mind, question: Question): readonly Advice[] {
  const group = subjectOf(mind.view, question);
  return (group === 'plan' ? planAdvice : group === 'move' ? moveAdvice : shipmentAdvice)(mind);
}

/** How much worse the best option that gives this answer is than the best of all. */
function costOfWord({ view }: Mind, options: readonly Advice[], question: Question, answer: boolean): number {
  const kept = options.find(({ action }) => keepsWord(view, question, answer, action));
  return kept ? (options[0]?.score ?? 0) - kept.score : Infinity;
}

function worthOfDeal(mind: Mind, { from, gives, asks }: Deal): number {
  const { table, seat } = mind;
  const hostile = areEnemies(table, seat, from);
  const theirWord = ({ not, territory }: Statement): number =>
    hostile && not && territory && occupants(table, territory).includes(seat) ? SAFE_CONDUCT : 0;
  const ownWord = (said: Statement): number => {
    const question: Question = { statements: [said], join: 'and' };
    // A promise may rule out all of the few options that a brisk search keeps.
    const options = optionsOn({ ...mind, weights: { ...mind.weights, effort: THOROUGH } }, question);
    return (hostile ? OWN_WORD : 0) + costOfWord(mind, options, question, true);
  };
  // Spice from a deal cannot be spent before the turn's end, so on the last turn it is worthless.
  const paid = table.turn < table.config.turns ? 0.9 * gives.pay : 0;
  const gained = paid + sum(gives.disclose, (what) => SECRETS[what]) + sum(gives.promises, theirWord);
  const shown = hostile ? 2 * sum(asks.disclose, (what) => SECRETS[what]) : 0;
  return gained - 1.2 * asks.pay - shown - sum(asks.promises, ownWord);
}

function giveWord(mind: Mind): Wish[] {
  const { question } = argsOf(mind.view, 'truthtrance/answer');
  const options = optionsOn(mind, question);
  const answer = costOfWord(mind, options, question, true) < costOfWord(mind, options, question, false);
  return [answer, !answer].map((each) => ({ type: 'answer-truthtrance', answer: each }));
}

/** The risk from which a Truthtrance is better spent on the best leader's loyalty than on the foe's cards. */
const SUSPICION = 0.2;

function askAboutTraitor(mind: Mind): Wish | null {
  const { view } = mind;
  if (!mayQuestionFoe(mind) || hasKwisatzHaderach(view)) return null;
  const { foe } = duelOf(view);
  const leader = best(planOptions(view).leaders, strengthOfLeader) ?? null;
  const risk = betrayalChance(view, leader, foe);
  return risk > SUSPICION && risk < 1 ? { type: 'truthtrance', target: foe, statement: 'holds-traitor', leader } : null;
}

/** The spice that the seat keeps for itself while it has yet to ship, and for each force that must fight. */
const BEFORE_SHIPPING = 11;
const AFTER_SHIPPING = 3;

function fundAlly({ view, table, seat }: Mind): Wish | null {
  const ally = allyOf(table, seat);
  if (!ally || (table.phase !== 'bidding' && table.phase !== 'movement')) return null;
  if (!confided(view, 'on-show', seat) && (seat === 'atreides' || seat === 'fremen'))
    return { type: 'show', secrets: ['face-down-cards'] };
  const { me, players, stacks } = surveyOf(view);
  const facing = stacks.filter(
    ({ player, place }) => player === me && stacks.some((each) => each.player.enemy && each.place === place),
  );
  const support = seat === 'fremen' ? 0 : sum(facing, ({ count }) => count);
  const ownNeeds =
    seat === 'fremen' ? AFTER_SHIPPING : isYetToAct(table, me) ? BEFORE_SHIPPING : AFTER_SHIPPING + support;
  const amount = Math.min(40, Math.max(0, freeSpice(view.secrets) - ownNeeds));
  const matters =
    isYetToAct(table, playerIn(players, ally)) && Math.abs(amount - (confided(view, 'allowance', seat) ?? 0)) > 1;
  return matters ? { type: 'allowance', amount } : null;
}

export const diplomacy: Playbook = {
  answers: { 'windows/open': askAboutTraitor, 'truthtrance/answer': giveWord },
  offer: (mind) => answerOffer(mind.view, (deal) => worthOfDeal(mind, deal) > 0) ?? fundAlly(mind),
  phases: { offers: ['bidding', 'movement'] },
};
