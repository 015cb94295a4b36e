/** HOME-89 to HOME-91. */
import { z } from 'zod';
import {
  allianceEnded,
  arrangeHand,
  CARDS,
  count,
  counted,
  defineModule,
  discard,
  factionName,
  handLimit,
  handLimits,
  its,
  oneSeat,
  saidOf,
  shape,
  showSpice,
  sideOf,
  statusOf,
  testimonies,
  without,
  type CardId,
  type FactionId,
  type Slot,
  type TableView,
} from '../../authoring.js';
import { worthlessSalesBarred } from '../../mechanisms/card-dealing.js';
import {
  hasLowBonuses,
  invades,
  isHigh,
  isOccupierOrAlly,
  occupierChanged,
  occupierOf,
  withWorld,
} from '../../mechanisms/homeworlds.js';

const WORLD = 'world:tupile';

export const tupile = defineModule('tupile', withWorld(WORLD));

tupile.adjust(worthlessSalesBarred, 'HOME-89', (barred, { table }) => barred || isHigh(table, WORLD));

const questioned = tupile.lasting('questioned-from-tupile');

function openToQuestion(reader: TableView): FactionId[] {
  const { table } = reader;
  return table.order.filter(
    (seat) => (invades(table, seat, 'choam') || invades(table, 'choam', seat)) && !questioned.holds(reader, seat),
  );
}

const asked = tupile.event<{ seat: FactionId; kind: Slot }>(
  'tupile-questioned',
  'HOME-90',
  ({ seat, kind }) => `CHOAM questioned ${factionName(seat)} about ${its(seat)} spice and ${its(seat)} ${kind}s.`,
);

const answered = tupile.event<{ seat: FactionId; kind: Slot; spice: number; cards: number }>(
  'tupile-answered',
  'HOME-90',
  ({ seat, kind, spice, cards }) => `${saidOf(seat, 'has')} ${spice} spice and ${counted(cards, kind)}.`,
);

/** By the faction questioned. An answer holds until a card leaves that hand. */
const tupileAnswers = tupile.confidence(
  'tupile-answer',
  shape({ kind: z.enum(['weapon', 'defense']), cards: count, handSize: count, cardsLost: count }),
  {},
);

const isOfKind =
  (kind: Slot) =>
  (card: CardId): boolean =>
    CARDS[card].kind === kind;

const TRIES = 50;

tupile.adjust(testimonies, 'HOME-90', (all, { table }, sampling) => [
  ...all,
  ...table.order.flatMap((seat) => {
    const told = tupileAnswers.get(sampling.view, seat);
    const { handSize, cardsLost } = statusOf(table, seat);
    if (told?.cardsLost !== cardsLost) return [];
    const held = (): number => sampling.world.secrets(seat).hand.filter(isOfKind(told.kind)).length;
    const fits = (): boolean => held() >= told.cards && held() <= told.cards + handSize - told.handSize;
    const mend = (): void => arrangeHand(sampling, seat, isOfKind(told.kind), held() < told.cards);
    return [{ seat, tries: TRIES, fits, mend }];
  }),
]);

tupile
  .freeAction('question-faction', 'Question a faction about ${its(seat)} spice and cards')
  .by('choam')
  .when(({ table }) => hasLowBonuses(table, 'choam'))
  .one('target', { of: 'faction', options: openToQuestion })
  .one('kind', { of: 'word', label: 'Kind of card', options: ['weapon', 'defense'] })
  .does((game, asker, { target: seat, kind }) => {
    const { spice, hand } = game.secrets(seat);
    const cards = hand.filter(isOfKind(kind)).length;
    const { handSize, cardsLost } = statusOf(game.table, seat);
    tupileAnswers.set(game, { kind, cards, handSize, cardsLost }, [asker, seat], seat);
    questioned.begin(game, 'game', seat);
    showSpice(game.state, seat, asker);
    asked(game, { seat, kind });
    answered(game, { seat, kind, spice, cards }, [asker, seat]);
  });

tupile.adjust(handLimits, 'HOME-91', (limit, { table }, seat) =>
  isOccupierOrAlly(table, WORLD, seat) ? limit + 1 : limit,
);

const excessOf = (reader: TableView, seat: FactionId): number =>
  statusOf(reader.table, seat).handSize - handLimit(reader, seat);

const discardDown = tupile.decision('discard-down', oneSeat, {
  title: 'Without Tupile, discard down to your hand limit',
  who: (game, { seat }) => (excessOf(game, seat) > 0 ? seat : null),
});

tupile
  .action(discardDown, 'discard-down', 'Discard')
  .some('cards', {
    of: 'card',
    from: (view) => ({ options: view.secrets.hand, min: excessOf(view, view.seat), max: excessOf(view, view.seat) }),
  })
  .does((game, seat, { cards }) => discard(game, seat, cards, 'HOME-91'));

tupile.on(occupierChanged, 'HOME-91', (game, { world, former }) => {
  if (world === WORLD && former) game.next(...sideOf(game.table, former).map((seat) => discardDown({ seat })));
});

tupile.on(allianceEnded, 'HOME-91', (game, { seats }) => {
  const occupier = occupierOf(game.table, WORLD);
  if (occupier && seats.includes(occupier))
    game.next(...without(seats, [occupier]).map((seat) => discardDown({ seat })));
});
