/** Training goes in rounds: the networks play some games, and are then fitted to those and the games before. */
import { FACTION_IDS, legalModules, randomStream, shuffle, type GameConfig, type Random } from '@arrakis/engine';
import { range, sum } from '../../knowledge/lists.js';
import { below } from '../../knowledge/numbers.js';
import { must } from '../../knowledge/table.js';
import { HIDDEN, Network } from '../value/network.js';
import type { Networks } from '../value/networks.js';
import { brutalWeights } from '../weights.js';
import { blankNetwork, fit, type Example, type Schooling } from './fit.js';
import { practise } from './practice.js';
import type { Lesson } from './pupil.js';

/** Most tables have two players, which are the quickest to play. */
const DUELS = 0.87;

function drawTable(random: Random): GameConfig {
  const players = random() < DUELS ? 2 : random() < 0.8 ? 6 : 3 + below(random, 3);
  const rules = random() < 0.9 ? 'advanced' : 'basic';
  const modules = random() < 0.05 ? legalModules(rules) : [];
  return { rules, modules, factions: shuffle(random, [...FACTION_IDS]).slice(0, players) };
}

export function playRound(networks: Networks, games: number, seed: string): Lesson[] {
  // Pupils sample no worlds, which would halve the number of games.
  const weights = { ...brutalWeights({ secondGuess: 0 }, 1), networks };
  return range(1, games).flatMap((game) =>
    practise(drawTable(randomStream(`${seed}/${game}/table`)), weights, `${seed}/${game}`),
  );
}

/** More inputs than either network will ever have. */
const PLENTY = 1000;

/** Networks that know nothing, with which a pupil moves as `hard` would. A few games show how many inputs they need. */
export function blankNetworks(seed: string): Networks {
  const random = randomStream(seed);
  const idle = (outputs: number): Network => new Network(new Float32Array(PLENTY * (HIDDEN + outputs)), outputs);
  const lessons = playRound({ site: idle(3), game: idle(1) }, 2, seed);
  const site = must(lessons.flatMap(({ sites }) => sites)[0], 'a contested site');
  const position = must(lessons[0]?.positions[0], 'a position');
  return { site: blankNetwork(site.inputs.length, 3, random), game: blankNetwork(position.length, 1, random) };
}

/** At 1 a position's target is the game's result, and at 0 the network's own estimate of the next position. */
const LAMBDA = 0.3;

/** Temporal differences: the result is carried back through the game, and mixed at each position with the estimate there. */
export function positionsOf({ positions, won }: Lesson, network: Network, lambda = LAMBDA): Example[] {
  let target = Number(won);
  return positions.toReversed().map((inputs) => {
    const example = { inputs, targets: [target] };
    if (lambda < 1) target = lambda * target + (1 - lambda) * network.chance(network.feed(inputs));
    return example;
  });
}

/** A fit sees at least this many examples, going over them again if there are few. */
const LEAST_SEEN = 300_000;
const MOST_EPOCHS = 6;

/** The more examples there are, the less the hidden units need holding back. */
function schoolingFor(examples: number, restraint: number): Schooling {
  return { epochs: Math.min(MOST_EPOCHS, Math.ceil(LEAST_SEEN / examples)), hiddenDecay: restraint / examples };
}

/** Changes the networks in place. */
export function study({ site, game }: Networks, lessons: readonly Lesson[], seed: string): void {
  const random = randomStream(seed);
  const sites = lessons.flatMap((lesson) => lesson.sites);
  const positions = sum(lessons, (lesson) => lesson.positions.length);
  fit(site, () => sites, schoolingFor(sites.length, 10), random);
  fit(game, () => lessons.flatMap((lesson) => positionsOf(lesson, game)), schoolingFor(positions, 25), random);
}
