import {
  argsOf,
  countForces,
  hasClass,
  isLegal,
  locationInfo,
  reservesOf,
  type CardId,
  type Command,
  type SeatView,
  type TerritoryId,
} from '@arrakis/engine';
import { PASS, type Wish } from '../../bot.js';
import { duelOf, isForbidden } from '../../knowledge/duel.js';
import { best } from '../../knowledge/numbers.js';
import { siteAt, sitesOf } from '../../knowledge/sites.js';
import { surveyOf } from '../../knowledge/survey.js';
import { POLAR_SINK, territoryOf } from '../../knowledge/table.js';
import { Appraiser } from '../appraisal.js';
import type { Mind, Playbook } from '../weights.js';

const KINDS = [
  { weapon: 'projectile-weapon', defense: 'projectile-defense' },
  { weapon: 'poison-weapon', defense: 'poison-defense' },
] as const;

/** Forbids the defense that would stop our weapon, or the weapon that our defense would not stop. */
export function bestCommand(view: SeatView): Omit<Command, 'target'> {
  const { own, foe, known, unknown } = duelOf(view);
  const hand: readonly CardId[] = own.lead === view.seat ? view.secrets.hand : [];
  type Entry = (typeof KINDS)[number]['weapon' | 'defense'];
  const ours = (entry: Entry): number => Number(hand.some((card) => hasClass(card, entry)));
  const isNamed = (card: CardId, entry: Entry): boolean =>
    isForbidden(
      view,
      { target: foe, order: 'must-not-play', entry },
      card,
      entry.endsWith('weapon') ? 'weapon' : 'defense',
    );
  const theirs = (entry: Entry): number =>
    known.some((card) => hasClass(card, entry) && isNamed(card, entry)) ? 1 : Math.min(0.6, unknown * 0.13);
  const entries: { entry: Entry; use: number }[] = [];
  for (const { weapon, defense } of KINDS) {
    entries.push({ entry: defense, use: ours(weapon) * theirs(defense) * 1.1 });
    entries.push({ entry: weapon, use: theirs(weapon) * (1 - 0.7 * ours(defense)) });
  }
  const chosen = best(entries, ({ use }) => use)?.entry ?? 'poison-weapon';
  return { order: 'must-not-play', entry: known.includes('lasgun') ? 'lasgun' : chosen };
}

/** What the forces in a territory gain by being fighters rather than advisors. */
export function gainByFighting(mind: Mind, territory: TerritoryId): number {
  const survey = surveyOf(mind.view);
  const own = survey.stacks.find(({ player, place }) => player === survey.me && place.territory === territory);
  if (!own) return 0;
  const site = siteAt(mind.view, survey, own.place);
  const appraiser = new Appraiser(mind);
  return appraiser.appraise(site, false).now - appraiser.appraise(site, true).now;
}

/** An enemy that has yet to ship may still answer a declared battle, so it takes a clear gain. */
const LEAST_GAIN_TO_DECLARE = 6;
/** The forces kept in reserves for the faction's own shipments. */
const KEPT_IN_RESERVE = 5;

function declareBattle(mind: Mind): Wish {
  for (const { kind, location } of mind.table.forces) {
    if (kind !== 'advisor') continue;
    const wish = { type: 'declare-battle', territory: territoryOf(location) } as const;
    if (isLegal(mind.view, wish) && gainByFighting(mind, wish.territory) > LEAST_GAIN_TO_DECLARE) return wish;
  }
  return PASS;
}

function accompany(mind: Mind): Wish {
  const { view } = mind;
  const to = argsOf(view, 'spiritual-advisors/accompany').location;
  const count = countForces(reservesOf(view.table, view.seat));
  const along = locationInfo(to).terrain === 'stronghold' && count > KEPT_IN_RESERVE ? [to] : [];
  const places = count > 2 * KEPT_IN_RESERVE ? [...along, POLAR_SINK] : along;
  return places.map((place): Wish => ({ type: 'send-advisor', to: place })).find((wish) => isLegal(view, wish)) ?? PASS;
}

/** An empty stronghold is held outright from the start. */
function start({ view }: Mind): Wish {
  const empty = sitesOf(view).find(({ stronghold, foes }) => stronghold && foes.length === 0);
  return { type: 'place-advisor', to: empty?.place.id ?? POLAR_SINK };
}

export const beneGesserit: Playbook = {
  answers: {
    'bene-gesserit-voice/command': ({ view }) => ({ type: 'voice', ...bestCommand(view) }),
    'spiritual-advisors/accompany': accompany,
    'advisors/start': start,
    'advisors/declare-battle': declareBattle,
    'advisors/flip-on-arrival': (mind) =>
      gainByFighting(mind, argsOf(mind.view, 'advisors/flip-on-arrival').territory) > 0
        ? { type: 'flip-to-fighters' }
        : PASS,
    'advisors/intrusion': (mind) =>
      gainByFighting(mind, argsOf(mind.view, 'advisors/intrusion').territory) < 0 ? { type: 'flip-to-advisors' } : PASS,
  },
};
