import type { ChatEntry } from '../rooms/record.js';
import type { Db } from '../store/schema.js';

/** The lines of a room's chat that are from one member, the notices about them included. */
export async function linesFrom(db: Db, room: string, member: string): Promise<{ seq: number; entry: ChatEntry }[]> {
  const query = db.selectFrom('chat').select(['seq', 'body']).where('room', '=', room);
  const rows = await query.where('body', 'like', `%"from":"${member}"%`).orderBy('seq').execute();
  return rows
    .map(({ seq, body }) => ({ seq, entry: JSON.parse(body) as ChatEntry }))
    .filter(({ entry }) => entry.message.from === member);
}
