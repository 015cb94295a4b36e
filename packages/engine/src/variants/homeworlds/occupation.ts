/** How occupation begins and ends, and what it means for alliances (HOME-44 to HOME-47, HOME-51, HOME-52). */
import {
  allianceBarred,
  allianceFormed,
  arrived,
  battleEnding,
  battleOf,
  beforeVictory,
  copyGroups,
  defineModule,
  factionName,
  forcesIn,
  forcesPhrase,
  homeOf,
  isHome,
  its,
  occupants,
  occupies,
  returnToReserves,
  settle,
  tokenKind,
  turnStart,
  withModule,
  WORLDS,
  worldsInPlay,
  type FactionId,
  type ForceGroup,
  type Play,
  type WorldId,
} from '../../authoring.js';
import {
  invades,
  isForeignWorld,
  isOccupierOrAlly,
  isWorld,
  loneInvader,
  occupierOf,
  setOccupier,
} from '../../mechanisms/homeworlds.js';

export const occupation = defineModule('occupation', withModule('homeworlds'));

occupation.on(settle, 'HOME-44', (game) => {
  const { table } = game;
  // HOME-45.
  if (table.battle) return;
  for (const { faction, location } of table.forces) {
    if (isForeignWorld(faction, location) && loneInvader(table, location))
      setOccupier(game, location, faction, 'HOME-44');
  }
});

function liberate(game: Play, place: string): void {
  if (!isWorld(place)) return;
  const [first, second] = occupants(game.table, place);
  if (first === WORLDS[place].native && !second) setOccupier(game, place, null, 'HOME-46');
}

occupation.on(battleEnding, 'HOME-46', (game) => liberate(game, battleOf(game.table).territory));

/** The Emperor's return can land on both its worlds. */
occupation.on(arrived, 'HOME-46', (game, { seat, forces, to, how }) => {
  if (how !== 'shipment' || !isHome(seat, to)) return;
  for (const { kind } of forces) liberate(game, homeOf(game.table.config, seat, tokenKind(kind)));
});

function reviewOccupiers(game: Play): void {
  const { table } = game;
  for (const world of worldsInPlay(table.config)) {
    const occupier = occupierOf(table, world);
    if (occupier && occupies(table, occupier, world)) continue;
    const first = table.order.find((seat) => isForeignWorld(seat, world) && occupies(table, seat, world));
    setOccupier(game, world, first ?? null, 'HOME-47');
  }
}

occupation.on(turnStart, 'HOME-47', reviewOccupiers);
occupation.on(beforeVictory, 'HOME-47', reviewOccupiers);

occupation.adjust(
  allianceBarred,
  'HOME-51',
  (barred, { table }, [one, other]) => barred || invades(table, one, other) || invades(table, other, one),
);

const withdrew = occupation.event<{ seat: FactionId; world: WorldId; forces: ForceGroup[] }>(
  'invaders-withdrew',
  'HOME-52',
  ({ seat, world, forces }) =>
    `${factionName(seat)} left ${WORLDS[world].name} to ${its(seat)} ally, and took ${forcesPhrase(forces)} back to ${its(seat)} reserves.`,
);

function leaveToAlly(game: Play, world: WorldId, allies: readonly FactionId[]): void {
  const { table } = game;
  const seat = table.order.findLast((each) => allies.includes(each) && each !== occupierOf(table, world));
  if (!seat || !allies.every((each) => occupies(table, each, world))) return;
  const forces = copyGroups(forcesIn(table, world, seat));
  for (const group of forces) returnToReserves(table, group);
  withdrew(game, { seat, world, forces });
}

occupation.on(allianceFormed, 'HOME-52', (game, { seats }) => {
  for (const world of worldsInPlay(game.table.config)) {
    const { native } = WORLDS[world];
    if (!seats.includes(native)) leaveToAlly(game, world, seats);
    else if (isOccupierOrAlly(game.table, world, native)) setOccupier(game, world, null, 'HOME-52');
  }
});
