/** A JSON value with no parts. */
export type Scalar = string | number | boolean | null;
/** Any plain JSON value. */
export type Json = Scalar | Json[] | { [key: string]: Json };

/** A deep copy of plain JSON, several times faster than `structuredClone`. */
export function copyJson<T>(value: T): T {
  if (typeof value !== 'object' || value === null) return value;
  if (Array.isArray(value)) return (value.length === 0 ? [] : value.map(copyJson)) as T;
  const copy = { ...value };
  for (const key in copy) {
    const inner = copy[key];
    if (typeof inner === 'object' && inner !== null) copy[key] = copyJson(inner);
  }
  return copy;
}

/** Whether `other`, which may be anything, is the same plain JSON as `one`. */
export function isSameJson(one: unknown, other: unknown): boolean {
  if (one === other) return true;
  if (typeof one !== 'object' || typeof other !== 'object' || one === null || other === null) return false;
  if (Array.isArray(one) || Array.isArray(other)) {
    if (!Array.isArray(one) || !Array.isArray(other) || one.length !== other.length) return false;
    for (let at = 0; at < one.length; at++) if (!isSameJson(one[at], other[at])) return false;
    return true;
  }
  const left = one as Record<string, unknown>;
  const right = other as Record<string, unknown>;
  for (const key in left) if (!isSameJson(left[key], right[key])) return false;
  for (const key in right) if (!(key in left)) return false;
  return true;
}

type ReadonlyJson = Scalar | readonly ReadonlyJson[] | { readonly [key: string]: ReadonlyJson };

/** Free-form JSON is named apart, since mapping over it would never end. */
export type DeepReadonly<T> = unknown extends T ? T : Json extends T ? ReadonlyJson | undefined : ReadonlyParts<T>;

type ReadonlyParts<T> = T extends Scalar ? T : { readonly [K in keyof T]: DeepReadonly<T[K]> };
