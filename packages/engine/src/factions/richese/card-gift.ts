/** RICH-42, RICH-43 and RICH-49. The card waits, set apart, while the gift may be cancelled. */
import {
  allyOf,
  cancellable,
  canUse,
  claimHold,
  defineModule,
  freeCards,
  giveCard,
  handLimit,
  heldFor,
  noArgs,
  partingRefusal,
  release,
  RICHESE_CARDS,
  setApart,
  statusOf,
  withFaction,
  type CardId,
  type FactionId,
  type Play,
  type Table,
  type TableView,
} from '../../authoring.js';
import { sampleCache } from '../../mechanisms/cache.js';

export const cardGift = defineModule('card-gift', withFaction('richese'));

const POWER = 'card-gift';

const isRicheseCard = (card: CardId): boolean => RICHESE_CARDS.includes(card);
const isDeclared = ({ declared }: Table): boolean =>
  declared.some((entry) => entry.kind === 'power' && entry.power === POWER);

/** It holds the high bid, or has won and is paying. */
function awaitsLot({ auction, declared }: Table, seat: FactionId): boolean {
  return (
    auction?.top?.seat === seat ||
    declared.some((entry) => entry.kind === 'payment' && entry.purpose === 'lot' && entry.seat === seat)
  );
}

function allyWithRoom(reader: TableView): FactionId | null {
  const { table } = reader;
  const ally = allyOf(table, 'richese');
  if (!ally) return null;
  return statusOf(table, ally).handSize + Number(awaitsLot(table, ally)) < handLimit(reader, ally) ? ally : null;
}

function releaseGift(game: Play): CardId | undefined {
  const secrets = game.secrets('richese');
  const card = heldFor(secrets, POWER)?.cards[0];
  release(secrets, POWER);
  return card;
}

const give = cardGift.step('give', noArgs, (game) => {
  const card = releaseGift(game);
  const ally = allyWithRoom(game);
  if (card && ally) giveCard(game, 'richese', ally, card, 'RICH-42');
});

const keep = cardGift.step('keep', noArgs, releaseGift);

cardGift
  .freeAction('give-richese-card', 'Give your ally a Richese card')
  .by('richese')
  .when((view) => allyWithRoom(view) !== null && canUse(view, POWER) && !isDeclared(view.table))
  .one('card', {
    of: 'card',
    options: ({ secrets }) => freeCards(secrets).filter(isRicheseCard),
    refuse: (view, { card }) => partingRefusal(view, { cards: [card] }),
  })
  .does((game, seat, { card }) => {
    setApart(game.secrets(seat), POWER, { cards: [card] });
    game.next(cancellable({ power: POWER, lasts: 'phase', proceed: [give({})], otherwise: [keep({})] }));
  });

cardGift.sampler('unknown', (sampling) => {
  const { world, cards } = sampling;
  if (!isDeclared(world.table)) return;
  sampleCache(sampling);
  const unplaced = cards.filter((card) => !world.table.discarded.includes(card));
  const card = [...freeCards(world.secrets('richese')), ...unplaced].find(isRicheseCard);
  if (card) claimHold(sampling, 'richese', POWER, { cards: [card] });
});
