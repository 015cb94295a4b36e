/**
 * The best few shipments or moves are each played out to the next bidding, in the same sampled worlds, and judged
 * there by the learned value. After each heat the worse half drops out.
 */
import { isLegal, PHASES, type Game, type Table } from '@arrakis/engine';
import type { Advice, Wish } from '../bot.js';
import { bestAdviceFirst, moveAdvice } from '../hard/campaign.js';
import { learnedForesight, POINTS, standingChance } from './value/judge.js';
import type { Mind } from './weights.js';
import { mindIn, mustApply, playOnWithHard } from './worlds.js';

const ENTRANTS = 6;
/** An option that the networks put this many points behind the best is not tried. */
const HOPELESS = 20;

const hasReachedBidding = ({ turn, phase }: Table, after: number): boolean =>
  turn > after && PHASES.findIndex((each) => each === phase) >= PHASES.indexOf('bidding');

class Entrant {
  #points = 0;
  #worlds = 0;
  /** The move that follows a shipment is the same in nearly every world, so it is found once. */
  #move: Wish | null = null;

  constructor(
    readonly mind: Mind,
    readonly advice: Advice,
  ) {}

  get score(): number {
    const { firstOpinion } = this.mind.weights;
    return (this.#points + firstOpinion * this.advice.score) / (this.#worlds + firstOpinion);
  }

  playOut(start: Game, seed: string): void {
    const { seat, table, weights } = this.mind;
    const world = start.clone();
    mustApply(world, seat, this.advice.action);
    playOnWithHard(
      this.mind,
      world,
      seed,
      () => hasReachedBidding(world.state.table, table.turn),
      (own) => this.#moveIn(own),
    );
    const chance = world.result
      ? Number(world.result.winners.includes(seat))
      : standingChance(mindIn(world, seat, weights, seed), 'bidding');
    this.#points += POINTS * chance;
    this.#worlds++;
  }

  #moveIn(mind: Mind): Wish | null {
    const { prompt } = mind.view;
    if (prompt?.decision !== 'move/move') return null;
    if (this.#move && !prompt.args.card && isLegal(mind.view, this.#move)) return this.#move;
    const move =
      moveAdvice(mind, learnedForesight(mind)).find(({ action }) => isLegal(mind.view, action))?.action ?? null;
    this.#move ??= move;
    return move;
  }
}

/** Only in a duel, since a larger table's turn takes too long, and never in private, where the pause would be a tell. */
export function rehearsed(mind: Mind, advice: readonly Advice[]): readonly Advice[] {
  const { view, table, tools, weights } = mind;
  if (table.order.length > 2 || view.prompt?.kind === 'private') return advice;
  const legal = advice.filter(({ action }) => isLegal(view, action));
  const least = (legal[0]?.score ?? 0) - HOPELESS;
  const field = legal
    .slice(0, ENTRANTS)
    .filter(({ score }) => score > least)
    .map((each) => new Entrant(mind, each));
  if (field.length < 2) return advice;
  /** Scores compare only within a heat, so each option keeps how far it was behind the leader of its last one. */
  const results = new Map<Entrant, Advice>();
  while (field.length > 1) {
    for (let played = 0; played < weights.budget; played += field.length) {
      const world = tools.sampleWorld();
      const luck = String(tools.random());
      for (const entrant of field) entrant.playOut(world, luck);
    }
    field.sort((a, b) => b.score - a.score);
    const lead = Math.max(...field.map(({ score }) => score));
    for (const entrant of field) {
      const { action, reason } = entrant.advice;
      results.set(entrant, { action, score: entrant.score - lead, reason });
    }
    field.length = Math.ceil(field.length / 2);
  }
  return bestAdviceFirst([...results.values()]);
}
