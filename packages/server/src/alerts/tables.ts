import type { AlertTopic, Channel } from '@arrakis/table/protocol';
import type { Person } from '../rooms/record.js';

export const TOPIC_OF = {
  turn: 'turn',
  reminder: 'turn',
  game: 'news',
  notice: 'news',
  chat: 'chat',
} as const satisfies Record<string, AlertTopic>;

export type AlertKind = keyof typeof TOPIC_OF;

/** These hold for as long as the table waits. The others are stale once they have been seen. */
export const WAITING: readonly AlertKind[] = ['turn', 'reminder'];

/** A place that one person has asked to be alerted at. */
export interface ChannelRow {
  id: string;
  /** See `ownerKeys`. The next two say whose removal takes the channel along. */
  owner: string;
  account: string | null;
  room: string | null;
  kind: Channel['kind'];
  /** A secret, unless it is for mail: whoever has it can post there. */
  address: string;
  /** A push subscription's, as JSON. */
  keys: string | null;
  /** The server's address as the owner reached it. Null for mail, whose reader may be somebody else. */
  site: string | null;
  /** Parted by commas. */
  topics: string;
  /** Null once the address's owner has agreed. */
  confirm_hash: string | null;
  /** Goes in every mail, and can do nothing but remove the channel. */
  stop_token: string;
  created_at: number;
  /** Until then a server is sending to it, or it is resting. */
  free_at: number;
  failures: number;
  problem: string | null;
  /** When its far end said that it is gone; never for mail. It gets no alerts, and is kept so that its owner can be told. */
  ended_at: number | null;
}

/** The outbox. A channel has one alert of each kind for a room, so a later one takes the earlier's place. */
export interface AlertRow {
  channel: string;
  room: string;
  kind: AlertKind;
  member: string;
  id: string;
  text: string;
  /** It is sent once it is older than the server's delay. */
  at: number;
}

declare module '../store/schema.js' {
  interface Tables {
    channels: ChannelRow;
    alerts: AlertRow;
  }
}

/** A member's id stays the same in a rematch, and so do the member's channels. */
export const ownerKeys = {
  member: (id: string): string => `member:${id}`,
  account: (id: string): string => `account:${id}`,
};

/** The owners whose channels reach this person. For most guests there is none, and a move costs no statement. */
export const ownersOf = ({ id, hasChannels, account }: Person): string[] => [
  ...(hasChannels ? [ownerKeys.member(id)] : []),
  ...(account ? [ownerKeys.account(account)] : []),
];
