import { argsOf, hasClass, keepsWord, recordOf, subjectOf, type CardClass, type SeatView } from '@arrakis/engine';
import type { Wish } from '../bot.js';
import { hasFree } from '../knowledge/cards.js';
import { duelOf } from '../knowledge/duel.js';
import { sideLedBy } from '../knowledge/table.js';
import { plans } from './battle.js';
import { bestFirst, moveOptions, shipmentOptions } from './movement.js';
import type { Mind, Playbook } from './weights.js';

/** A class of the foe's card that is worth knowing: a weapon that we could stop, or the defense that would stop ours. */
function classToAsk(view: SeatView): CardClass | null {
  const { theirs, known, unknown } = duelOf(view);
  const { told } = theirs;
  const holds = (cardClass: CardClass): boolean => view.secrets.hand.some((card) => hasClass(card, cardClass));
  if (unknown + known.length === 0) return null;
  if (told.weapon === undefined && holds('poison-defense') && holds('projectile-defense')) return 'poison-weapon';
  if (told.defense === undefined && holds('poison-weapon')) return 'poison-defense';
  if (told.defense === undefined && holds('projectile-weapon')) return 'projectile-defense';
  return told.weapon === undefined ? 'weapon' : null;
}

/** The last moment before its own plan, if the seat has a Truthtrance. */
export const mayQuestionFoe = ({ view, table, seat }: Mind): boolean =>
  argsOf(view, 'windows/open').moment === 'plans' &&
  sideLedBy(table, seat) !== undefined &&
  hasFree(view.secrets, 'truthtrance');

function ask(mind: Mind): Wish | null {
  const { view } = mind;
  if (!mayQuestionFoe(mind)) return null;
  const { foe } = duelOf(view);
  const cardClass = recordOf(view, 'promises')?.some(({ seat }) => seat === foe) ? null : classToAsk(view);
  return cardClass && { type: 'truthtrance', target: foe, statement: 'plan-class', class: cardClass };
}

/** It promises what it would do anyway. */
function giveWord(mind: Mind): Wish[] {
  const { view } = mind;
  const { question } = argsOf(view, 'truthtrance/answer');
  const group = subjectOf(view, question);
  const [intent] = group === 'plan' ? plans(mind) : bestFirst((group === 'move' ? moveOptions : shipmentOptions)(mind));
  const answer = intent !== undefined && keepsWord(view, question, true, intent);
  return [answer, !answer].map((each) => ({ type: 'answer-truthtrance', answer: each }));
}

export const truthtrance: Playbook = { answers: { 'windows/open': ask, 'truthtrance/answer': giveWord } };
