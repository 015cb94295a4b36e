// What a change of a room has to tell one person. The words hold only what a spectator could know, since a webhook may
// lead to a channel that the whole table reads.
import { nameOf } from '@arrakis/engine';
import { dueIn } from '../rooms/due.js';
import type { ChatEntry, Person, RoomRecord } from '../rooms/record.js';
import type { Change, Contents } from '../rooms/snapshot.js';
import type { AlertKind } from './tables.js';

const EXCERPT_LENGTH = 200;
/** With less time than this, a reminder would follow the first alert too closely. */
const REMINDED_FROM_MS = 4 * 3_600_000;
const REMINDED_AT = 7 / 8;

export interface News {
  kind: AlertKind;
  text: string;
  at: number;
}

/** What the table waits for from one person. `question` tells one wait from the next. */
export interface Wait {
  question: string;
  until: number | null;
}

export function waitsIn(room: Contents): Map<string, Wait> {
  const { undoVote, people } = room.record;
  if (!undoVote)
    return new Map(dueIn(room).map(({ member, promptId, until }) => [member, { question: `${promptId}`, until }]));
  const voters = people.filter(({ seat }) => seat && undoVote.waitingFor.includes(seat));
  return new Map(voters.map(({ id }) => [id, { question: `vote ${undoVote.lapsesAt}`, until: undoVote.lapsesAt }]));
}

const gameOf = ({ people, host }: RoomRecord): string => `${people.find(({ id }) => id === host)?.name}’s game`;

/** The same words for every question, open or private. */
export function turnNews({ record, openGame }: Contents, { seat }: Person, now: number): News {
  const table = openGame?.state.table;
  const stage = !table || table.phase === 'setup' ? 'setup' : `turn ${table.turn}, ${nameOf('phase', table.phase)}`;
  const as = seat ? ` as ${nameOf('faction', seat)}` : '';
  return { kind: 'turn', text: `Your move${as} in ${gameOf(record)} (${stage}).`, at: now };
}

export function reminder({ record }: Contents, { until }: Wait, now: number): News | null {
  if (until === null || until - now < REMINDED_FROM_MS) return null;
  return {
    kind: 'reminder',
    text: `Your time is running out in ${gameOf(record)}.`,
    at: now + (until - now) * REMINDED_AT,
  };
}

function stageText(before: RoomRecord, { record, game }: Contents, person: Person): string | null {
  if (record.status === 'playing' && before.status === 'lobby') return `${gameOf(record)} has begun.`;
  if (game?.result && before.status !== 'finished') {
    const winners = game.result.winners.map((faction) => nameOf('faction', faction)).join(' and ');
    return `${gameOf(record)} is over.${winners && ` Won by ${winners}.`}`;
  }
  if (record.rematch && !before.rematch) return `A rematch of ${gameOf(record)} is waiting.`;
  if (record.status !== 'lobby' || record.host !== person.id) return null;
  const seated = record.people.filter(({ id, seat }) => seat && id !== person.id);
  const was = ({ id }: Person): Person | undefined => before.people.find((other) => other.id === id);
  if (!seated.some((other) => !was(other)?.seat || (other.ready && !was(other)?.ready))) return null;
  return `In your lobby: ${seated.map(({ name, ready }) => (ready ? `${name} (ready)` : name)).join(', ')}.`;
}

function excerpt(text: string): string {
  const letters = [...text];
  return letters.length > EXCERPT_LENGTH ? `${letters.slice(0, EXCERPT_LENGTH).join('')}…` : text;
}

function heard({ message, audience }: ChatEntry, record: RoomRecord, person: Person): Omit<News, 'at'> | null {
  const { from, name, channel, text } = message;
  if (from === person.id || (audience && !audience.includes(person.id))) return null;
  if (channel === 'notice') return { kind: 'notice', text: `In ${gameOf(record)}: ${name} ${text}` };
  if (person.muted?.includes(from)) return null;
  if (audience) return { kind: 'chat', text: `There is a message for you in ${gameOf(record)}.` };
  return { kind: 'chat', text: `${name} says in ${gameOf(record)}: ${excerpt(text)}` };
}

/** All but the waits. */
export function tableNews({ before, after, said = [], now }: Change, person: Person): News[] {
  const stage = before && stageText(before.record, after, person);
  const told = said.flatMap((entry) => heard(entry, after.record, person) ?? []);
  return [...(stage ? [{ kind: 'game', text: stage } as const] : []), ...told].map((news) => ({ ...news, at: now }));
}
