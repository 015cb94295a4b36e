/** Numbers of which nearly all are zero, as the places and values of the rest. */
export interface Features {
  /** Each stands once. */
  indices: number[];
  values: number[];
}

/** Where the encoder writes. It grows as needed, and can hold one list of features after another. */
export class Sparse {
  indices = new Uint16Array(256);
  values = new Float32Array(256);
  length = 0;
  /** Added to each index. */
  shift = 0;

  add(index: number, value = 1): void {
    if (value === 0) return;
    if (this.length === this.indices.length) this.#grow();
    this.indices[this.length] = index + this.shift;
    this.values[this.length++] = value;
  }

  flag(index: number, isSo: boolean): void {
    if (isSo) this.add(index);
  }

  /** One of a row of flags. A count beyond either end sets the flag at that end. */
  step(indices: readonly number[], count: number): void {
    this.add(indices[Math.max(0, Math.min(indices.length - 1, count))] as number);
  }

  #grow(): void {
    const { indices, values } = this;
    this.indices = new Uint16Array(2 * indices.length);
    this.values = new Float32Array(2 * indices.length);
    this.indices.set(indices);
    this.values.set(values);
  }
}

/** By index: where it last stood. It is never cleared, since a stale place is seen to be stale. */
const PLACES = new Int32Array(2 ** 16);

/** Lists that follow one another. */
export interface Run {
  first: number;
  count: number;
}

/** Finished lists of features, end to end, as a learner gets them. Its room is kept from one batch to the next. */
export class FeatureLists {
  /** List `n` is from `offsets[n]` up to `offsets[n + 1]`. */
  readonly #offsets = [0];
  #indices = new Int32Array(0);
  #values = new Float32Array(0);

  get count(): number {
    return this.#offsets.length - 1;
  }

  /** All that has been written there, with the values of a repeated index added up. */
  add(written: Sparse): void {
    const start = this.#startOf(this.count);
    if (start + written.length > this.#indices.length) this.#grow(2 * (start + written.length));
    const indices = this.#indices;
    const values = this.#values;
    let end = start;
    for (let at = 0; at < written.length; at++) {
      const index = written.indices[at] as number;
      const value = written.values[at] as number;
      const place = PLACES[index] as number;
      if (place >= start && place < end && indices[place] === index) (values[place] as number) += value;
      else {
        PLACES[index] = end;
        indices[end] = index;
        values[end++] = value;
      }
    }
    this.#offsets.push(end);
  }

  at(list: number): Features {
    const features: Features = { indices: [], values: [] };
    for (let at = this.#startOf(list); at < this.#startOf(list + 1); at++) {
      features.indices.push(this.#indices[at] as number);
      features.values.push(this.#values[at] as number);
    }
    return features;
  }

  /** Drops the lists from `first` on, but for these, in rising order. */
  keepOnly(first: number, kept: readonly number[] = []): void {
    const spans = kept.map((list) => [this.#startOf(list), this.#startOf(list + 1)] as const);
    this.#offsets.length = first + 1;
    for (const [start, end] of spans) {
      const to = this.#startOf(this.count);
      this.#indices.copyWithin(to, start, end);
      this.#values.copyWithin(to, start, end);
      this.#offsets.push(to + end - start);
    }
  }

  /** The lists of these runs, end to end: by default all. It is left empty. */
  take(
    runs: readonly Run[] = [{ first: 0, count: this.count }],
  ): [offsets: Int32Array, indices: Int32Array, values: Float32Array] {
    const offsets = [0];
    let end = 0;
    for (const { first, count } of runs)
      for (let list = first; list < first + count; list++)
        offsets.push((end += this.#startOf(list + 1) - this.#startOf(list)));
    const [indices, values] = [new Int32Array(end), new Float32Array(end)];
    let to = 0;
    for (const { first, count } of runs) {
      const [from, upTo] = [this.#startOf(first), this.#startOf(first + count)];
      indices.set(this.#indices.subarray(from, upTo), to);
      values.set(this.#values.subarray(from, upTo), to);
      to += upTo - from;
    }
    this.keepOnly(0);
    return [new Int32Array(offsets), indices, values];
  }

  #startOf(list: number): number {
    return this.#offsets[list] as number;
  }

  #grow(room: number): void {
    const [indices, values] = [this.#indices, this.#values];
    this.#indices = new Int32Array(room);
    this.#values = new Float32Array(room);
    this.#indices.set(indices);
    this.#values.set(values);
  }
}

/** From 0 towards 1, and one half at `half`: keeps an amount of any size in the range that a network knows. */
export const saturate = (amount: number, half: number): number => amount / (Math.abs(amount) + half);
