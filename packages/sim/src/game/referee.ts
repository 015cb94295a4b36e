import {
  Game,
  RULES_VERSION,
  save,
  type Action,
  type FactionId,
  type GameConfig,
  type GameEvent,
  type GameState,
  type Replay,
} from '@arrakis/engine';
import { quoted } from '../input/error.js';
import { Checker, type CheckLevel } from './checker.js';
import { Digest } from './digest.js';
import { FaultError, faultOf } from './fault.js';
import type { Fault } from './record.js';

interface Opening {
  config: GameConfig;
  seed: string;
  /** A save to start from instead of setting up. */
  start?: string;
}

export function openingOf({ config, seed, start }: Replay): Opening {
  return { config, seed, start: start && save(start) };
}

interface RefereeOptions {
  check: CheckLevel;
  /** Events are recorded anyway when the game is checked. */
  events?: boolean;
  trace?: (id: string) => void;
}

/** Holds one game: applies actions, keeps their log and digest, and runs the checks. Throws at the first fault. */
export class Referee {
  readonly log: { seat: FactionId; action: Action }[] = [];
  /** How many actions have been accepted. */
  step = 0;
  private readonly digest = new Digest();
  private live: Game | undefined;
  private checker: Checker | undefined;

  constructor(
    private readonly opening: Opening,
    private readonly options: RefereeOptions,
  ) {}

  /** Sets the game up. That runs rules, which can fail, so it is not the constructor's job. */
  begin(): Game {
    const { config, seed, start } = this.opening;
    const { check, events, trace } = this.options;
    const options = { events: events || check !== 'off', trace };
    const game = start ? new Game(JSON.parse(start) as GameState, options) : Game.create(config, seed, options);
    this.live = game;
    if (check !== 'off') this.checker = new Checker(game, check, seed);
    this.inspect(game);
    return game;
  }

  /** Notes an action before it is tried, so that a replay ends with the action that went wrong. */
  note(seat: FactionId, answer: unknown): Action {
    const action = detached(answer) as Action;
    this.log.push({ seat, action });
    return action;
  }

  apply(game: Game, seat: FactionId, action: Action): readonly GameEvent[] {
    return this.judge(game, seat, action, game.apply(seat, action));
  }

  /** Checks the game after an action that was tried on it. */
  judge(game: Game, seat: FactionId, action: Action, outcome: ReturnType<Game['apply']>): readonly GameEvent[] {
    if (!outcome.ok) {
      const { code, message } = outcome.error;
      throw new FaultError('rejected', `${quoted(action, 300)} was refused (${code}): ${message}`);
    }
    this.step++;
    this.digest.add(seat);
    this.digest.add(action);
    this.checker?.follow(seat, action, outcome.events);
    this.inspect(game);
    return outcome.events;
  }

  fault(error: unknown): Fault {
    const table = this.live?.state.table;
    return { ...faultOf(error, this.step), ...(table && { when: `turn ${table.turn}, ${table.phase}` }) };
  }

  /** The hash of the actions so far and of this ending. */
  seal(ending: unknown): string {
    this.digest.add(ending);
    return this.digest.toString();
  }

  replay(bots: Record<string, string>, fault?: Fault): Replay {
    const { config, seed, start } = this.opening;
    return {
      format: 1,
      rulesVersion: RULES_VERSION,
      config,
      seed,
      ...(start && { start: JSON.parse(start) as GameState }),
      bots,
      ...(fault && { note: `${fault.kind}: ${fault.message}` }),
      // What is not even shaped like an action is quoted in the note instead, so that the file stays readable.
      actions: this.log.filter(({ action }) => typeof action?.type === 'string'),
    };
  }

  private inspect(game: Game): void {
    this.checker?.inspect();
    if (game.asked.length === 0 && !game.result)
      throw new FaultError('stall', 'Nobody can act, but the game is not over.');
  }
}

/** Copies an action that has lists or objects in it: a bot may have taken them from the live state, which will change. */
function detached(value: unknown): unknown {
  if (typeof value !== 'object' || value === null) return value;
  if (Array.isArray(value)) return value.map(detached);
  let copy: Record<string, unknown> | undefined;
  for (const key in value) {
    const field = (value as Record<string, unknown>)[key];
    if (typeof field === 'object' && field !== null) (copy ??= { ...value })[key] = detached(field);
  }
  return copy ?? value;
}
