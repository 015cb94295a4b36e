import { Game, type Action, type FactionId, type GameState } from '@arrakis/engine';
import { toolsFor } from '@arrakis/table';
import type { Bot, Weight } from './bot.js';
import { BRUTAL_PLAYBOOKS } from './brutal/index.js';
import { BRUTAL_WEIGHTS, brutalWeights, DEFAULT_BUDGET, RETIRED_BRUTAL_WEIGHTS } from './brutal/weights.js';
import { guarded } from './certain/index.js';
import { EASY_PLAYBOOKS, PASSIVE_PLAYBOOKS } from './easy/index.js';
import { EASY_WEIGHTS } from './easy/weights.js';
import { HASTY } from './hard/effort.js';
import { HARD_PLAYBOOKS } from './hard/index.js';
import { HARD_WEIGHTS, hardWeights } from './hard/weights.js';
import { MEDIUM_PLAYBOOKS } from './medium/index.js';
import { MEDIUM_WEIGHTS } from './medium/weights.js';
import { botFrom } from './playbook.js';
import { randomBot } from './random.js';
import { SPARRING } from './sparring/index.js';
import { SWIFT_PLAYBOOKS } from './swift/index.js';
import { valuesOf } from './weights.js';

interface Entry {
  weights: Readonly<Record<string, Weight>>;
  /** Weights that an earlier release declared. */
  retired?: readonly string[];
  /** The default search budget, for a bot that searches. */
  budget?: number;
  make(weights: Readonly<Record<string, number>>, budget: number): Bot;
}

const BOTS: Readonly<Record<string, Entry & { label: string }>> = {
  random: { label: 'Random bot', weights: {}, make: () => randomBot },
  passive: { label: 'Passive bot', weights: {}, make: () => botFrom(PASSIVE_PLAYBOOKS, valuesOf(EASY_WEIGHTS)) },
  easy: {
    label: 'Easy bot',
    weights: EASY_WEIGHTS,
    make: (given) => botFrom(EASY_PLAYBOOKS, valuesOf(EASY_WEIGHTS, given)),
  },
  medium: {
    label: 'Medium bot',
    weights: MEDIUM_WEIGHTS,
    make: (given) => botFrom(MEDIUM_PLAYBOOKS, valuesOf(MEDIUM_WEIGHTS, given)),
  },
  swift: {
    label: 'Swift bot',
    weights: HARD_WEIGHTS,
    make: (given) => botFrom(SWIFT_PLAYBOOKS, hardWeights(given, HASTY)),
  },
  hard: {
    label: 'Hard bot',
    weights: HARD_WEIGHTS,
    make: (given) => guarded(botFrom(HARD_PLAYBOOKS, hardWeights(given)), { opening: false }),
  },
  brutal: {
    label: 'Brutal bot',
    weights: BRUTAL_WEIGHTS,
    retired: RETIRED_BRUTAL_WEIGHTS,
    budget: DEFAULT_BUDGET,
    make: (given, budget) => guarded(botFrom(BRUTAL_PLAYBOOKS, brutalWeights(given, budget))),
  },
};

export const BOT_NAMES: readonly string[] = Object.keys(BOTS);

/** Opponents for training and measuring. They are built in as well, but no table offers them as levels. */
export const SPARRING_NAMES: readonly string[] = Object.keys(SPARRING);

const ENTRIES = new Map<string, Entry>(Object.entries({ ...BOTS, ...SPARRING }));

/** What a built-in bot says of itself. One that `searches` takes a budget, and may think for a second. */
export interface BotLevel {
  name: string;
  label: string;
  searches: boolean;
}

/** The built-in bots, weakest first. */
export const BOT_LEVELS: readonly BotLevel[] = Object.entries(BOTS).map(([name, { label, budget }]) => ({
  name,
  label,
  searches: budget !== undefined,
}));

const MOST_BUDGET = 100_000;

function parseName(name: string): { entry: Entry; budget: number } {
  const [level = '', given, ...rest] = name.trim().toLowerCase().split('@');
  const entry = ENTRIES.get(level);
  if (!entry || rest.length > 0)
    throw new Error(`There is no bot "${name}". The bots are: ${[...ENTRIES.keys()].join(', ')}`);
  if (given === undefined) return { entry, budget: entry.budget ?? 0 };
  if (entry.budget === undefined) throw new Error(`"${name}": the ${level} bot does not search, so it takes no budget`);
  const budget = Number(given);
  if (!/^\d+$/.test(given) || budget < 1 || budget > MOST_BUDGET)
    throw new Error(`"${name}": a budget is a whole number from 1 to ${MOST_BUDGET}`);
  return { entry, budget };
}

/** The numbers that tuning may move, with their present values and bounds. */
export function declaredWeights(name: string): Record<string, Weight> {
  return Object.fromEntries(Object.entries(parseName(name).entry.weights).map(([key, weight]) => [key, { ...weight }]));
}

/** Weights that an earlier release declared for this bot. They are accepted, and have no effect. */
export function retiredWeights(name: string): string[] {
  return [...(parseName(name).entry.retired ?? [])];
}

/** `name` may set a search budget, as in `brutal@200`. Throws on an unknown name, or a weight unknown or out of bounds. */
export function createBot(name: string, weights: Readonly<Record<string, number>> = {}): Bot {
  const { entry, budget } = parseName(name);
  for (const [key, value] of Object.entries(weights)) {
    if (entry.retired?.includes(key)) continue;
    const declared = Object.hasOwn(entry.weights, key) ? entry.weights[key] : undefined;
    if (!declared) {
      const known = Object.keys(entry.weights).join(', ') || '(none)';
      throw new Error(`The ${name} bot has no weight "${key}". Its weights are: ${known}`);
    }
    if (typeof value !== 'number' || !(value >= declared.min && value <= declared.max))
      throw new Error(`The weight "${key}" must be from ${declared.min} to ${declared.max}, not ${value}`);
  }
  return entry.make(weights, budget);
}

/** The named bot's answer to that seat's required prompt, from its view alone. `state` is left untouched. */
export function botAction(name: string, state: GameState, seat: FactionId, seed: string): Action {
  const bot = createBot(name);
  const game = new Game(state, { events: false });
  if (!game.asked.includes(seat)) throw new Error(`${seat} has no decision to make now`);
  return bot.decide(game.view(seat), toolsFor(game, seat, seed));
}
