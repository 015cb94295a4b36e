import { existsSync, mkdirSync, symlinkSync, writeFileSync } from 'node:fs';
import { join, relative } from 'node:path';
import { pathToFileURL } from 'node:url';
import { createBot, declaredWeights } from '@arrakis/bots';
import { FACTION_IDS, Game, MODULE_IDS, scenario } from '@arrakis/engine';
import { Host } from '@arrakis/table';
import { expect, test } from 'vitest';
import { run } from '../farm/run.js';
import { arrakis, ROOT, scratch, SHORT } from '../testing/index.js';
import { loadBuildBot } from './build.js';
import { fingerprintsOf } from './fingerprint.js';
import { declaredWeightsOf } from './load.js';
import { admitBot, parseBot } from './spec.js';

const real = (name) => pathToFileURL(join(ROOT, 'packages', name, 'dist/index.js')).href;

/** A checkout that is this one, but for the code given. */
function otherBuild({ engine = '', bots = '' }) {
  const { folder } = scratch();
  writeFileSync(join(folder, 'package.json'), '{ "type": "module" }');
  for (const [name, code] of Object.entries({ engine, bots })) {
    mkdirSync(join(folder, 'packages', name, 'dist'), { recursive: true });
    const text = `import * as real from '${real(name)}'; export * from '${real(name)}'; ${code}`;
    writeFileSync(join(folder, 'packages', name, 'dist/index.js'), text);
  }
  return folder;
}

/** Sampling draws nothing from `random` here, so a bot's choices do not depend on how often it samples. */
function toolsAt(game, seat, step) {
  let draws = step;
  return { random: () => (++draws * 0.618034) % 1, sampleWorld: () => game.sampleWorld(seat, `${step}`) };
}

test('a bot of a build answers just what it would in its own game', async () => {
  const [guest, native] = [await loadBuildBot(parseBot(`build:${ROOT}:medium`)), createBot('medium')];
  for (const factions of [FACTION_IDS.slice(0, 6), FACTION_IDS.slice(6)]) {
    const game = Game.create({ rules: 'advanced', factions, modules: [...MODULE_IDS], turns: 2 }, 'guest');
    for (let step = 0; !game.result; step++) {
      const [seat] = game.asked;
      const [theirs, ours] = [guest, native].map((bot) => bot.decide(game.view(seat), toolsAt(game, seat, step)));
      expect(theirs, `step ${step}`).toEqual(ours);
      expect(game.apply(seat, ours).ok).toBe(true);
    }
  }
});

test('a bot of a build makes offers, until the host has had enough of its talk', async () => {
  const bribe = { type: 'bribe', to: 'guild', amount: 1 };
  const bots = `export const createBot = () => ({ decide() {}, offer: () => (${JSON.stringify(bribe)}) });`;
  const guest = await loadBuildBot(parseBot(`build:${otherBuild({ bots })}:easy`));
  const host = new Host(new Game(scenario({ factions: ['emperor', 'guild'], phase: 'bidding' })), 'talk');
  const call = { seat: 'emperor', kind: 'offer' };
  const offered = () => guest.offer(host.viewFor(call), host.toolsFor(call));
  expect(offered()).toEqual(bribe);
  for (let action = offered(); action; action = offered()) expect(host.take(call, action).ok).toBe(true);
  expect(host.game.state.secrets.emperor.spice).toBeGreaterThan(0);
});

test("the other build's engine is handed the same world whatever the other seats hide", async () => {
  const engine = `export class Game extends real.Game {
    constructor(state, options) { super(state, options); globalThis.handed.push(JSON.stringify(state)); }
  }`;
  const guest = await loadBuildBot(parseBot(`build:${otherBuild({ engine })}:easy`));
  const game = Game.create({ rules: 'advanced', factions: ['atreides', 'emperor', 'harkonnen'], modules: [] }, 'hide');
  const [seat] = game.asked;
  const twin = game.sampleWorld(seat, 'other secrets');
  expect(twin.state.secrets).not.toEqual(game.state.secrets);
  const handed = (globalThis.handed = []);
  for (const each of [game, twin]) guest.decide(each.view(seat), toolsAt(each, seat, 0));
  expect(handed).toHaveLength(2);
  expect(handed[0]).toBe(handed[1]);
});

test("a seat's veiled revival cycle is handed over where 0.1.0 reads it", async () => {
  const bots = `export const createBot = () => ({ decide: (view) => [view.table.factions.guild.cycle, view.confidences] });`;
  const guest = await loadBuildBot(parseBot(`build:${otherBuild({ bots })}:easy`));
  const game = new Game(scenario({ rules: 'advanced', factions: ['guild', 'harkonnen'], phase: 'bidding' }));
  game.state.hidden.confidences = [{ name: 'veiled-cycle', key: 'guild', audience: ['guild'], value: 2 }];
  expect(guest.decide(game.view('guild'), toolsAt(game, 'guild', 0))).toEqual([2, []]);
});

test("the farm plays the other build's bot and not its own, and plays the same games every time", async () => {
  const bots = `export const createBot = () => real.createBot('passive');`;
  const digestOf = async (folder) => {
    const report = await run({ ...SHORT, games: 2, bots: `build:${folder}:easy` });
    expect(report).toMatchObject({ finished: 2, failures: [] });
    return report.digest;
  };
  const [first, again, changed] = [await digestOf(ROOT), await digestOf(ROOT), await digestOf(otherBuild({ bots }))];
  expect(again).toBe(first);
  expect(changed).not.toBe(first);
});

test('a release is found by its own folder, or by the project that installed it', async () => {
  const { folder } = scratch();
  const release = join(folder, 'node_modules/arrakis');
  mkdirSync(join(release, 'lib/node_modules'), { recursive: true });
  symlinkSync(join(ROOT, 'packages'), join(release, 'lib/node_modules/@arrakis'), 'junction');
  const fingerprintOf = async (each) => Object.values(await fingerprintsOf([parseBot(`Build:${each}:Hard`)]))[0];
  const fingerprints = await Promise.all([ROOT, release, folder].map(fingerprintOf));
  expect(new Set(fingerprints).size).toBe(1);
  expect(await fingerprintOf(otherBuild({}))).not.toBe(fingerprints[0]);
});

test("weights are the other build's to declare and to refuse", async () => {
  const { at } = scratch();
  expect(await declaredWeightsOf(parseBot(`build:${ROOT}:medium`))).toEqual(declaredWeights('medium'));
  const odd = parseBot(`build:${ROOT}:medium:${at('odd.json', '{"luck": 1}')}`);
  await expect(loadBuildBot(odd)).rejects.toThrow(/has no weight "luck"/);
});

test('what is no build, or no bot of it, is refused with the cause', async () => {
  const { folder, at } = scratch();
  expect(() => parseBot('build:hard')).toThrow(/needs a folder and one of its bots/);
  expect(() => parseBot(`build:${at('gone')}:hard`)).toThrow(/there is no such folder/);
  expect(() => parseBot(`build:${folder}:hard`)).toThrow(/is no build of Arrakis/);
  mkdirSync(at('packages/engine'), { recursive: true });
  expect(() => parseBot(`build:${folder}:hard`)).toThrow(/is not built/);

  const load = (build, level = 'easy') => loadBuildBot(parseBot(`build:${build}:${level}`));
  await expect(load(ROOT, 'genius')).rejects.toThrow(/There is no bot "genius". The bots are: random/);
  await expect(load(otherBuild({ bots: 'throw new Error("no zod");' }))).rejects.toThrow(/cannot be loaded: no zod/);
  const engine = 'export const createGame = () => ({ format: 99 });';
  await expect(load(otherBuild({ engine }))).rejects.toThrow(/has save format 99 and this one has format \d/);
});

test('a game that the other build cannot read is a fault that says why', async () => {
  const engine = `export const load = () => ({ ok: false, error: { message: 'table.slices.new: unknown' } });`;
  const { failures } = await run({
    ...SHORT,
    games: 1,
    bots: `build:${otherBuild({ engine })}:easy`,
    out: scratch().at('run'),
  });
  expect(JSON.stringify(failures)).toMatch(/cannot read this game: table.slices.new: unknown/);
});

test('a build that a queue or a replay names runs only if allowed', async () => {
  const own = parseBot(`build:${ROOT}:easy`);
  const respelled = parseBot(`build:${relative('.', ROOT) || '.'}:easy`);
  expect(admitBot(respelled, [own])).toMatchObject({ source: own.source });
  expect(() => admitBot(own, [parseBot(`build:${ROOT}:hard`)])).toThrow(/--allow/);

  const { at } = scratch();
  const stranger = otherBuild({ bots: `(await import('node:fs')).writeFileSync(${JSON.stringify(at('ran'))}, '');` });
  const replay = {
    format: 1,
    rulesVersion: 1,
    config: { rules: 'basic', factions: ['atreides', 'guild'], modules: [] },
    seed: 'stranger',
    actions: [{ seat: 'guild', action: { type: 'nonsense' } }],
    bots: { guild: `build:${stranger}:easy` },
  };
  const { status, stderr } = await arrakis(['shrink', at('replay.json', JSON.stringify(replay))]);
  expect([status, stderr]).toEqual([2, expect.stringContaining('--allow')]);
  expect(existsSync(at('ran'))).toBe(false);
});

test('--explain takes a bot of a build', async () => {
  const replay = join(ROOT, 'fixtures/0.1.0/run/replays/game-0-31b33494.json');
  const { stdout } = await arrakis(['replay', replay, '--explain', `build:${ROOT}:hard`]);
  expect(stdout).toContain(`build:${ROOT}:hard`);
});
