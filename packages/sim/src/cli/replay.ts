import { createBot } from '@arrakis/bots';
import { nameOf, RULES_VERSION, save, view, type FactionId, type GameResult, type Replay } from '@arrakis/engine';
import { viewIn } from '@arrakis/table/recording';
import { z } from 'zod';
import { loadBuildBot } from '../bots/build.js';
import { learnedBot } from '../bots/learned.js';
import { parseBot } from '../bots/spec.js';
import { commandLine } from '../farm/command.js';
import type { Fault } from '../game/record.js';
import { InputError } from '../input/error.js';
import { writeWhole } from '../input/files.js';
import { means, parseFaction } from '../input/names.js';
import { flag, MAX_GAMES, parseOptions, text, whole } from '../input/options.js';
import { networkAdviser } from '../replay/network-adviser.js';
import { describePosition } from '../replay/position.js';
import { readRecording, recordedEntries } from '../replay/recorded.js';
import {
  adviser,
  notedFault,
  readReplay,
  review,
  rulesWarning,
  type Advice,
  type Entry,
  type Review,
  type ReviewOptions,
} from '../replay/review.js';
import { describeFault } from './summary.js';
import { INTERRUPTED, withTerminal } from './terminal.js';
import { count, paragraphs, plural, print, table } from './text.js';

type Options = Record<string, unknown>;

const replayShape = {
  until: whole(0, MAX_GAMES).optional(),
  seat: text.optional(),
  actions: flag,
  explain: z.union([z.literal(true), text]).optional(),
  save: text.optional(),
};

type ReplaySettings = z.output<z.ZodObject<typeof replayShape>>;

const MARGIN = 6;
const indent = ' '.repeat(MARGIN + 1);

function describeAdvice({ seat, bot, options }: Advice): string[] {
  return [
    `${indent}? ${bot}'s options as ${nameOf('faction', seat)}:`,
    ...options.map(
      ({ action, score, reason }) => `${indent}? ${bot} ${score.toFixed(2)} ${JSON.stringify(action)}: ${reason}`,
    ),
  ];
}

function describeEntry({ step, seat, action, advice, events }: Entry, withAction: boolean): string[] {
  const lines = events.map(({ type, audience, text: sentence }) => {
    const whisper =
      audience === 'all' ? '' : ` (seen by ${audience.map((id) => nameOf('faction', id)).join(', ') || 'nobody'})`;
    return type === 'turn-began' ? `== ${sentence} ==` : type === 'phase-began' ? `-- ${sentence}` : sentence + whisper;
  });
  if (action && (withAction || advice)) lines.unshift(`> ${seat} ${JSON.stringify(action)}`);
  return [
    ...(advice ? describeAdvice(advice) : []),
    ...lines.map((line, at) => `${(at === 0 ? String(step) : '').padStart(MARGIN)} ${line}`),
  ];
}

export function describeTable({ config, bots }: Replay): string {
  const seats = config.factions.map((id) => `${nameOf('faction', id)}${bots?.[id] ? ` (${bots[id]})` : ''}`);
  const house = config.houseRules?.length ? ` House rules: ${config.houseRules.join(', ')}.` : '';
  return `${seats.join(', ')}\nRules: ${config.rules}. Modules: ${config.modules.join(', ') || 'none'}.${house}`;
}

function describeResult(result: GameResult | null | undefined): string {
  return result
    ? `Won by ${result.winners.map((id) => nameOf('faction', id)).join(' and ')} in turn ${result.turn} (${result.kind}).`
    : 'The game is not over.';
}

function describeOutcome(replay: Replay, { game, step, fault }: Review): string {
  if (fault) return `FAILED: ${describeFault(fault)}`;
  const ending = describeResult(game?.result);
  const note =
    replay.note && step === replay.actions.length && !failureAfter(replay, step) ? `\nNote: ${replay.note}` : '';
  return `Verified ${count(step)} of ${plural(replay.actions.length, 'action')}. ${ending}${note}`;
}

/** The failure that a replay ends with, unless playing it with every check on would have shown it again. */
function failureAfter(replay: Replay, step: number): Fault | null {
  const noted = step === replay.actions.length ? notedFault(replay) : null;
  return noted && noted.kind !== 'drift' && noted.kind !== 'invariant' ? { ...noted, step } : null;
}

const describeFailure = (failure: Fault): string =>
  `FAILED: ${describeFault(failure)}\nThe game failed so when it was played. Its actions up to there do not.`;

function parseWatcher(typed: string | undefined, { config }: Replay): FactionId | 'spectator' | undefined {
  if (typed === undefined) return undefined;
  if (means(typed, 'spectator')) return 'spectator';
  const seat = parseFaction(typed);
  if (!config.factions.includes(seat))
    throw new InputError(`--seat is ${seat}, which did not play. Valid: ${config.factions.join(', ')}, spectator.`);
  return seat;
}

async function parseAdviser(
  { explain: typed, until }: ReplaySettings,
  replay: Replay,
): Promise<ReviewOptions['advise']> {
  if (typeof typed !== 'string') return typed && adviser(replay);
  const spec = parseBot(typed);
  const { name, kind, source, weights } = spec;
  if (kind === 'onnx') return networkAdviser(spec, replay, until);
  if (kind === 'learned') return adviser(replay, { name, bot: learnedBot(spec) });
  if (kind === 'build') return adviser(replay, { name, bot: await loadBuildBot(spec) });
  if (kind !== 'built-in')
    throw new InputError('--explain takes a built-in bot, with or without a weights file, learned:PATH or onnx:FILE.');
  return adviser(replay, { name, bot: createBot(source, weights) });
}

/** Tells a game of other rules as it was recorded. Nothing is played, so nothing is verified. */
function showRecorded(replay: Replay, path: string, settings: ReplaySettings, json: unknown): number {
  if (settings.save || settings.explain) {
    const option = settings.save ? '--save' : '--explain';
    throw new InputError(`${option} has to play the replay ${path}, which can only be read. ${rulesWarning(replay)}`);
  }
  const seat = parseWatcher(settings.seat, replay);
  const recording = readRecording(replay, path);
  const step = Math.min(settings.until ?? Infinity, recording.steps.length - 1);
  const picture = recording.pictureAt(step);
  const entries = recordedEntries(recording, step, seat);
  const noted = step === recording.steps.length - 1 ? notedFault(replay) : null;
  const report = {
    verified: false,
    recorded: true,
    actions: step,
    result: picture?.table.result ?? null,
    fault: noted && { ...noted, step },
    chronicle: entries.filter((entry) => entry.action || entry.events.length > 0),
    ...(picture && { view: viewIn(picture, seat ?? 'spectator'), advice: [] }),
  };
  print(report, json, () =>
    paragraphs(
      describeTable(replay),
      entries.flatMap((entry) => describeEntry(entry, settings.actions)).join('\n'),
      (settings.until !== undefined || seat) &&
        (picture ? describePosition(picture, picture.asked, seat) : 'The recording has no position this early.'),
      `Read ${count(step)} of ${plural(replay.actions.length, 'action')} from its recording. ${describeResult(report.result)}`,
      step === recording.steps.length - 1 && recording.fault,
      report.fault && `FAILED: ${describeFault(report.fault)}`,
      `${rulesWarning(replay)} So nothing was played or verified.`,
    ),
  );
  return noted ? 1 : 0;
}

export async function replayCommand([path = '']: string[], { json, ...options }: Options): Promise<number> {
  const settings = parseOptions(replayShape, options);
  const { until } = settings;
  const replay = readReplay(path);
  const { length } = replay.actions;
  if (until !== undefined && until > length)
    throw new InputError(`--until must be from 0 to ${length}, the length of this replay.`);
  if (replay.recording && replay.rulesVersion !== RULES_VERSION) return showRecorded(replay, path, settings, json);
  const seat = parseWatcher(settings.seat, replay);
  const advise = await parseAdviser(settings, replay);
  const warning = rulesWarning(replay);

  const reviewed = review(replay, { until, seat, advise: until === undefined ? advise : undefined });
  const { entries, game, step, fault } = reviewed;
  // A refusal is the file's fault, unless it is the very failure that the file records.
  if (fault?.kind === 'rejected' && !(replay.note?.startsWith('rejected: ') && step === length - 1)) {
    throw new InputError(
      `The replay ${path} does not play: action ${step + 1}, ${fault.message}${warning ? ` ${warning}` : ''}`,
    );
  }
  if (warning) process.stderr.write(`The replay ${path} may play differently now. ${warning}\n`);
  // A fault other than a refusal may have left the state half changed.
  const position = !fault || fault.kind === 'rejected' ? game : undefined;
  if (settings.save && position) writeWhole(settings.save, save(position.state));
  const asked = position?.asked.filter((each) => until !== undefined && (!seat || each === seat)) ?? [];
  const advice = asked.flatMap((each) => (position && advise?.(position, each, step)) ?? []);
  const showPosition = position && (until !== undefined || seat || fault);
  const failure = fault || game?.result ? null : failureAfter(replay, step);

  const report = {
    verified: !fault,
    actions: step,
    result: game?.result ?? null,
    fault: fault ?? failure,
    chronicle: entries.filter((entry) => entry.action || entry.events.length > 0),
    ...(position && { view: view(position.state, seat ?? 'spectator'), advice }),
  };
  print(report, json, () =>
    paragraphs(
      describeTable(replay),
      entries
        .flatMap((entry) => describeEntry(entry, settings.actions || (!!fault && entry === entries.at(-1))))
        .join('\n'),
      showPosition &&
        describePosition(
          position.state,
          position.prompts().filter(({ required }) => required),
          seat,
        ),
      advice.flatMap(describeAdvice).join('\n'),
      describeOutcome(replay, reviewed),
      failure && describeFailure(failure),
    ),
  );
  return report.fault ? 1 : 0;
}

export async function shrinkCommand([path = '']: string[], { json, ...options }: Options): Promise<number> {
  const { shrink } = await import('../replay/shrink.js');
  const report = await withTerminal((hooks) => shrink(path, options, hooks));
  const row = (name: string, { rules, factions, modules, actions }: typeof report.before): string[] => [
    name,
    rules,
    ...[factions.length, modules.length, actions].map(count),
  ];
  print(report, json, () =>
    paragraphs(
      report.fault,
      table([['', 'Rules', 'Seats', 'Modules', 'Actions'], row('Before', report.before), row('After', report.after)]),
      !report.shrunk && 'No smaller game with this failure was found, so the new file holds the same game.',
      report.interrupted
        ? 'Interrupted before all was tried.'
        : report.outOfTime
          ? 'Time ran out before all was tried: --seconds gives more.'
          : 'All was tried in time: --tries gives each smaller table more seeds.',
      `Wrote ${report.file}. Read it with: ${commandLine(['replay', report.file, '--actions'])}`,
    ),
  );
  return report.interrupted ? INTERRUPTED : 0;
}
