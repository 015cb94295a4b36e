/** The one path by which forces get to a location: every shipment, move, ride and placement (MORI-7). */
import { z } from 'zod';
import { locationInfo, territoryOf, type LocationId } from '../../data/board.js';
import type { FactionId } from '../../data/factions.js';
import { factionName, listOf, locationName, territoryName } from '../../data/names.js';
import { defineModule, query } from '../../kernel/index.js';
import {
  extras,
  forceGroups,
  locationId,
  seated,
  shape,
  type ForceGroup,
  type ForceKind,
  type Frame,
} from '../../state/atoms.js';
import { copyGroups, countPresent, withCount, isHome, relocate, returnToReserves } from '../../state/forces.js';
import { distinct } from '../../state/lists.js';
import type { Table } from '../../state/table.js';
import { forcesPhrase } from '../force-fields.js';
import { settle } from '../hooks/turn.js';

export const arrivalRules = defineModule('arrival');

const journey = shape({
  seat: seated,
  /** As they stood before they left. */
  forces: forceGroups,
  to: locationId,
  /** `placement` is any entry that is none of the others, such as a Sneak Attack. */
  how: z.enum(['shipment', 'move', 'ride', 'advisor', 'placement']),
  rule: z.string(),
  /** Only a shipment can be from off-planet. */
  offPlanet: z.boolean(),
  extras,
});
export type Journey = z.infer<typeof journey>;

/** What a group is once it has arrived. It is asked before anything has moved. */
export const kindOnArrival = query<ForceKind, { group: ForceGroup; journey: Journey }>('kind-on-arrival').inOrder(
  'BG-17',
);

/** Also fires for a move within one territory and for a Homeworld: see `isEntry`. */
export const arrived = arrivalRules.moment('arrived', journey, [
  'MORI-7',
  'RCARD-24',
  'ALLY-9',
  'TECH-8',
  'BG-19',
  'FRE-20',
  'HOUSE-10',
  'SKILL-37',
  'CARD-17',
  'RCARD-27',
  'DISC-29',
  'BG-18',
  'BG-23',
  'HOME-46',
  'ECAZ-7',
  'MORI-10',
  'BG-6',
  'MORI-9',
]);

/** MORI-5: forces have come into a territory of Arrakis from outside it. */
export function isEntry({ forces, to }: Journey): boolean {
  return locationInfo(to).onArrakis && forces.some(({ location }) => territoryOf(location) !== territoryOf(to));
}

/** These forces, less any that have gone from where they were. */
export function stillThere(table: Table, groups: readonly ForceGroup[]): ForceGroup[] {
  return groups.map((group) => withCount(group, countPresent(table, group))).filter(({ count }) => count > 0);
}

const VERBS = {
  shipment: 'shipped',
  move: 'moved',
  ride: 'rode a worm with',
  advisor: 'sent along',
  placement: 'sent',
} as const;

const forcesArrived = arrivalRules.event<{
  seat: FactionId;
  forces: ForceGroup[];
  to: LocationId;
  how: Journey['how'];
  rule: string;
}>(
  'forces-arrived',
  ({ rule }) => rule,
  ({ seat, forces, to, how }) => {
    const origins = distinct(
      forces
        .filter(({ location }) => !isHome(seat, location))
        .map(({ location }) => territoryName(territoryOf(location))),
    );
    return `${factionName(seat)} ${VERBS[how]} ${forcesPhrase(forces)}${origins.length > 0 ? ` from ${listOf(origins)}` : ''} to ${locationName(to)}.`;
  },
);

const place = arrivalRules.step('place', journey, (game, declared) => {
  const { table } = game;
  const { seat, to, how, rule, offPlanet } = declared;
  const forces = stillThere(table, declared.forces);
  const made = { seat, forces, to, how, rule, offPlanet, extras: declared.extras };
  const kinds = forces.map((group) =>
    kindOnArrival(game, group.kind === 'advisor' ? 'regular' : group.kind, { group, journey: made }),
  );
  forces.forEach((group, index) => {
    if (how === 'shipment' && isHome(seat, to)) returnToReserves(table, group);
    else relocate(table, group, to, kinds[index]);
  });
  if (forces.length === 0) return;
  forcesArrived(game, { seat, forces, to, how, rule });
  game.next(arrived(made), settle({}));
});

/** The caller has checked that the forces may go there. */
export function arrive(trip: Omit<Journey, 'offPlanet' | 'extras'> & Partial<Journey>): Frame {
  const { seat, forces, to, how, rule, offPlanet = false } = trip;
  return place({ seat, forces: copyGroups(forces), to, how, rule, offPlanet, extras: trip.extras ?? {} });
}
