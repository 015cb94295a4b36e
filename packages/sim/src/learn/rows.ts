/** Many decisions as a few flat arrays. The vector environment and `export` both hand them over in this form. */
import { CANDIDATE_SIZE, featureNames, observe, OBSERVATION_SIZE, type Candidate, type Features } from '@arrakis/bots';
import { FACTION_IDS, type FactionId, type SeatView } from '@arrakis/engine';
import { DECISION_IDS } from '@arrakis/engine/host';

/** A row for each decision. Lists of several lengths lie end to end: list `n` is from `offsets[n]` up to `offsets[n + 1]`. */
export interface Rows {
  /** Who decides: a place in `spec.factions`. */
  seats: Int32Array;
  /** What is decided: a place in `spec.decisions`, or -1 where the game is over. */
  decisions: Int32Array;
  /** Where each row's observation lies in the next two. */
  observationOffsets: Int32Array;
  observationIndices: Int32Array;
  observationValues: Float32Array;
  /** Which candidates are each row's, numbered through all the rows. */
  candidateOffsets: Int32Array;
  /** Where each candidate's features lie in the next two. */
  featureOffsets: Int32Array;
  featureIndices: Int32Array;
  featureValues: Float32Array;
}

/** What the numbers in `Rows` mean. */
export interface RowSpec {
  observationSize: number;
  candidateSize: number;
  observationNames: readonly string[];
  candidateNames: readonly string[];
  factions: readonly FactionId[];
  decisions: readonly string[];
}

export function rowSpec(): RowSpec {
  const { observation, candidate } = featureNames();
  return {
    observationSize: OBSERVATION_SIZE,
    candidateSize: CANDIDATE_SIZE,
    observationNames: observation,
    candidateNames: candidate,
    factions: FACTION_IDS,
    decisions: DECISION_IDS,
  };
}

/** The name of an array outside JavaScript. */
export const snakeCase = (name: string): string => name.replace(/[A-Z]/g, (letter) => `_${letter.toLowerCase()}`);

const DECISIONS = new Map<unknown, number>(DECISION_IDS.map((id, place) => [id, place]));

/** Lists of features, end to end. Its room is kept from one batch to the next. */
class FeatureLists {
  private offsets = [0];
  private indices = new Int32Array(0);
  private values = new Float32Array(0);
  private length = 0;

  add({ indices, values }: Features): void {
    const end = this.length + indices.length;
    if (end > this.indices.length) this.grow(2 * end);
    this.indices.set(indices, this.length);
    this.values.set(values, this.length);
    this.offsets.push((this.length = end));
  }

  get count(): number {
    return this.offsets.length - 1;
  }

  take(): [offsets: Int32Array, indices: Int32Array, values: Float32Array] {
    const { offsets, indices, values, length } = this;
    this.offsets = [0];
    this.length = 0;
    return [new Int32Array(offsets), indices.slice(0, length), values.slice(0, length)];
  }

  private grow(room: number): void {
    const { indices, values } = this;
    this.indices = new Int32Array(room);
    this.values = new Float32Array(room);
    this.indices.set(indices);
    this.values.set(values);
  }
}

export class RowWriter {
  private readonly observations = new FeatureLists();
  private readonly features = new FeatureLists();
  private readonly seats: number[] = [];
  private readonly decisions: number[] = [];
  private readonly candidateEnds: number[] = [];

  add(view: SeatView, candidates: readonly Candidate[]): void {
    this.observations.add(observe(view));
    this.seats.push(FACTION_IDS.indexOf(view.seat));
    this.decisions.push(candidates.length > 0 ? (DECISIONS.get(view.prompt?.decision) ?? -1) : -1);
    for (const candidate of candidates) this.features.add(candidate);
    this.candidateEnds.push(this.features.count);
  }

  /** The rows added since the last call. */
  take(): Rows {
    const [observationOffsets, observationIndices, observationValues] = this.observations.take();
    const [featureOffsets, featureIndices, featureValues] = this.features.take();
    return {
      seats: new Int32Array(this.seats.splice(0)),
      decisions: new Int32Array(this.decisions.splice(0)),
      observationOffsets,
      observationIndices,
      observationValues,
      candidateOffsets: new Int32Array([0, ...this.candidateEnds.splice(0)]),
      featureOffsets,
      featureIndices,
      featureValues,
    };
  }
}
