/** RCARD-8 to RCARD-12. */
import {
  battleChosen,
  battleOf,
  battleOrder,
  beforeGo,
  betweenBattles,
  bidOrder,
  bySeat,
  cardId,
  defineModule,
  factionName,
  giveShipmentTurn,
  isAdvanced,
  must,
  noArgs,
  partingRefusal,
  pendingBattles,
  placeIsFixed,
  plansRevealed,
  playCard,
  seated,
  shape,
  shipmentTurnGiven,
  shipmentTurnOf,
  waitingIn,
  withFaction,
  without,
  type FactionId,
  type Lasting,
  type Play,
  type SeatView,
  type ShipmentTurn,
  type TableView,
} from '../../authoring.js';
import { lotMethod } from '../../mechanisms/auction-methods.js';
import { cacheLotDue, handsDeclared } from '../../mechanisms/cache.js';

export const juiceOfSapho = defineModule('juice-of-sapho', withFaction('richese'));

const CARD = 'juice-of-sapho';
const PLACES = ['first', 'last'] as const;
type Place = (typeof PLACES)[number];

/** Something in which factions take turns (RCARD-10). */
interface Sequence {
  name: string;
  /** The places that this seat may take in it now. */
  places(view: SeatView): readonly Place[];
  take(game: Play, seat: FactionId, place: Place): void;
}

function moved(order: readonly FactionId[], seat: FactionId, place: Place): FactionId[] {
  const others = without(order, [seat]);
  return place === 'first' ? [seat, ...others] : [...others, seat];
}

/** The card can be played again in a phase, if it is taken back from the pile. */
function withPlaces({ table }: TableView, taken: Lasting, order: readonly FactionId[]): FactionId[] {
  let result = [...order];
  for (const { id, seat, value } of table.effects) {
    if (id === taken.name && seat) result = moved(result, seat, value as Place);
  }
  return result;
}

/** CARD-2: a place that the seat already has is no effect. */
function otherPlaces(queue: readonly FactionId[], seat: FactionId): Place[] {
  return queue.includes(seat) ? PLACES.filter((place) => queue.at(place === 'first' ? 0 : -1) !== seat) : [];
}

/** The holder is asked here wherever a sequence goes on with no open window. */
const chance = juiceOfSapho.window('window', noArgs, {
  title: 'Play Juice of Sapho?',
  afterAction: 'close',
  freeActions: [CARD],
});

const biddingPlace = juiceOfSapho.lasting('bidding-place');
juiceOfSapho.adjust(bidOrder, 'RCARD-10', (order, reader) => withPlaces(reader, biddingPlace, order));

function hasYetToBid(view: SeatView): boolean {
  const { auction, piles, declared } = view.table;
  if (!auction) return piles.row > 0 || cacheLotDue.holds(view) || !handsDeclared.holds(view);
  const { bidders, go, top, passed } = auction;
  const method = lotMethod(view);
  if (method === 'silent' || passed.includes(view.seat)) return false;
  if (bidders.length === 0) return true;
  if (method === 'once-around') return bidders.indexOf(view.seat) >= go;
  return top === null && passed.length === 0 && declared.length === 0;
}

const bidding: Sequence = {
  name: 'the bidding',
  places: (view) => (view.table.phase === 'bidding' && hasYetToBid(view) ? PLACES : []),
  take(game, seat, place) {
    const { auction } = game.table;
    biddingPlace.begin(game, 'phase', seat, place);
    if (!auction || auction.bidders.length === 0) return;
    const { bidders, go } = auction;
    auction.bidders = [...bidders.slice(0, go), ...moved(bidders.slice(go), seat, place)];
  },
};

type PutOff = Partial<Record<FactionId, NonNullable<ShipmentTurn['karama']>>>;

/** A Karama that has bought a shipment stays bought while that faction's turn is put off (KARAMA-14). */
const karamaPutOff = juiceOfSapho.slice(
  'karama-put-off',
  bySeat(shape({ seat: seated, card: cardId })),
  (): PutOff => ({}),
);

juiceOfSapho.listen(shipmentTurnGiven, 'RCARD-10', ({ table }, seat) => {
  const { [seat]: karama = null, ...others } = karamaPutOff.of(table);
  shipmentTurnOf(table).karama = karama;
  karamaPutOff.set(table, others);
});

const shipmentPlace = juiceOfSapho.lasting('shipment-place');
juiceOfSapho.adjust(
  placeIsFixed,
  'RCARD-11',
  (fixed, reader, { round, seat }) => fixed || (round === 'shipment' && shipmentPlace.holds(reader, seat)),
);

const handOn = juiceOfSapho.step('hand-on', noArgs, (game) =>
  giveShipmentTurn(game, must(waitingIn(game.table, 'shipment').shift(), 'a faction yet to ship')),
);

const shipping: Sequence = {
  name: 'shipment and movement',
  places({ table, seat }) {
    const turn = table.shipmentTurn;
    if (table.phase !== 'movement' || (turn && turn.stage !== 'window') || table.declared.length > 0) return [];
    const queue = [...(turn ? [turn.seat] : []), ...waitingIn(table, 'shipment')];
    const guildMayCutIn = isAdvanced(table) && seat !== 'guild' && queue.includes('guild') && queue.includes(seat);
    // RCARD-11: against the Guild, even the place it already has is worth fixing.
    return guildMayCutIn ? PLACES.filter((place) => place === 'last' || turn?.seat !== seat) : otherPlaces(queue, seat);
  },
  take(game, seat, place) {
    const { table } = game;
    const turn = table.shipmentTurn;
    const waiting = waitingIn(table, 'shipment');
    const displaced = turn && (place === 'first' || turn.seat === seat) ? turn : null;
    if (displaced) waiting.unshift(displaced.seat);
    if (displaced?.karama) karamaPutOff.of(table)[displaced.seat] = displaced.karama;
    waiting.splice(0, waiting.length, ...moved(waiting, seat, place));
    shipmentPlace.begin(game, 'phase', seat, place);
    if (displaced) game.next(beforeGo({ round: 'shipment' }), handOn({}));
  },
};

const battlePlace = juiceOfSapho.lasting('battle-place');
const hasPickedBattle = juiceOfSapho.lasting('has-picked-battle');
juiceOfSapho.adjust(battleOrder, 'RCARD-10', (order, reader) => withPlaces(reader, battlePlace, order));
juiceOfSapho.on(battleChosen, 'RCARD-10', (game) =>
  hasPickedBattle.begin(game, 'phase', battleOf(game.table).sides[0].lead),
);
juiceOfSapho.on(betweenBattles, 'RCARD-10', (game) => game.next(chance({})));

const battles: Sequence = {
  name: 'the battles',
  places(view) {
    const { table, seat } = view;
    if (table.phase !== 'battle' || table.battle) return [];
    const pending = pendingBattles(view);
    const queue = battleOrder(view, table.order, null).filter((each) =>
      pending.some(({ seats }) => seats.includes(each)),
    );
    const [next] = queue;
    return !next || hasPickedBattle.holds(view, next) || hasPickedBattle.holds(view, seat)
      ? []
      : otherPlaces(queue, seat);
  },
  take: (game, seat, place) => battlePlace.begin(game, 'phase', seat, place),
};

/** Nobody is partway through a go in the innermost round. */
const betweenGoes = juiceOfSapho.lasting('between-goes');
const resume = juiceOfSapho.step('resume', noArgs, (game) => betweenGoes.end(game));

juiceOfSapho.on(beforeGo, 'RCARD-10', (game, { round }) => {
  if (round === 'shipment' || waitingIn(game.table, round).length < 2) return;
  betweenGoes.begin(game, 'phase');
  game.next(chance({}), resume({}));
});

const anyOtherRound: Sequence = {
  name: 'this round',
  places: (view) => (betweenGoes.holds(view) ? otherPlaces(view.table.rounds.at(-1)?.waiting ?? [], view.seat) : []),
  take({ table }, seat, place) {
    const round = must(table.rounds.at(-1), 'a round');
    round.waiting = moved(round.waiting, seat, place);
  },
};

const SEQUENCES = [anyOtherRound, bidding, shipping, battles];
const openSequence = (view: SeatView): Sequence | undefined => SEQUENCES.find((each) => each.places(view).length > 0);

const aggressorSettled = juiceOfSapho.lasting('aggressor-settled');
const settleAggressor = juiceOfSapho.step('settle-aggressor', noArgs, (game) => aggressorSettled.begin(game, 'battle'));
juiceOfSapho.on(plansRevealed, 'RCARD-9', (game) => game.next(chance({}), settleAggressor({})));

const mayBecomeAggressor = (view: SeatView): boolean =>
  view.table.battle?.sides[1].lead === view.seat && !aggressorSettled.holds(view);

const used = juiceOfSapho.event<{ seat: FactionId; effect: Place | 'aggressor'; sequence: string }>(
  'sapho-used',
  ({ effect }) => (effect === 'aggressor' ? 'RCARD-9' : 'RCARD-10'),
  ({ seat, effect, sequence }) =>
    `${factionName(seat)} ${effect === 'aggressor' ? 'became the aggressor' : `goes ${effect}`} in ${sequence}.`,
);

function effectsOpenTo(view: SeatView): readonly (Place | 'aggressor')[] {
  return mayBecomeAggressor(view) ? ['aggressor'] : (openSequence(view)?.places(view) ?? []);
}

juiceOfSapho
  .freeAction(CARD, 'Play Juice of Sapho')
  .holding(CARD)
  .one('effect', { of: 'word', options: effectsOpenTo })
  .whole((view) => partingRefusal(view, { cards: [CARD] }))
  .does((game, seat, { effect }) => {
    const sequence = openSequence(game.view(seat));
    playCard(game, seat, CARD, 'RCARD-8');
    used(game, { seat, effect, sequence: effect === 'aggressor' ? 'this battle' : must(sequence, 'a sequence').name });
    if (effect === 'aggressor') battleOf(game.table).sides.reverse();
    else sequence?.take(game, seat, effect);
  });
