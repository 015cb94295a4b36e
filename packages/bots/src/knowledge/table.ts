/** Short ways to read the plain fields of a table. No rule is decided here. */
import {
  allyOf,
  areEnemies,
  BOARD,
  LEADERS,
  locationInfo,
  territoryInfo,
  type Auction,
  type Battle,
  type FactionId,
  type LeaderId,
  type LocationId,
  type Quote,
  type SeatView,
  type Side,
  type Table,
  type TerritoryId,
  type Tokens,
} from '@arrakis/engine';
import { sum } from './lists.js';

/** For a value that the decision at hand guarantees. */
export function must<T>(value: T | null | undefined, what: string): T {
  if (value === null || value === undefined) throw new Error(`Expected ${what}`);
  return value;
}

export const POLAR_SINK = 'polar-sink';

export const isAdvanced = ({ config }: Table): boolean => config.rules === 'advanced';
export const isSeated = ({ order }: Table, faction: FactionId): boolean => order.includes(faction);
export const othersOf = ({ order }: Table, seat: FactionId): FactionId[] => order.filter((other) => other !== seat);
/** `spice` has a new layout after nearly every change, and reading a field that it lacks is then slow. */
export const spiceAt = ({ spice }: Table, location: LocationId): number =>
  Object.hasOwn(spice, location) ? (spice[location] as number) : 0;
export const tokenCount = ({ regular, elite }: Tokens): number => regular + elite;

export const territoryOf = (location: LocationId): TerritoryId => locationInfo(location).territory;
export const locationsOf = (territory: TerritoryId): readonly LocationId[] => territoryInfo(territory).locations;
const CITIES = [...BOARD.cities];
export const isCity = (territory: TerritoryId): boolean => CITIES.includes(territory);

export const auctionOf = ({ auction }: Table): Auction => must(auction, 'an auction');
export const battleOf = ({ battle }: Table): Battle => must(battle, 'a battle');

/** The side that this faction leads, if it is a combatant. */
export const sideLedBy = ({ battle }: Table, seat: FactionId | null | undefined): Side | undefined =>
  battle?.sides.find(({ lead }) => lead === seat);

/** The side that this faction leads or, failing that, the one that its ally leads. */
export const sideServedBy = (table: Table, seat: FactionId): Side | undefined =>
  sideLedBy(table, seat) ?? sideLedBy(table, allyOf(table, seat));

/** The five leaders printed for a faction. */
export const rosterOf = (faction: FactionId): LeaderId[] =>
  (Object.keys(LEADERS) as LeaderId[]).filter(
    (id) => LEADERS[id].faction === faction && LEADERS[id].kind === 'ordinary',
  );

/** How much of a price goes to the seat's enemies. */
export const paidToEnemies = ({ table, seat }: SeatView, { receivers }: Quote): number =>
  sum(receivers, ({ to, amount }) => (to !== 'bank' && areEnemies(table, seat, to) ? amount : 0));
