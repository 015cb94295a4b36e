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

export type DeepReadonly<T> = T extends Scalar
  ? T
  : unknown extends T
    ? T
    : { readonly [K in keyof T]: DeepReadonly<T[K]> };
