import { BOT_LEVELS } from '@arrakis/bots';

export const BOT_OPTIONS = BOT_LEVELS.map(({ name, label }): [string, string] => [name, label]);

export const botLabel = (bot: string): string => BOT_LEVELS.find(({ name }) => name === bot)?.label ?? `Bot ${bot}`;

/** A program that holds a seat is always shown as one. The mark comes first, since a long name is cut short. */
export const nameOfMember = ({ name, bot }: { name: string; bot?: boolean }): string => (bot ? `[bot] ${name}` : name);

export const PACES: [number, string][] = [
  [0, 'Instant'],
  [250, 'Brisk'],
  [700, 'Steady'],
  [1500, 'Slow'],
];
