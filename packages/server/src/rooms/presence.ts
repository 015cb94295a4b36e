import { randomUUID } from 'node:crypto';
import type { News, Peers } from '../store/peers.js';

const REPEAT_MS = 30_000;
/** A process that has died stops repeating itself, and its people go offline after this long. */
const FORGET_MS = 75_000;

/** Which members of one room have a socket open, here or on another process. */
export class Presence {
  private readonly self = randomUUID();
  private here: string[] = [];
  private toldAt = 0;
  private readonly elsewhere = new Map<string, { members: string[]; at: number }>();

  constructor(
    private readonly room: string,
    private readonly peers: Peers,
  ) {}

  get online(): ReadonlySet<string> {
    return new Set([...this.here, ...[...this.elsewhere.values()].flatMap(({ members }) => members)]);
  }

  setHere(members: string[]): void {
    const here = [...new Set(members)].sort();
    if (this.toldAt > 0 && here.join() === this.here.join()) return;
    this.here = here;
    this.tell();
  }

  hear({ peer, members }: Extract<News, { type: 'online' }>): void {
    if (!this.elsewhere.has(peer)) this.tell();
    this.elsewhere.set(peer, { members, at: Date.now() });
  }

  /** Call now and then. True if somebody may have gone offline. */
  tend(now: number): boolean {
    if (this.here.length > 0 && now - this.toldAt > REPEAT_MS) this.tell();
    const silent = [...this.elsewhere].filter(([, { at }]) => now - at > FORGET_MS);
    for (const [peer] of silent) this.elsewhere.delete(peer);
    return silent.length > 0;
  }

  private tell(): void {
    this.toldAt = Date.now();
    this.peers.tell({ type: 'online', room: this.room, peer: this.self, members: this.here });
  }
}
