export type Scalar = string | number | boolean | null;
export type Json = Scalar | Json[] | { [key: string]: Json };

/** A deep copy of plain JSON, several times faster than `structuredClone`. */
export function copyJson<T>(value: T): T {
  if (typeof value !== 'object' || value === null) return value;
  if (Array.isArray(value)) return value.map(copyJson) as T;
  const copy = { ...value };
  for (const key in copy) {
    const inner = copy[key];
    if (typeof inner === 'object' && inner !== null) copy[key] = copyJson(inner);
  }
  return copy;
}

type ReadonlyJson = Scalar | readonly ReadonlyJson[] | { readonly [key: string]: ReadonlyJson };

/** Free-form JSON is named apart, since mapping over it would never end. */
export type DeepReadonly<T> = unknown extends T ? T : Json extends T ? ReadonlyJson | undefined : ReadonlyParts<T>;

type ReadonlyParts<T> = T extends Scalar ? T : { readonly [K in keyof T]: DeepReadonly<T[K]> };
