/** Prescience (ATR-5 to ATR-9), for whoever has the use of it. */
import { z } from 'zod';
import {
  anyOf,
  battleEnding,
  battleOf,
  beforePlans,
  canObey,
  cardId,
  claimCards,
  claimSpice,
  count,
  defineModule,
  distinct,
  factionName,
  its,
  keptDemands,
  leaderId,
  leaderOptions,
  legalDials,
  mostSpice,
  mostSupport,
  must,
  nameOf,
  ownDials,
  ownSide,
  pick,
  planDemands,
  query,
  range,
  refuse,
  seated,
  shape,
  showCards,
  slotAnswer,
  slotOptions,
  withFaction,
  withModule,
  worthOf,
  type CardId,
  type Demand,
  type FactionId,
  type Play,
  type Sampling,
  type SeatView,
  type TableView,
} from '../authoring.js';

export const prescience = defineModule('prescience', anyOf(withFaction('atreides'), withModule('nexus-cards')));

const ELEMENTS = ['leader', 'weapon', 'defense', 'dial'] as const;
export type PlanElement = (typeof ELEMENTS)[number];

const question = shape({ asker: seated, target: seated, element: z.enum(ELEMENTS) });
export type Question = z.infer<typeof question>;

const answerValue = z.union([leaderId, cardId, z.number(), z.null()]);
type Answer = z.infer<typeof answerValue>;

/** The questions answered in this battle. `made` is the answer's place among commitments. */
export const questionsAnswered = prescience.slice('prescience', z.array(question.extend({ made: count })), () => []);

/** By element. */
export const prescienceAnswer = prescience.confidence('prescience-answer', answerValue, {
  known: honourAnswers,
  answers: inventAnswers,
});

export const elementHidden = query<boolean, { target: FactionId; element: PlanElement }>('element-hidden').inOrder(
  'RICH-36',
);

/** What may still be asked of this faction's plan. */
export function askableElements(reader: TableView, target: FactionId): PlanElement[] {
  const asked = questionsAnswered.of(reader.table).map(({ element }) => element);
  return ELEMENTS.filter((element) => !asked.includes(element) && !elementHidden(reader, false, { target, element }));
}

const answerName = (element: PlanElement, answer: Answer): string =>
  nameOf(element === 'leader' ? 'leader' : 'card', answer);

function demandFor(view: SeatView, element: PlanElement, answer: Answer, made: number): Demand {
  const said = (value: Answer): Answer =>
    element === 'weapon' || element === 'defense' ? slotAnswer(view, value as CardId | null, null) : value;
  return {
    id: `prescience-${element}`,
    made,
    allows: (plan) => plan[element] === undefined || said(plan[element]) === answer,
    refusal: refuse(
      'prescience',
      () => `You told Prescience that your ${element} would be: ${answerName(element, answer)}`,
    ),
  };
}

prescience.adjust(planDemands, 'ATR-7', (demands, view) => {
  if (questionsAnswered.of(view.table).length === 0) return demands;
  // A world being sampled may not have invented its answer yet.
  const binding = questionsAnswered
    .of(view.table)
    .filter(({ target, element }) => target === view.seat && prescienceAnswer.get(view, element) !== undefined);
  return [
    ...demands,
    ...binding.map(({ element, made }) => demandFor(view, element, prescienceAnswer.get(view, element) ?? null, made)),
  ];
});

function conceivableAnswers(view: SeatView, element: PlanElement): Answer[] {
  const leaders = leaderOptions(view);
  if (element === 'leader') return leaders;
  if (element === 'dial')
    return distinct(range(0, mostSpice(view)).flatMap((spice) => ownDials(view, spice))).sort((a, b) => a - b);
  const cards: (CardId | null)[] = [];
  for (const leader of leaders) cards.push(...slotOptions(view, element, leader));
  return distinct(distinct(cards).map((card) => slotAnswer(view, card, null)));
}

/** ATR-7: some whole legal plan must contain the answer. */
const canAnswer = (view: SeatView, element: PlanElement, answer: Answer): boolean =>
  canObey(view, [...keptDemands(view), demandFor(view, element, answer, Infinity)]);

const legalAnswers = (view: SeatView, element: PlanElement): Answer[] =>
  conceivableAnswers(view, element).filter((answer) => canAnswer(view, element, answer));

export const elementAsked = prescience.event<Question>(
  'prescience-asked',
  'ATR-5',
  ({ asker, target, element }) =>
    `${factionName(asker)} used Prescience to ask ${factionName(target)} for ${its(target)} ${element}.`,
);

const answered = prescience.event<Question & { answer: Answer }>(
  'prescience-answered',
  'ATR-6',
  ({ target, element, answer }) =>
    `${factionName(target)} answered that ${its(target)} ${element} is: ${answerName(element, answer)}.`,
);

/** Schedule this once the question has been asked and not cancelled. */
export const answerPrescience = prescience.decision('answer', question, {
  title: (_, { element }) => `Prescience: name your ${element}`,
  who: (_, { target }) => target,
});

/** ATR-8. */
const audienceOf = ({ table }: Play, asker: FactionId): FactionId[] =>
  distinct([asker, ...battleOf(table).sides.map(({ lead }) => lead)]);

function giveAnswer(game: Play, asked: Question, answer: Answer): void {
  const { table } = game;
  const audience = audienceOf(game, asked.asker);
  questionsAnswered.of(table).push({ ...asked, made: table.commitments++ });
  prescienceAnswer.set(game, answer, audience, asked.element);
  const card = cardNamed(asked.element, answer);
  if (card) showCards(game.state, asked.target, [card], audience);
  answered(game, { ...asked, answer }, audience);
}

function cardNamed(element: PlanElement, answer: Answer | undefined): CardId | null {
  return answer === 'cheap-hero' || (answer && (element === 'weapon' || element === 'defense'))
    ? (answer as CardId)
    : null;
}

/** One action for each kind of answer, so that each names its own kind of thing. */
for (const [type, of, elements] of [
  ['answer-leader', 'leader', ['leader']],
  ['answer-card', 'card', ['weapon', 'defense']],
  ['answer-dial', 'word', ['dial']],
] as const) {
  prescience
    .action(answerPrescience, type, 'Answer')
    .when((_, { element }) => elements.some((each) => each === element))
    .one('answer', {
      of,
      options: (view, _, { element }) => conceivableAnswers(view, element),
      refuse: (view, { answer }, { element }) =>
        canAnswer(view, element, answer) ? null : refuse('no-such-plan', 'No battle plan that you could make has that'),
    })
    .does((game, _seat, { answer }, asked) => giveAnswer(game, asked, answer));
}

prescience.on(beforePlans, 'ATR-7', (game) => {
  for (const { asker, target, element } of questionsAnswered.of(game.table)) {
    if (keptDemands(game.view(target)).some(({ id }) => id === `prescience-${element}`)) continue;
    questionsAnswered.set(
      game.table,
      questionsAnswered.of(game.table).filter((each) => each.element !== element),
    );
    prescienceAnswer.clear(game, element);
    game.next(answerPrescience({ asker, target, element }));
  }
});

prescience.on(battleEnding, 'ATR-5', (game) => {
  questionsAnswered.set(game.table, []);
  prescienceAnswer.clearAll(game);
});

const stillBinding = ({ table }: TableView): boolean =>
  table.battle?.stage === 'preparation' || table.battle?.stage === 'plans';

function honourAnswers(sampling: Sampling): void {
  const { world, view } = sampling;
  for (const { target, element } of stillBinding(world) ? questionsAnswered.of(world.table) : []) {
    const answer = prescienceAnswer.get(view, element);
    const card = cardNamed(element, answer);
    if (card) claimCards(sampling, target, [card]);
    if (typeof answer !== 'number') continue;
    const worth = worthOf(world, ownSide(world.table, target));
    claimSpice(
      sampling,
      target,
      range(0, mostSupport(worth)).find((spice) => legalDials(worth, spice).includes(answer)) ?? 0,
    );
  }
}

function inventAnswers({ world, random }: Sampling): void {
  const all = questionsAnswered.of(world.table);
  all.forEach(({ asker, target, element }, index) => {
    if (prescienceAnswer.get(world, element) !== undefined) return;
    // Only the earlier answers bind this one.
    questionsAnswered.set(world.table, all.slice(0, index));
    const answer = stillBinding(world)
      ? pick(random, legalAnswers(world.view(target), element))
      : must(ownSide(world.table, target).plan, 'a plan')[element];
    prescienceAnswer.set(world, answer, audienceOf(world, asker), element);
  });
  questionsAnswered.set(world.table, all);
}
