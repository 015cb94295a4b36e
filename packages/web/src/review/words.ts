export const percent = (chance = 0): string => `${Math.round(100 * chance)}%`;

/** A change of win chance, in points. */
export function signedPoints(change: number): string {
  const points = Math.round(100 * change);
  return points === 0 ? '0' : `${points > 0 ? '+' : '−'}${Math.abs(points)}`;
}
