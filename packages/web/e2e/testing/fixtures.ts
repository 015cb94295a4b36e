import { test as base, expect, type Page } from '@playwright/test';
import { spawn, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { createServer, type AddressInfo } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const built = (path: string) => fileURLToPath(new URL(`../../../${path}`, import.meta.url));

export async function freePort() {
  const probe = createServer().listen(0, '127.0.0.1');
  await once(probe, 'listening');
  const { port } = probe.address() as AddressInfo;
  await once(probe.close(), 'close');
  return port;
}

/** The real server, on loopback, with a throwaway database. */
export class Server {
  readonly folder = mkdtempSync(join(tmpdir(), 'arrakis-e2e-'));
  private flags: string[] = [];
  database = join(this.folder, 'rooms.sqlite');
  private child: ChildProcess | undefined;

  constructor(readonly port: number) {}

  get url() {
    return `http://127.0.0.1:${this.port}`;
  }

  async start(...flags: string[]) {
    this.flags = flags;
    const options = ['--port', String(this.port), '--seed', 'e2e', '--database', this.database];
    // Every player here has one address, and clicks faster than a person.
    options.push('--request-rate', '10000', '--log-level', 'warn', ...flags);
    this.child = spawn(process.execPath, [built('server/dist/cli.js'), ...options], {
      stdio: ['ignore', 'ignore', 'inherit'],
    });
    const healthy = () =>
      fetch(`${this.url}/healthz`).then(
        ({ ok }) => ok,
        () => false,
      );
    await expect.poll(healthy, { timeout: 120_000 }).toBe(true);
  }

  async kill() {
    if (this.child?.kill('SIGKILL')) await once(this.child, 'exit');
    this.child = undefined;
  }
}

/** Collects what a page must never do: log an error, throw, or ask another host for anything. */
export function watchForFaults(page: Page, origin: string) {
  const faults: string[] = [];
  const isOwn = (url: string) => new URL(url).origin.replace('//localhost:', '//127.0.0.1:') === origin;
  page.on('console', (message) => message.type() === 'error' && faults.push(message.text()));
  page.on('pageerror', (error) => faults.push(String(error.stack)));
  page.on('request', (request) => !isOwn(request.url()) && faults.push(`Loaded ${request.url()}`));
  return faults;
}

export const test = base.extend<{ faults: string[] }, { server: Server }>({
  server: [
    async ({ browserName: _ }, use) => {
      const server = new Server(await freePort());
      await server.start();
      await use(server);
      await server.kill();
      rmSync(server.folder, { recursive: true });
    },
    { scope: 'worker', timeout: 180_000 },
  ],
  baseURL: ({ server }, use) => use(server.url),
  faults: [
    async ({ page, server }, use) => {
      const faults = watchForFaults(page, server.url);
      await use(faults);
      expect(faults).toEqual([]);
    },
    { auto: true },
  ],
});

export { expect };
