import type { Action } from '@arrakis/engine';
import { WebSocket } from 'ws';
import {
  RoomClient,
  type Command,
  type Play,
  type Reply,
  type RoomState,
  type ServerFrame,
} from '@arrakis/table/protocol';
import { someAction } from '@arrakis/table/testing';

const PATIENCE_MS = 60_000;

/** The real client on a real socket, keeping every frame it is sent. */
export class Player extends RoomClient {
  private constructor(
    origin: string,
    room: string,
    readonly secret: string | undefined,
    readonly frames: string[],
    private readonly sockets: WebSocket[],
    headers?: Record<string, string>,
  ) {
    const connect = (url: string): WebSocket => {
      const socket = new WebSocket(url, { headers });
      socket.on('message', (data) => void (String(data) !== '{"type":"pong"}' && frames.push(String(data))));
      sockets.push(socket);
      return socket;
    };
    super({ origin, room, secret, connect, retryMs: 15 });
  }

  static async connect(
    origin: string,
    room: string,
    secret?: string,
    headers?: Record<string, string>,
  ): Promise<Player> {
    const player = new Player(origin, room, secret, [], [], headers);
    await player.until(({ connection }) => connection === 'open' || connection === 'closed');
    return player;
  }

  get play(): Play {
    return this.state.play!;
  }

  get parsedFrames(): ServerFrame[] {
    return this.frames.map((frame) => JSON.parse(frame));
  }

  until(test: (state: RoomState) => unknown): Promise<void> {
    const late = new Error(`Gave up waiting for ${test}`);
    return new Promise((resolve, reject) => {
      const timer = setTimeout(() => reject(late), PATIENCE_MS);
      const check = (): void => {
        if (!test(this.state)) return;
        clearTimeout(timer);
        stop();
        resolve();
      };
      const stop = this.subscribe(check);
      check();
    });
  }

  /** Resolves once everything the server has sent so far has arrived. */
  async drained(): Promise<void> {
    const socket = this.sockets.at(-1)!;
    socket.ping();
    await new Promise((resolve) => socket.once('pong', resolve));
  }

  /** Cuts the connection, as a network would, and waits for the client to come back. */
  async reconnected(): Promise<void> {
    this.sockets.at(-1)!.terminate();
    await this.until(({ connection }) => connection === 'reconnecting');
    await this.until(({ connection }) => connection === 'open');
  }

  act(action: Action = someAction(this.play.view)): Promise<Reply> {
    return this.send({ type: 'act', promptId: this.play.promptId, action });
  }

  async must(command: Command): Promise<void> {
    const reply = await this.send(command);
    if (!reply.ok) throw new Error(`${command.type} was refused: ${reply.error.message}`);
  }

  /** Answers each prompt at random, once, until the returned function is called. */
  autoplay(random: () => number, onReply: (reply: Reply, action: Action) => void): () => void {
    let answered = 0;
    const answer = (): void => {
      const { play } = this.state;
      if (!play?.view.prompt?.required || play.promptId === answered) return;
      answered = play.promptId;
      const action = someAction(play.view, random);
      void this.act(action).then((reply) => onReply(reply, action));
    };
    answer();
    return this.subscribe(answer);
  }
}

export const codeOf = (reply: Reply): string => (reply.ok ? 'ok' : reply.error.code);
