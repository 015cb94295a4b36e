/** A `brutal` that writes down every position it judges, and what came of it. */
import { areEnemies, countForces, isLegal, presence, type FactionId, type Random, type Table } from '@arrakis/engine';
import type { Bot } from '../../bot.js';
import { moveAdvice, shipmentAdvice } from '../../hard/campaign.js';
import { bidAdvice, revive } from '../../hard/economy.js';
import { HARD_PHASES } from '../../hard/index.js';
import { botFrom, type Policy } from '../../playbook.js';
import { battle, BRUTAL_SPECIALISTS } from '../index.js';
import { learnedForesight, standingFeatures, type Verdict } from '../value/judge.js';
import type { Stage } from '../value/setting.js';
import type { Mind, Playbook, Weights } from '../weights.js';
import type { Example } from './fit.js';

/** What one seat learned in one game. */
export interface Lesson {
  /** The positions that it judged, in order. */
  positions: Float32Array[];
  won: boolean;
  sites: Example[];
}

const joined = (inputs: readonly (readonly number[])[]): Float32Array => Float32Array.from(inputs.flat());

/** How freely a pupil spends in one turn. It is drawn by lot, so that the networks see what each way leads to. */
type Mood = Pick<Weights, 'bidShare' | 'savings' | 'revivalSavings'>;

const moodOf = (random: Random): Mood => ({
  bidShare: 0.5 + 2 * random(),
  savings: 5 * random(),
  revivalSavings: 16 * random(),
});

export class Pupil {
  readonly bot: Bot;
  /** By turn and stage. A later position of the same stage replaces the earlier. */
  readonly #positions = new Map<string, Float32Array>();
  readonly #sites: Example[] = [];
  readonly #random: Random;
  #plan: Verdict | undefined;
  #mood: Mood;

  constructor(
    readonly seat: FactionId,
    weights: Weights,
    random: Random,
  ) {
    this.#random = random;
    this.#mood = moodOf(random);
    const spending: Playbook = {
      answers: {
        'bidding/bid': (mind) => bidAdvice(this.#inMood(mind)).map(({ action }) => action),
        'revival/turn': (mind) => revive(this.#inMood(mind)),
      },
    };
    const campaign: Playbook = {
      answers: { 'shipment/ship': this.#noting(shipmentAdvice), 'move/move': this.#noting(moveAdvice) },
    };
    this.bot = botFrom([...BRUTAL_SPECIALISTS, campaign, spending, battle, ...HARD_PHASES], weights);
  }

  noteStanding(mind: Mind, stage: Stage): void {
    this.#positions.set(`${mind.table.turn} ${stage}`, joined([standingFeatures(mind, stage)]));
  }

  /** Compares each site of the turn's last plan with how it now stands. */
  endTurn(table: Table): void {
    for (const { front, count, prospect } of this.#plan?.holdings ?? []) {
      if (!prospect.inputs) continue;
      const there = presence(table, front.site.place.territory);
      const enemy = there.some(({ faction }) => areEnemies(table, this.seat, faction));
      const left = countForces(there.filter(({ faction }) => faction === this.seat));
      const survival = count > 0 && !front.site.peaceful ? Math.min(1, left / count) : null;
      const targets = [Number(there.length > 0 && !enemy), Number(enemy), survival];
      this.#sites.push({ inputs: joined(prospect.inputs), targets });
    }
    this.#plan = undefined;
    this.#mood = moodOf(this.#random);
  }

  lesson(winners: readonly FactionId[]): Lesson {
    return { positions: [...this.#positions.values()], won: winners.includes(this.seat), sites: this.#sites };
  }

  #inMood(mind: Mind): Mind {
    return { ...mind, weights: { ...mind.weights, ...this.#mood } };
  }

  #noting(advise: typeof moveAdvice): Policy<Weights> {
    return (mind) => {
      const chosen = advise(mind, learnedForesight(mind)).find(({ action }) => isLegal(mind.view, action));
      if (!chosen) return null;
      this.#plan = chosen.forecast as Verdict;
      this.#positions.set(`${mind.table.turn} moved`, joined(this.#plan.inputs));
      return chosen.action;
    };
  }
}
