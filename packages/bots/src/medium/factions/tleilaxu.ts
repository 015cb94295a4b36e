import type { Action } from '@arrakis/engine';
import {
  battleOf,
  countForces,
  declaredNow,
  freeSpice,
  leaderRequest,
  livingLeaders,
  locationsOf,
  reservesOf,
  territoryInfo,
  tokenCount,
  unrevealedFaceDancers,
  type LeaderId,
} from '@arrakis/engine/internal';
import { PASS } from '../../bot.js';
import { best } from '../../knowledge/numbers.js';
import { always, isOffered } from '../../playbook.js';
import { isEnemy, optionsFor, spareSpice, strengthOf, traitorWorth, withForces } from '../judging.js';
import type { Mind, Playbook } from '../weights.js';

/** From reserves only, and only where there is something to hold. */
function* replace(mind: Mind): Iterable<Action> {
  const { table, seat } = mind;
  const { territory } = battleOf(table);
  const reserves = countForces(reservesOf(table, seat));
  const places = locationsOf(territory).filter(
    (id) => territoryInfo(territory).terrain === 'stronghold' || table.spice[id],
  );
  for (const to of reserves > 0 ? places : []) {
    const action = withForces(mind, { type: 'replace-forces', to }, reserves);
    if (action) yield action;
  }
  yield PASS;
}

function swapWeakest(mind: Mind): Action {
  const traitor = best(unrevealedFaceDancers(mind.table, mind.view.secrets), (id) => -traitorWorth(mind, id));
  return traitor && traitorWorth(mind, traitor) < 4 ? { type: 'swap-face-dancer', traitor } : PASS;
}

/** A leader is worth asking for when it is clearly better than any alive. */
function request(mind: Mind): Action | null {
  const { view, seat } = mind;
  if (!isOffered(mind, 'request-leader') || spareSpice(mind) < 4) return null;
  const leader = best(optionsFor<LeaderId>(mind, { type: 'request-leader' }), strengthOf);
  const bestAlive = Math.max(0, ...livingLeaders(view, seat).map(strengthOf));
  return leader && strengthOf(leader) > bestAlive + 1 ? { type: 'request-leader', leader } : null;
}

function price(mind: Mind): Action {
  const asked = leaderRequest.get(mind.view);
  const asker = mind.view.prompt?.args.seat;
  return asked
    ? { type: 'price-leader', price: mind.table.factions.tleilaxu?.ally === asker ? 0 : strengthOf(asked.leader) + 2 }
    : PASS;
}

function acceptPrice({ view }: Mind): Action {
  const asked = leaderRequest.get(view);
  const fair = asked && (asked.price ?? Infinity) <= Math.min(strengthOf(asked.leader) + 2, freeSpice(view.secrets));
  return fair ? { type: 'pay-for-leader' } : PASS;
}

function stopRevival(mind: Mind): Action {
  const revival = declaredNow(mind.table, 'revival');
  const hurts =
    revival &&
    isEnemy(mind, revival.seat) &&
    (tokenCount(revival.forces) >= 5 || (revival.leader && strengthOf(revival.leader) >= 6));
  return hurts ? { type: 'stop-revival' } : PASS;
}

export const tleilaxu: Playbook = {
  answers: {
    'face-dancers/reveal': (mind) => {
      const winner = battleOf(mind.table).outcome?.winner;
      return winner && isEnemy(mind, winner) ? { type: 'reveal-face-dancer' } : PASS;
    },
    'face-dancers/replace': replace,
    'tleilaxu/offer-swap': swapWeakest,
    // Every force revived beyond the free ones is paid for to the Tleilaxu.
    'revival-grants/limit': always('raise-revival-limit'),
    'revival-grants/discount': always('halve-revival-price'),
    'revival/turn': request,
    'early-revival/price': price,
    'early-revival/answer': acceptPrice,
    'tleilaxu-karama/window': stopRevival,
  },
};
