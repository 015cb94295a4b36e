/** `onnx:FILE`: a network trained elsewhere scores the candidates, and the best is played (docs/own-learner.md). */
import {
  CANDIDATE_SIZE,
  describeCandidates,
  observe,
  OBSERVATION_SIZE,
  type BotTools,
  type Features,
} from '@arrakis/bots';
import type { Action, SeatView } from '@arrakis/engine';
import { must } from '@arrakis/engine/host';
import type { InferenceSession } from 'onnxruntime-web';
import type { Player } from '../game/play.js';
import { InputError, messageOf, quoted } from '../input/error.js';
import { modelCache } from './model.js';
import type { BotSpec } from './spec.js';

/** One score for each candidate. */
type Network = (observation: Features, candidates: readonly Features[], random: () => number) => Promise<Float32Array>;

const INPUTS = ['observation', 'candidates', 'noise'];
const NOTHING: Features = { indices: [], values: [] };

/** Features are only ever added, so a network takes those that it has room for, and plays as it was trained. */
function dense(rows: readonly Features[], width: number): Float32Array {
  const cells = new Float32Array(rows.length * width);
  rows.forEach(({ indices, values }, row) => {
    indices.forEach((index, at) => {
      if (index < width) cells[row * width + index] = values[at] ?? 0;
    });
  });
  return cells;
}

/** How many features an input takes, which must be no more than this version has. */
function widthOf({ inputMetadata }: InferenceSession, name: 'observation' | 'candidates', most: number): number {
  const input = inputMetadata.find((each) => each.name === name);
  if (!input) throw new Error(`it has no input named "${name}"`);
  const [rows, width, ...more] = input.isTensor && input.type === 'float32' ? input.shape : [];
  if (typeof width !== 'number' || more.length > 0)
    throw new Error(`its input "${name}" must be a float32 matrix with a fixed number of columns`);
  if (name === 'candidates' && typeof rows === 'number')
    throw new Error('its input "candidates" must take any number of rows: export it with a dynamic first axis');
  if (width > most)
    throw new Error(`its input "${name}" takes ${width} features, but this version of Arrakis has only ${most}`);
  return width;
}

/** The runtime is 145 MB, so only those who want it install it. */
function explainAbsence(error: NodeJS.ErrnoException): never {
  if (error.code !== 'ERR_MODULE_NOT_FOUND') throw error;
  throw new Error('it needs ONNX Runtime. Beside arrakis, run: npm install onnxruntime-web');
}

async function openNetwork(bytes: Buffer): Promise<Network> {
  const { env, InferenceSession, Tensor } = await import('onnxruntime-web').catch(explainAbsence);
  // The farm has a thread for each core already, and more would add up the sums in another order.
  env.wasm.numThreads = 1;
  env.logLevel = 'fatal';
  const session = await InferenceSession.create(bytes, { logSeverityLevel: 4 });
  const observationWidth = widthOf(session, 'observation', OBSERVATION_SIZE);
  const candidateWidth = widthOf(session, 'candidates', CANDIDATE_SIZE);
  const stray = session.inputNames.find((name) => !INPUTS.includes(name));
  if (stray) throw new Error(`it has an input ${quoted(stray)}, but is given only ${INPUTS.join(', ')}`);
  if (!session.outputNames.includes('scores')) throw new Error('it has no output named "scores"');
  const takesNoise = session.inputNames.includes('noise');

  const network: Network = async (observation, candidates, random) => {
    const { length } = candidates;
    const inputs = {
      observation: new Tensor(dense([observation], observationWidth), [1, observationWidth]),
      candidates: new Tensor(dense(candidates, candidateWidth), [length, candidateWidth]),
      ...(takesNoise && {
        noise: new Tensor(
          Float32Array.from(candidates, () => random()),
          [length],
        ),
      }),
    };
    const scores = (await session.run(inputs, ['scores'])).scores?.data;
    if (scores instanceof Float32Array && scores.length === length) return scores;
    throw new Error(`its "scores" must be one float32 for each of the ${length} candidates`);
  };
  // A graph that cannot run is better found now than in every game.
  for (const length of [2, 3]) await network(NOTHING, Array<Features>(length).fill(NOTHING), () => 0.5);
  networks.register(network, session);
  return network;
}

/** A session's memory is WebAssembly's, which the garbage collector does not free. */
const networks = new FinalizationRegistry((session: InferenceSession) => void session.release());

const networkOf = modelCache((bytes, name) =>
  openNetwork(bytes).catch((error: unknown) => {
    throw new InputError(
      `The bot ${name} is refused: ${messageOf(error)
        .replace(/\s+/g, ' ')
        .replace(/[.\s]*$/, '.')}`,
    );
  }),
);

/** The candidates with their scores, best first. Equals keep their order. */
type Ranking = (view: SeatView, random: () => number) => Promise<{ action: Action; score: number }[]>;

export async function onnxRanking(spec: BotSpec): Promise<Ranking> {
  const network = await networkOf(spec);
  return async (view, random) => {
    const candidates = describeCandidates(view);
    const scores = candidates.length > 1 ? await network(observe(view), candidates, random) : new Float32Array(1);
    if (scores.some(Number.isNaN))
      throw new InputError(`The network's score is not a number, at ${view.prompt?.decision}.`);
    return candidates
      .map(({ action }, at) => ({ action, score: scores[at] ?? 0 }))
      .sort((one, other) => (one.score === other.score ? 0 : other.score - one.score));
  };
}

export async function onnxPlayer(spec: BotSpec): Promise<Player> {
  const rank = await onnxRanking(spec);

  async function decide(view: SeatView, tools: BotTools): Promise<Action> {
    const [best] = await rank(view, () => tools.random());
    return must(best, `a candidate for ${view.prompt?.decision}`).action;
  }

  return { name: spec.name, bot: { decide } };
}
