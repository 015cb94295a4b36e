import type { Action, SeatView } from '@arrakis/engine';
import {
  groupOf,
  hasClass,
  hasFree,
  keepsWord,
  promisesMade,
  sideLedBy,
  totalOf,
  type Allocation,
  type CardClass,
  type Question,
} from '@arrakis/engine/internal';
import { duelOf } from '../knowledge/duel.js';
import { plans } from './battle.js';
import { bestFirst, moveOptions, shipmentOptions } from './movement.js';
import type { Mind, Playbook } from './weights.js';

/** A class of the foe's card that is worth knowing: a weapon that we could stop, or the defense that would stop ours. */
function classToAsk(view: SeatView): CardClass | null {
  const { told, known, unknown } = duelOf(view);
  const holds = (cardClass: CardClass): boolean => view.secrets.hand.some((card) => hasClass(card, cardClass));
  if (unknown + known.length === 0) return null;
  if (told.weapon === undefined && holds('poison-defense') && holds('projectile-defense')) return 'poison-weapon';
  if (told.defense === undefined && holds('poison-weapon')) return 'poison-defense';
  if (told.defense === undefined && holds('projectile-weapon')) return 'projectile-defense';
  return told.weapon === undefined ? 'weapon' : null;
}

/** The last moment before its own plan, if the seat has a Truthtrance. */
export const mayQuestionFoe = ({ view, table, seat }: Mind): boolean =>
  view.prompt?.args.moment === 'plans' && sideLedBy(table, seat) !== undefined && hasFree(view.secrets, 'truthtrance');

function ask(mind: Mind): Action | null {
  const { view, table } = mind;
  if (!mayQuestionFoe(mind)) return null;
  const { foe } = duelOf(view);
  const cardClass = promisesMade.of(table).some(({ seat }) => seat === foe) ? null : classToAsk(view);
  return cardClass && { type: 'truthtrance', target: foe, statement: 'plan-class', class: cardClass };
}

/** Whether an action, or a pass, would make this the true answer to a question about it. */
export function keeps(view: SeatView, question: Question, answer: boolean, action: Action): boolean {
  const { to = null, forces = {} } = action as { to?: string; forces?: Allocation };
  const shipped = to === null ? 0 : Math.max(1, totalOf(forces));
  const deed = groupOf(view, question) === 'plan' ? action : { to, forces: shipped };
  return keepsWord(view, { question, answer }, deed as Parameters<typeof keepsWord>[2]);
}

/** It promises what it would do anyway. */
function giveWord(mind: Mind): Action[] {
  const { view } = mind;
  const question = view.prompt?.args.question as Question;
  const group = groupOf(view, question);
  const [intent] = group === 'plan' ? plans(mind) : bestFirst((group === 'move' ? moveOptions : shipmentOptions)(mind));
  const answer = intent !== undefined && keeps(view, question, true, intent);
  return [answer, !answer].map((each) => ({ type: 'answer-truthtrance', answer: each }));
}

export const truthtrance: Playbook = { answers: { 'windows/open': ask, 'truthtrance/answer': giveWord } };
