import { isUtf8 } from 'node:buffer';
import { spawn, type ChildProcessWithoutNullStreams } from 'node:child_process';
import { parentPort } from 'node:worker_threads';
import type { z } from 'zod';
import { FaultError } from '../game/fault.js';
import { quoted } from '../input/error.js';

const MAX_UNREAD = 2 ** 20;
const NEWLINE = 0x0a;
const STDERR_KEPT = 400;
/** How long the last output of a program that has exited may take to arrive. */
const LAST_WORDS_MS = 500;

/** Tells the pool which programs to stop when the run ends. */
export interface ProgramNotice {
  program: number;
  running: boolean;
}

const GROUPS = process.platform !== 'win32';

/** Stops a program's shell and everything under it. */
export function killProgram(pid: number): void {
  try {
    process.kill(GROUPS ? -pid : pid, 'SIGKILL');
  } catch (error) {
    const alreadyGone = error instanceof Error && 'code' in error && ['ESRCH', 'EPERM'].includes(String(error.code));
    if (!alreadyGone) throw error;
  }
}

/** One running copy of a program, which answers each line with one line. */
export class Program {
  /** Why it can answer no more. */
  failure: FaultError | null = null;
  private readonly child: ChildProcessWithoutNullStreams;
  private unread: Buffer = Buffer.alloc(0);
  /** Most answers are the same as the one before, such as a pass, and need not be read again. */
  private last: { line: Buffer; schema: z.ZodType; answer: unknown } | undefined;
  /** One timer serves every conversation, since making one costs as much as reading an answer. */
  private clock: { seconds: number; timer: NodeJS.Timeout } | undefined;
  private isConversing = false;
  private stderr = '';
  private exited = false;
  private wake = (): void => undefined;

  constructor(command: string) {
    // In a process group of its own, Ctrl-C reaches the farm alone and is not taken for the program's fault.
    this.child = spawn(command, { shell: true, detached: GROUPS, windowsHide: true });
    this.announce(true);
    this.child.stdout.on('data', (bytes: Buffer) => {
      this.unread = this.unread.length === 0 ? bytes : Buffer.concat([this.unread, bytes]);
      if (this.unread.length > MAX_UNREAD) this.stop('crash', 'It wrote an answer over the limit of 1 MB.');
      this.wake();
    });
    this.child.stderr.setEncoding('utf8').on('data', (text: string) => {
      process.stderr.write(text);
      this.stderr = (this.stderr + text).slice(-STDERR_KEPT);
    });
    // A broken pipe means that it is exiting, and `close` will say how.
    this.child.stdin.on('error', () => undefined);
    this.child.on('error', (error) => this.stop('crash', `It could not be started: ${error.message}.`));
    const ended = (code: number | null, signal: string | null): void => {
      const last = this.stderr.trim().split('\n').at(-1);
      this.stop('crash', `It exited with ${signal ?? `status ${code}`}.${last ? ` Its last words: ${last}` : ''}`);
    };
    this.child.on('close', ended);
    // A child of its own may live on and keep the pipes open, and then they never close.
    this.child.on('exit', (code, signal) => {
      this.exited = true;
      setTimeout(ended, LAST_WORDS_MS, code, signal).unref();
    });
  }

  /** Runs a conversation that must end within the time limit. */
  async within<T>(seconds: number, conversation: () => Promise<T>): Promise<T> {
    this.startClock(seconds);
    this.isConversing = true;
    try {
      return await conversation();
    } finally {
      this.isConversing = false;
    }
  }

  /** The answer may be one that was given before: read it only. */
  async exchange<T>(message: object, schema: z.ZodType<T>, expected: string): Promise<T> {
    this.child.stdin.write(`${JSON.stringify(message)}\n`);
    for (;;) {
      if (this.failure) throw this.failure;
      const line = this.nextLine();
      if (!line) {
        await new Promise<void>((resolve) => (this.wake = resolve));
        continue;
      }
      if (this.last?.schema === schema && line.equals(this.last.line)) return this.last.answer as T;
      const text = this.textOf(line);
      if (text === '') continue;
      try {
        this.last = { line, schema, answer: schema.parse(JSON.parse(text)) };
      } catch {
        throw this.stop('crash', `It answered ${quoted(text)} instead of ${expected}.`);
      }
      return this.last.answer as T;
    }
  }

  private nextLine(): Buffer | null {
    const cut = this.unread.indexOf(NEWLINE);
    if (cut < 0) return null;
    const line = this.unread.subarray(0, cut);
    this.unread = this.unread.subarray(cut + 1);
    return line;
  }

  private textOf(line: Buffer): string {
    if (!isUtf8(line)) throw this.stop('crash', 'It wrote bytes that are not UTF-8.');
    return line.toString().trim();
  }

  private startClock(seconds: number): void {
    if (this.clock?.seconds === seconds) return void this.clock.timer.refresh();
    clearTimeout(this.clock?.timer);
    const expire = (): void => {
      if (this.isConversing && !this.exited) this.stop('stall', `No answer within ${seconds} s.`);
    };
    this.clock = { seconds, timer: setTimeout(expire, seconds * 1000).unref() };
  }

  stop(kind: 'crash' | 'stall', message: string): FaultError {
    if (this.failure) return this.failure;
    this.failure = new FaultError(kind, message);
    clearTimeout(this.clock?.timer);
    this.child.stdout.destroy();
    this.child.stderr.destroy();
    if (this.child.pid !== undefined) killProgram(this.child.pid);
    this.announce(false);
    this.wake();
    return this.failure;
  }

  private announce(running: boolean): void {
    const program = this.child.pid;
    if (program !== undefined) parentPort?.postMessage({ program, running } satisfies ProgramNotice);
  }
}
