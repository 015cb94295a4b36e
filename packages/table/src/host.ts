import type { Action, ActionError, FactionId, Game, GameEvent, SeatView } from '@arrakis/engine';
import type { BotTools } from './bot.js';
import { callRounds, newSchedule, owe, type Schedule } from './schedule.js';
import { isOverture, isTalk, listenerOf, silenced, TALK_A_PHASE } from './talk.js';
import { toolsFor } from './tools.js';

/** A bot's go: to answer the decision it is asked, or to take an optional action if it likes. */
export interface Call {
  seat: FactionId;
  kind: 'decide' | 'offer';
}

export type Outcome = { ok: true; events: GameEvent[] } | { ok: false; error: ActionError };

const TOO_MUCH_TALK: ActionError = {
  code: 'too-much-talk',
  message: `A seat may make ${TALK_A_PHASE.anyone} offers, bribes and the like in one phase`,
};

const everyone = (): boolean => true;

/**
 * Runs one game in place: whose go it is, what that seat is handed, and how much it may talk. The farm, the server,
 * solo play and search all go through it, so the same seed and bots give the same game in each. All that it keeps is
 * `schedule`, which is plain JSON.
 */
export class Host {
  constructor(
    readonly game: Game,
    private readonly seed: string,
    readonly schedule: Schedule = newSchedule(),
  ) {
    this.look();
  }

  /** The next go among the seats that bots play. Null if the game is over, or waits for other seats. */
  next(isBot: (seat: FactionId) => boolean = everyone): Call | null {
    const offered = this.schedule.due.length > 0 ? this.owed(isBot)[0] : undefined;
    if (offered) return { seat: offered, kind: 'offer' };
    const seat = this.game.asked.find(isBot);
    return seat ? { seat, kind: 'decide' } : null;
  }

  /** The bots that may take an optional action before play goes on. Their chance keeps while none could be taken. */
  owed(isBot: (seat: FactionId) => boolean = everyone): FactionId[] {
    const { game } = this;
    const [asked] = game.asked;
    if (!asked || game.askingInPrivate || game.view(asked).prompt?.kind === 'sealed') return [];
    return this.schedule.due.filter((seat) => isBot(seat));
  }

  /** Live: read it only, and only until the game changes. */
  viewFor({ seat }: Call): SeatView {
    const view = this.game.view(seat);
    return this.overturesOf(seat) < TALK_A_PHASE.bot ? view : silenced(view);
  }

  /**
   * Seeded by how far the seat has come, so that a bot thinks the same after a restart or an undo. `stream` tells
   * apart bots that should not share their luck.
   */
  toolsFor({ seat, kind }: Call, stream = '', fellBack?: BotTools['fellBack']): BotTools {
    const { actions, turn, phase, battle, untilSurprise } = this.schedule;
    const moment = kind === 'offer' ? `/${turn}/${phase}/${battle}/${untilSurprise}` : '';
    return toolsFor(this.game, seat, `${this.seed}/bot/${seat}/${stream}/${actions[seat] ?? 0}${moment}`, fellBack);
  }

  /** The seat wants no optional action now. */
  decline(seat: FactionId): void {
    const { due } = this.schedule;
    if (due.includes(seat)) due.splice(due.indexOf(seat), 1);
  }

  /** Plays what a bot chose in its go. */
  take({ seat, kind }: Call, action: Action): Outcome {
    if (kind === 'decide') return this.apply(seat, action);
    const outcome = this.play(seat, action, false);
    if (!outcome.ok) return outcome;
    this.decline(seat);
    // It may have more to do.
    if (this.overturesOf(seat) < TALK_A_PHASE.bot) owe(this.schedule, seat);
    return outcome;
  }

  /** A refused action changes nothing. */
  apply(seat: FactionId, action: Action): Outcome {
    if (isOverture(action?.type) && this.overturesOf(seat) >= TALK_A_PHASE.anyone)
      return { ok: false, error: TOO_MUCH_TALK };
    return this.play(seat, action, true);
  }

  /** Plays an action from the game's history, which no limit on talk may refuse now. */
  repeat(seat: FactionId, action: Action): Outcome {
    return this.play(seat, action, true);
  }

  /** Takes a stepwise game on from a private question that asks nobody. */
  passOver(): GameEvent[] {
    const events = this.game.passOver();
    this.look();
    return events;
  }

  private play(seat: FactionId, action: Action, inTurn: boolean): Outcome {
    const { game, schedule } = this;
    const inOpen = !game.askingInPrivate;
    const outcome = game.apply(seat, action);
    if (!outcome.ok) return outcome;
    schedule.actions[seat] = (schedule.actions[seat] ?? 0) + 1;
    if (isTalk(action.type)) this.hear(seat, action);
    else if (inOpen && inTurn && schedule.untilSurprise > 0) schedule.untilSurprise--;
    this.look();
    return outcome;
  }

  /** Only the seat spoken to gets a chance to reply: a third bot's sudden move would betray the talk. */
  private hear(seat: FactionId, action: Action): void {
    const spoken = this.overturesOf(seat);
    if (isOverture(action.type)) this.schedule.overtures[seat] = spoken + 1;
    const listener = listenerOf(this.game.state.table, seat, action);
    if (listener && spoken < TALK_A_PHASE.anyone) owe(this.schedule, listener);
  }

  private look(): void {
    if (!this.game.askingInPrivate) callRounds(this.schedule, this.game.state.table, this.seed);
  }

  private overturesOf(seat: FactionId): number {
    return this.schedule.overtures[seat] ?? 0;
  }
}
