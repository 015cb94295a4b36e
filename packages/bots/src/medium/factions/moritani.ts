import type { Action, FactionId } from '@arrakis/engine';
import {
  countForces,
  forcesIn,
  locationInfo,
  locationsOf,
  statusOf,
  strongholdsOf,
  terrorAt,
  winningSide,
  type CardId,
  type LeaderId,
  type TerritoryId,
  type TerrorToken,
} from '@arrakis/engine/internal';
import { PASS } from '../../bot.js';
import { cardWorth } from '../../knowledge/cards.js';
import { best } from '../../knowledge/numbers.js';
import { remotenessOf } from '../../knowledge/orders.js';
import { spiceOf } from '../../knowledge/survey.js';
import { isOffered } from '../../playbook.js';
import { tollOf } from '../cards.js';
import { argOf, optionsFor, spareCard, spareSpice, strengthOf, trafficOf, withBest, withForces } from '../judging.js';
import type { Mind, Playbook } from '../weights.js';
import { likesAlliance } from './ecaz.js';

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

function placeTerror(mind: Mind): Action {
  const token = bestTerror(mind);
  return token
    ? (withBest(mind, { type: 'place-terror', token }, 'to', (territory) => trafficOf(mind, territory)) ?? PASS)
    : moveTerror(mind);
}

/** Once all are placed, the token in the quietest stronghold goes to a busier one. */
function moveTerror(mind: Mind): Action {
  const { view, table } = mind;
  const trapped = strongholdsOf(table).filter((territory) => terrorAt(view, territory).length > 0);
  const from = best(trapped, (territory) => -trafficOf(mind, territory));
  if (!from) return PASS;
  const [token] = terrorAt(view, from);
  const to = best(optionsFor<TerritoryId>(mind, { type: 'move-terror', token }), (each) => trafficOf(mind, each));
  return to && trafficOf(mind, to) > trafficOf(mind, from) ? { type: 'move-terror', token, to } : PASS;
}

/** Atomics costs a place in the hand for good, so it waits for an army. */
function react(mind: Mind): Action[] {
  const { view, table } = mind;
  const territory = argOf<TerritoryId>(mind, 'territory');
  const worthIt = terrorAt(view, territory).filter(
    (token) => token !== 'atomics' || tollOf(mind, forcesIn(table, territory)) >= 5,
  );
  const reveals = worthIt.map((token): Action => ({ type: 'reveal-terror', token }));
  if (reveals.length === 0) return [PASS];
  const wantsAlly = likesAlliance(mind, argOf(mind, 'entrant'));
  return wantsAlly && isOffered(mind, 'offer-alliance') ? [{ type: 'offer-alliance' }, ...reveals] : reveals;
}

function* sneakAttack(mind: Mind): Iterable<Action> {
  const territory = argOf<TerritoryId>(mind, 'territory');
  if (countForces(forcesIn(mind.table, territory).filter(({ faction }) => faction !== mind.seat)) > 8)
    return yield PASS;
  for (const to of locationsOf(territory)) {
    const action = withForces(mind, { type: 'sneak-attack', to });
    if (action) yield action;
  }
  yield PASS;
}

/** Takes the winner's good cards away, if they are worth a Karama. */
function dictate({ view, table }: Mind): Action {
  const discard = (winningSide(table)?.cards ?? []).filter((card) => cardWorth(view, card, []) >= 3);
  return discard.length >= 2 ? { type: 'dictate-cards', discard } : PASS;
}

export function keepBest(mind: Mind, type: string): Action {
  const action = withBest<CardId>(mind, { type }, 'card', (card) => cardWorth(mind.view, card, []));
  return action && cardWorth(mind.view, action.card as CardId, []) > 1 ? action : PASS;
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
      type: spiceOf(mind.view, argOf<FactionId>(mind, 'seat')) >= 6 ? 'rob-spice' : 'rob-card',
    }),
    'terror-effects/make-room': (mind) => ({ type: 'discard-card', card: spareCard(mind) }),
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
