import type { FactionId } from '../data/factions.js';
import { must } from '../data/ids.js';
import type { Frame } from '../state/atoms.js';
import type { Confidence, Hidden } from '../state/hidden.js';
import { copyJson } from '../state/json.js';
import type { Secrets } from '../state/secrets.js';
import { countPiles, secretsOf, type GameState } from '../state/state.js';
import type { Table } from '../state/table.js';
import { ofType, runAction, type AnyAction, type Picked } from './action.js';
import { isForShow, isSealed, NO_ARGS, partiesTo, questionAt, type Question } from './asking.js';
import type { Action, Audience, GameEvent } from './context.js';
import { isRecord } from './domain.js';
import { freeActionResolved, privateQuestionResumed } from './interruptions.js';
import { refuse, type Refusal } from './refusal.js';
import type { Rules } from './rules.js';
import { runMoment, upkeep, type AskDefinition, type DecisionDefinition, type WindowDefinition } from './steps.js';
import { LiveView, type Source } from './views.js';
import type { Wiring } from './wiring.js';

/** How a `Game` is played. */
export interface GameOptions {
  /** Whether to record events. Default true. */
  events?: boolean;
  /** Called with the id of each step and action as it runs. */
  trace?: (id: string) => void;
  /** Halts at every private question, even one that asks nobody, until `passOver` is called. */
  stepwise?: boolean;
}

/** No game comes near this between two decisions, so reaching it means a loop in the rules. */
const MOST_STEPS = 100_000;

function isBarePass(given: Record<string, unknown>): boolean {
  for (const field in given) if (field !== 'type') return false;
  return given.type === 'pass';
}

/** Runs the stack of one game in place, from one decision to the next. */
export class Machine implements Source {
  readonly table: Table;
  readonly hidden: Hidden;
  readonly wiring: Wiring;
  private scheduled: Frame[] = [];
  private events: GameEvent[] = [];
  /** Undefined until worked out. */
  private waitingOn: Question | null | undefined;
  /** Whether the state stands still, at a decision. Then each seat has one view, which keeps what it works out. */
  private resting = false;
  private readonly restingViews: LiveView[] = [];

  constructor(
    readonly state: GameState,
    readonly rules: Rules,
    private readonly options: GameOptions = {},
  ) {
    this.table = state.table;
    this.hidden = state.hidden;
    this.wiring = rules.wiring;
  }

  get confidences(): readonly Confidence[] {
    return this.hidden.confidences;
  }

  get hasScheduled(): boolean {
    return this.scheduled.length > 0;
  }

  /** Null once the game is over. */
  get question(): Question | null {
    if (this.waitingOn !== undefined) return this.waitingOn;
    const frame = this.hidden.stack.at(-1);
    const definition = frame && this.rules.step(frame.step);
    const asking = frame && (definition?.kind === 'decision' || definition?.kind === 'window');
    return (this.waitingOn = asking ? questionAt(this, this.rules, definition, frame) : null);
  }

  next(...frames: readonly Frame[]): void {
    for (const frame of frames) this.scheduled.push(frame);
  }

  secrets(seat: FactionId): Secrets {
    return secretsOf(this.state, seat);
  }

  view(seat: FactionId): LiveView {
    if (!this.resting) return new LiveView(this, seat);
    for (const view of this.restingViews) if (view.seat === seat) return view;
    const view = new LiveView(this, seat);
    this.restingViews.push(view);
    return view;
  }

  record(type: string, rule: string, data: object, audience: Audience): void {
    if (this.options.events !== false) this.events.push(copyJson({ type, rule, audience, data }));
  }

  takeEvents(): GameEvent[] {
    const { events } = this;
    this.events = [];
    return events;
  }

  /** Runs steps until somebody must be asked, or the game is over. */
  advance(): void {
    const { stack } = this.hidden;
    this.waitingOn = null;
    this.resting = false;
    for (let steps = 0; steps < MOST_STEPS; steps++) {
      for (let waiting = this.scheduled.pop(); waiting; waiting = this.scheduled.pop()) stack.push(waiting);
      if (this.table.result) stack.length = 0;
      const frame = stack[stack.length - 1];
      if (!frame) return countPiles(this.state);
      if (this.stopsAt(frame)) return;
    }
    throw new Error(`The rules are going round in a loop at ${stack.at(-1)?.step}`);
  }

  /** Checks the action in full, and changes nothing unless it is legal. */
  apply(seat: FactionId, given: unknown): Refusal | null {
    const { question } = this;
    if (!question) return refuse('game-over', 'The game is over');
    if (!this.table.order.includes(seat)) return refuse('not-seated', 'That faction is not in this game');
    if (!isRecord(given) || typeof given.type !== 'string')
      return refuse('bad-action', 'An action is an object with a "type"');

    if (this.resting && question.definition.kind === 'window' && isBarePass(given) && question.asked[0] === seat)
      return this.passInWindow(question.definition, question.frame, seat);

    const ruling = this.view(seat).ruleOn(given as Action);
    if (ruling.refusal) return ruling.refusal;

    const { action, picked, answers } = ruling;
    this.resting = false;
    this.options.trace?.(action.id);
    if (answers) this.answer(question, seat, action, picked);
    else this.interrupt(question, seat, action, picked);
    this.advance();
    return null;
  }

  /** Goes on from a question that asks nobody, at which a stepwise game has halted. */
  passOver(): void {
    const { question } = this;
    if (!question || question.asked.length > 0) throw new Error('Only a question that asks nobody can be passed over');
    this.leave(question.definition, question.frame);
    this.advance();
  }

  /**
   * A third of all actions. It is always legal and changes nothing, so the asking goes on with no check and no upkeep.
   * A game fresh from its save is not resting and goes the long way, which lets the farm compare the two.
   */
  private passInWindow(definition: WindowDefinition, frame: Frame, seat: FactionId): null {
    this.options.trace?.(must(this.rules.answersTo(definition).at(-1), 'a pass').id);
    const { stack } = this.hidden;
    const depth = stack.length;
    this.moveCursor(definition, frame, seat, true);
    const moved = stack[depth - 1];
    if (!moved || !this.asksAt(definition, moved)) this.advance();
    return null;
  }

  private stopsAt(frame: Frame): boolean {
    const definition = this.rules.step(frame.step);
    if (definition.kind === 'step') {
      this.hidden.stack.pop();
      this.options.trace?.(definition.id);
      definition.run(this, frame.args);
    } else if (definition.kind === 'moment') {
      this.hidden.stack.pop();
      runMoment(this, definition, frame);
    } else {
      countPiles(this.state);
      for (const { value: run } of this.wiring.plugs(upkeep)) run(this);
      return this.asksAt(definition, frame);
    }
    return false;
  }

  /** Stops at the question if it asks anybody, and otherwise takes it off the stack. */
  private asksAt(definition: AskDefinition, frame: Frame): boolean {
    for (const view of this.restingViews) view.refresh();
    this.resting = true;
    const question = questionAt(this, this.rules, definition, frame);
    const first = question.asked[0];
    // In a stepwise game the cursor stays, since moving it would record who holds a card.
    if (first && definition.kind === 'window' && !this.options.stepwise) question.frame = this.setCursor(frame, first);
    if (this.options.stepwise ? first || question.isPrivate : first && !isForShow(this, this.rules, question)) {
      this.waitingOn = question;
      return true;
    }
    this.leave(definition, frame);
    return false;
  }

  private leave(definition: AskDefinition, frame: Frame): void {
    this.resting = false;
    this.hidden.stack.pop();
    if (definition.kind === 'decision' && definition.spec.sealed) this.unseal(definition, frame);
  }

  private unseal(definition: DecisionDefinition, frame: Frame): void {
    for (const seat of [...partiesTo(this, definition, frame)]) {
      const secrets = this.secrets(seat);
      if (!secrets.sealed) continue;
      const { type, ...picked } = secrets.sealed;
      secrets.sealed = null;
      runAction(
        this,
        must(ofType(this.rules.answersTo(definition), type), 'the sealed action'),
        seat,
        picked,
        frame.args,
      );
    }
  }

  private answer({ frame, definition }: Question, seat: FactionId, action: AnyAction, picked: Picked): void {
    if (isSealed(definition) && !action.repeatable) {
      this.secrets(seat).sealed = Object.assign({ type: action.type }, picked);
      return;
    }
    if (definition.kind === 'window') this.moveCursor(definition, frame, seat, action.type === 'pass');
    else if (!action.repeatable) this.hidden.stack.pop();
    runAction(this, action, seat, picked, frame.args);
  }

  private moveCursor({ spec }: WindowDefinition, frame: Frame, seat: FactionId, passed: boolean): void {
    const after = passed ? 'next-seat' : spec.afterAction;
    const following = this.table.order[this.table.order.indexOf(seat) + 1];
    if (after === 'close' || (after === 'next-seat' && !following)) this.hidden.stack.pop();
    else this.setCursor(frame, after === 'first-seat' ? null : after === 'same-seat' ? seat : (following ?? null));
  }

  private setCursor({ step, args }: Frame, cursor: string | null): Frame {
    const { stack } = this.hidden;
    return (stack[stack.length - 1] = { step, args, cursor });
  }

  private interrupt(question: Question, seat: FactionId, action: AnyAction, picked: Picked): void {
    const { frame, definition } = question;
    const declarations = this.table.declared.length;
    if (this.options.stepwise && definition.kind === 'window') this.setCursor(frame, question.asked[0] ?? null);
    runAction(this, action, seat, picked, NO_ARGS);
    if (this.rules.freeActions.includes(action)) {
      this.next(freeActionResolved({}));
      if (definition.kind === 'window' && definition.spec.freeActions) this.setCursor(frame, null);
    }
    if (this.hasScheduled && question.isPrivate) this.next(privateQuestionResumed({ declarations }));
  }
}
