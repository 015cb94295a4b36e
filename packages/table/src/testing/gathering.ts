import { Game, scenario, type Action, type FactionId, type ScenarioDescription } from '@arrakis/engine';
import { DEFAULT_ORDERS, PACE_LIMITS, type Orders, type Play } from '../protocol/index.js';
import type { Roster } from '../roster.js';
import { nextChore } from '../sitting/chores.js';
import type { Company } from '../sitting/company.js';
import { dueSeats } from '../sitting/due.js';
import { matchSchema, type Move, type Position } from '../sitting/match.js';
import { sightOf } from '../sitting/sight.js';
import { Sitting } from '../sitting/sitting.js';
import { plain, someAction } from './positions.js';

export const HOUR = 3_600_000;
export const DAY = 24 * HOUR;

/** People at a slow game, with a clock that the test turns. The match goes through its stored form at each change. */
export class Gathering {
  now = 0;
  readonly company: Company;
  readonly history: Move[] = [];
  position!: Position;

  constructor(start: ScenarioDescription, orders: Partial<Orders> = {}) {
    const game = new Game(scenario(start));
    const chair = () => ({ bot: 'none', botPlaying: false, orders: { ...DEFAULT_ORDERS, ...orders } });
    this.company = {
      chairs: Object.fromEntries(game.state.table.order.map((seat) => [seat, chair()])),
      limits: { pace: 'day', paceMs: 0, ...PACE_LIMITS.day },
    };
    this.keep(Sitting.begin(game, 'a gathering', true, this.surroundings));
  }

  get table() {
    return this.position.shown.state.table;
  }

  /** What each seat that is due is asked. */
  get asked(): Partial<Record<FactionId, string | null | undefined>> {
    const due = dueSeats(this.position, this.company);
    return Object.fromEntries(due.map(({ seat }) => [seat, this.play(seat).view.prompt?.decision]));
  }

  play(seat: FactionId | null): Play {
    return plain(sightOf(this.position, this.company.limits, seat).play);
  }

  change(edit: (sitting: Sitting) => void): void {
    const match = matchSchema.parse(plain(this.position.match));
    const sitting = new Sitting({ ...this.position, match }, this.surroundings);
    edit(sitting);
    this.keep(sitting);
  }

  act(seat: FactionId, action?: Action): void {
    const { view, promptId, seen } = this.play(seat);
    this.change((sitting) => sitting.act(seat, promptId, action ?? someAction(view), seen));
  }

  /** Lets time pass, and does the chores that have fallen due. */
  wait(ms: number): void {
    this.now += ms;
    if ((nextChore(this.position, this.company)?.at ?? Infinity) <= this.now) this.change((sitting) => sitting.tick());
  }

  private get surroundings() {
    return { company: this.company, roster: {} as Roster, now: this.now };
  }

  private keep({ match, game, shown, moves, kept }: Sitting): void {
    this.position = { match, game, shown };
    this.history.splice(kept ?? this.history.length, Infinity, ...moves);
    this.wait(0);
  }
}
