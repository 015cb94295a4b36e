import {
  choices,
  type Action,
  type ActionOf,
  type ActionType,
  type FieldChoices,
  type Json,
  type View,
} from '@arrakis/engine';

export type Offer<Kind extends FieldChoices['kind']> = Extract<FieldChoices, { kind: Kind }>;
export type Values = Partial<Record<string, Json>>;
export type Counts = Record<string, number>;

export interface Step {
  offer: FieldChoices;
  /** What the control shows: the player's value, fitted to the offer. */
  value: Json | undefined;
  /** Whether the engine accepts that value. Only the last step can be unsettled. */
  settled: boolean;
  /** The action as far as the field before. */
  before: Action;
}

export interface Draft<Type extends ActionType = ActionType> {
  steps: Step[];
  /** The fields settled so far. */
  partial: Action;
  /** Null until every field is settled. */
  action: ActionOf<Type> | null;
}

export const countsOf = (value: Json | undefined): Counts =>
  value && typeof value === 'object' && !Array.isArray(value) ? (value as Counts) : {};
export const idsOf = (value: Json | undefined): string[] => (Array.isArray(value) ? (value as string[]) : []);
export const totalOf = (counts: Counts): number => Object.values(counts).reduce((sum, count) => sum + count, 0);
export const copiesOf = (ids: readonly string[], id: string): number => ids.filter((each) => each === id).length;

export function numbersOf({ min, max, step, except }: Offer<'number'>): number[] {
  const all = Array.from({ length: Math.floor((max - min) / step) + 1 }, (_, index) => min + index * step);
  return all.filter((value) => !except.includes(value));
}

/** Keeps as much of an earlier answer as still fits, and otherwise starts from the most cautious one. */
function fitted(offer: FieldChoices, wanted: Json | undefined): Json | undefined {
  switch (offer.kind) {
    case 'one': {
      const { options } = offer;
      if (options.some((option) => option === wanted)) return wanted;
      return options.length === 1 ? options[0] : options.find((option) => option === null || option === false);
    }
    case 'number':
      return typeof wanted === 'number'
        ? (numbersOf(offer).findLast((value) => value <= wanted) ?? offer.min)
        : offer.min;
    case 'some':
      if (offer.min === offer.options.length) return offer.options;
      return idsOf(wanted).filter((id, index, ids) => copiesOf(ids.slice(0, index), id) < copiesOf(offer.options, id));
    case 'allocation': {
      const everything = offer.buckets.map(({ key, max }) => [key, max] as const);
      if (totalOf(Object.fromEntries(everything)) === offer.min) return Object.fromEntries(everything);
      const least = everything.length === 1 ? offer.min : 0;
      const kept = everything.map(([key, max]) => [key, Math.min(max, countsOf(wanted)[key] ?? least)] as const);
      return Object.fromEntries(kept.filter(([, count]) => count > 0));
    }
    case 'path':
      return offer.soFar;
    case 'text':
      return typeof wanted === 'string' ? wanted : '';
  }
}

/** Walks an action's fields with the player's values. The engine's `choices` is the only judge of what is legal. */
export function draftOf(
  view: View,
  type: string,
  values: Values,
  suggest?: (offer: FieldChoices) => Json | undefined,
): Draft {
  const steps: Step[] = [];
  let partial: Action = { type };
  let offer = choices(view, partial);
  while (offer) {
    const { field }: FieldChoices = offer;
    if (offer.kind === 'path') offer = choices(view, { ...partial, [field]: { soFar: idsOf(values[field]) } }) ?? offer;
    const value = fitted(offer, field in values ? values[field] : suggest?.(offer));
    const tried: Action = { ...partial, [field]: value };
    const next: FieldChoices | null = value === undefined ? offer : choices(view, tried);
    const settled = next?.field !== field;
    steps.push({ offer, value, settled, before: partial });
    if (!settled) return { steps, partial, action: null };
    partial = tried;
    offer = next;
  }
  return { steps, partial, action: partial as ActionOf };
}
