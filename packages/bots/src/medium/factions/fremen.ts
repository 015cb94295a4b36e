import type { Action } from '@arrakis/engine';
import {
  areEnemies,
  forcesIn,
  locationInfo,
  pickTokens,
  territoryOf,
  allocationOf,
  inStorm,
  type Location,
  type TerritoryId,
} from '@arrakis/engine/internal';
import { PASS } from '../../bot.js';
import { best } from '../../knowledge/numbers.js';
import { ownCount, sitesOf } from '../../knowledge/sites.js';
import { Appraiser } from '../appraisal.js';
import { tollOf } from '../cards.js';
import { bestCount, bestFirst, changeAt, isOpen, type Option } from '../movement.js';
import type { Mind, Playbook } from '../weights.js';

/** The rides worth taking, best first. `rideFrom` gives the action's first fields, or null where no worm waits. */
function rides(mind: Mind, rideFrom: (place: Location) => Action | null): Iterable<Action> {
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
      const elite = Math.min(count, own.elite);
      const forces = allocationOf(pickTokens(own.groups, { elite, regular: count - elite }));
      options.push({ gain, action: () => ({ ...ride, to: target.site.place.id, forces }) });
    }
  }
  return bestFirst(options);
}

const ride = (mind: Mind): Iterable<Action> =>
  rides(mind, ({ territory }) => (territory === mind.view.prompt?.args.territory ? { type: 'ride' } : null));

/** The Fremen's own Nexus card lets them mount in any sand territory. */
export const distantRide = (mind: Mind): Iterable<Action> =>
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

const wormAt = (type: string, territory: TerritoryId | null): Action => (territory ? { type, territory } : PASS);

export const fremen: Playbook = {
  answers: {
    'worm-riders/ride': ride,
    'makers/place': (mind) => wormAt('place-worm', wormTarget(mind, 1)),
    'makers/call': (mind) => wormAt('call-worm', wormTarget(mind, 4)),
  },
};
