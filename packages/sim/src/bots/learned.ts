import { existsSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { createBot, type Bot } from '@arrakis/bots';
import { botOf } from '@arrakis/bots/learning';
import { InputError } from '../input/error.js';
import { readJson } from '../input/files.js';
import { isTrainingFolder, MODEL_FILE, modelText, parseModel, type TrainedModel } from '../train/model-file.js';
import { modelCache, modelOf, type Model } from './model.js';
import type { BotSpec } from './spec.js';

/** A round of training seats the learner and a few of its past selves. */
const MOST_KEPT = 8;

/** Reads a model file, or a training folder's best. It is checked here, and travels in one form however it was saved. */
export function readLearned(path: string, name: string): Model {
  const file = existsSync(path) && statSync(path).isDirectory() ? join(path, MODEL_FILE) : path;
  if (isTrainingFolder(path) && !existsSync(file))
    throw new InputError(
      `${path} has no model until its first trial. Wait for it or, if the run has stopped, repeat its command with --resume.`,
    );
  return modelOf(Buffer.from(modelText(parseModel(readJson(file, 'model'), name))));
}

export const learnedModel: (spec: BotSpec) => TrainedModel = modelCache(
  (bytes, name) => parseModel(JSON.parse(bytes.toString()), name),
  MOST_KEPT,
);

export function learnedBot(spec: BotSpec): Bot {
  const model = learnedModel(spec);
  return botOf(model, createBot(model.base.name, model.base.weights));
}
