import { once } from 'node:events';
import { randomAction } from '@arrakis/engine';
import {
  applyUpdate,
  EMPTY_ROOM_STATE,
  paths,
  PROTOCOL_VERSION,
  type Command,
  type CreateRoom,
  type Credentials,
  type Reply,
  type ServerFrame,
  type Settings,
} from '@arrakis/table/protocol';
import { WebSocket } from 'ws';

export async function post(origin: string, path: string, body: unknown, proof?: object): Promise<Credentials> {
  const headers = { 'content-type': 'application/json', ...proof };
  const response = await fetch(origin + path, { method: 'POST', headers, body: JSON.stringify(body) });
  if (!response.ok) throw new Error(await response.text());
  return (await response.json()) as Credentials;
}

/** A socket that keeps up with its game but not with the history, which leaves more of the CPU to the server. */
export class Client {
  updates = 0;
  over = false;
  /** Called for a decision that other seats' replies wait for. */
  onPrivateDecision: () => void = () => undefined;
  private state = EMPTY_ROOM_STATE;
  private answered = 0;
  private sent = 0;
  private readonly replies = new Map<string, (reply: Reply) => void>();

  private constructor(readonly socket: WebSocket) {
    socket.on('message', (data: Buffer) => this.receive(data));
  }

  static async connect(origin: string, { room, secret }: Credentials): Promise<Client> {
    const client = new Client(new WebSocket(origin.replace('http', 'ws') + paths.socket(room)));
    await once(client.socket, 'open');
    client.socket.send(JSON.stringify({ type: 'hello', protocol: PROTOCOL_VERSION, secret }));
    await once(client.socket, 'message');
    return client;
  }

  send(command: Command): Promise<Reply> {
    const id = String(++this.sent);
    this.socket.send(JSON.stringify({ type: 'request', id, command }));
    return new Promise((resolve) => this.replies.set(id, resolve));
  }

  async must(command: Command): Promise<void> {
    const reply = await this.send(command);
    if (!reply.ok) throw new Error(reply.error.message);
  }

  /** Answers the pending decision at random; null if there is none. */
  act(random: () => number): Promise<Reply> | null {
    const { play } = this.state;
    if (!play?.view.prompt?.required || play.promptId === this.answered) return null;
    this.answered = play.promptId;
    const action = randomAction(play.view, random);
    return action && this.send({ type: 'act', promptId: play.promptId, action });
  }

  private receive(data: Buffer): void {
    const frame = JSON.parse(String(data)) as ServerFrame;
    if (frame.type === 'reply') {
      this.replies.get(frame.id)?.(frame.reply);
      this.replies.delete(frame.id);
    } else if (frame.type === 'update' && (frame.play ?? frame.patch)) {
      this.state = applyUpdate(this.state, { ...frame, events: undefined });
      this.updates++;
      this.over = frame.room?.status === 'finished';
      if (this.state.play?.view.awaiting.length === 0) this.onPrivateDecision();
    }
  }
}

/** A started room with a person in every seat, each with the default standing orders for windows. */
export async function seatPeople(
  origin: string,
  settings: Pick<Settings, 'rules' | 'factions' | 'modules'>,
): Promise<Client[]> {
  const created = await post(origin, paths.rooms, { settings } satisfies CreateRoom);
  const host = await Client.connect(origin, created);
  const clients = [host];
  for (const faction of settings.factions.slice(1)) {
    const client = await Client.connect(
      origin,
      await post(origin, paths.members(created.room), { name: faction, faction }),
    );
    await client.must({ type: 'ready', ready: true });
    clients.push(client);
  }
  // Every action is to come from a client, so that it is timed.
  await Promise.all(clients.map((client) => client.must({ type: 'orders', orders: { claimCharity: false } })));
  await host.must({ type: 'start' });
  return clients;
}

/** A started room of bots that play as fast as they can, and its one spectator. */
export async function seatBots(origin: string, settings: Partial<Settings>, bot: string): Promise<Client> {
  const request: CreateRoom = { settings: { ...settings, paceMs: 0 }, faction: null, bot };
  const host = await Client.connect(origin, await post(origin, paths.rooms, request));
  await host.must({ type: 'start' });
  return host;
}
