/** The keys of a table of printed components, typed as its ids. */
export function idsOf<Id extends string>(components: Partial<Record<Id, unknown>>): Id[] {
  return Object.keys(components) as Id[];
}

/** For a value that the rules guarantee. Throws only on a bug of ours. */
export function must<T>(value: T | null | undefined, what: string): T {
  if (value === null || value === undefined) throw new Error(`Expected ${what}`);
  return value;
}

/**
 * The same id as the one copy that a JavaScript engine keeps of each property name. Such copies are compared by address,
 * while ids that were read from a file or glued together are compared letter by letter.
 */
export function interned<Id extends string>(id: Id): Id {
  return Object.keys({ [id]: true })[0] as Id;
}
