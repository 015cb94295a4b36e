import type { Action, FactionId } from '@arrakis/engine';
import {
  ambassadorPrice,
  ambassadors,
  cardLeaderRevivals,
  livingLeaders,
  sharedSpice,
  statusOf,
  type Ambassador,
  type LocationId,
} from '@arrakis/engine/internal';
import { PASS } from '../../bot.js';
import { best, ranked } from '../../knowledge/numbers.js';
import { isAhead, leaderDeficit, marginOf } from '../../knowledge/revealed.js';
import { playerIn, surveyOf } from '../../knowledge/survey.js';
import { always, onOffer } from '../../playbook.js';
import {
  argOf,
  cardsWorthUnder,
  idleGroup,
  sendForces,
  spareCard,
  spareSpice,
  strengthOf,
  trafficOf,
  withBest,
  withForces,
} from '../judging.js';
import { wouldAlly } from '../nexus.js';
import { bestOfTanks } from '../revival.js';
import type { Mind, Playbook } from '../weights.js';

/** Roughly in spice. */
const AMBASSADOR_WORTH: Record<Ambassador, number> = {
  emperor: 5,
  ecaz: 5,
  guild: 4,
  'bene-gesserit': 4,
  tleilaxu: 3,
  fremen: 3,
  choam: 3,
  richese: 2,
  ixians: 2,
  atreides: 2,
  harkonnen: 2,
};

function place(mind: Mind): Action {
  const { view, table } = mind;
  const token = best(ambassadors.of(table).supply, (each) => AMBASSADOR_WORTH[each]);
  const price = ambassadorPrice(view);
  if (!token || price >= AMBASSADOR_WORTH[token] || price > Math.max(1, spareSpice(mind))) return PASS;
  return (
    withBest(mind, { type: 'place-ambassador', token }, 'territory', (territory) => trafficOf(mind, territory)) ?? PASS
  );
}

export function likesAlliance({ view }: Mind, partner: FactionId): boolean {
  const survey = surveyOf(view);
  return wouldAlly(survey, survey.me, playerIn(survey.players, partner));
}

/** Every effect that could help, the better first. Only those of the triggered token are on offer. */
function* useEffect(mind: Mind): Iterable<Action> {
  const { view, seat } = mind;
  const token = argOf<Ambassador>(mind, 'token');
  if (token === 'ecaz' && likesAlliance(mind, argOf(mind, 'entrant'))) yield { type: 'offer-alliance' };
  for (const type of ['gain-duke', 'take-spice', 'see-hand', 'see-traitor']) yield { type };
  if (spareSpice(mind) >= 3) yield { type: 'buy-card' };
  const cards = cardsWorthUnder(mind, 3);
  if (cards.length > 0) yield { type: 'sell-cards', cards };
  const card = spareCard(mind, 2);
  if (card) yield { type: 'exchange-card', card };
  for (const leader of ranked(cardLeaderRevivals(view, seat), strengthOf))
    if (strengthOf(leader) >= 4) yield { type: 'revive-leader', leader };
  yield { type: 'revive-forces', forces: bestOfTanks(view, 4) };
  if (token === 'guild') yield* sendForces(mind, { type: 'ship-free' }, 4);
  const idle = token === 'fremen' ? idleGroup(mind) : undefined;
  if (idle) yield* sendForces(mind, { type: 'move-anywhere', from: idle.territory }, idle.count);
  const named =
    token === 'bene-gesserit' &&
    withBest<Ambassador>(mind, { type: 'name-ambassador' }, 'token', (each) => AMBASSADOR_WORTH[each]);
  if (named) yield named;
  yield PASS;
}

/** The lead with the better leader and the fuller hand. An enemy that must name it picks the worse. */
function nameLead(mind: Mind): Action | null {
  const { view, table, seat } = mind;
  const sign = table.battle?.sides.some(({ members }) => members.length > 1 && members.includes(seat)) ? 1 : -1;
  const prowess = (lead: FactionId): number =>
    Math.max(0, ...livingLeaders(view, lead).map(strengthOf)) + statusOf(table, lead).handSize;
  return withBest<FactionId>(mind, { type: 'name-lead' }, 'lead', (lead) => sign * prowess(lead));
}

function addDifference({ view }: Mind): Action {
  return !isAhead(view) && isAhead(view, marginOf(view) + Math.abs(leaderDeficit(view)))
    ? { type: 'add-difference' }
    : PASS;
}

export const ecaz: Playbook = {
  answers: {
    'ambassadors/place': place,
    'ambassadors/trigger': always('trigger-ambassador'),
    'ambassador-effects/use': (mind) => onOffer(mind, useEffect(mind)),
    'ambassador-effects/answer': (mind) => (likesAlliance(mind, 'ecaz') ? { type: 'accept-alliance' } : PASS),
    'joint-battles/name-lead': nameLead,
    'joint-battles/choose-losses': (mind) => withForces(mind, { type: 'lose-forces' }),
    'spice-split/propose': (mind) => ({
      type: 'propose-split',
      share: Math.floor(sharedSpice(mind.view, argOf<LocationId>(mind, 'location')) / 2),
    }),
    'spice-split/answer': (mind) =>
      2 * argOf<number>(mind, 'share') <= sharedSpice(mind.view, argOf<LocationId>(mind, 'location'))
        ? { type: 'accept-split' }
        : PASS,
    'ecaz-karama/ask': addDifference,
  },
};
