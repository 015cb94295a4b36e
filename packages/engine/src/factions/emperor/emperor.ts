/** Auction income (EMP-2 to EMP-4) and the gift (EMP-5). */
import {
  allyOf,
  anyAmountOf,
  cancellable,
  canUse,
  defineModule,
  earnFromBank,
  factionName,
  freeSpice,
  gainSpice,
  loseSpice,
  noArgs,
  partingRefusal,
  receivers,
  release,
  setApart,
  withFaction,
  type FactionId,
  type SeatView,
} from '../../authoring.js';

export const emperor = defineModule('emperor', withFaction('emperor'));

/** RICH-14: of a card that Richese sells, the Emperor earns Richese's own share even as the buyer. */
emperor.adjust(receivers, 'EMP-2', (receipts, _, { bill }) =>
  bill.purpose === 'lot' && (bill.seat !== 'emperor' || bill.payee !== null)
    ? earnFromBank(receipts, 'emperor', 'auction-income')
    : receipts,
);

const GIFT = 'gift';

const giftMade = emperor.event<{ to: FactionId }>(
  'gift-made',
  'EMP-5',
  ({ to }) => `Emperor gave ${factionName(to)} some spice.`,
);
const giftAmount = emperor.event<{ amount: number }>(
  'gift-amount',
  'EMP-5',
  ({ amount }) => `Emperor's gift to its ally came to ${amount} spice.`,
);

const give = emperor.step('give', noArgs, (game) => {
  const { state, table } = game;
  const amount = release(game.secrets('emperor'), GIFT);
  const to = allyOf(table, 'emperor');
  if (!to) return;
  const seen = anyAmountOf(table, 'emperor');
  loseSpice(state, 'emperor', amount, seen);
  gainSpice(state, to, amount, seen);
  giftMade(game, { to });
  giftAmount(game, { amount }, ['emperor', to]);
});

const keepGift = emperor.step('keep-gift', noArgs, (game) => {
  release(game.secrets('emperor'), GIFT);
});

function mayGive(view: SeatView): boolean {
  const { table } = view;
  const plansAreOut = table.battle !== null && table.battle.stage !== 'preparation';
  const giving = table.declared.some((entry) => entry.kind === 'power' && entry.power === 'imperial-gift');
  return allyOf(table, 'emperor') !== null && !plansAreOut && !giving && canUse(view, 'imperial-gift');
}

emperor
  .tableAction('gift', 'Give your ally spice')
  .by('emperor')
  .when(mayGive)
  .number('amount', {
    range: ({ secrets }) => ({ min: 1, max: freeSpice(secrets) }),
    refuse: (view, { amount }) => partingRefusal(view, { spice: amount }),
  })
  .does((game, seat, { amount }) => {
    setApart(game.secrets(seat), GIFT, { spice: amount });
    game.next(cancellable({ power: 'imperial-gift', lasts: 'phase', proceed: [give({})], otherwise: [keepGift({})] }));
  });
