/** The chance that the seat's own side wins this turn, with what its ally may still add and its enemies may still take. */
import { chanceOf } from '../knowledge/numbers.js';
import { prowessOf, surveyOf, type Player } from '../knowledge/survey.js';
import type { Post } from './fronts.js';
import { atLeast, withRaids } from './odds.js';
import { isYetToAct, strikeAt } from './threats.js';
import type { Mind } from './weights.js';

/** The chance that an ally who could take a stronghold for the win does try. */
const ALLY_TRIES = 0.8;

function allyRaid({ view }: Mind, ally: Player, { front: { site } }: Post): number {
  if (site.ally || site.stormed || site.foes.length > 1) return 0;
  const might = strikeAt(view, ally, site.place, false);
  const [foe] = site.foes;
  const odds = foe ? chanceOf((might + prowessOf(ally) - site.foeMight - prowessOf(foe.player) - 1) / 2) : 1;
  return ALLY_TRIES * Math.min(1, might) * odds;
}

export class Challenge {
  /** The strongholds on the board that the side needs. */
  readonly needs: number;
  readonly #strongholds: readonly Post[];
  /** For each stronghold, the chance that the ally takes it. Empty once the ally has had its go. */
  readonly #allyRaids: number[];
  /** For each enemy that is yet to act, its place among each stronghold's raiders. */
  readonly #raiders: number[][];
  readonly #shared: number | null;

  constructor(mind: Mind, strongholds: readonly Post[]) {
    const { view, table } = mind;
    const { me, players } = surveyOf(view);
    const acting = players.filter((player) => player !== me && isYetToAct(table, player));
    const ally = acting.find(({ enemy }) => !enemy);
    this.needs = me.needs - me.offBoard;
    this.#strongholds = strongholds;
    this.#allyRaids = ally ? strongholds.map((post) => allyRaid(mind, ally, post)) : [];
    this.#raiders = acting
      .filter(({ enemy }) => enemy)
      .map((player) => strongholds.map(({ front }) => front.raiders.findIndex((each) => each.player === player)));
    this.#shared = me.shared;
  }

  victory(): number {
    const outright = this.#chanceOf(this.needs, false);
    return this.#shared === null ? outright : Math.max(outright, this.#chanceOf(this.#shared, true));
  }

  /** Of so many strongholds. Those that are `shared` count only with both allies in them. */
  #chanceOf(needs: number, shared: boolean): number {
    const chances: number[] = [];
    const raids: number[] = [];
    this.#strongholds.forEach(({ front, count, fate }, index) => {
      const allyRaid = this.#allyRaids[index] ?? 0;
      if (shared && count === 0) return;
      if (shared && !front.site.ally) raids.push(allyRaid * fate.control);
      else if (fate.control > 0) chances.push(fate.control);
      else raids.push(allyRaid);
    });
    withRaids(chances, raids, Number(this.#allyRaids.length > 0));
    if (chances.length < needs) return 0;
    const unbroken = this.#unbroken();
    return unbroken * atLeast(needs, chances) + (1 - unbroken) * atLeast(needs + 1, chances);
  }

  /** Those yet to act strike at the weakest of the strongholds that would win. */
  #unbroken(): number {
    let unbroken = 1;
    for (const places of this.#raiders) {
      let weakest = 0;
      this.#strongholds.forEach(({ fate }, index) => {
        const raider = fate.control > 0 ? (places[index] ?? -1) : -1;
        if (raider >= 0) weakest = Math.max(weakest, fate.raids[raider] ?? 0);
      });
      unbroken *= 1 - 0.9 * weakest;
    }
    return unbroken;
  }
}
