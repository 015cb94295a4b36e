import { Game, parseReplay, RULES_VERSION, type FactionId, type GameEvent, type Replay } from '@arrakis/engine';
import { cloneState, countForces, forcesOnArrakis, strongholdCount } from '@arrakis/engine/internal';
import { messageOf } from './table';

export const MAX_REPLAY_BYTES = 20_000_000;
const CHECKPOINT_EVERY = 100;

export interface Standing {
  strongholds: number;
  forces: number;
  spice: number;
}

/** A place to stop: something has happened there. */
export interface Stop {
  actions: number;
  events: number;
  turn: number;
}

/** A replay, played through once and indexed so that any moment of it is quick to reach. */
export class Recording {
  readonly events: GameEvent[] = [];
  readonly stops: Stop[] = [];
  /** How the factions stood after setup and at the end of each turn. */
  readonly standings: Partial<Record<FactionId, Standing>>[] = [];
  /** Why it ends early, as the replay of a fault does. */
  readonly fault: string | null = null;
  private readonly checkpoints: Game[] = [];

  constructor(readonly replay: Replay) {
    const game = replay.start ? new Game(cloneState(replay.start)) : Game.create(replay.config, replay.seed);
    this.note(game, 0, game.takeEvents());
    for (const [index, { seat, action }] of replay.actions.entries()) {
      try {
        const outcome = game.apply(seat, action);
        if (!outcome.ok) throw new Error(outcome.error.message);
        this.note(game, index + 1, outcome.events);
      } catch (error) {
        this.fault = `The replay stops at action ${index + 1} (${seat}: ${action.type}). ${messageOf(error)}`;
        break;
      }
    }
  }

  /** A game of its own, as it stood after so many actions. */
  gameAt(actions: number): Game {
    const nearest = Math.floor(actions / CHECKPOINT_EVERY);
    const game = this.checkpoints[nearest]?.clone();
    if (!game) throw new Error(`The replay has no action ${actions}`);
    for (const { seat, action } of this.replay.actions.slice(nearest * CHECKPOINT_EVERY, actions))
      game.apply(seat, action);
    return game;
  }

  private note(game: Game, actions: number, events: readonly GameEvent[]): void {
    const { table, secrets } = game.state;
    if (actions % CHECKPOINT_EVERY === 0) this.checkpoints.push(game.clone());
    this.events.push(...events);
    if (actions > 0 && events.length === 0) return;
    this.stops.push({ actions, events: this.events.length, turn: table.turn });
    const turnsDone = table.result ? table.turn : table.turn - 1;
    if (turnsDone < 0) return;
    this.standings[turnsDone] ??= Object.fromEntries(
      table.order.map((seat) => [
        seat,
        {
          strongholds: strongholdCount(game.view(seat), seat),
          forces: countForces(forcesOnArrakis(table, seat)),
          spice: secrets[seat]?.spice ?? 0,
        },
      ]),
    );
  }
}

/** Throws an error that says what is wrong with the file. */
export function parseRecording(text: string): Recording {
  const parsed = parseReplay(text);
  if (!parsed.ok) throw new Error(parsed.error.message);
  const { rulesVersion } = parsed.replay;
  if (rulesVersion !== RULES_VERSION) {
    const age = rulesVersion > RULES_VERSION ? 'newer' : 'older';
    throw new Error(
      `It was played under ${age} rules (version ${rulesVersion}) than this table’s (version ${RULES_VERSION}).`,
    );
  }
  return new Recording(parsed.replay);
}
