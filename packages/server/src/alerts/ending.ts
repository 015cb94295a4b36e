import type { Db } from '../store/schema.js';
import type { ChannelRow } from './tables.js';

/**
 * For a channel whose far end is gone, unless the browser has replaced the address meanwhile. A mail channel only loses
 * its alerts: it has ended for just as long as its address is stopped.
 */
export async function endChannel(db: Db, { id, kind, address }: ChannelRow, problem: string): Promise<void> {
  const ended = db.updateTable('channels').set(kind === 'mail' ? { free_at: 0 } : { ended_at: Date.now(), problem });
  const { numUpdatedRows } = await ended.where('id', '=', id).where('address', '=', address).executeTakeFirst();
  if (numUpdatedRows > 0n) await db.deleteFrom('alerts').where('channel', '=', id).execute();
}
