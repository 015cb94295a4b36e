/** Fits the value function to games of `hard` against itself: a softmax regression on TD(λ) returns. */
import { FACTION_IDS, Game } from '@arrakis/engine';
import { below, randomStream, shuffle, sum } from '@arrakis/engine/internal';
import { HARD_PLAYBOOKS } from '../hard/index.js';
import { hardWeights } from '../hard/weights.js';
import { botFrom } from '../playbook.js';
import { chancesOf, FEATURE_NAMES, featuresOf, type SideFeatures } from './features.js';
import { playTurn } from './rollout.js';

/** The start of each turn after the first, and who won in the end. */
export interface Episode {
  positions: SideFeatures[][];
  winners: readonly string[];
}

const PLAYER = botFrom(HARD_PLAYBOOKS, hardWeights());

/** Most tables have two players, which are the quickest to play. */
export function playEpisode(seed: string): Episode {
  const random = randomStream(seed);
  const players = random() < 0.7 ? 2 : 6 - below(random, 4) * below(random, 2);
  const factions = shuffle(random, [...FACTION_IDS]).slice(0, players);
  const game = Game.create({ rules: random() < 0.85 ? 'advanced' : 'basic', factions, modules: [] }, seed, {
    events: false,
  });
  const positions: SideFeatures[][] = [];
  while (!game.result) {
    if (game.state.table.turn > 1) positions.push(featuresOf(game));
    playTurn(game, PLAYER, `${seed}/${game.state.table.turn}`);
  }
  return { positions, winners: game.result.winners };
}

interface Example {
  sides: SideFeatures[];
  targets: number[];
}

/** Each seat's share of the win is carried back through the game, and mixed at each turn with that turn's estimate. */
function examplesOf({ positions, winners }: Episode, coefficients: readonly number[], lambda: number): Example[] {
  const shares = new Map<string, number>(winners.map((seat) => [seat, 1 / winners.length]));
  return positions.toReversed().map((sides) => {
    const targets = sides.map(({ seats }) => sum(seats, (seat) => shares.get(seat) ?? 0));
    const chances = chancesOf(sides, coefficients);
    sides.forEach(({ seats }, index) => {
      for (const seat of seats)
        shares.set(seat, lambda * (shares.get(seat) ?? 0) + ((1 - lambda) * (chances[index] ?? 0)) / seats.length);
    });
    return { sides, targets };
  });
}

/** The mean cross-entropy against the true winners. */
export function lossOf(episodes: readonly Episode[], coefficients: readonly number[]): number {
  const examples = episodes.flatMap((episode) => examplesOf(episode, coefficients, 1));
  const surprise = ({ sides, targets }: Example): number =>
    chancesOf(sides, coefficients).reduce(
      (total, chance, index) => total - (targets[index] ?? 0) * Math.log(chance),
      0,
    );
  return sum(examples, surprise) / examples.length;
}

const EPOCHS = 30;
/** The first epochs learn from the results alone, since the estimates are not yet worth learning from. */
const PLAIN_EPOCHS = 6;
const LAMBDA = 0.6;
const FIRST_RATE = 0.01;
const DECAY = 2e-4;

/** In the order of `FEATURE_NAMES`. */
export function fit(episodes: readonly Episode[]): number[] {
  const coefficients = FEATURE_NAMES.map(() => 0);
  const random = randomStream('fit');
  for (let epoch = 0; epoch < EPOCHS; epoch++) {
    const rate = FIRST_RATE * (1 - epoch / EPOCHS);
    const examples = episodes.flatMap((episode) =>
      examplesOf(episode, coefficients, epoch < PLAIN_EPOCHS ? 1 : LAMBDA),
    );
    for (const { sides, targets } of shuffle(random, examples)) {
      chancesOf(sides, coefficients).forEach((chance, side) => {
        const error = (targets[side] ?? 0) - chance;
        const features = sides[side]?.features ?? [];
        for (let index = 0; index < features.length; index++) {
          const coefficient = coefficients[index] ?? 0;
          coefficients[index] = coefficient + rate * (error * (features[index] ?? 0) - DECAY * coefficient);
        }
      });
    }
  }
  return coefficients;
}
