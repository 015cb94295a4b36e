import { FACTION_IDS, findId, MODULE_IDS, type FactionId, type ModuleId } from '@arrakis/engine';
import { InputError, quoted } from './error.js';

/** Whether what was typed means this word, as `Bene Gesserit` means `bene-gesserit`. */
export const means = (typed: string, word: string): boolean => findId(typed, [word]) !== undefined;

export function parseName<Id extends string>(typed: string, ids: readonly Id[], what: string, also = ''): Id {
  const id = ids.find((each) => each === typed) ?? findId(typed, ids);
  if (id === undefined)
    throw new InputError(`Unknown ${what} ${quoted(typed)}. Valid: ${ids.join(', ') || 'none'}${also}.`);
  return id;
}

export const parseFaction = (typed: string): FactionId => parseName(typed, FACTION_IDS, 'faction');

export function parseModule(typed: string): ModuleId {
  return parseName(typed, MODULE_IDS, 'module', '; or none, all or random');
}

/** Splits at commas, except inside quotes, so that an `exec:` command can hold one. */
export function splitList(text: string): string[] {
  const items = text.match(/(?:"[^"]*"|'[^']*'|[^,])+/g) ?? [];
  return items.map((item) => item.trim()).filter((item) => item !== '');
}
