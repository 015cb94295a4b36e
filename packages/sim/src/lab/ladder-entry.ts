/** Who plays when bots are named for a ladder. */
import { createHash } from 'node:crypto';
import { fingerprintsOf } from '../bots/fingerprint.js';
import { isDataOnly, parseBot, type BotSpec } from '../bots/spec.js';
import { InputError } from '../input/error.js';
import { labelsOf, MAX_RUNGS, type Ladder, type Rung } from './ladder-file.js';

export const hashOf = (value: unknown): string =>
  createHash('sha256').update(JSON.stringify(value)).digest('hex').slice(0, 16);

async function rungOf(bot: BotSpec): Promise<Rung> {
  const code = (await fingerprintsOf([bot]))[bot.source];
  return { bot: bot.name, fingerprint: hashOf([code, Object.entries(bot.weights ?? {}).sort()]) };
}

/** Gives each named bot its rung, a new one unless it is there unchanged. */
export async function enter(ladder: Ladder, names: readonly string[]): Promise<Map<number, BotSpec>> {
  const entered = new Map<number, BotSpec>();
  for (const bot of names.map(parseBot)) {
    const rung = await rungOf(bot);
    const found = ladder.rungs.findIndex((each) => each.bot === rung.bot && each.fingerprint === rung.fingerprint);
    const place = found >= 0 ? found : ladder.rungs.push(rung) - 1;
    if (entered.has(place)) throw new InputError(`The bot ${bot.name} is entered twice.`);
    entered.set(place, bot);
  }
  if (ladder.rungs.length > MAX_RUNGS) throw new InputError(`A ladder holds up to ${MAX_RUNGS} bots. Start another.`);
  return entered;
}

/** A ladder may come from someone else, so no code is run for being named in it. Text is why the bot cannot play. */
async function recall(rung: Rung): Promise<BotSpec | string> {
  try {
    if (!isDataOnly(rung.bot)) return 'It is code, which plays only when you name it.';
    const bot = parseBot(rung.bot);
    return (await rungOf(bot)).fingerprint === rung.fingerprint ? bot : 'Its file has changed.';
  } catch (error) {
    if (error instanceof InputError) return error.message;
    throw error;
  }
}

/** The named bots, and those of the others that can still play as they did, by rung. */
export async function playersOf(
  ladder: Ladder,
  entered: ReadonlyMap<number, BotSpec>,
  notify?: (message: string) => void,
): Promise<Map<number, BotSpec>> {
  const players = new Map<number, BotSpec>();
  const labels = labelsOf(ladder);
  const named = new Set([...entered.values()].map(({ name }) => name));
  for (const [place, rung] of ladder.rungs.entries()) {
    const bot = entered.get(place) ?? (named.has(rung.bot) ? 'Another version has its name.' : await recall(rung));
    if (typeof bot === 'string') notify?.(`${labels[place]} keeps its rating, but does not play. ${bot}`);
    else players.set(place, bot);
  }
  return players;
}
