/** What both environments stand on: the farm's own game loop, to which a learner is a bot that takes long to answer. */
import { pick, randomStream, type Action, type FactionId, type Game, type SeatView, type View } from '@arrakis/engine';
import { copyJson, must } from '@arrakis/engine/host';
import type { z } from 'zod';
import { loadPlayer } from '../bots/load.js';
import { plainView } from '../bots/plain-view.js';
import { parseSeating, seatBots, type Seating } from '../farm/seating.js';
import { playGame, type Player } from '../game/play.js';
import type { GameRecord } from '../game/record.js';
import { InputError } from '../input/error.js';
import { farmShape, list, tableShape, type FarmOptions } from '../input/options.js';
import { drawConfig, parseTables, type Tables } from '../input/table.js';

export interface EpisodeOptions extends Pick<
  FarmOptions,
  keyof typeof tableShape | 'seed' | 'maxActions' | 'botTimeout' | 'config'
> {
  /** The other seats, as for `--bots`. Default: `medium`. */
  bots?: string | readonly string[];
}

const { seed, maxActions, botTimeout } = farmShape;
export const episodeShape = { ...tableShape, seed, maxActions, botTimeout, bots: list.default(['medium']) };
type Settings = z.output<z.ZodObject<typeof episodeShape>>;

/** The seats that the learner plays: these factions, every seat, or one that is drawn for each game. */
export type Seats = readonly FactionId[] | 'all' | 'random';

/** Turns one decision into an action by way of any number of questions, each answered with a number. */
export type Interview<Question> = (view: SeatView) => Generator<Question, Action, number>;

/** One game, which rests either at a question or at its end. */
export class Episode<Question> {
  /** Null while the game is being played on, and once it is over. */
  question: Question | null = null;
  /** Set when the game is over or has been cut short. */
  record: GameRecord | null = null;
  private game: Game | undefined;
  private resume: (answer: number) => void = () => undefined;
  private rest = { reach: (): void => undefined, fail: (error: unknown): void => void error };

  constructor(
    readonly seats: readonly FactionId[],
    /** The seat that was asked last. */
    public seat: FactionId,
    private readonly interview: Interview<Question>,
  ) {}

  /** Live: read it only, and only until the next answer. */
  get view(): SeatView {
    return must(this.game, `a game, but it failed to start: ${this.record?.fault?.message}`).view(this.seat);
  }

  copyOfView(): View {
    return copyJson(plainView(this.view));
  }

  /** Resolves when the game next rests. */
  start(play: (learner: Player, onStart: (game: Game) => void) => Promise<{ record: GameRecord }>): Promise<void> {
    const resting = this.nextRest();
    const learner = { name: 'learner', bot: { decide: (view: SeatView) => this.decide(view) } };
    play(learner, (game) => (this.game = game)).then(
      ({ record }) => {
        this.record = record;
        this.rest.reach();
      },
      (error: unknown) => this.rest.fail(error),
    );
    return resting;
  }

  /** Resolves when the game next rests. */
  answer(choice: number): Promise<void> {
    const resting = this.nextRest();
    this.question = null;
    this.resume(choice);
    return resting;
  }

  private nextRest(): Promise<void> {
    return new Promise((reach, fail) => (this.rest = { reach, fail }));
  }

  private async decide(view: SeatView): Promise<Action> {
    const interview = this.interview(view);
    let next = interview.next();
    while (!next.done) {
      this.seat = view.seat;
      this.question = next.value;
      this.rest.reach();
      next = interview.next(await new Promise<number>((resume) => (this.resume = resume)));
    }
    return next.value;
  }
}

/** Every table that is drawn has the learner's own factions. */
function tablesWith(settings: Settings, own: readonly FactionId[]): Tables {
  const tables = parseTables(settings);
  const absent = own.find((faction) => ![...tables.pool, ...tables.include].includes(faction));
  if (absent) throw new InputError(`The learner's seat is ${absent}, which is not at this table.`);
  const most = Math.max(...tables.players);
  if (own.length > most) throw new InputError(`The learner has ${own.length} seats, but the table has only ${most}.`);
  const isDrawn = tables.players.some((count) => count < tables.pool.length);
  return isDrawn ? parseTables({ ...settings, include: [...new Set([...tables.include, ...own])] }) : tables;
}

/** Starts the games of one environment. */
export class Dealer<Question> {
  private readonly tables: Tables;
  private readonly seating: Seating;
  private opponents: Player[] | undefined;

  constructor(
    private readonly settings: Settings,
    private readonly seats: Seats,
    private readonly interview: Interview<Question>,
  ) {
    this.tables = tablesWith(settings, typeof seats === 'string' ? [] : seats);
    this.seating = parseSeating(settings.bots, this.tables);
  }

  /** The game of this seed, played up to its first question. */
  async deal(seed: string): Promise<Episode<Question>> {
    const { tables, seating, seats: wanted } = this;
    const { maxActions, botTimeout } = this.settings;
    const opponents = (this.opponents ??= await Promise.all(seating.bots.map((bot) => loadPlayer(bot, botTimeout))));
    const config = drawConfig(tables, seed);
    const random = randomStream(`${seed}/learner`);
    const own = wanted === 'all' ? config.factions : wanted === 'random' ? [pick(random, config.factions)] : wanted;
    const seats = seatBots(seating, config.factions, Math.floor(random() * seating.dealt.length));
    for (const faction of own) seats[config.factions.indexOf(faction)] = { bot: opponents.length, stream: '' };

    const play = { check: 'off' as const, maxActions, botTimeout, start: tables.start };
    const episode = new Episode(own, must(own[0], 'a seat'), this.interview);
    await episode.start((learner, onStart) =>
      playGame({ index: 0, seed, config, seats }, [...opponents, learner], play, { onStart }),
    );
    return episode;
  }
}
