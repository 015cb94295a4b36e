import { OBSERVED } from './observation.js';
import { DESCRIBED } from './options.js';

/** Every index of an observation is below this. It grows as features are added. */
export const OBSERVATION_SIZE: number = OBSERVED.names.length;
/** Every index of a candidate's features is below this. It grows as features are added. */
export const CANDIDATE_SIZE: number = DESCRIBED.names.length;

/** The name of each feature, by index. Later releases only add to the end of these lists. */
export function featureNames(): { observation: string[]; candidate: string[] } {
  return { observation: [...OBSERVED.names], candidate: [...DESCRIBED.names] };
}
