import { setMaxListeners } from 'node:events';
import type { FastifyRequest } from 'fastify';
import type { RawData, WebSocket } from 'ws';
import type { z } from 'zod';
import { clientFrameSchema, PROTOCOL_VERSION, requestSchema, type ServerFrame } from '@arrakis/table/protocol';
import { notAMember, Refusal } from '../refusal.js';
import type { LiveRoom } from '../rooms/live-room.js';
import { isAccountKey } from '../rooms/record.js';
import { answer } from '../rooms/requests.js';
import { Viewer, type Outlet } from '../rooms/viewer.js';
import { clientOf, TooFast } from './gate.js';
import { Outbox } from './outbox.js';
import { brokenJson, malformed, refusalFor, tooLarge } from './problems.js';
import { admittedKey, type Site } from './site.js';
import { servesOtherBuild } from './web-client.js';

const HELLO_MS = 10_000;
const PING_MS = 30_000;
const UNANSWERED = 64;
const PAGE_SIZE = 262_144;
const CLOSE_CODES = { refused: 1008, tryAgain: 1012 };

type Frame<Type> = Extract<z.output<typeof clientFrameSchema>, { type: Type }>;

/** One socket's conversation with one room. */
export class Connection implements Outlet {
  readonly pageSize = PAGE_SIZE;
  away = false;
  private readonly client: string;
  private readonly outbox: Outbox;
  private readonly gone = new AbortController();
  private joined: Promise<{ room: LiveRoom; secretHash: string | null }> | null = null;
  private secret: string | undefined;
  private checked: Promise<void> = Promise.resolve();
  private unanswered = 0;

  constructor(
    private readonly socket: WebSocket,
    private readonly roomId: string,
    /** The request that opened the socket. */
    private readonly opening: FastifyRequest,
    private readonly site: Site,
  ) {
    this.client = clientOf(opening.ip);
    setMaxListeners(0, this.gone.signal);
    this.outbox = new Outbox(socket, opening.raw.socket, site.services.limits.unreadBytes);
  }

  serve(): void {
    const { socket, site } = this;
    try {
      socket.once('close', site.gate.admitSocket(this.client));
    } catch (error) {
      return this.close(refusalFor(error, site.services));
    }
    let heard = true;
    const ping = setInterval(() => {
      if (heard) socket.ping();
      else socket.terminate();
      heard = false;
      void this.recheck();
    }, PING_MS);
    const hello = setTimeout(() => {
      if (!this.joined) this.close(new Refusal('no-hello', 'No hello arrived in time.', 408));
    }, HELLO_MS);
    socket.on('pong', () => (heard = true));
    socket.on('message', (data) => void this.receive(data));
    socket.once('close', () => {
      clearInterval(ping);
      clearTimeout(hello);
      this.gone.abort();
    });
  }

  send(frames: string[]): void {
    const { socket, site } = this;
    if (socket.readyState !== socket.OPEN || this.outbox.post(frames)) return;
    site.services.metrics.slowSockets.inc();
    socket.terminate();
  }

  /** Tells the client why, and whether coming back can help. */
  close(reason: Refusal): void {
    const passing = reason.status >= 500 || reason.status === 429 || reason.status === 408;
    const frame: ServerFrame = { type: 'error', error: reason.problem, fatal: !passing };
    // Ahead of whatever is queued, which closing drops.
    if (this.socket.readyState === this.socket.OPEN) this.socket.send(JSON.stringify(frame));
    this.socket.close(passing ? CLOSE_CODES.tryAgain : CLOSE_CODES.refused, reason.code);
  }

  /** A socket outlives the request that opened it, whose sender may since have been signed out or banned. */
  private async recheck(): Promise<void> {
    if (this.secret === undefined) return;
    try {
      await admittedKey(this.opening, this.secret, this.site);
    } catch (error) {
      this.close(refusalFor(error, this.site.services));
    }
  }

  private write(frame: ServerFrame): void {
    this.send([JSON.stringify(frame)]);
  }

  private async receive(data: RawData): Promise<void> {
    const { gate, services } = this.site;
    if (this.socket.readyState !== this.socket.OPEN) return;
    const bytes = data as Buffer;
    const json = parseJson(bytes);
    // Even a request that is refused unread gets a reply of its own, if it has an id to reply to.
    const id = requestSchema.shape.id.safeParse((json as { id?: unknown } | null | undefined)?.id).data;
    try {
      await gate.admitRequest(this.client);
      if (bytes.length > services.limits.messageBytes) throw tooLarge(services.limits.messageBytes);
      if (json === undefined) throw brokenJson();
      const { data: frame, error } = clientFrameSchema.safeParse(json);
      if (error) throw malformed(error);
      if (frame.type === 'hello') await this.hello(frame);
      else if (frame.type === 'request') await this.request(frame);
      else if (frame.type === 'away') this.away = frame.away;
      else this.write({ type: 'pong' });
    } catch (error) {
      const refusal = refusalFor(error, services);
      if (refusal instanceof TooFast && (refusal.flooding || !this.joined)) this.close(refusal);
      // Left unanswered, so that the client sends it again to the next server.
      else if (refusal.status === 503) this.close(refusal);
      else if (id !== undefined) this.write({ type: 'reply', id, reply: refusal.failure });
      else this.write({ type: 'error', error: refusal.problem, fatal: false });
    }
  }

  private async hello(frame: Frame<'hello'>): Promise<void> {
    if (this.joined) throw new Refusal('bad-request', 'This socket has said hello already.', 400);
    this.joined = this.join(frame);
    await this.joined.catch((error: unknown) => this.close(refusalFor(error, this.site.services)));
  }

  private async join({
    protocol,
    build,
    secret,
    cursor,
  }: Frame<'hello'>): Promise<{ room: LiveRoom; secretHash: string | null }> {
    if (protocol !== PROTOCOL_VERSION) {
      const message = `The server speaks protocol ${PROTOCOL_VERSION}, and this client ${protocol}. Reload the page.`;
      throw new Refusal('wrong-protocol', message, 400);
    }
    if (build !== undefined && (await servesOtherBuild(this.site.webRoot, build))) {
      throw new Refusal('stale-page', 'The server has been upgraded. Reload the page.');
    }
    const secretHash = secret === undefined ? null : await admittedKey(this.opening, secret, this.site);
    this.secret = secret;
    const room = await this.site.rooms.open(this.roomId);
    const viewer = new Viewer(this, secretHash, cursor);
    try {
      await room.attach(viewer, secretHash);
    } finally {
      if (this.gone.signal.aborted) room.detach(viewer);
      else this.socket.once('close', () => room.detach(viewer));
    }
    return { room, secretHash };
  }

  private async request(frame: Frame<'request'>): Promise<void> {
    if (!this.joined) throw new Refusal('no-hello', 'Send a hello before any request.', 400);
    if (this.unanswered >= UNANSWERED)
      throw new Refusal('too-fast', `${UNANSWERED} requests are unanswered already.`, 429);
    this.unanswered++;
    try {
      const { room, secretHash } = await this.joined;
      if (secretHash === null) throw notAMember();
      // Each waits for the one before, so that commands keep their order.
      if (isAccountKey(secretHash)) {
        await (this.checked = this.checked.then(() => this.recheck()));
        if (this.socket.readyState !== this.socket.OPEN) return;
      }
      await this.site.gate.admitCommand(this.client, frame.command);
      this.write({ type: 'reply', id: frame.id, reply: await answer(room, secretHash, frame, this.gone.signal) });
    } finally {
      this.unanswered--;
    }
  }
}

function parseJson(bytes: Buffer): unknown {
  try {
    return JSON.parse(bytes.toString());
  } catch {
    return undefined;
  }
}
