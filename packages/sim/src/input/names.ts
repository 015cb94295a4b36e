import { FACTION_IDS, MODULE_IDS, type FactionId, type ModuleId } from '@arrakis/engine';
import { InputError, quoted } from './error.js';

/** Reduces a name to what matters when people type it: `Bene Gesserit` and `bene_gesserit` are the same. */
export function plain(name: string): string {
  return name.toLowerCase().replace(/[\s._'’"-]/g, '');
}

const NICKNAMES: Record<string, string> = {
  bg: 'bene-gesserit',
  spacingguild: 'guild',
  sg: 'guild',
  corrino: 'emperor',
  ix: 'ixians',
  ixian: 'ixians',
  bt: 'tleilaxu',
  benetleilax: 'tleilaxu',
  benetleilaxu: 'tleilaxu',
  harkonnens: 'harkonnen',
};

export function parseName<Id extends string>(typed: string, ids: readonly Id[], what: string, also = ''): Id {
  const id = ids.find((candidate) => plain(candidate) === plain(typed));
  if (id === undefined) throw new InputError(`Unknown ${what} ${quoted(typed)}. Valid: ${ids.join(', ')}${also}.`);
  return id;
}

export function parseFaction(typed: string): FactionId {
  const bare = plain(typed.trim().replace(/^(the|house)\s+/i, ''));
  const name = Object.hasOwn(NICKNAMES, bare) ? NICKNAMES[bare] : bare;
  return FACTION_IDS.find((id) => plain(id) === plain(name ?? '')) ?? parseName(typed, FACTION_IDS, 'faction');
}

export function parseModule(typed: string): ModuleId {
  return parseName(typed, MODULE_IDS, 'module', '; or none, all or random');
}

/** Splits at commas, except inside quotes, so that an `exec:` command can hold one. */
export function splitList(text: string): string[] {
  const items = text.match(/(?:"[^"]*"|'[^']*'|[^,])+/g) ?? [];
  return items.map((item) => item.trim()).filter((item) => item !== '');
}
