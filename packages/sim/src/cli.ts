#!/usr/bin/env node
// Only commander is loaded before a command is chosen, so that --help answers at once.
import { readFileSync } from 'node:fs';
import { Command, CommanderError } from 'commander';
import { FLAGS, type Flag } from './cli/flags.js';
import { InputError } from './input/error.js';
import { cannot, isSystemError } from './input/system.js';

const { version } = JSON.parse(readFileSync(new URL('../package.json', import.meta.url), 'utf8')) as {
  version: string;
};

const program = new Command('arrakis')
  .description('Plays, checks and compares seeded games of Dune.')
  .version(version)
  .addHelpText(
    'after',
    '\nExit status: 0 clean, 1 faults found or a gate failed, 2 bad usage or input, 130 interrupted.',
  )
  .configureOutput({
    outputError: (text, write) =>
      write(
        `arrakis: ${text
          .replace(/^error: /, '')
          .trim()
          .replaceAll('\n', ' ')}\n`,
      ),
  })
  .exitOverride();

type Handler = (args: string[], options: Record<string, unknown>) => Promise<number>;

function command(
  usage: string,
  summary: string,
  groups: Record<string, readonly Flag[]>,
  load: () => Promise<Handler>,
): void {
  const added = program.command(usage).description(summary);
  for (const [heading, flags] of Object.entries(groups)) {
    added.optionsGroup(`${heading}:`);
    for (const [flag, description] of flags) added.option(flag, description);
  }
  added.action(async () => {
    process.exitCode = await (await load())(added.args, added.opts());
  });
}

const { table, play, keep, general } = FLAGS;
const shared = { Table: table, Play: play, Output: [...keep, ...general] };
const except = (flags: readonly Flag[], ...names: string[]): Flag[] =>
  flags.filter(([flag]) => !names.includes(flag.split(' ')[0] ?? ''));
const farm = (): Promise<typeof import('./cli/farm.js')> => import('./cli/farm.js');
const lab = (): Promise<typeof import('./cli/lab.js')> => import('./cli/lab.js');
const replays = (): Promise<typeof import('./cli/replay.js')> => import('./cli/replay.js');

command(
  'run',
  'play many games and report anything that goes wrong',
  { Run: FLAGS.run, ...shared },
  async () => (await farm()).runCommand,
);
command(
  'replay <file>',
  'verify a replay and print its chronicle',
  { Replay: FLAGS.replay },
  async () => (await replays()).replayCommand,
);
command(
  'review <replay>',
  "show a game's win chances, turning points, luck and worst mistakes",
  { Review: FLAGS.review },
  async () => (await import('./cli/review.js')).reviewCommand,
);
command(
  'puzzles',
  'play games, and mine them for positions with a clearly best answer',
  { Puzzles: FLAGS.puzzles, Table: table, Play: play, Output: general },
  async () => (await import('./cli/puzzles.js')).puzzlesCommand,
);
command(
  'record <replays...>',
  'add to replay files, or folders of them, what every seat saw, so that they outlive the rules',
  { Record: FLAGS.record },
  async () => (await import('./cli/record.js')).recordCommand,
);
command(
  'shrink <failure>',
  'find a smaller game with the same failure',
  { Shrink: FLAGS.shrink },
  async () => (await replays()).shrinkCommand,
);
command(
  'match <a> <b>',
  'compare two bots on paired seeds',
  { Match: FLAGS.match, ...shared },
  async () => (await lab()).matchCommand,
);
command(
  'tournament <bots...>',
  'rate several bots against each other',
  { Tournament: FLAGS.tournament, ...shared },
  async () => (await lab()).tournamentCommand,
);
command(
  'ladder <file> [bots...]',
  'add bots to a lasting ratings file, and print it',
  { Ladder: FLAGS.ladder, Table: table, Play: play, Output: general },
  async () => (await import('./cli/ladder.js')).ladderCommand,
);
command(
  'tune <bot>',
  "improve a bot's weights by self-play",
  { Tune: FLAGS.tune, ...shared },
  async () => (await lab()).tuneCommand,
);
command(
  'train',
  'train a model by playing it against a league',
  {
    Train: FLAGS.train,
    Table: except(table, '--from', '--same-deal'),
    Play: play,
    Output: except([...keep, ...general], '--out', '--resume', '--allow-changes', '--replays'),
  },
  async () => (await import('./cli/train.js')).trainCommand,
);
command(
  'report <dir>',
  'write a page of charts, and CSV, for a run folder',
  { Report: FLAGS.report },
  async () => (await farm()).reportCommand,
);
command(
  'export [replays...]',
  'write the decisions of new games, or of replay files or folders, as gzipped JSON Lines or NumPy arrays',
  { Export: FLAGS.export, Table: table, Play: play, Output: general },
  async () => (await farm()).exportCommand,
);
command(
  'env',
  'serve a reset/step environment on standard input and output',
  { Environment: FLAGS.env, Table: table },
  async () => (await farm()).envCommand,
);
command(
  'data',
  'print the board, cards, leaders and other components as JSON',
  { Game: FLAGS.data },
  async () => (await import('./cli/data.js')).dataCommand,
);
command(
  'worker',
  'play batches for runs on other machines',
  { Worker: FLAGS.worker },
  async () => (await farm()).workerCommand,
);

function refuse({ message }: Error): void {
  process.stderr.write(`arrakis: ${message}\n`);
  process.exitCode = 2;
}

process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  // Later, so that the command has set its exit status.
  setImmediate(() => {
    // A reader such as `head` may stop early, and a terminal may be closed. Neither is a fault.
    if (error.code !== 'EPIPE' && error.code !== 'EIO') refuse(cannot('write to standard output', error));
    process.exit();
  });
});
// With nobody to read the progress, the work still goes on to its report.
process.stderr.on('error', () => undefined);

try {
  // `pnpm farm -- --games 5` passes its `--` on.
  await program.parseAsync(process.argv.filter((word, at) => word !== '--' || !process.argv[at + 1]?.startsWith('-')));
} catch (error) {
  if (error instanceof CommanderError) process.exitCode = error.exitCode === 0 ? 0 : 2;
  else if (error instanceof InputError) refuse(error);
  else if (isSystemError(error)) refuse(cannot(`${error.syscall} ${error.path ?? 'a file'}`, error));
  else throw error;
}
