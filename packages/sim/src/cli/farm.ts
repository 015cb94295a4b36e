import { tuneCompiler } from '../farm/compiler.js';
import { run } from '../farm/run.js';
import { describeEnding, describeRun } from './summary.js';
import { exitStatus, INTERRUPTED, interruption, withTerminal } from './terminal.js';
import { paragraphs, plural, print } from './text.js';

type Options = Record<string, unknown>;

export async function runCommand(_: string[], { json, ...options }: Options): Promise<number> {
  const report = await withTerminal((hooks) => run(options, hooks));
  print(report, json, () => describeRun(report));
  return exitStatus(report, report.passed);
}

export async function exportCommand(replays: string[], { json, ...options }: Options): Promise<number> {
  const { exportDecisions, exportReplays } = await import('../learn/export.js');
  if (replays.length > 0) {
    tuneCompiler();
    const report = await exportReplays(replays, options);
    const { decisions, games, unfinished, file } = report;
    const leftOut = unfinished > 0 ? ` Left out: ${plural(unfinished, 'replay')} of failed or unfinished games.` : '';
    print(
      report,
      json,
      () => `Wrote ${plural(decisions, 'decision')} of ${plural(games, 'game')} to ${file}.${leftOut}`,
    );
    return 0;
  }
  const report = await withTerminal((hooks) => exportDecisions(options, hooks));
  print(report, json, () =>
    paragraphs(`Wrote ${plural(report.decisions, 'decision')} to ${report.file}.`, describeEnding(report)),
  );
  return exitStatus(report);
}

export async function reportCommand([folder = '']: string[], { json, out }: Options): Promise<number> {
  const { writeReport } = await import('../report/report.js');
  const report = await writeReport(folder, typeof out === 'string' ? out : folder);
  print(report, json, () => `Wrote a report of ${plural(report.games, 'game')}:\n${report.files.join('\n')}`);
  return 0;
}

export async function envCommand(_: string[], options: Options): Promise<number> {
  const write = process.stdout.write.bind(process.stdout);
  // Opponents run on this thread, and what they print must not pass for an answer.
  process.stdout.write = process.stderr.write.bind(process.stderr);
  const { serviceFor, serveLines } = await import('../learn/lines.js');
  tuneCompiler();
  const service = serviceFor(options);
  process.on('exit', service.close);
  interruption().addEventListener('abort', () => process.exit(INTERRUPTED));
  await serveLines(service, process.stdin, write);
  return 0;
}

export async function workerCommand(_: string[], options: Options): Promise<number> {
  const { serve } = await import('../redis/worker.js');
  await serve(options, interruption());
  // BullMQ would go on redialling a Redis that has gone.
  process.exit(0);
}
