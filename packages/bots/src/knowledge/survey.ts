/** One cheap pass over the table: who stands where, and what each faction could bring to a fight. */
import {
  countedStrongholds,
  FACTION_IDS,
  freeSpice,
  goalOf,
  harvestOf,
  heirOf,
  inStorm,
  knownSpice,
  locationInfo,
  statusOf,
  type FactionId,
  type ForceGroup,
  type Location,
  type SeatView,
  type Table,
  type TerritoryId,
} from '@arrakis/engine';
import { strengthOfLeader } from './clash.js';
import { forcesUnderToken } from './no-field.js';
import { ranked } from './numbers.js';
import { isCity, locationsOf, must, POLAR_SINK, rosterOf } from './table.js';

/** `elite` of the `count` forces are starred. */
export interface Troops {
  count: number;
  elite: number;
}

/** One faction's forces in one location. Advisors are not among its troops. */
export interface Stack extends Troops {
  player: Player;
  place: Location;
  advisors: number;
  /** Some of it is a No-Field token whose value the surveying seat does not know. */
  hasNoField: boolean;
  groups: ForceGroup[];
}

export interface Player {
  seat: FactionId;
  ally: FactionId | null;
  /** Neither the surveying seat nor its ally. */
  enemy: boolean;
  /** Exact for the surveying seat; for the others, a guess within the public bounds. */
  spice: number;
  cards: number;
  reserves: Troops;
  onBoard: number;
  hasCity: boolean;
  /** The strength of its best living leader; 0 if it has none. */
  leader: number;
  /** The strongholds that its side has fighters in, contested or not, with anything else that counts as one. */
  claims: number;
  needs: number;
  /** The part of `claims` that is no place on the board. */
  offBoard: number;
  /** The strongholds that win if it and its ally both stand in each, where they may. */
  shared: number | null;
}

export interface Survey {
  me: Player;
  players: Player[];
  stacks: Stack[];
  /** The territories that count toward victory, and in each the location to hold it from. */
  strongholds: readonly TerritoryId[];
  keeps: Location[];
  /** Whose side wins if the turns run out, barring the Fremen's special victory. */
  heir: FactionId | null;
  turnsLeft: number;
  /** What one of the seat's ordinary forces collects. */
  harvestRate: number;
}

/** How far above its known least a purse is guessed to be, at most. */
const UNSEEN_SPICE = 8;

export function spiceOf(view: SeatView, seat: FactionId): number {
  if (seat === view.seat) return freeSpice(view.secrets);
  const { least, most } = knownSpice(view, seat);
  return least + Math.ceil(Math.min(most - least, UNSEEN_SPICE) / 2);
}

/** Each faction's own leaders, the strongest first. */
const ROSTERS = new Map(FACTION_IDS.map((seat) => [seat, ranked(rosterOf(seat), strengthOfLeader)]));

function bestLeader({ leaders }: Table, seat: FactionId): number {
  for (const id of ROSTERS.get(seat) ?? []) {
    const status = leaders[id];
    if (status?.holder === seat && !status.dead) return strengthOfLeader(id);
  }
  return 0;
}

function newPlayer(view: SeatView, seat: FactionId): Player {
  const { table } = view;
  const { ally, handSize } = statusOf(table, seat);
  const { needed, offBoard, shared } = goalOf(view, seat);
  return {
    seat,
    ally,
    enemy: seat !== view.seat && ally !== view.seat,
    spice: spiceOf(view, seat),
    cards: handSize,
    reserves: { count: 0, elite: 0 },
    onBoard: 0,
    hasCity: false,
    leader: bestLeader(table, seat),
    claims: offBoard,
    needs: needed,
    offBoard,
    shared,
  };
}

export function playerIn(players: readonly Player[], seat: FactionId): Player {
  for (const player of players) if (player.seat === seat) return player;
  throw new Error(`${seat} is not in this game`);
}

export const areAllied = (one: Player, other: Player): boolean => one === other || one.ally === other.seat;

function addGroup(stacks: Stack[], player: Player, group: ForceGroup): void {
  const { kind, count } = group;
  const place = locationInfo(group.location);
  const elite = kind === 'elite' ? count : 0;
  if (place.terrain === 'reserves' || place.native === player.seat) {
    player.reserves.count += count;
    player.reserves.elite += elite;
    if (place.terrain === 'reserves') return;
  } else player.onBoard += count;

  let stack: Stack | undefined;
  for (const each of stacks) if (each.place === place && each.player === player) stack = each;
  if (!stack) stacks.push((stack = { player, place, count: 0, elite: 0, advisors: 0, hasNoField: false, groups: [] }));
  stack.groups.push(group);
  if (kind === 'advisor') stack.advisors += count;
  else {
    stack.count += count;
    stack.elite += elite;
    stack.hasNoField ||= kind === 'no-field';
    player.hasCity ||= isCity(place.territory);
  }
}

/** Richese counts the forces under its own token as there already. An empty token still holds its place as one. */
function seeThroughToken(view: SeatView, stacks: readonly Stack[]): void {
  const stack = stacks.find(({ player, hasNoField }) => hasNoField && player.seat === view.seat);
  if (!stack) return;
  const under = forcesUnderToken(view);
  stack.hasNoField = false;
  stack.count += Math.max(0, under - 1);
  stack.player.onBoard += Math.max(0, under - 1);
  stack.player.reserves.count -= under;
}

/** Counts each stronghold once for a side, however many of its stacks are there. */
function countClaims(players: readonly Player[], stacks: readonly Stack[], strongholds: readonly TerritoryId[]): void {
  const counted: Stack[] = [];
  for (const stack of stacks) {
    const { place, count, player } = stack;
    if (count === 0 || !strongholds.includes(place.territory)) continue;
    if (counted.some((other) => other.place.territory === place.territory && areAllied(player, other.player))) continue;
    counted.push(stack);
    player.claims++;
    if (player.ally) playerIn(players, player.ally).claims++;
  }
}

/** Where the seat already stands in the territory, or else somewhere clear of the storm. */
function keepIn({ table, seat }: SeatView, stacks: readonly Stack[], territory: TerritoryId): Location {
  const locations = locationsOf(territory);
  const first = must(locations[0], 'a location');
  if (locations.length === 1) return locationInfo(first);
  const own = stacks.find(({ player, place }) => player.seat === seat && place.territory === territory);
  return own?.place ?? locationInfo(locations.find((id) => !inStorm(table, id)) ?? first);
}

function takeSurvey(view: SeatView): Survey {
  const { table } = view;
  const players = table.order.map((seat) => newPlayer(view, seat));
  const stacks: Stack[] = [];
  for (const group of table.forces) addGroup(stacks, playerIn(players, group.faction), group);
  if (view.seat === 'richese') seeThroughToken(view, stacks);
  const strongholds = countedStrongholds(view);
  countClaims(players, stacks, strongholds);
  return {
    me: playerIn(players, view.seat),
    players,
    stacks,
    strongholds,
    keeps: strongholds.map((territory) => keepIn(view, stacks, territory)),
    heir: heirOf(view),
    turnsLeft: table.config.turns - table.turn,
    harvestRate: harvestOf(view, [{ faction: view.seat, location: POLAR_SINK, kind: 'regular', count: 1 }]),
  };
}

export const surveyOf = (view: SeatView): Survey => view.memo('survey', () => takeSurvey(view));

export const countsToWin = (view: SeatView, territory: TerritoryId): boolean =>
  countedStrongholds(view).includes(territory);

/** What a faction's leaders, cards and powers add to a battle, in dial points, going by public facts alone unless told more. */
export function prowessOf(player: Player, cards = player.cards, ally = player.ally): number {
  const { seat, leader } = player;
  if (leader === 0) return -1;
  const has = (faction: FactionId): number => (seat === faction || ally === faction ? 1 : 0);
  const armed = Math.min(cards, 5);
  return leader * 0.7 + armed * 0.6 + (has('atreides') + has('bene-gesserit')) * (0.4 + armed * 0.3) + has('harkonnen');
}
