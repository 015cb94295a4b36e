/** The keys of a table of printed components, typed as its ids. */
export function idsOf<Id extends string>(components: Partial<Record<Id, unknown>>): Id[] {
  return Object.keys(components) as Id[];
}

/** For a value that the rules guarantee. Throws only on a bug of ours. */
export function must<T>(value: T | null | undefined, what: string): T {
  if (value === null || value === undefined) throw new Error(`Expected ${what}`);
  return value;
}
