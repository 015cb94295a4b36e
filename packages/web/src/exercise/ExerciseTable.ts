import { view as viewOf, type Action } from '@arrakis/engine';
import { isTalk } from '@arrakis/table';
import { EMPTY_ROOM_STATE, type Command, type Reply, type RoomState } from '@arrakis/table/protocol';
import { isFor, localRoom } from '../sources/localRoom';
import { refusal, Store, type Table } from '../sources/table';
import type { Attempt, Exercise, Verdict } from './exercise';

const begin = (exercise: Exercise): Attempt => {
  const game = exercise.open();
  return { game, actions: [], answers: [], events: game.takeEvents() };
};

/** An exercise, presented as a room. Nobody thinks or waits, so it runs in the page and answers at once. */
export class ExerciseTable extends Store<RoomState> implements Table {
  readonly kind = 'exercise';
  /** Null while the try goes on. */
  verdict: Verdict | null = null;
  /** The try is over, and its verdict is still to come. */
  isJudging = false;
  private attempt: Attempt;
  private promptId = 0;
  private epoch = 0;

  constructor(private readonly exercise: Exercise) {
    super(EMPTY_ROOM_STATE);
    this.attempt = begin(exercise);
    this.playOn();
  }

  tryAgain(): void {
    this.attempt = begin(this.exercise);
    this.epoch++;
    this.playOn();
  }

  async send(command: Command): Promise<Reply> {
    if (this.verdict || this.isJudging) return refusal('judged', 'This try is over.');
    if (command.type === 'act') return this.act(command.action);
    if (command.type === 'hint') return this.hint();
    if (command.type === 'orders' && command.orders.bidCeiling === 0) return this.act({ type: 'pass' });
    return refusal('exercise', 'That needs a whole game.');
  }

  async replay(): Promise<string> {
    throw new Error('An exercise keeps no replay.');
  }

  close(): void {
    // An exercise holds nothing open.
  }

  private act(action: Action): Reply {
    const { attempt } = this;
    const outcome = attempt.game.apply(this.exercise.seat, action);
    if (!outcome.ok) return outcome;
    attempt.events.push(...outcome.events);
    if (!isTalk(action.type)) attempt.actions.push(action);
    this.playOn();
    return { ok: true };
  }

  private hint(): Reply {
    const { exercise, attempt } = this;
    const hint = exercise.hint?.(attempt.game.view(exercise.seat), attempt);
    return hint ? { ok: true, hint } : refusal('no-hint', 'There is no hint from here. You can start again.');
  }

  /** Lets the exercise answer until it has a verdict, or a question for the player. */
  private playOn(): void {
    const { exercise, attempt } = this;
    let verdict: ReturnType<Exercise['judge']>;
    do verdict = attempt.actions.length > 0 ? exercise.judge(attempt) : null;
    while (!verdict && this.answerOnce());
    this.isJudging = verdict instanceof Promise;
    this.verdict = verdict instanceof Promise ? null : verdict;
    this.show();
    if (verdict instanceof Promise) void verdict.then((given) => attempt === this.attempt && this.conclude(given));
  }

  private conclude(verdict: Verdict): void {
    this.isJudging = false;
    this.verdict = verdict;
    this.show();
  }

  private answerOnce(): boolean {
    const { exercise, attempt } = this;
    for (const seat of attempt.game.asked) {
      const action = exercise.answer(attempt.game.view(seat), attempt);
      if (!action) continue;
      const outcome = attempt.game.apply(seat, action);
      if (!outcome.ok) throw new Error(`The exercise cannot play ${action.type} for ${seat}. ${outcome.error.message}`);
      attempt.answers.push(action);
      attempt.events.push(...outcome.events);
      return true;
    }
    return false;
  }

  private show(): void {
    const { seat } = this.exercise;
    const seen = viewOf(this.attempt.game.state, seat);
    if (seen.prompt && this.exercise.answersOnly) {
      const { actions, optional } = seen.prompt;
      seen.prompt = { ...seen.prompt, actions: actions.filter((type) => !optional.includes(type)), optional: [] };
    }
    const view = this.verdict || this.isJudging ? { ...seen, prompt: null, awaiting: [] } : seen;
    const waitingFor = view.awaiting.map((faction) => ({ faction, since: 0, idleAt: 0 }));
    this.set({
      ...EMPTY_ROOM_STATE,
      connection: 'open',
      room: localRoom({ table: view.table, bots: {}, seat }),
      play: { view, promptId: ++this.promptId, waitingFor, canUndo: false, passesAt: null, seen: 0, keyMoment: null },
      epoch: this.epoch,
      events: this.attempt.events.filter((event) => isFor(seat, event)),
    });
  }
}
