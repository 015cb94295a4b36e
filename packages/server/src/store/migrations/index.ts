import type { Migration } from 'kysely';
import * as rooms from './0001-rooms.js';
import * as accounts from './0002-accounts.js';
import * as ratings from './0003-ratings.js';
import * as desk from './0004-desk.js';
import * as unrecorded from './0010-unrecorded.js';
import * as findingPlayers from './0020-finding-players.js';

/** Run in the order of their names. One that has been released never changes. */
export const MIGRATIONS: Record<string, Migration> = {
  '0001-rooms': rooms,
  '0002-accounts': accounts,
  '0003-ratings': ratings,
  '0004-desk': desk,
  '0010-unrecorded': unrecorded,
  '0020-finding-players': findingPlayers,
};
