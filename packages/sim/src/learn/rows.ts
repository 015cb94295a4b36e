/** Many decisions as a few flat arrays. The vector environment and `export` both hand them over in this form. */
import { CANDIDATE_SIZE, featureNames, OBSERVATION_SIZE } from '@arrakis/bots';
import { FeatureLists, writeCandidates, writeObservation, type Run, type Unbuilt } from '@arrakis/bots/learning';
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

/** The candidates of one decision, and where a writer holds their features. */
export interface Offer extends Run {
  candidates: readonly Unbuilt[];
}

const GAME_OVER: Offer = { candidates: [], first: 0, count: 0 };

export class RowWriter {
  private readonly observations = new FeatureLists();
  private readonly features = new FeatureLists();
  private readonly seats: number[] = [];
  private readonly decisions: number[] = [];
  private readonly offers: Run[] = [];

  /** Decisions may be described in any order, and need not get a row. An offer can be added until the next `take`. */
  describe(view: SeatView): Offer {
    const first = this.features.count;
    const candidates = writeCandidates(view, this.features);
    return { candidates, first, count: candidates.length };
  }

  add(view: SeatView, { first, count }: Offer = GAME_OVER): void {
    writeObservation(view, this.observations);
    this.seats.push(FACTION_IDS.indexOf(view.seat));
    this.decisions.push(count > 0 ? (DECISIONS.get(view.prompt?.decision) ?? -1) : -1);
    this.offers.push({ first, count });
  }

  /** The rows added since the last call. */
  take(): Rows {
    const offers = this.offers.splice(0);
    const [observationOffsets, observationIndices, observationValues] = this.observations.take();
    const [featureOffsets, featureIndices, featureValues] = this.features.take(offers);
    let end = 0;
    return {
      seats: new Int32Array(this.seats.splice(0)),
      decisions: new Int32Array(this.decisions.splice(0)),
      observationOffsets,
      observationIndices,
      observationValues,
      candidateOffsets: new Int32Array([0, ...offers.map(({ count }) => (end += count))]),
      featureOffsets,
      featureIndices,
      featureValues,
    };
  }
}
