/** One game for training. Some seats are pupils, and `hard` plays the rest. */
import { Game, randomStream, type FactionId, type GameConfig, type Random } from '@arrakis/engine';
import { playOn } from '@arrakis/table';
import type { Bot } from '../../bot.js';
import { HARD_PLAYBOOKS } from '../../hard/index.js';
import { must } from '../../knowledge/table.js';
import { botFrom } from '../../playbook.js';
import { HIDDEN, Network } from '../value/network.js';
import type { Stage } from '../value/setting.js';
import type { Weights } from '../weights.js';
import { mindIn } from '../worlds.js';
import { Pupil, type Lesson } from './pupil.js';

/** How far each feature's worth is tilted for one seat in one game, in log-odds, so that other ways to play get tried. */
const WHIM = 0.1;
/** How much a pupil listens to `hard`: from a little, so that it finds its own way, to a lot, so that it starts well. */
const INSTINCT = { least: 0.03, most: 0.4 };

function tilted(weights: Weights, random: Random): Weights {
  const { site, game } = weights.networks;
  const whims = game.weights.map(
    (weight, index) => weight + (index % game.row === HIDDEN ? WHIM * (random() - random()) : 0),
  );
  const instinct = INSTINCT.least + (INSTINCT.most - INSTINCT.least) * random();
  return { ...weights, instinct, networks: { site, game: new Network(whims, 1) } };
}

/** The chance that a seat after the first is a pupil too. A large table costs more, so more is learned from it. */
const PUPIL_SHARE = { duel: 0.3, crowd: 0.6 };

const STAGE_AT: Partial<Record<string, Stage>> = { bidding: 'bidding', movement: 'shipment' };

export function practise(config: GameConfig, weights: Weights, seed: string): Lesson[] {
  const random = randomStream(`${seed}/bots`);
  const game = Game.create(config, seed, { events: false });
  const hard = botFrom(HARD_PLAYBOOKS, weights);
  const share = config.factions.length === 2 ? PUPIL_SHARE.duel : PUPIL_SHARE.crowd;
  const pupils = config.factions
    .filter((_, index) => index === 0 || random() < share)
    .map((seat) => new Pupil(seat, tilted(weights, random), random));
  const botAt = (seat: FactionId): Bot => pupils.find((pupil) => pupil.seat === seat)?.bot ?? hard;

  const { table } = game.state;
  let { turn, phase } = table;
  const takeNotes = (): boolean => {
    if (table.result || table.turn > turn) for (const pupil of pupils) pupil.endTurn(table);
    const stage = table.phase !== phase && STAGE_AT[table.phase];
    if (stage) for (const pupil of pupils) pupil.noteStanding(mindIn(game, pupil.seat, weights, seed), stage);
    ({ turn, phase } = table);
    return table.result !== null;
  };
  const { winners } = must(playOn(game, botAt, { seed, until: takeNotes }).result, 'a result');
  return pupils.map((pupil) => pupil.lesson(winners));
}
