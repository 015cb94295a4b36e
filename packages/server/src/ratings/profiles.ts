import type { FactionId } from '@arrakis/engine';
import { SETTLED_AFTER, type Account, type Profile, type Ranking } from '@arrakis/table/protocol';
import { pageOf } from '../store/paging.js';
import type { Db } from '../store/schema.js';

const PAGE_SIZE = 25;
const RANKED = 100;

/** An unrated game is its table's own business, so only its player is shown it. */
export async function profileOf(db: Db, { id, name, role }: Account, isOwn: boolean, page: number): Promise<Profile> {
  const shown = db
    .selectFrom('results')
    .where('account', '=', id)
    .where('rated', 'in', isOwn ? [0, 1] : [1]);
  const rating = await db
    .selectFrom('ratings')
    .select(['points', 'games'])
    .where('account', '=', id)
    .executeTakeFirst();
  const factions = await shown
    .select((eb) => [
      'seat',
      eb.fn.countAll().as('games'),
      eb.fn.countAll().filterWhere('outcome', '=', 'won').as('wins'),
    ])
    .groupBy('seat')
    .orderBy('games', 'desc')
    .orderBy('seat')
    .execute();
  const latest = shown
    .leftJoin('rooms', 'rooms.id', 'results.room')
    .select(['game', 'at', 'seat', 'outcome', 'winners', 'turn', 'rated', 'change', 'rooms.status'])
    .orderBy('at', 'desc')
    .orderBy('game');
  const { items, more } = await pageOf(latest, page, PAGE_SIZE);
  return {
    id,
    name,
    bot: role === 'bot',
    rating: rating ?? null,
    factions: factions.map(({ seat, games, wins }) => ({ faction: seat, games: Number(games), wins: Number(wins) })),
    results: items.map(({ winners, rated, status, ...result }) => ({
      ...result,
      winners: winners.split(',') as FactionId[],
      rated: rated === 1,
      hasReplay: status === 'finished',
    })),
    more,
  };
}

export async function ranking(db: Db): Promise<Ranking> {
  const rows = await db
    .selectFrom('ratings')
    .innerJoin('accounts', 'accounts.id', 'ratings.account')
    .select(['id', 'name', 'role', 'points', 'games'])
    .where('games', '>=', SETTLED_AFTER)
    .orderBy('points', 'desc')
    .limit(RANKED)
    .execute();
  return rows.map(({ role, ...player }) => ({ ...player, bot: role === 'bot' }));
}

/** The room of a game that this reader may watch: a rated one, or their own. */
export async function roomOfGame(db: Db, game: string, reader: string | undefined): Promise<string | undefined> {
  const rows = await db.selectFrom('results').select(['room', 'rated', 'account']).where('game', '=', game).execute();
  return rows.find(({ rated, account }) => rated === 1 || account === reader)?.room;
}
