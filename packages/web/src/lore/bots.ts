import { BOT_LEVELS } from '@arrakis/bots';

export const BOT_OPTIONS = BOT_LEVELS.map(({ name, label }): [string, string] => [name, label]);

export const botLabel = (bot: string): string => BOT_LEVELS.find(({ name }) => name === bot)?.label ?? `Bot ${bot}`;

export const PACES: [number, string][] = [
  [0, 'Instant'],
  [250, 'Brisk'],
  [700, 'Steady'],
  [1500, 'Slow'],
];
