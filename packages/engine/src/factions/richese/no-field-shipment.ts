/** Shipping with a No-Field token, Richese's own and its ally's, and revealing one at will. */
import {
  allocationOf,
  allyOf,
  bucketKey,
  canUse,
  cloneTable,
  commitmentRefusal,
  countForces,
  declaredNow,
  defineModule,
  factionName,
  forceGroups,
  FROM_RESERVES,
  groupsOf,
  homeOf,
  its,
  must,
  oneSeat,
  PHASES,
  pick,
  pickTokens,
  reservesOf,
  shipAction,
  shipmentCertain,
  shipmentRoutes,
  shipmentTerms,
  shipmentTurnEnd,
  shipmentTurnStart,
  stillThere,
  supposing,
  tokensOf,
  withFaction,
  type FactionId,
  type Phase,
  type Play,
  type SeatView,
  type ShipmentRoute,
  type TableView,
} from '../../authoring.js';
import {
  chosenNoField,
  concealNoField,
  forcesUnderNoField,
  noFieldLocation,
  replaceNoField,
  revealedNoField,
  revealNoField,
  showNoField,
  usableNoFields,
  type NoField,
} from '../../mechanisms/no-field.js';

export const noFieldShipment = defineModule('no-field-shipment', withFaction('richese'));

const OWN = 'no-field';
const ALLY = 'ally-no-field';

/** RICH-24. A rule that lets forces go with the token raises `most`. */
const OWN_ROUTE: ShipmentRoute = {
  ...FROM_RESERVES,
  id: OWN,
  rule: 'RICH-24',
  least: 0,
  most: 0,
  power: 'no-field',
  token: ({ table, seat }) => ({
    faction: seat,
    location: homeOf(table.config, seat, 'regular'),
    kind: 'no-field',
    count: 1,
  }),
};

noFieldShipment.adjust(shipmentRoutes, 'RICH-24', (routes, { seat }) =>
  seat === 'richese' ? [...routes, OWN_ROUTE] : routes,
);

/** For the ally that has been offered a token. */
const offerStands = noFieldShipment.lasting('no-field-offered');
/** The forces of the ally's declared shipment. Their number would give the token away, should it be cancelled. */
const concealedForces = noFieldShipment.confidence('forces-under-no-field', forceGroups, {});

const reserveCount = ({ table }: TableView, seat: FactionId): number => countForces(reservesOf(table, seat));
const lendable = (reader: TableView): NoField[] => usableNoFields(reader).filter((value) => value > 0);

const offer = noFieldShipment.decision('offer', oneSeat, {
  title: (_, { seat }) => `Offer ${factionName(seat)} a No-Field token for ${its(seat)} shipment?`,
  who: (game, { seat }) =>
    allyOf(game.table, seat) === 'richese' && reserveCount(game, seat) > 0 && canUse(game, 'no-field', seat)
      ? 'richese'
      : null,
  pass: 'Offer none',
});

noFieldShipment.on(shipmentTurnStart, 'RICH-39', (game, { seat }) => {
  // RICH-41: the Fremen's reserves are not off-planet.
  if (allyOf(game.table, seat) === 'richese' && seat !== 'fremen') game.next(offer({ seat }));
});

const offered = noFieldShipment.event<{ seat: FactionId }>(
  'no-field-offered',
  'RICH-39',
  ({ seat }) => `Richese offered ${factionName(seat)} a No-Field token.`,
);
const told = noFieldShipment.event<{ value: NoField }>(
  'no-field-told',
  'RICH-39',
  ({ value }) => `The token is the ${value}.`,
);

noFieldShipment
  .action(offer, 'offer-no-field', 'Offer this token')
  .one('token', { of: 'word', label: 'No-Field token', options: lendable })
  .does((game, richese, { token }, { seat }) => {
    offerStands.begin(game, 'shipment-turn', seat);
    chosenNoField.set(game, token, [richese, seat]);
    offered(game, { seat });
    told(game, { value: token }, [richese, seat]);
  });

const lentForces = (reader: TableView, seat: FactionId): number =>
  Math.min(chosenNoField.get(reader) ?? 0, reserveCount(reader, seat));

noFieldShipment.adjust(shipmentRoutes, 'RICH-39', (routes, view) => {
  const count = offerStands.holds(view, view.seat) ? lentForces(view, view.seat) : 0;
  if (count === 0) return routes;
  return [...routes, { ...FROM_RESERVES, id: ALLY, rule: 'RICH-39', least: count, most: count, power: 'no-field' }];
});

/** RICH-24 and RICH-40. */
noFieldShipment.adjust(shipmentTerms, 'RICH-24', (terms, _, { route }) =>
  route.id === ALLY ? { ...terms, counted: 1 } : terms,
);

/** Takes the secrets out of the action before the shipment is declared. */
noFieldShipment
  .extend(shipAction, 'from')
  .one<'token', NoField | null>('token', {
    of: 'word',
    label: 'No-Field token',
    when: (_, { route }) => route === OWN,
    default: null,
    options: usableNoFields,
  })
  .does((game, seat, picked) => {
    if (picked.token !== null) chosenNoField.set(game, picked.token, [seat]);
    Reflect.deleteProperty(picked, 'token');
    if (picked.route !== ALLY) return;
    concealedForces.set(game, groupsOf(seat, picked.forces), [seat]);
    picked.forces = {};
  });

function endOffer(game: Play): void {
  offerStands.end(game);
  chosenNoField.clear(game);
  concealedForces.clear(game);
}

const chosenToken = (game: Play): NoField => must(chosenNoField.get(game), 'a No-Field token to ship');
const usesToken = (route: string | undefined): boolean => route === OWN || route === ALLY;

noFieldShipment.listen(shipmentCertain, 'RICH-26', (game, { route }) => {
  if (usesToken(route)) revealNoField(game);
});

noFieldShipment.listen(shipmentCertain, 'RICH-24', (game, { route }) => {
  if (route !== OWN) return;
  concealNoField(game, chosenToken(game));
  chosenNoField.clear(game);
});

noFieldShipment.listen(shipmentCertain, 'RICH-39', (game, shipment) => {
  const { seat, route, to } = shipment;
  if (route !== ALLY) return;
  const value = chosenToken(game);
  const forces = stillThere(game.table, concealedForces.get(game) ?? []);
  // Another power may have added a force of the same kind (SKILL-41).
  const all = allocationOf(shipment.forces);
  for (const group of forces) all[bucketKey(group)] = (all[bucketKey(group)] ?? 0) + group.count;
  shipment.forces = groupsOf(seat, all);
  showNoField(game, value);
  revealedNoField(game, { seat, value, location: to, forces: countForces(forces) });
  endOffer(game);
});

noFieldShipment.on(shipmentTurnEnd, 'RICH-39', endOffer);

noFieldShipment.sampler('answers', ({ world, random }) => {
  const { table } = world;
  const seat = table.shipmentTurn?.seat;
  const route = declaredNow(table, 'shipment')?.route;
  if (!seat) return;
  if (chosenNoField.get(world) === undefined) {
    if (offerStands.holds(world)) chosenNoField.set(world, pick(random, lendable(world)), ['richese', seat]);
    else if (route === OWN) chosenNoField.set(world, pick(random, usableNoFields(world)), [seat]);
  }
  if (route !== ALLY || concealedForces.get(world)) return;
  const reserves = reservesOf(table, seat);
  const count = lentForces(world, seat);
  const regular = Math.min(count, tokensOf(reserves).regular);
  concealedForces.set(world, pickTokens(reserves, { regular, elite: count - regular }), [seat]);
});

noFieldShipment.invariant((game, report) => {
  const chosen = chosenNoField.get(game);
  const needed = offerStands.holds(game) || usesToken(declaredNow(game.table, 'shipment')?.route);
  if (needed && (chosen === undefined || !usableNoFields(game).includes(chosen)))
    report('hidden.confidences', 'the No-Field shipment has no token that may be used');
});

const BEFORE_BATTLE: readonly Phase[] = PHASES.slice(0, PHASES.indexOf('battle'));

function afterReveal(view: SeatView): SeatView {
  const table = cloneTable(view.table);
  replaceNoField(table, must(noFieldLocation(table), 'a No-Field token'), forcesUnderNoField(view));
  return supposing(view, { table });
}

/** RICH-32. */
noFieldShipment
  .freeAction('reveal-no-field', 'Reveal your No-Field token')
  .by('richese')
  .when(({ table }) => BEFORE_BATTLE.includes(table.phase) && noFieldLocation(table) !== null)
  .whole((view) =>
    view.table.commitments === 0 ? null : commitmentRefusal(view, null, { after: () => afterReveal(view) }),
  )
  .does(revealNoField);
