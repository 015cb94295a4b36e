/** Going back: the game is played again from its start, so decks fall as they did. */
import { describeEvent, Game, load, RULES_VERSION, save, type FactionId } from '@arrakis/engine';
import { Host } from '../host.js';
import { eventsFor, type Match, type Move } from './match.js';
import { Refused } from './refused.js';

const rulesOf = (match: Match): number => (match.checkpoint ?? match).rulesVersion;

/** Call before any move. Moves made under other rules may not replay, so going back starts from where those ended. */
export function keepCheckpoint(match: Match, game: Game): void {
  // A private question is answered under one version or the other, so the checkpoint waits for its end.
  if (rulesOf(match) !== RULES_VERSION && !game.askingInPrivate)
    match.checkpoint = { rulesVersion: RULES_VERSION, moves: match.moves, save: save(game.state) };
}

/** The first move that can be taken back. */
export function earliestMove(match: Match): number {
  return rulesOf(match) === RULES_VERSION ? (match.checkpoint?.moves ?? 0) : match.moves;
}

/** The moves that a seat's person chose, by their place in the history. */
export function ownMoves(history: readonly Move[], seat: FactionId): number[] {
  return history.flatMap(({ act }, move) => (act?.seat === seat && act.by === 'person' ? [move] : []));
}

/**
 * What the whole table saw come of a move, in a sentence. It reads on through the private answers that followed: if a
 * seat was asked and passed, the move's events are in that pass.
 */
export function describeMove(history: readonly Move[], move: number): string | null {
  const nextInOpen = history.findIndex(({ act }, at) => at > move && act?.inPrivate === false);
  const [first] = eventsFor(null, history.slice(move, nextInOpen < 0 ? undefined : nextInOpen));
  return first ? describeEvent(first) : null;
}

export function checkWithinReach(match: Match, move: number): void {
  if (move < earliestMove(match))
    throw new Refused('rules-changed', 'That was played under an earlier version of the rules, so it stands.');
}

function opening({ checkpoint, start, seed }: Match, { state }: Game): Game {
  const saved = checkpoint?.save ?? start;
  if (!saved) return Game.create(state.table.config, seed, { events: false });
  const loaded = load(saved);
  if (!loaded.ok) throw new Refused('damaged', `The game cannot go back: ${loaded.error.message}`);
  return new Game(loaded.state, { events: false });
}

/** The game and its schedule as they stood before move number `length`. */
export function replayed(match: Match, current: Game, history: readonly Move[], length: number): Host {
  checkWithinReach(match, length);
  const host = new Host(opening(match, current), match.seed);
  for (const [move, { act }] of history.slice(0, length).entries()) {
    if (act && move >= earliestMove(match) && !host.repeat(act.seat, act.action).ok)
      throw new Refused('damaged', 'The game cannot go back: its record is damaged.');
  }
  // The bots had their chances the first time round.
  host.schedule.due = [];
  return host;
}
