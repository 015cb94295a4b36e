// 0.1.0 recorded no games. Its rooms are filled in now, while their rules still play.
import { setImmediate as nextRound } from 'node:timers/promises';
import type { GameConfig } from '@arrakis/engine';
import type { Match, Move } from '@arrakis/table';
import { fillIn } from '@arrakis/table/recording';
import type { Services } from './services.js';
import { loadSnapshot } from './snapshot.js';

declare module '../store/schema.js' {
  interface Tables {
    unrecorded: { room: string };
  }
}

/** The first moves of a history, with the scenes that they lacked. Other rooms get their turn after each move. */
export async function fillInGently(match: Match, config: GameConfig, history: readonly Move[]): Promise<Move[]> {
  const filling = fillIn(match, config, history);
  for (;;) {
    const step = filling.next();
    if (step.done) return step.value;
    await nextRound();
  }
}

/** False if it must be tried again. The room's version stays as it is, since nothing that anyone is shown changes. */
async function recordRoom(id: string, { store }: Services): Promise<boolean> {
  const row = await store.read(id);
  const loaded = row && loadSnapshot(row);
  const { record, game } = loaded?.ok ? loaded.snapshot : {};
  if (!record?.match || !game) return false;
  const stored = await store.moves(id, record.match.epoch, 0, record.match.moves);
  const history = stored.map((body) => JSON.parse(body) as Move);
  const filled = await fillInGently(record.match, game.state.table.config, history);
  const rows = filled.map((move, seq) => ({ room: id, seq, body: JSON.stringify(move) }));
  return rows.length === 0 || store.replaceMoves(id, record.match.epoch, rows);
}

/** One room at a time. Any that is left, as by a shutdown or an outage, is taken up at the next start. */
export async function recordOldRooms(services: Services, isStopping: () => boolean): Promise<void> {
  const { store, log } = services;
  let rooms = 0;
  for (const { room: id } of await store.query((db) => db.selectFrom('unrecorded').select('room').execute())) {
    if (isStopping()) return;
    try {
      if (!(await recordRoom(id, services))) continue;
      await store.durably((db) => db.deleteFrom('unrecorded').where('room', '=', id).execute());
      rooms++;
    } catch (err) {
      log.warn({ err, room: id }, 'Could not record a room of an earlier release');
    }
  }
  if (rooms > 0) log.info({ rooms }, 'Recorded the rooms of an earlier release');
}
