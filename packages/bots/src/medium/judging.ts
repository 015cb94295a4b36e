/** Small judgements that the policies for rare decisions share. These go through `choices`, which is slower than the hot paths allow. */
import {
  areEnemies,
  choices,
  freeCards,
  freeSpice,
  isLegal,
  LEADERS,
  locationInfo,
  occupants,
  optionsFor,
  type CardId,
  type FactionId,
  type FieldChoices,
  type LeaderId,
  type LocationId,
  type TerritoryId,
  type TraitorId,
} from '@arrakis/engine';
import type { Wish } from '../bot.js';
import { heldWorth } from '../knowledge/cards.js';
import { sum, without } from '../knowledge/lists.js';
import { best, ranked } from '../knowledge/numbers.js';
import { ownCount, sitesOf } from '../knowledge/sites.js';
import { countsToWin } from '../knowledge/survey.js';
import { isCity, sideLedBy } from '../knowledge/table.js';
import { Appraiser } from './appraisal.js';
import { changeAt } from './movement.js';
import type { Mind } from './weights.js';

type DraftOf<Each> = Each extends Wish ? Pick<Each, 'type'> & Partial<Each> : never;
type FieldOf<Each> = Each extends Wish ? keyof Each : never;

/** A wish with its later fields still open. */
export type Draft = DraftOf<Wish>;

/** Fills the next field with the option that scores highest. */
export function withBest<Id extends string>(
  mind: Mind,
  partial: Draft,
  field: FieldOf<Wish>,
  score: (option: Id) => number,
): Wish | null {
  const option = best(optionsFor<Id>(mind.view, partial), score);
  return option === undefined ? null : ({ ...partial, [field]: option } as Wish);
}

type Buckets = Extract<FieldChoices, { kind: 'allocation' }>['buckets'];

function fill(buckets: Buckets, count: number): Record<string, number> {
  const forces: Record<string, number> = {};
  let left = count;
  for (const { key, max } of buckets) {
    forces[key] = Math.min(max, left);
    left -= Math.min(max, left);
  }
  return forces;
}

/**
 * Fills the field `forces` with up to `wanted` of them, or as few as are allowed. The engine lists reserves first. Where
 * the mix matters, as for forces that must match a dial, it takes as many of the preferred kind as it may.
 */
export function withForces({ view }: Mind, partial: Draft, wanted = Infinity, eliteFirst = true): Wish | null {
  const next = choices(view, partial);
  if (next?.kind !== 'allocation') return null;
  const count = Math.max(next.min, Math.min(next.max, wanted));
  const preferred = next.buckets.filter(({ key }) => key.endsWith('elite') === eliteFirst);
  const others = without(next.buckets, preferred);
  for (
    let taken = Math.min(
      count,
      sum(preferred, ({ max }) => max),
    );
    taken >= 0;
    taken--
  ) {
    const action = { ...partial, forces: { ...fill(preferred, taken), ...fill(others, count - taken) } };
    if (isLegal(view, action)) return action as Wish;
  }
  return null;
}

export const isEnemy = ({ table, seat }: Mind, other: FactionId): boolean => areEnemies(table, seat, other);
export const spareSpice = ({ view, weights }: Mind): number => freeSpice(view.secrets) - weights.warChest;
export const strengthOf = (id: LeaderId | TraitorId): number =>
  id === 'cheap-hero-traitor' ? 2 : LEADERS[id].strength;

/** Another faction's strong leader is the one most often met in battle. */
export const traitorWorth = ({ seat, table }: Mind, id: TraitorId): number =>
  id !== 'cheap-hero-traitor' && (LEADERS[id].faction === seat || table.leaders[id]?.dead) ? 0 : strengthOf(id);

/** The card that the hand would miss least, if it is worth no more than this. */
export function spareCard({ view }: Mind, worthAtMost = Infinity): CardId | undefined {
  const card = best(freeCards(view.secrets), (each) => -heldWorth(view, each));
  return card && heldWorth(view, card) <= worthAtMost ? card : undefined;
}

export const cardsWorthUnder = ({ view }: Mind, worth: number): CardId[] =>
  freeCards(view.secrets).filter((card) => heldWorth(view, card) < worth);

/** Where this many more forces would do most good, best first. Places where they would do none are left out. */
export function placesFor(mind: Mind, count: number): LocationId[] {
  const appraiser = new Appraiser(mind);
  const gains = sitesOf(mind.view).map((site) => ({
    id: site.place.id,
    gain: changeAt(appraiser.appraise(site), count, 0, appraiser.survey.me.spice),
  }));
  return ranked(
    gains.filter(({ gain }) => gain > 0),
    ({ gain }) => gain,
  ).map(({ id }) => id);
}

/** An action with the fields `to` and `forces`, for each good place in turn. */
export function* sendForces(mind: Mind, partial: Draft, count: number): Iterable<Wish> {
  for (const to of placesFor(mind, count)) {
    const action = withForces(mind, { ...partial, to } as Draft, count);
    if (action) yield action;
  }
}

/** The seat's largest group that holds neither a stronghold nor spice. */
export function idleGroup({ view }: Mind): { territory: TerritoryId; count: number } | undefined {
  const idle = sitesOf(view).filter((site) => site.own && !site.stronghold && site.spice === 0 && site.place.onArrakis);
  const site = best(idle, ownCount);
  return site && { territory: site.place.territory, count: ownCount(site) };
}

/** How likely enemies are to come into a stronghold, roughly: the cities most, and where they already are. */
export function trafficOf(mind: Mind, territory: TerritoryId): number {
  const enemies = occupants(mind.table, territory).filter((other) => isEnemy(mind, other)).length;
  return (isCity(territory) ? 2 : 1) + (enemies === 1 ? 1 : 0) - (enemies > 1 ? 1 : 0);
}

export const isStronghold = (location: LocationId): boolean => locationInfo(location).terrain === 'stronghold';

export const fightsForStronghold = ({ view, table, seat }: Mind): boolean =>
  table.battle !== null && sideLedBy(table, seat) !== undefined && countsToWin(view, table.battle.territory);
