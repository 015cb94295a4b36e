import { argsOf, type TerritoryId } from '@arrakis/engine';
import { PASS, type Wish } from '../../bot.js';
import { heldWorth, isWorthless } from '../../knowledge/cards.js';
import { ranked } from '../../knowledge/numbers.js';
import { always } from '../../playbook.js';
import { bestTerror } from '../factions/moritani.js';
import { cardsWorthUnder, isEnemy, placesFor, spareSpice, withBest, withForces } from '../judging.js';
import type { Mind, Playbook } from '../weights.js';

/** As many as may go, to each good place in turn. */
function deploy(mind: Mind, type: 'place-fedaykin' | 'send-revived', count: number): Wish[] {
  return [...placesFor(mind, count).map((to) => ({ type, to, count })), PASS];
}

/** Either choice earns 4 spice, and adding a token also makes a stronghold more dangerous. */
function grumman(mind: Mind): Wish {
  const token = bestTerror(mind);
  const added = token && withBest<TerritoryId>(mind, { type: 'add-terror', token }, 'to', () => 0);
  return added ?? withBest(mind, { type: 'take-back-terror' }, 'token', () => 0) ?? PASS;
}

function makeRoom(mind: Mind): Wish {
  const cards = cardsWorthUnder(mind, 1)
    .filter(isWorthless)
    .slice(0, Math.max(0, Math.floor(spareSpice(mind) / 2)));
  return cards.length > 0 ? { type: 'pay-to-discard', cards } : PASS;
}

function discardDown({ view }: Mind): Wish[] {
  const worstFirst = ranked(view.secrets.hand, (card) => -heldWorth(view, card));
  return [1, 2].map((count) => ({ type: 'discard-down', cards: worstFirst.slice(0, count) }));
}

const keepForSelf =
  (type: 'assign-bonus-card' | 'assign-duke') =>
  ({ seat }: Mind): Wish => ({ type, to: seat });

export const homeworlds: Playbook = {
  answers: {
    'caladan/reinforce': (mind) => withBest(mind, { type: 'add-force' }, 'to', (to) => mind.table.spice[to] ?? 0),
    'southern-hemisphere/deploy': (mind) =>
      deploy(mind, 'place-fedaykin', argsOf(mind.view, 'southern-hemisphere/deploy').most),
    'tleilax/send': (mind) => deploy(mind, 'send-revived', argsOf(mind.view, 'tleilax/send').most),
    'grumman-choice/choose': grumman,
    'kaitain/discard': makeRoom,
    'tupile/discard-down': discardDown,
    'giedi-prime/assign': keepForSelf('assign-bonus-card'),
    'ecaz-world/assign-duke': keepForSelf('assign-duke'),
    // An enemy is not given routes to the Guild's own doorstep.
    'junction/offer': (mind) =>
      isEnemy(mind, argsOf(mind.view, 'junction/offer').seat)
        ? PASS
        : withBest(mind, { type: 'offer-routes' }, 'rate', () => 0),
    // An ally in need is paid for by an allowance.
    'occupier-income/share': always('pass'),
    'world-battles/choose-losses': (mind) => withForces(mind, { type: 'lose-forces' }, 0, false),
  },
};
