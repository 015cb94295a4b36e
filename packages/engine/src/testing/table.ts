import { expect } from 'vitest';
import { choices, describeEvent, view } from '../api/functions.js';
import { Game, type ActionError } from '../api/game.js';
import { firstAction } from '../api/playing.js';
import { loadUnrehearsed, save } from '../api/save.js';
import { toLocation, type ScenarioDescription } from '../api/scenario-description.js';
import { stageScenario } from '../api/scenario.js';
import { statusOfLeader } from '../core/leaders.js';
import { ALL_TERRITORY_IDS, territoryOf } from '../data/board.js';
import type { CardId } from '../data/cards.js';
import type { FactionId } from '../data/factions.js';
import type { LeaderId } from '../data/leaders.js';
import type { TurnPhase } from '../data/phases.js';
import type { FieldChoices } from '../kernel/choices.js';
import type { Action, GameEvent, Prompt, View } from '../kernel/context.js';
import { machineFor } from '../api/start.js';
import type { ForceKind } from '../state/atoms.js';
import type { GameConfig } from '../state/config.js';
import { countForces, reservesOf } from '../state/forces.js';
import type { GameState } from '../state/state.js';
import type { LeaderStatus, Table } from '../state/table.js';

const MOST_IDLE_ACTIONS = 3000;

/** A game for a test to play through real actions. It is saved and loaded again after every one. */
export class TestTable {
  private game: Game;

  constructor(
    state: GameState,
    readonly events: GameEvent[] = [],
  ) {
    this.game = new Game(state);
  }

  get state(): GameState {
    return this.game.state;
  }

  get table(): Table {
    return this.state.table;
  }

  /** The seats that must act. */
  get asked(): readonly FactionId[] {
    return this.game.asked;
  }

  /** The id of the decision being asked, such as `bidding/bid`. */
  get decision(): string | null {
    const [seat] = this.asked;
    return seat ? this.prompt(seat)!.decision : null;
  }

  prompt(seat: FactionId): Prompt | null {
    return this.game.view(seat).prompt;
  }

  /** The action types that a seat has now. */
  actions(seat: FactionId): readonly string[] {
    return this.prompt(seat)?.actions ?? [];
  }

  view(seat: FactionId | 'spectator'): View {
    return view(this.state, seat);
  }

  choices(seat: FactionId, partial: Record<string, unknown>): FieldChoices | null {
    return choices(this.view(seat), partial);
  }

  /** The legal values of the next field, if it is a `one` or a `number`. */
  options(seat: FactionId, partial: Record<string, unknown>): unknown[] {
    const next = this.choices(seat, partial);
    if (next?.kind === 'one') return next.options;
    if (next?.kind !== 'number') throw new Error(`The next field is ${next ? `a ${next.kind}` : 'absent'}`);
    const all = Array.from(
      { length: (next.max - next.min) / next.step + 1 },
      (_, index) => next.min + index * next.step,
    );
    return all.filter((value) => !next.except.includes(value));
  }

  /** Throws if the action is refused. */
  act(seat: FactionId, action: Action): this {
    this.apply(seat, action);
    return this.reload();
  }

  /** Each of these seats passes, in turn. */
  pass(...seats: FactionId[]): this {
    for (const seat of seats) this.act(seat, { type: 'pass' });
    return this;
  }

  /** Asserts that the action is refused with this code, and changes nothing. */
  refusal(seat: FactionId, action: Action, code: string): ActionError {
    const before = save(this.state);
    const applied = this.game.apply(seat, action);
    if (applied.ok) throw new Error(`${seat} was allowed ${JSON.stringify(action)}`);
    expect(applied.error.code, applied.error.message).toBe(code);
    expect(save(this.state)).toBe(before);
    return applied.error;
  }

  /** Plays idly (a pass where there is one, else the first legal action) until the test holds. */
  playUntil(test: () => boolean, what = 'the condition'): this {
    for (let played = 0; !test(); played++) {
      const [seat] = this.asked;
      if (!seat || played > MOST_IDLE_ACTIONS) throw new Error(`The game never reached ${what}`);
      const seen = this.game.view(seat);
      this.act(seat, firstAction(seen, 'pass') ?? firstAction(seen)!);
    }
    return this;
  }

  /** Until this decision is asked; of this seat, if one is given. It must come within the present turn or the next. */
  until(decision: string, seat?: FactionId): this {
    const lastTurn = this.table.turn + 1;
    return this.playUntil(() => {
      if (this.table.turn > lastTurn) throw new Error(`${decision} was not asked${seat ? ` of ${seat}` : ''}`);
      return this.decision === decision && (!seat || this.asked.includes(seat));
    }, decision);
  }

  /** Until this seat is asked something and has an action of this type, and then plays it. */
  actWhenAsked(seat: FactionId, action: Action): this {
    const lastTurn = this.table.turn + 1;
    this.playUntil(
      () => this.table.turn > lastTurn || (this.asked.includes(seat) && this.actions(seat).includes(action.type)),
      action.type,
    );
    return this.act(seat, action);
  }

  /** Until an event of this type has happened once more. The game then stands at the next decision. */
  untilEvent(type: string): this {
    const before = this.eventsOf(type).length;
    return this.playUntil(() => this.eventsOf(type).length > before, type);
  }

  /** Until this phase next begins. The game then stands at the next decision, which may be in a later phase. */
  untilPhase(phase: TurnPhase): this {
    const count = (): number => this.eventsOf('phase-began').filter((data) => data.phase === phase).length;
    const before = count();
    return this.playUntil(() => count() > before, phase);
  }

  untilEnd(): this {
    return this.playUntil(() => this.table.result !== null, 'its end');
  }

  /** Passes through any windows. */
  skipWindows(): this {
    return this.playUntil(() => this.asked[0] === undefined || this.prompt(this.asked[0])!.kind !== 'window');
  }

  /** Plays idly up to the next battle plans and submits these. Fields left out: the first leader, and a dial of 0. */
  plans(plans: Partial<Record<FactionId, Record<string, unknown>>>): this {
    this.until('plan/plan');
    while (this.decision === 'plan/plan' && this.table.battle?.stage === 'plans') {
      const [seat] = this.asked as [FactionId];
      const last = this.asked.length === 1 && this.table.order.some((other) => this.state.secrets[other]!.sealed);
      this.act(seat, {
        type: 'plan',
        leader: this.options(seat, { type: 'plan' })[0] as string,
        dial: 0,
        ...plans[seat],
      });
      if (last) break;
    }
    return this;
  }

  /** Plays idly until the battle under way is over. The idle winner discards what it played. */
  finishBattle(): this {
    const { battle } = this.table;
    const fought = this.eventsOf('battle-chosen').length;
    return battle ? this.playUntil(() => !this.table.battle || this.eventsOf('battle-chosen').length > fought) : this;
  }

  spice(seat: FactionId): number {
    return this.state.secrets[seat]!.spice;
  }

  hand(seat: FactionId): CardId[] {
    return this.state.secrets[seat]!.hand;
  }

  /** In a location or a whole territory; of one kind or of all. */
  forces(seat: FactionId, place: string, kind?: ForceKind): number {
    const isThere = (location: string): boolean =>
      ALL_TERRITORY_IDS.includes(place) ? territoryOf(location) === place : location === toLocation(place);
    return countForces(
      this.table.forces.filter(
        (group) => group.faction === seat && isThere(group.location) && (!kind || group.kind === kind),
      ),
    );
  }

  reserves(seat: FactionId, kind?: ForceKind): number {
    return countForces(reservesOf(this.table, seat).filter((group) => !kind || group.kind === kind));
  }

  tanks(seat: FactionId, kind?: 'regular' | 'elite'): number {
    const { tanks } = this.table.factions[seat]!;
    return kind ? tanks[kind] : tanks.regular + tanks.elite;
  }

  /** The truth, even of a secret captive. */
  leader(id: LeaderId): LeaderStatus {
    return statusOfLeader(machineFor(this.state), id);
  }

  /** The data of every event of a type so far; only those a seat was shown, if one is given. */
  eventsOf(type: string, seat?: FactionId | 'spectator'): Record<string, unknown>[] {
    return this.seenBy(seat)
      .filter((event) => event.type === type)
      .map(({ data }) => data as Record<string, unknown>);
  }

  seenBy(seat?: FactionId | 'spectator'): GameEvent[] {
    return this.events.filter(({ audience }) => !seat || audience === 'all' || audience.includes(seat as FactionId));
  }

  chronicle(seat?: FactionId | 'spectator'): string[] {
    return this.seenBy(seat).map(describeEvent);
  }

  private apply(seat: FactionId, action: Action): void {
    const applied = this.game.apply(seat, action);
    if (!applied.ok) {
      throw new Error(
        `${seat} was refused ${JSON.stringify(action)}: ${applied.error.message} [asking ${this.asked.join()} ${this.decision}]`,
      );
    }
    applied.events.forEach(describeEvent);
    this.events.push(...applied.events);
  }

  /** Goes on from the game's own save. The rehearsal that `load` adds is left to the property tests. */
  reload(): this {
    const loaded = loadUnrehearsed(save(this.state));
    if (!loaded.ok) throw new Error(`The game no longer loads: ${loaded.error.message}`);
    this.game = new Game(loaded.state);
    return this;
  }
}

/** A test's game from a scenario. */
export function play(description: ScenarioDescription): TestTable {
  const machine = stageScenario(description);
  return new TestTable(machine.state, machine.takeEvents()).reload();
}

/** A test's game from the very start of setup. */
export function newGame(config: Omit<GameConfig, 'modules'> & Partial<GameConfig>, seed = 'test'): TestTable {
  const game = Game.create({ modules: [], ...config }, seed);
  return new TestTable(game.state, game.takeEvents()).reload();
}
