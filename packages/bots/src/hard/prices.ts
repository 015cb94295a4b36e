/** What things are worth to this seat at this point of the game, all in one currency. */
import type { FactionId, SeatView } from '@arrakis/engine';
import { sum } from '../knowledge/lists.js';
import { surveyOf, type Stack } from '../knowledge/survey.js';
import { tokenStakes } from '../knowledge/tech-tokens.js';
import { edgeOf, type Matchup } from './matchup.js';
import type { Mind } from './weights.js';

/** An elite force is worth this much more than an ordinary one. */
const ELITE_EXTRA = 0.6;

/** What losing a leader to the Harkonnen costs, in points of strength. */
const CAPTIVE_STRENGTH = 4;

/** What one more spice is worth to a purse, as a share of its worth to a purse of six. */
export const scarcityOf = (spice: number): number => Math.sqrt(8 / (spice + 2));

export class Prices {
  /** How much anything but victory still matters: nearly nothing on the last turn. */
  readonly future: number;
  /** What an enemy's loss is worth, as a share of the same loss to oneself. */
  readonly rivalry: number;
  readonly raidRate: number;
  readonly stronghold: number;
  readonly city: number;
  readonly leader: number;
  readonly card: number;
  /** The side's chance of winning in the end if nobody wins this turn. */
  readonly equity: number;
  readonly inherits: boolean;
  readonly #view: SeatView;
  readonly #troop: number;
  readonly #purse: number;
  readonly #friction: number;

  constructor({ view, table, seat, weights }: Mind) {
    const { me, players, heir, turnsLeft } = surveyOf(view);
    const enemySides = sum(players, ({ enemy, ally }) => (enemy ? (ally ? 0.5 : 1) : 0));
    const lateness = table.turn / table.config.turns;
    const fairShare = 1 / (enemySides + 1);
    this.inherits = heir !== null && (heir === seat || heir === me.ally);
    this.future = Math.min(1, 0.03 + turnsLeft * 0.4);
    this.rivalry = weights.rivalry / Math.max(1, enemySides);
    this.raidRate = weights.raidNow / (1 + weights.crowd * Math.max(0, enemySides - 1));
    // With no heir, the last turn goes to whoever holds the most.
    const ground = heir === null && turnsLeft === 0 ? 3 : this.future;
    this.stronghold = weights.holding * ground * (this.inherits ? 1 : 1 + weights.haste * lateness);
    this.city = weights.ornithopters * this.future;
    this.leader = weights.leader * this.future;
    this.card = weights.card * this.future;
    const timeToWin = heir === null ? 1 : turnsLeft / (turnsLeft + 2);
    this.equity = this.inherits ? 1 - (1 - fairShare) * timeToWin : fairShare * timeToWin;
    this.#view = view;
    this.#troop = weights.troop * this.future;
    this.#friction = weights.friction * this.future;
    this.#purse = weights.purse * this.future;
  }

  troops(count: number, elite: number): number {
    return (count + elite * ELITE_EXTRA) * this.#troop;
  }

  /** Each spice is worth less than the last: one at six, and half that at thirty. Charity makes up the first two. */
  purse(spice: number): number {
    return this.#purse * Math.sqrt(32 * (Math.max(spice, 1.5 + spice / 4) + 2));
  }

  /** What one more spice is worth to a purse. */
  marginal(spice: number): number {
    return this.#purse * scarcityOf(spice);
  }

  /** The tech token that a battle with this foe may bring or cost, at these odds of winning it. */
  techToken(foe: FactionId, odds: number): number {
    const { won, lost } = tokenStakes(this.#view, foe, this.rivalry);
    return (odds * won - (1 - odds) * lost) * this.#purse;
  }

  /** All that a battle wins and loses, apart from the seat's own forces and spice and the ground. */
  battle(matchup: Matchup, odds: number, foes: readonly Stack[], might: number): number {
    const { own, theirs, death, kill, betrayal, treachery, ownCards, theirCards } = matchup;
    const army = sum(foes, ({ count, elite }) => this.troops(count, elite));
    // Even a defeat costs the winner what it dials, and the spice behind that.
    const worn = Math.min(army * 0.8, this.troops(Math.max(0, might + edgeOf(matchup)), 0) + army * 0.1);
    const bounty = (kill * theirs + death * own) * this.#purse;
    const theirLoss = odds * (army + theirCards * this.card) + (1 - odds) * (worn - bounty);
    const captive = foes[0]?.player.seat === 'harkonnen' ? (1 - odds) * CAPTIVE_STRENGTH * this.leader : 0;
    const leaders = this.rivalry * Math.max(kill, treachery) * theirs - Math.max(death, betrayal) * own;
    const token = foes[0] ? this.techToken(foes[0].player.seat, odds) : 0;
    return (
      token +
      this.rivalry * theirLoss -
      (1 - odds) * ownCards * this.card +
      leaders * this.leader -
      this.#friction -
      captive
    );
  }
}
