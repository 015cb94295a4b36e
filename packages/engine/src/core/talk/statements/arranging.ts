/** Small changes to the guesses in a sampled world, to make it fit what was said in public. */
import type { CardId } from '../../../data/cards.js';
import type { FactionId } from '../../../data/factions.js';
import type { TraitorId } from '../../../data/leaders.js';
import { pick, query, shuffle, type Sampling } from '../../../kernel/index.js';
import type { Guessed } from '../../../kernel/slices.js';
import { range } from '../../../state/lists.js';
import { dealSpice } from '../world-dealer.js';
import { blanksOf, kindOf, truthFor, type Question } from './catalogue.js';

/** Swaps one guessed card of `own` for one from elsewhere, so that it has one more (or one fewer) that matches. */
function swapGuess<Card>(
  { random }: Sampling,
  guessed: readonly Guessed<Card>[],
  own: Card[],
  matches: (card: Card) => boolean,
  more: boolean,
  unlikely: readonly Card[] = [],
): void {
  const places = guessed.flatMap(({ pile, count }) => range(0, count - 1).map((index) => ({ pile, index })));
  const cardAt = ({ pile, index }: (typeof places)[number]): Card => pile[index] as Card;
  const leaving = places.filter((place) => place.pile === own && matches(cardAt(place)) !== more);
  const coming = places.filter((place) => place.pile !== own && matches(cardAt(place)) === more);
  if (leaving.length === 0 || coming.length === 0) return;
  const likely = coming.filter((place) => !unlikely.includes(cardAt(place)));
  const [one, other] = [pick(random, leaving), pick(random, likely.length > 0 ? likely : coming)];
  [one.pile[one.index], other.pile[other.index]] = [cardAt(other), cardAt(one)];
}

export function arrangeCards(
  sampling: Sampling,
  pile: CardId[],
  matches: (card: CardId) => boolean,
  more: boolean,
): void {
  swapGuess(sampling, sampling.guessed.cards, pile, matches, more);
}

export function arrangeHand(
  sampling: Sampling,
  seat: FactionId,
  matches: (card: CardId) => boolean,
  more: boolean,
): void {
  arrangeCards(sampling, sampling.world.secrets(seat).hand, matches, more);
}

export function arrangeTraitors(
  sampling: Sampling,
  seat: FactionId,
  matches: (traitor: TraitorId) => boolean,
  more: boolean,
): void {
  const { world, view, guessed } = sampling;
  // Only a later draw, such as a Face Dancer, can be a card that the seat returned in setup.
  swapGuess(sampling, guessed.traitors, world.secrets(seat).traitors, matches, more, view.secrets.returnedTraitors);
}

/** Makes the purse larger, and at least this large. */
export function raiseSpice(sampling: Sampling, seat: FactionId, least: number): void {
  dealSpice(sampling, seat, { least: Math.max(Math.ceil(least), sampling.world.secrets(seat).spice + 1) });
}

/** Something that a faction has said, which a sampled world should bear out. */
export interface Testimony {
  seat: FactionId;
  question: Question;
  answer: boolean;
  /** How many changes are worth trying. A promise may truly have become impossible, and testing one is costly. */
  tries: number;
  fits(): boolean;
}

/** The same, for what is no answer to a question, and so brings its own way of changing the world. */
export interface Disclosure extends Omit<Testimony, 'question' | 'answer'> {
  mend(): void;
}

export const testimonies = query<(Testimony | Disclosure)[], Sampling>('testimonies').inOrder(
  'ALLY-20',
  'CARD-21',
  'NEXUS-76',
  'CARD-26',
  'HOME-90',
);

/** Mending one may break another, so all are tested again after each change. */
export function fitTestimonies(sampling: Sampling): void {
  const { world, view, random } = sampling;
  const all = testimonies(world, [], sampling).filter(({ seat }) => seat !== view.seat);
  for (;;) {
    const broken = shuffle(random, all).find((each) => each.tries > 0 && !each.fits());
    if (!broken) return;
    broken.tries--;
    if ('mend' in broken) {
      broken.mend();
      continue;
    }
    const said = pick(random, broken.question.statements);
    kindOf(world, said.id).arrange?.(sampling, broken.seat, blanksOf(said), truthFor(said, broken.answer));
  }
}
