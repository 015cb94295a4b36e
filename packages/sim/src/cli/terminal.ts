import type { Footer, Hooks } from '../farm/farm.js';
import { signature } from '../game/fault.js';
import { count, duration, plural, printable } from './text.js';

const BAR_WIDTH = 24;
const REDRAW_SECONDS = 0.1;
const PLAIN_LINE_SECONDS = 10;
/** A terminal and a package manager may each pass on the same Ctrl-C. */
const SAME_KEYPRESS_SECONDS = 0.5;
export const INTERRUPTED = 130;

const now = (): number => performance.now() / 1000;

/** Fires at the first Ctrl-C, SIGTERM or hang-up. Another one ends the process at once. */
export function interruption(): AbortSignal {
  const controller = new AbortController();
  let first = 0;
  const stop = (): void => {
    if (controller.signal.aborted && now() - first > SAME_KEYPRESS_SECONDS) process.exit(INTERRUPTED);
    first ||= now();
    controller.abort();
  };
  process.on('SIGINT', stop).on('SIGTERM', stop).on('SIGHUP', stop);
  return controller.signal;
}

/** Runs work with progress on standard error: a bar on a terminal, plain lines otherwise. */
export async function withTerminal<Report>(work: (hooks: Hooks) => Promise<Report>): Promise<Report> {
  const { stderr } = process;
  const clear = stderr.isTTY ? '\r\x1b[K' : '';
  const began = now();
  const seen = new Set<string>();
  let shown = began;
  let failed = 0;

  const onNotice = (message: string): void => void stderr.write(`${clear}${printable(message)}\n`);
  const hooks: Hooks = {
    signal: interruption(),
    onNotice,
    onFailure(failure) {
      failed++;
      if (seen.has(signature(failure))) return;
      seen.add(signature(failure));
      onNotice(
        `Game ${failure.game} failed (${failure.kind}${failure.bot ? `, ${failure.bot}` : ''}): ${failure.message}`,
      );
    },
    onProgress({ done, total, resumed }) {
      if (done === resumed || now() - shown < (stderr.isTTY ? REDRAW_SECONDS : PLAIN_LINE_SECONDS)) return;
      shown = now();
      const rate = (done - resumed) / (shown - began);
      const faults = failed > 0 ? `, ${plural(failed, 'failure')}` : '';
      const line = `${count(done)} of ${count(total)} games, ${rate.toFixed(1)} a second, ${duration((total - done) / rate)} left${faults}`;
      const bar = '█'.repeat(Math.floor((BAR_WIDTH * done) / total)).padEnd(BAR_WIDTH, '░');
      stderr.write(stderr.isTTY ? `${clear}${`${bar} ${line}`.slice(0, (stderr.columns || 80) - 1)}` : `${line}\n`);
    },
  };
  return work(hooks).finally(() => stderr.write(clear));
}

export function exitStatus({ failures, interrupted }: Footer, gatePassed = true): number {
  if (failures.length > 0) return 1;
  return interrupted ? INTERRUPTED : Number(!gatePassed);
}
