import type { Migration } from 'kysely';
import { up as rooms } from './0001-rooms.js';
import { up as accounts } from './0002-accounts.js';
import { up as ratings } from './0003-ratings.js';
import { up as desk } from './0004-desk.js';
import { up as unrecorded } from './0010-unrecorded.js';
import { up as findingPlayers } from './0020-finding-players.js';
import { up as stoppedAlerts } from './0021-stopped-alerts.js';

/** Run in the order of their names. One that has been released never changes. */
export const MIGRATIONS: Record<string, Migration> = {
  '0001-rooms': { up: rooms },
  '0002-accounts': { up: accounts },
  '0003-ratings': { up: ratings },
  '0004-desk': { up: desk },
  '0010-unrecorded': { up: unrecorded },
  '0020-finding-players': { up: findingPlayers },
  '0021-stopped-alerts': { up: stoppedAlerts },
};
