/** SKILL-37 to SKILL-40. */
import { z } from 'zod';
import {
  arrived,
  battleOf,
  battleWon,
  defineModule,
  distinct,
  factionName,
  gainSpice,
  hasForcesIn,
  impassableFor,
  inStorm,
  isEntry,
  listOf,
  locationName,
  MOBILE_STRONGHOLD,
  moveCertain,
  needsStormRoute,
  neighboursOf,
  ownSide,
  placeSpice,
  rangeOf,
  refuse,
  seated,
  shape,
  takeSpice,
  territoryId,
  territoryName,
  territoryOf,
  union,
  withGroups,
  without,
  type FactionId,
  type ForceGroup,
  type LocationId,
  type MovingGroup,
  type Play,
  type TableView,
  type TerritoryId,
} from '../../authoring.js';
import { strongholdMoved, territoriesEntered } from '../../mechanisms/mobile-stronghold.js';
import { pileIn } from './piles.js';
import { hasBattleEffect, hasPassive, passiveOwner } from './skills-at-work.js';
import { withSkills } from './skills.js';

export const sandmaster = defineModule('sandmaster', withSkills);

/** The territories with spice that one choice of routes passes. */
type Haul = TerritoryId[];
const hauls = z.array(z.array(territoryId));

const differentHauls = (all: Haul[]): Haul[] => [
  ...new Map(all.map((haul) => [haul.toSorted().join(), haul])).values(),
];

/** What each legal route of these forces would pass. */
function haulsOf(reader: TableView, forces: ForceGroup, group: MovingGroup, to: LocationId): Haul[] {
  const { table } = reader;
  const { faction, location: start, kind } = forces;
  const range = rangeOf(reader, group);
  const avoidsStorm = !needsStormRoute(reader, forces, group, to);
  const impassable = impassableFor(reader, faction, kind === 'advisor');
  const found: Haul[] = [];
  const visited = new Set<string>();
  const walk = (here: LocationId, borders: number, haul: Haul): void => {
    const key = `${here} ${borders} ${haul.join()}`;
    if (borders > range || (avoidsStorm && inStorm(table, here)) || visited.has(key)) return;
    visited.add(key);
    if (here === to) found.push(haul);
    if (borders > 0 && impassable.includes(territoryOf(here))) return;
    for (const next of neighboursOf(table, here)) {
      const territory = territoryOf(next);
      const pays = territory !== territoryOf(start) && pileIn(table, territory) !== undefined;
      walk(next, borders + Number(territory !== territoryOf(here)), pays ? union(haul, [territory]) : haul);
    }
  };
  walk(start, 0, []);
  return differentHauls(found);
}

/** The routes of the move that is about to be made. They depend on the range as it is before the forces leave. */
const comingHauls = sandmaster.slice('sandmaster-hauls', hauls.nullable(), () => null);

sandmaster.listen(moveCertain, 'SKILL-37', (game, move) => {
  if (!hasPassive(game, move.seat, 'sandmaster')) return;
  let all: Haul[] = [[]];
  const origins = move.forces.map(({ location }) => territoryOf(location));
  for (const [forces, group] of withGroups(move).filter(
    ([each], index) => move.forces.findIndex(({ location }) => location === each.location) === index,
  )) {
    const own = haulsOf(game, forces, group, move.to);
    all = differentHauls(all.flatMap((haul) => own.map((more) => union(haul, without(more, origins)))));
  }
  comingHauls.set(game.table, all);
});

const gather = sandmaster.decision('gather', shape({ seat: seated, hauls }), {
  title: 'Take 1 spice from each territory along the way?',
  who: (_, args) => (args.hauls.some((haul) => haul.length > 0) ? args.seat : null),
  pass: 'Take none',
});

const gathered = sandmaster.event<{ seat: FactionId; territories: TerritoryId[] }>(
  'sandmaster-gathered',
  'SKILL-37',
  ({ seat, territories }) =>
    `The Sandmaster of ${factionName(seat)} took 1 spice from ${listOf(territories.map(territoryName))}.`,
);

sandmaster
  .action(gather, 'gather-spice', 'Take the spice')
  .some('territories', {
    of: 'territory',
    from: (_view, _fields, args) => ({
      options: distinct(args.hauls.flat()),
      min: 1,
      max: Math.max(...args.hauls.map(({ length }) => length)),
    }),
    refuse: (_, { territories }, args) =>
      args.hauls.some((haul) => without(territories, haul).length === 0)
        ? null
        : refuse('no-route', 'No one route passes all of those'),
  })
  .does((game, seat, { territories }) => {
    for (const territory of territories) {
      const pile = pileIn(game.table, territory);
      if (pile) gainSpice(game.state, seat, takeSpice(game.table, pile, 1));
    }
    gathered(game, { seat, territories });
  });

function offerAll(game: Play, seat: FactionId, entered: readonly TerritoryId[]): void {
  game.next(gather({ seat, hauls: [distinct(entered).filter((territory) => pileIn(game.table, territory))] }));
}

sandmaster.on(arrived, 'SKILL-37', (game, journey) => {
  const { seat, how, to } = journey;
  const routes = comingHauls.of(game.table);
  comingHauls.set(game.table, null);
  if (routes) game.next(gather({ seat, hauls: routes }));
  else if ((how === 'move' || how === 'ride') && isEntry(journey) && hasPassive(game, seat, 'sandmaster'))
    offerAll(game, seat, [territoryOf(to)]);
});

sandmaster.on(strongholdMoved, 'SKILL-39', (game, { route }) => {
  const seat = passiveOwner(game, 'sandmaster');
  const [start] = route.map(territoryOf);
  if (seat && hasForcesIn(game.table, seat, MOBILE_STRONGHOLD))
    offerAll(
      game,
      seat,
      territoriesEntered(route).filter((territory) => territory !== start),
    );
});

const added = sandmaster.event<{ location: LocationId }>(
  'spice-added',
  'SKILL-40',
  ({ location }) => `The Sandmaster added 3 spice in ${locationName(location)}.`,
);

sandmaster.on(battleWon, 'SKILL-40', (game, { seat }) => {
  const { table } = game;
  const location = pileIn(table, battleOf(table).territory);
  if (!location || !hasBattleEffect(game, ownSide(table, seat), 'sandmaster')) return;
  placeSpice(table, location, 3);
  added(game, { location });
});
