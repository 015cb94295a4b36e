import type { Duration, Table } from './table.js';

/** Ends the lasting effects and cancellations that run until now. */
export function expire(table: Table, ...ended: Duration[]): void {
  if (table.effects.length > 0) table.effects = table.effects.filter(({ until }) => !ended.includes(until));
  if (table.suspended.length > 0) table.suspended = table.suspended.filter(({ until }) => !ended.includes(until));
}
