/** The shipments and moves that bring the seat's forces to some strongholds, and where each leaves them. */
import {
  countForces,
  freeSpice,
  groupsOf,
  inStorm,
  locationInfo,
  meansOf,
  quoteAction,
  reachOf,
  suppose,
  takeForces,
  withDefaults,
  type ActionOf,
  type ForceGroup,
  type Location,
  type LocationId,
  type SeatView,
} from '@arrakis/engine';
import { PASS, type Wish } from '../bot.js';
import { waysToShip } from '../hard/logistics.js';
import { distinct } from '../knowledge/lists.js';
import { mostAffordable, moveAction, priceOf, reaches, shipAction, stagingFor } from '../knowledge/orders.js';
import type { Site } from '../knowledge/sites.js';
import { surveyOf } from '../knowledge/survey.js';
import { isCity } from '../knowledge/table.js';
import { isOpen } from '../medium/movement.js';
import { strongholdSites } from './fate.js';

/** The seat's fighters on Arrakis, and the spice that it has left to fight with. */
export interface Posture {
  forces: readonly ForceGroup[];
  spice: number;
}

export interface Step {
  action(): Wish;
  posture: Posture;
}

export const isShipping = ({ prompt }: SeatView): boolean => prompt?.decision === 'shipment/ship';

export const postureOf = ({ table, seat, secrets }: SeatView): Posture => ({
  forces: table.forces.filter(
    ({ faction, location, kind }) => faction === seat && kind !== 'advisor' && locationInfo(location).onArrakis,
  ),
  spice: freeSpice(secrets),
});

function moved({ forces, spice }: Posture, column: readonly ForceGroup[], to: LocationId, fare = 0): Posture {
  const after: ForceGroup[] = [];
  const leaving = [...column];
  for (const { faction, location, kind, count } of forces) {
    const index = leaving.findIndex((each) => each.location === location && each.kind === kind);
    const left = count - (index < 0 ? 0 : (leaving.splice(index, 1)[0]?.count ?? 0));
    if (left > 0) after.push({ faction, location, kind, count: left });
  }
  for (const { faction, kind, count } of column) {
    const joined = after.find((each) => each.location === to && each.kind === kind);
    if (joined) joined.count += count;
    else after.push({ faction, location: to, kind, count });
  }
  return { forces: after, spice: spice - fare };
}

/** Where any legal shipment, move or pass leaves the seat. Advisors that go somewhere are taken to fight there. */
export function postureAfter(view: SeatView, action: Wish): Posture {
  const before = postureOf(view);
  if (action.type === 'pass') return before;
  const { forces = {}, to, token, allyPays = 0 } = withDefaults(view, action) as ActionOf<'ship'>;
  const column = groupsOf(view.seat, forces);
  if (typeof token === 'number')
    column.push({ faction: view.seat, location: 'reserves', kind: 'regular', count: Math.max(1, token) });
  const fare = action.type === 'ship' ? (quoteAction(view, action)?.price ?? 0) - allyPays : 0;
  return moved(before, column, to, fare);
}

/** A pass, and each move to a target: of one force, of all but one, and of all. */
export function movesFrom(view: SeatView, posture: Posture, targets: readonly Site[]): Step[] {
  const steps: Step[] = [{ action: () => PASS, posture }];
  const others = view.table.forces.filter(({ faction }) => faction !== view.seat);
  // A shipment to a city brings ornithopters.
  const supposed = suppose(view, { forces: [...others, ...posture.forces] });
  for (const from of distinct(posture.forces.map(({ location }) => location))) {
    if (inStorm(view.table, from)) continue;
    const groups = posture.forces.filter(({ location }) => location === from);
    const reach = reachOf(supposed, groups);
    const all = countForces(groups);
    const origin = locationInfo(from);
    for (const { place } of targets) {
      if (place.territory === origin.territory || !reaches(reach, place)) continue;
      for (const count of distinct([all, Math.max(1, all - 1), 1]))
        steps.push({
          action: () => moveAction(origin, groups, place, count),
          posture: moved(posture, takeForces(groups, count), place.id),
        });
    }
  }
  return steps;
}

/** A pass, and each shipment in a few sizes: to a target, to ground beside one, or to a city for its ornithopters. */
export function shipmentsTo(view: SeatView, targets: readonly Site[]): Step[] {
  const before = postureOf(view);
  const steps: Step[] = [{ action: () => PASS, posture: before }];
  const means = meansOf(view);
  const { hasCity } = surveyOf(view).me;
  const cities = strongholdSites(view).filter((site) => isCity(site.place.territory) && isOpen({ view }, site));
  for (const way of waysToShip(view)) {
    const landingFor = ({ place }: Site): Location | null =>
      way.destinations.includes(place.id) ? place : way.from ? null : stagingFor(view, way, place);
    for (const to of distinct([...targets, ...(hasCity ? [] : cities)].map(landingFor))) {
      if (!to || to.territory === way.from?.place.territory) continue;
      const most = mostAffordable(view, way, to, means);
      // Spice that is kept back supports the elite, and one force is enough for an empty stronghold.
      const sizes = way.route.free ? [most] : [most, most - way.elite, most - 1, most >> 1, 2, 1];
      for (const count of distinct(sizes).filter((size) => size >= way.least && size <= most)) {
        const fare = priceOf(view, way, to, count);
        const allyPays = Math.min(fare, means - before.spice);
        steps.push({
          action: () => ({ ...shipAction(way, to, count), ...(allyPays > 0 && { allyPays }) }),
          posture: moved(before, takeForces(way.groups, count), to.id, fare - allyPays),
        });
      }
    }
  }
  return steps;
}
