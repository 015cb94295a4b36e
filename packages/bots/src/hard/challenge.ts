/** The chance that the seat's own side wins this turn, with what its ally may still add and its enemies may still take. */
import { chanceOf } from '../knowledge/numbers.js';
import { prowessOf, surveyOf } from '../knowledge/survey.js';
import type { Post } from './fronts.js';
import { emptyTally } from './odds.js';
import { isYetToAct, raidersOf, Threat } from './threats.js';
import type { Mind } from './weights.js';

/** The chance that an ally who could take a stronghold for the win does try. */
const ALLY_TRIES = 0.8;

function allyRaid(ally: Threat, { front: { site } }: Post): number {
  if (site.ally || site.stormed || site.foes.length > 1) return 0;
  const might = ally.strikeAt(site.place, false);
  const [foe] = site.foes;
  const odds = foe ? chanceOf((might + ally.prowess - site.foeMight - prowessOf(foe.player) - 1) / 2) : 1;
  return ALLY_TRIES * Math.min(1, might) * odds;
}

export class Challenge {
  /** The strongholds on the board that the side needs. */
  readonly needs: number;
  readonly #strongholds: readonly Post[];
  /** For each stronghold, the chance that the ally takes it. Empty once the ally has had its go. */
  readonly #allyRaids: number[];
  /** How many enemies are yet to act. */
  readonly #raiders: number;
  readonly #shared: number | null;

  constructor(mind: Mind, strongholds: readonly Post[]) {
    const { view, table } = mind;
    const { me, players } = surveyOf(view);
    const ally = players.find((player) => player.seat === me.ally && isYetToAct(table, player));
    this.needs = me.needs - me.offBoard;
    this.#strongholds = strongholds;
    const help = ally && new Threat(mind, ally);
    this.#allyRaids = help ? strongholds.map((post) => allyRaid(help, post)) : [];
    this.#raiders = raidersOf(mind).length;
    this.#shared = me.shared;
  }

  victory(): number {
    const outright = this.#chanceOf(this.needs, false);
    return this.#shared === null ? outright : Math.max(outright, this.#chanceOf(this.#shared, true));
  }

  /** Of so many strongholds. Those that are `shared` count only with both allies in them. */
  #chanceOf(needs: number, shared: boolean): number {
    const tally = emptyTally();
    const allyActs = this.#allyRaids.length > 0;
    let index = -1;
    for (const { front, count, fate } of this.#strongholds) {
      const allyRaid = allyActs ? (this.#allyRaids[++index] as number) : 0;
      if (shared && count === 0) continue;
      if (shared && !front.site.ally) tally.couldRaid(allyRaid * fate.control);
      else if (fate.control > 0) tally.holds(fate.control);
      else tally.couldRaid(allyRaid);
    }
    if (tally.raid(Number(allyActs)).size < needs) return 0;
    const unbroken = this.#unbroken();
    return unbroken * tally.atLeast(needs) + (1 - unbroken) * tally.atLeast(needs + 1);
  }

  /** Those yet to act strike at the weakest of the strongholds that would win. */
  #unbroken(): number {
    let unbroken = 1;
    for (let raider = 0; raider < this.#raiders; raider++) {
      let weakest = 0;
      for (const { fate } of this.#strongholds)
        if (fate.control > 0) weakest = Math.max(weakest, fate.raids[raider] ?? 0);
      unbroken *= 1 - 0.9 * weakest;
    }
    return unbroken;
  }
}
