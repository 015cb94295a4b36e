/** Truthtrance: what to ask, and which answer to be bound by. */
import { argsOf, planOptions } from '@arrakis/engine';
import type { Wish } from '../bot.js';
import { strengthOfLeader } from '../knowledge/clash.js';
import { duelOf, hasKwisatzHaderach } from '../knowledge/duel.js';
import { best } from '../knowledge/numbers.js';
import { mayQuestionFoe } from '../medium/truthtrance.js';
import { betrayalChance } from './beliefs.js';
import { costOfWord, optionsOn } from './deals/word.js';
import type { Mind, Playbook } from './weights.js';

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

export const diplomacy: Playbook = { answers: { 'windows/open': askAboutTraitor, 'truthtrance/answer': giveWord } };
