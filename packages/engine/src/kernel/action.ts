/** One definition of an action gives its legality, its choices, its form and a random way to play it. */
import type { CardId } from '../data/cards.js';
import type { FactionId } from '../data/factions.js';
import { words, type Entity } from '../data/names.js';
import type { Quote } from '../state/declared.js';
import type { Scalar } from '../state/json.js';
import type { Play, SeatView } from './context.js';
import type { Allocation, Buckets, Domain, NumberRange, Paths, Subset } from './domain.js';
import type { Refusal } from './refusal.js';
import { socket, type Socket, type Wiring } from './wiring.js';

/** The values of an action's fields so far, with types erased. */
export type Picked = Record<string, unknown>;

/** Everything about a field depends on the actor's view, the fields before it and the decision's arguments. */
export type Given<Before, Args, Result> = (view: SeatView, picked: Before, args: Args) => Result;
export type Guard = Given<Picked, object, Refusal | null>;
export type Effect<Fields, Args> = (game: Play, seat: FactionId, picked: Fields, args: Args) => void;

export interface Field {
  name: string;
  label: string;
  kind: Domain['kind'];
  of: Entity;
  /** The options of a `one` field, where they never vary. */
  options: readonly Scalar[] | undefined;
  domain: Given<Picked, object, Domain>;
  when: Given<Picked, object, boolean> | undefined;
  refuse: Guard | undefined;
  default: Given<Picked, object, unknown> | undefined;
}

/** Fields that a module adds to another's action. */
export interface Addition {
  before: string | null;
  fields: readonly Field[];
  run: Effect<Picked, object> | undefined;
}

export interface ActionDefinition<Fields = Picked, Args = object> {
  /** `decision/type`, or `module/type` for an optional action. */
  id: string;
  type: string;
  label: string;
  /** Cheap tests that rule the action out before its conditions are asked. */
  faction: FactionId | null;
  card: CardId | null;
  conditions: ((view: SeatView, args: object) => boolean)[];
  fields: readonly Field[];
  additions: Socket<Addition>;
  throughout: Guard | undefined;
  whole: Guard | undefined;
  quote: Given<Picked, object, Quote> | undefined;
  /** The decision stays open after this action. */
  repeatable: boolean;
  /** Whenever it is open, some way of filling it in is legal. */
  assured: boolean;
  run: Effect<Picked, object>;
  /** Only carries types, for modules that add fields. */
  types?: { fields: Fields; args: Args };
}

type With<Before, Name extends string, Value> = Before & Record<Name, Value>;

/** A field with `when` is skipped unless that holds, and then has its default. A field with a default may be left out. */
type FieldSpec<Before, Args, Name extends string, Value> = {
  label?: string;
  /** Sees this field's value too. */
  refuse?: Given<With<Before, Name, NoInfer<Value>>, Args, Refusal | null>;
  when?: Given<Before, Args, boolean>;
  default?: NoInfer<Value> | Given<Before, Args, NoInfer<Value>>;
};

interface ErasedSpec {
  label?: string;
  of?: Entity;
  options?: unknown;
  refuse?: unknown;
  when?: unknown;
  default?: unknown;
}

const NO_OR_YES = [false, true];

/** Collects fields in order. Each call widens the type that later fields and the effect are handed. */
export class ActionBuilder<Args, Fields = object> {
  private readonly fields: Field[] = [];
  private readonly draft: ActionDefinition;

  constructor(
    id: string,
    type: string,
    label: string,
    private readonly finish: (action: ActionDefinition) => void,
  ) {
    this.draft = {
      id,
      type,
      label,
      faction: null,
      card: null,
      conditions: [],
      fields: this.fields,
      additions: socket(id),
      throughout: undefined,
      whole: undefined,
      quote: undefined,
      repeatable: false,
      assured: false,
      run: () => undefined,
    };
  }

  /** Only this faction has the action. */
  by(faction: FactionId): this {
    this.draft.faction = faction;
    return this;
  }

  /** It needs this card in hand and not set apart. The effect must still play it. */
  holding(card: CardId): this {
    this.draft.card = card;
    return this;
  }

  when(test: (view: SeatView, args: Args) => boolean): this {
    this.draft.conditions.push(test as (view: SeatView, args: object) => boolean);
    return this;
  }

  /** The decision stays open afterwards, for as long as its `who` says. */
  repeatable(): this {
    this.draft.repeatable = true;
    return this;
  }

  /** For an action of many fields that can always be completed once its `when` holds: no search is made to offer it. */
  assured(): this {
    this.draft.assured = true;
    return this;
  }

  one<Name extends string, const Value extends Scalar>(
    name: Name,
    spec: { of: Entity; options: readonly Value[] | Given<Fields, Args, readonly Value[]> } & FieldSpec<
      Fields,
      Args,
      Name,
      Value
    >,
  ): ActionBuilder<Args, With<Fields, Name, Value>> {
    const { options } = spec;
    return this.add(name, 'one', spec, (view, picked, args) => ({
      kind: 'one',
      options: typeof options === 'function' ? options(view, picked, args) : options,
    }));
  }

  /** Yes or no; no unless given. */
  flag<Name extends string>(
    name: Name,
    spec: FieldSpec<Fields, Args, Name, boolean> = {},
  ): ActionBuilder<Args, With<Fields, Name, boolean>> {
    return this.add(name, 'one', { default: false, options: NO_OR_YES, ...spec }, () => ({
      kind: 'one',
      options: NO_OR_YES,
    }));
  }

  number<Name extends string>(
    name: Name,
    spec: { range: Given<Fields, Args, NumberRange> } & FieldSpec<Fields, Args, Name, number>,
  ): ActionBuilder<Args, With<Fields, Name, number>> {
    return this.add(name, 'number', spec, (view, picked, args) => {
      const { min, max, step } = spec.range(view, picked, args);
      // Dials come in halves. In one layout with them, every count and price would be stored as a slow fraction.
      return step === undefined ? { kind: 'number', min, max } : { kind: 'number', step, min, max };
    });
  }

  some<Name extends string, Id extends string>(
    name: Name,
    spec: { of: Entity; from: Given<Fields, Args, Subset<Id>> } & FieldSpec<Fields, Args, Name, Id[]>,
  ): ActionBuilder<Args, With<Fields, Name, Id[]>> {
    return this.add(name, 'some', spec, (view, picked, args) => {
      const { options, min, max } = spec.from(view, picked, args);
      return { kind: 'some', options, min, max };
    });
  }

  allocation<Name extends string>(
    name: Name,
    spec: { of: Entity; over: Given<Fields, Args, Buckets> } & FieldSpec<Fields, Args, Name, Allocation>,
  ): ActionBuilder<Args, With<Fields, Name, Allocation>> {
    return this.add(name, 'allocation', spec, (view, picked, args) => {
      const { buckets, min, max, fewerIsEasier } = spec.over(view, picked, args);
      return { kind: 'allocation', buckets, min, max, fewerIsEasier };
    });
  }

  path<Name extends string>(
    name: Name,
    spec: { paths: Given<Fields, Args, Paths> } & FieldSpec<Fields, Args, Name, string[]>,
  ): ActionBuilder<Args, With<Fields, Name, string[]>> {
    return this.add(name, 'path', { of: 'location', ...spec }, (view, picked, args) => ({
      kind: 'path',
      ...spec.paths(view, picked, args),
    }));
  }

  text<Name extends string>(
    name: Name,
    spec: { maxLength: number } & FieldSpec<Fields, Args, Name, string>,
  ): ActionBuilder<Args, With<Fields, Name, string>> {
    return this.add(name, 'text', { default: '', ...spec }, () => ({ kind: 'text', maxLength: spec.maxLength }));
  }

  /** Tested after every field, so it must refuse only what no later field can mend. It prunes the search for choices. */
  throughout(guard: Given<Partial<Fields>, Args, Refusal | null>): this {
    this.draft.throughout = guard as unknown as Guard;
    return this;
  }

  /** Tested once every field is filled. */
  whole(guard: Given<Fields, Args, Refusal | null>): this {
    this.draft.whole = guard as unknown as Guard;
    return this;
  }

  /** What the whole action costs, for `quoteAction`. The effect must still pay it. */
  quoted(quote: Given<Fields, Args, Quote>): this {
    this.draft.quote = quote as unknown as ActionDefinition['quote'];
    return this;
  }

  /** Finishes the definition. The effect runs only for a legal action and must not fail. */
  does(effect?: Effect<Fields, Args>): ActionDefinition<Fields, Args> {
    if (effect) this.draft.run = effect as unknown as Effect<Picked, object>;
    this.finish(this.draft);
    return this.draft as ActionDefinition<Fields, Args>;
  }

  private add<Wider>(
    name: string,
    kind: Domain['kind'],
    spec: ErasedSpec,
    domain: Given<Fields, Args, Domain>,
  ): ActionBuilder<Args, Wider> {
    const given = spec.default;
    if (spec.when && given === undefined)
      throw new Error(`${this.draft.id}: the conditional field ${name} needs a default`);
    this.fields.push({
      name,
      label: spec.label ?? words(name),
      kind,
      of: spec.of ?? 'word',
      options: Array.isArray(spec.options) ? spec.options : undefined,
      domain: domain as unknown as Field['domain'],
      when: spec.when as Field['when'],
      refuse: spec.refuse as Field['refuse'],
      default: (given === undefined || typeof given === 'function' ? given : () => given) as Field['default'],
    });
    return this as unknown as ActionBuilder<Args, Wider>;
  }
}

/** An action of any fields and arguments. */
export type AnyAction = ActionDefinition<unknown, unknown>;

export function ofType(actions: readonly AnyAction[], type: unknown): AnyAction | undefined {
  for (const action of actions) if (action.type === type) return action;
  return undefined;
}

/** An action's own fields, with those that the modules in play add. */
export function fieldsOf(wiring: Wiring, action: AnyAction): readonly Field[] {
  return wiring.known<Field[]>(action.additions) ?? wiring.keep(action.additions, gatherFields(wiring, action));
}

function gatherFields(wiring: Wiring, { fields, additions }: AnyAction): readonly Field[] {
  const plugs = wiring.plugs(additions);
  if (plugs.length === 0) return fields;
  const addedBefore = (name: string | null): Field[] =>
    plugs.filter(({ value }) => value.before === name).flatMap(({ value }) => value.fields);
  return [...fields.flatMap((field) => [...addedBefore(field.name), field]), ...addedBefore(null)];
}

/** What modules have added runs first, so that it can take a secret out of `picked` before the action publishes it. */
export function runAction(game: Play, action: AnyAction, seat: FactionId, picked: Picked, args: object): void {
  for (const { value } of game.wiring.plugs(action.additions)) value.run?.(game, seat, picked, args);
  action.run(game, seat, picked, args);
}
