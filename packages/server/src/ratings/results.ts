// Results and ratings are written by the transaction that ends the game, so a game counts once or has not ended.
import type { FactionId, GameResult } from '@arrakis/engine';
import type { Outcome } from '@arrakis/table/protocol';
import type { RoomRecord } from '../rooms/record.js';
import type { Change } from '../rooms/snapshot.js';
import { hashOf } from '../secrets.js';
import type { Db, Effect } from '../store/schema.js';
import { outcomeOf } from './entrants.js';
import { newSkill, pointsOf, skillsAfter } from './skill.js';

interface Finish {
  account: string;
  seat: FactionId;
  outcome: Outcome;
  rated: number;
}

declare module '../store/schema.js' {
  interface Tables {
    ratings: { account: string; mu: number; sigma: number; points: number; games: number };
    /** `winners` are faction ids with commas between. */
    results: Finish & { game: string; room: string; at: number; winners: string; turn: number; change: number | null };
  }
}

/** The entrants of a rated game, and unrated any other account that holds a seat at the end. */
function finishesIn(record: RoomRecord, { winners }: GameResult): Finish[] {
  const { entrants = [], people } = record;
  const rated = entrants.map((entrant): Finish => {
    const { account, seat } = entrant;
    return { account, seat, outcome: outcomeOf(record, entrant, winners), rated: 1 };
  });
  const others = people.flatMap(({ account, seat }): Finish[] =>
    account && seat && !rated.some((each) => each.account === account)
      ? [{ account, seat, outcome: winners.includes(seat) ? 'won' : 'lost', rated: 0 }]
      : [],
  );
  return [...rated, ...others];
}

/** A game that a guest has finished is recorded when their place becomes an account's. */
export function recordResults({ before, after: { record, game }, now }: Change): Effect | null {
  const result = record.status === 'finished' && game?.result;
  if (!result) return null;
  const recorded = before?.record.status === 'finished' ? finishesIn(before.record, result) : [];
  const finishes = finishesIn(record, result).filter(
    ({ account }) => !recorded.some((each) => each.account === account),
  );
  if (finishes.length === 0) return null;

  // A profile must not give away the room's id, which is its invitation.
  const shared = {
    game: hashOf(`game/${record.id}`).slice(0, 22),
    room: record.id,
    at: now,
    winners: result.winners.join(),
    turn: result.turn,
  };
  return async (db) => {
    const ids = finishes.map(({ account }) => account);
    const accounts = await db.selectFrom('accounts').select('id').where('id', 'in', ids).execute();
    const living = new Set(accounts.map(({ id }) => id));
    const changes = await rateGame(
      db,
      finishes.filter(({ rated }) => rated),
      living,
    );
    for (const finish of finishes.filter(({ account }) => living.has(account))) {
      await db
        .insertInto('results')
        .values({ ...shared, ...finish, change: changes.get(finish.account) ?? null })
        .execute();
    }
  };
}

/** Gives each account's change in points. One that has been deleted stands in the game as a newcomer. */
async function rateGame(db: Db, entrants: Finish[], living: ReadonlySet<string>): Promise<Map<string, number>> {
  const changes = new Map<string, number>();
  if (entrants.length === 0) return changes;
  const players = [];
  // Counting the game locks the row, in one order everywhere, so that games that end together lose no change.
  for (const { account, outcome } of [...entrants].sort((one, other) => (one.account < other.account ? -1 : 1))) {
    const counting = db
      .insertInto('ratings')
      .values({ account, ...newSkill(), points: pointsOf(newSkill()), games: 1 })
      .onConflict((known) => known.column('account').doUpdateSet((eb) => ({ games: eb('ratings.games', '+', 1) })))
      .returning(['mu', 'sigma']);
    players.push({
      account,
      outcome,
      skill: living.has(account) ? await counting.executeTakeFirstOrThrow() : newSkill(),
    });
  }
  const after = skillsAfter(players);
  for (const [index, { account, skill }] of players.entries()) {
    const { mu, sigma } = after[index] ?? skill;
    const points = pointsOf({ mu, sigma });
    await db.updateTable('ratings').set({ mu, sigma, points }).where('account', '=', account).execute();
    changes.set(account, points - pointsOf(skill));
  }
  return changes;
}
