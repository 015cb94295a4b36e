import { existsSync } from 'node:fs';
import { expect, test } from 'vitest';
import { parseBot } from '../bots/spec.js';
import { codeOf } from '../farm/code.js';
import { writeReport } from '../report/report.js';
import { scratch } from '../testing/index.js';
import { TrainingFolder } from './folder.js';

const code = await codeOf([]);
const open = (path, games, resume) =>
  new TrainingFolder(path, {
    plan: { games },
    words: ['train', '--games', `${games}`],
    code,
    resume,
    allowChanges: false,
  });

/** The folder of a run of 320 games that has stopped. */
function stopped(best = null) {
  const folder = open(scratch().at('mine'), 320, false);
  folder.save({ rounds: 2, learner: {}, games: 128, next: '{}', past: [], best, trials: [], curve: [] });
  folder.close();
  return folder.path;
}

test('--resume starts no run in a folder that is not there', () => {
  const path = scratch().at('mien');
  expect(() => open(path, 320, true)).toThrow(/no folder .*mien to resume/);
  expect(existsSync(path)).toBe(false);
});

test('a run that was killed before its first checkpoint resumes from the start', () => {
  const folder = open(scratch().folder, 320, true);
  folder.close();
  expect(folder.stored).toBeUndefined();
});

test('resuming with other options gives the command that resumes, and says how to train a model on', () => {
  expect(() => open(stopped(), 640, true)).toThrow(
    /another --games\. Resume it with .*train --games 320 --out .*mine --resume$/,
  );
  expect(() => open(stopped('{}'), 640, true)).toThrow(/--from learned:.*mine and another --out/);
});

test('a folder with no model yet says when it will have one', () => {
  expect(() => parseBot(`learned:${stopped()}`)).toThrow(/mine has no model until its first trial/);
});

test('a training folder or its model, named without learned:, is pointed to it', () => {
  const path = stopped('{}');
  for (const name of [path, `${path}/model.json`]) expect(() => parseBot(name)).toThrow(`write "learned:${name}"`);
});

test("report points to a training folder's own page", async () => {
  const path = stopped();
  await expect(writeReport(path, path)).rejects.toThrow(/is a training folder.*report\.html/);
});
