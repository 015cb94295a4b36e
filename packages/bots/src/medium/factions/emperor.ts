import type { Action } from '@arrakis/engine';
import {
  allyOf,
  cardLeaderRevivals,
  extraRevivalsLeft,
  freeSpice,
  hasFree,
  LEADERS,
  range,
  revivalOffer,
  tokenCount,
} from '@arrakis/engine/internal';
import { best } from '../../knowledge/numbers.js';
import { spiceOf } from '../../knowledge/survey.js';
import { bestOfTanks } from '../revival.js';
import type { Mind, Playbook } from '../weights.js';

/** The spice that the Emperor keeps for its own turn. */
const OWN_NEEDS = 12;

const spare = ({ view }: Mind): number => freeSpice(view.secrets) - OWN_NEEDS;

function offerRevivals(mind: Mind): Action | null {
  const amount = Math.min(spare(mind), 6);
  return amount >= 2 ? { type: 'offer-revivals', amount } : null;
}

function takeRevivals({ view, table, seat }: Mind): Action[] | null {
  if (allyOf(table, seat) !== 'emperor' || revivalOffer.get(view) === undefined) return null;
  return range(1, extraRevivalsLeft(view, seat))
    .reverse()
    .map((count) => ({ type: 'revive-extra', forces: bestOfTanks(view, count) }));
}

function karamaRevival({ view, table, seat }: Mind): Action | null {
  if (seat !== 'emperor' || table.phase !== 'revival' || !hasFree(view.secrets, 'karama')) return null;
  const leader = best(cardLeaderRevivals(view, seat), (id) => LEADERS[id].strength);
  if (leader && LEADERS[leader].strength >= 5) return { type: 'karama-revive-leader', leader };
  const forces = bestOfTanks(view, 3);
  return tokenCount(forces) === 3 ? { type: 'karama-revive-forces', forces } : null;
}

/** A gift, unlike an allowance, also pays for battles and revivals. */
function gift(mind: Mind): Action | null {
  const { view, table, seat } = mind;
  const ally = seat === 'emperor' && table.phase === 'movement' && allyOf(table, seat);
  const amount = ally ? Math.min(spare(mind), Math.floor((freeSpice(view.secrets) - spiceOf(view, ally)) / 3)) : 0;
  return amount >= 4 ? { type: 'gift', amount } : null;
}

export const emperor: Playbook = {
  answers: { 'extra-revivals/offer': offerRevivals, 'revival/turn': takeRevivals, 'windows/open': karamaRevival },
  offer: gift,
};
