/** The few locations worth thinking about: strongholds, spice, and wherever the seat already stands. */
import {
  nameOf,
  entryTo,
  inStorm,
  locationInfo,
  resultOf,
  stormStopsBattles,
  suppose,
  type FactionId,
  type ForceGroup,
  type Location,
  type SeatView,
} from '@arrakis/engine';
import { hazardAt } from './hazards.js';
import { ratesOf, stackMight, type Rates } from './might.js';
import { surveyOf, type Stack, type Survey } from './survey.js';
import { isSeated, spiceAt } from './table.js';

export interface Site {
  place: Location;
  stronghold: boolean;
  spice: number;
  hazard: number;
  stormed: boolean;
  /** The storm keeps those who are there from fighting. */
  truce: boolean;
  own: Stack | null;
  /** The ally's fighters anywhere in the territory. */
  ally: Stack | null;
  /** Enemy fighters anywhere in the territory, the strongest first. The Polar Sink has none. */
  foes: Stack[];
  /** What the foes could dial against a newcomer, allowing for their first fighting each other. */
  foeMight: number;
  /** The seat has advisors in the territory, so all its forces there keep the peace. */
  peaceful: boolean;
  /** The ally is there, so no force may be left there; and those already there die unless they leave this turn. */
  barred: boolean;
  doomed: boolean;
}

export function siteAt(
  view: SeatView,
  { me, stacks, keeps }: Pick<Survey, 'me' | 'stacks' | 'keeps'>,
  place: Location,
): Site {
  const { table } = view;
  const stormed = inStorm(table, place.id);
  const site: Site = {
    place,
    stronghold: keeps.includes(place),
    spice: spiceAt(table, place.id),
    hazard: hazardAt(view, place),
    stormed,
    truce: stormed && stormStopsBattles(table),
    own: null,
    ally: null,
    foes: [],
    foeMight: 0,
    peaceful: false,
    barred: false,
    doomed: false,
  };
  let strongest = 0;
  let total = 0;
  for (const stack of stacks) {
    if (stack.place.territory !== place.territory) continue;
    if (stack.player === me) {
      if (stack.place === place) site.own = stack;
      site.peaceful ||= stack.advisors > 0;
    } else if (!stack.player.enemy) {
      if (stack.count > 0) site.ally = stack;
      ({ allyInTheWay: site.barred, stranded: site.doomed } = entryTo(view, place.territory));
    } else if (stack.count > 0 && place.terrain !== 'polar') {
      const might = stackMight(view, stack);
      total += might;
      if (might > strongest && site.foes.length > 0) site.foes.unshift(stack);
      else site.foes.push(stack);
      strongest = Math.max(strongest, might);
    }
  }
  site.foeMight = (strongest + total) / 2;
  return site;
}

function findSites(view: SeatView): Site[] {
  const survey = surveyOf(view);
  const places = [...survey.keeps];
  for (const location in view.table.spice) places.push(locationInfo(location));
  for (const { player, place } of survey.stacks)
    if (player === survey.me && place.onArrakis && !places.includes(place)) places.push(place);
  return places.map((place) => siteAt(view, survey, place));
}

/** The strongholds come first. */
export const sitesOf = (view: SeatView): readonly Site[] => view.memo('sites', () => findSites(view));

/** All the seat's forces there, advisors too. */
export const ownCount = ({ own }: Site): number => (own ? own.count + own.advisors : 0);
export const ownElite = ({ own }: Site): number => own?.elite ?? 0;

/** The seat's rates against the strongest foe there. */
export const ratesAt = (view: SeatView, { foes }: Site): Rates => ratesOf(view, view.seat, foes[0]?.player.seat);

/** It is the same in every game with the Fremen, so the engine is asked once. */
const disturbances = new Map<FactionId, boolean[]>();

/** Whether a force of this faction in that stronghold keeps the Fremen from their special victory. */
export function disturbsFremen(view: SeatView, faction: FactionId, { id: location, index }: Location): boolean {
  if (!isSeated(view.table, 'fremen')) return false;
  let byPlace = disturbances.get(faction);
  if (!byPlace) disturbances.set(faction, (byPlace = []));
  if (byPlace[index] === undefined) {
    const forces: ForceGroup[] = [{ faction, location, kind: 'regular', count: 1 }];
    const ending = resultOf(suppose(view, { turn: view.table.config.turns, alliances: [], forces }));
    byPlace[index] = ending?.kind !== 'fremen-special';
  }
  return byPlace[index];
}

/** What forces would go to a site for, in words that follow "to". */
export function purposeAt({ place, own, stronghold, spice }: Site, fights: boolean): string {
  const name = nameOf('location', place.id);
  if (fights) return `${own ? 'fight for' : 'attack'} ${name}`;
  if (stronghold) return `${own ? 'reinforce' : 'take'} ${name}`;
  return spice > 0 ? `collect the spice in ${name}` : `wait in ${name}`;
}
