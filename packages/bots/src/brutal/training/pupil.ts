/** A `brutal` that writes down every position it judges, and what came of it. */
import type { FactionId } from '@arrakis/engine';
import { areEnemies, countForces, presence, type Table } from '@arrakis/engine/internal';
import type { Bot } from '../../bot.js';
import { moveAdvice, shipmentAdvice } from '../../hard/campaign.js';
import { HARD_SPECIALISTS } from '../../hard/index.js';
import { botFrom, isLegal, type Policy } from '../../playbook.js';
import { BRUTAL_PLAYBOOKS } from '../index.js';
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

export class Pupil {
  readonly bot: Bot;
  /** By turn and stage. A later position of the same stage replaces the earlier. */
  readonly #positions = new Map<string, Float32Array>();
  readonly #sites: Example[] = [];
  #plan: Verdict | undefined;

  constructor(
    readonly seat: FactionId,
    weights: Weights,
  ) {
    const campaign: Playbook = {
      answers: { 'shipment/ship': this.#noting(shipmentAdvice), 'move/move': this.#noting(moveAdvice) },
    };
    // A faction's own powers come first, as they do for `brutal`.
    const specialists = HARD_SPECIALISTS.filter(({ answers }) => answers?.['shipment/ship'] ?? answers?.['move/move']);
    this.bot = botFrom([...specialists, campaign, ...BRUTAL_PLAYBOOKS], weights);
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
  }

  lesson(winners: readonly FactionId[]): Lesson {
    return { positions: [...this.#positions.values()], won: winners.includes(this.seat), sites: this.#sites };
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
