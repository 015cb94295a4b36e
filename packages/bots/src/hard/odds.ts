/** From the chances at single strongholds to the chance of holding enough of them. These run for every plan tried. */

/** By count, the chance of exactly so many. It is shared between calls, which saves an allocation in each. */
const exactly = new Float64Array(32);

/** The chance that at least `needed` of these independent events happen. */
export function atLeast(needed: number, chances: readonly number[]): number {
  if (needed > chances.length) return 0;
  exactly.fill(0, 1, needed)[0] = 1;
  let enough = Number(needed <= 0);
  for (const chance of needed > 0 ? chances : []) {
    enough += chance * (exactly[needed - 1] ?? 0);
    for (let count = needed - 1; count >= 0; count--)
      exactly[count] = (exactly[count] ?? 0) * (1 - chance) + (count > 0 ? (exactly[count - 1] ?? 0) * chance : 0);
  }
  return enough;
}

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

/** Adds to the strongholds that a side holds the likeliest of those it could raid. */
export function withRaids(chances: number[], raids: number[], actors: number): number[] {
  if (actors > 0) highestFirst(raids);
  RAID_SHARES[actors]?.forEach((share, index) => chances.push(share * (raids[index] ?? 0)));
  return chances;
}
