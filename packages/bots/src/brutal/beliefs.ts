/** Worlds that are sampled by what the seat believes, and not only by what it knows. */
import type { FactionId, Game } from '@arrakis/engine';
import { range, sum } from '../knowledge/lists.js';
import { must } from '../knowledge/table.js';
import { likelihoodsOf, unseenIn } from '../learning/hands.js';
import { draw } from '../learning/network.js';
import { shippedFor } from '../learning/shipped/networks.js';
import { redrawTraitors } from './traitors.js';
import type { Mind } from './weights.js';

/** One world is kept of this many. Moving cards by hand instead could break a promise that the engine's deal keeps. */
const DEALS = 4;

function likelihoodOf({ view, table }: Mind, world: Game, holder: FactionId): number {
  const ofCard = view.memo(`likely-cards-${holder}`, () => likelihoodsOf(shippedFor(table).hands, view, holder));
  return unseenIn(world, view, holder).reduce((product, card) => product * ofCard(card), 1);
}

/** `rivals` are the factions whose secrets matter to the decision. */
export function believedWorld(mind: Mind, rivals: readonly FactionId[]): Game {
  const { tools } = mind;
  const worlds = range(1, DEALS).map(() => tools.sampleWorld());
  const weights = worlds.map((world) => rivals.reduce((product, each) => product * likelihoodOf(mind, world, each), 1));
  const total = sum(weights, (weight) => weight);
  const world = must(worlds[draw(weights, total * tools.random())], 'a world');
  for (const rival of rivals) redrawTraitors(mind, world, rival);
  return world;
}
