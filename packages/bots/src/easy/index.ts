/** A beginner: it counts heads, takes what looks free, and never asks what anyone else is about to do. */
import {
  freeSpice,
  hasClass,
  isLegal,
  isShield,
  leastBid,
  meansOf,
  pick,
  planOptions,
  reachOf,
  type DecisionId,
} from '@arrakis/engine';
import { basics, planning } from '../basics.js';
import { PASS, type Wish } from '../bot.js';
import { strengthOfLeader, type Arms } from '../knowledge/clash.js';
import { armsFor, isAllowed, ladderOf, planAction, rungFor, topOf } from '../knowledge/duel.js';
import { sum } from '../knowledge/lists.js';
import { best, ranked } from '../knowledge/numbers.js';
import { mostAffordable, moveAction, reaches, shipAction, stagingFor, transportsOf } from '../knowledge/orders.js';
import { ownCount, sitesOf, type Site } from '../knowledge/sites.js';
import { surveyOf } from '../knowledge/survey.js';
import { othersOf, POLAR_SINK } from '../knowledge/table.js';
import { revivalsWithin } from '../medium/revival.js';
import { always } from '../playbook.js';
import { finerPoints } from './finer-points.js';
import type { Mind, Playbook } from './weights.js';

function bid({ view, table, tools, weights }: Mind): Wish {
  const amount = leastBid(table);
  const limit = Math.min(meansOf(view) / 2, 1 + weights.topBid * tools.random());
  return amount <= limit ? { type: 'bid', amount } : PASS;
}

/** How good a site looks for this many more forces; 0 or less if it does not. */
function appeal({ tools }: Mind, site: Site, count: number): number {
  const foes = sum(site.foes, (foe) => foe.count);
  if (site.stormed || site.barred || site.peaceful || count + ownCount(site) <= foes) return 0;
  const unclaimed = site.stronghold ? 12 : site.spice * 0.7;
  return (site.own && foes === 0 ? Number(site.stronghold) : unclaimed - foes * 0.5) * (1 + tools.random());
}

function* ship(mind: Mind): Iterable<Wish> {
  const { view, weights } = mind;
  const sites = sitesOf(view);
  const way = transportsOf(view, sites).find(({ from }) => from === null);
  if (!way) return yield PASS;
  const countFor = ({ place }: Site): number =>
    Math.min(Math.round(weights.shipment), mostAffordable(view, way, place, meansOf(view)));
  const wanted = sites.map((site) => ({ site, score: countFor(site) > 0 ? appeal(mind, site, countFor(site)) : 0 }));
  for (const { site, score } of ranked(wanted, (each) => each.score)) {
    const landing = way.destinations.includes(site.place.id) ? site.place : stagingFor(view, way, site.place);
    if (score > 0 && landing) yield shipAction(way, landing, countFor(site));
  }
  yield PASS;
}

function move(mind: Mind): Wish[] {
  const { view } = mind;
  const sites = sitesOf(view);
  const options: { action: Wish; score: number }[] = [];
  for (const from of sites) {
    const reach = from.own && (from.spice === 0 || from.doomed) && reachOf(view, from.own.groups);
    const count = from.stronghold && !from.doomed ? Math.floor(ownCount(from) / 2) : ownCount(from);
    if (!from.own || !reach || count === 0) continue;
    for (const to of sites) {
      const score = to !== from && reaches(reach, to.place) ? appeal(mind, to, count) : 0;
      if (score > (from.stronghold ? 2 : 0))
        options.push({ action: moveAction(from.place, from.own.groups, to.place, count), score });
    }
  }
  return [...ranked(options, ({ score }) => score).map(({ action }) => action), PASS];
}

function plans({ view, tools, weights }: Mind): Wish[] {
  const leaders = planOptions(view).leaders.filter((leader) => isAllowed(view, { leader }));
  const leader = best(leaders, strengthOfLeader) ?? null;
  const looks = ({ weapon, defense }: Arms): number => {
    if (weapon === 'lasgun' && defense && isShield(defense)) return -1;
    const armed = weapon === null ? 0 : hasClass(weapon, 'weapon') ? 3 : 1;
    return armed + (defense === null ? 0 : hasClass(defense, 'defense') ? 3 : 1) + tools.random();
  };
  const arms = best(armsFor(view, leader), looks) ?? { weapon: null, defense: null };
  const ladder = ladderOf(planOptions(view).worth, planOptions(view).mostSpice);
  return [planAction(view, leader, arms, rungFor(ladder, Math.floor(topOf(ladder).dial * weights.dial)))];
}

/** Now and then it thinks of a partner, and asks if it may. */
function court({ view, table, seat, tools }: Mind): Wish {
  if (tools.random() >= 0.3) return PASS;
  const offer: Wish = { type: 'offer-alliance', to: pick(() => tools.random(), othersOf(table, seat)) };
  return isLegal(view, offer) ? offer : PASS;
}

const beginner: Playbook = {
  answers: {
    'bidding/bid': bid,
    'revival/turn': ({ view }) => revivalsWithin(view, Math.floor(freeSpice(view.secrets) / 3)),
    'shipment/ship': ship,
    'move/move': move,
    ...planning(plans),
    'nexus/go': court,
    'nexus/answer': ({ table, seat }) => (table.factions[seat]?.ally ? PASS : { type: 'accept-alliance' }),
    'atreides-prescience/ask': () => ({ type: 'prescience', element: 'weapon' }),
    'bene-gesserit-voice/command': ({ tools }) => ({
      type: 'voice',
      order: 'must-not-play',
      entry: tools.random() < 0.5 ? 'poison-weapon' : 'projectile-weapon',
    }),
    'advisors/start': () => ({ type: 'place-advisor', to: 'habbanya-sietch:17' }),
    'advisors/flip-on-arrival': always('flip-to-fighters'),
    'spiritual-advisors/accompany': ({ view }) =>
      surveyOf(view).me.reserves.count > 10 ? { type: 'send-advisor', to: POLAR_SINK } : PASS,
    'captives/fate': always('kill-captive'),
  },
};

export const EASY_PLAYBOOKS: readonly Playbook[] = [beginner, basics, finerPoints];

const DECLINED: readonly DecisionId[] = ['bidding/bid', 'shipment/ship', 'move/move', 'nexus/go', 'nexus/answer'];

const standingStill: Playbook = {
  answers: {
    ...Object.fromEntries(DECLINED.map((decision) => [decision, always('pass')])),
    'auction-methods/silent': () => ({ type: 'bid', amount: 0 }),
  },
};

/** The yardstick that any real bot should beat: it never bids, ships, moves or allies, and otherwise plays as `easy`. */
export const PASSIVE_PLAYBOOKS: readonly Playbook[] = [standingStill, ...EASY_PLAYBOOKS];
