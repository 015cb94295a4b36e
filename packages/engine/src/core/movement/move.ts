/** The one path of a move (MOVE-9): its range, its limits, and what happens once it is declared. */
import { z } from 'zod';
import { territoryOf, type LocationId, type TerritoryId } from '../../data/board.js';
import type { CardId } from '../../data/cards.js';
import type { FactionId } from '../../data/factions.js';
import { cardName, factionName, locationName, territoryName } from '../../data/names.js';
import type { PowerId } from '../../data/powers.js';
import {
  defineModule,
  query,
  refuse,
  signal,
  type Play,
  type Refusal,
  type SeatView,
  type TableView,
} from '../../kernel/index.js';
import { cardId, frame, noArgs, seated, shape, type Extras, type ForceGroup } from '../../state/atoms.js';
import type { Move } from '../../state/declared.js';
import { expire } from '../../state/effects.js';
import { arePresent, copyGroups } from '../../state/forces.js';
import { showCards } from '../../state/hands.js';
import { hasFree, release, setApart } from '../../state/holds.js';
import { arrive, arrived } from './arrival.js';
import { playCard } from '../cards.js';
import { conclude, concludedBy, current, declare, declaredNow, stillStands, stop } from '../declared.js';
import { forcesPhrase } from '../force-fields.js';
import { cancellable, canUse } from '../powers.js';
import {
  allyRefusal,
  holdsCity,
  inStorm,
  isStormbound,
  occupancyRefusal,
  stormBlocks,
  stormRefusal,
} from '../presence.js';
import { barredTerritories, distancesFrom, distanceTo, impassableFor, NO_ROUTE } from './routes.js';
import { claimHold } from '../sampling.js';

export const moveRules = defineModule('move');

/** Forces that start from one territory and share a range. */
export interface MovingGroup {
  seat: FactionId;
  forces: readonly ForceGroup[];
  extras: Extras;
}

/** The faction's own longer range, and the cancellable power that gives it. */
export const ownSpeed = query<{ range: number; power: PowerId } | null, MovingGroup>('own-speed').inOrder(
  'IX-6',
  'FRE-5',
);
/** MOVE-5. */
export const hasOrnithopters = query<boolean, FactionId>('has-ornithopters').inOrder('HOUSE-11');
/** What cards, tokens and skills make of the range after MOVE-4, the faction's speed and MOVE-5. */
export const movementRange = query<number, MovingGroup>('movement-range').inOrder(
  'RCARD-23',
  'DISC-29',
  'SKILL-44',
  'CHOAM-30',
);
/** The forces that may make this move. */
export const movableForces = query<ForceGroup[], { seat: FactionId; extras: Extras }>('movable-forces').inOrder(
  'RCARD-24',
  'HOME-93',
);
/** The territories that a move may draw its forces from, given the one it names. */
export const moveOrigins = query<TerritoryId[], Extras>('move-origins').inOrder('SKILL-44');
/** What a promise (CARD-26) or a flight makes of a move's destination; null stands for not moving. Ask it in `throughout`. */
export const moveGuard = query<Refusal | null, LocationId | null, SeatView>('move-guard').inOrder(
  'RCARD-20',
  'CARD-26',
);

const areAdvisors = (forces: readonly ForceGroup[]): boolean => forces.some(({ kind }) => kind === 'advisor');

/** MOVE-4 and MOVE-5. Advisors have no ornithopters (BG-20). */
export function rangeOf(reader: TableView, group: MovingGroup, withOwnSpeed = true): number {
  const speed = withOwnSpeed ? ownSpeed(reader, null, group) : null;
  const onFoot = speed && canUse(reader, speed.power) ? speed.range : 1;
  const flies = hasOrnithopters(reader, holdsCity(reader, group.seat), group.seat) && !areAdvisors(group.forces);
  return movementRange(reader, flies ? 3 : onFoot, group);
}

function distancesPast(
  reader: TableView | SeatView,
  { faction, location, kind }: ForceGroup,
  storm: number | null,
): Uint8Array {
  const find = (): TerritoryId[] => impassableFor(reader, faction, kind === 'advisor');
  const isUsual = 'memo' in reader && reader.seat === faction && kind !== 'advisor';
  return distancesFrom(reader.table, location, isUsual ? reader.memo('impassable', find) : find(), storm);
}

/** Borders to cross from where these forces stand, by `distanceTo`, on routes that keep out of the storm. */
export const clearDistancesFor = (reader: TableView, forces: ForceGroup): Uint8Array =>
  distancesPast(reader, forces, reader.table.storm);

/** Whether these forces may take a route through the storm. None may start in it. */
export const mayCrossStorm = (reader: TableView, { faction, location }: ForceGroup): boolean =>
  !stormBlocks(reader, true, { act: 'move', seat: faction }) && !inStorm(reader.table, location);

/** As `clearDistancesFor`, on any route that is open to them. */
export const distancesFor = (reader: TableView, forces: ForceGroup): Uint8Array =>
  distancesPast(reader, forces, mayCrossStorm(reader, forces) ? null : reader.table.storm);

/** MOVE-6, MOVE-7 and ALLY-8, for the destination alone. */
export function moveDestinationRefusal(
  reader: TableView,
  seat: FactionId,
  forces: readonly ForceGroup[],
  to: LocationId,
): Refusal | null {
  const territory = territoryOf(to);
  const storm = isStormbound(reader, to, { act: 'move', seat }) ? stormRefusal(reader.table, to) : null;
  if (storm || forces.every(({ location }) => territoryOf(location) === territory)) return storm;
  if (barredTerritories(reader, [], seat).includes(territory))
    return refuse('move-barred', () => `You cannot move into ${territoryName(territory)} in this phase`);
  const allAdvisors = forces.every(({ kind }) => kind === 'advisor');
  return (
    occupancyRefusal(reader, seat, territory, areAdvisors(forces)) ?? allyRefusal(reader, seat, territory, allAdvisors)
  );
}

/** Each force with the group whose range it has: those from its own territory. */
export function withGroups({ seat, forces, extras }: MovingGroup): [ForceGroup, MovingGroup][] {
  const fromSame = (one: ForceGroup): ForceGroup[] =>
    forces.filter(({ location }) => territoryOf(location) === territoryOf(one.location));
  return forces.map((each) => [each, { seat, forces: fromSame(each), extras }]);
}

/** Whether no route within their group's range takes these forces there clear of the storm. */
export const needsStormRoute = (reader: TableView, forces: ForceGroup, group: MovingGroup, to: LocationId): boolean =>
  distanceTo(clearDistancesFor(reader, forces), to) > rangeOf(reader, group);

/** Forces go round the storm if they can, so it is that route which may need the speed. */
function needsOwnSpeed(reader: TableView, move: Move): boolean {
  return withGroups(move).some(([forces, group]) => {
    const distances = needsStormRoute(reader, forces, group, move.to) ? distancesFor : clearDistancesFor;
    return distanceTo(distances(reader, forces), move.to) > rangeOf(reader, group, false);
  });
}

/** MOVE-2 and MOVE-3. */
export function rangeRefusal(reader: TableView, move: MovingGroup, to: LocationId): Refusal | null {
  for (const [forces, group] of withGroups(move)) {
    const distance = distanceTo(distancesFor(reader, forces), to);
    const range = rangeOf(reader, group);
    if (distance === NO_ROUTE)
      return refuse('no-route', () => `No route leads from ${locationName(forces.location)} to ${locationName(to)}`);
    if (distance > range)
      return refuse(
        'too-far',
        () => `${locationName(to)} is ${distance} territories away and these forces move ${range}`,
      );
  }
  return null;
}

/** With a `card`, the move is one that card grants, and only its holder is asked. The actions are in move-action.ts. */
export const moveDecision = moveRules.decision('move', shape({ seat: seated, card: cardId.nullable() }), {
  title: (_, { card }) => (card ? `Play ${cardName(card)} to move again?` : 'Move forces'),
  who: (game, { seat, card }) => (card === null || hasFree(game.secrets(seat), card) ? seat : null),
  private: ({ card }) => card !== null,
});

export const moveDeclared = moveRules.moment(
  'declared',
  noArgs,
  ['MOVE-9', 'HOUSE-10', 'CHOAM-20'],
  stillStands('move'),
);

moveRules.on(moveDeclared, 'MOVE-9', (game) => {
  const move = current(game.table, 'move');
  const speed = ownSpeed(game, null, move);
  if (!speed || move.extras.leap || !needsOwnSpeed(game, move)) return;
  const detail = `${forcesPhrase(move.forces)} would move to ${locationName(move.to)}`;
  game.next(cancellable({ power: speed.power, detail, lasts: 'move', otherwise: [stop({ kind: 'move' })] }));
});

const stopped = moveRules.event<{ seat: FactionId; to: LocationId }>(
  'move-stopped',
  'MOVE-9',
  ({ seat, to }) => `The move of ${factionName(seat)} to ${locationName(to)} did not take place.`,
);

/** The forces are about to move, and still stand where they were. */
export const moveCertain = signal<Move>('move-certain').inOrder('NEXUS-36', 'SKILL-37', 'HOUSE-10');

const CARD_HOLD = 'move-card';

/** A move with no route or range, outside the faction's own moves. `again` asks for another if it is stopped. */
const leapTerms = shape({ rule: z.string(), again: frame });

const carryOut = moveRules.step('carry-out', shape({ leap: leapTerms.nullable() }), (game, { leap }) => {
  const { table } = game;
  const move = conclude(table, 'move');
  const { seat, forces, to, card, extras } = move;
  const secrets = game.secrets(seat);
  const stillLegal =
    arePresent(table, forces) &&
    !moveDestinationRefusal(game, seat, forces, to) &&
    (leap !== null || !rangeRefusal(game, move, to));
  release(secrets, CARD_HOLD);
  if (move.stopped || !stillLegal || (card && !hasFree(secrets, card))) {
    stopped(game, { seat, to });
    return game.next(leap?.again ?? moveDecision({ seat, card }));
  }
  if (leap) return game.next(arrive({ seat, forces, to, how: 'move', rule: leap.rule }));
  moveCertain(game, move);
  countMove(game, seat);
  game.next(arrive({ seat, forces, to, how: 'move', rule: 'MOVE-1', extras: card ? { ...extras, card } : extras }));
});
concludedBy(moveRules, 'move', carryOut);

/** Records that a move of the faction's own turn has been made. */
export function countMove({ table }: Play, seat: FactionId): void {
  expire(table, 'move');
  if (table.shipmentTurn?.seat !== seat) return;
  table.shipmentTurn.moves++;
  table.shipmentTurn.stage = 'after-move';
}

moveRules.on(arrived, 'CARD-17', (game, { seat, extras }) => {
  const card = extras.card as CardId | undefined;
  if (card && hasFree(game.secrets(seat), card)) playCard(game, seat, card, 'CARD-17');
});

/** The move must be legal. If it is stopped, the faction is asked again (MOVE-9). */
export function declareMove(
  game: Play,
  { seat, forces, extras }: MovingGroup,
  to: LocationId,
  card: CardId | null,
): void {
  if (card) {
    setApart(game.secrets(seat), CARD_HOLD, { cards: [card] });
    showCards(game.state, seat, [card], 'all');
  }
  declare(game, { kind: 'move', seat, stopped: false, forces: copyGroups(forces), to, card, extras });
  game.next(moveDeclared({}), carryOut({ leap: null }));
}

/** For a move at any distance that an effect grants (ECAZ-18). It can be answered like any other move. */
export function declareLeap(
  game: Play,
  { seat, forces, to }: Pick<Move, 'seat' | 'forces' | 'to'>,
  leap: z.infer<typeof leapTerms>,
): void {
  declare(game, {
    kind: 'move',
    seat,
    stopped: false,
    forces: copyGroups(forces),
    to,
    card: null,
    extras: { leap: true },
  });
  game.next(moveDeclared({}), carryOut({ leap }));
}

moveRules.sampler('known', (sampling) => {
  const move = declaredNow(sampling.world.table, 'move');
  if (move?.card) claimHold(sampling, move.seat, CARD_HOLD, { cards: [move.card] });
});
