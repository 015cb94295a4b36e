// Fills the outbox in the transaction of the change itself, so that no alert is lost and none tells of a lost change.
import { randomUUID } from 'node:crypto';
import { PostgresAdapter } from 'kysely';
import type { Person } from '../rooms/record.js';
import type { Change } from '../rooms/snapshot.js';
import type { Db, Effect } from '../store/schema.js';
import { reminder, tableNews, turnNews, waitsIn, type News } from './news.js';
import { ownerKeys, ownersOf, TOPIC_OF, WAITING, type AlertKind } from './tables.js';

async function add(db: Db, room: string, person: Person, news: readonly News[]): Promise<void> {
  const owned = db.selectFrom('channels').select(['id', 'topics']).where('owner', 'in', ownersOf(person));
  const channels = await owned
    .where('confirm_hash', 'is', null)
    .where('ended_at', 'is', null)
    // One that was removed just now would fail the whole move. SQLite has only one writer.
    .$if(db.getExecutor().adapter instanceof PostgresAdapter, (query) => query.forKeyShare())
    .execute();
  for (const { kind, text, at } of news) {
    const id = randomUUID();
    const wanted = channels.filter(({ topics }) => topics.split(',').includes(TOPIC_OF[kind]));
    if (wanted.length === 0) continue;
    await db
      .insertInto('alerts')
      .values(wanted.map((channel) => ({ channel: channel.id, room, kind, member: person.id, id, text, at })))
      // It keeps the earlier's time, or a lively chat would put its alert off for ever.
      .onConflict((taken) => taken.columns(['channel', 'room', 'kind']).doUpdateSet({ id, text }))
      .execute();
  }
}

async function withdraw(db: Db, room: string, member: string, kinds: readonly AlertKind[]): Promise<void> {
  await db
    .deleteFrom('alerts')
    .where('room', '=', room)
    .where('member', '=', member)
    .where('kind', 'in', kinds)
    .execute();
}

/** For someone who has left the room, or deleted their account. */
async function forget(db: Db, room: string, member: string): Promise<void> {
  await db.deleteFrom('alerts').where('room', '=', room).where('member', '=', member).execute();
  await db.deleteFrom('channels').where('owner', '=', ownerKeys.member(member)).execute();
}

/** A guest's channels come along on signing up, but for those that work for the account already. */
async function adopt(db: Db, member: string, account: string): Promise<void> {
  const [from, to] = [ownerKeys.member(member), ownerKeys.account(account)];
  const addresses = db.selectFrom('channels').select('address');
  const [brought, known] = [addresses.where('owner', '=', from), addresses.where('owner', '=', to)];
  await db
    .deleteFrom('channels')
    .where('owner', '=', to)
    .where('address', 'in', brought)
    .where((eb) => eb('ended_at', 'is not', null).or('confirm_hash', 'is not', null))
    .execute();
  await db.deleteFrom('channels').where('owner', '=', from).where('address', 'in', known).execute();
  await db.updateTable('channels').set({ owner: to, account, room: null }).where('owner', '=', from).execute();
}

export function queueAlerts(change: Change): Effect | null {
  const { before, after, now } = change;
  const readers = before?.record.people.filter((person) => ownersOf(person).length > 0) ?? [];
  if (!before || readers.length === 0) return null;
  const room = after.record.id;
  const [waitsBefore, waits] = [waitsIn(before), waitsIn(after)];
  const steps: Effect[] = [];
  for (const { id, account } of readers) {
    const person = after.record.people.find((other) => other.id === id);
    if (!person || (account && !person.account)) {
      steps.push((db) => forget(db, room, id));
      continue;
    }
    const joined = !account && person.account;
    if (joined) steps.push((db) => adopt(db, id, joined));
    const [old, wait] = [waitsBefore.get(id), waits.get(id)];
    const isNew = old?.question !== wait?.question;
    const news = tableNews(change, person);
    if (isNew || old?.until !== wait?.until) {
      if (old) steps.push((db) => withdraw(db, room, id, isNew ? WAITING : ['reminder']));
      if (wait && isNew) news.push(turnNews(after, person, now));
      const late = wait && reminder(after, wait, now);
      if (late) news.push(late);
    }
    if (news.length > 0) steps.push((db) => add(db, room, person, news));
  }
  if (steps.length === 0) return null;
  return async (db) => {
    for (const step of steps) await step(db);
  };
}
