/** Where A gains on B. Each figure is a mean for one seat in one game, and the two games of a pair count as one. */
import type { LedgerEntry, Measure } from '@arrakis/bots/study';
import type { FactionId } from '@arrakis/engine';
import { entryOf } from '../farm/tally.js';
import type { Interval } from '../lab/statistics.js';

export const FACETS = ['all', 'kind', 'faction', 'turn'] as const;
export type Facet = (typeof FACETS)[number];

/** A place in a replay: `arrakis replay FILE --until STEP --seat SEAT` shows it. */
export interface Example {
  replay: string;
  step: number;
  seat: FactionId;
  turn: number;
  side: 'a' | 'b';
  amount: number;
}

export interface Finding {
  measure: Measure;
  by: Facet;
  /** The kind, faction or turn. Empty for `all`. */
  key: string;
  a: number;
  b: number;
  /** Of `a - b`. Null with fewer than two pairs. */
  ci95: Interval | null;
  /** The greatest single items that point the same way as `a - b`, each from another pair. */
  examples: Example[];
}

export interface Why {
  page: string;
  pairs: number;
  /** Pairs with a game that failed, or whose replay was not kept before a `--resume`. */
  leftOut: number;
  findings: Finding[];
}

/** One game of a pair, with the seats that count for A and for B. */
export interface Account {
  replay: string;
  ledger: readonly LedgerEntry[];
  a: readonly FactionId[];
  b: readonly FactionId[];
}

const EXAMPLES = 3;
const Z_95 = 1.96;

/** Above zero if the item widens `a - b`. */
const pull = ({ side, amount }: Example): number => (side === 'a' ? amount : -amount);

class Row {
  private readonly sums = { a: 0, b: 0, squares: 0 };
  /** The items that pull hardest each way, from up to down. */
  private extremes: Example[] = [];

  constructor(readonly name: Pick<Finding, 'measure' | 'by' | 'key'>) {}

  /** `seats` is how many seats each side had in the pair, of those that the row is about. */
  addPair(items: Example[], seats: number): void {
    const meanOf = (side: Example['side']): number =>
      items.reduce((sum, item) => sum + (item.side === side ? item.amount : 0), 0) / seats;
    const [a, b] = [meanOf('a'), meanOf('b')];
    this.sums.a += a;
    this.sums.b += b;
    this.sums.squares += (a - b) ** 2;
    // Many items are of one size, such as a battle won, and then a pair that leans their way shows them best.
    const strongest = items.sort((one, other) => pull(other) - pull(one)).at(a >= b ? 0 : -1);
    if (!strongest || a === b) return;
    const all = [...this.extremes, strongest].sort((one, other) => pull(other) - pull(one));
    this.extremes = all.filter((_, at) => at < EXAMPLES || at >= all.length - EXAMPLES);
  }

  /** A pair that had no item for the row counts as zero. */
  finding(pairs: number): Finding {
    const [a, b] = [this.sums.a / pairs, this.sums.b / pairs];
    const lead = a - b;
    const margin = Z_95 * Math.sqrt(Math.max(0, this.sums.squares / pairs - lead ** 2) / (pairs - 1));
    const ordered = lead >= 0 ? this.extremes : this.extremes.toReversed();
    const examples = ordered.filter((example) => pull(example) * lead > 0).slice(0, EXAMPLES);
    return { ...this.name, a, b, ci95: pairs > 1 ? [lead - margin, lead + margin] : null, examples };
  }
}

export class Findings {
  pairs = 0;
  private readonly rows = new Map<string, Row>();
  private readonly pairsByFaction = new Map<string, number>();

  addPair(games: readonly Account[]): void {
    const seats = games.flatMap(({ a }) => a);
    this.pairs++;
    for (const seat of seats) this.pairsByFaction.set(seat, (this.pairsByFaction.get(seat) ?? 0) + 1);

    const items = new Map<Row, Example[]>();
    for (const { replay, ledger, a, b } of games) {
      for (const { measure, kind, seat, turn, step, amount } of ledger) {
        const side = a.includes(seat) ? 'a' : b.includes(seat) ? 'b' : null;
        if (!side) continue;
        const keys: Record<Facet, string> = { all: '', kind, faction: seat, turn: String(turn) };
        for (const by of FACETS) {
          const row = entryOf(this.rows, `${measure} ${by} ${keys[by]}`, () => new Row({ measure, by, key: keys[by] }));
          entryOf(items, row, (): Example[] => []).push({ replay, step, seat, turn, side, amount });
        }
      }
    }
    // Each side plays each of its factions once in a pair.
    for (const [row, own] of items) row.addPair(own, row.name.by === 'faction' ? 1 : seats.length);
  }

  list(): Finding[] {
    const pairsOf = ({ name }: Row): number =>
      name.by === 'faction' ? (this.pairsByFaction.get(name.key) ?? 0) : this.pairs;
    const inOrder = new Intl.Collator('en', { numeric: true }).compare;
    return [...this.rows].sort(([one], [other]) => inOrder(one, other)).map(([, row]) => row.finding(pairsOf(row)));
  }
}
