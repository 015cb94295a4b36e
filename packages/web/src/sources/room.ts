import {
  AS_ACCOUNT,
  credentialsSchema,
  paths,
  RoomClient,
  type CreateRoom,
  type Credentials,
  type JoinRoom,
  type Recover,
} from '@arrakis/table/protocol';
import { z } from 'zod';
import { ownBuild, reloadIfStale } from './build';
import { watchLooking } from './looking';
import { Refused, request, requestJson } from './request';
import { askToPersist, readStored, writeStored } from './stored';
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

/** A member is the same in a room and its rematches, so new keys replace the old in all of them. */
export function keepSeat(credentials: Credentials): Credentials {
  const { room, member, secret, recovery } = credentials;
  const others = keptSeats()
    .filter((seat) => seat.room !== room)
    .map((seat) => (seat.member === member ? { ...seat, secret, recovery } : seat));
  keepSeats([{ ...credentials, at: Date.now() }, ...others]);
  askToPersist();
  return credentials;
}

/** An account's place is not kept here, so that signing out leaves nothing behind that opens it. */
async function enter(path: string, body: unknown): Promise<Credentials> {
  const credentials = await requestJson(credentialsSchema, path, body);
  return credentials.account ? { ...credentials, secret: AS_ACCOUNT } : keepSeat(credentials);
}

/** The name is only what this browser remembers, so if the server will not have it the host goes by the default. */
export async function createRoom(name: string, room: CreateRoom = {}): Promise<Credentials> {
  try {
    return await enter(paths.rooms, { ...room, name: name || undefined } satisfies CreateRoom);
  } catch (error) {
    if (!(error instanceof Refused && ['name-too-long', 'empty-name', 'too-large'].includes(error.code))) throw error;
    return enter(paths.rooms, room);
  }
}

export const joinRoom = (room: string, body: JoinRoom): Promise<Credentials> => enter(paths.members(room), body);
export const recoverSeat = (room: string, body: Recover): Promise<Credentials> => enter(paths.recover(room), body);

/**
 * Replaces a secret that the server has refused, by way of the recovery key. The seat is forgotten only if the key is
 * dead too, and never if another tab has stored newer ones.
 */
export async function replaceDeadSecret(room: string, dead: string | undefined): Promise<void> {
  const kept = credentialsFor(room);
  if (!kept || kept.secret !== dead) return;
  try {
    await recoverSeat(room, { recovery: kept.recovery });
  } catch (error) {
    if (!(error instanceof Refused && error.code === 'bad-recovery')) throw error;
    if (credentialsFor(room)?.secret === dead) forgetSeat(room);
  }
}

export function openRoom(room: string, secret: string | undefined): Table {
  const build = ownBuild();
  const page = build === undefined ? undefined : { build, onStale: reloadIfStale };
  const client = new RoomClient({ origin: location.origin, room, secret, page, connect: (url) => new WebSocket(url) });
  const closed = new AbortController();
  watchLooking((away) => client.setAway(away), closed.signal);
  return {
    kind: 'room',
    get state() {
      return client.state;
    },
    subscribe: client.subscribe,
    send: (command) => client.send(command),
    replay: () => request(paths.replay(room)),
    close() {
      closed.abort();
      client.close();
    },
  };
}
