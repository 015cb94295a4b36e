import { readdirSync, statSync } from 'node:fs';
import { basename, join } from 'node:path';
import { BOT_NAMES, createBot, type Bot } from '@arrakis/bots';
import {
  describeEvent,
  parseReplay,
  RULES_VERSION,
  type Action,
  type FactionId,
  type Game,
  type GameEvent,
  type Replay,
} from '@arrakis/engine';
import { toolsFor } from '@arrakis/table';
import type { ToldEvent } from '@arrakis/table/recording';
import { FAULT_KINDS, type Fault } from '../game/record.js';
import { openingOf, Referee } from '../game/referee.js';
import { InputError } from '../input/error.js';
import { readText } from '../input/files.js';
import { onDisk } from '../input/system.js';

export function readReplay(path: string): Replay {
  const parsed = parseReplay(readText(path, 'replay'));
  if (!parsed.ok) throw new InputError(`The replay ${path} is refused: ${parsed.error.message.replace(/\s+/g, ' ')}`);
  return parsed.replay;
}

/** A file itself, or the replays that the farm wrote anywhere in a folder, in game order. */
export function replaysAt(path: string): string[] {
  if (!statSync(path, { throwIfNoEntry: false })?.isDirectory()) return [path];
  const names = onDisk(`read ${path}`, () => readdirSync(path, { recursive: true, encoding: 'utf8' }))
    .filter((name) => /^game-\d+-\w+\.json$/.test(basename(name)))
    .sort(new Intl.Collator('en', { numeric: true }).compare);
  if (names.length === 0) throw new InputError(`${path} holds no replays. A run keeps them only with --replays DIR.`);
  return names.map((name) => join(path, name));
}

/** What to tell the user when a replay was made under other rules. */
export function rulesWarning({ rulesVersion }: Replay): string | null {
  return rulesVersion === RULES_VERSION
    ? null
    : `It was made under rules version ${rulesVersion}, and this is version ${RULES_VERSION}.`;
}

/** The fault that the farm noted in a replay. The actions alone may not show it, as with a bot's crash. */
export function notedFault({ note = '' }: Replay): Pick<Fault, 'kind' | 'message'> | null {
  const kind = FAULT_KINDS.find((candidate) => note.startsWith(`${candidate}: `));
  return kind ? { kind, message: note.slice(kind.length + 2) } : null;
}

export interface Advice {
  seat: FactionId;
  bot: string;
  options: ReturnType<NonNullable<Bot['explain']>>;
}

/** An action and what came of it. Step 0 is the setup, and step N is the Nth action. */
export interface Entry {
  step: number;
  seat?: FactionId;
  action?: Action;
  advice?: Advice;
  events: { type: string; rule: string; audience: GameEvent['audience']; text: string }[];
}

export interface Review {
  entries: Entry[];
  /** Where the review stopped. Undefined if the game could not even be set up. */
  game: Game | undefined;
  step: number;
  fault: Fault | null;
}

export interface ReviewOptions {
  until?: number;
  /** Keeps only what this seat saw. */
  seat?: FactionId | 'spectator';
  advise?(game: Game, seat: FactionId, step: number): Advice | undefined;
}

/** With no watcher, all of them. */
export function eventsSeen(events: readonly ToldEvent[], watcher: ReviewOptions['seat']): Entry['events'] {
  return events
    .filter(({ audience }) => !watcher || audience === 'all' || audience.some((seat) => seat === watcher))
    .map(({ type, rule, audience, text }) => ({ type, rule, audience, text }));
}

/** Plays a replay with every check on, up to its end, `until` or its first fault. */
export function review(replay: Replay, { until, seat: watcher, advise }: ReviewOptions = {}): Review {
  const seen = (events: readonly GameEvent[]): Entry['events'] =>
    eventsSeen(
      events.map((event) => ({ ...event, text: describeEvent(event) })),
      watcher,
    );
  const referee = new Referee(openingOf(replay), { check: 'full' });
  const entries: Entry[] = [];
  let game: Game | undefined;
  try {
    game = referee.begin();
    entries.push({ step: 0, events: seen(game.takeEvents()) });
    for (const { seat, action } of replay.actions.slice(0, until)) {
      const entry: Entry = { step: referee.step + 1, events: [] };
      // Another seat's action may be a secret, such as a sealed plan or a pass in a window.
      if (!watcher || watcher === seat)
        Object.assign(entry, { seat, action, advice: advise?.(game, seat, referee.step) });
      entries.push(entry);
      entry.events = seen(referee.apply(game, seat, action));
    }
    return { entries, game, step: referee.step, fault: null };
  } catch (error) {
    return { entries, game, step: referee.step, fault: referee.fault(error) };
  }
}

/** Asks a bot that can explain itself: the one named, else the seat's own, else the first level that can. */
export function adviser(replay: Replay, named?: { name: string; bot: Bot }): NonNullable<ReviewOptions['advise']> {
  const able = BOT_NAMES.map((name: string) => ({ name, bot: createBot(name) })).filter(({ bot }) => bot.explain);
  const fallback = named ?? able[0];
  if (!fallback?.bot.explain) {
    throw new InputError(
      `--explain needs a bot that can explain itself. Valid: ${able.map(({ name }) => name).join(', ') || 'none'}.`,
    );
  }
  return (game, seat, step) => {
    if (!game.asked.includes(seat)) return undefined;
    const { name, bot } =
      named ?? able.find((level) => level.name === replay.bots?.[seat]?.split(/[@:]/)[0]) ?? fallback;
    const options = bot.explain?.(game.view(seat), toolsFor(game, seat, `${replay.seed}/explain/${step}`)) ?? [];
    // Advice may point into the live state, which is about to change.
    return options.length > 1
      ? { seat, bot: name, options: JSON.parse(JSON.stringify(options)) as Advice['options'] }
      : undefined;
  };
}
