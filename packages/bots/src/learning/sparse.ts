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

  /** All that has been written, with the values of a repeated index added up. */
  toFeatures(): Features {
    const features: Features = { indices: [], values: [] };
    for (let at = 0; at < this.length; at++) {
      const [index, value] = [this.indices[at] as number, this.values[at] as number];
      const place = PLACES[index] as number;
      if (features.indices[place] === index) (features.values[place] as number) += value;
      else {
        PLACES[index] = features.indices.push(index) - 1;
        features.values.push(value);
      }
    }
    return features;
  }

  #grow(): void {
    const { indices, values } = this;
    this.indices = new Uint16Array(2 * indices.length);
    this.values = new Float32Array(2 * indices.length);
    this.indices.set(indices);
    this.values.set(values);
  }
}

/** By index: where it last stood in a list. It is never cleared, since a stale place is seen to be stale. */
const PLACES = new Uint16Array(2 ** 16);

/** From 0 towards 1, and one half at `half`: keeps an amount of any size in the range that a network knows. */
export const saturate = (amount: number, half: number): number => amount / (Math.abs(amount) + half);
