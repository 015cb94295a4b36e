/** A view is the table, the seat's own secrets, `shared` and its prompt. Nothing is redacted, so nothing leaks by omission. */
import type { FactionId } from '../data/factions.js';
import { must } from '../data/ids.js';
import type { Confidence } from '../state/hidden.js';
import { copyJson, isSameJson } from '../state/json.js';
import { isIn } from '../state/lists.js';
import type { Secrets } from '../state/secrets.js';
import type { Table } from '../state/table.js';
import type { AnyAction } from './action.js';
import { canAct, isSealed, NO_ARGS, optionalActions, publiclyAwaited, type Question } from './asking.js';
import type { Action, Play, Prompt, SeatView, Shared, View } from './context.js';
import { isPossible } from './legality.js';
import { query } from './query.js';
import { refuse } from './refusal.js';
import type { Rules } from './rules.js';
import { ruleOn, type Accepted, type Ruling } from './ruling.js';
import type { Wiring } from './wiring.js';

/** The only view code that reads another seat's secrets. Handlers may fill in the object they are handed. */
export const disclosures = query<Shared, FactionId, Play>('disclosures').inOrder('ALLY-13', 'ATR-18', 'INFO-7');

export interface Source extends Play {
  readonly rules: Rules;
  readonly question: Question | null;
}

function sharedWith(game: Play, seat: FactionId | 'spectator'): Shared {
  if (game.table.result)
    return { confidences: game.hidden.confidences, allyFunds: 0, shown: {}, opened: game.state.secrets };
  if (seat === 'spectator') return { confidences: [], allyFunds: 0, shown: {}, opened: null };
  const confidences = game.hidden.confidences.filter(({ audience }) => isIn(audience, seat));
  return disclosures(game, { confidences, allyFunds: 0, shown: {}, opened: null }, seat);
}

type Wanted = (type: string) => boolean;
type Offered = Pick<Prompt, 'actions' | 'optional'>;

const anyType: Wanted = () => true;

function possibleTypes(actions: readonly AnyAction[], view: SeatView, args: object, wanted: Wanted): string[] {
  const types: string[] = [];
  for (const action of actions) if (wanted(action.type) && isPossible(action, view, args)) types.push(action.type);
  return types;
}

/** Bots seldom need the lists of actions, so those are worked out only when read. */
class LivePrompt implements Prompt {
  readonly seat: FactionId;
  readonly required: boolean;
  readonly decision: Prompt['decision'];
  readonly kind: Prompt['kind'];
  readonly args: Prompt['args'];
  readonly #game: Source;
  readonly #question: Question;
  readonly #view: SeatView;
  #optional: readonly string[] | undefined;
  #actions: readonly string[] | undefined;

  constructor(game: Source, question: Question, view: SeatView) {
    const { definition, frame, asked } = question;
    this.#game = game;
    this.#question = question;
    this.#view = view;
    this.seat = view.seat;
    this.required = asked.includes(view.seat);
    this.decision = this.required ? (definition.id as Prompt['decision']) : null;
    this.args = this.required ? (frame.args as Prompt['args']) : NO_ARGS;
    if (!this.required) this.kind = 'optional';
    else if (definition.kind === 'window') this.kind = 'window';
    else this.kind = isSealed(definition) ? 'sealed' : question.isPrivate ? 'private' : 'open';
  }

  get title(): string {
    const { title } = this.#question.definition.spec;
    if (!this.required) return 'You may act at any time';
    return typeof title === 'string' ? title : title(this.#view, this.args);
  }

  get optional(): readonly string[] {
    return (this.#optional ??= this.optionalAmong(anyType));
  }

  get actions(): readonly string[] {
    return (this.#actions ??= [...this.answersAmong(anyType), ...this.optional]);
  }

  optionalAmong(wanted: Wanted): string[] {
    const open = optionalActions(this.#game, this.#game.rules, this.#question, this.seat);
    return possibleTypes(open, this.#view, NO_ARGS, wanted);
  }

  answersAmong(wanted: Wanted): string[] {
    const answers = this.required ? this.#game.rules.answersTo(this.#question.definition) : [];
    return possibleTypes(answers, this.#view, this.args, wanted);
  }

  toJSON(): Prompt {
    return plainPrompt(this);
  }
}

/** A prompt's two lists with only the wanted types. Of a live prompt, no other type is worked out. */
export function offeredAmong(prompt: Prompt, wanted: Wanted): Offered {
  if (!(prompt instanceof LivePrompt))
    return { actions: prompt.actions.filter(wanted), optional: prompt.optional.filter(wanted) };
  const optional = prompt.optionalAmong(wanted);
  return { actions: [...prompt.answersAmong(wanted), ...optional], optional };
}

export function plainPrompt({ seat, required, decision, title, kind, args, actions, optional }: Prompt): Prompt {
  return {
    seat,
    required,
    decision,
    title,
    kind,
    args: copyJson(args),
    actions: [...actions],
    optional: [...optional],
  };
}

/** A detached copy. */
export function plainView({ seat, table, secrets, shared, awaiting, prompt }: View): View {
  return { seat, ...copyJson({ table, secrets, shared, awaiting }), prompt: prompt && plainPrompt(prompt) };
}

export function spectatorView(game: Source): View {
  const shared = sharedWith(game, 'spectator');
  return {
    seat: 'spectator',
    table: game.table,
    secrets: null,
    shared,
    awaiting: publiclyAwaited(game, game.question),
    prompt: null,
  };
}

/** A view remembers only a handful of answers, so a list beats a map. */
interface Memo {
  key: string;
  value: unknown;
  earlier: Memo | undefined;
}

abstract class BaseView implements SeatView {
  abstract readonly shared: Shared;
  abstract readonly awaiting: readonly FactionId[];
  abstract readonly prompt: Prompt | null;
  readonly #wiring: Wiring;
  #memos: Memo | undefined;

  constructor(
    readonly seat: FactionId,
    readonly table: Table,
    readonly secrets: Secrets,
    wiring: Wiring,
  ) {
    this.#wiring = wiring;
  }

  /** All games share it, so it is no field that a bot could copy, freeze or change along with the rest. */
  get wiring(): Wiring {
    return this.#wiring;
  }

  get confidences(): readonly Confidence[] {
    return this.shared.confidences;
  }

  memo<T>(key: string, compute: () => T): T {
    for (let memo = this.#memos; memo; memo = memo.earlier) if (memo.key === key) return memo.value as T;
    const value = compute();
    this.#memos = { key, value, earlier: this.#memos };
    return value;
  }

  protected forgetMemos(): void {
    this.#memos = undefined;
  }

  toJSON(): View {
    return plainView(this);
  }
}

/** An action that was accepted. The ruling has copies of its values, so only the names of its fields are kept. */
interface LastAccepted {
  names: readonly string[];
  ruling: Accepted;
}

function isSameAction(given: Action, { names, ruling }: LastAccepted): boolean {
  let count = 0;
  for (const name in given) {
    if (name !== names[count++]) return false;
    if (name !== 'type' && !isSameJson(ruling.picked[name], given[name])) return false;
  }
  return count === names.length && given.type === ruling.action.type;
}

/** Reads the game in place. The game itself stays in a private field, out of a bot's reach. */
export class LiveView extends BaseView {
  readonly #game: Source;
  #shared: Shared | undefined;
  #prompt: Prompt | null | undefined;
  #accepted: LastAccepted | undefined;

  constructor(game: Source, seat: FactionId) {
    super(seat, game.table, game.secrets(seat), game.wiring);
    this.#game = game;
  }

  /** Drops all that was worked out from a state that has since changed. */
  refresh(): void {
    this.#shared = this.#prompt = this.#accepted = undefined;
    this.forgetMemos();
  }

  /** A bot asks before it acts, so the last action accepted is not checked a second time. */
  ruleOn(given: Action): Ruling {
    const last = this.#accepted;
    if (last && isSameAction(given, last)) return last.ruling;
    const game = this.#game;
    if (!game.question) return { refusal: refuse('game-over', 'The game is over') };
    const ruling = ruleOn(game, game.rules, game.question, this, given);
    if (!ruling.refusal) this.#accepted = { names: Object.keys(given), ruling };
    return ruling;
  }

  get shared(): Shared {
    return (this.#shared ??= sharedWith(this.#game, this.seat));
  }

  get awaiting(): readonly FactionId[] {
    return publiclyAwaited(this.#game, this.#game.question);
  }

  get prompt(): Prompt | null {
    if (this.#prompt !== undefined) return this.#prompt;
    const { question, rules } = this.#game;
    if (question === null) return null;
    const prompted =
      question.asked.includes(this.seat) ||
      canAct(this, optionalActions(this.#game, rules, question, this.seat), NO_ARGS);
    return (this.#prompt = prompted ? new LivePrompt(this.#game, question, this) : null);
  }
}

/** A plain view wired up again, so that rule code can read it. */
export class AttachedView extends BaseView {
  readonly shared: Shared;
  readonly awaiting: readonly FactionId[];
  readonly prompt: Prompt | null;

  constructor(view: View, wiring: Wiring) {
    super(view.seat as FactionId, view.table, must(view.secrets, "a seat's view, not a spectator's"), wiring);
    this.shared = view.shared;
    this.awaiting = view.awaiting;
    this.prompt = view.prompt;
  }
}

/** The view as it would be if some things were different: for "would I still be able to…" questions. */
export function supposing(
  view: SeatView,
  changes: Partial<Pick<View, 'table' | 'shared'> & { secrets: Secrets }>,
): SeatView {
  const { seat, table, secrets, shared } = view;
  return new AttachedView({ seat, table, secrets, shared, awaiting: [], prompt: null, ...changes }, view.wiring);
}

/** All of a faction's secrets, if the view is its own or the game is over. */
export const secretsIn = (reader: SeatView, seat: FactionId): Secrets | undefined =>
  seat === reader.seat ? reader.secrets : reader.shared.opened?.[seat];
