import { isDeepStrictEqual } from 'node:util';
import { legalModules, save, type GameConfig, type HouseRuleId, type Replay } from '@arrakis/engine';
import { admitName, parseBot, type BotSpec } from '../bots/spec.js';
import type { PlaySettings } from '../farm/batch.js';
import type { Hooks } from '../farm/farm.js';
import { Pool } from '../farm/pool.js';
import { playInOrder } from '../farm/schedule.js';
import { signature } from '../game/fault.js';
import type { Fault } from '../game/record.js';
import { InputError } from '../input/error.js';
import { writeWhole } from '../input/files.js';
import { decimal, farmShape, list, parseOptions, text, whole } from '../input/options.js';
import { notedFault, readReplay, review } from './review.js';
import { simplify } from './simplify.js';

interface Size {
  rules: GameConfig['rules'];
  factions: GameConfig['factions'];
  modules: GameConfig['modules'];
  actions: number;
}

interface ShrinkReport {
  file: string;
  fault: string;
  before: Size;
  after: Size;
  /** False if the file holds the same game as the original. */
  shrunk: boolean;
  /** Whether `seconds` ran out before all was tried. */
  outOfTime: boolean;
  interrupted: boolean;
}

const { workers, botTimeout, maxActions } = farmShape;
const shrinkShape = {
  ...{ workers, botTimeout, maxActions },
  out: text.optional(),
  tries: whole(1, 1_000_000).default(200),
  seconds: decimal(1, 86_400).default(120),
  allow: list.default([]),
};

/** Of the time allowed, the part for trying smaller tables. The rest goes to dropping actions. */
const TABLE_TIME = 0.7;

const sizeOf = ({ config: { rules, factions, modules }, actions }: Replay): Size => ({
  rules,
  factions,
  modules,
  actions: actions.length,
});

/** The boldest cuts come first. */
function smallerTables({ rules, factions, modules, houseRules = [], turns }: GameConfig): GameConfig[] {
  const plain = { rules, factions, modules, turns };
  const playedBy = (chosen: readonly HouseRuleId[]): GameConfig =>
    chosen.length > 0 ? { ...plain, houseRules: chosen } : plain;
  const table = playedBy(houseRules);
  const without = <T>(items: readonly T[]): T[][] => items.map((_, at) => items.toSpliced(at, 1));
  return [
    ...(houseRules.length > 1 ? [plain] : []),
    ...(modules.length > 1 ? [{ ...table, modules: [] }] : []),
    ...(factions.length > 2 ? without(factions) : []).map((fewer) => ({ ...table, factions: fewer })),
    ...without(modules).map((fewer) => ({ ...table, modules: fewer })),
    ...without(houseRules).map(playedBy),
    ...(rules === 'advanced' && modules.every((id) => legalModules('basic').includes(id))
      ? [{ ...table, rules: 'basic' as const }]
      : []),
  ];
}

interface Hunt {
  pool: Pool;
  play: PlaySettings;
  bots: Map<string, BotSpec>;
  seed: string;
  tries: number;
  wanted(fault: Fault): boolean;
  signal: AbortSignal;
}

/** Plays fresh seeds at a table with the same bots, and yields the games that fail in the same way. */
async function* failuresAt(
  config: GameConfig,
  { pool, play, bots, seed, tries, wanted, signal }: Hunt,
): AsyncGenerator<Replay> {
  const seats = config.factions.map((faction) => ({ bot: [...bots.keys()].indexOf(faction), stream: '' }));
  const schedule = {
    count: tries,
    bots: [...bots.values()],
    fixture: (index: number) => ({ index, seed: index === 0 ? seed : `${seed}/shrink-${index}`, config, seats }),
    repeat: () => [],
  };
  for await (const { record, replay } of playInOrder(pool, schedule, play, { from: 0, to: tries, signal })) {
    if (record.fault && replay && wanted(record.fault)) yield JSON.parse(replay) as Replay;
  }
}

async function shrinkTable(replay: Replay, hunt: Hunt, onSmaller: (replay: Replay) => void): Promise<Replay> {
  let best = replay;
  // A game from a save cannot change its table.
  const untried = replay.start ? [] : smallerTables(best.config);
  for (let config = untried.shift(); config; config = untried.shift()) {
    for await (const found of failuresAt(config, hunt)) {
      onSmaller((best = found));
      untried.splice(0, Infinity, ...smallerTables(best.config));
      break;
    }
  }
  for await (const found of failuresAt(best.config, hunt))
    if (found.actions.length < best.actions.length) onSmaller((best = found));
  return best;
}

/** Looks for a smaller game with the same failure, and writes the smallest that it finds as a replay. */
export async function shrink(
  path: string,
  options: object,
  { signal: interrupt, onNotice }: Hooks,
): Promise<ShrinkReport> {
  const settings = parseOptions(shrinkShape, options);
  const replay = readReplay(path);
  const noted = notedFault(replay);
  // A game that hung or killed its thread must not be played on this one.
  const fatal = noted !== null && /No answer within|thread died/.test(noted.message);
  const shown = fatal ? null : review(replay).fault;
  const fault = shown ?? noted;
  if (!fault) throw new InputError(`The replay ${path} shows no failure, so there is nothing to shrink.`);
  const wanted = (other: Fault): boolean => signature(other) === signature(fault);
  const check = ['drift', 'invariant'].includes(fault.kind) ? 'full' : 'off';

  const allowed = settings.allow.map(parseBot);
  const bots = new Map(
    replay.config.factions.map((faction) => [faction, admitName(replay.bots?.[faction] ?? 'random', allowed)]),
  );
  const deadline = performance.now() + settings.seconds * 1000;
  const timeout = AbortSignal.timeout(Math.ceil(settings.seconds * TABLE_TIME * 1000));
  const signal = interrupt ? AbortSignal.any([interrupt, timeout]) : timeout;
  const play = {
    check,
    maxActions: settings.maxActions,
    botTimeout: settings.botTimeout,
    start: replay.start && { config: replay.config, save: save(replay.start), sameDeal: true },
  } as const;
  const pool = new Pool(settings.workers);
  const tell = ({ config, actions }: Replay): void =>
    onNotice?.(
      `Still fails with ${config.factions.length} seats, ${config.modules.length} modules and ${actions.length} actions.`,
    );
  let best = await shrinkTable(
    replay,
    { pool, play, bots, seed: replay.seed, tries: settings.tries, wanted, signal },
    tell,
  ).finally(() => pool.close());
  let outOfTime = timeout.aborted;
  // Any action can be made to be refused, so a refusal shrinks only by way of the bot that sent it.
  if (shown && shown.kind !== 'rejected' && best.actions.length > 1 && !interrupt?.aborted) {
    best = simplify(best, { check, wanted, outOfTime: () => performance.now() > deadline });
    outOfTime ||= performance.now() > deadline;
  }

  const file = settings.out ?? `${path.replace(/\.json$/i, '')}.small.json`;
  writeWhole(file, `${JSON.stringify(best)}\n`);
  const [before, after] = [sizeOf(replay), sizeOf(best)];
  return {
    file,
    fault: best.note ?? `${fault.kind}: ${fault.message}`,
    before,
    after,
    shrunk: !isDeepStrictEqual(before, after),
    outOfTime,
    interrupted: interrupt?.aborted ?? false,
  };
}
