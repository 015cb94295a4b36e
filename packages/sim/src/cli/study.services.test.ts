import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { checkAnswer, parsePuzzles, problemOf, Trial, type Line } from '@arrakis/bots/study';
import { Game, RULES_VERSION, scenario } from '@arrakis/engine';
import { expect, test } from 'vitest';
import { arrakis, ROOT, scratch, SHORT_FLAGS } from '../testing/index.js';

const puzzlesIn = (path: string) => parsePuzzles(JSON.parse(readFileSync(path, 'utf8')));
const shipped = puzzlesIn(join(ROOT, 'packages/web/src/puzzles/shipped.json'));

test('each shipped race is won by its answer in most fresh worlds, and more often than by doing nothing', () => {
  const WORLDS = 12;
  const doubtful = shipped
    .filter(({ goal }) => goal !== 'safe-plan')
    .filter((puzzle) => {
      const { game, seat, goal, answer } = problemOf(puzzle);
      const trial = new Trial(game, seat, 'fresh');
      const shareOf = (line: Line, worlds: number) =>
        [...Array(worlds).keys()]
          .map((world) => trial.playOut(line, world).world.result)
          .filter((result) => (result ? result.winners.includes(seat) : goal === 'stop')).length / worlds;
      const isClear = (worlds: number) => {
        const share = shareOf(answer, worlds);
        return share > 0.6 && share - shareOf(Array(3).fill({ type: 'pass' }), worlds / 3) > 0.3;
      };
      return !isClear(WORLDS) && !isClear(8 * WORLDS);
    });
  expect(doubtful.map(({ id }) => id)).toEqual([]);
});

test('each shipped safe plan beats every plan that the foe could make', () => {
  for (const puzzle of shipped.filter(({ goal }) => goal === 'safe-plan'))
    expect(checkAnswer(problemOf(puzzle), puzzle.answer).good, puzzle.id).toBe(true);
});

test('puzzles mines new ones from a new seed, adds to its file, and leaves any other file alone', async () => {
  const { at } = scratch();
  const flags = ['--factions', 'base', '--players', '4', '--workers', '1', '--json'];
  const mine = async (...more: string[]) =>
    JSON.parse((await arrakis(['puzzles', ...flags, '--out', at('mine.json'), ...more])).stdout);
  expect(await mine('--seed', 'new', '--count', '3')).toMatchObject({ total: 3, failures: [] });
  expect(await mine('--seed', 'newer', '--count', '1', '--goals', 'Safe plan')).toMatchObject({ total: 4 });
  const mined = puzzlesIn(at('mine.json'));
  expect(mined.map(({ goal }) => goal).sort()).toEqual(['safe-plan', 'safe-plan', 'stop', 'win']);
  for (const puzzle of mined) {
    expect(shipped.map(({ id }) => id)).not.toContain(puzzle.id);
    expect(checkAnswer(problemOf(puzzle), puzzle.answer).good).toBe(true);
  }

  const refused = await arrakis(['puzzles', '--out', at('other.json', '{"games":1}')]);
  expect(refused).toMatchObject({ status: 2, stderr: expect.stringContaining('not a file of puzzles') });
  expect(readFileSync(at('other.json'), 'utf8')).toBe('{"games":1}');
  expect((await arrakis(['puzzles', '--goals', 'mate'])).stderr).toContain('Valid: win, stop, safe-plan');
});

test('match --why says where A gains, links to replays that play, and changes no game', async () => {
  const { at } = scratch();
  const match = async (...more: string[]) =>
    JSON.parse(
      (await arrakis(['match', 'medium', 'passive', '--pairs', '6', ...SHORT_FLAGS, '--json', ...more])).stdout,
    );
  const [plain, { why, digest }] = [await match(), await match('--why', at('why'))];
  expect(plain.why).toBeUndefined();
  expect(digest).toBe(plain.digest);
  expect(why).toMatchObject({ pairs: 6, leftOut: 0 });
  expect(readdirSync(at('why/replays'))).toHaveLength(12);
  const held = why.findings.find(
    ({ measure, by }: Record<string, string>) => measure === 'strongholds' && by === 'all',
  );
  expect(held.ci95[0]).toBeGreaterThan(0);
  const [{ replay, step, seat }] = held.examples;
  expect(readFileSync(why.page, 'utf8')).toContain(`--until ${step} --seat ${seat}`);
  expect((await arrakis(['replay', replay, '--until', String(step), '--seat', seat])).status).toBe(0);
});

test('review prints a thrown-away win with the better move, and refuses what it cannot review', async () => {
  const { at } = scratch();
  const forces = {
    emperor: { 'tueks-sietch': 1, 'sietch-tabr': 1, 'imperial-basin:10': 2 },
    harkonnen: { carthag: 15 },
  };
  const spice = { emperor: 0, harkonnen: 30, guild: 30 };
  const start = scenario({ factions: ['guild', 'harkonnen', 'emperor'], phase: 'movement', forces, spice });
  const game = new Game(start).clone();
  const actions = [];
  while (game.state.table.turn === 2) {
    const passed = { seat: game.asked[0]!, action: { type: 'pass' } };
    expect(game.apply(passed.seat, passed.action).ok).toBe(true);
    actions.push(passed);
  }
  const stored = { format: 1, rulesVersion: RULES_VERSION, config: start.table.config, seed: 'review', start, actions };
  const replay = at('game.json', JSON.stringify(stored));

  const reviewed = JSON.parse((await arrakis(['review', replay, '--json'])).stdout);
  expect(reviewed).toMatchObject({ seats: ['guild', 'harkonnen', 'emperor'], judged: reviewed.decisions });
  const { better, step } = reviewed.mistakes.find(
    ({ seat, kind }: Record<string, string>) => seat === 'emperor' && kind === 'move',
  );
  expect(better.action.to).toBe('arrakeen:10');
  const { stdout } = await arrakis(['review', replay, '--seat', 'Emperor', '--chances']);
  expect(stdout).toContain(`step ${step}: Emperor, move/move`);
  expect(stdout).toContain(`Better: ${better.text} (100%)`);
  expect(stdout).toContain('All luck');

  expect((await arrakis(['review', replay, '--seat', 'choam'])).stderr).toContain('choam, which did not play');
  const newer = at('newer.json', JSON.stringify({ ...stored, rulesVersion: 99 }));
  expect(await arrakis(['review', newer])).toMatchObject({ status: 2, stderr: expect.stringContaining('other rules') });
});
