import { spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:net';
import { vi } from 'vitest';
import { scratch, start, startArrakis } from './index.js';

export const patiently = { timeout: 120_000, interval: 50 };

function requireRedis() {
  if (spawnSync('redis-server', ['--version']).status !== 0) {
    throw new Error(
      'These tests need redis-server. Install it with: apt-get install redis-server (or: brew install redis)',
    );
  }
}

export async function listening() {
  const server = createServer((socket) => socket.resume().on('error', () => socket.destroy())).listen(0, '127.0.0.1');
  await once(server, 'listening');
  return { server, port: server.address().port };
}

export async function startRedis(...more) {
  const { server, port } = await listening();
  await once(server.close(), 'close');
  return startRedisOn(port, ...more);
}

export async function startRedisOn(port, ...more) {
  requireRedis();
  const redis = start(
    'redis-server',
    ['--port', String(port), '--bind', '127.0.0.1', '--save', '', ...more],
    scratch().folder,
  );
  await vi.waitUntil(() => redis.output.stdout.includes('Ready to accept connections'), patiently);
  return { ...redis, port, url: `redis://127.0.0.1:${port}` };
}

export async function startWorker(url, ...more) {
  const worker = startArrakis(['worker', '--redis', url, '--workers', '1', ...more]);
  await vi.waitUntil(() => worker.output.stderr.includes('"msg":"ready"'), patiently);
  return worker;
}
