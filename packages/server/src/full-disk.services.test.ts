// A limit on the size of a process's files stands in for a full disk, since it needs no privileges and can be lifted.
import { execFileSync, spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { closeSync, openSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { paths } from '@arrakis/table/protocol';
import { describe, expect, onTestFinished, test } from 'vitest';
import { CLI, scratchDatabase, scratchFolder, serve, Site } from './testing/site.js';

const SOON = { timeout: 30_000 };

async function serverLoggingToFile(database: string) {
  const file = join(scratchFolder(), 'server.log');
  const log = openSync(file, 'a');
  const child = spawn(process.execPath, [CLI, '--port', '0', '--database', database], {
    stdio: ['ignore', 'pipe', log],
  });
  closeSync(log);
  onTestFinished(() => void child.kill('SIGKILL'));
  const [line] = await once(child.stdout!, 'data');
  const stop = async () => child.kill() && (await once(child, 'close'))[0];
  const site = new Site(/http:\S+/.exec(String(line))![0], () => readFileSync(file, 'utf8'), stop);
  const limitFiles = (bytes: number | 'unlimited') =>
    execFileSync('prlimit', ['--pid', String(child.pid), `--fsize=${bytes}:`]);
  const health = async () => (await site.call('/healthz')).json.error?.code ?? 'ok';
  return { site, limitFiles, health };
}

describe.runIf(process.platform === 'linux')('on a full disk', () => {
  test('the server lives, reports ill health, shows its rooms, and carries on once there is space', async () => {
    const { site, limitFiles, health } = await serverLoggingToFile(scratchDatabase());
    const created = await site.create();
    const host = await site.connect(created);
    limitFiles(10);
    const refused = await site.call(paths.rooms, { body: {} });
    expect([refused.status, refused.json.error.code]).toEqual([503, 'no-database']);
    const reply = host.send({ type: 'chat', text: 'Worth the wait' });
    await host.until(({ connection }) => connection === 'reconnecting');
    expect([await health(), (await site.call(paths.room(created.room))).status]).toEqual(['no-database', 200]);

    limitFiles('unlimited');
    await expect.poll(health, SOON).toBe('ok');
    expect(await reply).toEqual({ ok: true });
    expect(host.state.chat).toHaveLength(1);
    const messages = site
      .log()
      .trim()
      .split('\n')
      .map((line) => JSON.parse(line).msg);
    expect(messages).toEqual(
      expect.arrayContaining(['The database cannot be written to.', 'The database works again.']),
    );
    expect(await site.stop()).toBe(0);
  });

  test('a log that cannot be written is ill health, and stops nothing', async () => {
    const full = openSync('/dev/full', 'w');
    // A web client that is not built makes the server write a line.
    const flags = ['--port', '0', '--database', ':memory:', '--web', scratchFolder()];
    const child = spawn(process.execPath, [CLI, ...flags], { stdio: ['ignore', 'pipe', full] });
    closeSync(full);
    onTestFinished(() => void child.kill('SIGKILL'));
    const exited = once(child, 'close');
    const [line] = await Promise.race([once(child.stdout!, 'data'), exited]);
    expect(String(line)).toContain('is open at');
    const site = new Site(/http:\S+/.exec(String(line))![0], String, () => exited);
    await site.create();
    expect(await site.call('/healthz')).toMatchObject({ status: 503, json: { error: { code: 'no-log' } } });
    child.kill();
    expect((await exited)[0]).toBe(0);
  });

  test('the operator’s commands print one line, fail, and leave no cut file', async () => {
    const database = scratchDatabase();
    const site = await serve({ database });
    const { room } = await site.create();
    const copy = join(scratchFolder(), 'copy.sqlite');
    const run = (script: string) =>
      spawnSync('sh', ['-c', script, 'sh', process.execPath, CLI, '--database', database], { encoding: 'utf8' });
    for (const [script, words] of [
      [`prlimit --fsize=9000 "$@" backup '${copy}'`, 'Cannot copy'],
      [`prlimit --fsize=9000 "$@" rooms remove ${room}`, 'Cannot use the database: disk'],
      ['"$@" rooms --json > /dev/full', 'Cannot write the output: ENOSPC'],
    ] as const) {
      expect(run(script)).toMatchObject({ status: 2, stderr: expect.stringMatching(`^error: ${words}.*\n$`) });
    }
    expect(readdirSync(dirname(copy))).toEqual([]);
  });
});
