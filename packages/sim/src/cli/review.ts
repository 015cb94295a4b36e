import { review, type ChancePoint, type Mistake, type Moment, type Review } from '@arrakis/bots';
import { LUCK_KINDS, Unplayable } from '@arrakis/bots/study';
import { nameOf, type FactionId, type Replay } from '@arrakis/engine';
import { commandLine } from '../farm/command.js';
import { InputError } from '../input/error.js';
import { parseFaction } from '../input/names.js';
import { flag, parseOptions, text } from '../input/options.js';
import { readReplay } from '../replay/review.js';
import { describeTable } from './replay.js';
import { paragraphs, plural, print, table } from './text.js';

const MOST_MISTAKES = 10;
const CLEAR_LINE = '\r\x1b[K';

const name = (seat: FactionId): string => nameOf('faction', seat);
const chance = (share = 0): string => `${Math.round(100 * share)}%`;
const points = (share: number): string => `${share >= 0.0005 ? '+' : ''}${(Math.round(1000 * share) / 10).toFixed(1)}`;
const when = ({ turn, step }: Moment): string => `Turn ${turn}, step ${step}`;

function describeChances({ timeline, seats }: Review, { config }: Replay, everyDecision: boolean): string | false {
  const opensTurn = (point: ChancePoint, at: number): boolean => point.turn !== timeline[at - 1]?.turn;
  const labelOf = (point: ChancePoint): string => {
    if (point.seat && everyDecision) return `${when(point)}: ${name(point.seat)}, ${point.decision}`;
    return point === timeline.at(-1) ? 'At the end' : `Turn ${point.turn}`;
  };
  const rows = timeline
    .filter((point, at) => (everyDecision ? point.seat : opensTurn(point, at)) || at === timeline.length - 1)
    .map((point) => [labelOf(point), ...config.factions.map((faction) => chance(point.chances[faction]))]);
  const [only, other] = seats;
  const heading = only && !other ? `As ${name(only)} saw it` : 'Win chances';
  return rows.length > 0 && table([[heading, ...config.factions.map(name)], ...rows]);
}

function describeTurningPoints({ turningPoints }: Review): string | false {
  const lines = turningPoints.map(
    (point) =>
      `  ${when(point)}: ${name(point.faction)} ${chance(point.before)} to ${chance(point.after)}. ${point.text}`,
  );
  return lines.length > 0 && ['Turning points', ...lines].join('\n');
}

function describeLuck({ seats, luck, mistakes }: Review): string {
  const sum = (values: number[]): number => values.reduce((total, value) => total + value, 0);
  const rowOf = (seat: FactionId): string[] => {
    const own = luck.filter((fortune) => fortune.seat === seat);
    const byKind = Object.keys(LUCK_KINDS).map((kind) => own.filter((fortune) => fortune.kind === kind));
    const lost = sum(mistakes.filter((mistake) => mistake.seat === seat).map(({ loss }) => loss));
    return [name(seat), ...[...byKind, own].map((each) => points(sum(each.map(({ swing }) => swing)))), points(-lost)];
  };
  return table([['Points of win chance', ...Object.values(LUCK_KINDS), 'All luck', 'Mistakes'], ...seats.map(rowOf)]);
}

function describeMistake(mistake: Mistake): string {
  const { seat, kind, grade, loss, error, played, better, reason } = mistake;
  const cost = `${(100 * loss).toFixed(0)} ± ${(100 * error).toFixed(0)} points`;
  return [
    `${when(mistake)}: ${name(seat)}, ${kind}. ${grade === 'inaccuracy' ? 'An' : 'A'} ${grade}, of ${cost}.`,
    `  Played: ${played.text} (${chance(played.chance)}).`,
    `  Better: ${better.text} (${chance(better.chance)}).`,
    `  ${reason}`,
  ].join('\n');
}

function describeMistakes({ mistakes, decisions }: Review, path: string): string {
  const [worst] = mistakes;
  if (!worst) return `No mistake was found in ${plural(decisions, 'decision')}.`;
  const cut = mistakes.length > MOST_MISTAKES ? ` The worst ${MOST_MISTAKES} follow, and --json has all.` : '';
  const command = commandLine(['replay', path, '--until', String(worst.step), '--seat', worst.seat]);
  return paragraphs(
    `Of ${plural(decisions, 'decision')}, ${mistakes.length} could have been better, for all that the seat knew.${cut}`,
    ...mistakes.slice(0, MOST_MISTAKES).map(describeMistake),
    `See the worst as its seat did: ${command}`,
  );
}

function reviewed(replay: Replay, path: string, seat: FactionId | undefined): Review {
  const { stderr } = process;
  const onProgress = ({ judged, decisions }: Review): void =>
    void (stderr.isTTY && stderr.write(`${CLEAR_LINE}${judged} of ${plural(decisions, 'decision')} judged`));
  try {
    return review(replay, { seats: seat && [seat], onProgress });
  } catch (error) {
    if (error instanceof Unplayable) throw new InputError(`The replay ${path} cannot be reviewed. ${error.message}`);
    throw error;
  } finally {
    if (stderr.isTTY) stderr.write(CLEAR_LINE);
  }
}

export async function reviewCommand(
  [path = '']: string[],
  { json, ...options }: Record<string, unknown>,
): Promise<number> {
  const settings = parseOptions({ seat: text.optional(), chances: flag }, options);
  const replay = readReplay(path);
  const { factions } = replay.config;
  const seat = settings.seat === undefined ? undefined : parseFaction(settings.seat);
  if (seat && !factions.includes(seat))
    throw new InputError(`--seat is ${seat}, which did not play. Valid: ${factions.join(', ')}.`);
  const report = reviewed(replay, path, seat);
  print(report, json, () =>
    paragraphs(
      describeTable(replay),
      describeChances(report, replay, settings.chances),
      describeTurningPoints(report),
      describeLuck(report),
      describeMistakes(report, path),
    ),
  );
  return 0;
}
