/** The second network: the seat's chance of winning, from its own view. */
import { NO_OUTLAY, Outlook, type Forecast, type Foresight, type Outlay } from '../../hard/outlook.js';
import { sitesOf, type Site } from '../../knowledge/sites.js';
import type { Mind } from '../weights.js';
import { Ground, holdingAt, NOTHING_FORESEEN, type Holding } from './ground.js';
import type { Change } from './kits.js';
import { chanceFrom, Primed } from './network.js';
import { Prospects, type Strain } from './prospects.js';
import { settingFeatures, type Stage } from './setting.js';

/** Scores are in points of a percentage. */
export const POINTS = 100;

/** A win this likely needs no second opinion, and the network's noise could only lead away from it. */
const CERTAIN = 0.99;

export interface Verdict extends Forecast {
  chance: number;
  holdings: Holding[];
  /** What the network was given: the inputs that a plan cannot change, and the rest. */
  inputs: [settled: readonly number[], planned: readonly number[]];
}

/** `hard`'s forecast of the turn, corrected site by site and then judged as a whole. */
class LearnedOutlook extends Outlook {
  readonly #mind: Mind;
  readonly #ground: Ground;
  readonly #primed: Primed;
  readonly #prospects: Prospects[] = [];

  constructor(mind: Mind, sites: readonly Site[]) {
    super(mind, sites);
    this.#mind = mind;
    this.#ground = new Ground(mind.view);
    this.#primed = new Primed(mind.weights.networks.game, settingFeatures(mind.view, 'moved', []));
  }

  override forecast(outlay: Outlay): Verdict {
    const forecast = super.forecast(outlay);
    const strain = this.#strain(outlay);
    const holdings = this.posts.map((post, index): Holding => {
      const { front, count, elite, fate } = post;
      const prospect = (this.#prospects[index] ??= new Prospects(this.#mind, front)).of(post, strain);
      return { front, count, elite, fate, prospect };
    });
    const primed = this.#primed;
    const ground = this.#ground.features(holdings, outlay, forecast);
    const chance = forecast.win > CERTAIN ? forecast.win : primed.network.chance(primed.feed(ground));
    const score = POINTS * chance + this.#mind.weights.instinct * forecast.score;
    const { win, loss, promise, menace, conquests } = forecast;
    return { score, win, loss, promise, menace, conquests, chance, holdings, inputs: [primed.settled, ground] };
  }

  #strain({ spice }: Outlay): Strain {
    const { me } = this.survey;
    const strain = { battles: 0, short: me.needs, spice: me.spice - spice };
    for (const { front, count } of this.posts) {
      const present = count > 0 && !front.site.peaceful;
      if (present && front.fights) strain.battles++;
      if (front.site.stronghold && (present || front.site.ally)) strain.short--;
    }
    return strain;
  }
}

export const learnedForesight =
  (mind: Mind): Foresight =>
  (sites) =>
    new LearnedOutlook(mind, sites);

/** Something that might be spent or gained, and what might happen to cards and leaders with it. */
export interface Supposition extends Partial<Outlay> {
  changes?: readonly Change[];
}

/** The board as it stands, with nothing foreseen. Far cheaper than an outlook, so it serves for prices. */
export function standingFeatures(
  { view }: Mind,
  stage: Stage,
  { changes = [], ...outlay }: Supposition = {},
): number[] {
  const holdings = view.memo('holdings', () => sitesOf(view).map(holdingAt));
  const ground = view.memo('ground', () => new Ground(view));
  return settingFeatures(view, stage, changes).concat(
    ground.features(holdings, { ...NO_OUTLAY, ...outlay }, NOTHING_FORESEEN),
  );
}

export function standingLogOdds(mind: Mind, stage: Stage, supposition?: Supposition): number {
  const { game } = mind.weights.networks;
  return game.logOdds(game.feed(standingFeatures(mind, stage, supposition)));
}

export const standingChance = (mind: Mind, stage: Stage, supposition?: Supposition): number =>
  chanceFrom(standingLogOdds(mind, stage, supposition));
