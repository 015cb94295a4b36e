/** `pnpm test:package`: installs the tarball, or this commit, into an empty folder and uses it as a user would. */
import assert from 'node:assert/strict';
import { execFileSync, spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { copyFileSync, existsSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { createServer, type AddressInfo } from 'node:net';
import { tmpdir } from 'node:os';
import { delimiter, dirname, join, resolve } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { pathToFileURL } from 'node:url';
import type { Credentials, Room } from '@arrakis/table/protocol';
import { Command } from 'commander';

const options = new Command('pnpm test:package')
  .option('--git', 'install the last commit from git')
  .option('--tarball <file>', 'install this tarball, where by default a new one is packed')
  .option('--also-on <node>', 'use the same installation with this `node` as well')
  .parse()
  .opts<{ git?: boolean; tarball?: string; alsoOn?: string }>();

const root = join(import.meta.dirname, '..', '..');
const folder = mkdtempSync(join(tmpdir(), 'arrakis-install-'));
const bin = (command: string): string => join(folder, 'node_modules', '.bin', command);

/** Without the variables by which pnpm tells its scripts about the workspace. */
const env = Object.fromEntries(
  Object.entries(process.env).filter(
    ([name]) => !/^npm_(execpath|command|package_|lifecycle_|config_(user_agent|verify))/.test(name),
  ),
);

function run(command: string, args: string[], cwd = folder): string {
  return execFileSync(command, args, { cwd, env, encoding: 'utf8', stdio: ['ignore', 'pipe', 'inherit'] });
}

function pack(): string {
  run('npm', ['pack', '--loglevel', 'error', '--pack-destination', folder], root);
  return `./${readdirSync(folder)[0]}`;
}

/** As docs/installing.md says, and with no install script for the tarball. */
function install(): void {
  const source = options.git
    ? ['--allow-git=root', `git+${pathToFileURL(root).href}`]
    : ['--ignore-scripts', options.tarball ? resolve(options.tarball) : pack()];
  writeFileSync(join(folder, 'package.json'), '{ "private": true, "type": "module" }');
  run('npm', ['install', '--no-audit', '--no-fund', '--loglevel', 'error', ...source]);
  const files = readdirSync(join(folder, 'node_modules'), { recursive: true, encoding: 'utf8' });
  assert.deepEqual(
    files.filter((file) => /\.o$|config\.gypi$/.test(file)),
    [],
    'installing compiled native code',
  );
}

function checkFarm(): void {
  assert.match(run(bin('arrakis'), ['--help']), /Usage: arrakis/);
  const finished = (words: string): number =>
    (JSON.parse(run(bin('arrakis'), [...words.split(' '), '--json'])) as { finished: number }).finished;
  rmSync(join(folder, 'run'), { recursive: true, force: true });
  assert.equal(finished('run --games 20 --out run'), 20);
  assert.match(run(bin('arrakis'), ['report', 'run']), /report\.html/);
  for (const example of ['thrifty', 'warlord', 'seer'])
    assert.equal(finished(`run --games 1 --turns 1 --players 2 --bots node_modules/arrakis/examples/${example}.ts`), 1);
  assert.match(run(bin('arrakis'), ['data']), /"Sietch Tabr"/);
  assert.equal(finished('run --games 1 --turns 1 --bots build:.:easy,build:node_modules/arrakis:hard'), 1);
  assert.ok(
    existsSync(join(folder, 'node_modules/arrakis/python/arrakis_gym/envs.py')),
    'the Python package is missing',
  );
  assert.ok(existsSync(join(folder, 'node_modules/arrakis/docs/training.md')), 'the docs are missing');
  writeFileSync(join(folder, 'net.onnx'), '');
  const { stderr } = spawnSync(bin('arrakis'), ['run', '--bots', 'onnx:net.onnx'], {
    cwd: folder,
    env,
    encoding: 'utf8',
  });
  assert.match(stderr, /npm install onnxruntime-web/);
}

const PROGRAM = `
import { botAction } from 'arrakis/bots';
import { applyAction, createGame, prompts, type GameState } from 'arrakis/engine';
import * as host from 'arrakis/engine/host';
import { pairStatistics } from 'arrakis/sim';

const state: GameState = createGame({ rules: 'basic', factions: ['atreides', 'guild'], modules: [] }, 'seed');
const { seat } = prompts(state)[0]!;
// @ts-expect-error the types must be real ones, which know the factions
const wrong: typeof seat = 'corrino';
if (Object.keys(host).length === 0) throw new Error('the host entry is empty');
const { elo } = pairStatistics([1, 2, 3, 2, 1], { elo0: 0, elo1: 5 });
if (!applyAction(state, seat, botAction('easy', state, seat, 'seed')).ok || Math.abs(elo) > 1e-6) throw new Error(wrong);
`;

function checkImports(): void {
  writeFileSync(join(folder, 'use.ts'), PROGRAM);
  run(join(root, 'node_modules', '.bin', 'tsc'), ['--strict', '--module', 'nodenext', '--target', 'es2023', 'use.ts']);
  run('node', ['use.js']);
}

function checkOldDatabase(): void {
  const database = join(mkdtempSync(join(folder, 'old-')), 'rooms.sqlite');
  copyFileSync(join(root, 'fixtures', '0.1.0', 'rooms.sqlite'), database);
  const rooms = JSON.parse(run(bin('arrakis-server'), ['rooms', '--json', '--database', database])) as Room[];
  assert.deepEqual(rooms.map(({ status }) => status).sort(), ['finished', 'finished', 'lobby', 'playing', 'playing']);
}

async function freePort(): Promise<number> {
  const probe = createServer().listen(0, '127.0.0.1');
  await once(probe, 'listening');
  const { port } = probe.address() as AddressInfo;
  await once(probe.close(), 'close');
  return port;
}

async function pageAt(address: string): Promise<string> {
  for (let tries = 1; ; tries++) {
    try {
      return await (await fetch(address)).text();
    } catch (error) {
      if (tries === 120) throw error;
      await sleep(500);
    }
  }
}

/** A table of bots plays a turn, which takes the store and the bots' threads. */
async function checkGame(address: string): Promise<void> {
  const settings = { factions: ['emperor', 'fremen'], turns: 1, paceMs: 0 };
  const call = async <T>(path: string, body?: object, secret?: string): Promise<T> => {
    const headers = { 'content-type': 'application/json', ...(secret && { authorization: `Bearer ${secret}` }) };
    const response = await fetch(
      `${address}/api/rooms${path}`,
      body && { method: 'POST', headers, body: JSON.stringify(body) },
    );
    assert.ok(response.ok, path);
    return (await response.json()) as T;
  };
  const { room, secret } = await call<Credentials>('', { faction: null, settings });
  await call(`/${room}/commands`, { id: 'first', command: { type: 'start' } }, secret);
  for (let tries = 0; (await call<Room>(`/${room}`)).status !== 'finished'; tries++) {
    assert.ok(tries < 240, 'the bots do not finish their game');
    await sleep(500);
  }
}

async function checkServer(): Promise<void> {
  const port = await freePort();
  const address = `http://127.0.0.1:${port}`;
  const server = spawn(bin('arrakis-server'), ['--port', String(port), '--database', 'rooms.sqlite'], {
    cwd: folder,
    env,
    stdio: ['ignore', 'ignore', 'inherit'],
  });
  try {
    const [, script] =
      /<script[^>]* src="([^"]+)"/.exec(await pageAt(address)) ?? assert.fail('the page has no script');
    for (const path of [script ?? '', '/healthz'])
      assert.equal((await fetch(new URL(path, address))).status, 200, path);
    await checkGame(address);
  } finally {
    server.kill();
    if (server.exitCode === null) await once(server, 'exit');
  }
}

async function checkAll(): Promise<void> {
  checkFarm();
  checkImports();
  checkOldDatabase();
  await checkServer();
  const node = run('node', ['--version']).trim();
  console.log(`On Node ${node}, the package runs the farm, serves the table and has typed imports.`);
}

try {
  install();
  await checkAll();
  if (options.alsoOn) {
    // The commands find their `node` on the PATH.
    env.PATH = `${dirname(resolve(options.alsoOn))}${delimiter}${env.PATH}`;
    await checkAll();
  }
} finally {
  rmSync(folder, { recursive: true, force: true });
}
