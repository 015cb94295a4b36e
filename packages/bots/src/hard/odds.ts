/** From the chances at single strongholds to the chance of holding enough of them. These run for every plan tried. */

/** An insertion sort, in place: on five numbers it is several times quicker than the built-in one. */
export function highestFirst(numbers: number[]): number[] {
  for (let next = 1; next < numbers.length; next++) {
    const value = numbers[next] ?? 0;
    let at = next;
    for (; at > 0 && (numbers[at - 1] ?? 0) < value; at--) numbers[at] = numbers[at - 1] ?? 0;
    numbers[at] = value;
  }
  return numbers;
}

/** By how many of a side's members are yet to act: how much of their force its first, second and third raid gets. */
const RAID_SHARES = [[], [1, 0.45], [1, 0.9, 0.4]];

export const mostRaids = (actors: number): number => RAID_SHARES[actors]?.length ?? 0;

/** The strongholds that one side may come to hold, each by an independent chance. */
class Tally {
  /** How many it has a chance of holding. */
  size = 0;
  readonly #chances = new Float64Array(32);
  /** The likeliest raids first. */
  readonly #raids = new Float64Array(3);
  /** By count, the chance of exactly so many. */
  readonly #exactly = new Float64Array(32);

  clear(): this {
    this.size = this.#raids[0] = this.#raids[1] = this.#raids[2] = 0;
    return this;
  }

  holds(chance: number): void {
    this.#chances[this.size++] = chance;
  }

  /** One that it could take, with all its force. */
  couldRaid(chance: number): void {
    const raids = this.#raids;
    let at = raids.length;
    for (; at > 0 && (raids[at - 1] as number) < chance; at--)
      if (at < raids.length) raids[at] = raids[at - 1] as number;
    if (at < raids.length) raids[at] = chance;
  }

  /** So many of its members each have a go, at the likeliest of those that it could take. */
  raid(actors: number): this {
    const shares = RAID_SHARES[actors] ?? [];
    for (let rank = 0; rank < shares.length; rank++)
      this.holds((shares[rank] as number) * (this.#raids[rank] as number));
    return this;
  }

  atLeast(needed: number): number {
    if (needed <= 0 || needed > this.size) return Number(needed <= 0);
    const exactly = this.#exactly;
    for (let count = 0; count < needed; count++) exactly[count] = count === 0 ? 1 : 0;
    let enough = 0;
    for (let each = 0; each < this.size; each++) {
      const chance = this.#chances[each] as number;
      enough += chance * (exactly[needed - 1] as number);
      for (let count = needed - 1; count > 0; count--)
        exactly[count] = (exactly[count] as number) * (1 - chance) + (exactly[count - 1] as number) * chance;
      exactly[0] = (exactly[0] as number) * (1 - chance);
    }
    return enough;
  }
}

const shared = new Tally();

/** There is only one, so that judging a plan allocates nothing: finish with it before asking for the next. */
export const emptyTally = (): Tally => shared.clear();

/** The chance that at least `needed` of these independent events happen. */
export function atLeast(needed: number, chances: readonly number[]): number {
  const tally = emptyTally();
  for (const chance of chances) tally.holds(chance);
  return tally.atLeast(needed);
}
