/** RICH-18 to RICH-23 and RICH-47. The card stays in Richese's hand, set apart, until it is sold. */
import {
  auctionLot,
  beforeRow,
  cancellable,
  canUse,
  cardName,
  cardsInPlay,
  claimHold,
  defineModule,
  distinct,
  factsHold,
  freeCards,
  hasPeeked,
  heldFor,
  knownCard,
  knowsCard,
  lotCard,
  lotHandedOver,
  mayBid,
  noArgs,
  openWindow,
  release,
  setApart,
  showCards,
  shuffle,
  statusOf,
  takeFromHand,
  withAdvanced,
  type CardId,
  type FactionId,
  type Play,
  type Secrets,
} from '../../authoring.js';
import {
  announceMethod,
  endMethod,
  methodWords,
  sellBy,
  withMethod,
  type LotTerms,
} from '../../mechanisms/auction-methods.js';
import { lotReplaced } from './cache-lot.js';

export const blackMarket = defineModule('black-market', withAdvanced('richese'));

const SOURCE = 'black-market';

/** Holds while a card is on offer. The value is what Richese says it is, or null. */
export const blackMarketClaim = blackMarket.lasting('black-market-claim');

/** The card on offer, given Richese's secrets. */
export const blackMarketCard = (secrets: Secrets): CardId | null => heldFor(secrets, SOURCE)?.cards[0] ?? null;

const offeredCard = (game: Play): CardId | null => blackMarketCard(game.secrets('richese'));
const lookers = (game: Play): FactionId[] => game.table.order.filter((seat) => knowsCard(game, seat, 'lot'));

const mayOffer = (game: Play): boolean => statusOf(game.table, 'richese').handSize > 0 && canUse(game, SOURCE);

const offer = blackMarket.decision('offer', noArgs, {
  title: 'Sell a card from your hand on the Black Market?',
  who: (game) => (mayOffer(game) ? 'richese' : null),
  pass: 'Sell nothing',
});

blackMarket.on(beforeRow, 'RICH-18', (game) => {
  if (mayOffer(game)) game.next(openWindow({ moment: 'lot' }), offer({}));
});

const offered = blackMarket.event<LotTerms & { claim: CardId | null }>(
  'black-market-offered',
  'RICH-18',
  (data) =>
    `Richese offered a card on the Black Market, ${methodWords(data)}${data.claim ? `, and claimed that it is ${cardName(data.claim)}` : ''}.`,
);
const kept = blackMarket.event<object>('black-market-unsold', 'RICH-22', () => 'Richese kept the card it had offered.');

function endOffer(game: Play): CardId | null {
  const card = offeredCard(game);
  release(game.secrets('richese'), SOURCE);
  blackMarketClaim.end(game);
  return card;
}

const keepIfUnsold = blackMarket.step('keep-if-unsold', noArgs, (game) => {
  const card = endOffer(game);
  if (!card) return;
  showCards(game.state, 'richese', [card], lookers(game));
  kept(game, {});
});

withMethod(
  blackMarket
    .action(offer, 'black-market', 'Offer this card')
    .one('card', { of: 'card', options: ({ secrets }) => distinct(freeCards(secrets)) }),
  ['normal', 'once-around', 'silent'],
)
  .one('claim', {
    of: 'card',
    label: 'What you say it is',
    default: null,
    options: ({ table }) => [null, ...distinct(cardsInPlay(table.config))],
  })
  .does((game, seat, { card, claim, ...terms }) => {
    setApart(game.secrets(seat), SOURCE, { cards: [card] });
    blackMarketClaim.begin(game, 'phase', seat, claim);
    announceMethod(game, terms.method);
    offered(game, { ...terms, claim });
    auctionLot(
      game,
      { source: SOURCE, seller: seat, shown: null, inPlace: false },
      cancellable({ power: SOURCE, proceed: sellBy(terms) }),
      keepIfUnsold({}),
      endMethod({}),
    );
  });

blackMarket.adjust(lotCard, 'RICH-19', (card, game) => card ?? offeredCard(game));

blackMarket.adjust(mayBid, 'RICH-21', (may, reader, seat) => may || blackMarketClaim.holds(reader, seat));

blackMarket.listen(lotHandedOver, 'RICH-18', (game, { buyer }) => {
  const card = endOffer(game);
  if (!card) return;
  takeFromHand(game.state, 'richese', card, [buyer, ...lookers(game)]);
  game.hidden.lot = card;
  lotReplaced.begin(game, 'phase');
});

blackMarket.sampler('known', (sampling) => {
  const card = blackMarketClaim.holds(sampling.view) && knownCard(sampling.view, 'lot');
  if (card) claimHold(sampling, 'richese', SOURCE, { cards: [card] });
});

blackMarket.sampler('answers', ({ world, view, random }) => {
  if (!blackMarketClaim.holds(world) || offeredCard(world)) return;
  const secrets = world.secrets('richese');
  for (const card of shuffle(random, [...freeCards(secrets)])) {
    setApart(secrets, SOURCE, { cards: [card] });
    if (factsHold(world)) break;
  }
  for (const seat of world.table.order) {
    if (seat !== view.seat && hasPeeked(world, seat, 'lot')) world.secrets(seat).peeks.lot = offeredCard(world);
  }
});

blackMarket.invariant((game, report) => {
  const onOffer = blackMarketClaim.holds(game);
  if (onOffer !== (offeredCard(game) !== null) || (onOffer && game.table.auction?.source !== SOURCE))
    report('secrets.richese.holds', 'disagrees with the card on the Black Market');
});
