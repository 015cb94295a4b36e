/**
 * Seats a bot of another build. Such a bot reads only the live views of its own engine, so at each question that engine
 * is handed a world sampled for the seat: it looks the same to the bot as the real game does, and holds no real secret.
 */
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import type * as Bots from '@arrakis/bots';
import type { Bot, BotTools, Weight } from '@arrakis/bots';
import type * as Engine from '@arrakis/engine';
import {
  createGame,
  save,
  statusOf,
  type FactionId,
  type GameConfig,
  type GameState,
  type SeatView,
} from '@arrakis/engine';
import { isTalk } from '@arrakis/table';
import { InputError, messageOf } from '../input/error.js';
import { findBuild, splitBuildBot } from './build-spec.js';
import type { BotSpec } from './spec.js';

/** The few names that every release since 0.1.0 exports. */
interface Build {
  folder: string;
  engine: Pick<typeof Engine, 'Game' | 'createGame' | 'load'>;
  bots: Pick<typeof Bots, 'createBot' | 'declaredWeights'>;
}

const ANY_GAME: GameConfig = { rules: 'basic', factions: ['atreides', 'harkonnen'], modules: [] };

const saveFormatOf = (engine: Pick<typeof Engine, 'createGame'>): number => engine.createGame(ANY_GAME, '').format;

async function importBuild(folder: string): Promise<Build> {
  const code = findBuild(folder);
  const entry = (dist: string): Promise<unknown> => import(pathToFileURL(join(dist, 'index.js')).href);
  let build: Build;
  let theirs: number;
  try {
    build = { folder, engine: await entry(code.engine), bots: await entry(code.bots) } as Build;
    theirs = saveFormatOf(build.engine);
  } catch (error) {
    throw new InputError(`The build ${folder} cannot be loaded: ${messageOf(error).replace(/\s+/g, ' ')}`);
  }
  const ours = saveFormatOf({ createGame });
  if (theirs !== ours) {
    throw new InputError(
      `The build ${folder} has save format ${theirs} and this one has format ${ours}, so its bots cannot read these games.`,
    );
  }
  return build;
}

/** Runs something of the build's that throws on a bad name or weight. */
function refusing<T>({ name }: BotSpec, work: () => T): T {
  try {
    return work();
  } catch (error) {
    throw new InputError(`The bot ${name} is refused: ${messageOf(error)}`);
  }
}

export async function buildBotWeights(spec: BotSpec): Promise<Record<string, Weight>> {
  const { folder, level } = splitBuildBot(spec.source);
  const { bots } = await importBuild(folder);
  return refusing(spec, () => bots.declaredWeights(level));
}

export async function loadBuildBot(spec: BotSpec): Promise<Bot> {
  const { folder, level } = splitBuildBot(spec.source);
  const build = await importBuild(folder);
  const bot = refusing(spec, () => build.bots.createBot(level, spec.weights));
  const ask = asker(build);
  const [decide, offer, explain] = [bot.decide.bind(bot), bot.offer?.bind(bot), bot.explain?.bind(bot)];
  return {
    decide: (view, tools) => ask(decide, view, tools),
    ...(offer && {
      offer(view, tools) {
        const action = view.prompt && ask(offer, view, tools);
        // The host strikes talk from the prompt of a seat that has said enough, and a sampled world does not show that.
        return action && isTalk(action.type) && !view.prompt?.optional.includes(action.type) ? null : action;
      },
    }),
    ...(explain && { explain: (view, tools) => ask(explain, view, tools) }),
  };
}

/** 0.1.0 has every revival cycle on the table. A sampled world has no real secret, so a veiled one can go there too. */
function portable(world: GameState): GameState {
  const { table, hidden } = world;
  const veiled = hidden.confidences.filter(({ name }) => name === 'veiled-cycle');
  for (const { key, value } of veiled) statusOf(table, key as FactionId).cycle = Number(value);
  hidden.confidences = hidden.confidences.filter((confidence) => !veiled.includes(confidence));
  return world;
}

type Asker = <Answer>(question: (view: SeatView, tools: BotTools) => Answer, view: SeatView, tools: BotTools) => Answer;

function asker({ folder, engine }: Build): Asker {
  function vet(world: GameState): void {
    const loaded = engine.load(save(world));
    if (!loaded.ok) throw new Error(`The build ${folder} cannot read this game: ${loaded.error.message}`);
  }

  // `load` costs more than most decisions, so it sees the first world of each line-up, and any that the bot fails on.
  let vetted = '';
  return (question, { seat, table }, tools) => {
    const world = portable(tools.sampleWorld().state);
    const lineUp = JSON.stringify(table.config);
    if (lineUp !== vetted) vet(world);
    vetted = lineUp;
    try {
      const game = new engine.Game(world, { events: false });
      return question(game.view(seat), {
        ...tools,
        sampleWorld: () => game.sampleWorld(seat, String(tools.random())),
      });
    } catch (error) {
      vet(world);
      throw error;
    }
  };
}
