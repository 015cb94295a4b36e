import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { createBot, declaredWeights, type BotTools } from '@arrakis/bots';
import { choices, type Action, type FieldChoices, type SeatView, type View } from '@arrakis/engine';
import { attach } from '@arrakis/engine/internal';
import { z } from 'zod';
import type { Player } from '../game/play.js';
import { InputError, messageOf, quoted } from '../input/error.js';
import { isObject, parseStored } from '../input/files.js';
import { buildBotWeights, loadBuildBot } from './build.js';
import { programPlayer } from './program.js';
import type { BotSpec, Weights } from './spec.js';

const declaredSchema = z.record(
  z.string(),
  z
    .object({ value: z.number(), min: z.number(), max: z.number() })
    .refine(({ value, min, max }) => min <= value && value <= max, 'value must lie from min to max'),
);
export type DeclaredWeights = z.infer<typeof declaredSchema>;

/** What a bot module gets beside its view. None of it knows more than the view does. */
export interface OwnTools extends BotTools {
  /** The legal values of the next field of this action, or null when it is complete. `{}` gives the action types. */
  choices(partial: Partial<Action>): FieldChoices | null;
  /** What a built-in bot would do here. */
  suggest(bot: string): Action;
  /** The module's declared weights, as the weights file or the tuner has set them. */
  weights: Readonly<Weights>;
}

/** What a bot module exports, as its default export or as named exports. */
export interface OwnBot {
  /** Answers a required prompt. */
  decide(view: SeatView, tools: OwnTools): Action | Promise<Action>;
  /** An optional action out of turn, such as a bribe, or null. */
  offer?(view: SeatView, tools: OwnTools): Action | null | Promise<Action | null>;
  /** The numbers that `arrakis tune` may move. */
  weights?: DeclaredWeights;
}

export async function loadPlayer(spec: BotSpec, timeout: number): Promise<Player> {
  if (spec.kind === 'program') return programPlayer(spec, timeout);
  if (spec.kind === 'build') return { name: spec.name, bot: await loadBuildBot(spec) };
  if (spec.kind === 'module') return modulePlayer(spec, await importBot(spec.source));
  try {
    return { name: spec.name, bot: createBot(spec.source, spec.weights) };
  } catch (error) {
    throw new InputError(`The bot ${spec.name} is refused: ${messageOf(error)}`);
  }
}

export async function declaredWeightsOf(spec: BotSpec): Promise<DeclaredWeights> {
  if (spec.kind === 'program') return {};
  if (spec.kind === 'build') return buildBotWeights(spec);
  return spec.kind === 'module' ? ((await importBot(spec.source)).weights ?? {}) : declaredWeights(spec.source);
}

const imported = new Map<string, OwnBot>();

async function importBot(path: string): Promise<OwnBot> {
  const known = imported.get(path);
  if (known) return known;
  const url = pathToFileURL(resolve(path)).href;
  let exported: unknown;
  try {
    exported = await (/ts$/i.test(path) ? (await import('tsx/esm/api')).tsImport(url, import.meta.url) : import(url));
  } catch (error) {
    throw new InputError(`The bot module ${path} cannot be loaded: ${messageOf(error).replace(/\s+/g, ' ')}`);
  }
  const bot = findBot(exported);
  if (!bot)
    throw new InputError(`The bot module ${path} must export decide(view, tools), or a default object with it.`);
  parseStored(declaredSchema, bot.weights ?? {}, `The weights export of ${path}`);
  imported.set(path, bot);
  return bot;
}

/** Looks through `default`, twice for TypeScript that was compiled to CommonJS. */
function findBot(exported: unknown): OwnBot | null {
  if (!isObject(exported)) return null;
  return typeof exported.decide === 'function' ? (exported as unknown as OwnBot) : findBot(exported.default);
}

function modulePlayer(spec: BotSpec, own: OwnBot): Player {
  const declared = Object.entries(own.weights ?? {});
  const weights = { ...Object.fromEntries(declared.map(([name, { value }]) => [name, value])), ...spec.weights };
  const unknown = Object.keys(weights).find((name) => !Object.hasOwn(own.weights ?? {}, name));
  if (unknown !== undefined) {
    const valid = declared.map(([name]) => name).join(', ') || 'none';
    throw new InputError(`The bot ${spec.source} declares no weight ${quoted(unknown)}. Valid: ${valid}.`);
  }

  // Outside code gets a copy of the view: it can neither change the game nor reach past the view.
  function ask(method: 'decide' | 'offer', live: SeatView, tools: BotTools): Promise<unknown> {
    const view = attach((live as SeatView & { toJSON(): View }).toJSON());
    const answer = own[method]?.(view, {
      ...tools,
      weights,
      choices: (partial) => choices(view, partial),
      suggest: (name) => createBot(name).decide(view, tools),
    });
    return Promise.resolve(answer).then((action) => JSON.parse(JSON.stringify(action) ?? 'null'));
  }

  return {
    name: spec.name,
    bot: {
      decide: (view, tools) => ask('decide', view, tools),
      offer: own.offer && ((view, tools) => ask('offer', view, tools)),
    },
  };
}
