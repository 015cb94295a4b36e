/** Playing a replay again, to look at the positions that it passed through. */
import { Game, RULES_VERSION, type GameEvent, type GameOptions, type Replay } from '@arrakis/engine';
import { PASS } from '../bot.js';

/** A replay that these rules cannot play. The message says why. */
export class Unplayable extends Error {}

/** A place where play came to rest, if only to ask nobody. Every phase begins with one. */
export interface Halt {
  /** Live: it moves on when the walk does. */
  game: Game;
  /** How many actions have been played. */
  step: number;
  /** What has happened since the last halt. */
  events: GameEvent[];
  /** The action that is played here, if one is. */
  next: Replay['actions'][number] | null;
}

function openingOf({ rulesVersion, config, seed, start }: Replay, options: GameOptions): Game {
  if (rulesVersion !== RULES_VERSION) {
    throw new Unplayable(
      `It was played under other rules (version ${rulesVersion}) than these (version ${RULES_VERSION}), so it can only be watched.`,
    );
  }
  return start ? new Game(new Game(start).clone().state, options) : Game.create(config, seed, options);
}

/** Goes on from a question that only a stepwise game stops at, and that so has no action in a replay. */
function passBy(game: Game): GameEvent[] {
  const [asked] = game.asked;
  if (!asked) return game.passOver();
  const outcome = game.apply(asked, PASS);
  if (!outcome.ok) throw new Error(`${asked} cannot pass a question that is asked for show: ${outcome.error.message}`);
  return outcome.events;
}

/** Throws an `Unplayable` if the replay is of other rules, or once it comes to an action that is refused. */
export function* walk(replay: Replay): Generator<Halt> {
  const game = openingOf(replay, { stepwise: true });
  let events = game.takeEvents();
  for (let step = 0; ; step++) {
    while (!game.result && (game.asked.length === 0 || game.askingForShow)) {
      yield { game, step, events, next: null };
      events = passBy(game);
    }
    const next = replay.actions[step] ?? null;
    yield { game, step, events, next };
    if (!next) return;
    const outcome = game.apply(next.seat, next.action);
    if (!outcome.ok)
      throw new Unplayable(
        `Action ${step + 1} (${next.seat}: ${next.action.type}) is refused: ${outcome.error.message}.`,
      );
    ({ events } = outcome);
  }
}

/** The game after so many actions, with all the events that led there. */
export function gameAfter(replay: Replay, actions: number): { game: Game; events: GameEvent[] } {
  const halts = [...walk({ ...replay, actions: replay.actions.slice(0, actions) })];
  const { game } = halts[0] as Halt;
  return { game: game.clone(), events: halts.flatMap(({ events }) => events) };
}

/** Names the stretch of play that the game is in: one battle, one faction's shipment and move, or else one phase. */
export function sceneOf({ state: { table } }: Game): string {
  const { turn, phase, battle, shipmentTurn } = table;
  const part = battle ? [battle.territory, ...battle.sides.map(({ lead }) => lead)].join(' ') : shipmentTurn?.seat;
  return `${turn} ${phase} ${part ?? ''}`;
}
