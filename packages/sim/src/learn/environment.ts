/** The token environment: one seat of one game, and an action built a pick at a time. */
import type { Action, FactionId, SeatView, View } from '@arrakis/engine';
import { must } from '@arrakis/engine/host';
import { stopPrograms } from '../bots/program.js';
import { winShare, type GameRecord } from '../game/record.js';
import { InputError, quoted } from '../input/error.js';
import { parseFaction } from '../input/names.js';
import { parseOptions, text } from '../input/options.js';
import { Dealer, episodeShape, type Episode, type EpisodeOptions } from './episode.js';
import { buildAction } from './form.js';
import { denseSight, LAYOUT, SIGHT_SIZE, type Sight } from './sight.js';
import { byToken, TOKENS, type Value } from './tokens.js';

export interface EnvironmentOptions extends EpisodeOptions {
  /** The learner's faction. Default: a random seat in each game. */
  seat?: string;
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

interface Question extends Sight {
  options: Map<number, Value>;
}

const environmentShape = { ...episodeShape, seat: text.optional() };

function* pickByPick(view: SeatView): Generator<Question, Action, number> {
  const form = buildAction(view);
  const picked: number[] = [];
  let next = form.next();
  while (!next.done) {
    const pick = next.value;
    const options = byToken(pick.options);
    // A pick with a single option teaches nothing, so it is made for the learner.
    const token =
      options.size > 1
        ? yield { view, pick, picked, options }
        : must([...options.keys()][0], `a legal value for ${pick.field}`);
    picked.push(token);
    next = form.next(options.get(token) ?? null);
  }
  return next.value;
}

function stepOf(episode: Episode<Question>): Step {
  const question = episode.question ?? {
    view: episode.view,
    pick: null,
    picked: [],
    options: new Map<number, Value>(),
  };
  const { view, pick, options } = question;
  const mask = new Uint8Array(TOKENS.length);
  for (const token of options.keys()) mask[token] = 1;
  const result = episode.record?.result ?? null;
  return {
    observation: denseSight(question),
    mask,
    reward: result ? winShare(result, view.seat) : 0,
    done: episode.record !== null,
    info: {
      seat: view.seat,
      decision: view.prompt?.decision ?? null,
      field: pick?.field ?? null,
      item: pick?.item ?? null,
      options: Object.fromEntries(options),
      result,
      fault: episode.record?.fault?.message ?? null,
    },
  };
}

/** A reset/step environment in which a learner drives one seat, a token at a time. Throws an InputError on bad options. */
export function createEnvironment(options: EnvironmentOptions = {}): Environment {
  const settings = parseOptions(environmentShape, options);
  const seats = settings.seat === undefined ? 'random' : [parseFaction(settings.seat)];
  const dealer = new Dealer(settings, seats, pickByPick);
  let episodes = 0;
  let latest: Episode<Question> | undefined;

  function current(): Episode<Question> {
    if (!latest) throw new InputError('No game has begun. Call reset first.');
    return latest;
  }

  return {
    spec: { observationSize: SIGHT_SIZE, maskSize: TOKENS.length, layout: LAYOUT, tokens: TOKENS },
    async reset(seed = `${settings.seed}/${episodes++}`) {
      return stepOf((latest = await dealer.deal(seed)));
    },
    async step(token) {
      const episode = current();
      const options = episode.question?.options;
      if (!options)
        throw new InputError('Nothing is waiting for a pick. Wait for the last step, or reset if the game is over.');
      if (!options.has(token))
        throw new InputError(`Token ${quoted(token)} is masked. Legal: ${[...options.keys()].join(', ')}.`);
      await episode.answer(token);
      return stepOf(episode);
    },
    view: () => current().copyOfView(),
    close: stopPrograms,
  };
}
