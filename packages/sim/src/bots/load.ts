import { createBot, declaredWeights } from '@arrakis/bots';
import type { Player } from '../game/play.js';
import { InputError, messageOf } from '../input/error.js';
import { buildBotWeights, loadBuildBot } from './build.js';
import { importBot } from './import.js';
import { learnedBot } from './learned.js';
import { modulePlayer } from './module.js';
import { onnxPlayer } from './onnx.js';
import { programPlayer } from './program.js';
import type { BotSpec } from './spec.js';
import type { DeclaredWeights } from './weights.js';

export async function loadPlayer(spec: BotSpec, timeout: number): Promise<Player> {
  if (spec.kind === 'program') return programPlayer(spec, timeout);
  if (spec.kind === 'learned') return { name: spec.name, isPure: true, bot: learnedBot(spec) };
  if (spec.kind === 'build') return { name: spec.name, bot: await loadBuildBot(spec) };
  if (spec.kind === 'onnx') return onnxPlayer(spec);
  if (spec.kind === 'module') return modulePlayer(spec, await importBot(spec.source));
  try {
    return { name: spec.name, isPure: true, bot: createBot(spec.source, spec.weights) };
  } catch (error) {
    throw new InputError(`The bot ${spec.name} is refused: ${messageOf(error)}`);
  }
}

export async function declaredWeightsOf(spec: BotSpec): Promise<DeclaredWeights> {
  if (spec.kind === 'program' || spec.model) return {};
  if (spec.kind === 'build') return buildBotWeights(spec);
  return spec.kind === 'module' ? ((await importBot(spec.source)).weights ?? {}) : declaredWeights(spec.source);
}
