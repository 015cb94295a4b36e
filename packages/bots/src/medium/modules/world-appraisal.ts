/** What it is worth, in spice, to have so many forces on a Homeworld. */
import { homeworldOf, recordOf, statusOf, WORLDS, type Location, type WorldId } from '@arrakis/engine';
import { highFaceWorth } from '../../knowledge/homeworlds.js';
import { sum } from '../../knowledge/lists.js';
import { chanceOf } from '../../knowledge/numbers.js';
import { ownCount, ownElite, siteAt, sitesOf, type Site } from '../../knowledge/sites.js';
import { tokenCount } from '../../knowledge/table.js';
import type { Appraisal, Appraiser } from '../appraisal.js';
import type { Mind } from '../weights.js';

/** What each world's Occupied effect brings its occupier in a turn, beside its spice. */
const OCCUPIED_EFFECT: Record<WorldId, number> = {
  'world:kaitain': 9,
  'world:junction': 7,
  'world:giedi-prime': 4,
  'world:ecaz': 3,
  'world:southern-hemisphere': 3,
  'world:ix': 2,
  'world:richese': 2,
  'world:salusa-secundus': 2,
  'world:caladan': 1,
  'world:grumman': 1,
  'world:tleilax': 1,
  'world:tupile': 1,
  'world:wallach-ix': 1,
};

/** The share of its worth that an invader keeps: only the Guild's routes lead back. */
const ABROAD = { stranded: 0.3, withGuild: 0.8 };
/** The share of an invader's odds that is left, since only the native may call a traitor. */
const UNBETRAYED = 0.85;
/** The forces that a native revives in a turn, and the chance that somebody lands on a world left empty. */
const REVIVED = 3;
const LANDING = 0.3;

const yieldOf = (world: WorldId): number => WORLDS[world].spice + OCCUPIED_EFFECT[world];

/** Ecaz and its ally win by sharing a stronghold while they occupy the worlds of two other factions (HOME-96). */
function victoryByWorlds({ view, table, seat, weights }: Mind, world: WorldId): number {
  const { ally } = statusOf(table, seat);
  if (ally === null || (seat !== 'ecaz' && ally !== 'ecaz')) return 0;
  const shares = sitesOf(view).some((site) => site.stronghold && site.own && site.ally);
  if (!shares || homeworldOf(table, 'world:ecaz').face === 'low') return 0;
  const holdsAnother = Object.entries(recordOf(view, 'occupiers') ?? {}).some(
    ([id, occupier]) =>
      (occupier === seat || occupier === ally) && WORLDS[id as WorldId].native !== WORLDS[world].native,
  );
  return holdsAnother ? weights.winning : weights.winning * 0.15;
}

function foreignWorth(mind: Mind, appraiser: Appraiser, site: Site): Appraisal['worth'] {
  const { table, seat, weights } = mind;
  const { me, turnsLeft } = appraiser.survey;
  const world = site.place.id as WorldId;
  const { native, strengthLow } = WORLDS[world];
  const each = appraiser.force * (seat === 'guild' || me.ally === 'guild' ? ABROAD.withGuild : ABROAD.stranded);
  const beaten = sum(site.foes, ({ count }) => count);
  const returning = Math.min(REVIVED, beaten + tokenCount(statusOf(table, native).tanks));
  const victory = victoryByWorlds(mind, world);

  // One turn's yield is sure. The next is had only by beating the natives that are revived meanwhile.
  const holding = (count: number): number => {
    const keeps = chanceOf((count - returning - (returning > 0 ? strengthLow : 0)) / weights.battleSpread);
    const income = turnsLeft === 0 ? 0 : yieldOf(world) * (1 + keeps) - (1 - keeps) * weights.defeat;
    return count * each + income + victory;
  };
  return (count, elite, spice) => {
    if (count === 0) return 0;
    if (beaten === 0) return holding(count);
    const odds = UNBETRAYED * appraiser.odds(site, count, elite, spice);
    const dialed = Math.min(count - 1, site.foeMight + 1);
    const won = holding(count - dialed) + beaten * weights.kill;
    return odds * won - (1 - odds) * 2 * weights.defeat - Math.min(spice, dialed) * appraiser.spice;
  };
}

function homeWorth({ view, table, weights }: Mind, appraiser: Appraiser, site: Site): Appraisal['worth'] {
  const world = site.place.id as WorldId;
  const { strength } = homeworldOf(table, world);
  return (count, elite, spice) => {
    const population = world === 'world:salusa-secundus' ? elite : count;
    const face = population >= WORLDS[world].highAt ? highFaceWorth(view, world) : 0;
    const kept = appraiser.waitingWorth(count, elite) + face;
    if (site.foes.length === 0) return count === 0 ? -LANDING * yieldOf(world) : kept;
    const odds = count === 0 ? 0 : appraiser.odds({ ...site, foeMight: site.foeMight - strength }, count, elite, spice);
    return odds * (kept + weights.victory / 2) - (1 - odds) * 2 * yieldOf(world);
  };
}

/** Any place off the planet: a foreign world, one of the seat's own, or plain reserves. */
export function appraiseOffPlanet(mind: Mind, appraiser: Appraiser, place: Location): Appraisal {
  const site = siteAt(mind.view, appraiser.survey, place);
  const worth: Appraisal['worth'] =
    place.terrain === 'reserves'
      ? (count, elite) => appraiser.waitingWorth(count, elite)
      : (place.native === mind.seat ? homeWorth : foreignWorth)(mind, appraiser, site);
  return { site, worth, now: worth(ownCount(site), ownElite(site), appraiser.survey.me.spice) };
}
