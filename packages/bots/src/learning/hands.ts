/** What a rival's unseen cards are likely to be, going by who it is and how it has played, and not by counting alone. */
import { knownHand, type CardId, type FactionId, type Game, type SeatView } from '@arrakis/engine';
import { cardPool } from '../hard/beliefs.js';
import { sum, without } from '../knowledge/lists.js';
import { must } from '../knowledge/table.js';
import { GUESS, SORTS } from './features/guesses.js';
import { writeSituation } from './features/situation.js';
import { sortOf, writeTraits } from './features/traits.js';
import { chancesFrom, GUESSED_AT, OBSERVED_AT, type Network } from './network.js';
import { raceOf } from './race.js';
import { Reading, Step, Tape, type Question } from './tape.js';

/** In log-odds: the start of a sort whose cards have all been seen. */
const RULED_OUT = -20;

const placeOf = (card: CardId): number => SORTS.indexOf(sortOf(card));

/** The cards that a rival has in this world, and that the seat has not seen. */
export const unseenIn = (world: Game, view: SeatView, holder: FactionId): CardId[] =>
  without(must(world.state.secrets[holder], 'a seated faction').hand, knownHand(view, holder));

/** Asks what sort one of the holder's unseen cards is. */
function writeSorts(tape: Tape, view: SeatView, holder: FactionId, leans: readonly number[]): Question {
  const { features } = tape;
  const start = features.length;
  features.shift = OBSERVED_AT;
  writeSituation(features, view.table);
  writeTraits(features, () => view, raceOf(view), holder);
  const end = features.length;
  features.shift = GUESSED_AT;
  SORTS.forEach((sort, at) => {
    const from = features.length;
    features.add(GUESS[sort]);
    tape.mark(from, features.length, leans[at] ?? 0);
  });
  features.shift = 0;
  return { start, end, steps: [] };
}

/** The question with its true answer, for a trainer. Counting gives each sort its start, so only the rest is learned. */
export function writeGuess(tape: Tape, view: SeatView, holder: FactionId, card: CardId): Question {
  const counts = SORTS.map((sort) => sum(cardPool(view), (each) => Number(sortOf(each) === sort)));
  const leans = counts.map((count) => (count > 0 ? Math.log(count) : RULED_OUT));
  const step = new Step(tape.leans.length, SORTS.length, placeOf(card), 1);
  return { ...writeSorts(tape, view, holder, leans), steps: [step] };
}

const scratch = new Tape();

/** How likely each unseen card is to be in the holder's hand, beside any other. */
export function likelihoodsOf(network: Network, view: SeatView, holder: FactionId): (card: CardId) => number {
  const question = writeSorts(scratch.clear(), view, holder, []);
  const chances = chancesFrom(new Reading(network, scratch, question).scores(0));
  return (card) => chances[placeOf(card)] ?? 0;
}
