import {
  credentialsSchema,
  failureSchema,
  paths,
  RoomClient,
  type CreateRoom,
  type Credentials,
  type JoinRoom,
  type Recover,
} from '@arrakis/table/protocol';
import { z } from 'zod';
import { readStored, writeStored } from './stored';
import type { Table } from './table';

const seatsSchema = z.array(credentialsSchema.extend({ at: z.number() }));
export type KeptSeat = z.infer<typeof seatsSchema>[number];

// If the browser stores nothing, a seat still lasts as long as the page.
let unstored: KeptSeat[] | null = null;

/** The rooms this browser holds a seat in, newest first. */
export const keptSeats = (): KeptSeat[] => unstored ?? readStored('seats', seatsSchema) ?? [];

export const credentialsFor = (room: string): Credentials | undefined => keptSeats().find((seat) => seat.room === room);

function keepSeats(seats: KeptSeat[]): void {
  unstored = writeStored('seats', seats) ? null : seats;
}

export function forgetSeat(room: string): void {
  keepSeats(keptSeats().filter((seat) => seat.room !== room));
}

export function keepSeat(credentials: Credentials): Credentials {
  keepSeats([{ ...credentials, at: Date.now() }, ...keptSeats().filter((seat) => seat.room !== credentials.room)]);
  return credentials;
}

async function request(path: string, body?: unknown): Promise<string> {
  const post = { method: 'POST', headers: { 'content-type': 'application/json' }, body: JSON.stringify(body) };
  const response = await fetch(path, body === undefined ? undefined : post).catch(() => {
    throw new Error('The server cannot be reached. Check your connection and try again.');
  });
  if (response.ok) return response.text();
  const failure = failureSchema.safeParse(await response.json().catch(() => null));
  throw new Error(failure.data?.error.message ?? `No Arrakis server answers here (status ${response.status}).`);
}

const enter = async (path: string, body: unknown): Promise<Credentials> =>
  keepSeat(credentialsSchema.parse(JSON.parse(await request(path, body))));

export const createRoom = (body: CreateRoom): Promise<Credentials> => enter(paths.rooms, body);
export const joinRoom = (room: string, body: JoinRoom): Promise<Credentials> => enter(paths.members(room), body);
export const recoverSeat = (room: string, body: Recover): Promise<Credentials> => enter(paths.recover(room), body);

export function openRoom(room: string, secret: string | undefined): Table {
  const client = new RoomClient({ origin: location.origin, room, secret, connect: (url) => new WebSocket(url) });
  return {
    kind: 'room',
    get state() {
      return client.state;
    },
    subscribe: client.subscribe,
    send: (command) => client.send(command),
    replay: () => request(paths.replay(room)),
    close: () => client.close(),
  };
}
