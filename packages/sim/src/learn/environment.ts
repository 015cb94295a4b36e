import {
  pick as pickOne,
  randomStream,
  type Action,
  type FactionId,
  type Game,
  type SeatView,
  type View,
} from '@arrakis/engine';
import { must } from '@arrakis/engine/host';
import { loadPlayer } from '../bots/load.js';
import { stopPrograms } from '../bots/program.js';
import { parseSeating, seatBots } from '../farm/seating.js';
import { playGame, type Player } from '../game/play.js';
import { winShare, type GameRecord } from '../game/record.js';
import { InputError, quoted } from '../input/error.js';
import { parseFaction } from '../input/names.js';
import { farmShape, list, parseOptions, tableShape, text, type FarmOptions } from '../input/options.js';
import { drawConfig, parseTables } from '../input/table.js';
import { buildAction } from './form.js';
import { LAYOUT, observe, OBSERVATION_SIZE, type Sight } from './observation.js';
import { byToken, TOKENS, type Value } from './tokens.js';

export interface EnvironmentOptions extends Pick<
  FarmOptions,
  keyof typeof tableShape | 'seed' | 'maxActions' | 'botTimeout' | 'config'
> {
  /** The learner's faction. Default: a random seat in each game. */
  seat?: string;
  /** The other seats, as for `--bots`. Default: `medium`. */
  bots?: string | readonly string[];
}

export interface Step {
  observation: Float32Array;
  /** 1 for each token that may be picked now. All 0 once the game is over. */
  mask: Uint8Array;
  /** The learner's share of the win at the end, and 0 before. */
  reward: number;
  done: boolean;
  info: {
    seat: FactionId;
    decision: string | null;
    field: string | null;
    /** What is being counted, in a field that takes several things. */
    item: string | null;
    /** The value of each legal token. */
    options: Record<number, Value>;
    result: GameRecord['result'];
    /** Why the game ended without a result, as when it reached `maxActions`. */
    fault: string | null;
  };
}

export interface Environment {
  readonly spec: { observationSize: number; maskSize: number; layout: typeof LAYOUT; tokens: readonly Value[] };
  /** Starts a game and plays up to the learner's first pick. Without a seed, takes the next in a fixed series. */
  reset(seed?: string): Promise<Step>;
  /** Picks a token. One that the mask forbids throws an InputError and changes nothing. */
  step(token: number): Promise<Step>;
  /** The learner's whole view, for those who build their own features. */
  view(): View;
  /** Stops any `exec:` opponents. */
  close(): void;
}

const { seed, maxActions, botTimeout } = farmShape;
const environmentShape = {
  ...tableShape,
  seed,
  maxActions,
  botTimeout,
  seat: text.optional(),
  bots: list.default(['medium']),
};

function stepOf(sight: Sight, options: Map<number, Value>, ended?: GameRecord): Step {
  const { view, pick } = sight;
  const mask = new Uint8Array(TOKENS.length);
  for (const token of options.keys()) mask[token] = 1;
  const result = ended?.result ?? null;
  return {
    observation: observe(sight),
    mask,
    reward: result ? winShare(result, view.seat) : 0,
    done: ended !== undefined,
    info: {
      seat: view.seat,
      decision: view.prompt?.decision ?? null,
      field: pick?.field ?? null,
      item: pick?.item ?? null,
      options: Object.fromEntries(options),
      result,
      fault: ended?.fault?.message ?? null,
    },
  };
}

/** One game. To the farm's loop the learner is a bot that takes a long time to answer. */
class Episode {
  game: Game | undefined;
  private open: { options: Map<number, Value>; answer(token: number): void } | null = null;
  private deliver: (step: Step | Promise<Step>) => void = () => undefined;

  constructor(readonly seat: FactionId) {}

  start(play: (learner: Player) => Promise<{ record: GameRecord }>): Promise<Step> {
    const first = this.nextStep();
    const ending = play({ name: 'learner', bot: { decide: (view) => this.decide(view) } }).then(({ record }) => {
      const view = must(this.game, `a game, but it failed to start: ${record.fault?.message}`).view(this.seat);
      return stepOf({ view, pick: null, picked: [] }, new Map(), record);
    });
    const finish = (): void => this.deliver(ending);
    ending.then(finish, finish);
    return first;
  }

  step(token: number): Promise<Step> {
    const { open } = this;
    if (!open)
      throw new InputError('Nothing is waiting for a pick. Wait for the last step, or reset if the game is over.');
    if (!open.options.has(token))
      throw new InputError(`Token ${quoted(token)} is masked. Legal: ${[...open.options.keys()].join(', ')}.`);
    this.open = null;
    const next = this.nextStep();
    open.answer(token);
    return next;
  }

  private nextStep(): Promise<Step> {
    return new Promise((resolve) => (this.deliver = resolve));
  }

  private async decide(view: SeatView): Promise<Action> {
    const form = buildAction(view);
    const picked: number[] = [];
    let next = form.next();
    while (!next.done) {
      const pick = next.value;
      const options = byToken(pick.options);
      // A pick with a single option teaches nothing, so it is made for the learner.
      const token =
        options.size > 1
          ? await new Promise<number>((answer) => {
              this.open = { options, answer };
              this.deliver(stepOf({ view, pick, picked }, options));
            })
          : must([...options.keys()][0], `a legal value for ${pick.field}`);
      picked.push(token);
      next = form.next(options.get(token) ?? null);
    }
    return next.value;
  }
}

/** A reset/step environment in which a learner drives one seat, a token at a time. Throws an InputError on bad options. */
export function createEnvironment(options: EnvironmentOptions = {}): Environment {
  const settings = parseOptions(environmentShape, options);
  const own = settings.seat === undefined ? undefined : parseFaction(settings.seat);
  const table = parseTables(settings);
  const drawn = own && !table.include.includes(own) && table.players.some((count) => count < table.pool.length);
  if (own && ![...table.pool, ...table.include].includes(own))
    throw new InputError(`--seat is ${own}, which is not at this table.`);
  const tables = drawn ? parseTables({ ...settings, include: [...table.include, own] }) : table;
  const seating = parseSeating(settings.bots, tables);
  const play = {
    check: 'off' as const,
    maxActions: settings.maxActions,
    botTimeout: settings.botTimeout,
    start: tables.start,
  };
  let episodes = 0;
  let episode: Episode | undefined;

  function current(): Episode {
    if (!episode) throw new InputError('No game has begun. Call reset first.');
    return episode;
  }

  return {
    spec: { observationSize: OBSERVATION_SIZE, maskSize: TOKENS.length, layout: LAYOUT, tokens: TOKENS },
    async reset(seed = `${settings.seed}/${episodes++}`) {
      const config = drawConfig(tables, seed);
      const random = randomStream(`${seed}/learner`);
      const started = new Episode(own ?? pickOne(random, config.factions));
      const opponents = await Promise.all(seating.bots.map((spec) => loadPlayer(spec, play.botTimeout)));
      const seats = seatBots(seating, config.factions, Math.floor(random() * seating.dealt.length));
      seats[config.factions.indexOf(started.seat)] = { bot: opponents.length, stream: '' };
      episode = started;
      const onStart = (game: Game): void => void (started.game = game);
      return started.start((learner) =>
        playGame({ index: 0, seed, config, seats }, [...opponents, learner], play, { onStart }),
      );
    },
    step: async (token) => current().step(token),
    view: () => JSON.parse(JSON.stringify(must(current().game, 'a game').view(current().seat))) as View,
    close: stopPrograms,
  };
}
