// One message in the form that each kind of channel takes.
import type { AlertKind } from './tables.js';

export interface Alert {
  /** The same if the alert is sent again. */
  id: string;
  kind: AlertKind | 'test';
  room: string | null;
  member: string | null;
  text: string;
  url: string;
}

/** What is sent at once. The most pressing alert is first. */
export type Message = readonly [Alert, ...Alert[]];

const DISCORD_LENGTH = 2_000;
const SUPPRESS_EMBEDS = 1 << 2;
/** Well within the 4,096 bytes that every push service takes. */
const PUSH_LENGTH = 600;

const TITLES: Record<Alert['kind'], string> = {
  reminder: 'Your time is running out',
  turn: 'It is your move',
  game: 'News of your game',
  notice: 'News of your game',
  chat: 'A new message',
  test: 'Alerts are on',
};

export const PRESSING = Object.keys(TITLES);

/** It holds nobody's own words. */
function titleOf(message: Message): string {
  const games = new Set(message.filter(({ kind }) => kind === 'turn').map(({ room }) => room)).size;
  return games > 1 ? `It is your move in ${games} games` : TITLES[message[0].kind];
}

/** As many of the lines as fit, and a count of the rest. */
function within(length: number, lines: readonly string[]): string {
  for (let kept = lines.length; ; kept--) {
    const rest = kept < lines.length ? [`… and ${lines.length - kept} more.`] : [];
    const text = [...lines.slice(0, kept), ...rest].join('\n');
    if (text.length <= length) return text;
  }
}

/** Discord shows any escaped punctuation as it is. The unseen space keeps `@everyone` inert in its imitators too. */
const escapeDiscord = (text: string): string => text.replace(/[!-/:-@[-`{-~]/g, '\\$&').replaceAll('@', '@\u200b');

export function discordForm(message: Message): object {
  const lines = message.map(({ text, url }) => `${escapeDiscord(text)} <${url}>`);
  return { content: within(DISCORD_LENGTH, lines), allowed_mentions: { parse: [] }, flags: SUPPRESS_EMBEDS };
}

export const webhookForm = (message: Message): object =>
  message[0].kind === 'test' ? { type: 'test' } : { type: 'alerts', alerts: message };

/** Read by the web table's `push.js`. */
export function pushForm(message: Message): object {
  const body = within(
    PUSH_LENGTH,
    message.map(({ text }) => text),
  );
  return { title: titleOf(message), body, room: message[0].room };
}

export const mailForm = (message: Message): { subject: string; text: string } => ({
  subject: `Arrakis: ${titleOf(message)}`,
  text: message.map(({ text, url }) => `${text}\n${url}`).join('\n\n'),
});
