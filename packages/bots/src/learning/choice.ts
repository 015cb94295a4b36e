/** One decision, put to a network step by step. Each score is a leaning plus what the network has learned. */
import type { Action, SeatView } from '@arrakis/engine';
import { describeMerit } from './candidates.js';
import { OPTION } from './features/options.js';
import { writeSituation } from './features/situation.js';
import { writeMeans, writeRivals, writeTraits } from './features/traits.js';
import type { Kind } from './menus/index.js';
import type { Menu, Option } from './menus/menu.js';
import { chancesFrom, OBSERVED_AT, type Network } from './network.js';
import { raceOf } from './race.js';
import { Reading, Step, type Question, type Tape } from './tape.js';

/** A decision that the model has a network for. */
export interface Case {
  network: Network;
  kind: Kind;
  view: SeatView;
  menu: Menu;
  /** What the base bot would do, if the model leans on it. */
  usual: Action | null;
}

/** A whole action, and how often the model plays it when it explores. */
export interface Inclination {
  action: Action;
  chance: number;
  /** In log-odds, how far its steps are behind the best, all added up. */
  behind: number;
  /** The place of its first step among the options. */
  branch: number;
}

/** Another judge's opinion of an action, in log-odds. A list of them has the best first. */
export interface Counselled {
  action: Action;
  score: number;
}

/** The steps taken so far, with the base bot's choice and the counsel that still fit them. */
interface Way extends Pick<Inclination, 'chance' | 'behind'> {
  branch: number | null;
  usual: Action | null;
  counsel: readonly Counselled[];
}

/** In log-odds: what counsel takes from an option that it does not name, and the most that it takes from any. */
const DOUBT = { unnamed: 1.5, most: 6 };

function doubtOf([fitting]: readonly Counselled[], [best]: readonly Counselled[]): number {
  return fitting && best ? Math.min(DOUBT.most, best.score - fitting.score) : DOUBT.unnamed;
}

/** In log-odds: the lead of the base bot's choice over the best of the rest, and the most that an option starts behind. */
const LEAN = { usual: 2, least: -6 };

export const indexOf = (options: readonly Option[], action: Action | null): number =>
  action ? options.findIndex((option) => option.fits(action)) : -1;

/** Only one can be open at a time. */
export class Choice {
  readonly question: Question;
  readonly #reading: Reading;

  constructor(
    private readonly asked: Case,
    private readonly tape: Tape,
  ) {
    const { view, kind, menu, network } = asked;
    const { features } = tape;
    const start = features.length;
    features.shift = OBSERVED_AT;
    writeSituation(features, view.table);
    // Bids are half of all decisions, and the board has little to do with them.
    if (kind === 'bid') writeMeans(features, view, view.seat);
    else {
      writeTraits(features, () => view, raceOf(view), view.seat);
      writeRivals(features, raceOf(view), view.seat);
    }
    features.shift = 0;
    menu.describe(features);
    this.question = { start, end: features.length, steps: [] };
    this.#reading = new Reading(network, tape, this.question);
  }

  /** Takes the option that `pick` names at each step, and notes it in `question`. Null if it names none. */
  make(temperature: number, pick: (chances: readonly number[], options: readonly Option[]) => number): Action | null {
    let next: Option[] | Action = this.asked.menu.options;
    let guide = this.asked.usual;
    while (Array.isArray(next)) {
      const options: Option[] = next;
      const [first, usualAt] = [this.tape.leans.length, indexOf(options, guide)];
      const chances = chancesFrom(this.#weigh(options, usualAt), temperature);
      const chosen = pick(chances, options);
      const option = options[chosen];
      if (!option) return null;
      this.question.steps.push(new Step(first, options.length, chosen, chances[chosen] as number));
      if (chosen !== usualAt) guide = null;
      next = option.next();
      if (Array.isArray(next)) this.#reading.goOnFrom(first + chosen);
    }
    return next;
  }

  /**
   * The best first, with `counsel` added to the network's scores. Every option that is reached at least this often is
   * followed, and has at least its likeliest ending listed. They are not checked for legality.
   */
  inclinations(least: number, counsel: readonly Counselled[] = []): Inclination[] {
    const found: Inclination[] = [];
    const follow = (options: readonly Option[], way: Way): void => {
      const [first, usualAt] = [this.tape.leans.length, indexOf(options, way.usual)];
      const fitting = options.map((option) => way.counsel.filter(({ action }) => option.fits(action)));
      const scores = this.#weigh(options, usualAt).map((score, at) => score - doubtOf(fitting[at] ?? [], way.counsel));
      const [chances, top] = [chancesFrom(scores), Math.max(...scores)];
      options.forEach((option, at) => {
        const chance = way.chance * (chances[at] as number);
        if (chance < least && scores[at] !== top) return;
        const [behind, branch] = [way.behind + top - (scores[at] as number), way.branch ?? at];
        const next = option.next();
        if (!Array.isArray(next)) return void found.push({ action: next, chance, behind, branch });
        this.#reading.goOnFrom(first + at);
        follow(next, { chance, behind, branch, usual: at === usualAt ? way.usual : null, counsel: fitting[at] ?? [] });
        this.#reading.goBack();
      });
    };
    follow(this.asked.menu.options, { chance: 1, behind: 0, branch: null, usual: this.asked.usual, counsel });
    return found.sort((a, b) => a.behind - b.behind);
  }

  /** Writes the options down, and gives their log-odds. */
  #weigh(options: readonly Option[], usual: number): number[] {
    const { tape } = this;
    const { features } = tape;
    const first = tape.leans.length;
    let top = -Infinity;
    for (const { merit } of options) top = Math.max(top, merit);
    options.forEach((option, at) => {
      const start = features.length;
      const lean = Math.max(LEAN.least, option.merit - top);
      option.describe(features);
      const preview = features.length;
      option.preview?.(features);
      describeMerit(features, option);
      features.add(OPTION.regret, lean / 2);
      features.flag(OPTION.usual, at === usual);
      tape.mark(start, preview, at === usual ? LEAN.usual : lean);
    });
    return this.#reading.scores(first);
  }
}
