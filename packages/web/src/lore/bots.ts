import { BOT_NAMES } from '@arrakis/bots';

const LEVELS: [string, string][] = [
  ['easy', 'Easy bot'],
  ['medium', 'Medium bot'],
  ['hard', 'Hard bot'],
  ['brutal', 'Brutal bot'],
  ['random', 'Random bot'],
  ['passive', 'Passive bot'],
];

export const BOT_LEVELS = LEVELS.filter(([name]) => (BOT_NAMES as readonly string[]).includes(name));

export const botLabel = (bot: string): string => LEVELS.find(([name]) => name === bot)?.[1] ?? `Bot ${bot}`;

export const PACES: [number, string][] = [
  [0, 'Instant'],
  [250, 'Brisk'],
  [700, 'Steady'],
  [1500, 'Slow'],
];
