/** Shipment and move are planned together: each promising shipment is judged by the best move that could follow it. */
import { meansOf, quoteShipment, reachOf, type ForceGroup, type Location, type Reach } from '@arrakis/engine';
import { PASS, type Advice, type Wish } from '../bot.js';
import { isClogged } from '../knowledge/cards.js';
import { thresholdOf } from '../knowledge/homeworlds.js';
import { ranked } from '../knowledge/numbers.js';
import {
  mostAffordable,
  moveAction,
  priceOf,
  refugeFor,
  shipAction,
  stagingFor,
  survivorsOf,
  type Transport,
} from '../knowledge/orders.js';
import { purposeAt, siteAt, sitesOf } from '../knowledge/sites.js';
import type { Troops } from '../knowledge/survey.js';
import { isCity, paidToEnemies } from '../knowledge/table.js';
import { isOpen } from '../medium/movement.js';
import { meansAfterLoan } from './deals/loans.js';
import { staysOut } from './deals/pledges.js';
import type { Post } from './fronts.js';
import { rangeWith, waysToShip } from './logistics.js';
import { NO_OUTLAY, type Forecast, type Outlay, Outlook } from './outlook.js';
import { bestOfEach, type Sizes } from './sizes.js';
import type { Mind, Playbook } from './weights.js';

interface Transfer {
  from: Post | null;
  to: Post;
  count: number;
  elite: number;
  /** Through the storm, which takes half of them. */
  crossing?: boolean;
}

interface March extends Transfer {
  from: Post;
  forecast: Forecast;
}

interface Shipment extends Transfer {
  way: Transport;
  outlay: Outlay;
  forecast: Forecast;
}

const HAJR_WORTH = 4;
const placeOf = ({ front }: Post): Location => front.site.place;

const isGoal = ({ front: { site } }: Post): boolean => site.stronghold || site.spice > 0;

function join(post: Post, { count, elite }: Troops): void {
  post.count += count;
  post.elite += elite;
}

function leave(post: Post, { count, elite }: Troops): void {
  post.count -= count;
  post.elite -= elite;
}

const arrivalsOf = (change: Transfer): Troops => (change.crossing ? survivorsOf(change) : change);

function transfer(change: Transfer): void {
  join(change.to, arrivalsOf(change));
  if (change.from) leave(change.from, change);
}

function takeBack(change: Transfer): void {
  leave(change.to, arrivalsOf(change));
  if (change.from) join(change.from, change);
}

class Campaign {
  readonly outlook: Outlook;
  readonly #mind: Mind;
  readonly #open = new Set<Post>();
  readonly #reaches = new Map<Post, Reach>();
  readonly #enemyShares = new Map<Transport, number>();

  constructor(mind: Mind) {
    const { view } = mind;
    this.#mind = mind;
    this.outlook = new Outlook(mind, sitesOf(view));
    for (const post of [...this.outlook.posts]) {
      const { site } = post.front;
      if (isOpen(mind, site) && !staysOut(view, view.seat, site.place.territory)) this.#open.add(post);
      const settled = site.stronghold && !site.doomed && site.hazard === 0 && site.foes.length === 0;
      const reach = site.own && !site.stormed && !settled && reachOf(view, site.own.groups);
      const refuge = reach && refugeFor(view, site.place, reach);
      if (refuge) this.#postAt(refuge);
    }
  }

  /**
   * The best move from each post to each other, as the posts now stand. After a shipment, only the moves that it bears
   * on are searched again, along with the best few of those that were found without it.
   */
  marches(shipped: Shipment | null = null, without: readonly March[] = []): March[] {
    const { sized, everyMove, movesKept } = this.#mind.weights.effort;
    const gainsWings = shipped !== null && isCity(placeOf(shipped.to).territory) && !this.outlook.survey.me.hasCity;
    const isTouched = (post: Post): boolean => !shipped || post === shipped.to || post === shipped.from;
    // Forces that land on open ground are there to move on.
    const kept = everyMove || (shipped && isGoal(shipped.to)) ? without.slice(0, movesKept) : [];
    const outlay = shipped?.outlay ?? NO_OUTLAY;
    const marches: Sizes<March>[] = [];
    for (const from of this.outlook.posts) {
      if (from.count === 0 || from.front.site.stormed) continue;
      const { range, bordersTo } = this.#reachFrom(from);
      const flies = gainsWings && !from.front.site.peaceful;
      const furthest = flies ? Math.max(rangeWith(this.#mind, true, false), range) : range;
      for (const to of this.#open) {
        const borders = to === from ? Infinity : bordersTo(placeOf(to));
        if (borders > furthest) continue;
        const isNew = (isTouched(from) || isTouched(to) || borders > range) && (!shipped || everyMove || isGoal(to));
        const earlier = kept.find((march) => march.from === from && march.to === to);
        if (isNew || earlier) marches.push(this.#march(from, to, outlay, earlier?.count));
      }
    }
    // A move that follows a shipment will be searched again when its time comes.
    return bestOfEach(marches, shipped ? sized - 1 : sized);
  }

  #march(from: Post, to: Post, outlay: Outlay, likely?: number): Sizes<March> {
    const crossing = this.#reachFrom(from).crossesStorm(placeOf(to));
    return {
      least: isGoal(to) ? 1 : from.count,
      most: from.count,
      likely: likely ?? (from.front.site.stronghold ? from.count >> 1 : from.count),
      optionOf: (count) => {
        const elite = Math.min(count, from.elite);
        return { from, to, count, elite, forecast: this.#forecastAfter({ from, to, count, elite, crossing }, outlay) };
      },
    };
  }

  #forecastAfter(change: Transfer, outlay: Outlay): Forecast {
    transfer(change);
    const forecast = this.outlook.forecast(outlay);
    takeBack(change);
    return forecast;
  }

  /** The shipments worth a closer look: the best by themselves, and large ones that a move could carry further. */
  shipments(): { direct: Shipment[]; onward: Sizes<Shipment>[] } {
    const { view } = this.#mind;
    const means = meansAfterLoan(view);
    const { sized, followed: mostFollowed } = this.#mind.weights.effort;
    const { spare } = thresholdOf(view);
    const alone: Sizes<Shipment>[] = [];
    const onward: Sizes<Shipment>[] = [];
    for (const way of waysToShip(view)) {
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
        const most = mostAffordable(view, way, place, means);
        if (most < way.least) continue;
        const ofSize = (count: number): Shipment => this.#shipment(way, to, count);
        const isHub = isCity(place.territory) || (stronghold && to.count > 0);
        if (stronghold || spice > 0)
          alone.push({
            least: way.least,
            most,
            likely: stronghold
              ? Math.ceil(most / 2)
              : Math.min(most - 1, Math.ceil(spice / this.outlook.survey.harvestRate)),
            optionOf: ofSize,
          });
        if (way.from === null && (isHub || way.route.free || !(stronghold || spice > 0)))
          onward.push({
            least: way.least,
            most,
            likely: Math.max(way.least, Math.min(spare + way.elite, Math.ceil(most / 2))),
            optionOf: ofSize,
          });
      }
    }
    return { direct: bestOfEach(alone, sized).slice(0, mostFollowed), onward };
  }

  #shipment(way: Transport, to: Post, count: number): Shipment {
    const { view } = this.#mind;
    const { survey, posts } = this.outlook;
    const { me } = survey;
    const from = posts.find(({ front }) => front.site === way.from) ?? null;
    const elite = Math.min(count, way.elite);
    const fare = priceOf(view, way, placeOf(to), count);
    // The ally's spice goes first, since only the seat's own can pay for a battle.
    const allySpice = Math.min(fare, meansOf(view) - me.spice);
    const outlay: Outlay = {
      spice: fare - allySpice,
      allySpice,
      toEnemy: fare > 0 ? fare * this.#enemyShare(way, to) : 0,
      drawn: from ? 0 : count,
      elite: from ? 0 : elite,
      karama: way.karama,
    };
    return { way, from, to, count, elite, outlay, forecast: this.#forecastAfter({ from, to, count, elite }, outlay) };
  }

  /** The part of a fare that an enemy receives. */
  #enemyShare(way: Transport, to: Post): number {
    let share = this.#enemyShares.get(way);
    if (share === undefined) {
      const { view } = this.#mind;
      const quote = quoteShipment(view, { route: way.route.id, to: placeOf(to).id, forces: 2, karama: way.karama });
      this.#enemyShares.set(way, (share = paidToEnemies(view, quote) / quote.price));
    }
    return share;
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
      reach = reachOf(view, forces);
      this.#reaches.set(post, reach);
    }
    return reach;
  }
}

const marchAction = ({ from, to, count }: March): Wish =>
  moveAction(placeOf(from), from.front.site.own?.groups ?? [], placeOf(to), count);

const percent = (chance: number): string => `${Math.round(100 * chance)}%`;

const aimAt = ({ front: { site, fights } }: Post): string => purposeAt(site, fights);

function reasonFor(aim: string, after: Forecast, before: Forecast): string {
  if (after.win > 0.05) return `${aim}: about ${percent(after.win)} to win this turn`;
  return before.loss > 0.05 ? `${aim}: an enemy then wins this turn about ${percent(after.loss)} of the time` : aim;
}

/** A shipment or move, with the position that is expected of it. Its reason is put into words only for a hint. */
export class Manoeuvre implements Advice {
  readonly score: number;

  constructor(
    readonly action: Wish,
    readonly forecast: Forecast,
    private readonly before: Forecast,
    private readonly aim: () => string,
    cost = 0,
  ) {
    this.score = forecast.score - before.score - cost;
  }

  get reason(): string {
    return reasonFor(this.aim(), this.forecast, this.before);
  }
}

export const bestAdviceFirst = <Each extends Advice>(advice: Each[]): Each[] =>
  advice.sort((a, b) => b.score - a.score);

export function shipmentAdvice(mind: Mind): Manoeuvre[] {
  const campaign = new Campaign(mind);
  const before = campaign.outlook.forecast(NO_OUTLAY);
  const withoutShipment = campaign.marches();
  const judge = (action: Wish, shipment: Shipment | null): Manoeuvre => {
    const staying = shipment?.forecast ?? before;
    if (shipment) transfer(shipment);
    const [march] = shipment ? campaign.marches(shipment, withoutShipment) : withoutShipment;
    if (shipment) takeBack(shipment);
    const moves = march !== undefined && march.forecast.score > staying.score;
    return new Manoeuvre(action, moves ? march.forecast : staying, before, () => {
      if (moves && march.from === shipment?.to) return `Ship and move on, to ${aimAt(march.to)}`;
      return shipment ? `Ship to ${aimAt(shipment.to)}` : 'Keep the spice and the reserves';
    });
  };
  const advice = [judge(PASS, null)];
  const tried = new Map<Shipment, number>();
  /** The score of a shipment with its best move. */
  const follow = (shipment: Shipment): number => {
    const { way, to, count, outlay } = shipment;
    for (const [each, score] of tried) if (each.way === way && each.to === to && each.count === count) return score;
    const action = shipAction(way, placeOf(to), count);
    if (outlay.allySpice > 0) action.allyPays = outlay.allySpice;
    const judged = judge(action, shipment);
    advice.push(judged);
    tried.set(shipment, judged.score);
    return judged.score;
  };
  const { direct, onward } = campaign.shipments();
  for (const shipment of direct) follow(shipment);
  const promising = ranked(onward, ({ most, optionOf }) => follow(optionOf(most)));
  for (const { likely, optionOf } of promising.slice(0, mind.weights.effort.halved)) follow(optionOf(likely));
  return bestAdviceFirst(advice);
}

export function moveAdvice(mind: Mind): Manoeuvre[] {
  const campaign = new Campaign(mind);
  const { outlook } = campaign;
  const before = outlook.forecast(NO_OUTLAY);
  const cardWorth = isClogged(mind.view) ? -HAJR_WORTH / 2 : HAJR_WORTH;
  const cost = mind.view.prompt?.args.card ? cardWorth * outlook.prices.future : 0.01;
  const advice = campaign
    .marches()
    .map(
      (march) => new Manoeuvre(marchAction(march), march.forecast, before, () => `Move to ${aimAt(march.to)}`, cost),
    );
  const staying = new Manoeuvre(PASS, before, before, () => 'Stay');
  return bestAdviceFirst([staying, ...advice]);
}

export const campaign: Playbook = { advice: { 'shipment/ship': shipmentAdvice, 'move/move': moveAdvice } };
