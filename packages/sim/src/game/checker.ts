import { Game, randomStream, save, type FactionId, type GameEvent, type GameState } from '@arrakis/engine';
import { cloneState, loadUnrehearsed, violations } from '@arrakis/engine/host';
import { messageOf } from '../input/error.js';
import { firstDifference, isJsonTwin } from './difference.js';
import { FaultError } from './fault.js';

export type CheckLevel = 'full' | 'sample' | 'off';

/** How many actions a sampled twin plays beside the live game. */
const TWIN_ACTIONS = 12;
/** A guess at the length of the first turn. Later samples are spread over the length of the turn before. */
const FIRST_TURN_ACTIONS = 40;

/** Looks for broken invariants and for drift between a game and a twin rebuilt from its save. Throws a FaultError. */
export class Checker {
  private twin: Game | null = null;
  private twinActions = 0;
  private turn = -1;
  private phase = '';
  private turnActions = FIRST_TURN_ACTIONS;
  private sampleAt = -1;
  private readonly random: () => number;

  constructor(
    private readonly game: Game,
    private readonly level: 'full' | 'sample',
    seed: string,
  ) {
    this.random = randomStream(`${seed}/check`);
  }

  /** Call at every position: the first, and after each action. */
  inspect(): void {
    const { turn, phase } = this.game.state.table;
    const over = this.game.result !== null;
    if (this.level === 'full')
      this.rebuild(over || turn !== this.turn || phase !== this.phase ? throughLoad : cloneState);
    else if (this.sampleIsDue(turn) || over) this.rebuild(throughLoad);
    this.turn = turn;
    this.phase = phase;
  }

  /** Plays on the twin the action that the live game has just accepted. */
  follow(seat: FactionId, action: unknown, events: readonly GameEvent[]): void {
    const { twin } = this;
    if (!twin) return;
    const outcome = applyToTwin(twin, seat, action);
    if (!outcome.ok) throw new FaultError('drift', `The reloaded game refuses the action: ${outcome.error.message}`);
    expectSame(events, outcome.events, 'events', 'After playing on');
    if (--this.twinActions === 0) this.retireTwin();
  }

  private sampleIsDue(turn: number): boolean {
    // A turn that ended before its sample came up is checked as it ended.
    const missed = turn !== this.turn && this.sampleAt >= this.turnActions;
    if (turn !== this.turn) {
      this.sampleAt = Math.floor(this.random() * this.turnActions);
      this.turnActions = 0;
    }
    return this.turnActions++ === this.sampleAt || missed;
  }

  private retireTwin(): void {
    const { state } = this.game;
    if (this.twin && !isJsonTwin(state, this.twin.state)) {
      expectSame(state, this.twin.state, 'state', 'After playing on');
      expectSame(state, JSON.parse(save(state)), 'state', 'After saving');
    }
    this.twin = null;
  }

  /** A clone can stand in for a save only of a state that its last twin has just shown to be plain JSON. */
  private rebuild(copyOf: (state: GameState) => GameState): void {
    this.retireTwin();
    const { state } = this.game;
    const broken = violations(state);
    if (broken.length > 0) throw new FaultError('invariant', broken.join('; '));
    this.twin = new Game(copyOf(state));
    this.twinActions = this.level === 'full' ? 1 : TWIN_ACTIONS;
  }
}

function applyToTwin(twin: Game, seat: FactionId, action: unknown): ReturnType<Game['apply']> {
  try {
    return twin.apply(seat, action);
  } catch (error) {
    throw new FaultError('drift', `The reloaded game throws where the live one did not: ${messageOf(error)}`);
  }
}

function throughLoad(state: GameState): GameState {
  const text = save(state);
  const loaded = loadUnrehearsed(text);
  // A value that JSON changed is more useful to name than the refusal that it causes.
  expectSame(state, loaded.ok ? loaded.state : JSON.parse(text), 'state', 'After saving');
  if (loaded.ok) return loaded.state;
  throw new FaultError(
    'drift',
    `load() refuses the game's own save: ${loaded.error.message}`,
    String(loaded.error.path),
  );
}

function expectSame(live: unknown, reloaded: unknown, root: string, moment: string): void {
  const difference = firstDifference(live, reloaded, root);
  if (!difference) return;
  const { path, left, right } = difference;
  throw new FaultError(
    'drift',
    `${moment}, ${path} is ${left} in the live game but ${right} in the reloaded one.`,
    path,
  );
}
