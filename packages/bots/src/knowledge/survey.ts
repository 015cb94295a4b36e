/** One cheap pass over the table: who stands where, and what each faction could bring to a fight. */
import { FACTION_IDS, type FactionId, type SeatView } from '@arrakis/engine';
import {
  freeSpice,
  isAdvanced,
  isSeated,
  LEADERS,
  locationInfo,
  ORDINARY_LEADERS,
  statusOf,
  strongholdsOffBoard,
  strongholdsNeeded,
  strongholdsOf,
  type ForceGroup,
  type Location,
  type Table,
  type TerritoryId,
} from '@arrakis/engine/internal';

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
  /** The strength of its best living leader, and how many are alive. */
  leader: number;
  leaders: number;
  /** The strongholds that its side has fighters in, contested or not, with anything else that counts as one. */
  claims: number;
  needs: number;
}

export interface Survey {
  me: Player;
  players: Player[];
  stacks: Stack[];
  strongholds: readonly TerritoryId[];
  /** Whose side wins if the turns run out, barring the Fremen's special victory. */
  heir: FactionId | null;
  turnsLeft: number;
}

/** How far above its known least a purse is guessed to be, at most. */
const UNSEEN_SPICE = 8;

export function spiceOf(view: SeatView, seat: FactionId): number {
  if (seat === view.seat) return freeSpice(view.secrets);
  const { spiceAtLeast, spiceAtMost } = statusOf(view.table, seat);
  return spiceAtLeast + Math.ceil(Math.min(spiceAtMost - spiceAtLeast, UNSEEN_SPICE) / 2);
}

/** Each faction's own leaders, looked up once. */
const ROSTERS = new Map(
  FACTION_IDS.map((seat) => [seat, ORDINARY_LEADERS[seat].map((id) => ({ id, strength: LEADERS[id].strength }))]),
);

function newPlayer(view: SeatView, seat: FactionId): Player {
  const { table } = view;
  const { ally, handSize } = statusOf(table, seat);
  let leader = 0;
  let leaders = 0;
  for (const { id, strength } of ROSTERS.get(seat) ?? []) {
    const status = table.leaders[id];
    if (!status || status.dead || status.holder !== seat) continue;
    leaders++;
    leader = Math.max(leader, strength);
  }
  return {
    seat,
    ally,
    enemy: seat !== view.seat && ally !== view.seat,
    spice: spiceOf(view, seat),
    cards: handSize,
    reserves: { count: 0, elite: 0 },
    onBoard: 0,
    hasCity: false,
    leader,
    leaders,
    claims: strongholdsOffBoard(view, seat),
    needs: strongholdsNeeded(table, seat),
  };
}

export function playerIn(players: readonly Player[], seat: FactionId): Player {
  for (const player of players) if (player.seat === seat) return player;
  throw new Error(`${seat} is not in this game`);
}

export const areAllied = (one: Player, other: Player): boolean => one === other || one.ally === other.seat;

/** Ecaz and its ally may share ground, and win with fewer strongholds if they do. */
export const isEcazPair = ({ seat, ally }: Player): boolean => ally !== null && (seat === 'ecaz' || ally === 'ecaz');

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

export const isCity = (territory: TerritoryId): boolean => territory === 'arrakeen' || territory === 'carthag';

/** Counts each stronghold once for a side, however many of its stacks are there. */
function countClaims(players: readonly Player[], stacks: readonly Stack[]): void {
  const counted: Stack[] = [];
  for (const stack of stacks) {
    const { place, count, player } = stack;
    if (place.terrain !== 'stronghold' || count === 0) continue;
    if (counted.some((other) => other.place === place && areAllied(player, other.player))) continue;
    counted.push(stack);
    player.claims++;
    if (player.ally) playerIn(players, player.ally).claims++;
  }
}

function takeSurvey(view: SeatView): Survey {
  const { table } = view;
  const players = table.order.map((seat) => newPlayer(view, seat));
  const stacks: Stack[] = [];
  for (const group of table.forces) addGroup(stacks, playerIn(players, group.faction), group);
  countClaims(players, stacks);
  return {
    me: playerIn(players, view.seat),
    players,
    stacks,
    strongholds: strongholdsOf(table),
    heir: isSeated(table, 'guild') ? 'guild' : isSeated(table, 'fremen') ? 'fremen' : null,
    turnsLeft: table.config.turns - table.turn,
  };
}

export const surveyOf = (view: SeatView): Survey => view.memo('survey', () => takeSurvey(view));

/** The most that these forces could dial with this much spice. An estimate for planning: battles use the engine's own. */
export function mightOf(table: Table, seat: FactionId, count: number, elite: number, spice: number): number {
  const regular = count - elite;
  if (!isAdvanced(table)) return seat === 'ixians' ? regular / 2 + elite * 2 : count;
  if (seat === 'fremen') return count + elite;
  const paidElite = Math.min(elite, spice);
  const paidRegular = seat === 'ixians' ? 0 : Math.min(regular, spice - paidElite);
  return elite + paidElite + (regular + paidRegular) / 2;
}

export const paysForSupport = (table: Table, seat: FactionId): boolean => isAdvanced(table) && seat !== 'fremen';

/** What a hidden No-Field token is guessed to add, beyond the one force it counts as. */
export const NO_FIELD_GUESS = 2;
/** What a native adds to its total on its own world, on most worlds. */
export const HOME_ADVANTAGE = 2;

export function stackMight(table: Table, { player, place, count, elite, hasNoField }: Stack): number {
  const might = mightOf(table, player.seat, count + (hasNoField ? NO_FIELD_GUESS : 0), elite, player.spice);
  return place.native === player.seat ? might + HOME_ADVANTAGE : might;
}

/** What a faction's leaders, cards and powers add to a battle, in dial points, going by public facts alone unless told more. */
export function prowessOf(player: Player, cards = player.cards, ally = player.ally): number {
  const { seat, leader, leaders } = player;
  if (leaders === 0) return -1;
  const has = (faction: FactionId): number => (seat === faction || ally === faction ? 1 : 0);
  const armed = Math.min(cards, 5);
  return leader * 0.7 + armed * 0.6 + (has('atreides') + has('bene-gesserit')) * (0.4 + armed * 0.3) + has('harkonnen');
}
