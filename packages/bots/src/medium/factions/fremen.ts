import {
  allocate,
  areEnemies,
  argsOf,
  forcesIn,
  inStorm,
  locationInfo,
  type Location,
  type TerritoryId,
} from '@arrakis/engine';
import { PASS, type Wish } from '../../bot.js';
import { best } from '../../knowledge/numbers.js';
import { ownCount, sitesOf } from '../../knowledge/sites.js';
import { territoryOf } from '../../knowledge/table.js';
import { Appraiser } from '../appraisal.js';
import { tollOf } from '../cards.js';
import { bestCount, bestFirst, changeAt, isOpen, type Option } from '../movement.js';
import type { Mind, Playbook } from '../weights.js';

type Mount = { type: 'ride'; from?: TerritoryId };

/** The rides worth taking, best first. `rideFrom` gives the action's first fields, or null where no worm waits. */
function rides(mind: Mind, rideFrom: (place: Location) => Mount | null): Iterable<Wish> {
  const { view } = mind;
  const appraiser = new Appraiser(mind);
  const { spice } = appraiser.survey.me;
  const appraisals = sitesOf(view).map((site) => appraiser.appraise(site));
  const options: Option[] = [];
  for (const source of appraisals) {
    const { own, place } = source.site;
    const ride = rideFrom(place);
    if (!own || !ride) continue;
    for (const target of appraisals.filter((each) => each !== source && isOpen(mind, each.site))) {
      const { count, gain } = bestCount(ownCount(source.site), (sent) => {
        const elite = Math.min(sent, own.elite);
        return changeAt(source, -sent, -elite, spice) + changeAt(target, sent, elite, spice);
      });
      const forces = allocate(own.groups, count);
      options.push({ gain, action: () => ({ ...ride, to: target.site.place.id, forces }) });
    }
  }
  return bestFirst(options);
}

const ride = (mind: Mind): Iterable<Wish> =>
  rides(mind, ({ territory }) =>
    territory === argsOf(mind.view, 'worm-riders/ride').territory ? { type: 'ride' } : null,
  );

/** The Fremen's own Nexus card lets them mount in any sand territory. */
export const distantRide = (mind: Mind): Iterable<Wish> =>
  rides(mind, ({ id, terrain, territory }) =>
    terrain === 'sand' && !inStorm(mind.table, id) ? { type: 'ride', from: territory } : null,
  );

/** The sand territory where a worm would eat the most enemies, if they are at least `least`. */
function wormTarget(mind: Mind, least: number): TerritoryId | null {
  const { table, seat } = mind;
  const peopled = table.forces.filter(({ location }) => locationInfo(location).terrain === 'sand');
  const meal = (territory: TerritoryId): number =>
    tollOf(
      mind,
      forcesIn(table, territory).filter(({ faction }) => areEnemies(table, seat, faction)),
    );
  const territory = best(
    peopled.map(({ location }) => territoryOf(location)),
    meal,
  );
  return territory && meal(territory) >= least ? territory : null;
}

const wormAt = (type: 'place-worm' | 'call-worm', territory: TerritoryId | null): Wish =>
  territory ? { type, territory } : PASS;

export const fremen: Playbook = {
  answers: {
    'worm-riders/ride': ride,
    'makers/place': (mind) => wormAt('place-worm', wormTarget(mind, 1)),
    'makers/call': (mind) => wormAt('call-worm', wormTarget(mind, 4)),
  },
};
