import { keptElsewhere } from '../core/custody.js';
import { cardsInPlay } from '../data/cards.js';
import type { FactionId } from '../data/factions.js';
import { traitorsInPlay } from '../data/leaders.js';
import { Machine, type GameOptions } from '../kernel/machine.js';
import { randomStream, shuffle } from '../kernel/random.js';
import { samplers } from '../kernel/slices.js';
import type { Frame } from '../state/atoms.js';
import { cloneSecrets, cloneTable } from '../state/clone.js';
import { emptyHidden } from '../state/hidden.js';
import { copyJson } from '../state/json.js';
import { without } from '../state/lists.js';
import { emptySecrets } from '../state/secrets.js';
import type { GameState } from '../state/state.js';
import { publicStack } from './public-stack.js';
import { addSlices } from './start.js';

/** Reads nothing of the game but the seat's view. */
function dealWorld(game: Machine, seat: FactionId, seed: string, stack: Frame[], options?: GameOptions): Machine {
  const view = game.view(seat);
  const { table, secrets } = view;
  const state: GameState = {
    format: game.state.format,
    table: cloneTable(table),
    secrets: {},
    hidden: emptyHidden(`sampled/${seed}`),
  };
  for (const each of table.config.factions)
    state.secrets[each] = each === seat ? cloneSecrets(secrets) : emptySecrets();
  state.hidden.stack = stack;
  state.hidden.confidences = view.confidences.map(copyJson);
  addSlices(state, game.wiring);

  const world = new Machine(state, game.rules, options);
  const random = randomStream(seed);
  const elsewhere = keptElsewhere(view);
  const cards = shuffle(
    random,
    without(cardsInPlay(table.config), [...secrets.hand, ...table.removedCards, ...elsewhere.cards]),
  );
  const traitors = shuffle(
    random,
    without(traitorsInPlay(table.config), [...secrets.traitors, ...table.removedTraitors, ...elsewhere.traitors]),
  );
  const sampling = { world, view, random, cards, traitors, leastSpice: {}, guessed: { cards: [], traitors: [] } };
  for (const { value: sample } of game.wiring.plugs(samplers)) sample(sampling);
  return world;
}

export function sampleMachine(game: Machine, seat: FactionId, seed: string, options?: GameOptions): Machine {
  if (!game.table.order.includes(seat)) throw new Error(`${seat} is not in this game`);
  if (game.table.result) throw new Error('The game is over, so there is nothing left to sample');
  const deal = (stack: Frame[]): Machine => dealWorld(game, seat, seed, stack, options);
  const world = deal(publicStack(game, seat, deal));
  // For a seat that is not being asked, those who are may have nothing to say in this world.
  if (!game.question?.asked.includes(seat)) world.advance();
  return world;
}
