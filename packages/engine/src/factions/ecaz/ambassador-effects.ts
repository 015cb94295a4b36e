/** What each Ambassador does (ECAZ-12 to ECAZ-23). All are answers to one decision, which may be declined (ECAZ-10). */
import { z } from 'zod';
import {
  allyOf,
  boardLocations,
  bucketsOf,
  cardLeaderRevivals,
  cardNames,
  count,
  declareLeap,
  declareShipment,
  defineModule,
  discard,
  distinct,
  drawIntoHand,
  factionName,
  formAlliance,
  freeCards,
  freeSpice,
  FROM_RESERVES,
  groupsOf,
  hasRoom,
  income,
  leaderName,
  mayAlly,
  movable,
  moveDestinationRefusal,
  oneSeat,
  partingRefusal,
  payFee,
  pickWith,
  quoteFee,
  reservesOf,
  reviveOutright,
  saidOf,
  seated,
  shape,
  shipmentDestinationRefusal,
  showCards,
  showTraitors,
  statusOf,
  stormRefusal,
  tanksBuckets,
  territoryOf,
  tokensIn,
  withFaction,
  without,
  type ActionBuilder,
  type CardId,
  type FactionId,
  type Fee,
  type ForceGroup,
  type LocationId,
  type SeatView,
  type ShipmentRoute,
  type TerritoryId,
  type TraitorId,
} from '../../authoring.js';
import { dukeIsAvailable, gainDuke } from '../../mechanisms/duke-vidal.js';
import { ambassador, ambassadors, type Ambassador } from './ambassador-tokens.js';

export const ambassadorEffects = defineModule('ambassador-effects', withFaction('ecaz'));

const SPICE_PER_CARD = 3;
const IMPERIAL_SPICE = 5;
const CARD_PRICE = 3;
const MOST_FORCES = 4;

/** `seat` is the beneficiary. */
const visit = shape({ token: ambassador, seat: seated, entrant: seated });
type Visit = z.infer<typeof visit>;

export const useEffect = ambassadorEffects.decision('use', visit, {
  title: (_, { token }) => `Use the ${factionName(token)} Ambassador`,
  who: (_, { token, seat }) => (token === 'bene-gesserit' ? 'ecaz' : seat),
  pass: 'Decline the effect',
});

const effect = (token: Ambassador, type: string, label: string): ActionBuilder<Visit> =>
  ambassadorEffects.action(useEffect, type, label).when((_, args) => args.token === token);

effect('ecaz', 'gain-duke', 'Gain Duke Vidal')
  .when((view) => dukeIsAvailable(view, 'ambassador'))
  .does((game, seat) => gainDuke(game, seat, 'ambassador'));

const offered = ambassadorEffects.event<{ to: FactionId; loan: boolean }>(
  'ambassador-offered-alliance',
  'ECAZ-13',
  ({ to, loan }) => `Ecaz offered ${factionName(to)} an alliance${loan ? ', with Duke Vidal for this turn' : ''}.`,
);
const refused = ambassadorEffects.event<{ seat: FactionId }>(
  'ambassador-refused',
  'ECAZ-13',
  ({ seat }) => `${factionName(seat)} refused the alliance with Ecaz.`,
);

const answer = ambassadorEffects.decision('answer', shape({ seat: seated, loan: z.boolean() }), {
  title: (_, { loan }) => `Ally with Ecaz${loan ? ', and have Duke Vidal for this turn' : ''}?`,
  who: (_, { seat }) => seat,
});

effect('ecaz', 'offer-alliance', 'Offer an alliance')
  .when(
    (view, { entrant }) =>
      !allyOf(view.table, 'ecaz') && !allyOf(view.table, entrant) && mayAlly(view, 'ecaz', entrant),
  )
  .flag('loan', { label: 'Lend Duke Vidal', when: (view) => dukeIsAvailable(view, 'ambassador') })
  .does((game, _seat, { loan }, { entrant }) => {
    offered(game, { to: entrant, loan });
    game.next(answer({ seat: entrant, loan }));
  });

const lend = ambassadorEffects.step('lend', oneSeat, (game, { seat }) => {
  if (dukeIsAvailable(game, 'ambassador')) gainDuke(game, seat, 'loan');
});

ambassadorEffects
  .action(answer, 'accept-alliance', 'Accept')
  .does((game, seat, _, { loan }) =>
    game.next(formAlliance({ seats: ['ecaz', seat] }), ...(loan ? [lend({ seat })] : [])),
  );
ambassadorEffects.action(answer, 'pass', 'Refuse').does((game, seat) => refused(game, { seat }));

const handSeen = ambassadorEffects.event<{ seat: FactionId; entrant: FactionId; cards: CardId[] }>(
  'ambassador-saw-hand',
  'ECAZ-14',
  ({ seat, entrant, cards }) => `${factionName(seat)} saw that ${saidOf(entrant, 'holds')} ${cardNames(cards)}.`,
);

effect('atreides', 'see-hand', "See the entrant's hand").does((game, seat, _, { entrant }) => {
  const cards = game.secrets(entrant).hand.toSorted();
  showCards(game.state, entrant, cards, [seat]);
  handSeen(game, { seat, entrant, cards }, [seat, entrant]);
});

const named = ambassadorEffects.event<{ token: Ambassador }>(
  'ambassador-named',
  'ECAZ-15',
  ({ token }) => `Ecaz named the effect of the ${factionName(token)} Ambassador.`,
);

effect('bene-gesserit', 'name-ambassador', 'Use an Ambassador from the pool')
  .one('token', { of: 'faction', label: 'Ambassador', options: ({ table }) => ambassadors.of(table).pool })
  .does((game, _seat, { token }, { seat, entrant }) => {
    named(game, { token });
    game.next(useEffect({ token, seat, entrant }));
  });

const payForCards = ambassadorEffects.step(
  'pay-for-cards',
  shape({ seat: seated, cards: count }),
  (game, { seat, cards }) => income(game, seat, cards * SPICE_PER_CARD, 'ECAZ-16', 'for its discards'),
);

effect('choam', 'sell-cards', `Discard cards for ${SPICE_PER_CARD} spice each`)
  .some('cards', {
    of: 'card',
    from: ({ secrets }) => ({ options: freeCards(secrets), min: 1, max: secrets.hand.length }),
    refuse: (view, { cards }) => partingRefusal(view, { cards }),
  })
  .does((game, seat, { cards }) => discard(game, seat, cards, 'ECAZ-16', payForCards({ seat, cards: cards.length })));

effect('emperor', 'take-spice', `Take ${IMPERIAL_SPICE} spice`).does((game, seat) =>
  income(game, seat, IMPERIAL_SPICE, 'ECAZ-17', 'from the Emperor Ambassador'),
);

function travellers(view: SeatView, from: TerritoryId, to: LocationId): ForceGroup[] {
  return movable(view, {}).filter(({ location }) => territoryOf(location) === from && location !== to);
}

effect('fremen', 'move-anywhere', 'Move a group to any territory')
  .one('from', {
    of: 'territory',
    options: (view) => distinct(movable(view, {}).map(({ location }) => territoryOf(location))),
  })
  .one('to', {
    of: 'location',
    options: ({ table }) => boardLocations(table),
    refuse: (view, { from, to }) =>
      stormRefusal(view.table, to) ?? moveDestinationRefusal(view, view.seat, travellers(view, from, to), to),
  })
  .allocation('forces', {
    of: 'forces',
    over: (view, { from, to }) => ({ buckets: bucketsOf(travellers(view, from, to)), min: 1 }),
  })
  .does((game, seat, { to, forces }, args) =>
    declareLeap(game, { seat, forces: groupsOf(seat, forces), to }, { rule: 'ECAZ-18', again: useEffect(args) }),
  );

const traitorSeen = ambassadorEffects.event<{ seat: FactionId; entrant: FactionId; traitor: TraitorId }>(
  'ambassador-saw-traitor',
  'ECAZ-19',
  ({ seat, entrant, traitor }) =>
    `${factionName(seat)} saw that ${saidOf(entrant, 'holds')} the traitor card of ${leaderName(traitor)}.`,
);

effect('harkonnen', 'see-traitor', "See one of the entrant's traitors").does((game, seat, _, { entrant }) => {
  const revealedDancers = entrant === 'tleilaxu' ? statusOf(game.table, entrant).shownTraitors : [];
  const held = without(game.secrets(entrant).traitors, revealedDancers);
  if (held.length === 0) return;
  const traitor = pickWith(game.hidden, 'ambassador-traitor', held);
  showTraitors(game.state, entrant, [traitor], [seat]);
  traitorSeen(game, { seat, entrant, traitor }, [seat, entrant]);
});

const drew = ambassadorEffects.event<{ seat: FactionId; rule: string }>(
  'ambassador-drew-card',
  ({ rule }) => rule,
  ({ seat }) => `${factionName(seat)} drew a treachery card.`,
);

const draw = ambassadorEffects.step(
  'draw',
  shape({ seat: seated, rule: z.enum(['ECAZ-20', 'ECAZ-21']) }),
  (game, { seat, rule }) => {
    if (hasRoom(game, seat) && drawIntoHand(game, seat, rule)) drew(game, { seat, rule });
  },
);

effect('ixians', 'exchange-card', 'Discard a card and draw one')
  .one('card', {
    of: 'card',
    options: ({ secrets }) => distinct(freeCards(secrets)),
    refuse: (view, { card }) => partingRefusal(view, { cards: [card] }),
  })
  .does((game, seat, { card }) => discard(game, seat, [card], 'ECAZ-20', draw({ seat, rule: 'ECAZ-20' })));

const CARD_FEE: Fee = { purpose: 'card', rule: 'ECAZ-21' };

effect('richese', 'buy-card', `Pay ${CARD_PRICE} spice for the top card`)
  .when((view) => freeSpice(view.secrets) >= CARD_PRICE && hasRoom(view, view.seat))
  .whole((view) => partingRefusal(view, { spice: CARD_PRICE }))
  .quoted((view) => quoteFee(view, CARD_PRICE, CARD_FEE))
  .does((game, seat) => {
    payFee(game, seat, CARD_PRICE, CARD_FEE);
    game.next(draw({ seat, rule: 'ECAZ-21' }));
  });

/** Fremen reserves are on Dune already. */
const freeRoute = (seat: FactionId): ShipmentRoute => ({
  ...FROM_RESERVES,
  id: 'ambassador',
  rule: 'ECAZ-22',
  offPlanet: seat !== 'fremen',
  free: true,
});

effect('guild', 'ship-free', `Ship up to ${MOST_FORCES} forces free`)
  .one('to', {
    of: 'location',
    options: ({ table }) => boardLocations(table),
    refuse: (view, { to }) => shipmentDestinationRefusal(view, freeRoute(view.seat), null, to),
  })
  .allocation('forces', {
    of: 'forces',
    over: ({ table, seat }) => ({ buckets: bucketsOf(reservesOf(table, seat)), min: 1, max: MOST_FORCES }),
  })
  .when(({ table, seat }) => reservesOf(table, seat).length > 0)
  .does((game, seat, { to, forces }) => {
    const order = { seat, route: freeRoute(seat), to, forces: groupsOf(seat, forces), karama: false, extras: {} };
    declareShipment(game, order, { afresh: false });
  });

effect('tleilaxu', 'revive-leader', 'Revive a leader free')
  .one('leader', { of: 'leader', options: (view) => cardLeaderRevivals(view, view.seat) })
  .does((game, seat, { leader }) => game.next(reviveOutright(seat, 'ambassador', 'ECAZ-23', { leader })));

effect('tleilaxu', 'revive-forces', `Revive up to ${MOST_FORCES} forces free`)
  .allocation('forces', { of: 'forces', over: (view) => tanksBuckets(view, view.seat, MOST_FORCES) })
  .does((game, seat, { forces }) =>
    game.next(reviveOutright(seat, 'ambassador', 'ECAZ-23', { forces: tokensIn(forces) })),
  );
