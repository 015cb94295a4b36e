/** Items that a reader a few steps behind is likely to need. */
const KEPT = 8;

/** Another process changed the room while it was being read. */
export class Outdated extends Error {}

/** A room's moves or its chat: an append-only list in the store, of which only the end is kept in memory. */
export class Journal<Item> {
  private start = 0;
  private recent: Item[] = [];

  constructor(private readonly readStored: (from: number, to: number) => Promise<string[]>) {}

  /** Notes that the list is now `length` long and ends with `items`. */
  extend(items: readonly Item[], length: number): void {
    const joins = this.start + this.recent.length === length - items.length;
    this.recent = [...(joins ? this.recent : []), ...items].slice(-KEPT);
    this.start = length - this.recent.length;
  }

  forget(): void {
    this.recent = [];
  }

  async read(from: number, to: number): Promise<Item[]> {
    if (from >= to) return [];
    const { start, recent } = this;
    if (from >= start && to <= start + recent.length) return recent.slice(from - start, to - start);
    const stored = await this.readStored(from, to);
    if (stored.length !== to - from) throw new Outdated('The room’s history is shorter than its record says');
    return stored.map((json) => JSON.parse(json) as Item);
  }
}
