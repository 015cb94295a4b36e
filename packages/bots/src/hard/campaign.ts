/** Shipment and move are planned together: each promising shipment is judged by the best move that could follow it. */
import type { Action } from '@arrakis/engine';
import {
  distancesFor,
  hasFree,
  isSeated,
  locationName,
  meansOf,
  rangeOf,
  type ForceGroup,
  type Location,
} from '@arrakis/engine/internal';
import { PASS, type Advice } from '../bot.js';
import {
  fareOf,
  mostAffordable,
  moveAction,
  reaches,
  reachOf,
  refugeFor,
  shipAction,
  stagingFor,
  transportsOf,
  type Reach,
  type Transport,
} from '../knowledge/orders.js';
import { siteAt, sitesOf } from '../knowledge/sites.js';
import { isCity } from '../knowledge/survey.js';
import { isOpen } from '../medium/movement.js';
import { isClogged } from './housekeeping.js';
import { Outlook, type Forecast, type Post } from './outlook.js';
import type { Mind, Playbook } from './weights.js';

interface Transfer {
  from: Post | null;
  to: Post;
  count: number;
  elite: number;
}

interface March extends Transfer {
  from: Post;
  forecast: Forecast;
}

interface Shipment extends Transfer {
  way: Transport;
  /** The spice left, what the ally pays, and what else the shipment costs. */
  spice: number;
  allyPays: number;
  cost: number;
  score: number;
}

/** How many of the best shipments are followed by a search for a move. */
const SHIPMENTS_FOLLOWED = 6;
const KARAMA_WORTH = 4;
const HAJR_WORTH = 4;
const placeOf = ({ front }: Post): Location => front.site.place;

/** The forces that a shipment takes out of the reserves. */
const drawnBy = (shipment: Transfer | null): number => (shipment && !shipment.from ? shipment.count : 0);

function transfer({ from, to, count, elite }: Transfer, sign: 1 | -1): void {
  to.count += sign * count;
  to.elite += sign * elite;
  if (!from) return;
  from.count -= sign * count;
  from.elite -= sign * elite;
}

/** The counts worth trying out of `most`: every small one, and fewer between the ends of a large range. */
function countsUpTo(most: number): number[] {
  const counts: number[] = [];
  for (let count = most; count > 0; count -= count <= 4 || count >= most - 1 ? 1 : most > 12 && count > 6 ? 3 : 2)
    counts.push(count);
  return counts;
}

class Campaign {
  readonly outlook: Outlook;
  readonly #mind: Mind;
  readonly #open = new Set<Post>();
  readonly #reaches = new Map<Post, Reach>();

  constructor(mind: Mind) {
    const { view } = mind;
    this.#mind = mind;
    this.outlook = new Outlook(mind, sitesOf(view));
    for (const post of [...this.outlook.posts]) {
      const { site } = post.front;
      if (isOpen(mind, site)) this.#open.add(post);
      const settled = site.stronghold && !site.doomed && site.hazard === 0 && site.foes.length === 0;
      const reach = site.own && !site.stormed && !settled && reachOf(view, site.own.groups);
      const refuge = reach && refugeFor(view, site.place, reach);
      if (refuge) this.#postAt(refuge);
    }
  }

  /** The best move from each post to each other, as the posts now stand. */
  marches(spice: number, shipped: Shipment | null): March[] {
    const flies = shipped !== null && isCity(placeOf(shipped.to).territory);
    const marches: March[] = [];
    for (const from of this.outlook.posts) {
      if (from.count === 0 || from.front.site.stormed) continue;
      const onFoot = this.#reachFrom(from);
      const reach = flies && !from.front.site.peaceful ? { ...onFoot, range: Math.max(3, onFoot.range) } : onFoot;
      for (const to of this.#open) {
        if (to === from || !reaches(reach, placeOf(to))) continue;
        let best: March | undefined;
        const isGoal = to.front.site.stronghold || to.front.site.spice > 0;
        for (const count of isGoal ? countsUpTo(from.count) : [from.count]) {
          const move = { from, to, count, elite: Math.min(count, from.elite) };
          transfer(move, 1);
          const forecast = this.outlook.forecast(spice, drawnBy(shipped));
          transfer(move, -1);
          if (!best || forecast.score > best.forecast.score) best = { ...move, forecast };
        }
        if (best) marches.push(best);
      }
    }
    return marches.sort((a, b) => b.forecast.score - a.forecast.score);
  }

  /** The shipments worth a closer look: the best by themselves, and large ones that a move could carry further. */
  shipments(): Shipment[] {
    const { view } = this.#mind;
    const means = meansOf(view);
    const alone: Shipment[] = [];
    const onward: Shipment[] = [];
    for (const way of this.#transports()) {
      const landings = new Set<Post>();
      for (const post of [...this.#open]) {
        const { place, stronghold, spice } = post.front.site;
        const direct = way.destinations.includes(place.id);
        const staging = !direct && way.from === null && (stronghold || spice > 0) ? stagingFor(view, way, place) : null;
        if (direct && (stronghold || spice > 0 || (way.route.free && post.count > 0))) landings.add(post);
        else if (staging) landings.add(this.#postAt(staging));
      }
      for (const to of landings) {
        const { place, stronghold, spice } = to.front.site;
        if (place.territory === way.from?.place.territory) continue;
        const sizes = countsUpTo(mostAffordable(view, way, place, means))
          .filter((count) => count >= way.least)
          .map((count) => this.#shipment(way, to, count));
        const [largest] = sizes;
        if (!largest) continue;
        const middling = sizes[sizes.length >> 1] ?? largest;
        const best = sizes.reduce((one, other) => (other.score > one.score ? other : one));
        const isHub = isCity(place.territory) || (stronghold && to.count > 0);
        if (stronghold || spice > 0) alone.push(best);
        if (way.from === null && (isHub || way.route.free || !(stronghold || spice > 0)))
          onward.push(largest, middling);
      }
    }
    alone.sort((a, b) => b.score - a.score);
    return [...new Set([...alone.slice(0, SHIPMENTS_FOLLOWED), ...onward])];
  }

  #transports(): Transport[] {
    const { view } = this.#mind;
    const ways = transportsOf(view, sitesOf(view));
    const [usual] = ways;
    if (!usual || usual.route.free || !hasFree(view.secrets, 'karama')) return ways;
    return [...ways, { ...usual, terms: [], karama: true }];
  }

  #shipment(way: Transport, to: Post, count: number): Shipment {
    const { view, table, seat } = this.#mind;
    const { prices, survey, posts } = this.outlook;
    const { me } = survey;
    const from = posts.find(({ front }) => front.site === way.from) ?? null;
    const elite = Math.min(count, way.elite);
    const fare = fareOf(view, way, placeOf(to), count);
    // The ally's spice goes first, since only the seat's own can pay for a battle.
    const allyPays = Math.min(fare, meansOf(view) - me.spice);
    const paysEnemy = isSeated(table, 'guild') && seat !== 'guild' && me.ally !== 'guild' && !way.karama;
    const cost =
      (from ? 0 : prices.troops(count, elite)) +
      (allyPays * 0.6 + (paysEnemy ? fare * prices.rivalry * 0.7 : 0)) * prices.future +
      (way.karama && !isClogged(view) ? KARAMA_WORTH * prices.future : 0);
    const shipment = { way, from, to, count, elite, spice: me.spice - fare + allyPays, allyPays, cost, score: 0 };
    transfer(shipment, 1);
    shipment.score = this.outlook.forecast(shipment.spice, drawnBy(shipment)).score - cost;
    transfer(shipment, -1);
    return shipment;
  }

  #postAt(place: Location): Post {
    const known = this.outlook.posts.find((post) => placeOf(post) === place);
    const post = known ?? this.outlook.add(siteAt(this.#mind.view, this.outlook.survey, place));
    if (!known) this.#open.add(post);
    return post;
  }

  #reachFrom(post: Post): Reach {
    let reach = this.#reaches.get(post);
    if (!reach) {
      const { view, seat } = this.#mind;
      const kind = post.elite > 0 ? 'elite' : 'regular';
      const arriving: ForceGroup = { faction: seat, location: placeOf(post).id, kind, count: 1 };
      const forces = post.front.site.own?.groups ?? [arriving];
      reach = {
        distances: distancesFor(view, forces[0] ?? arriving),
        range: rangeOf(view, { seat, forces, extras: {} }),
      };
      this.#reaches.set(post, reach);
    }
    return reach;
  }
}

/** `shipped` is a shipment that will have arrived by then. */
function marchAction({ seat }: Mind, { from, to, count }: March, shipped: Shipment | null): Action {
  const { own, place } = from.front.site;
  let groups: readonly ForceGroup[] = own?.groups ?? [];
  if (shipped?.to === from) {
    const elite = (own?.elite ?? 0) + shipped.elite;
    const regular = (own?.count ?? 0) + shipped.count - elite;
    const here = { faction: seat, location: place.id };
    groups = [
      { ...here, kind: 'elite', count: elite },
      { ...here, kind: 'regular', count: regular },
    ];
  }
  return moveAction(place, groups, placeOf(to), count);
}

const percent = (chance: number): string => `${Math.round(100 * chance)}%`;

function purposeAt({ front: { site, fights } }: Post): string {
  const name = locationName(site.place.id);
  if (fights) return `${site.own ? 'fight for' : 'attack'} ${name}`;
  if (site.stronghold) return `${site.own ? 'reinforce' : 'take'} ${name}`;
  return site.spice > 0 ? `collect the spice in ${name}` : `wait in ${name}`;
}

function reasonFor(aim: string, after: Forecast, before: Forecast): string {
  if (after.win > 0.05) return `${aim}: about ${percent(after.win)} to win this turn`;
  return before.loss > 0.05 ? `${aim}: an enemy then wins this turn about ${percent(after.loss)} of the time` : aim;
}

/** A shipment comes with the move that is meant to follow it. */
export interface Manoeuvre extends Advice {
  followUp?: Action;
}

export const bestAdviceFirst = <Each extends Advice>(advice: Each[]): Each[] =>
  advice.sort((a, b) => b.score - a.score);

export function shipmentAdvice(mind: Mind): Manoeuvre[] {
  const campaign = new Campaign(mind);
  const { outlook } = campaign;
  const before = outlook.forecast(outlook.survey.me.spice);
  const judge = (action: Action, shipment: Shipment | null): Manoeuvre => {
    const spice = shipment?.spice ?? outlook.survey.me.spice;
    if (shipment) transfer(shipment, 1);
    const staying = outlook.forecast(spice, drawnBy(shipment));
    const [march] = campaign.marches(spice, shipment);
    if (shipment) transfer(shipment, -1);
    const moves = march !== undefined && march.forecast.score > staying.score;
    const after = moves ? march.forecast : staying;
    const goal = moves && march.from === shipment?.to ? `Ship and move on, to ${purposeAt(march.to)}` : null;
    const aim = goal ?? (shipment ? `Ship to ${purposeAt(shipment.to)}` : 'Keep the spice and the reserves');
    const followUp = moves ? marchAction(mind, march, shipment) : PASS;
    return {
      action,
      followUp,
      score: after.score - (shipment?.cost ?? 0) - before.score,
      reason: reasonFor(aim, after, before),
    };
  };
  const advice = campaign.shipments().map((shipment) => {
    const { way, to, count, allyPays } = shipment;
    return judge({ ...shipAction(way, placeOf(to), count), ...(allyPays > 0 && { allyPays }) }, shipment);
  });
  return bestAdviceFirst([judge(PASS, null), ...advice]);
}

export function moveAdvice(mind: Mind): Advice[] {
  const campaign = new Campaign(mind);
  const { outlook } = campaign;
  const { spice } = outlook.survey.me;
  const before = outlook.forecast(spice);
  const cardWorth = isClogged(mind.view) ? -HAJR_WORTH / 2 : HAJR_WORTH;
  const cost = mind.view.prompt?.args.card ? cardWorth * outlook.prices.future : 0.01;
  const advice = campaign.marches(spice, null).map((march) => ({
    action: marchAction(mind, march, null),
    score: march.forecast.score - before.score - cost,
    reason: reasonFor(`Move to ${purposeAt(march.to)}`, march.forecast, before),
  }));
  return bestAdviceFirst([{ action: PASS, score: 0, reason: reasonFor('Stay', before, before) }, ...advice]);
}

export const campaign: Playbook = { advice: { 'shipment/ship': shipmentAdvice, 'move/move': moveAdvice } };
