import type { FactionId } from '../data/factions.js';
import { isForShow } from '../kernel/asking.js';
import type { GameEvent, Prompt, SeatView } from '../kernel/context.js';
import type { GameOptions, Machine } from '../kernel/machine.js';
import { explain } from '../kernel/refusal.js';
import { plainPrompt } from '../kernel/views.js';
import { cloneState } from '../state/clone.js';
import type { GameConfig } from '../state/config.js';
import type { GameState } from '../state/state.js';
import type { GameResult } from '../state/table.js';
import { chanceAt, type Chance } from './chance.js';
import { sampleMachine } from './sample-world.js';
import { machineFor, startGame } from './start.js';

/** Why an action is refused: a stable `code`, and a `message` for people. */
export interface ActionError {
  code: string;
  message: string;
}

export type Applied = { ok: true; events: GameEvent[] } | { ok: false; error: ActionError };

const NOBODY: readonly FactionId[] = [];

/** A game played in place: the fast path, and the one implementation behind the pure functions. */
export class Game {
  #machine: Machine;
  readonly #options: GameOptions | undefined;

  /** Takes ownership of `state`, which must come from this engine or from `load`. */
  constructor(state: GameState, options?: GameOptions) {
    this.#machine = machineFor(state, options);
    this.#options = options;
  }

  static create(config: GameConfig, seed: string, options?: GameOptions): Game {
    return Game.#around(startGame(config, seed, options), options);
  }

  static #around(machine: Machine, options: GameOptions | undefined): Game {
    const game = new Game(machine.state, options);
    game.#machine = machine;
    return game;
  }

  get state(): GameState {
    return this.#machine.state;
  }

  get result(): GameResult | null {
    return this.#machine.table.result;
  }

  /** The seats that must act now. For whoever hosts the game: it can name a seat that is asked in secret. */
  get asked(): readonly FactionId[] {
    return this.#machine.question?.asked ?? NOBODY;
  }

  /** While this holds, the seats that are not asked must be sent nothing (INFO-8). */
  get askingInPrivate(): boolean {
    const { question } = this.#machine;
    return question !== null && question.isPrivate;
  }

  /** A stepwise game asks some seats that can only pass, so that there is a pause. That pass belongs in no replay. */
  get askingForShow(): boolean {
    const machine = this.#machine;
    return machine.question !== null && isForShow(machine, machine.rules, machine.question);
  }

  /** The private question at hand, as far as public facts describe it. */
  get chance(): Chance | null {
    const { question } = this.#machine;
    return question && question.isPrivate ? chanceAt(this.#machine, question) : null;
  }

  /** Takes a stepwise game on from a private question that asks nobody. */
  passOver(): GameEvent[] {
    this.#machine.takeEvents();
    this.#machine.passOver();
    return this.#machine.takeEvents();
  }

  /** The events of the game's creation. `apply` returns its own. */
  takeEvents(): GameEvent[] {
    return this.#machine.takeEvents();
  }

  /** The required prompts first. */
  prompts(): Prompt[] {
    const { asked } = this;
    const seats = [...asked, ...this.state.table.order.filter((seat) => !asked.includes(seat))];
    return seats.flatMap((seat) => this.view(seat).prompt ?? []).map(plainPrompt);
  }

  /** No copy is made: read it only, and only until the next `apply`. */
  view(seat: FactionId): SeatView {
    return this.#machine.view(seat);
  }

  /** `action` may be anything at all. A refused one changes nothing. */
  apply(seat: FactionId, action: unknown): Applied {
    const machine = this.#machine;
    machine.takeEvents();
    const refusal = machine.apply(seat, action);
    return refusal ? { ok: false, error: explain(refusal) } : { ok: true, events: machine.takeEvents() };
  }

  /** The copy records events if this game does, and traces nothing. */
  clone(): Game {
    return new Game(cloneState(this.state), { events: this.#options?.events ?? true });
  }

  /** A game that looks the same to this seat, with all that it cannot know dealt afresh. */
  sampleWorld(seat: FactionId, seed: string): Game {
    const options = { events: this.#options?.events ?? true };
    return Game.#around(sampleMachine(this.#machine, seat, seed, options), options);
  }
}
