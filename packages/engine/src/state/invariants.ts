/** What must hold of any state, whichever modules are in play. Each message starts with the path at fault. */
import { locationInfo } from '../data/board.js';
import { cardsInPlay, type CardId } from '../data/cards.js';
import { FORCES_PER_FACTION, type FactionId } from '../data/factions.js';
import { idsOf } from '../data/ids.js';
import { leadersInPlay, traitorsInPlay, type TraitorId } from '../data/leaders.js';
import { spiceDeck } from '../data/spice-cards.js';
import { eliteCount, RESERVES, worldsInPlay } from '../data/worlds.js';
import { tokensOf } from './forces.js';
import { freeCards, freeSpice } from './holds.js';
import { sum, without } from './lists.js';
import { secretsOf, type GameState } from './state.js';
import { statusOf } from './table.js';

export type Report = (path: string, message: string) => void;

/** By a line-up's list of pieces: where each first stands in it, and at that place how many of it there are. */
const inventories = new WeakMap<readonly unknown[], { places: Map<unknown, number>; counts: number[] }>();

/** Whether both lists hold the same pieces. It runs at every action of a checked game, so `expected` is counted once. */
function isAllThere(expected: readonly unknown[], found: readonly unknown[]): boolean {
  if (found.length !== expected.length) return false;
  if (found.every((piece, index) => piece === expected[index])) return true;
  let inventory = inventories.get(expected);
  if (!inventory) {
    const places = new Map(expected.map((piece) => [piece, expected.indexOf(piece)]));
    const counts = expected.map((piece) => expected.filter((other) => other === piece).length);
    inventories.set(expected, (inventory = { places, counts }));
  }
  const left = inventory.counts.slice();
  for (const piece of found) {
    const place = inventory.places.get(piece);
    if (place === undefined || !left[place]) return false;
    left[place]--;
  }
  return true;
}

/** Reports each piece that is missing, or in two places. */
export function checkCustody<T>(path: string, expected: readonly T[], found: readonly T[], report: Report): void {
  if (isAllThere(expected, found)) return;
  const balance = new Map<T, number>();
  for (const piece of expected) balance.set(piece, (balance.get(piece) ?? 0) + 1);
  for (const piece of found) balance.set(piece, (balance.get(piece) ?? 0) - 1);
  for (const [piece, missing] of balance) {
    if (missing > 0) report(path, `${String(piece)} is missing`);
    if (missing < 0) report(path, `there is one ${String(piece)} too many`);
  }
}

/** The other checks assume that this one passed. */
export function checkSeats({ table, secrets }: GameState, report: Report): void {
  const seats = table.config.factions;
  checkCustody('table.order', seats, table.order, report);
  checkCustody('table.factions', seats, idsOf(table.factions), report);
  checkCustody('secrets', seats, idsOf(secrets), report);
  checkCustody('table.leaders', leadersInPlay(table.config), idsOf(table.leaders), report);
}

function checkFaction(state: GameState, seat: FactionId, report: Report): void {
  const { table } = state;
  const status = statusOf(table, seat);
  const secrets = secretsOf(state, seat);
  const path = `table.factions.${seat}`;

  if (status.ally && (status.ally === seat || statusOf(table, status.ally).ally !== seat)) {
    report(`${path}.ally`, `the alliance with ${status.ally} is one-sided`);
  }
  if (!Number.isInteger(secrets.spice) || secrets.spice < 0)
    report(`secrets.${seat}.spice`, `${secrets.spice} is no amount of spice`);
  if (freeSpice(secrets) < 0) report(`secrets.${seat}.holds`, 'more spice is set apart than is held');
  if (freeCards(secrets).length !== secrets.hand.length - sum(secrets.holds, ({ cards }) => cards.length)) {
    report(`secrets.${seat}.holds`, 'a card that is set apart is not in the hand');
  }
  if (status.handSize !== secrets.hand.length) report(`${path}.handSize`, `differs from secrets.${seat}.hand`);
  if (status.traitorCount !== secrets.traitors.length)
    report(`${path}.traitorCount`, `differs from secrets.${seat}.traitors`);
  if (without(status.shownTraitors, secrets.traitors).length > 0)
    report(`${path}.shownTraitors`, 'a shown card is not held');

  const standing = tokensOf(table.forces.filter((group) => group.faction === seat));
  const elite = eliteCount(table.config, seat);
  const regularFound = standing.regular + status.tanks.regular;
  const eliteFound = standing.elite + status.tanks.elite;
  if (regularFound !== FORCES_PER_FACTION - elite || eliteFound !== elite) {
    report(
      'table.forces',
      `${seat} has ${regularFound} regular and ${eliteFound} elite forces, not ${FORCES_PER_FACTION - elite} and ${elite}`,
    );
  }
}

function checkGroups({ table }: GameState, report: Report): void {
  const worlds: readonly string[] = worldsInPlay(table.config);
  table.forces.forEach(({ faction, location, kind, count }, index) => {
    const first = table.forces.findIndex(
      (each) => each.location === location && each.faction === faction && each.kind === kind,
    );
    const { onArrakis, annex } = locationInfo(location);
    const exists = onArrakis
      ? !annex || table.turn <= 1 || location in table.annexes
      : worlds.length > 0
        ? worlds.includes(location)
        : location === RESERVES;
    if (first < index) report(`table.forces.${index}`, `${faction} ${location} ${kind} is listed twice`);
    if (count < 1) report(`table.forces.${index}.count`, 'a group has at least one force');
    if (!exists) report(`table.forces.${index}.location`, `${location} is not in this game`);
  });
}

/** Cards and traitor cards that modules keep in places of their own. */
export interface Elsewhere {
  cards: readonly CardId[];
  traitors: readonly TraitorId[];
}

export function checkPieces(state: GameState, elsewhere: Elsewhere, report: Report): void {
  const { table, hidden } = state;
  const shields = table.order.map((seat) => secretsOf(state, seat));
  for (const seat of table.order) checkFaction(state, seat, report);
  checkGroups(state, report);

  const cards = hidden.treachery.concat(
    hidden.discard,
    hidden.row,
    hidden.lot ?? [],
    table.removedCards,
    elsewhere.cards,
    ...shields.map(({ hand }) => hand),
  );
  checkCustody('hidden.treachery (with hands and piles)', cardsInPlay(table.config), cards, report);

  const traitors = hidden.traitors.concat(
    table.removedTraitors,
    elsewhere.traitors,
    ...shields.map((each) => each.traitors),
  );
  checkCustody('hidden.traitors (with held traitors)', traitorsInPlay(table.config), traitors, report);

  const spiceCards = hidden.spice.concat(
    table.spiceAside,
    table.spiceRemoved,
    ...table.spiceDiscards.map((pile) => pile.cards),
  );
  checkCustody('hidden.spice (with the discard piles)', spiceDeck(table.config), spiceCards, report);

  for (const pile of idsOf(table.piles)) {
    if (table.piles[pile] !== hidden[pile].length) report(`table.piles.${pile}`, `differs from hidden.${pile}`);
  }
}
