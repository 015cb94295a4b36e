import type { GameRecord } from '../game/record.js';
import { changeOfCode, type Code } from './code.js';
import type { Manifest } from './folder.js';
import { entryOf, Tally, type Totals } from './tally.js';

/** The games of a run that one version of the code played. */
export interface Part extends Code, Omit<Totals, 'coverage'> {
  /** The first of them. */
  from: number;
  /** How its code differs from that of the part before. */
  change: string | null;
}

/** Totals for each stretch of a run that was resumed with other code. It follows the manifest as that grows. */
export class Parts {
  private readonly tallies = new Map<number, Tally>();

  constructor(private readonly manifest: Manifest) {}

  /** The first game of the part that this game is in. */
  startOf(game: number): number {
    return this.manifest.resumedBy.findLast(({ from }) => from <= game)?.from ?? 0;
  }

  add(record: GameRecord): void {
    entryOf(this.tallies, this.startOf(record.index), () => new Tally()).add(record);
  }

  /** Undefined if the same code played every game. */
  totals(): Part[] | undefined {
    const { manifest } = this;
    if (this.tallies.size < 2) return undefined;
    let before: Code | undefined;
    return [...this.tallies].map(([from, tally]) => {
      const { build, rulesVersion, fingerprints } = manifest.resumedBy.find((each) => each.from === from) ?? manifest;
      const code = { build, rulesVersion, fingerprints };
      const change = before ? changeOfCode(before, code) : null;
      before = code;
      // A record lists only what is new to the whole run, so coverage cannot be split.
      const { coverage, ...totals } = tally.totals();
      return { from, ...code, change, ...totals };
    });
  }
}
