/** CARD-18, CARD-19 and CARD-25. The statements, and what follows from an answer, are in core/statements/. */
import { z } from 'zod';
import {
  answerFact,
  answerWords,
  askableKinds,
  canPromise,
  copyJson,
  defineModule,
  distinct,
  factionName,
  freeCards,
  groupOf,
  hasAnyFree,
  isPromise,
  kindOf,
  makePromise,
  othersOf,
  partingRefusal,
  playCard,
  playsAsTruthtrance,
  question,
  refuse,
  saidAgain,
  saidOf,
  seated,
  shape,
  statementIn,
  withStatement,
  type CardId,
  type FactionId,
  type Play,
  type Question,
  type SeatView,
  type TableView,
} from '../authoring.js';

export const truthtrance = defineModule('truthtrance');

const TRUTHTRANCE: readonly CardId[] = ['truthtrance'];

/** Not if the card is promised to a plan (CARD-28). */
const serves = (view: SeatView, card: CardId): boolean =>
  playsAsTruthtrance(view, TRUTHTRANCE, view.seat).includes(card) && partingRefusal(view, { cards: [card] }) === null;

const hasTruthtrance = (view: SeatView): boolean =>
  hasAnyFree(view.secrets, playsAsTruthtrance(view, TRUTHTRANCE, view.seat)) &&
  freeCards(view.secrets).some((card) => serves(view, card));

/** The different cards that this seat could play as a Truthtrance now, a real one first. */
function truthtranceCards(view: SeatView): CardId[] {
  return distinct(freeCards(view.secrets))
    .filter((card) => serves(view, card))
    .sort((a, b) => Number(b === 'truthtrance') - Number(a === 'truthtrance'));
}

const putToSeat = shape({ seat: seated, question });
type PutToSeat = z.infer<typeof putToSeat>;

const asked = truthtrance.event<PutToSeat & { asker: FactionId; words: string }>(
  'truthtrance-asked',
  'CARD-18',
  ({ asker, seat, words }) => `${factionName(asker)} asked ${factionName(seat)} whether ${saidAgain(seat, words)}.`,
);

const answered = truthtrance.event<PutToSeat & { answer: boolean; binds: boolean; words: string }>(
  'truthtrance-answered',
  ({ binds }) => (binds ? 'CARD-26' : 'CARD-21'),
  ({ seat, answer, words }) => `${factionName(seat)} answered ${answer ? 'yes' : 'no'}: ${saidAgain(seat, words)}.`,
);

function announce(game: Play, put: PutToSeat, answer: boolean, binds: boolean): void {
  answered(game, { ...put, answer, binds, words: answerWords(game, put.question, answer) });
}

const tellTruth = truthtrance.step('tell-truth', putToSeat, (game, put) =>
  announce(game, put, answerFact(game, put.seat, copyJson(put.question)), false),
);

/** It is asked even if only one answer is possible, so that nobody learns whether there was a choice. */
const giveWord = truthtrance.decision('answer', putToSeat, {
  title: (view, put) => `Truthtrance: is it true that ${saidOf(put.seat, answerWords(view, put.question))}?`,
  who: (_, { seat }) => seat,
  exclusive: true,
});

truthtrance
  .action(giveWord, 'answer-truthtrance', 'Answer')
  .one('answer', {
    of: 'word',
    options: [true, false],
    refuse: (view, { answer }, put) =>
      canPromise(view, [{ question: put.question, answer }])
        ? null
        : refuse('cannot-promise', 'You could not keep that promise'),
  })
  .does((game, seat, { answer }, put) => {
    makePromise(game, { seat, to: null, question: copyJson(put.question), answer });
    announce(game, put, answer, true);
  });

truthtrance.invariant((game, report) => {
  game.hidden.stack.forEach(({ step, args }, index) => {
    if (step === giveWord.id && !isPromise(game, (args as PutToSeat).question))
      report(`hidden.stack.${index}.args.question`, 'is no promise in this game');
  });
});

const firstGroup = (reader: TableView, picked: object): string =>
  kindOf(reader, statementIn(reader, picked, 'statement')?.id ?? '').group;

const withFirst = withStatement(
  truthtrance
    .freeAction('truthtrance', 'Play Truthtrance')
    .when(hasTruthtrance)
    .assured()
    .one<'play', CardId>('play', {
      of: 'card',
      label: 'Card to play as Truthtrance',
      when: (view) => truthtranceCards(view).length > 1,
      options: truthtranceCards,
      default: (view) => truthtranceCards(view)[0] ?? 'truthtrance',
    })
    .one('target', { of: 'faction', label: 'Faction to ask', options: ({ table, seat }) => othersOf(table, seat) }),
  'statement',
  {
    label: 'Is it true that it…',
    about: (_, { target }) => target,
    options: (view, { target }) => askableKinds(view, target).map(({ id }) => id),
  },
).one<'join', Question['join'] | null>('join', {
  of: 'word',
  label: 'Join a second statement',
  when: (view, picked) => firstGroup(view, picked) !== 'move',
  options: [null, 'and', 'or'],
  default: null,
});

withStatement(withFirst, 'second', {
  label: 'Second statement',
  when: (_, { join }) => join !== null,
  about: (_, { target }) => target,
  options: (view, picked) =>
    askableKinds(view, picked.target)
      .filter(({ group }) => group === firstGroup(view, picked))
      .map(({ id }) => id),
}).does((game, asker, picked) => {
  const statements = ['statement', 'second'].flatMap((name) => statementIn(game, picked, name) ?? []);
  const put = { seat: picked.target, question: { statements, join: picked.join ?? 'and' } };
  playCard(
    game,
    asker,
    picked.play,
    'CARD-18',
    groupOf(game, put.question) === 'fact' ? tellTruth(put) : giveWord(put),
  );
  asked(game, { ...put, asker, words: answerWords(game, put.question) });
});
