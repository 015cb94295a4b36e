/** HOME-89 to HOME-91. */
import { z } from 'zod';
import { allianceEnded } from '../../core/alliances.js';
import { worthlessSalesBarred } from '../../mechanisms/card-dealing.js';
import { discard, handLimit, handLimits } from '../../core/cards.js';
import {
  hasLowBonuses,
  invades,
  isHigh,
  isOccupierOrAlly,
  occupierChanged,
  occupierOf,
  withWorld,
} from '../../mechanisms/homeworlds.js';
import { arrangeHand, testimonies } from '../../core/talk/statements/arranging.js';
import { CARDS, type CardId, type Slot } from '../../data/cards.js';
import type { FactionId } from '../../data/factions.js';
import { counted, factionName } from '../../data/names.js';
import { defineModule, type TableView } from '../../kernel/index.js';
import { count, oneSeat, shape } from '../../state/atoms.js';
import { without } from '../../state/lists.js';
import { showSpice } from '../../state/spice.js';
import { sideOf, statusOf } from '../../state/table.js';

const WORLD = 'world:tupile';

const m = defineModule('tupile', withWorld(WORLD));
export { m as tupile };

m.adjust(worthlessSalesBarred, 'HOME-89', (barred, { table }) => barred || isHigh(table, WORLD));

const questioned = m.lasting('questioned-from-tupile');

function openToQuestion(reader: TableView): FactionId[] {
  const { table } = reader;
  return table.order.filter(
    (seat) => (invades(table, seat, 'choam') || invades(table, 'choam', seat)) && !questioned.holds(reader, seat),
  );
}

const asked = m.event<{ seat: FactionId; kind: Slot }>(
  'tupile-questioned',
  'HOME-90',
  ({ seat, kind }) => `CHOAM questioned ${factionName(seat)} about its spice and its ${kind}s.`,
);

const answered = m.event<{ seat: FactionId; kind: Slot; spice: number; cards: number }>(
  'tupile-answered',
  'HOME-90',
  ({ seat, kind, spice, cards }) => `${factionName(seat)} has ${spice} spice and ${counted(cards, kind)}.`,
);

/** By the faction questioned. An answer holds until a card leaves that hand. */
export const tupileAnswers = m.confidence(
  'tupile-answer',
  shape({ kind: z.enum(['weapon', 'defense']), cards: count, handSize: count, cardsLost: count }),
  {},
);

const isOfKind =
  (kind: Slot) =>
  (card: CardId): boolean =>
    CARDS[card].kind === kind;

const TRIES = 50;

m.adjust(testimonies, 'HOME-90', (all, { table }, sampling) => [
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

m.freeAction('question-faction', 'Question a faction about its spice and cards')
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

m.adjust(handLimits, 'HOME-91', (limit, { table }, seat) => (isOccupierOrAlly(table, WORLD, seat) ? limit + 1 : limit));

const excessOf = (reader: TableView, seat: FactionId): number =>
  statusOf(reader.table, seat).handSize - handLimit(reader, seat);

const discardDown = m.decision('discard-down', oneSeat, {
  title: 'Without Tupile, discard down to your hand limit',
  who: (game, { seat }) => (excessOf(game, seat) > 0 ? seat : null),
});

m.action(discardDown, 'discard-down', 'Discard')
  .some('cards', {
    of: 'card',
    from: (view) => ({ options: view.secrets.hand, min: excessOf(view, view.seat), max: excessOf(view, view.seat) }),
  })
  .does((game, seat, { cards }) => discard(game, seat, cards, 'HOME-91'));

m.on(occupierChanged, 'HOME-91', (game, { world, former }) => {
  if (world === WORLD && former) game.next(...sideOf(game.table, former).map((seat) => discardDown({ seat })));
});

m.on(allianceEnded, 'HOME-91', (game, { seats }) => {
  const occupier = occupierOf(game.table, WORLD);
  if (occupier && seats.includes(occupier))
    game.next(...without(seats, [occupier]).map((seat) => discardDown({ seat })));
});
