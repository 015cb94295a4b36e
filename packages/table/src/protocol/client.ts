import type { GameEvent } from '@arrakis/engine';
import type { Command, Problem, Reply } from './commands.js';
import type { ClientFrame, Patch, Play, ServerFrame, Update, You } from './frames.js';
import { paths } from './http.js';
import { PROTOCOL_VERSION, type ChatMessage, type Room } from './room.js';

/** All that a client knows of a room. Each change makes a new object, and unchanged parts keep their identity. */
export interface RoomState {
  connection: 'connecting' | 'open' | 'reconnecting' | 'closed';
  /** Why the server closed the connection for good. */
  problem: Problem | null;
  room: Room | null;
  you: You | null;
  play: Play | null;
  epoch: number;
  events: GameEvent[];
  chat: ChatMessage[];
}

export const EMPTY_ROOM_STATE: RoomState = {
  connection: 'connecting',
  problem: null,
  room: null,
  you: null,
  play: null,
  epoch: 0,
  events: [],
  chat: [],
};

function patched(play: Play, { view, ...rest }: Patch): Play {
  const table = { ...play.view.table, ...view?.table };
  return { ...play, ...rest, view: { ...play.view, ...view, table } };
}

export function applyUpdate(state: RoomState, { room, you, play, patch, events, chat }: Update): RoomState {
  return {
    ...state,
    room: room ?? state.room,
    you: you ?? state.you,
    play: play ?? (state.play && patch ? patched(state.play, patch) : state.play),
    epoch: events?.epoch ?? state.epoch,
    events: events ? state.events.slice(0, events.from).concat(events.items) : state.events,
    chat: chat ? state.chat.slice(0, chat.from).concat(chat.items) : state.chat,
  };
}

/** The part of a WebSocket that the client uses; the browser's and the `ws` package's both fit. */
export interface SocketLike {
  send(data: string): void;
  close(): void;
  addEventListener(type: 'open' | 'error', listener: () => void): void;
  addEventListener(type: 'close', listener: (event: { code: number }) => void): void;
  addEventListener(type: 'message', listener: (event: { data: unknown }) => void): void;
}

export interface RoomClientOptions {
  /** The server, such as `location.origin`. */
  origin: string;
  room: string;
  secret?: string;
  /** Such as `(url) => new WebSocket(url)`. */
  connect: (url: string) => SocketLike;
  /** The first wait before reconnecting. It doubles, up to 16 times this. */
  retryMs?: number;
  /** For a page that the server itself serves, which must not outlive an upgrade. */
  page?: {
    build: string;
    /** Reloads the page. Resolves if there is nothing newer to load, and rejects if it cannot tell yet. */
    onStale(): Promise<void>;
  };
}

const HEARTBEAT_MS = 15_000;
const MESSAGE_TOO_BIG = 1009;
const CLOSED: Problem = { code: 'closed', message: 'The connection to the room is closed.' };

/** A connection to one room that heals by itself: it reconnects, catches up, and sends unanswered commands again. */
export class RoomClient {
  state: RoomState = EMPTY_ROOM_STATE;
  private readonly listeners = new Set<() => void>();
  private readonly unanswered = new Map<string, { command: Command; resolve: (reply: Reply) => void }>();
  private readonly idPrefix = crypto.getRandomValues(new Uint32Array(2)).join('-');
  /** Takes in the pages of a long history, which `state` shows only once it is whole. */
  private arriving: RoomState | null = null;
  private build: string | undefined;
  private sent = 0;
  private failures = 0;
  private heard = true;
  private away = false;
  private socket: SocketLike | null = null;
  private retry: ReturnType<typeof setTimeout> | undefined;
  private readonly heartbeat = setInterval(() => this.checkPulse(), HEARTBEAT_MS);

  constructor(private readonly options: RoomClientOptions) {
    this.build = options.page?.build;
    this.open();
  }

  /** Calls `listener` after each change of `state`, until the returned function is called. */
  subscribe = (listener: () => void): (() => void) => {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  };

  /** Resolves once the server has answered, by which time `state` shows the effect. It never rejects. */
  send(command: Command): Promise<Reply> {
    if (this.state.connection === 'closed') return Promise.resolve({ ok: false, error: this.state.problem ?? CLOSED });
    const id = `${this.idPrefix}-${++this.sent}`;
    return new Promise((resolve) => {
      this.unanswered.set(id, { command, resolve });
      if (this.state.connection === 'open') this.write({ type: 'request', id, command });
    });
  }

  /** Says whether anybody is looking, which decides whether the member is alerted. */
  setAway(away: boolean): void {
    this.away = away;
    if (this.state.connection === 'open') this.write({ type: 'away', away });
  }

  close(problem: Problem | null = null): void {
    clearTimeout(this.retry);
    clearInterval(this.heartbeat);
    this.hangUp();
    this.change({ ...this.state, connection: 'closed', problem });
    for (const { resolve } of this.unanswered.values()) resolve({ ok: false, error: problem ?? CLOSED });
    this.unanswered.clear();
  }

  private open(): void {
    const { origin, room, secret, connect } = this.options;
    const socket = connect(origin.replace(/^http/, 'ws') + paths.socket(room));
    this.socket = socket;
    this.heard = true;
    socket.addEventListener('open', () => {
      if (this.socket !== socket) return;
      const { epoch, events, chat } = this.arriving ?? this.state;
      const cursor = { epoch, events: events.length, chat: chat.length };
      this.write({ type: 'hello', protocol: PROTOCOL_VERSION, build: this.build, secret, cursor });
    });
    socket.addEventListener('message', ({ data }) => {
      if (this.socket === socket) this.receive(JSON.parse(String(data)) as ServerFrame);
    });
    socket.addEventListener('close', ({ code }) => {
      if (this.socket !== socket) return;
      if (code === MESSAGE_TOO_BIG) this.giveUpLargest();
      this.reconnect();
    });
    // A close always follows, but `ws` throws an error that has no listener.
    socket.addEventListener('error', () => undefined);
  }

  private receive(frame: ServerFrame): void {
    this.heard = true;
    if (frame.type === 'update') {
      this.take(frame);
    } else if (frame.type === 'reply') {
      this.unanswered.get(frame.id)?.resolve(frame.reply);
      this.unanswered.delete(frame.id);
    } else if (frame.type === 'error' && frame.fatal) {
      if (frame.error.code === 'stale-page') void this.renewPage();
      else this.close(frame.error);
    }
  }

  private take(update: Update): void {
    const next = applyUpdate(this.arriving ?? this.state, update);
    this.arriving = update.more ? next : null;
    if (update.more) return;
    if (this.state.connection !== 'open') {
      this.failures = 0;
      if (this.away) this.write({ type: 'away', away: true });
      for (const [id, { command }] of this.unanswered) this.write({ type: 'request', id, command });
    }
    this.change({ ...next, connection: 'open' });
  }

  private async renewPage(): Promise<void> {
    this.hangUp();
    try {
      await this.options.page?.onStale();
      this.build = undefined;
    } catch {
      // The next hello is refused too, and so asks again.
    }
    if (this.state.connection !== 'closed') this.reconnect();
  }

  /** Sending it again would close every new socket too. */
  private giveUpLargest(): void {
    const size = ([, { command }]: [string, { command: Command }]): number => JSON.stringify(command).length;
    const [largest] = [...this.unanswered].sort((one, other) => size(other) - size(one));
    if (!largest) return;
    this.unanswered.delete(largest[0]);
    largest[1].resolve({ ok: false, error: { code: 'too-large', message: 'The message is too large to send.' } });
  }

  /** A connection that a sleeping laptop or a dead router leaves behind never reports that it is closed. */
  private checkPulse(): void {
    if (!this.socket) return;
    if (!this.heard) return this.reconnect();
    this.heard = false;
    if (this.state.connection === 'open') this.write({ type: 'ping' });
  }

  private reconnect(): void {
    this.hangUp();
    const wait = (this.options.retryMs ?? 250) * 2 ** Math.min(this.failures++, 4);
    this.retry = setTimeout(() => this.open(), wait * (0.5 + Math.random() / 2));
    this.change({ ...this.state, connection: 'reconnecting' });
  }

  private hangUp(): void {
    const { socket } = this;
    this.socket = null;
    socket?.close();
  }

  private write(frame: ClientFrame): void {
    this.socket?.send(JSON.stringify(frame));
  }

  private change(state: RoomState): void {
    this.state = state;
    for (const listener of this.listeners) listener();
  }
}
