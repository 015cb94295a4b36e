/** What the seat can be sure of at the end of the turn, once its forces stand somewhere and nobody else moves. */
import type { SeatView } from '@arrakis/engine';
import type { Site } from '../knowledge/sites.js';
import type { Troops } from '../knowledge/survey.js';
import { locationsOf } from '../knowledge/table.js';
import { assaultOn } from './assault.js';
import { emptiedOf, endingsAt, fatesOf, LOST, strongholdSites, type Fates, type Holders } from './fate.js';
import type { Posture } from './lines.js';
import { CLEARS, HOLDS, UNSURE } from './opposition.js';

export function troopsAt({ forces }: Posture, { place, doomed }: Site): Troops {
  const troops = { count: 0, elite: 0 };
  const locations = locationsOf(place.territory);
  for (const { location, kind, count } of doomed ? [] : forces) {
    if (!locations.includes(location)) continue;
    troops.count += count;
    if (kind === 'elite') troops.elite += count;
  }
  return troops;
}

export interface Prospect extends Fates {
  /** The worst fate, if the seat's battles go by dials and leaders alone. */
  onPaper: number;
  /** The seat's lead on paper in the best of its battles for these targets, and whether it has to fight at all. */
  margin: number;
  fights: boolean;
  /** The strongholds that it stands in. */
  claims: number;
}

/** The seat's grip on each stronghold, or null where it is absent. */
type Grips = readonly (number | null)[];

function fatesBy(view: SeatView, grips: Grips): Fates {
  const known = view.memo('fates-by-grip', () => new Map<number, Fates>());
  const endingsOf = (site: Site, index: number): Holders[] => {
    const grip = grips[index] ?? null;
    return grip === HOLDS
      ? [[view.seat]]
      : grip === CLEARS
        ? [emptiedOf(view, site), [view.seat]]
        : endingsAt(view, site, grip !== null);
  };
  const key = grips.reduce<number>((digits, grip) => 4 * digits + (grip ?? 3), 0);
  const fates = known.get(key) ?? fatesOf(view, strongholdSites(view).map(endingsOf));
  known.set(key, fates);
  return fates;
}

/** Whether the game is lost for certain unless the seat wins a battle, of which it may have none. */
export function restsOnSeat(view: SeatView, posture: Posture): boolean {
  const isLeft = (site: Site): boolean => troopsAt(posture, site).count > 0 && (site.foes.length === 0 || site.truce);
  const grips = strongholdSites(view).map((site) => (isLeft(site) ? UNSURE : null));
  return fatesBy(view, grips).best === LOST;
}

export function prospectOf(view: SeatView, posture: Posture, targets: readonly Site[]): Prospect {
  const posts = strongholdSites(view).map((site) => ({ site, troops: troopsAt(posture, site) }));
  const battles = posts.filter(({ site, troops }) => troops.count > 0 && site.foes.length > 0 && !site.truce).length;
  const spice = Math.floor(posture.spice / Math.max(1, battles));
  const sure: (number | null)[] = [];
  const onPaper: (number | null)[] = [];
  let margin = -Infinity;
  for (const { site, troops } of posts) {
    const assault = troops.count > 0 ? assaultOn(view, site) : null;
    const grip = troops.count > 0 ? (assault?.gripOf(troops, spice, battles - 1) ?? UNSURE) : null;
    const lead = assault?.marginOf(troops, spice) ?? -Infinity;
    sure.push(grip);
    onPaper.push(grip === UNSURE && lead > 0 ? CLEARS : grip);
    if (targets.includes(site)) margin = Math.max(margin, lead);
  }
  const { worst, best } = fatesBy(view, sure);
  const claims = sure.filter((grip) => grip !== null).length;
  return { worst, best, onPaper: fatesBy(view, onPaper).worst, margin, fights: battles > 0, claims };
}
