/** Each faction's share of the win, as a network expects it. */
import {
  allyOf,
  attach,
  type FactionId,
  type Game,
  type ReadonlyView,
  type SeatView,
  type Table,
} from '@arrakis/engine';
import { must } from '../knowledge/table.js';
import { writeSituation } from './features/situation.js';
import { writeTraits } from './features/traits.js';
import { networkFrom } from './model.js';
import { chancesFrom, OBSERVED_AT, type Network } from './network.js';
import { Race, type Sight } from './race.js';
import shipped from './shipped/value.json' with { type: 'json' };
import { Reading, Step, Tape, type Question } from './tape.js';

/** By faction. The shares sum to 1. */
export type WinChances = Partial<Record<FactionId, number>>;

/** A question to the value network. */
export interface Position extends Question {
  /** For each faction, the place of its ally, or its own if it has none. */
  allies: number[];
}

/** Allies win together unless they part, so this much of each one's score is the mean of the two. */
const BOND = 0.9;

/** Moves each faction's number towards its ally's. Run backwards, it does the same to the slopes of a loss. */
export const pooled = (numbers: readonly number[], { allies }: Position): number[] =>
  numbers.map((own, at) => own + (BOND / 2) * ((numbers[allies[at] as number] as number) - own));

/** Asks who wins: the options are the factions, in the order of the config. */
export function writePosition(tape: Tape, view: SeatView, sight: Sight = () => view): Position {
  const { features } = tape;
  const { factions } = view.table.config;
  const race = new Race(view, sight);
  const [start, first] = [features.length, tape.leans.length];
  features.shift = OBSERVED_AT;
  writeSituation(features, view.table);
  const end = features.length;
  for (const seat of factions) {
    const from = features.length;
    writeTraits(features, sight, race, seat);
    tape.mark(from, features.length, 0);
  }
  features.shift = 0;
  const allies = factions.map((seat) => factions.indexOf(allyOf(view.table, seat) ?? seat));
  return { start, end, allies, steps: [new Step(first, factions.length, 0, 1)] };
}

/** The network learned with every secret in sight, and is too sure on one seat's view. This is fitted to games of `hard`. */
const SURENESS = 0.87;

const scratch = new Tape();
let loaded: Network | undefined;
const shippedNetwork = (): Network => (loaded ??= networkFrom(shipped));

function settled({ config, result }: Table): number[] | undefined {
  return result
    ? config.factions.map((seat) => Number(result.winners.includes(seat)) / result.winners.length)
    : undefined;
}

function foreseen(network: Network, view: SeatView, sight?: Sight): number[] {
  const position = writePosition(scratch.clear(), view, sight);
  const scores = pooled(new Reading(network, scratch, position).scores(0), position);
  return chancesFrom(sight ? scores : scores.map((score) => SURENESS * score));
}

function judge(network: Network, view: SeatView, sight?: Sight): WinChances {
  const { table } = view;
  const shares = settled(table) ?? foreseen(network, view, sight);
  const chances: WinChances = {};
  table.config.factions.forEach((seat, at) => (chances[seat] = shares[at] as number));
  return chances;
}

/** The share of the win that a seat should expect for each faction, going by what it knows. */
export function winChances(view: ReadonlyView): WinChances {
  if (view.seat === 'spectator') throw new Error("winChances needs a seat's view, not a spectator's");
  return judge(shippedNetwork(), attach(view));
}

/** By any value network, with every secret in sight. */
export function sharesIn(world: Game, network: Network): WinChances {
  const sight = (seat: FactionId): SeatView => world.view(seat);
  return judge(network, sight(must(world.state.table.order[0], 'a faction')), sight);
}

/** `winChances` with every secret in sight. It is fair on a world that was sampled from a view. */
export function winChancesIn(world: Game): WinChances {
  return sharesIn(world, shippedNetwork());
}
