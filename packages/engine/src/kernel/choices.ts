/** The legal values of an action's next field. Every value offered can be completed to a legal action. */
import type { Entity } from '../data/names.js';
import type { Json, Scalar } from '../state/json.js';
import { fieldsOf, type Field, type Picked } from './action.js';
import {
  findAllocation,
  findPath,
  findValue,
  isIdList,
  isRecord,
  mostOf,
  subsetBuckets,
  subsetOf,
  totalOf,
  type Allocation,
  type Bucket,
  type Buckets,
  type Domain,
  type NumberRange,
  type Paths,
} from './domain.js';
import { acceptValue, complete, skipField, valueRefusal, type Attempt } from './legality.js';

/** Within the stated bounds every value is legal, apart from those in `except`. */
type Offer =
  | { kind: 'one'; of: Entity; options: Scalar[] }
  | { kind: 'number'; min: number; max: number; step: number; except: number[] }
  | { kind: 'some'; of: Entity; options: string[]; min: number; max: number; except: string[][] }
  | { kind: 'allocation'; of: Entity; buckets: Bucket[]; min: number; max: number; except: Allocation[] }
  /** Give the field as `{ soFar: [...] }` to ask for the next step, and as a plain list once it is whole. */
  | { kind: 'path'; of: Entity; soFar: string[]; options: string[]; canEnd: boolean }
  | { kind: 'text'; maxLength: number };

/** The legal values of one field of an action. */
export type FieldChoices = { field: string; label: string } & Offer;

type Viable = (value: Json) => boolean;

function numberOffer(domain: NumberRange, viable: Viable): Offer {
  const legal: number[] = [];
  const illegal: number[] = [];
  findValue({ kind: 'number', ...domain }, (value) => {
    (viable(value) ? legal : illegal).push(value as number);
    return false;
  });
  const [min, max] = [legal[0] ?? 0, legal.at(-1) ?? -1];
  return {
    kind: 'number',
    min,
    max,
    step: domain.step ?? 1,
    except: illegal.filter((value) => value > min && value < max),
  };
}

/** Past this many allocations, legality may depend on the total alone; one allocation is tried for each. */
const MOST_LISTED = 3000;

function narrow(
  domain: Buckets,
  viable: (value: Record<string, number>) => boolean,
): { buckets: Bucket[]; min: number; max: number; except: Allocation[] } {
  const large = domain.buckets.reduce((count, { max }) => count * (max + 1), 1) > MOST_LISTED;
  const legal: Allocation[] = [];
  const illegal: Allocation[] = [];
  for (let total = domain.min; total <= mostOf(domain); total++) {
    findAllocation(domain.buckets, total, (allocation) => {
      (viable(allocation) ? legal : illegal).push(allocation);
      return large;
    });
  }
  const totals = legal.map(totalOf);
  const [min, max] = [totals[0] ?? 0, totals.at(-1) ?? -1];
  const mostIn = (bucket: Bucket): number =>
    large ? Math.min(bucket.max, max) : Math.max(0, ...legal.map((each) => each[bucket.key] ?? 0));
  const buckets = domain.buckets
    .map((bucket) => ({ key: bucket.key, max: mostIn(bucket) }))
    .filter((bucket) => bucket.max > 0);
  const inBounds = (allocation: Allocation): boolean =>
    totalOf(allocation) >= min &&
    totalOf(allocation) <= max &&
    Object.entries(allocation).every(
      ([key, count = 0]) => count <= (buckets.find((bucket) => bucket.key === key)?.max ?? 0),
    );
  return { buckets, min, max, except: illegal.filter(inBounds) };
}

function pathOffer(field: Field, paths: Paths, given: unknown, viable: Viable): Offer {
  const asked = isRecord(given) && isIdList(given.soFar) ? given.soFar : [];
  const broken = asked.findIndex((id, index) => !paths.next(asked.slice(0, index)).includes(id));
  const soFar = asked.slice(0, broken < 0 ? undefined : broken);
  const options = paths.next(soFar).filter((step) => findPath(paths, [...soFar, step], viable));
  return { kind: 'path', of: field.of, soFar, options, canEnd: paths.canEnd(soFar) && viable(soFar) };
}

function offer(field: Field, domain: Domain, given: unknown, viable: Viable): Offer {
  switch (domain.kind) {
    case 'one':
      return { kind: 'one', of: field.of, options: [...new Set(domain.options)].filter((option) => viable(option)) };
    case 'number':
      return numberOffer(domain, viable);
    case 'some': {
      const { buckets, min, max, except } = narrow(subsetBuckets(domain), (allocation) => viable(subsetOf(allocation)));
      const options = subsetOf(Object.fromEntries(buckets.map((bucket) => [bucket.key, bucket.max])));
      return { kind: 'some', of: field.of, options, min, max, except: except.map(subsetOf) };
    }
    case 'allocation':
      return { kind: 'allocation', of: field.of, ...narrow(domain, viable) };
    case 'path':
      return pathOffer(field, domain, given, viable);
    case 'text':
      return { kind: 'text', maxLength: domain.maxLength };
  }
}

/**
 * The first field that `partial` leaves out, or fills with a value that leads nowhere. Null if there is none. On the way
 * to a `wanted` field, those left out take their defaults.
 */
export function nextChoices(
  attempt: Attempt,
  partial: Readonly<Record<string, unknown>>,
  wanted?: string,
): FieldChoices | null {
  const picked: Picked = {};
  for (const [index, field] of fieldsOf(attempt.view.wiring, attempt.action).entries()) {
    if (skipField(attempt, field, picked)) continue;
    const before = { ...picked };
    const mayDefault = wanted !== undefined && wanted !== field.name && partial[field.name] === undefined;
    const given = mayDefault ? field.default?.(attempt.view, picked, attempt.args) : partial[field.name];
    const accepted = given !== undefined && acceptValue(attempt, field, picked, given) === null;
    if (accepted && complete(attempt, { ...picked }, index + 1)) continue;

    const viable: Viable = (value) => {
      const tried = Object.assign({}, before);
      tried[field.name] = value;
      return valueRefusal(attempt, field, tried) === null && complete(attempt, tried, index + 1);
    };
    const domain = field.domain(attempt.view, before, attempt.args);
    return { field: field.name, label: field.label, ...offer(field, domain, given, viable) };
  }
  return null;
}
