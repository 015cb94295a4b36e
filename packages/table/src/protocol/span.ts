const UNITS = [
  ['day', 86_400],
  ['hour', 3_600],
  ['minute', 60],
] as const;

/** A time as people say it, to the nearest unit: "90 seconds", "1 hour", "3 days". */
export function spanOf(seconds: number): string {
  const [unit, size] = UNITS.find(([, each]) => seconds >= 2 * each || seconds === each) ?? ['second', 1];
  return new Intl.NumberFormat('en', { style: 'unit', unit, unitDisplay: 'long' }).format(Math.round(seconds / size));
}
