import { existsSync } from 'node:fs';
import type { FactionId } from '@arrakis/engine';
import { parseBot, type BotSpec } from '../bots/spec.js';
import type { Fixture } from '../game/record.js';
import { InputError } from '../input/error.js';
import { parseFaction } from '../input/names.js';
import type { Tables } from '../input/table.js';

export interface Seating {
  bots: BotSpec[];
  /** Places in `bots`: of the factions that have their own, and of those dealt round the other seats. */
  fixed: Partial<Record<FactionId, number>>;
  dealt: number[];
}

/** The levels that are quick enough for a thousand checked games in a minute. */
export const QUICK_BOTS = ['random', 'easy', 'medium'];

const PAIR = /^([a-z][\w .'-]*)=(.*)$/i;

/** Reads `--bots`: names to deal round the table, and `faction=name` pairs. */
export function parseSeating(items: readonly string[], tables: Tables): Seating {
  const seating: Seating = { bots: [], fixed: {}, dealt: [] };
  const possible = [...tables.pool, ...tables.include];
  for (const item of items) {
    const [, typedFaction, name = item] = (existsSync(item) ? null : PAIR.exec(item)) ?? [];
    const faction = typedFaction === undefined ? undefined : parseFaction(typedFaction);
    const place = seating.bots.push(parseBot(name)) - 1;
    if (!faction) seating.dealt.push(place);
    else if (faction in seating.fixed) throw new InputError(`--bots names a bot for ${faction} twice.`);
    else if (!possible.includes(faction))
      throw new InputError(`--bots names a bot for ${faction}, which is not at this table.`);
    else seating.fixed[faction] = place;
  }
  if (items.length === 0) throw new InputError('--bots needs at least one bot.');
  if (seating.dealt.length === 0 && possible.some((faction) => !(faction in seating.fixed))) {
    seating.dealt.push(seating.bots.push(parseBot('medium')) - 1);
  }
  return seating;
}

/** The deal starts one bot later in each game, so that every bot gets every seat. */
export function seatBots({ fixed, dealt }: Seating, factions: readonly FactionId[], game: number): Fixture['seats'] {
  let next = game;
  return factions.map((faction) => ({ bot: fixed[faction] ?? dealt[next++ % dealt.length] ?? 0, stream: '' }));
}
