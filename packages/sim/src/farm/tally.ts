import { createHash } from 'node:crypto';
import { FACTION_IDS, type FactionId, type GameConfig } from '@arrakis/engine';
import { coverageIds } from '@arrakis/engine/host';
import { powersOf } from '../game/powers.js';
import { winShare, type FaultKind, type GameRecord } from '../game/record.js';

interface Counts {
  games: number;
  finished: number;
  actions: number;
  battles: number;
  /** Bot actions that the engine refused. */
  rejectedActions: number;
  /** Games that differed from a twin rebuilt from their save. */
  drift: number;
  invariantViolations: number;
  crashes: number;
  stalls: number;
  /** By decision: how often a pass or a random move stood in for a built-in bot's policy. */
  fallbacks: Record<string, number>;
}

export interface SampleRow extends Counts {
  name: string;
  /** The indexes of its failed games. */
  failed: number[];
}

export interface Totals extends Counts {
  meanLastTurn: number;
  /** By turn: how many games ended on it. */
  lastTurns: Record<number, number>;
  /** Finished games in which each faction sat. */
  gamesByFaction: Partial<Record<FactionId, number>>;
  /** Over the games that a faction finished: its share, with shared wins split. */
  winShare: Partial<Record<FactionId, number>>;
  /** How often it was among the winners. */
  winRate: Partial<Record<FactionId, number>>;
  /** The same for each bot, over the seats that it held. A game that it failed counts as lost. */
  byBot: Record<string, { seats: number; winShare: number; winRate: number }>;
  victoryKinds: Record<string, number>;
  coverage: {
    reached: number;
    total: number;
    unreached: string[];
    /** The actions other than passes, duties and table talk, and the routes and cards that ride on one. */
    powers: { used: number; total: number; unused: string[] };
  };
  digest: string;
}

const FAULT_COUNTS = {
  rejected: 'rejectedActions',
  drift: 'drift',
  invariant: 'invariantViolations',
  crash: 'crashes',
  stall: 'stalls',
} as const satisfies Record<FaultKind, keyof Counts>;

export function noCounts(): Counts {
  return {
    games: 0,
    finished: 0,
    actions: 0,
    battles: 0,
    rejectedActions: 0,
    drift: 0,
    invariantViolations: 0,
    crashes: 0,
    stalls: 0,
    fallbacks: {},
  };
}

export function addCounts(counts: Counts, { actions, battles, fallbacks = {}, fault }: GameRecord): void {
  counts.games++;
  counts.actions += actions;
  counts.battles += battles;
  counts[fault ? FAULT_COUNTS[fault.kind] : 'finished']++;
  for (const [decision, times] of Object.entries(fallbacks))
    counts.fallbacks[decision] = (counts.fallbacks[decision] ?? 0) + times;
}

export const fallbackCount = ({ fallbacks }: Counts): number =>
  Object.values(fallbacks).reduce((sum, times) => sum + times, 0);

/** The entry for a key, made on first use. */
export function entryOf<Key, Value>(map: Map<Key, Value>, key: Key, make: () => Value): Value {
  let value = map.get(key);
  if (value === undefined) map.set(key, (value = make()));
  return value;
}

/** A map of factions as an object, in the game's own order. */
export function perFaction<From, To>(
  map: Map<FactionId, From>,
  convert: (value: From) => To,
): Partial<Record<FactionId, To>> {
  const entries = [...map].sort(([one], [other]) => FACTION_IDS.indexOf(one) - FACTION_IDS.indexOf(other));
  return Object.fromEntries(entries.map(([faction, value]) => [faction, convert(value)]));
}

interface Wins {
  seats: number;
  share: number;
  won: number;
}

const noWins = (): Wins => ({ seats: 0, share: 0, won: 0 });

/** Adds up games in their order, in memory that does not grow with their number. */
export class Tally {
  private readonly counts = noCounts();
  private readonly factions = new Map<FactionId, Wins>();
  private readonly bots = new Map<string, Wins>();
  private readonly kinds = new Map<string, number>();
  private readonly reached = new Set<string>();
  private readonly inPlay = new Set<string>();
  /** By an id that can be reached: the power that it shows in use. */
  private readonly powers = new Map<string, string>();
  /** By the rules, and then by a faction, module or house rule: those that it has met. */
  private readonly pairings = new Map<string, Map<string, Set<string>>>();
  private readonly hash = createHash('sha256');
  private readonly lastTurns: Record<number, number> = {};
  private turns = 0;

  add(record: GameRecord): void {
    const { config, result } = record;
    addCounts(this.counts, record);
    this.hash.update(record.digest);
    for (const id of record.firstReached) this.reached.add(id);
    if (record.actions > 0) this.noteTable(config);
    // Or a bot would raise its share by failing whenever it is behind.
    const culprit = record.fault?.bot;
    if (culprit !== undefined)
      entryOf(this.bots, culprit, noWins).seats += record.bots.filter((bot) => bot === culprit).length;
    if (!result) return;
    this.turns += result.turn;
    this.lastTurns[result.turn] = (this.lastTurns[result.turn] ?? 0) + 1;
    this.kinds.set(result.kind, (this.kinds.get(result.kind) ?? 0) + 1);
    config.factions.forEach((faction, at) => {
      const share = winShare(result, faction);
      for (const wins of [entryOf(this.factions, faction, noWins), entryOf(this.bots, record.bots[at] ?? '', noWins)]) {
        wins.seats++;
        wins.share += share;
        if (share > 0) wins.won++;
      }
    });
  }

  totals(): Totals {
    const unreached = [...this.inPlay].filter((id) => !this.reached.has(id)).sort();
    const bots = [...this.bots].map(([name, { seats, share, won }]) => [
      name,
      { seats, winShare: share / seats, winRate: won / seats },
    ]);
    return {
      ...this.counts,
      meanLastTurn: this.turns / (this.counts.finished || 1),
      lastTurns: { ...this.lastTurns },
      gamesByFaction: perFaction(this.factions, ({ seats }) => seats),
      winShare: perFaction(this.factions, ({ seats, share }) => share / seats),
      winRate: perFaction(this.factions, ({ seats, won }) => won / seats),
      byBot: Object.fromEntries(bots),
      victoryKinds: Object.fromEntries([...this.kinds].sort((one, other) => other[1] - one[1])),
      coverage: {
        reached: this.inPlay.size - unreached.length,
        total: this.inPlay.size,
        unreached,
        powers: this.powerTotals(),
      },
      digest: this.hash.copy().digest('hex').slice(0, 32),
    };
  }

  private powerTotals(): Totals['coverage']['powers'] {
    const unused = new Set(this.powers.values());
    const total = unused.size;
    for (const [id, power] of this.powers) if (this.reached.has(id)) unused.delete(power);
    return { used: total - unused.size, total, unused: [...unused].sort() };
  }

  /** Listing a table's ids is costly, so it is done only when two of its factions, modules or house rules meet for the first time. */
  private noteTable(config: GameConfig): void {
    const parts = [...config.factions, ...config.modules, ...(config.houseRules ?? [])];
    const met = entryOf(this.pairings, config.rules, () => new Map<string, Set<string>>());
    let isNew = false;
    for (const one of parts) {
      const others = entryOf(met, one, () => new Set<string>());
      const known = others.size;
      for (const other of parts) others.add(other);
      isNew ||= others.size > known;
    }
    if (!isNew) return;
    for (const id of coverageIds(config)) this.inPlay.add(id);
    for (const [id, power] of powersOf(config)) this.powers.set(id, power);
  }
}
