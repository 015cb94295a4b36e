import type { MyGame } from '@arrakis/table/protocol';
import { botAt, turnOf } from '../rooms/record.js';
import { readRecord } from '../rooms/snapshot.js';
import { pageOf } from '../store/paging.js';
import type { Store } from '../store/store.js';

const PAGE_SIZE = 50;

/** An account's unfinished games. It reads only that account's rows, and loads no game. */
export async function gamesOf(
  store: Store,
  account: string,
  page: number,
): Promise<{ games: MyGame[]; more: boolean }> {
  const { items, more } = await store.query((db) => {
    const query = db
      .selectFrom('memberships')
      .select(['member', 'due', 'due_by'])
      .select(({ selectFrom }) =>
        selectFrom('rooms').select('record').whereRef('rooms.id', '=', 'memberships.room').as('record'),
      )
      .where('account', '=', account)
      .where('status', 'in', ['lobby', 'playing'])
      .orderBy('due', 'desc')
      .orderBy('due_by', (order) => order.asc().nullsLast())
      .orderBy('changed_at', 'desc')
      .orderBy('room');
    return pageOf(query, page, PAGE_SIZE);
  });
  const games = items.flatMap(({ member, due, due_by: dueBy, record: json }) => {
    const record = readRecord(json ?? '');
    if (!record) return [];
    const { id: room, status, people, settings, match } = record;
    const seat = people.find(({ id }) => id === member)?.seat ?? null;
    return {
      room,
      status,
      seat,
      due: due === 1,
      dueBy,
      botPlaying: seat !== null && botAt(record, seat) !== null,
      paused: Boolean(match?.pausedAt),
      turn: turnOf(record),
      pace: settings.pace,
      rated: settings.rated ?? false,
      others: people.filter((person) => person.seat && person.id !== member).map(({ name }) => name),
    };
  });
  return { games, more };
}
