export type Flag = readonly [flag: string, description: string];

// Values are checked, and defaults applied, by the functions behind the commands, which config files reach too.

const seed: Flag = ['--seed <text>', 'the same seed plays the same games (default: arrakis)'];
const workers: Flag = ['--workers <n>', 'worker threads (default: one per core)'];
const botTimeout: Flag = ['--bot-timeout <seconds>', 'time for one decision by a bot of your own (default: 10)'];
const maxActions: Flag = ['--max-actions <n>', 'a longer game counts as a stall (default: 20000)'];
const config: Flag = ['--config <file>', 'read options from a JSON file; flags win'];
const json: Flag = ['--json', 'print one JSON object, and nothing else, on standard output'];
const bots: Flag = [
  '--bots <list>',
  'one bot for all seats, a list dealt round the table, or faction=bot pairs (default: random,easy,medium). A bot is a level, LEVEL:WEIGHTS.json, a .js or .ts module, build:DIR:NAME, onnx:FILE, or exec:COMMAND',
];
const only: Flag = ['--only <index>', 'play just this game'];
const redis: Flag = ['--redis <url>', 'play on `arrakis worker` processes instead of local threads'];
const ci: Flag[] = [
  ['--junit <file>', 'write JUnit XML'],
  ['--markdown <file>', 'write a summary in Markdown'],
];

export const FLAGS = {
  table: [
    ['--rules <rules>', 'basic, advanced or random (default: random)'],
    ['--factions <list>', 'a list, base or random (default: random)'],
    ['--include <list>', 'factions that every table must have'],
    ['--players <n>', "2 to 6, or random (default: the list's length, 6 for base, otherwise random)"],
    ['--modules <list>', 'a list, none, all or random (default: none with --factions, otherwise random)'],
    ['--house-rules <list>', 'a list, a set (tournament, classic or revised), none or random (default: none)'],
    ['--turns <n>', 'the turn limit, 1 to 15 (default: 10)'],
    ['--from <file>', 'start every game from this save or scenario, with its unseen cards dealt afresh'],
    ['--same-deal', 'with --from: keep the decks as they lie in the file'],
  ],
  play: [
    seed,
    ['--check <level>', 'full, sample or off (default: sample for run, otherwise off)'],
    workers,
    botTimeout,
    maxActions,
  ],
  keep: [
    ['--out <dir>', 'keep a record of every game in this folder'],
    ['--resume', 'play only the games that are missing from --out'],
    ['--allow-changes', "with --resume: go on although the build or a bot's code has changed, and split the totals"],
    redis,
  ],
  general: [
    ['--failures <dir>', 'where replays of failed games go (default: failures, inside --out if given)'],
    ['--replays <dir>', 'keep a replay of every game'],
    ['--log <file>', 'append a JSON log'],
    config,
    json,
  ],
  run: [
    ['--games <n>', 'how many (default: 1000); with --suite, how many per sample'],
    bots,
    only,
    ['--suite <name>', 'ci: full games of each expansion; pairs: every pair of factions and of modules'],
    ...ci,
  ],
  replay: [
    ['--until <n>', 'stop after this many actions and show the position'],
    ['--seat <faction>', 'show only what this seat, or a spectator, saw'],
    ['--actions', 'show each action beside its events'],
    [
      '--explain [bot]',
      "show a bot's best options, with scores and reasons, at each decision; with --until, at that one",
    ],
    ['--save <file>', 'write the position as a save, for --from'],
    json,
  ],
  review: [
    ['--seat <faction>', 'review this seat alone, and chart what it believed (default: every seat)'],
    ['--chances', 'list the win chances at every decision, and not only at every turn'],
    json,
  ],
  puzzles: [
    ['--count <n>', 'how many to find, shared evenly among the goals (default: 12)'],
    ['--goals <list>', 'win, stop or safe-plan (default: all three)'],
    ['--games <n>', 'give up after this many games (default: 100 for each puzzle)'],
    ['--bots <list>', 'who plays the games, as for run (default: medium)'],
    ['--out <file>', 'where to write them; a file of puzzles that is there is added to (default: puzzles.json)'],
  ],
  record: [['--out <file>', 'write the one replay here, and leave the original as it is'], json],
  data: [
    ['--rules <rules>', 'basic or advanced, for the decks under "game" (default: advanced)'],
    ['--factions <list>', 'a list, base or all (default: all)'],
    ['--modules <list>', 'a list, none or all (default: all)'],
    ['--json', 'print it on one line, also on a terminal'],
  ],
  shrink: [
    ['--out <file>', 'where to write the replay (default: beside the original, as .small.json)'],
    ['--tries <n>', 'seeds to try at each smaller table (default: 200)'],
    ['--seconds <n>', 'the time allowed (default: 120)'],
    ['--allow <list>', 'bots of your own that the replay may run'],
    ...[workers, botTimeout, maxActions, json],
  ],
  match: [
    ['--pairs <n>', 'seeds, each played twice with the sides swapped (default: 200; with --sprt, at most 20000)'],
    ['--sprt <elo0,elo1>', "stop once it is clear which of the two is nearer A's lead"],
    ['--focus', 'try A and B in one seat, against the same opponents'],
    ['--opponents <bot>', 'those opponents (default: B)'],
    ['--min-score <score>', 'exit with 1 if A scores less, from 0 to 1'],
    ['--why <dir>', 'say where A gains on B, and write why.html here, with the replays that it links to'],
    only,
    ...ci,
  ],
  tournament: [['--pairs <n>', 'pairs for each two bots (default: 100)']],
  ladder: [
    ['--pairs <n>', "pairs for each named bot against each other bot (default: the ladder's first value, or 100)"],
    ['--allow-changes', 'add games although another build of Arrakis played the last ones'],
    redis,
  ],
  tune: [
    ['--games <n>', 'the budget (default: 20000); the result goes to --out (default: tuning)'],
    ['--opponents <list>', 'the pool: bots, and self (default: self, the starting and the shipped weights)'],
    ['--weights <list>', 'the weights to move (default: all)'],
    ['--confirm <n>', 'pairs on fresh seeds that must show a gain (default: 400)'],
  ],
  train: [
    ['--from <bot>', 'where to start: a built-in bot or learned:PATH (default: medium)'],
    ['--games <n>', 'the budget (default: 20000); trials against the start add a twentieth'],
    ['--out <dir>', 'the folder for the best model, the checkpoint and the report (default: training)'],
    ['--opponents <list>', 'bots for the league, besides the base bot and past selves'],
    ['--only-opponents', 'play every game against those'],
    ['--teacher <bot>', 'a built-in bot that plays the first games, for the model to copy'],
    ['--lessons <n>', 'how many games the teacher plays (default: 15% of them)'],
    ['--pairs <n>', 'pairs in each trial against the start'],
    ['--resume', 'go on from the checkpoint in --out'],
    ['--allow-changes', "with --resume: go on although the build or a bot's code has changed"],
  ],
  report: [['--out <dir>', 'where to write (default: the run folder)'], json],
  export: [
    ['--games <n>', 'how many (default: 100)'],
    bots,
    ['--out <path>', 'a .gz or .npz file, or a folder (default: decisions.jsonl.gz)'],
    ['--format <format>', 'jsonl: whole views; npz: features for NumPy (default: as --out ends, or jsonl)'],
  ],
  env: [
    ['--seat <faction>', "the learner's faction (default: a random seat)"],
    ['--vector', 'many games a call, whole actions, and answers in binary (default: one game, a token at a time)'],
    ['--games <n>', 'with --vector: how many side by side (default: 64)'],
    ['--seats <list>', "with --vector: the learner's factions, all, or random for one seat (default: random)"],
    ['--bots <list>', 'the other seats (default: medium)'],
    seed,
    botTimeout,
    maxActions,
    config,
  ],
  worker: [
    ['--redis <url>', 'the server, such as redis://localhost:6379'],
    ['--allow <list>', 'bots that may run besides the built-in ones'],
    workers,
    config,
  ],
} satisfies Record<string, readonly Flag[]>;
