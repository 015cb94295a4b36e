/** Cards, tokens and skills that make more of a move: Kulon, both Ornithopters and the Planetologist. */
import { allocate, recordOf, piecesOf, type ActionOf } from '@arrakis/engine';
import type { Wish } from '../../bot.js';
import { hasFree, isClogged } from '../../knowledge/cards.js';
import { ranked } from '../../knowledge/numbers.js';
import { sitesOf } from '../../knowledge/sites.js';
import { territoryOf } from '../../knowledge/table.js';
import { isOffered } from '../../playbook.js';
import { cardForEffect } from '../factions/choam.js';
import { isStronghold } from '../judging.js';
import { moveOptions } from '../movement.js';
import { isTense } from '../race.js';
import type { Mind, Playbook } from '../weights.js';

type Move = ActionOf<'move'>;

/** The gain for which a card or token is spent, and a card that is in the way of a better one. */
const WORTH_SPENDING = { usual: 5, clogging: 1 };
const FLIGHT_RANGE = 3;
/** How many of the best moves are offered to a learner with each aid. */
const CANDIDATES = 4;

const movesBy = (mind: Mind, lengthen?: (range: number) => number): { gain: number; move: Move }[] =>
  ranked(moveOptions(mind, lengthen), ({ gain }) => gain).map(({ gain, action }) => ({ gain, move: action() as Move }));

const bestGain = (moves: readonly { gain: number }[]): number => Math.max(0, moves[0]?.gain ?? 0);
const cardPrice = ({ view }: Mind): number => (isClogged(view) ? WORTH_SPENDING.clogging : WORTH_SPENDING.usual);
const holdsOrnithopter = ({ view }: Mind): boolean => hasFree(view.secrets, 'ornithopter');

/** The seat's ways to fly one group three territories, the token before the card. */
function wingsOf(mind: Mind): Partial<Move>[] {
  const { view, seat } = mind;
  const hasToken =
    recordOf(view, 'discoveries')?.revealed.includes('ornithopter') &&
    piecesOf(view).some(({ family, id, holder }) => family === 'discovery' && id === 'ornithopter' && holder === seat);
  return [
    ...(hasToken ? [{ ornithopterToken: true }] : []),
    ...(holdsOrnithopter(mind) ? [{ flight: 'long' as const }] : []),
  ];
}

function hasPlanetologist({ view, table, seat }: Mind): boolean {
  const leader = recordOf(view, 'skills')?.planetologist;
  return leader !== undefined && table.leaders[leader]?.holder === seat;
}

/** The move with each idle group that could join it. The engine says which are in range. */
function joined({ view }: Mind, move: Move): Move[] {
  const ends = [move.from, territoryOf(move.to)];
  return sitesOf(view).flatMap(({ own, stronghold, spice, place }) =>
    !own || own.count === 0 || stronghold || spice > 0 || ends.includes(place.territory)
      ? []
      : { ...move, alsoFrom: place.territory, forces: { ...move.forces, ...allocate(own.groups) } },
  );
}

/** The best moves that each aid allows, whether or not they are worth it. */
export function flights(mind: Mind): Wish[] {
  const few = (lengthen?: (range: number) => number): Move[] =>
    movesBy(mind, lengthen)
      .slice(0, CANDIDATES)
      .map(({ move }) => move);
  return [
    ...wingsOf(mind).flatMap((wings) => few(() => FLIGHT_RANGE).map((move) => ({ ...move, ...wings }))),
    ...(holdsOrnithopter(mind) ? few().map((move): Move => ({ ...move, flight: 'double' })) : []),
    ...(hasPlanetologist(mind) ? few().flatMap((move) => joined(mind, move)) : []),
  ];
}

/** Kulon comes first, and the move is then chosen afresh. */
function kulon(mind: Mind): Wish | null {
  const card = isOffered(mind, 'kulon') && cardForEffect(mind, 'kulon');
  if (!card) return null;
  const gain = bestGain(movesBy(mind, (range) => range + 1)) - bestGain(movesBy(mind));
  return gain > cardPrice(mind) ? { type: 'kulon', card } : null;
}

function* improve(mind: Mind, usual: Wish): Iterable<Wish> {
  if (mind.view.prompt?.args.card || (usual.type !== 'move' && usual.type !== 'pass')) return;
  const mount = kulon(mind);
  if (mount) yield mount;
  const move = usual.type === 'move' ? usual : null;
  const wings = wingsOf(mind);
  // A move on a stronghold near the game's end has been chosen for more than this appraisal sees.
  const isSettled = move !== null && wings.length > 0 && isStronghold(move.to) && isTense(mind);
  if (wings.length > 0 && !isSettled) {
    const flown = movesBy(mind, () => FLIGHT_RANGE);
    if (flown[0] && bestGain(flown) - bestGain(movesBy(mind)) > cardPrice(mind))
      for (const each of wings) yield { ...flown[0].move, ...each };
  }
  if (!move) return;
  if (holdsOrnithopter(mind)) {
    const others = movesBy(mind).filter((other) => other.move.from !== move.from && other.move.to !== move.to);
    if (bestGain(others) > cardPrice(mind)) yield { ...move, flight: 'double' };
  }
  if (isStronghold(move.to) && hasPlanetologist(mind)) yield* joined(mind, move);
}

export const flying: Playbook = { amendments: { 'move/move': improve } };
