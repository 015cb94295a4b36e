import type { Socket } from 'node:net';
import type { WebSocket } from 'ws';

/** No more than this is handed to the socket before the network has taken it, so that a ping never waits long. */
const AHEAD_BYTES = 262_144;

interface Letter {
  frame: string;
  /** What it counts for against the limit on unread bytes. */
  weight: number;
}

/** What one socket has yet to be sent, in order. */
export class Outbox {
  private readonly letters: Letter[] = [];
  private unread = 0;
  private pagesLeft = 0;

  constructor(
    private readonly socket: WebSocket,
    /** What the WebSocket writes to. */
    private readonly wire: Socket,
    private readonly unreadLimit: number,
  ) {}

  /**
   * Queues one message, or the pages of one. False if the client has left too much unread. A history is as long as it
   * is, through no fault of its reader, so one at a time does not count.
   */
  post(frames: readonly string[]): boolean {
    if (this.unread > this.unreadLimit) return false;
    const free = frames.length > 1 && this.pagesLeft === 0;
    if (free) this.pagesLeft = frames.length;
    for (const frame of frames) {
      const weight = free ? 0 : Buffer.byteLength(frame);
      this.unread += weight;
      this.letters.push({ frame, weight });
    }
    // An update and the reply that follows it leave in one write.
    this.wire.cork();
    process.nextTick(() => this.wire.uncork());
    this.flush();
    return true;
  }

  private flush(): void {
    const { socket } = this;
    while (socket.readyState === socket.OPEN && socket.bufferedAmount < AHEAD_BYTES) {
      const letter = this.letters.shift();
      if (!letter) return;
      socket.send(letter.frame, () => this.sent(letter));
    }
  }

  private sent({ weight }: Letter): void {
    this.unread -= weight;
    if (weight === 0) this.pagesLeft--;
    this.flush();
  }
}
