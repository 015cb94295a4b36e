import { range } from '../../knowledge/lists.js';

/** Gives each feature a name and the next free index. Models store the names, and ONNX networks the indices. */
export class Vocabulary {
  readonly names: string[] = [];

  /** `copies` names the features that follow each one, such as the same trait of the other seats. */
  named<Name extends string>(
    group: string,
    names: readonly Name[],
    copies: readonly string[] = [],
  ): Record<Name, number> {
    const entries = names.map((name) => {
      const index = this.names.length;
      this.names.push(`${group}/${name}`, ...copies.map((copy) => `${group}/${name}${copy}`));
      return [name, index];
    });
    return Object.fromEntries(entries) as Record<Name, number>;
  }

  /** A row of features for the counts from 0 to `most`. */
  steps(group: string, most: number, copies: readonly string[] = []): number[] {
    return Object.values(this.named(group, range(0, most).map(String), copies));
  }
}
