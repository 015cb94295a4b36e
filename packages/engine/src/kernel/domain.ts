/** The kinds of field, each as the set of its candidate values: how to check one, and how to walk them all. */
import type { Json, Scalar } from '../state/json.js';
import { sum, without } from '../state/lists.js';
import { below, shuffle, type Random } from './random.js';
import { refuse, type Refusal } from './refusal.js';

export interface Bucket {
  key: string;
  max: number;
}

/** Counts by bucket key. Buckets left out get 0. */
export type Allocation = Partial<Record<string, number>>;

export interface NumberRange {
  min: number;
  max: number;
  step?: number;
}

/** `options` may hold copies; `min` and `max` bound how many are taken. */
export interface Subset<Id extends string = string> {
  options: readonly Id[];
  min: number;
  max: number;
}

/** `min` and `max` bound the total. */
export interface Buckets {
  buckets: readonly Bucket[];
  min: number;
  max?: number;
  /** If no smallest allocation will do then none will, so a search can give up early. */
  fewerIsEasier?: boolean;
}

/** `next` must run out: every path is finite. */
export interface Paths {
  next(soFar: readonly string[]): readonly string[];
  canEnd(path: readonly string[]): boolean;
}

export type Domain =
  | { kind: 'one'; options: readonly Scalar[] }
  | ({ kind: 'number' } & NumberRange)
  | ({ kind: 'some' } & Subset)
  | ({ kind: 'allocation' } & Buckets)
  | ({ kind: 'path' } & Paths)
  | { kind: 'text'; maxLength: number };

export const totalOf = (allocation: Allocation): number => sum(Object.values(allocation), (count) => count ?? 0);

export function mostOf({ buckets, max = Infinity }: Buckets): number {
  return Math.min(
    max,
    sum(buckets, (bucket) => bucket.max),
  );
}

export const isRecord = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null && !Array.isArray(value);
export const isIdList = (value: unknown): value is string[] =>
  Array.isArray(value) && value.every((id) => typeof id === 'string');

const LISTED_OPTIONS = 12;

function listed(options: readonly Scalar[]): string {
  const shown = options.slice(0, LISTED_OPTIONS).map(String).join(', ');
  return options.length > LISTED_OPTIONS
    ? `${shown} and ${options.length - LISTED_OPTIONS} more`
    : shown || '(there are none)';
}

function allocationRefusal(name: string, domain: Buckets, value: unknown): Refusal | null {
  const { buckets, min } = domain;
  if (!isRecord(value))
    return refuse('bad-field', () => `${name} must give counts for: ${listed(buckets.map(({ key }) => key))}`);
  let total = 0;
  for (const key in value) {
    const count = value[key];
    if (typeof count !== 'number' || !Number.isInteger(count) || count < 0)
      return refuse('bad-field', `${name} takes whole numbers`);
    if (count > (buckets.find((bucket) => bucket.key === key)?.max ?? 0)) {
      return refuse(
        'too-many',
        () => `${name} can take at most: ${listed(buckets.map((bucket) => `${bucket.max} of ${bucket.key}`))}`,
      );
    }
    total += count;
  }
  const most = mostOf(domain);
  return total >= min && total <= most
    ? null
    : refuse('out-of-range', () => `${name} must total from ${min} to ${most}`);
}

function pathRefusal(name: string, paths: Paths, value: unknown): Refusal | null {
  if (!isIdList(value)) return refuse('bad-field', `${name} must be a list of locations`);
  const broken = value.findIndex((id, index) => !paths.next(value.slice(0, index)).includes(id));
  if (broken >= 0)
    return refuse(
      'bad-path',
      () => `Step ${broken + 1} of ${name} must be one of: ${listed(paths.next(value.slice(0, broken)))}`,
    );
  return paths.canEnd(value) ? null : refuse('bad-path', `${name} cannot end there`);
}

/** Null if `value`, which may be anything at all, is in the domain. */
export function domainRefusal(name: string, domain: Domain, value: unknown): Refusal | null {
  switch (domain.kind) {
    case 'one':
      return domain.options.includes(value as Scalar)
        ? null
        : refuse('not-an-option', () => `${name} must be one of: ${listed(domain.options)}`);
    case 'number': {
      const { min, max, step = 1 } = domain;
      const fits = typeof value === 'number' && value >= min && value <= max && Number.isInteger((value - min) / step);
      if (fits) return null;
      return refuse('out-of-range', () =>
        min > max ? `No ${name} is possible now` : `${name} must be from ${min} to ${max}, in steps of ${step}`,
      );
    }
    case 'some': {
      const { options, min, max } = domain;
      const fits =
        isIdList(value) && value.length >= min && value.length <= max && without(value, options).length === 0;
      return fits
        ? null
        : refuse('not-an-option', () => `${name} must list from ${min} to ${max} of: ${listed(options)}`);
    }
    case 'allocation':
      return allocationRefusal(name, domain, value);
    case 'path':
      return pathRefusal(name, domain, value);
    case 'text':
      return typeof value === 'string' && value.length <= domain.maxLength
        ? null
        : refuse('bad-field', `${name} must be text of at most ${domain.maxLength} characters`);
  }
}

/** A member of the domain in its one spelling, sharing nothing with the caller's object. */
export function normalise(domain: Domain, value: unknown): Json {
  if (typeof value === 'number') return value + 0; // never -0
  if (Array.isArray(value)) return [...(value as string[])];
  if (domain.kind !== 'allocation') return value as Scalar;
  const allocation: Record<string, number> = {};
  for (const { key } of domain.buckets) {
    const count = (value as Allocation)[key];
    if (count) allocation[key] = count;
  }
  return allocation;
}

/** Says whether to stop at this value. */
type Visit = (value: Json) => boolean;

/** Every way to put exactly `total` into the buckets from `index` on. */
export function findAllocation(
  buckets: readonly Bucket[],
  total: number,
  visit: (value: Record<string, number>) => boolean,
  index = 0,
  chosen: Record<string, number> = {},
): boolean {
  const bucket = buckets[index];
  if (!bucket) return total === 0 && visit(chosen);
  const least = Math.max(0, total - sum(buckets.slice(index + 1), ({ max }) => max));
  for (let count = Math.min(total, bucket.max); count >= least; count--) {
    if (
      findAllocation(buckets, total - count, visit, index + 1, count > 0 ? { ...chosen, [bucket.key]: count } : chosen)
    )
      return true;
  }
  return false;
}

function randomAllocation(domain: Buckets, random: Random): Record<string, number> {
  const total = domain.min + below(random, mostOf(domain) - domain.min + 1);
  const units = domain.buckets.flatMap(({ key, max }) => Array<string>(Math.min(max, total)).fill(key));
  const chosen = shuffle(random, units).slice(0, total);
  const counts = domain.buckets.map(({ key }) => [key, chosen.filter((unit) => unit === key).length] as const);
  return Object.fromEntries(counts.filter(([, count]) => count > 0));
}

const RANDOM_TRIES = 6;

function findAnyAllocation(
  domain: Buckets,
  visit: (value: Record<string, number>) => boolean,
  random?: Random,
): boolean {
  const most = mostOf(domain);
  if (most < domain.min) return false;
  if (domain.fewerIsEasier && !findAllocation(domain.buckets, domain.min, visit)) return false;
  for (let tries = 0; random && tries < RANDOM_TRIES; tries++) if (visit(randomAllocation(domain, random))) return true;
  for (let total = domain.min; total <= most; total++) if (findAllocation(domain.buckets, total, visit)) return true;
  return false;
}

/** A subset is an allocation over its distinct options. */
export function subsetBuckets({ options, min, max }: Subset): Buckets {
  const buckets = [...new Set(options)].map((key) => ({ key, max: options.filter((option) => option === key).length }));
  return { buckets, min, max };
}

export const subsetOf = (allocation: Allocation): string[] =>
  Object.entries(allocation).flatMap(([key, count]) => Array<string>(count ?? 0).fill(key));

export function findPath(paths: Paths, soFar: string[], visit: Visit, random?: Random): boolean {
  const tryEnding = (): boolean => paths.canEnd(soFar) && visit(soFar);
  const endFirst = !random || random() < 0.3;
  if (endFirst && tryEnding()) return true;
  const steps = random ? shuffle(random, [...paths.next(soFar)]) : paths.next(soFar);
  return steps.some((step) => findPath(paths, [...soFar, step], visit, random)) || (!endFirst && tryEnding());
}

/** Visits the domain's values, in a random order if asked, until one is accepted. Of texts it tries only a sample. */
export function findValue(domain: Domain, visit: Visit, random?: Random): boolean {
  switch (domain.kind) {
    case 'one':
      return (random ? shuffle(random, [...domain.options]) : domain.options).some((option) => visit(option));
    case 'number': {
      const { min, max, step = 1 } = domain;
      const count = Math.floor((max - min) / step) + 1;
      const start = random && count > 0 ? below(random, count) : 0;
      for (let tried = 0; tried < count; tried++) if (visit(min + ((start + tried) % count) * step)) return true;
      return false;
    }
    case 'some':
      return findAnyAllocation(subsetBuckets(domain), (allocation) => visit(subsetOf(allocation)), random);
    case 'allocation':
      return findAnyAllocation(domain, visit, random);
    case 'path':
      return findPath(domain, [], visit, random);
    case 'text':
      return (random && random() < 0.5 ? ['Peace', ''] : ['', 'Peace']).some((text) => visit(text));
  }
}
