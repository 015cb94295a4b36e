/** Games that start from one position must not share one deal, or their results measure that deal alone. */
import { Game, randomStream, save, scenario, shuffle, type GameState, type ScenarioDescription } from '@arrakis/engine';
import { z } from 'zod';
import { configSchema } from './record.js';

export const startSchema = z.object({
  config: configSchema,
  save: z.string(),
  /** The description that the save was made from, as JSON. */
  scenario: z.string().optional(),
  sameDeal: z.boolean(),
});
export type Start = z.infer<typeof startSchema>;

type Hidden = GameState['hidden'];
type Pile = unknown[];

/** Enough for most of a deck's cards to turn up in each place that a seat knows nothing about. */
const WORLDS = 100;

/** The face-down piles, the treachery deck and the row of cards for auction first. */
function pilesOf({ treachery, row, lot, spice, traitors, slices }: Hidden): Pile[] {
  return [treachery, lot ? [...row, lot] : row, spice, traitors, ...Object.values(slices).filter(Array.isArray)];
}

/** The pile, and the place in it. */
type Place = [number, number];

/**
 * The places that hold a card which nobody has seen, by deck. The engine's sampler knows what each seat knows: a seat
 * has seen something of a place if its sampled worlds put only a few of the deck's cards there.
 */
function unseenPlaces(state: GameState): Place[][] {
  const game = new Game(state, { events: false });
  const beliefs = state.table.order.map((seat) =>
    Array.from({ length: WORLDS }, (_, world) => pilesOf(game.sampleWorld(seat, `deal/${world}`).state.hidden)),
  );
  const variety = (worlds: Pile[][], places: Place[]): number =>
    new Set(worlds.flatMap((piles) => places.map(([pile, at]) => piles[pile]?.[at]))).size;
  const [treachery = [], row = [], ...others] = pilesOf(state.hidden).map((cards, pile) =>
    cards.map((_, at): Place => [pile, at]),
  );
  return [[...treachery, ...row], ...others].map((deck) =>
    beliefs.reduce((unseen, worlds) => {
      const few = variety(worlds, deck) / 2;
      return unseen.filter((place) => variety(worlds, [place]) > few);
    }, deck),
  );
}

let last: { save: string; unseen: Place[][] } | undefined;

function reshuffled(start: string, seed: string): GameState {
  if (last?.save !== start) last = { save: start, unseen: unseenPlaces(JSON.parse(start) as GameState) };
  const state = JSON.parse(start) as GameState;
  const { hidden } = state;
  const piles = pilesOf(hidden);
  const random = randomStream(`${seed}/deal`);
  for (const places of last.unseen) {
    const cards = shuffle(
      random,
      places.map(([pile, at]) => piles[pile]?.[at]),
    );
    for (const [pile, at] of places) piles[pile]?.splice(at, 1, cards.pop());
  }
  if (hidden.lot) {
    hidden.row = piles[1] as Hidden['row'];
    hidden.lot = hidden.row.pop() ?? null;
  }
  // Later shuffles and storm cards come from the new seed too.
  hidden.seed = seed;
  hidden.streams = {};
  return state;
}

/** The save that the game with this seed starts from. What a scenario states, or a seat has seen, stays as it is. */
export function dealFrom(start: Start, seed: string): string {
  if (start.sameDeal) return start.save;
  if (start.scenario === undefined) return save(reshuffled(start.save, seed));
  const description = JSON.parse(start.scenario) as ScenarioDescription;
  return save(scenario({ ...description, seed: `${description.seed ?? ''}/${seed}` }));
}
