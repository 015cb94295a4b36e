import {
  argsOf,
  confided,
  countForces,
  declaredNow,
  freeSpice,
  livingLeaders,
  optionsFor,
  reservesOf,
  territoryInfo,
  type LeaderId,
  type TraitorId,
} from '@arrakis/engine';
import { PASS, type Wish } from '../../bot.js';
import { best } from '../../knowledge/numbers.js';
import { battleOf, isSeated, locationsOf, tokenCount } from '../../knowledge/table.js';
import { always } from '../../playbook.js';
import { isEnemy, spareSpice, strengthOf, traitorWorth, withForces } from '../judging.js';
import { reviveChampion } from '../revival.js';
import type { Mind, Playbook } from '../weights.js';

/** From reserves only, and only where there is something to hold. */
function* replace(mind: Mind): Iterable<Wish> {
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

function swapWeakest(mind: Mind): Wish {
  const traitor = best(optionsFor<TraitorId>(mind.view, { type: 'swap-face-dancer' }), (id) => -traitorWorth(mind, id));
  return traitor && traitorWorth(mind, traitor) < 4 ? { type: 'swap-face-dancer', traitor } : PASS;
}

/** A leader is worth asking for when it is clearly better than any alive. */
function request(mind: Mind): Wish | null {
  const { view, seat } = mind;
  if (!isSeated(mind.table, 'tleilaxu') || spareSpice(mind) < 4) return null;
  const leader = best(optionsFor<LeaderId>(mind.view, { type: 'request-leader' }), strengthOf);
  const bestAlive = Math.max(0, ...livingLeaders(view, seat).map(strengthOf));
  return leader && strengthOf(leader) > bestAlive + 1 ? { type: 'request-leader', leader } : null;
}

function price(mind: Mind): Wish {
  const asked = confided(mind.view, 'leader-request');
  const asker = argsOf(mind.view, 'early-revival/price').seat;
  return asked
    ? { type: 'price-leader', price: mind.table.factions.tleilaxu?.ally === asker ? 0 : strengthOf(asked.leader) + 2 }
    : PASS;
}

function acceptPrice({ view }: Mind): Wish {
  const asked = confided(view, 'leader-request');
  const fair = asked && (asked.price ?? Infinity) <= Math.min(strengthOf(asked.leader) + 2, freeSpice(view.secrets));
  return fair ? { type: 'pay-for-leader' } : PASS;
}

function stopRevival(mind: Mind): Wish {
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
    'revival/turn': (mind) => (mind.seat === 'tleilaxu' ? reviveChampion(mind) : request(mind)),
    'early-revival/price': price,
    'early-revival/answer': acceptPrice,
    'tleilaxu-karama/window': stopRevival,
  },
};
