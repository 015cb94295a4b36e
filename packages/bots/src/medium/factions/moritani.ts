import {
  argsOf,
  countedStrongholds,
  countForces,
  forcesIn,
  locationInfo,
  optionsFor,
  recordOf,
  statusOf,
  strongholdsOf,
  type CardId,
  type LeaderId,
  type Records,
  type SeatView,
  type TerritoryId,
} from '@arrakis/engine';
import { PASS, type Wish } from '../../bot.js';
import { cardWorth } from '../../knowledge/cards.js';
import { best } from '../../knowledge/numbers.js';
import { remotenessOf } from '../../knowledge/orders.js';
import { spiceOf } from '../../knowledge/survey.js';
import { locationsOf, sideLedBy } from '../../knowledge/table.js';
import { isOffered } from '../../playbook.js';
import { tollOf } from '../cards.js';
import { spareCard, spareSpice, strengthOf, trafficOf, withBest, withForces } from '../judging.js';
import type { Mind, Playbook } from '../weights.js';
import { likesAlliance } from './ecaz.js';

type TerrorToken = Records['terror']['revealed'][number];

/** The tokens that lie in a territory or (null) in the supply. */
const terrorAt = (view: SeatView, where: TerritoryId | null): TerrorToken[] =>
  (recordOf(view, 'terror-faces') ?? []).filter(({ at }) => at === where).map(({ token }) => token);

/** Roughly in spice. */
const TERROR_WORTH: Record<TerrorToken, number> = {
  extortion: 7,
  assassination: 6,
  robbery: 5,
  'sneak-attack': 4,
  sabotage: 3,
  atomics: 2,
};

export const bestTerror = ({ view }: Mind): TerrorToken | undefined =>
  best(terrorAt(view, null), (token) => TERROR_WORTH[token]);

/** The token goes to the busiest stronghold that it may. Moritani's Nexus card opens any, and is spent for a busier one. */
export function layTerror(mind: Mind, type: 'place-terror' | 'add-terror'): Wish | null {
  const token = bestTerror(mind);
  if (!token) return null;
  const traffic = (territory: TerritoryId | undefined): number => (territory ? trafficOf(mind, territory) : 0);
  const usual = best(optionsFor<TerritoryId>(mind.view, { type, token }), traffic);
  const busiest = isOffered(mind, `nexus-${type}`)
    ? best(countedStrongholds(mind.view).filter(isOnTheBoard), traffic)
    : undefined;
  if (busiest && traffic(busiest) > traffic(usual)) return { type: `nexus-${type}`, token, to: busiest };
  return usual ? { type, token, to: usual } : null;
}

const isOnTheBoard = (territory: TerritoryId): boolean => territory !== 'hidden-mobile-stronghold';

const placeTerror = (mind: Mind): Wish =>
  bestTerror(mind) ? (layTerror(mind, 'place-terror') ?? PASS) : moveTerror(mind);

/** Once all are placed, the token in the quietest stronghold goes to a busier one. */
function moveTerror(mind: Mind): Wish {
  const { view, table } = mind;
  const trapped = strongholdsOf(table).filter((territory) => terrorAt(view, territory).length > 0);
  const from = best(trapped, (territory) => -trafficOf(mind, territory));
  if (!from) return PASS;
  const [token = null] = terrorAt(view, from);
  const to = best(optionsFor<TerritoryId>(mind.view, { type: 'move-terror', token }), (each) => trafficOf(mind, each));
  return to && trafficOf(mind, to) > trafficOf(mind, from) ? { type: 'move-terror', token, to } : PASS;
}

/** Atomics costs a place in the hand for good, so it waits for an army. */
function react(mind: Mind): Wish[] {
  const { view, table } = mind;
  const territory = argsOf(mind.view, 'terror/react').territory;
  const worthIt = terrorAt(view, territory).filter(
    (token) => token !== 'atomics' || tollOf(mind, forcesIn(table, territory)) >= 5,
  );
  const reveals = worthIt.map((token): Wish => ({ type: 'reveal-terror', token }));
  if (reveals.length === 0) return [PASS];
  const wantsAlly = likesAlliance(mind, argsOf(mind.view, 'terror/react').entrant);
  return wantsAlly && isOffered(mind, 'offer-alliance') ? [{ type: 'offer-alliance' }, ...reveals] : reveals;
}

function* sneakAttack(mind: Mind): Iterable<Wish> {
  const territory = argsOf(mind.view, 'terror-effects/sneak-attack').territory;
  if (countForces(forcesIn(mind.table, territory).filter(({ faction }) => faction !== mind.seat)) > 8)
    return yield PASS;
  for (const to of locationsOf(territory)) {
    const action = withForces(mind, { type: 'sneak-attack', to });
    if (action) yield action;
  }
  yield PASS;
}

/** Takes the winner's good cards away, if they are worth a Karama. */
function dictate({ view, table }: Mind): Wish {
  const discard = (sideLedBy(table, table.battle?.outcome?.winner)?.cards ?? []).filter(
    (card) => cardWorth(view, card, []) >= 3,
  );
  return discard.length >= 2 ? { type: 'dictate-cards', discard } : PASS;
}

export function keepBest({ view }: Mind, type: 'keep-card' | 'nexus-keep-card'): Wish {
  const card = best(optionsFor<CardId>(view, { type }), (each) => cardWorth(view, each, []));
  return card && cardWorth(view, card, []) > 1 ? ({ type, card } as Wish) : PASS;
}

export const moritani: Playbook = {
  answers: {
    'moritani-setup/start': (mind) =>
      withBest(mind, { type: 'place-forces' }, 'to', (id) => {
        const place = locationInfo(id);
        return place.terrain === 'stronghold'
          ? 10 + trafficOf(mind, place.territory)
          : Number(place.terrain === 'rock') - remotenessOf(place);
      }),
    'terror-tokens/placement': placeTerror,
    'terror/react': react,
    'terror/answer': (mind) => (likesAlliance(mind, 'moritani') ? { type: 'accept-alliance' } : PASS),
    'terror-effects/robbery': (mind) => ({
      type: spiceOf(mind.view, argsOf(mind.view, 'terror-effects/robbery').seat) >= 6 ? 'rob-spice' : 'rob-card',
    }),
    'terror-effects/make-room': (mind) => ({ type: 'discard-card', card: spareCard(mind) ?? null }),
    'terror-effects/sabotage': (mind) => {
      const card = spareCard(mind, 0.5);
      return card ? { type: 'plant-card', card } : PASS;
    },
    'terror-effects/sneak-attack': sneakAttack,
    'extortion/demand': (mind) =>
      statusOf(mind.table, mind.seat).ally !== 'moritani' && spareSpice(mind) >= 12 ? { type: 'pay-extortion' } : PASS,
    'assassinate-leaders/ask': (mind) =>
      withBest<LeaderId>(mind, { type: 'assassinate' }, 'leader', strengthOf) ?? PASS,
    'moritani-karama/ask': dictate,
    'ally-keeps-card/choose': (mind) => keepBest(mind, 'keep-card'),
  },
};
