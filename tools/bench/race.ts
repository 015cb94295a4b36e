import { fork, type ChildProcess } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import { buildSync } from 'esbuild';
import type { Speed, Task } from './contender.js';

export interface Contender extends Omit<Task, 'scratch'> {
  node: string;
}

const SLICE_SECONDS = 0.5;

const folder = mkdtempSync(join(tmpdir(), 'arrakis-bench-'));
const running = new Set<ChildProcess>();
// A paused process would never notice that the benchmark has gone.
process.on('SIGINT', () => process.exit(130));
process.on('SIGTERM', () => process.exit(143));
process.on('exit', () => {
  for (const child of running) child.kill('SIGKILL');
  rmSync(folder, { recursive: true, force: true });
});

/** A file of this folder as JavaScript, so that no TypeScript loader runs in what is timed. */
export function compiled(name: string): string {
  const outfile = join(folder, `${name}.mjs`);
  const source = fileURLToPath(new URL(`${name}.ts`, import.meta.url));
  buildSync({ entryPoints: [source], outfile, bundle: true, platform: 'node', format: 'esm' });
  return outfile;
}

function nextMessage<Message>(child: ChildProcess): Promise<Message> {
  return new Promise((resolve, reject) => {
    const fail = (): void => reject(new Error('A contender failed.'));
    if (!child.connected) fail();
    child.once('message', resolve).once('disconnect', fail).once('error', reject);
  });
}

/** Warms the contenders up, then lets them run in turn, so that a drift in the machine's speed falls on all alike. */
export async function race(contenders: readonly Contender[], seconds: number): Promise<Speed[]> {
  const script = compiled('contender');
  const children = contenders.map(({ node, ...task }) => {
    const scratch = mkdtempSync(join(folder, 'run-'));
    return fork(script, [JSON.stringify({ ...task, scratch } satisfies Task)], { execPath: node, execArgv: [] });
  });
  for (const child of children) running.add(child);
  await Promise.all(children.map((child) => nextMessage(child).then(() => child.kill('SIGSTOP'))));
  for (let timed = 0; timed < seconds; timed += SLICE_SECONDS) {
    for (const child of children) {
      child.kill('SIGCONT');
      await sleep(SLICE_SECONDS * 1000);
      child.kill('SIGSTOP');
    }
  }
  const speeds: Speed[] = [];
  for (const child of children) {
    const speed = nextMessage<Speed>(child);
    child.kill('SIGCONT');
    child.send('stop');
    speeds.push(await speed);
    running.delete(child);
  }
  return speeds;
}
