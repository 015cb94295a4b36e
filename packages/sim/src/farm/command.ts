import { basename, relative } from 'node:path';
import { fileURLToPath } from 'node:url';
import { DEFAULT_BOT_TIMEOUT, DEFAULT_MAX_ACTIONS, flagName, type FarmSettings } from '../input/options.js';

const CLI = fileURLToPath(new URL('../../dist/cli.js', import.meta.url));

/** Quotes a word for a POSIX shell, so that users' text stays text. */
function shellWord(word: string): string {
  return /^[\w@%+:,./-][\w@%+=:,./-]*$/.test(word) ? word : `'${word.replaceAll("'", `'\\''`)}'`;
}

/** How to start `arrakis` from this folder: the way it was started this time. */
function launcher(): string[] {
  if (basename(process.argv[1] ?? '') === 'arrakis') return process.env.npm_command ? ['npx', 'arrakis'] : ['arrakis'];
  const path = relative(process.cwd(), CLI);
  return ['node', path.startsWith('..') ? CLI : path];
}

type Flags = Record<string, string | number | boolean | readonly (string | number)[] | undefined>;

export function flagWords(flags: Flags): string[] {
  return Object.entries(flags).flatMap(([key, value]) => {
    if (value === undefined || value === false) return [];
    if (value === true) return [flagName(key)];
    const text = Array.isArray(value) ? value.join(',') : String(value);
    return text.startsWith('-') ? [`${flagName(key)}=${text}`] : [flagName(key), text];
  });
}

/** A command that can be pasted into a shell. */
export function commandLine(words: readonly string[]): string {
  return [...launcher(), ...words].map(shellWord).join(' ');
}

/** The settings that decide what happens in a game, as opposed to where it is played or kept. */
export function gameFlags(settings: FarmSettings): Flags {
  const { seed, rules, factions, include, players, modules, houseRules, turns, from, sameDeal } = settings;
  const { check, botTimeout, maxActions } = settings;
  return {
    ...{ seed, rules, factions, include, players, modules, houseRules, turns, from, sameDeal, check },
    botTimeout: botTimeout === DEFAULT_BOT_TIMEOUT ? undefined : botTimeout,
    maxActions: maxActions === DEFAULT_MAX_ACTIONS ? undefined : maxActions,
  };
}
