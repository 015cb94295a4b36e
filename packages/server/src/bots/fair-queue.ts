/** On whose behalf work is done. */
export interface Claim {
  /** The client that made the room. */
  client: string;
  personWaits: boolean;
}

/** Each client's jobs, oldest first. The clients stand in the order of their turns. */
type Line = Map<string, (() => void)[]>;

/** Runs a few jobs at once. Those that a person waits for go first, and within each kind the clients take turns. */
export class FairQueue {
  private readonly awaited: Line = new Map();
  private readonly others: Line = new Map();

  constructor(private free: number) {}

  async run<T>({ client, personWaits }: Claim, job: () => Promise<T>): Promise<T> {
    const line = personWaits ? this.awaited : this.others;
    if (this.free > 0) this.free--;
    else await new Promise<void>((start) => line.set(client, [...(line.get(client) ?? []), start]));
    try {
      return await job();
    } finally {
      this.handOn();
    }
  }

  private handOn(): void {
    const line = this.awaited.size > 0 ? this.awaited : this.others;
    const [first] = line;
    if (!first) return void this.free++;
    const [client, [start, ...rest]] = first;
    line.delete(client);
    if (rest.length > 0) line.set(client, rest);
    start?.();
  }
}
