/** Who stands on each Homeworld, which face it shows and who occupies it. The effects are in variants/homeworlds/. */
import { z } from 'zod';
import {
  areEnemies,
  defineModule,
  factionName,
  homeOf,
  isHome,
  isSameJson,
  seated,
  settle,
  shape,
  tokenCount,
  withModule,
  without,
  WORLD_IDS,
  WORLDS,
  worldsInPlay,
  type FactionId,
  type ForceGroup,
  type InPlay,
  type Play,
  type Table,
  type Tokens,
  type WorldId,
} from '../authoring.js';

export const homeworlds = defineModule('homeworlds', withModule('homeworlds'));

export const withWorld =
  (world: WorldId): InPlay =>
  (lineup) =>
    worldsInPlay(lineup).includes(world);

const worldId = z.enum(WORLD_IDS);

export const isWorld = (place: string): place is WorldId => place in WORLDS;

export const isForeignWorld = (seat: FactionId, place: string): place is WorldId =>
  isWorld(place) && WORLDS[place].native !== seat;

export const foreignWorlds = (table: Table, seat: FactionId): WorldId[] =>
  worldsInPlay(table.config).filter((world) => WORLDS[world].native !== seat);

/** A faction's forces on the worlds of others. */
export const invadersOf = (table: Table, seat: FactionId): ForceGroup[] =>
  table.forces.filter(({ faction, location }) => faction === seat && isForeignWorld(seat, location));

/** Whether a faction has forces on a world of this native. */
export const invades = (table: Table, seat: FactionId, native: FactionId): boolean =>
  invadersOf(table, seat).some(({ location }) => isHome(native, location));

/** HOME-5. */
export function populationOf(table: Table, world: WorldId): number {
  const { native } = WORLDS[world];
  const sardaukarOnly = world === 'world:salusa-secundus';
  let population = 0;
  for (const { faction, location, kind, count } of table.forces)
    if (location === world && faction === native && (!sardaukarOnly || kind === 'elite')) population += count;
  return population;
}

/** HOME-6. */
export const isHigh = (table: Table, world: WorldId): boolean => populationOf(table, world) >= WORLDS[world].highAt;

export const faceOf = (table: Table, world: WorldId): 'high' | 'low' => (isHigh(table, world) ? 'high' : 'low');

/** HOME-8: the face from before these forces were revived. */
export const wasHighBefore = (table: Table, world: WorldId, revived: Tokens): boolean =>
  populationOf(table, world) - tokenCount(revived) >= WORLDS[world].highAt;

/** HOME-1: the native's bonus in battle, and its loss in an explosion. */
export const worldStrength = (table: Table, world: WorldId): number =>
  isHigh(table, world) ? WORLDS[world].strengthHigh : WORLDS[world].strengthLow;

/** Only for the chronicle: the face itself always follows the population. */
const announcedLow = homeworlds.slice('announced-low', z.array(worldId), () => []);

const lowWorlds = (table: Table): WorldId[] => worldsInPlay(table.config).filter((world) => !isHigh(table, world));

const turned = homeworlds.event<{ world: WorldId; face: 'high' | 'low' }>(
  'world-turned',
  'HOME-6',
  ({ world, face }) => `The population of ${WORLDS[world].name} is now ${face}.`,
);

homeworlds.on(settle, 'HOME-6', (game) => {
  const { table } = game;
  const [before, now] = [announcedLow.of(table), lowWorlds(table)];
  if (isSameJson(before, now)) return;
  for (const world of [...without(now, before), ...without(before, now)])
    turned(game, { world, face: faceOf(table, world) });
  announcedLow.set(table, now);
});

const occupiers = homeworlds.slice('occupiers', z.partialRecord(worldId, seated), () => ({}));

/** Null too where the module is off. */
export const occupierOf = (table: Table, world: WorldId): FactionId | null => occupiers.find(table)?.[world] ?? null;

export const worldsOccupiedBy = (table: Table, seat: FactionId): WorldId[] =>
  WORLD_IDS.filter((world) => occupierOf(table, world) === seat);

/** HOME-53: whether this is the occupier or its present ally. */
export function isOccupierOrAlly(table: Table, world: WorldId, seat: FactionId): boolean {
  const occupier = occupierOf(table, world);
  return occupier !== null && !areEnemies(table, occupier, seat);
}

/** HOME-7: occupation brings a world's low penalty, whichever face it shows. */
export const isPenalised = (table: Table, world: WorldId): boolean =>
  occupierOf(table, world) !== null || !isHigh(table, world);

/** HOME-14, HOME-20 and HOME-91. */
export function hasLowBonuses(table: Table, seat: FactionId): boolean {
  const world = homeOf(table.config, seat, 'regular');
  return isWorld(world) && !isHigh(table, world) && !(world === 'world:tupile' && occupierOf(table, world));
}

export const occupierChanged = homeworlds.moment(
  'occupier-changed',
  shape({ world: worldId, former: seated.nullable() }),
  ['HOME-98', 'HOME-91'],
);

const changed = homeworlds.event<{ world: WorldId; seat: FactionId | null; rule: string }>(
  'occupier-changed',
  ({ rule }) => rule,
  ({ world, seat }) =>
    seat ? `${factionName(seat)} now occupies ${WORLDS[world].name}.` : `${WORLDS[world].name} is no longer occupied.`,
);

export function setOccupier(game: Play, world: WorldId, seat: FactionId | null, rule: string): void {
  const { [world]: former = null, ...others } = occupiers.of(game.table);
  if (former === seat) return;
  occupiers.set(game.table, seat ? { ...others, [world]: seat } : others);
  changed(game, { world, seat, rule });
  game.next(occupierChanged({ world, former }));
}

/** HOME-44: the invader that has a world to itself. */
export function loneInvader(table: Table, world: WorldId): FactionId | null {
  let found: FactionId | null = null;
  for (const { faction, location } of table.forces) {
    if (location !== world) continue;
    if (faction === WORLDS[world].native || (found !== null && found !== faction)) return null;
    found = faction;
  }
  return found;
}

/** An invader that is alone on a world occupies it without being named. */
homeworlds.staging('occupiers', z.partialRecord(worldId, seated), ({ table }, named = {}) => {
  announcedLow.set(table, lowWorlds(table));
  occupiers.set(table, { ...named });
  for (const world of worldsInPlay(table.config)) {
    const seat = loneInvader(table, world);
    if (seat) occupiers.of(table)[world] = seat;
  }
});

homeworlds.invariant(({ table }, report) => {
  for (const world of WORLD_IDS) {
    const occupier = occupierOf(table, world);
    if (!occupier) continue;
    const path = `table.slices.occupiers.${world}`;
    if (!worldsInPlay(table.config).includes(world)) report(path, 'is not in this game');
    else if (!areEnemies(table, occupier, WORLDS[world].native))
      report(path, 'is its native, or an ally of its native');
  }
  if (table.forces.some(({ kind, location }) => kind === 'advisor' && isWorld(location)))
    report('table.forces', 'there are no advisors on a Homeworld');
});
