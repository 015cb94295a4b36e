// pnpm measure:review. How many planted blunders a review finds, and how often it calls a sound decision one.
// docs/review.md has the method.
import { candidates, createBot, playOn, winChancesIn, type Bot } from '@arrakis/bots';
import { decisionsOf, judgeDecision, Trial, type Decision } from '@arrakis/bots/study';
import {
  FACTION_IDS,
  Game,
  pick,
  randomAction,
  randomStream,
  RULES_VERSION,
  type Action,
  type GameConfig,
  type Replay,
} from '@arrakis/engine';
import { Command } from 'commander';
import { z } from 'zod';

const command: Command = new Command('pnpm measure:review')
  .option('--seed <text>', 'the same seed gives the same figures', 'measure')
  .option('--blunders <n>', 'how many to plant', '100')
  .option('--sound <n>', "how many of hard's own decisions of each kind to judge", '200')
  .option('--worlds <n>', "the playouts of each option that settle a planted choice's true cost", '128')
  .parse();
const count = z.coerce.number().int().min(1);
const { data: options, error } = z
  .object({ seed: z.string(), blunders: count, sound: count, worlds: count })
  .safeParse(command.opts());
if (error) command.error(z.prettifyError(error), { exitCode: 2 });
const { seed, blunders, sound, worlds } = options;

const KINDS = ['bid', 'shipment', 'move', 'plan'] as const;
const COST = 0.15;
const TARGETS = { found: 0.9, falseAlarms: 0.02 };
/** A planted choice goes on to the true measure only if it costs this much in the first so many worlds. */
const SIEVES = [
  { worlds: 2, cost: 0.03 },
  { worlds: 8, cost: 0.07 },
  { worlds: 24, cost: 0.11 },
];
/** Of hard's own decisions, so that they come from many games. */
const SHARE_JUDGED = 0.2;
const CONFIG: GameConfig = { rules: 'advanced', factions: FACTION_IDS.slice(0, 6), modules: [] };

function hardGame(gameSeed: string): Replay {
  const hard = createBot('hard');
  const actions: Replay['actions'] = [];
  const noting: Bot = {
    decide(view, tools) {
      const action = hard.decide(view, tools);
      actions.push({ seat: view.seat, action });
      return action;
    },
  };
  playOn(Game.create(CONFIG, gameSeed, { events: false }), noting, { seed: gameSeed, offers: false });
  return { format: 1, rulesVersion: RULES_VERSION, config: CONFIG, seed: gameSeed, actions };
}

/** The mean of what the planted choice loses to hard's own, in the worlds numbered from `from` up to `to`. */
function costOf(trial: Trial, own: Action, planted: Action, from: number, to: number): number {
  const chanceAfter = (action: Action, world: number): number =>
    winChancesIn(trial.playOut([action], world).world)[trial.seat] ?? 0;
  let lost = 0;
  for (let world = from; world < to; world++) lost += chanceAfter(own, world) - chanceAfter(planted, world);
  return lost / (to - from);
}

/** A candidate or any legal answer, drawn at random, if it truly costs enough. The review never sees these worlds. */
function plant({ game, seat, line: [own] }: Decision, where: string): Action | null {
  const random = randomStream(`${where}/plant`);
  const view = game.view(seat);
  const planted = random() < 0.5 ? pick(random, candidates(view)) : randomAction(view, random);
  if (!own || !planted) return null;
  const trial = new Trial(game, seat, `${where}/truth`);
  let [played, lost] = [0, 0];
  for (const sieve of SIEVES) {
    lost += (sieve.worlds - played) * costOf(trial, own, planted, played, sieve.worlds);
    played = sieve.worlds;
    if (lost / played < sieve.cost) return null;
  }
  return costOf(trial, own, planted, played, played + worlds) >= COST ? planted : null;
}

const rows = new Map(KINDS.map((kind) => [kind as string, { planted: 0, found: 0, named: 0, sound: 0, alarms: 0 }]));
type Row = NonNullable<ReturnType<typeof rows.get>>;
const total = (column: keyof Row): number => [...rows.values()].reduce((sum, row) => sum + row[column], 0);

for (let index = 0; total('planted') < blunders || total('sound') < sound * KINDS.length; index++) {
  const replay = hardGame(`${seed}/${index}`);
  for (const decision of decisionsOf(replay, CONFIG.factions)) {
    const { game, seat, kind, line, step } = decision;
    const row = rows.get(kind);
    if (!row) continue;
    const where = `${replay.seed}/${step}`;
    // A game has many times more bids than plans, and few bids could cost much.
    if (kind === 'bid' && randomStream(where)() > 0.1) continue;
    if (row.sound < sound && randomStream(`${where}/sound`)() < SHARE_JUDGED) {
      row.sound++;
      if (judgeDecision(game, seat, line, `${where}/review`)?.grade === 'blunder') row.alarms++;
    }
    const planted = total('planted') < blunders && plant(decision, where);
    if (!planted) continue;
    const judgement = judgeDecision(game, seat, [planted], `${where}/review`);
    row.planted++;
    if (judgement) row.named++;
    if (judgement?.grade === 'blunder') row.found++;
  }
  console.error(
    `Game ${index + 1}: found ${total('found')} of ${total('planted')}, ${total('alarms')} alarms in ${total('sound')}`,
  );
}

const share = (part: number, whole: number): string =>
  `${part} of ${whole} (${((100 * part) / (whole || 1)).toFixed(1)}%)`;
const describe = ({ planted, found, named, sound: judged, alarms }: Row): object => ({
  'planted, called a blunder': share(found, planted),
  'called anything': share(named, planted),
  "hard's own, called a blunder": share(alarms, judged),
});
const all = {
  planted: total('planted'),
  found: total('found'),
  named: total('named'),
  sound: total('sound'),
  alarms: total('alarms'),
};
console.table(Object.fromEntries([...rows, ['all', all] as const].map(([kind, row]) => [kind, describe(row)])));
process.exitCode = all.found >= TARGETS.found * all.planted && all.alarms < TARGETS.falseAlarms * all.sound ? 0 : 1;
