/** The worth of a whole position: every site together, with the chance that somebody wins this turn. */
import type { FactionId } from '@arrakis/engine';
import { isClogged } from '../knowledge/cards.js';
import { faceLost, thresholdOf, type Threshold } from '../knowledge/homeworlds.js';
import { mightOf, ratesOf, type Rates } from '../knowledge/might.js';
import { chanceOf } from '../knowledge/numbers.js';
import { disturbsFremen, type Site } from '../knowledge/sites.js';
import { surveyOf, type Survey } from '../knowledge/survey.js';
import { isCity, isSeated } from '../knowledge/table.js';
import { Challenge } from './challenge.js';
import { contendersOf, type Contenders } from './contenders.js';
import { frontAt, Post } from './fronts.js';
import { bordersTo, rangeWith } from './logistics.js';
import { emptyTally, highestFirst } from './odds.js';
import { Prices } from './prices.js';
import { NEXT_TURN, SORTIE } from './threats.js';
import type { Mind } from './weights.js';

/** What a plan uses up. */
export interface Outlay {
  /** The seat's own spice, and its ally's. */
  spice: number;
  allySpice: number;
  /** The part of both that an enemy receives. */
  toEnemy: number;
  /** The forces that leave the reserves, and the elite among them. */
  drawn: number;
  elite: number;
  karama: boolean;
}

export const spending = (spice: number): Outlay => ({
  spice,
  allySpice: 0,
  toEnemy: 0,
  drawn: 0,
  elite: 0,
  karama: false,
});

export const NO_OUTLAY = spending(0);

export interface Forecast {
  score: number;
  /** The chance that the seat's side wins this turn, and that an enemy does. */
  win: number;
  loss: number;
  /** The chance that the seat's side is placed to win next turn, and that an enemy is. */
  promise: number;
  menace: number;
  /** The seat's chance of taking each stronghold that its side will not hold, next turn, the likeliest first. */
  conquests: readonly number[];
}

const KARAMA_WORTH = 4;

export class Outlook {
  readonly survey: Survey;
  readonly prices: Prices;
  readonly posts: Post[] = [];
  readonly #mind: Mind;
  readonly #threshold: Threshold;
  readonly #strongholds: Post[];
  readonly #contenders: Contenders;
  readonly #challenge: Challenge;
  readonly #cities: Post[];
  /** How far regular and elite forces move: without a city, and with one. */
  readonly #ranges: ({ regular: number; elite: number } | undefined)[] = [];
  #rates: Rates | undefined;

  constructor(mind: Mind, sites: readonly Site[]) {
    const { view } = mind;
    this.#mind = mind;
    this.survey = surveyOf(view);
    this.prices = new Prices(mind);
    this.#threshold = thresholdOf(view);
    for (const site of sites) this.add(site);
    const strongholds = this.posts.filter(({ front }) => front.site.stronghold);
    this.#strongholds = strongholds;
    this.#cities = strongholds.filter(({ front }) => isCity(front.site.place.territory));
    this.#contenders = contendersOf(mind, strongholds);
    this.#challenge = new Challenge(mind, strongholds);
  }

  add(site: Site): Post {
    const post = new Post(frontAt(this.#mind, this.prices, site));
    this.posts.push(post);
    return post;
  }

  /** The posts as they now stand, after this outlay. */
  forecast(outlay: Outlay): Forecast {
    const { weights } = this.#mind;
    const { prices } = this;
    const spice = Math.max(0, this.survey.me.spice - outlay.spice);
    let fighting = 0;
    for (const { front, count } of this.posts) if (front.fights && !front.site.peaceful) fighting += count;
    let score = -this.#costOf(outlay);
    let income = 0;
    let lasting = 0;
    for (const post of this.posts) {
      const { front, count, elite } = post;
      const share = front.fights ? (spice * count) / Math.max(1, fighting) : Math.max(0, spice - fighting * 0.7);
      const fate = (post.fate = front.fate(count, elite, share));
      score += fate.worth;
      income += fate.income;
      lasting += fate.lasts;
      const foe = front.site.foes[0];
      if (foe && front.site.stronghold)
        score -=
          fate.foesStay *
          weights.denial *
          prices.rivalry *
          prices.future *
          (0.5 + foe.player.claims / foe.player.needs);
    }
    score +=
      prices.purse(Math.max(0, spice + income)) +
      lasting * (prices.stronghold + weights.momentum * prices.future * lasting);

    const goesOn = this.survey.turnsLeft > 0;
    let win = this.#challenge.victory();
    let loss = 0;
    let menace = 0;
    for (const contender of this.#contenders.now) {
      if (contender.foretold) win += contender.victory();
      else loss += contender.victory();
    }
    for (const contender of this.#contenders.nextTurn) menace = Math.max(menace, contender.menace());
    const reserves = this.survey.me.reserves.count - outlay.drawn;
    const conquests = goesOn ? this.#conquests(Math.max(0, spice + income), reserves) : [];
    score += (conquests[0] ?? 0) * weights.readiness * prices.stronghold;
    const promise = this.#promise(conquests);
    const equity = this.#equity();
    const afterwards = equity + (1 - equity) * promise * weights.ambition - equity * menace * weights.wariness;
    win = Math.min(1, win);
    loss = Math.min(1 - win, loss);
    score += weights.game * (win + (1 - win - loss) * afterwards);
    if (this.#mind.table.turn === 1) score -= weights.game * equity * loss * (weights.alarm - 1);
    return { score, win, loss, promise, menace, conquests };
  }

  /** All but the seat's own spice, which is counted in its purse. */
  #costOf({ allySpice, toEnemy, drawn, elite, karama }: Outlay): number {
    const { prices } = this;
    const card = karama && !isClogged(this.#mind.view) ? KARAMA_WORTH : 0;
    const face = faceLost(this.#threshold, drawn, elite);
    return (
      prices.troops(drawn, elite) + (allySpice * 0.6 + toEnemy * prices.rivalry * 0.7 + card + face) * prices.future
    );
  }

  #conquests(spice: number, reserves: number): number[] {
    const { view, table, seat } = this.#mind;
    let hasCity = false;
    for (const { count } of this.#cities) hasCity ||= count > 0;
    const ranges = (this.#ranges[Number(hasCity)] ??= {
      regular: rangeWith(this.#mind, hasCity, false),
      elite: rangeWith(this.#mind, hasCity, true),
    });
    const rates = (this.#rates ??= ratesOf(view, seat));
    const conquests: number[] = [];
    for (const target of this.#strongholds) {
      const { front, fate } = target;
      if (fate.control > 0.5) continue;
      let marching = 0;
      for (const { front: from, count, elite } of this.posts) {
        if (count <= marching || from.fights) continue;
        if (bordersTo(table, from.site.place, front.site.place) > (elite > 0 ? ranges.elite : ranges.regular)) continue;
        marching = Math.max(marching, from.site.stronghold ? (count - 1) * SORTIE : count * (1 - from.site.hazard));
      }
      const { fare, resistance } = front.assault;
      const waiting = reserves + NEXT_TURN.forces;
      const sent = fare === 0 ? waiting : Math.min(waiting, (0.7 * spice) / fare);
      const might = mightOf(rates, marching + sent, 0, sent === 0 ? spice : spice - sent * fare);
      conquests.push(chanceOf((might - resistance - 1) / 2));
    }
    return highestFirst(conquests);
  }

  #promise(conquests: number[]): number {
    if (conquests.length === 0) return 0;
    const tally = emptyTally();
    for (const { fate } of this.#strongholds) if (fate.control > 0.5) tally.holds(fate.lasts);
    for (const chance of conquests) tally.couldRaid(chance);
    return tally.raid(this.survey.me.ally ? 2 : 1).atLeast(this.#challenge.needs);
  }

  /** On the last turn, the sietches decide between the Guild and the Fremen. */
  #equity(): number {
    const { view, table, seat } = this.#mind;
    const { me, heir, turnsLeft } = this.survey;
    const withFremen = seat === 'fremen' || me.ally === 'fremen';
    const { equity, inherits } = this.prices;
    if (turnsLeft > 0 || heir !== 'guild' || !isSeated(table, 'fremen') || withFremen === inherits) return equity;
    let undisturbed = 1;
    for (const { front, fate, count } of this.#strongholds) {
      const { place, foes, ally } = front.site;
      const disturbs = (faction: FactionId): boolean => disturbsFremen(view, faction, place);
      const ours = (count > 0 && disturbs(seat)) || (ally && disturbs(ally.player.seat)) ? 1 - fate.foesStay : 0;
      const theirs = foes.some(({ player }) => disturbs(player.seat)) ? fate.foesStay : 0;
      undisturbed *= 1 - ours - theirs;
    }
    return withFremen ? undisturbed : 1 - undisturbed;
  }
}
