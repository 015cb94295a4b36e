import type { FactionId } from '@arrakis/engine';
import type { Orders, Settings } from '../protocol/index.js';

export interface Chair {
  /** The level that plays the seat when no person does. */
  bot: string;
  botPlaying: boolean;
  /** Those of the person who holds the seat, present or not. Null if nobody does. */
  orders: Orders | null;
}

export type TimeLimits = Pick<Settings, 'paceMs' | 'idleSeconds' | 'windowSeconds' | 'countdownSeconds'> &
  Partial<Pick<Settings, 'pace' | 'bankSeconds'>>;

/** Who sits at a table, and how long it waits for them. */
export interface Company {
  chairs: Partial<Record<FactionId, Chair>>;
  limits: TimeLimits;
  /** Whether someone runs the table without holding a seat, and so waits for its players too. */
  hasSeatlessHost?: boolean;
}

export const isBot = ({ chairs }: Company, seat: FactionId): boolean => chairs[seat]?.botPlaying ?? false;

/** Null unless a person is playing the seat. */
export const ordersAt = (company: Company, seat: FactionId): Orders | null =>
  isBot(company, seat) ? null : (company.chairs[seat]?.orders ?? null);

/** Whether two or more people hold seats, so that one could read another's pauses. */
export const hasOnlookers = ({ chairs }: Company): boolean =>
  Object.values(chairs).filter(({ orders }) => orders !== null).length > 1;

export const keepsOthersWaiting = ({ chairs, hasSeatlessHost }: Company, seat: FactionId): boolean =>
  hasSeatlessHost || Object.entries(chairs).some(([other, { botPlaying }]) => other !== seat && !botPlaying);
