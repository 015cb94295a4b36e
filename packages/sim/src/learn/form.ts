import { choices, type Action, type FieldChoices, type SeatView } from '@arrakis/engine';
import { END, type Value } from './tokens.js';

/** One pick on the way to an action. `item` is what is being counted, in a field that takes several things. */
export interface Pick {
  field: string;
  item: string | null;
  options: Value[];
}

type Picks<Result> = Generator<Pick, Result, Value>;
type Counts = Partial<Record<string, number>>;
type Of<Kind> = Extract<FieldChoices, { kind: Kind }>;

const WORDS = '...';

function range(from: number, to: number, step = 1): number[] {
  return Array.from({ length: Math.max(0, Math.floor((to - from) / step) + 1) }, (_, at) => from + at * step);
}

function countsOf(items: readonly string[]): Record<string, number> {
  const counts: Record<string, number> = {};
  for (const item of items) counts[item] = (counts[item] ?? 0) + 1;
  return counts;
}

/** Asks for a count of each bucket in turn, offering only counts after which the rest can still be filled in. */
function* allocate(
  { field, buckets, min, max, except }: Omit<Of<'allocation'>, 'kind'>,
  refused: readonly Counts[],
): Picks<Record<string, number>> {
  const barred = new Set([...except, ...refused].map((counts) => buckets.map(({ key }) => counts[key] ?? 0).join()));
  const canFinish = (counts: number[]): boolean => {
    const total = counts.reduce((sum, count) => sum + count, 0);
    const room = buckets.slice(counts.length).reduce((sum, bucket) => sum + bucket.max, 0);
    if (total > max || total + room < min) return false;
    const next = buckets[counts.length];
    return next ? range(0, next.max).some((count) => canFinish([...counts, count])) : !barred.has(counts.join());
  };
  const counts: number[] = [];
  for (const { key, max: most } of buckets) {
    counts.push(
      Number(yield { field, item: key, options: range(0, most).filter((count) => canFinish([...counts, count])) }),
    );
  }
  return Object.fromEntries(buckets.flatMap(({ key }, at) => (counts[at] ? [[key, counts[at]]] : [])));
}

function* walk(view: SeatView, partial: Partial<Action>, first: Of<'path'>): Picks<string[]> {
  const { field } = first;
  const path: string[] = [];
  for (
    let next: FieldChoices | null = first;
    next?.kind === 'path';
    next = choices(view, { ...partial, [field]: { soFar: path } })
  ) {
    const step = yield { field, item: null, options: [...next.options, ...(next.canEnd ? [END] : [])] };
    if (step === END) break;
    path.push(String(step));
  }
  return path;
}

function* fill(
  view: SeatView,
  partial: Partial<Action>,
  open: FieldChoices,
  refused: unknown[],
): Picks<Action[string]> {
  const { field } = open;
  switch (open.kind) {
    case 'one':
      return yield { field, item: null, options: open.options };
    case 'number':
      return yield {
        field,
        item: null,
        options: range(open.min, open.max, open.step).filter((n) => !open.except.includes(n)),
      };
    case 'allocation':
      return yield* allocate(open, refused as Counts[]);
    case 'some': {
      const buckets = Object.entries(countsOf(open.options)).map(([key, max]) => ({ key, max }));
      const counts = yield* allocate(
        { ...open, buckets, except: open.except.map(countsOf) },
        (refused as string[][]).map(countsOf),
      );
      return Object.entries(counts).flatMap(([key, count]) => Array<string>(count).fill(key));
    }
    case 'path':
      return yield* walk(view, partial, open);
    case 'text':
      // A deal with no terms is legal only with some words.
      if (refused.includes(WORDS)) throw new Error(`No text is accepted for ${field}`);
      return refused.length === 0 ? '' : WORDS;
  }
}

/** Builds a legal action from a row of single picks, whatever the kinds of its fields. */
export function* buildAction(view: SeatView): Picks<Action> {
  const partial: Partial<Action> = {};
  let refused: unknown[] = [];
  for (let open = choices(view, partial); open; open = choices(view, partial)) {
    // A huge allocation lists its exceptions only by total, so the engine may ask for the same field again.
    refused = open.field in partial ? [...refused, partial[open.field]] : [];
    partial[open.field] = yield* fill(view, partial, open, refused);
  }
  return partial as Action;
}
