// What a rated game does not allow.
import type { FactionId } from '@arrakis/engine';
import { personBehind } from '../bot-accounts/ids.js';
import { Refusal } from '../refusal.js';
import type { ParsedCommand } from '../rooms/commands.js';
import type { RoomRecord } from '../rooms/record.js';
import type { Change } from '../rooms/snapshot.js';

const HELP: readonly ParsedCommand['type'][] = ['hint', 'undo', 'request-undo'];

export function checkFairPlay({ settings, status }: RoomRecord, command: ParsedCommand): void {
  if (!settings.rated || status !== 'playing') return;
  if (HELP.includes(command.type)) throw new Refusal('rated-game', 'A rated game has no hints and no undo.', 403);
  // With shorter ones a host could make leavers of the others.
  if (command.type === 'configure' && Object.keys(command.settings).some((key) => key !== 'paceMs')) {
    throw new Refusal('rated-game', 'A rated game keeps the settings and time limits that it began with.', 403);
  }
}

/** However somebody comes by a seat in a rated game, they have an account, and no other seat, not even through a bot. */
export function guardRatedSeats({ before, after: { record } }: Change): null {
  if (!record.settings.rated || record.status !== 'playing') return null;
  const players = record.people.filter(({ seat }) => seat);
  const earlier = before?.record.status === 'playing' ? before.record.people : [];
  if (players.every(({ id, seat }) => earlier.some((person) => person.id === id && person.seat === seat))) return null;

  const guests = players.filter(({ account }) => !account).map(({ name }) => name);
  if (guests.length > 0) {
    throw new Refusal(
      'needs-account',
      `A rated game is for players with accounts. Not signed in: ${guests.join(', ')}.`,
      403,
    );
  }
  const seatOfPerson = new Map<string, FactionId | null>();
  for (const { account = '', seat } of [...players, ...(record.entrants ?? [])]) {
    if ((seatOfPerson.get(personBehind(account)) ?? seat) !== seat) {
      throw new Refusal('two-seats', 'Nobody may have two seats in a rated game, and a bot counts as its owner.', 403);
    }
    seatOfPerson.set(personBehind(account), seat);
  }
  return null;
}
