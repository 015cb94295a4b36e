/** The vector environment: many games a call, in each of which the learner picks one of a list of whole actions. */
import { MOST_CANDIDATES } from '@arrakis/bots';
import { FACTION_IDS, type Action, type SeatView, type View } from '@arrakis/engine';
import { copyJson, must } from '@arrakis/engine/host';
import { stopPrograms } from '../bots/program.js';
import { entryOf } from '../farm/tally.js';
import { winShare, type GameRecord } from '../game/record.js';
import { InputError, quoted } from '../input/error.js';
import { means, parseFaction } from '../input/names.js';
import { list, parseOptions, whole } from '../input/options.js';
import { Dealer, episodeShape, type Episode, type EpisodeOptions, type Seats } from './episode.js';
import { rowSpec, RowWriter, type Offer, type Rows, type RowSpec } from './rows.js';

export interface VectorOptions extends EpisodeOptions {
  /** How many games are played side by side. Default: 64. */
  games?: number;
  /** The learner's seats: a list of factions, `all`, or `random` for one that is drawn for each game (the default). */
  seats?: string | readonly string[];
}

/** A row for each game. A game that has just ended has its last observation and no candidates. */
export interface VectorStep extends Rows {
  /** The share of the win that the learner's seats have together: 0 until the game is terminated. */
  rewards: Float32Array;
  /** The same for each of `spec.factions`, game after game. */
  shares: Float32Array;
  /** 1 where the game has reached its end. */
  terminated: Uint8Array;
  /** 1 where it was cut short, by `maxActions` or by a fault. */
  truncated: Uint8Array;
  /** Why each truncated game was, with the opponent that is to blame, if one is. */
  faults: { game: number; seed: string; kind: string; bot: string | null; message: string }[];
}

export interface VectorEnvironment {
  readonly spec: RowSpec & { games: number; mostCandidates: number };
  /**
   * Starts every game afresh. Each row plays a series of games that depends on its own seed alone: one of a list, or
   * `SEED/ROW`. Without a seed, each series goes on.
   */
  reset(seed?: string | readonly string[]): Promise<VectorStep>;
  /**
   * Plays a candidate in each game, by its place among that game's. Where the game was over, the choice is ignored and
   * the next one starts. A choice that is out of range throws an InputError and changes nothing.
   */
  step(choices: ArrayLike<number>): Promise<VectorStep>;
  /** The candidates of one game, as actions. */
  actions(game: number): Action[];
  /** The whole view of the seat that decides in one game. */
  view(game: number): View;
  /** Stops any `exec:` opponents. */
  close(): void;
}

const MOST_GAMES = 4096;
/** From a late enough position, a game may end before the learner has a choice. */
const MOST_DEALS = 100;

const vectorShape = { ...episodeShape, games: whole(1, MOST_GAMES).default(64), seats: list.default(['random']) };

function parseSeats(items: readonly string[]): Seats {
  if (items.length === 0) throw new InputError('--seats needs a list of factions, all or random.');
  const word = (['all', 'random'] as const).find((each) => items.length === 1 && means(items[0] ?? '', each));
  return word ?? [...new Set(items.map(parseFaction))];
}

/** A game rests twice at a decision: before its candidates are worked out, and then with them on `offer`. */
interface Question {
  decision: unknown;
  offer?: Offer;
}

function* amongCandidates(view: SeatView, writer: RowWriter): Generator<Question, Action, number> {
  const decision = view.prompt?.decision;
  yield { decision, offer: undefined };
  const offer = writer.describe(view);
  // A single candidate teaches nothing, so it is played for the learner.
  const build = offer.candidates[offer.count > 1 ? yield { decision, offer } : 0];
  if (!build) throw new Error(`Expected a candidate for ${decision}`);
  return build();
}

/** One row's games, one after another. */
interface Series {
  seed: string;
  dealt: number;
}

type Playing = Episode<Question>;

const offerOf = ({ question }: Playing): Offer | undefined => question?.offer;
const isUndescribed = ({ question }: Playing): boolean => question !== null && !question.offer;

/** Code runs much quicker many times on end than now and then, so games at the same decision are taken together. */
function alike(episodes: readonly Playing[]): Playing[] {
  const groups = new Map<unknown, Playing[]>();
  for (const episode of episodes) entryOf(groups, episode.question?.decision, () => []).push(episode);
  return [...groups.values()].flat();
}

/** Plays each game on until it is over or the learner has a choice. */
async function describeAll(episodes: readonly Playing[]): Promise<void> {
  for (let left = episodes.filter(isUndescribed); left.length > 0; left = left.filter(isUndescribed))
    for (const episode of alike(left)) await episode.answer(0);
}

function outcomesOf(episodes: readonly Playing[]): Omit<VectorStep, keyof Rows> {
  const games = episodes.length;
  const [rewards, shares] = [new Float32Array(games), new Float32Array(games * FACTION_IDS.length)];
  const [terminated, truncated] = [new Uint8Array(games), new Uint8Array(games)];
  const faults: VectorStep['faults'] = [];
  episodes.forEach(({ record, seats }, game) => {
    if (!record) return;
    const { result, fault, seed } = record;
    (result ? terminated : truncated)[game] = 1;
    if (fault) faults.push({ game, seed, kind: fault.kind, bot: fault.bot ?? null, message: faultMessage(record) });
    if (!result) return;
    rewards[game] = seats.reduce((sum, seat) => sum + winShare(result, seat), 0);
    shares.set(
      FACTION_IDS.map((faction) => winShare(result, faction)),
      game * FACTION_IDS.length,
    );
  });
  return { rewards, shares, terminated, truncated, faults };
}

const faultMessage = ({ fault }: GameRecord): string =>
  `${fault?.bot ? `${fault.bot} as ${fault.seat}: ` : ''}${fault?.message ?? 'It was over'}`;

function checkChoices(episodes: readonly Playing[], choices: ArrayLike<number>): void {
  if (choices.length !== episodes.length)
    throw new InputError(`A step needs a choice for each of the ${episodes.length} games, not ${choices.length}.`);
  episodes.map(offerOf).forEach((offer, game) => {
    const choice = choices[game];
    if (offer && !(Number.isInteger(choice) && offer.candidates[choice as number]))
      throw new InputError(`The choice for game ${game} must be from 0 to ${offer.count - 1}, not ${quoted(choice)}.`);
  });
}

/** Many games at once, with whole actions to choose from. Throws an InputError on bad options. */
export function createVectorEnvironment(options: VectorOptions = {}): VectorEnvironment {
  const settings = parseOptions(vectorShape, options);
  const { games } = settings;
  const writer = new RowWriter();
  const dealer = new Dealer(settings, parseSeats(settings.seats), (view) => amongCandidates(view, writer));
  let series = seriesOf(settings.seed);
  let episodes: Playing[] = [];
  let isBusy = false;

  function seriesOf(seed: string | readonly string[]): Series[] {
    const seeds = typeof seed === 'string' ? Array.from({ length: games }, (_, row) => `${seed}/${row}`) : seed;
    if (seeds.length !== games)
      throw new InputError(`A reset takes one seed, or one for each of the ${games} games, not ${seeds.length}.`);
    return seeds.map((each) => ({ seed: each, dealt: 0 }));
  }

  async function nextGame(row: number): Promise<Playing> {
    const own = must(series[row], 'a series');
    for (let deals = 1; ; deals++) {
      const episode = await dealer.deal(`${own.seed}/${own.dealt++}`);
      await describeAll([episode]);
      const { record } = episode;
      if (!record) return episode;
      if (record.fault || deals === MOST_DEALS)
        throw new InputError(`The game ${record.seed} ended before the learner had a choice. ${faultMessage(record)}`);
    }
  }

  /** One game at a time, so that an `exec:` opponent is asked one thing at a time. A row with no game starts its next. */
  async function advance(playing: readonly Playing[], choices: readonly number[]): Promise<VectorStep> {
    isBusy = true;
    try {
      const moved: Playing[] = [];
      const chosen = new Map<Playing, number>();
      for (let row = 0; row < games; row++) {
        const episode = playing[row];
        if (episode?.question) chosen.set(episode, must(choices[row], 'a choice'));
        moved.push(episode?.question ? episode : await nextGame(row));
      }
      for (const episode of alike([...chosen.keys()])) await episode.answer(must(chosen.get(episode), 'a choice'));
      await describeAll(moved);
      for (const episode of moved) writer.add(episode.view, offerOf(episode));
      episodes = moved;
      return { ...writer.take(), ...outcomesOf(episodes) };
    } catch (error) {
      // Some games have moved on and some have not, so only a reset can follow.
      episodes = [];
      writer.take();
      throw error;
    } finally {
      isBusy = false;
    }
  }

  function refuseIfBusy(): void {
    if (isBusy) throw new InputError('The last call is still playing. Await it first.');
  }

  function current(): Playing[] {
    refuseIfBusy();
    if (episodes.length === 0) throw new InputError('No game has begun. Call reset first.');
    return episodes;
  }

  function episodeAt(game: number): Playing {
    const episode = current()[game];
    if (!episode) throw new InputError(`A game is numbered from 0 to ${games - 1}, not ${quoted(game)}.`);
    return episode;
  }

  return {
    spec: { games, mostCandidates: MOST_CANDIDATES, ...rowSpec() },
    async reset(seed) {
      refuseIfBusy();
      if (seed !== undefined) series = seriesOf(seed);
      return advance([], []);
    },
    async step(given) {
      const [playing, choices] = [current(), Array.from(given)];
      checkChoices(playing, choices);
      return advance(playing, choices);
    },
    actions: (game) => (offerOf(episodeAt(game))?.candidates ?? []).map((build) => copyJson(build())),
    view: (game) => episodeAt(game).copyOfView(),
    close: stopPrograms,
  };
}
