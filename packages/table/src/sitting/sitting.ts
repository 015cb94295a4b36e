import { attach, Game, isLegal, RULES_VERSION, save, type Action, type FactionId } from '@arrakis/engine';
import { must } from '@arrakis/engine/host';
import { Host, type Call } from '../host.js';
import { isSlow, type ChatMessage, type ConditionalOrder, type Orders } from '../protocol/index.js';
import type { Roster } from '../roster.js';
import { choose, type Failure, type Thought } from '../thinking.js';
import { checkUnpaused, postpone, stopClock, welcome } from './clocks.js';
import { isBot, type Company, type TimeLimits } from './company.js';
import { forgetStopped, leaveOrder, stopOrders, withdrawOrder } from './conditional-orders.js';
import { noteFailure, untoldFailures } from './failures.js';
import { checkAnswer, keyMomentAt, stillToAnswer } from './key-moments.js';
import { eventsFor, matchSchema, stageOf, type Actor, type Match, type Move, type Position } from './match.js';
import { checkSeen } from './news.js';
import { orderedAnswer } from './ordered-answer.js';
import { botsThatSeemAble, nextAnswer, passForTheLate, setAside } from './private-answers.js';
import { Refused } from './refused.js';
import { isReversible, mayTakeBack } from './reversible.js';
import { replayed } from './rewind.js';
import { isOptional, Scribe } from './scribe.js';
import { retime, showAside, showEveryone, timeFor } from './showing.js';
import { keyPromptOf, seenBy } from './sight.js';

type Undoable = Match['open']['undoable'];

const cannotUndo = (): Refused =>
  new Refused('cannot-undo', 'Something has been learned, given or answered since. Ask the table to go back.');

/** What a sitting is handed, since it reads nothing by itself. */
export interface Surroundings {
  company: Company;
  roster: Roster;
  /** Milliseconds since 1970. */
  now: number;
}

/** A match that stands at `game` after this many moves, of which nobody has been shown anything yet. */
export function newMatch(game: Game, seed: string, moves: number, rulesVersion = RULES_VERSION): Match {
  const open = { moves, stage: stageOf(game), waitingFor: [], undoable: null };
  return matchSchema.parse({ seed, rulesVersion, epoch: 0, moves, prompts: {}, open, answered: false, asides: {} });
}

/**
 * One change to a game among people. It writes to the match and the orders that it is given, and replaces the games.
 * Store the outcome whole, or after a throw drop it whole. Every private question that no person need answer is
 * settled within the same change, so that no pause and no message hints at it.
 */
export class Sitting implements Position {
  readonly match: Match;
  readonly company: Company;
  shown: Game;
  /** To be added to the history, once that is cut to `kept` moves if the game went back. */
  readonly moves: Move[];
  kept: number | undefined;
  /** For the operator's log, and for the table's chat. */
  readonly failures: Failure[] = [];
  readonly notices: ChatMessage[] = [];
  private readonly clock: number;
  private readonly roster: Roster;
  private readonly scribe: Scribe;

  constructor({ match, game, shown }: Position, { company, roster, now }: Surroundings) {
    this.match = match;
    this.scribe = new Scribe(match, game);
    this.moves = this.scribe.moves;
    this.shown = shown;
    this.company = company;
    this.roster = roster;
    this.clock = now;
  }

  /** A new game, or one that begins from a position. */
  static begin(game: Game, seed: string, fromPosition: boolean, surroundings: Surroundings): Sitting {
    const match = newMatch(game, seed, 1);
    if (fromPosition) match.start = save(game.state);
    const sitting = new Sitting({ match, game, shown: game }, surroundings);
    sitting.moves.push({ act: null, events: game.takeEvents() });
    sitting.settle();
    return sitting;
  }

  get game(): Game {
    return this.scribe.game;
  }

  /** The game's time stands still in a pause. */
  get now(): number {
    return this.match.pausedAt ?? this.clock;
  }

  /** A person's own action. `seen` is that of the `Play` which they were looking at. */
  act(seat: FactionId, promptId: number, action: Action, seen?: number): void {
    checkUnpaused(this.match);
    if (isBot(this.company, seat)) throw new Refused('bot-playing', 'A bot is playing your seat. Take it back first.');
    this.markRead(seat, seen);
    forgetStopped(this.match, seat);
    // A bribe or an any-time card answers no prompt, so the game moving on does not make it stale.
    if (!isOptional(this.game, seat, action)) this.checkFresh(seat, promptId);
    if (stillToAnswer(this.match).length > 0) {
      this.checkAsked(seat);
      checkAnswer(this.game, seat, action);
      setAside(this, { seat, action, by: 'person' });
      return this.settle();
    }
    checkSeen(this.match, this.game.view(seat).prompt, action, seen);
    this.play({ seat, kind: 'decide' }, action, 'person');
  }

  /** Takes the longer time for a key moment. Everyone sees it, and anyone who is asked may do it. */
  wait(seat: FactionId, promptId: number): void {
    checkUnpaused(this.match);
    this.checkFresh(seat, promptId);
    this.checkAsked(seat);
    const asked = this.match.open.keyMoment?.asked[seat];
    if (!asked?.prompt || asked.waiting) return;
    asked.waiting = true;
    asked.until = Math.max(asked.until, this.now + timeFor(asked.prompt, this.company.limits));
  }

  /** Notes how far a person has caught up, for when they come back. */
  markRead(seat: FactionId, seen = Infinity): void {
    const { match } = this;
    if (isSlow(this.company.limits))
      match.read[seat] = Math.max(match.read[seat] ?? 0, Math.min(seen, seenBy(match, seat)));
  }

  /** Stops the clocks, the bots and the orders. Every action is refused until `resume`. */
  pause(): void {
    this.match.pausedAt ??= this.clock;
  }

  resume(): void {
    postpone(this.match, this.clock - this.now);
    this.match.pausedAt = null;
    this.reconsider();
  }

  /** Plays what the bots made of a chore's task. */
  hear({ declined, chosen, failures }: Thought): void {
    for (const failure of failures) this.report(failure);
    const host = new Host(this.game, this.match.seed, this.match.schedule);
    for (const seat of declined) host.decline(seat);
    if (chosen) this.play(chosen.call, chosen.action, 'bot');
  }

  /** Does the chore that needs no bot: passes for whoever is out of time, or carries out a standing order. */
  tick(): void {
    const { game } = this;
    if (!game.askingInPrivate) {
      const seat = game.asked.find((each) => orderedAnswer(this, this.company, each));
      return seat && this.followOrders(seat, 'orders');
    }
    passForTheLate(this);
    this.settle();
  }

  /** Call after a seat's orders have changed. */
  ordersChanged(seat: FactionId, changes: Partial<Orders>): void {
    const { game } = this;
    // A ceiling that is set in place of a bid is the person's own answer, which an undo comes back to.
    const answersBid = typeof changes.bidCeiling === 'number' && game.view(seat).prompt?.decision === 'bidding/bid';
    if (answersBid && !isBot(this.company, seat) && this.match.pausedAt === null) this.followOrders(seat, 'person');
    else this.reconsider();
  }

  /** The order rests on what the seat was last shown, which `seen` names. */
  leaveOrder(seat: FactionId, order: ConditionalOrder, seen?: number): void {
    const { match, company } = this;
    if (isBot(company, seat)) throw new Refused('bot-playing', 'A bot is playing your seat. Take it back first.');
    if (seen !== undefined && seen < seenBy(match, seat))
      throw new Refused('terms-changed', 'The game moved on just as you left that order. Look again.');
    leaveOrder(match, attach(match.asides[seat]?.view ?? this.shown.view(seat)), order);
    this.markRead(seat);
    const answersNow = !this.game.askingInPrivate && this.game.asked.includes(seat) && match.pausedAt === null;
    if (answersNow && orderedAnswer(this, company, seat)) this.followOrders(seat, 'person');
    else this.reconsider();
  }

  withdrawOrder(seat: FactionId, id: string): void {
    withdrawOrder(this.match, seat, id);
    this.reconsider();
  }

  /** Call after the time limits have changed. */
  limitsChanged(before: TimeLimits): void {
    retime(this, before);
    this.reconsider();
  }

  /** Call after a person has taken a seat back from a bot, or taken it over. */
  tookBack(seat: FactionId, isNewcomer = false): void {
    const { match, now } = this;
    const asking = match.prompts[seat];
    if (asking) asking.since = now;
    welcome(this, seat, isNewcomer);
    stopOrders(match, seat, 'Someone else played the seat meanwhile.');
    this.reconsider();
  }

  /** Call after any other change of the company: a private question may now be answered, or be put to others. */
  reconsider(): void {
    const { game, match } = this;
    if (!game.askingInPrivate || match.pausedAt !== null) return;
    const running = stillToAnswer(match).length > 0 ? match.open.keyMoment : null;
    if (running) this.showEveryone(null, keyMomentAt(this, running));
    this.settle();
  }

  /** Takes back a seat's last action, which has told and given nobody anything. */
  undo(seat: FactionId, history: readonly Move[]): void {
    checkUnpaused(this.match);
    const { undoable } = this.match.open;
    if (undoable?.seat !== seat) throw cannotUndo();
    this.rewind(history, undoable.move, [seat]);
    if (!mayTakeBack(this.game, seat, must(history[undoable.move]?.act, 'an action').action)) throw cannotUndo();
    // All that can have followed is table talk that this seat knows nothing of. It stands, if it still can.
    for (const { act } of history.slice(undoable.move + 1)) {
      if (act && isLegal(this.game.view(act.seat), act.action))
        this.play({ seat: act.seat, kind: 'decide' }, act.action, act.by);
    }
  }

  /** Goes back to just before move number `length`. The seats that chose to are asked for their bids afresh. */
  rewind(history: readonly Move[], length: number, agreed = this.game.state.table.order): void {
    const { match } = this;
    checkUnpaused(match);
    const { game, schedule } = replayed(match, this.game, history, length);
    this.scribe.resumeFrom(new Game(game.state));
    this.kept = length;
    Object.assign(match, { moves: length, epoch: match.epoch + 1, schedule, answered: true, answers: null });
    match.open.keyMoment = null;
    for (const asking of Object.values(match.prompts)) asking.key = null;
    this.endBidCeilings(agreed);
    for (const seat of agreed) stopOrders(match, seat, 'The game went back.');
    this.settle();
  }

  /** Settles every private question that it can, and shows what is left. */
  settle(undoable: Undoable = null): void {
    this.playToRest(undoable);
    this.scribe.rest();
  }

  private playToRest(undoable: Undoable): void {
    const { match } = this;
    while (this.game.askingInPrivate) {
      if (match.answers === null) {
        match.answers = {};
        const keyMoment = keyMomentAt(this);
        if (keyMoment) return this.showEveryone(null, keyMoment);
      }
      if (stillToAnswer(match).length > 0) return;
      if (!this.answerInPrivate()) return showAside(this);
    }
    this.showEveryone(undoable, null);
  }

  private play(call: Call, action: Action, by: Actor): void {
    const { seat } = call;
    this.warnRoster();
    const before = this.scribe.share();
    const earlier = this.match.open.undoable;
    const isAside = !before.askingInPrivate && isOptional(before, seat, action);
    this.scribe.mover = seat;
    // Not when the next moment is shown, which somebody else's unseen question may put off.
    if (!isAside && !before.askingInPrivate) stopClock(this, seat);
    const events = this.scribe.apply(call, action, by);
    // Another seat's secret table talk must not end an undo, or losing it would betray that talk.
    if (earlier && earlier.seat !== seat && isAside && eventsFor(earlier.seat, [{ events }]).length === 0)
      return this.settle(earlier);
    const reversible = by === 'person' && isReversible(before, this.game, seat, action, events);
    this.settle(reversible ? { seat, move: this.match.moves - 1 } : null);
  }

  private followOrders(seat: FactionId, by: Actor): void {
    this.play({ seat, kind: 'decide' }, must(orderedAnswer(this, this.company, seat), 'an order'), by);
  }

  /** Takes the private question in hand one step on. False if only a person can. */
  private answerInPrivate(): boolean {
    this.warnRoster();
    if (this.game.asked.length === 0) {
      this.scribe.passOver();
      return true;
    }
    const answer = nextAnswer(this, (seat) => this.askBot(seat));
    if (answer) this.scribe.apply({ seat: answer.seat, kind: 'decide' }, answer.action, answer.by);
    return answer !== null;
  }

  private warnRoster(): void {
    if (this.roster.mayAsk) for (const bot of botsThatSeemAble(this)) this.roster.mayAsk(bot);
  }

  private askBot(seat: FactionId): Action {
    const { bot } = must(this.company.chairs[seat], 'a chair');
    const call = { seat, kind: 'decide', bot } as const;
    const host = this.scribe.host();
    const { seed, schedule } = this.match;
    const thought = this.roster.thoughtElsewhere?.({ state: host.game.state, seed, schedule, calls: [call] });
    const { action, failure } = thought
      ? { action: thought.chosen?.action, failure: thought.failures[0] }
      : choose(host, call, this.roster);
    if (failure) this.report(failure);
    return must(action, 'an answer');
  }

  private showEveryone(undoable: Undoable, keyMoment: Match['open']['keyMoment']): void {
    const { stage } = this.match.open;
    if (stage.endsWith('bidding') && stage !== stageOf(this.game)) this.endBidCeilings(this.game.state.table.order);
    showEveryone(this, undoable, keyMoment);
    if (this.game.result) this.notices.push(...untoldFailures(this.match, this.now));
    this.shown = this.scribe.share();
  }

  private endBidCeilings(seats: readonly FactionId[]): void {
    for (const orders of seats.map((seat) => this.company.chairs[seat]?.orders)) if (orders) orders.bidCeiling = null;
  }

  private report(failure: Failure): void {
    this.failures.push(failure);
    this.notices.push(...noteFailure(this.match, this.game, failure, this.now));
  }

  private checkFresh(seat: FactionId, promptId: number): void {
    if (promptId !== (this.match.prompts[seat]?.id ?? 0))
      throw new Refused('stale-prompt', 'That decision is over: the game has moved on since you were asked.');
  }

  private checkAsked(seat: FactionId): void {
    if (!keyPromptOf(this.match, seat)) throw new Refused('not-asked', 'You have no chance to answer just now.');
  }
}
