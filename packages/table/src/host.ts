import type { Action, ActionError, DecisionId, FactionId, Game, GameEvent, Phase, SeatView } from '@arrakis/engine';
import type { Bot, BotTools, Interests } from './bot.js';
import { keyOf, luckFrom, mixed } from './luck.js';
import { callRounds, newSchedule, type Schedule } from './schedule.js';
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

const PASS: Action = Object.freeze({ type: 'pass' });

function add(seats: FactionId[], seat: FactionId): void {
  if (!seats.includes(seat)) seats.push(seat);
}

function remove(seats: FactionId[], seat: FactionId): void {
  if (seats[0] === seat) seats.shift();
  else if (seats.includes(seat)) seats.splice(seats.indexOf(seat), 1);
}

/** Whether a bot wants to be asked this window, or with null for an offer, in this phase. */
export function caresAbout(interests: Interests, window: DecisionId | null, phase: string): boolean {
  const when = window ? (interests[window] ?? interests.windows) : interests.offers;
  return when === true || (when?.includes(phase as Phase) ?? false);
}

const everyone = (): boolean => true;

/**
 * Runs one game in place: whose go it is, what that seat is handed, and how much it may talk. The farm, the server,
 * solo play and search all go through it, so the same seed and bots give the same game in each. All that it must keep is
 * `schedule`, which is plain JSON.
 */
export class Host {
  private readonly factions: readonly FactionId[];
  /** By place among the factions. */
  private readonly minds: { key: number; memory: Map<unknown, unknown> }[] = [];
  private key: number | undefined;

  constructor(
    readonly game: Game,
    private readonly seed: string,
    readonly schedule: Schedule = newSchedule(),
  ) {
    this.factions = game.state.table.config.factions;
    if (schedule.actions.length === 0) schedule.actions = this.factions.map(() => 0);
    this.look();
  }

  /** The next go among the seats that bots play. Null if the game is over, or waits for other seats. */
  next(isBot: (seat: FactionId) => boolean = everyone): Call | null {
    const offered = this.schedule.due.length > 0 && this.takesOffers() && this.schedule.due.find(isBot);
    if (offered) return { seat: offered, kind: 'offer' };
    const seat = this.game.asked.find(isBot);
    return seat ? { seat, kind: 'decide' } : null;
  }

  /** The bots that may take an optional action before play goes on. Their chance keeps while none could be taken. */
  owed(isBot: (seat: FactionId) => boolean = everyone): FactionId[] {
    return this.takesOffers() ? this.schedule.due.filter(isBot) : [];
  }

  /**
   * The answer of a bot that has declared that it does not care about this go: a pass, or null for an offer. Undefined
   * if the bot has to be asked.
   */
  unasked({ seat, kind }: Call, interests: Interests | undefined): Action | null | undefined {
    if (!interests || (kind === 'decide' && !this.game.askingInPrivate)) return undefined;
    const prompt = kind === 'decide' ? this.game.view(seat).prompt : null;
    if (prompt && prompt.kind !== 'window') return undefined;
    if (!prompt && interests.offers && this.schedule.spokenTo.includes(seat)) return undefined;
    if (caresAbout(interests, prompt?.decision ?? null, this.game.state.table.phase)) return undefined;
    return prompt ? PASS : null;
  }

  /** What a bot makes of its go: an action, or null for a declined offer. */
  consult(call: Call, bot: Bot): Action | null {
    const answer = this.unasked(call, bot.interests);
    return answer === undefined ? (bot[call.kind]?.(this.viewFor(call), this.toolsFor(call)) ?? null) : answer;
  }

  /** Live: read it only, and only until the game changes. */
  viewFor({ seat }: Call): SeatView {
    const view = this.game.view(seat);
    return this.overturesOf(seat) < TALK_A_PHASE.bot ? view : silenced(view);
  }

  /**
   * Seeded by how far the seat has come, so that a bot thinks the same after a restart or an undo. `stream` tells
   * apart bots that should not share their luck, and is the same for a seat all game.
   */
  toolsFor({ seat, kind }: Call, stream = '', fellBack?: BotTools['fellBack']): BotTools {
    const { actions, rounds } = this.schedule;
    const place = this.factions.indexOf(seat);
    const { key, memory } = (this.minds[place] ??= {
      key: keyOf(`${this.seed}/bot/${seat}/${stream}`),
      memory: new Map(),
    });
    const go = mixed(mixed(key, actions[place] ?? 0), kind === 'offer' ? rounds : -1);
    return toolsFor(this.game, seat, luckFrom(go), { memory, fellBack });
  }

  /** The seat wants no optional action now. */
  decline(seat: FactionId): void {
    remove(this.schedule.due, seat);
    remove(this.schedule.spokenTo, seat);
  }

  /** Plays what a bot chose in its go. */
  take({ seat, kind }: Call, action: Action): Outcome {
    if (kind === 'decide') return this.apply(seat, action);
    const outcome = this.play(seat, action, false);
    if (!outcome.ok) return outcome;
    // It may have more to do, or more to answer.
    if (isOverture(action.type) && this.overturesOf(seat) >= TALK_A_PHASE.bot) this.decline(seat);
    else this.schedule.due = [...this.schedule.due.filter((other) => other !== seat), seat];
    return outcome;
  }

  /** A refused action changes nothing. */
  apply(seat: FactionId, action: Action): Outcome {
    if (this.overturesOf(seat) >= TALK_A_PHASE.anyone && isOverture(action?.type))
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
    const counts = inOpen || !game.askingForShow;
    const outcome = game.apply(seat, action);
    if (!outcome.ok) return outcome;
    const place = this.factions.indexOf(seat);
    if (counts) schedule.actions[place] = (schedule.actions[place] ?? 0) + 1;
    if (isTalk(action.type)) this.hear(seat, action);
    else if (inOpen && inTurn && schedule.untilSurprise > 0) schedule.untilSurprise--;
    this.look();
    return outcome;
  }

  /** Only the seat spoken to gets a chance to reply: a third bot's sudden move would betray the talk. */
  private hear(seat: FactionId, action: Action): void {
    const spoken = this.overturesOf(seat);
    if (isOverture(action.type)) this.schedule.overtures.push(seat);
    const listener = listenerOf(this.game.state.table, seat, action);
    if (!listener || spoken >= TALK_A_PHASE.anyone) return;
    add(this.schedule.due, listener);
    add(this.schedule.spokenTo, listener);
  }

  private takesOffers(): boolean {
    const { game } = this;
    const asked = game.asked[0];
    return asked !== undefined && !game.askingInPrivate && game.view(asked).prompt?.kind !== 'sealed';
  }

  private look(): void {
    if (!this.game.askingInPrivate)
      callRounds(this.schedule, this.game.state.table, (this.key ??= keyOf(`${this.seed}/offers`)));
  }

  private overturesOf(seat: FactionId): number {
    let count = 0;
    for (const speaker of this.schedule.overtures) if (speaker === seat) count++;
    return count;
  }
}
