import type { Json, Scalar } from '@arrakis/engine';
import { copiesOf, countsOf, idsOf, totalOf, type Step } from './draft';
import { locationsFor } from './Option';

/** The ids that a field offers, whatever its kind. */
function offered({ offer }: Step): readonly Scalar[] {
  if (offer.kind === 'allocation') return offer.buckets.map(({ key }) => key);
  return 'options' in offer ? offer.options : [];
}

function held({ offer, value }: Step): readonly Scalar[] {
  if (offer.kind === 'allocation') return Object.keys(countsOf(value));
  return offer.kind === 'one' ? [(value ?? null) as Scalar] : idsOf(value);
}

const places = ({ offer }: Step, ids: readonly Scalar[]): string[] =>
  'of' in offer ? ids.flatMap((id) => locationsFor(offer.of, id)) : [];

export const legalPlaces = (step: Step): string[] => places(step, offered(step));
export const chosenPlaces = (step: Step): string[] => places(step, held(step));

/** The field's value after a click on the map, or undefined if the field has nothing there. */
export function valueAfterClick(step: Step, location: string): Json | undefined {
  const { offer, value } = step;
  const here = offered(step).filter((id) => places(step, [id]).includes(location));
  const [first] = here;
  if (typeof first !== 'string') return undefined;
  switch (offer.kind) {
    case 'path':
      return [...offer.soFar, first];
    case 'some':
      return copiesOf(idsOf(value), first) > 0 ? idsOf(value).filter((id) => id !== first) : [...idsOf(value), first];
    case 'allocation': {
      const counts = countsOf(value);
      const bucket = offer.buckets.find(({ key, max }) => here.includes(key) && (counts[key] ?? 0) < max);
      return bucket && totalOf(counts) < offer.max
        ? { ...counts, [bucket.key]: (counts[bucket.key] ?? 0) + 1 }
        : counts;
    }
    default:
      return first;
  }
}
