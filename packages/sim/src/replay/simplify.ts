import { createBot } from '@arrakis/bots';
import type { Game, Replay } from '@arrakis/engine';
import { toolsFor } from '@arrakis/table';
import type { CheckLevel } from '../game/checker.js';
import { FaultError } from '../game/fault.js';
import type { Fault } from '../game/record.js';
import { openingOf, Referee } from '../game/referee.js';

type Move = Replay['actions'][number];

/** A move with the moment at which it was made, so that it can still be placed when earlier moves are gone. */
interface Cue extends Move {
  moment: string;
}

interface Trial {
  check: CheckLevel;
  /** Whether a fault is the one being hunted. */
  wanted(fault: Fault): boolean;
  /** A further check of every position, which fails by throwing. */
  inspect?(game: Game): void;
  outOfTime(): boolean;
}

const momentOf = ({ state: { table } }: Game): string => `${table.turn}/${table.phase}`;

function cuesOf(replay: Replay): Cue[] {
  const game = new Referee(openingOf(replay), { check: 'off' }).begin();
  return replay.actions.map((move, at) => {
    const moment = momentOf(game);
    // The last action is the one that fails.
    if (at < replay.actions.length - 1) game.apply(move.seat, move.action);
    return { ...move, moment };
  });
}

/** Plays each cue as soon as it is legal in its phase, and fills the gaps with passes or a passive bot's answers. */
function perform(replay: Replay, cues: readonly Cue[], trial: Trial): Replay | null {
  const referee = new Referee(openingOf(replay), { check: trial.check });
  const passive = createBot('passive');
  const left = [...cues];

  function attempt(game: Game, { seat, action }: Move): boolean {
    try {
      referee.apply(game, seat, referee.note(seat, action));
    } catch (error) {
      if (!(error instanceof FaultError && error.kind === 'rejected')) throw error;
      referee.log.pop();
      return false;
    }
    trial.inspect?.(game);
    return true;
  }

  function advance(game: Game): boolean {
    const moment = momentOf(game);
    const [seat] = game.asked;
    const first = left.findIndex((cue) => cue.moment === moment);
    const own = left.findIndex((cue) => cue.moment === moment && cue.seat === seat);
    for (const at of new Set([first, own])) {
      const cue = left[at];
      if (cue && attempt(game, cue)) return left.splice(at, 1).length > 0;
    }
    if (!seat) return false;
    if (attempt(game, { seat, action: { type: 'pass' } })) return true;
    return attempt(game, { seat, action: passive.decide(game.view(seat), toolsFor(game, seat, 'filler')) });
  }

  try {
    const game = referee.begin();
    while (referee.step < replay.actions.length && advance(game));
    return null;
  } catch (error) {
    const fault = referee.fault(error);
    return trial.wanted(fault) ? referee.replay(replay.bots ?? {}, fault) : null;
  }
}

const deeds = ({ actions }: Replay): number => actions.filter(({ action }) => action.type !== 'pass').length;

/** Drops ever smaller runs of actions for as long as the fault stays and the game gets shorter or quieter. */
export function simplify(replay: Replay, trial: Trial): Replay {
  let best = replay;
  let cues = cuesOf(replay);
  for (let size = Math.ceil(cues.length / 2); size >= 1; size = Math.floor(size / 2)) {
    for (let from = 0; from < cues.length && !trial.outOfTime();) {
      const fewer = cues.toSpliced(from, size);
      const tried = perform(best, fewer, trial);
      if (tried && (tried.actions.length < best.actions.length || deeds(tried) <= deeds(best)))
        [best, cues] = [tried, fewer];
      else from += size;
    }
  }
  return best;
}
