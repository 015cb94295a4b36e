import { attach, randomStream, type FactionId, type Game, type Replay, type View } from '@arrakis/engine';
import { copyJson } from '@arrakis/engine/host';
import { onnxRanking } from '../bots/onnx.js';
import { plainView } from '../bots/plain-view.js';
import type { BotSpec } from '../bots/spec.js';
import { review, type Advice, type ReviewOptions } from './review.js';

const MOST_OPTIONS = 5;

/** `--explain onnx:FILE`. A review cannot wait for a network, so a first one gathers the questions to put to it. */
export async function networkAdviser(
  spec: BotSpec,
  replay: Replay,
  until: number | undefined,
): Promise<NonNullable<ReviewOptions['advise']>> {
  const rank = await onnxRanking(spec);
  const questions = new Map<string, View>();
  const gather = (game: Game, seat: FactionId, step: number): undefined => {
    if (game.asked.includes(seat)) questions.set(`${step} ${seat}`, copyJson(plainView(game.view(seat))));
  };
  const { game, step, fault } = review(replay, { until, advise: until === undefined ? gather : undefined });
  if (game && !fault) for (const seat of game.asked) gather(game, seat, step);

  const answers = new Map<string, Advice>();
  for (const [key, question] of questions) {
    const view = attach(question);
    const ranked = await rank(view, randomStream(`${replay.seed}/explain/${key}`));
    const options = ranked.slice(0, MOST_OPTIONS).map((option) => ({ ...option, reason: "The network's score" }));
    if (options.length > 1) answers.set(key, { seat: view.seat, bot: spec.name, options });
  }
  return (_, seat, at) => answers.get(`${at} ${seat}`);
}
