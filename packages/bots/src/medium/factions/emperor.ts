import { allyOf, confided, freeSpice, isLegal, LEADERS, revivalsOf, statusOf } from '@arrakis/engine';
import { PASS, type Wish } from '../../bot.js';
import { hasFree } from '../../knowledge/cards.js';
import { best } from '../../knowledge/numbers.js';
import { spiceOf } from '../../knowledge/survey.js';
import { tokenCount } from '../../knowledge/table.js';
import { onOffer } from '../../playbook.js';
import { bestOfTanks } from '../revival.js';
import type { Mind, Playbook } from '../weights.js';

/** The spice that the Emperor keeps for its own turn. */
const OWN_NEEDS = 12;

const spare = ({ view }: Mind): number => freeSpice(view.secrets) - OWN_NEEDS;

function offerRevivals(mind: Mind): Wish {
  const amount = Math.min(spare(mind), 6);
  return amount >= 2 ? { type: 'offer-revivals', amount } : PASS;
}

/** As many as the Emperor's offer pays for. */
function takeRevivals({ view, table, seat }: Mind): Wish | null {
  if (confided(view, 'revival-offer') === undefined || tokenCount(statusOf(table, seat).tanks) === 0) return null;
  const wishes = [3, 2, 1].map((count): Wish => ({ type: 'revive-extra', forces: bestOfTanks(view, count) }));
  return wishes.find((wish) => isLegal(view, wish)) ?? null;
}

const mayReviveByKarama = ({ view, table, seat }: Mind): boolean =>
  seat === 'emperor' && table.phase === 'revival' && hasFree(view.secrets, 'karama');

function* karamaRevival({ view }: Mind): Iterable<Wish> {
  const leader = best(revivalsOf(view).leadersByCard, (id) => LEADERS[id].strength);
  if (leader && LEADERS[leader].strength >= 5) yield { type: 'karama-revive-leader', leader };
  const forces = bestOfTanks(view, 3);
  if (tokenCount(forces) === 3) yield { type: 'karama-revive-forces', forces };
}

/** A gift, unlike an allowance, also pays for battles and revivals. */
function gift(mind: Mind): Wish | null {
  const { view, table, seat } = mind;
  const ally = seat === 'emperor' && table.phase === 'movement' && allyOf(table, seat);
  const amount = ally ? Math.min(spare(mind), Math.floor((freeSpice(view.secrets) - spiceOf(view, ally)) / 3)) : 0;
  return amount >= 4 ? { type: 'gift', amount } : null;
}

export const emperor: Playbook = {
  answers: {
    'extra-revivals/offer': offerRevivals,
    'revival/turn': takeRevivals,
    'windows/open': (mind) => (mayReviveByKarama(mind) ? onOffer(mind, karamaRevival(mind)) : null),
  },
  offer: gift,
  phases: { offers: ['movement'] },
};
