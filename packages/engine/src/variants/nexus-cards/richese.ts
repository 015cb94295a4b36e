/** NEXUS-67 to NEXUS-72. */
import { z } from 'zod';
import {
  allocationOf,
  auctionOf,
  boardLocations,
  bucketKey,
  cardName,
  countForces,
  current,
  declaredNow,
  FROM_RESERVES,
  groupsOf,
  locationInfo,
  must,
  paymentDeclared,
  pick,
  pickTokens,
  pileUp,
  receivers,
  reservesOf,
  shipAction,
  shipmentCertain,
  shipmentRoutes,
  shipmentTerms,
  shipmentTurnEnd,
  type CardId,
  type ConfidenceAccess,
  type Shipment,
  type ShipmentRoute,
  type TableView,
} from '../../authoring.js';
import { foreignWorlds } from '../../mechanisms/homeworlds.js';
import {
  chosenNoField,
  NO_FIELD_VALUES,
  noFieldRecord,
  revealedNoField,
  usableNoFields,
  type NoField,
} from '../../mechanisms/no-field.js';
import { auctionBill, forOneShipment, NexusPlay } from './nexus-play.js';

const stopsPurchase = new NexusPlay('richese', 'betrayal', {
  name: 'stop-purchase',
  rule: 'NEXUS-67',
  effect: 'discard the card that Richese has won',
});

const lotDiscarded = stopsPurchase.event<{ card: CardId }>(
  'lot-discarded',
  'NEXUS-67',
  ({ card }) => `${cardName(card)} went to the discard pile, and nobody paid.`,
);

stopsPurchase
  .at(paymentDeclared, (game) => auctionBill(game)?.seat === 'richese' && auctionOf(game.table).source === 'cache')
  .does((game, seat) => {
    const card = must(game.hidden.lot, 'a card up for auction');
    stopsPurchase.spend(game, seat);
    current(game.table, 'payment').stopped = true;
    game.hidden.lot = null;
    auctionOf(game.table).inPlace = false;
    lotDiscarded(game, { card });
    pileUp(game, [{ seat: 'richese', card }]);
  });

const divertsPayment = new NexusPlay('richese', 'betrayal', {
  name: 'divert-payment',
  rule: 'NEXUS-68',
  effect: "send Richese's payment to the bank",
});

divertsPayment
  .at(paymentDeclared, (game) => auctionBill(game)?.payee === 'richese')
  .does((game, seat) => {
    divertsPayment.spend(game, seat);
    current(game.table, 'payment').marks.push(divertsPayment.id);
  });

divertsPayment.adjust(receivers, 'NEXUS-68', (receipts, _, { bill }) =>
  bill.marks.includes(divertsPayment.id)
    ? receipts.map((receipt) => (receipt.to === 'richese' ? { ...receipt, to: 'bank', power: null } : receipt))
    : receipts,
);

const cunning = new NexusPlay('richese', 'cunning', {
  name: 'two-no-fields',
  rule: 'NEXUS-69',
  effect: 'ship two No-Field tokens',
});
const pair = forOneShipment(cunning);

const shipsPair = (shipment: Shipment | undefined): boolean => shipment?.extras.twoNoFields === true;
const tokensBeside = (reader: TableView, faceDown: unknown): NoField[] =>
  usableNoFields(reader).filter((value) => value !== faceDown);

/** It stays a secret until the shipment is certain, in case that is stopped (NEXUS-70). */
const tokenToReveal: ConfidenceAccess<NoField> = cunning.confidence('no-field-to-reveal', z.literal(NO_FIELD_VALUES), {
  answers({ world, random }) {
    if (!shipsPair(declaredNow(world.table, 'shipment')) || tokenToReveal.get(world) !== undefined) return;
    const faceDown = chosenNoField.get(world) ?? pick(random, usableNoFields(world));
    chosenNoField.set(world, faceDown, ['richese']);
    tokenToReveal.set(world, pick(random, tokensBeside(world, faceDown)), ['richese']);
  },
});

/** The field `token`, which comes before this one, names the token that stays face down. */
cunning
  .extend(shipAction, 'to')
  .one<'revealedToken', NoField | null>('revealedToken', {
    of: 'word',
    label: 'Second No-Field token, revealed at once (plays your Nexus card)',
    when: (view, { route }) => route === 'no-field' && pair.isAvailable(view),
    default: null,
    options: (view, picked) => [null, ...tokensBeside(view, Reflect.get(picked, 'token'))],
  })
  .does((game, seat, picked) => {
    const { revealedToken } = picked;
    Reflect.deleteProperty(picked, 'revealedToken');
    if (revealedToken === null) return;
    pair.use(game, seat);
    tokenToReveal.set(game, revealedToken, [seat]);
    Object.assign(picked, { twoNoFields: true });
  });

cunning.listen(shipmentCertain, 'NEXUS-69', (game, shipment) => {
  if (!shipsPair(shipment)) return;
  const { seat, to } = shipment;
  const value = must(tokenToReveal.get(game), 'a No-Field token to reveal');
  const cargo = allocationOf(shipment.forces);
  const left = reservesOf(game.table, seat).map((group) => ({
    ...group,
    count: group.count - (cargo[bucketKey(group)] ?? 0),
  }));
  const placed = pickTokens(left, { regular: value, elite: 0 });
  for (const group of placed) cargo[bucketKey(group)] = (cargo[bucketKey(group)] ?? 0) + group.count;
  shipment.forces = groupsOf(seat, cargo);
  noFieldRecord.of(game.table).ruledOut.push(value);
  revealedNoField(game, { seat, value, location: to, forces: countForces(placed) });
});

cunning.on(shipmentTurnEnd, 'NEXUS-69', (game) => tokenToReveal.clear(game));

cunning.invariant((game, report) => {
  const value = tokenToReveal.get(game);
  if (!shipsPair(declaredNow(game.table, 'shipment'))) return;
  if (value === undefined || !tokensBeside(game, chosenNoField.get(game)).includes(value))
    report('hidden.confidences', 'the shipment has no second No-Field token that may be used');
});

const secretAlly = new NexusPlay('richese', 'secret-ally', {
  name: 'five-as-one',
  rule: 'NEXUS-71',
  effect: 'ship up to 5 forces for the price of one',
});
const card = forOneShipment(secretAlly);

const FIVE_AS_ONE: ShipmentRoute = {
  ...FROM_RESERVES,
  id: secretAlly.id,
  rule: 'NEXUS-71',
  most: 5,
  destinations: ({ table, seat }) => [...boardLocations(table), ...foreignWorlds(table, seat)],
};

secretAlly.adjust(shipmentRoutes, 'NEXUS-71', (routes, view) =>
  card.isAvailable(view) ? [...routes, FIVE_AS_ONE] : routes,
);

secretAlly.extend(shipAction, null).does((game, seat, { route }) => {
  if (route === FIVE_AS_ONE.id) card.use(game, seat);
});

/** NEXUS-72: the Fremen's reserves are on Arrakis. */
secretAlly.adjust(shipmentTerms, 'NEXUS-71', (terms, _, { seat, route, to }) =>
  route.id === FIVE_AS_ONE.id
    ? { ...terms, counted: 1, offPlanet: seat !== 'fremen' || !locationInfo(to).onArrakis }
    : terms,
);

export const richeseCard = [stopsPurchase, divertsPayment, cunning, secretAlly];
