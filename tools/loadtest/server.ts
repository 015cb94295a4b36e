import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { fileURLToPath } from 'node:url';

const CLI = fileURLToPath(new URL('../../packages/server/dist/cli.js', import.meta.url));
/** Every socket comes from one address, so the limits on one client are lifted. */
const LIFTED = ['--request-rate', '--rooms-per-client', '--sockets-per-client'].flatMap((flag) => [flag, '100000000']);

export interface Server {
  origin: string;
  stop(): Promise<unknown>;
}

/** The built server, on loopback. It ends with this process. */
export async function startServer(database: string): Promise<Server> {
  const server = spawn(process.execPath, [CLI, '--port', '0', '--log-level', 'error', ...LIFTED], {
    stdio: ['ignore', 'pipe', 'inherit'],
    env: { ...process.env, ARRAKIS_DATABASE: database },
  });
  const exited = once(server, 'exit');
  process.prependListener('exit', () => server.kill('SIGKILL'));
  const [line] = await Promise.race([once(server.stdout, 'data'), exited]);
  const origin = /http:\S+/.exec(String(line))?.[0];
  if (!origin) throw new Error('The server did not start.');
  return {
    origin,
    stop() {
      server.kill('SIGTERM');
      return exited;
    },
  };
}

export async function readMetrics(origin: string): Promise<(name: string) => number> {
  const text = await (await fetch(`${origin}/metrics`)).text();
  return (name) => Number(new RegExp(`^${name} (.*)$`, 'm').exec(text)?.[1]);
}
