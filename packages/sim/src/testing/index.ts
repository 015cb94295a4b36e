import { spawn } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { onTestFinished } from 'vitest';

export const ROOT = fileURLToPath(new URL('../../../../', import.meta.url));
export const CLI = join(ROOT, 'packages/sim/dist/cli.js');

/** Short games, for tests that are about the farm rather than the rules. */
export const SHORT = { factions: 'base', players: 2, turns: 2, workers: 1, botTimeout: 120 } as const;
export const SHORT_FLAGS = [
  '--factions',
  'base',
  '--players',
  '2',
  '--turns',
  '2',
  '--workers',
  '1',
  '--bot-timeout',
  '120',
];

/** A folder that goes when the test ends. `at` gives a path in it, and writes the file if given its text. */
export function scratch() {
  const folder = mkdtempSync(join(tmpdir(), 'arrakis-'));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  const at = (name: string, text?: string | Buffer) => {
    if (text !== undefined) writeFileSync(join(folder, name), text);
    return join(folder, name);
  };
  return { folder, at };
}

/** Starts a process that is killed, if it is still running, when the test ends. */
export function start(command: string, args: string[], cwd = ROOT) {
  const child = spawn(command, args, { cwd });
  const output = { stdout: '', stderr: '' };
  child.stdout.on('data', (text) => (output.stdout += text));
  child.stderr.on('data', (text) => (output.stderr += text));
  onTestFinished(() => void child.kill('SIGKILL'));
  const ended = new Promise<{ status: number | null; stdout: string; stderr: string }>((resolve, reject) => {
    child.on('error', reject).on('close', (status) => resolve({ status, ...output }));
  });
  return { child, output, ended };
}

export const startArrakis = (args: string[], cwd?: string) => start(process.execPath, [CLI, ...args], cwd);
export const arrakis = (args: string[], cwd?: string) => startArrakis(args, cwd).ended;

/** Runs a printed command as a user would, and reads its report. */
export async function pasted(command: string, cwd = process.cwd()) {
  return JSON.parse((await start('sh', ['-c', `${command} --json`], cwd).ended).stdout);
}

/** A bot module that plays as `passive` does, after running `mischief`. */
export const botModule = (mischief: string) =>
  `export function decide(view, tools) { ${mischief}; return tools.suggest('passive'); }`;

/** An `exec:` bot that greets properly and then runs `onDecide` for each message. */
export const botProgram = (onDecide: string) => `
  import { createInterface } from 'node:readline';
  import { appendFileSync } from 'node:fs';
  const say = (answer) => process.stdout.write(JSON.stringify(answer) + '\\r\\n');
  for await (const line of createInterface({ input: process.stdin })) {
    const message = JSON.parse(line);
    if (message.type === 'hello') say({ protocol: 1, offers: true });
    else { ${onDecide} }
  }`;
