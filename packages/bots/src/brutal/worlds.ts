/** Trying an action out in a world that the seat thinks possible. */
import { allyOf, type Action, type FactionId, type Game, type Table } from '@arrakis/engine';
import { playOn, toolsFor } from '@arrakis/table';
import { duelOf } from '../knowledge/duel.js';
import { must, othersOf } from '../knowledge/table.js';
import { kindOf, type Kind } from '../learning/menus/index.js';
import { shippedFor } from '../learning/shipped/networks.js';
import { sharesIn } from '../learning/value.js';
import { believedWorld } from './beliefs.js';
import { plannerFor, understudyFor } from './understudies.js';
import type { Mind } from './weights.js';

export function mustApply(game: Game, seat: FactionId, action: Action): void {
  const applied = game.apply(seat, action);
  if (!applied.ok) throw new Error(`${seat} sent ${JSON.stringify(action)}: ${applied.error.message}`);
}

/** Whether what came of a decision can be seen: its battle is over, or else the turn is. */
function hasPlayedOut(kind: Kind, then: Table, now: Table): boolean {
  if (now.turn !== then.turn) return true;
  if (kind !== 'plan') return false;
  return (
    now.battle?.territory !== then.battle?.territory ||
    (now.battle?.sides.some(({ lead }, at) => lead !== then.battle?.sides[at]?.lead) ?? false)
  );
}

/** The critic has learned to judge a position just before one of a model's decisions. */
function isJudgeable(world: Game): boolean {
  return kindOf(world.view(must(world.asked[0], 'a seat that is asked'))) !== undefined;
}

const sideOf = (table: Table, seat: FactionId): FactionId[] =>
  table.order.filter((each) => each === seat || each === allyOf(table, seat));

export class World {
  readonly #game: Game;
  readonly #luck: string;

  /** `count` is the number of worlds that this decision has had. */
  constructor(
    private readonly mind: Mind,
    private readonly kind: Kind,
    count: number,
  ) {
    const { view, table, seat, tools } = mind;
    const rivals = kind === 'plan' ? sideOf(table, duelOf(view).foe) : othersOf(table, seat);
    const game = (this.#game = believedWorld(mind, rivals));
    this.#luck = String(tools.random());
    // The foe's plan is sealed, so one serves against all of the seat's.
    const foe = kind === 'plan' ? game.asked.find((other) => other !== seat) : undefined;
    if (foe) mustApply(game, foe, plannerFor(table, count).decide(game.view(foe), toolsFor(game, foe, this.#luck)));
  }

  /** The seat's share of the win after this action. Every action meets the same luck. */
  shareAfter(action: Action): number {
    const { table, seat } = this.mind;
    const understudy = understudyFor(table);
    const game = this.#game.clone();
    const until = (): boolean =>
      game.result !== null || (hasPlayedOut(this.kind, table, game.state.table) && isJudgeable(game));
    mustApply(game, seat, action);
    playOn(game, () => understudy, { seed: this.#luck, until, offers: false });
    return sharesIn(game, shippedFor(table).value)[seat] ?? 0;
  }
}
