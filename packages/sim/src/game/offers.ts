import type { FactionId, Game } from '@arrakis/engine';

/** The most rounds of offers in one phase. */
const MAX_ROUNDS = 12;
/** The most rounds in a row that follow an offer, so that the others can answer it. */
const MAX_REPLIES = 2;
/** One more round falls at a random one of this many actions into a phase, so that any moment can be interrupted. */
const SPREAD = 24;

/** Decides who is next asked for an optional action. Rounds go in storm order, as a phase or a battle begins. */
export class Offers {
  private phase = '';
  private battle: unknown = null;
  private rounds = 0;
  private replies = 0;
  private surprise = 0;
  private due = false;
  private order: readonly FactionId[] = [];
  private at = 0;

  constructor(private readonly random: () => number) {}

  /** The seat to ask now, or undefined when play goes on. */
  next(game: Game, step: number): FactionId | undefined {
    const { phase, battle, order } = game.state.table;
    if (phase !== this.phase) {
      this.phase = phase;
      this.rounds = 0;
      this.surprise = step + 1 + Math.floor(this.random() * SPREAD);
      this.callRound();
    }
    if (battle !== this.battle) {
      this.battle = battle;
      if (battle) this.callRound();
    }
    if (step === this.surprise) {
      this.surprise = -1;
      this.callRound();
    }
    if (this.at === this.order.length) {
      if (!this.due || this.rounds === MAX_ROUNDS) return undefined;
      this.due = false;
      this.rounds++;
      this.order = [...order];
      this.at = 0;
    }
    return game.askingInPrivate ? undefined : this.order[this.at++];
  }

  /** The seat that was asked has acted. */
  taken(): void {
    if (!this.due && this.replies++ < MAX_REPLIES) this.due = true;
  }

  private callRound(): void {
    this.due = true;
    this.replies = 0;
  }
}
