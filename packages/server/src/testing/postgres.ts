import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { chownSync, existsSync, mkdtempSync, readdirSync, realpathSync, rmSync } from 'node:fs';
import { createServer, type AddressInfo } from 'node:net';
import { tmpdir } from 'node:os';
import { delimiter, dirname, join } from 'node:path';
import pg from 'pg';

/** Debian keeps the server's programs off the PATH. */
const DEBIAN = '/usr/lib/postgresql';

function findPrograms(): string {
  const versions = existsSync(DEBIAN) ? readdirSync(DEBIAN).sort().reverse() : [];
  const folders = [...(process.env.PATH ?? '').split(delimiter), ...versions.map((name) => join(DEBIAN, name, 'bin'))];
  const initdb = folders.map((folder) => join(folder, 'initdb')).find(existsSync);
  if (!initdb) throw new Error('PostgreSQL is not installed. On Debian or Ubuntu: sudo apt-get install postgresql');
  return dirname(realpathSync(initdb));
}

async function freePort(): Promise<number> {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address() as AddressInfo;
  await once(server.close(), 'close');
  return port;
}

export async function query(url: string, text: string): Promise<Record<string, unknown>[]> {
  const client = new pg.Client(url);
  await client.connect();
  return (await client.query(text).finally(() => client.end())).rows;
}

/** A throwaway PostgreSQL on loopback. */
export async function startPostgres(): Promise<{ newDatabase(): Promise<string>; stop(): Promise<void> }> {
  const programs = findPrograms();
  const folder = mkdtempSync(join(tmpdir(), 'arrakis-postgres-'));
  // PostgreSQL refuses to run as root.
  const idOf = (flag: string): number => Number(execFileSync('id', [flag, 'nobody']));
  const user = process.getuid?.() === 0 ? { uid: idOf('-u'), gid: idOf('-g') } : undefined;
  if (user) chownSync(folder, user.uid, user.gid);
  const options = { ...user, cwd: folder, env: { ...process.env, LC_ALL: 'C' } };
  execFileSync(join(programs, 'initdb'), ['-D', 'data', '-U', 'arrakis', '-A', 'trust', '-E', 'UTF8', '-N'], options);

  const port = await freePort();
  const server = spawn(
    join(programs, 'postgres'),
    ['-D', 'data', '-h', '127.0.0.1', '-p', `${port}`, '-k', ''],
    options,
  );
  const exited = once(server, 'close');
  let log = '';
  await new Promise<void>((resolve, reject) => {
    server.stderr.on('data', (data) => (log += data).includes('ready to accept connections') && resolve());
    void exited.then(() => reject(new Error(`PostgreSQL did not start: ${log}`)));
  });

  const urlOf = (name: string): string => `postgres://arrakis@127.0.0.1:${port}/${name}`;
  let made = 0;
  return {
    async newDatabase() {
      const name = `test_${++made}`;
      await query(urlOf('postgres'), `create database ${name}`);
      return urlOf(name);
    },
    async stop() {
      server.kill('SIGINT');
      await exited;
      rmSync(folder, { recursive: true, force: true });
    },
  };
}
