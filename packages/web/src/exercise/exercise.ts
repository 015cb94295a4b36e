/** A position that one person plays while the engine judges. Lessons and puzzles are both made of these. */
import type { Action, FactionId, Game, GameEvent, SeatView } from '@arrakis/engine';
import type { Hint } from '@arrakis/table/protocol';

export interface Verdict {
  right: boolean;
  /** Why, in the game's words. */
  words: string;
}

/** One try at an exercise, as far as it has come. */
export interface Attempt {
  game: Game;
  /** The player's own actions. Table talk is left out. */
  actions: Action[];
  /** What the exercise has played, for any seat. */
  answers: Action[];
  /** Every event, whoever may see it. */
  events: GameEvent[];
}

export interface Exercise {
  seat: FactionId;
  /** Leaves out table talk and any-time cards, so that the player can only answer what is asked. */
  answersOnly?: boolean;
  /** A fresh game at the starting position. Called for each try. */
  open(): Game;
  /** Answers a seat that is asked. Null leaves it waiting, and for `seat` puts the question to the player. */
  answer(view: SeatView, attempt: Attempt): Action | null;
  /**
   * Asked after every action, from the player's first. Null lets play go on, and is not allowed once the game is over.
   * A promise ends the try, and the player waits for it.
   */
  judge(attempt: Attempt): Verdict | Promise<Verdict> | null;
  /** What the Hint button fills in, if anything. */
  hint?(view: SeatView, attempt: Attempt): Hint | null;
}
