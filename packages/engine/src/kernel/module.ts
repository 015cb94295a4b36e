import type { z } from 'zod';
import type { FactionId } from '../data/factions.js';
import { interned } from '../data/ids.js';
import { always, type InPlay } from '../data/modules.js';
import { scalar } from '../state/atoms.js';
import type { Report } from '../state/invariants.js';
import { ActionBuilder, type ActionDefinition, type AnyAction } from './action.js';
import type { Collection } from './collection.js';
import type { Audience, Play } from './context.js';
import type { Adjuster, Query } from './query.js';
import type { Signal } from './signal.js';
import {
  confidence,
  invariants,
  lasting,
  samplers,
  slice,
  sliceDefinitions,
  stagings,
  type ConfidenceAccess,
  type Lasting,
  type Placed,
  type Staging,
  type Sampler,
  type Sampling,
  type SamplingStage,
  type Slice,
  type SliceDefinition,
} from './slices.js';
import {
  frameMaker,
  freeActions,
  fullDecisionSpec,
  fullWindowSpec,
  stepDefinitions,
  tableActions,
  upkeep,
  type Decision,
  type DecisionSpec,
  type Handler,
  type Moment,
  type MomentDefinition,
  type Step,
  type StepDefinition,
  type UpkeepRule,
  type WindowSpec,
} from './steps.js';
import { plug, socket, type Plug, type Socket } from './wiring.js';

export type Emit<Data> = (game: Play, data: Data, audience?: Audience) => void;
type NoArgs = Record<string, never>;

/** One piece of the rules: its steps, actions, hook handlers, events and state. It costs nothing while not in play. */
export class RuleModule {
  readonly plugs: Plug<unknown>[] = [];
  /** How each of its events reads. */
  readonly wordings = new Map<string, (data: object) => string>();

  constructor(
    readonly id: string,
    readonly inPlay: InPlay,
  ) {}

  step<Args extends object>(name: string, schema: z.ZodType<Args>, run: Handler<Args>): Step<Args> {
    const id = this.idFor(name);
    this.define({ kind: 'step', id, schema, run: run as Handler<object> });
    return frameMaker(id);
  }

  /** `order` lists the rules that act here. The moment ends early once `lasts` fails. */
  moment<Args extends object, const Rule extends string>(
    name: string,
    schema: z.ZodType<Args>,
    order: readonly Rule[],
    lasts?: (game: Play, args: Args) => boolean,
  ): Moment<Args, Rule> {
    const id = this.idFor(name);
    const handlers = socket<Handler<Args>, Rule>(name, order);
    this.define({ kind: 'moment', id, schema, handlers: handlers as Socket<Handler<Args>>, lasts } as MomentDefinition);
    return Object.assign(frameMaker<Args>(id), { handlers });
  }

  decision<Args extends object>(name: string, schema: z.ZodType<Args>, spec: DecisionSpec<Args>): Decision<Args> {
    const decision = this.ask<Args>(name);
    this.define({
      kind: 'decision',
      id: decision.id,
      schema,
      spec: fullDecisionSpec(spec as DecisionSpec<object>),
      actions: decision.actions,
    });
    if (spec.pass) this.action(decision, 'pass', spec.pass).does();
    return decision;
  }

  window<Args extends object>(name: string, schema: z.ZodType<Args>, spec: WindowSpec<Args>): Decision<Args> {
    const window = this.ask<Args>(name);
    this.define({
      kind: 'window',
      id: window.id,
      schema,
      spec: fullWindowSpec(spec as WindowSpec<object>),
      actions: window.actions,
    });
    this.action(window, 'pass', 'Pass').does();
    return window;
  }

  /** An answer to a decision or window, which may be another module's. */
  action<Args>(decision: Decision<Args>, type: string, label: string): ActionBuilder<Args> {
    return this.build(decision.actions, `${decision.id}/${type}`, type, label);
  }

  /** Usable whenever the game waits, and it gets its holder asked in open windows (TURN-8). */
  freeAction(type: string, label: string): ActionBuilder<NoArgs> {
    return this.build(freeActions, this.idFor(type), type, label);
  }

  /** Usable whenever the game waits, but never waited for (TURN-12). */
  tableAction(type: string, label: string): ActionBuilder<NoArgs> {
    return this.build(tableActions, this.idFor(type), type, label);
  }

  /** Adds fields to an action, ahead of one of its own or (null) last. Only the fields before that point are filled. */
  extend<Fields, Args>(
    action: ActionDefinition<Fields, Args>,
    before: (keyof Fields & string) | null,
  ): ActionBuilder<Args, Fields> {
    return new ActionBuilder(action.id, action.type, action.label, ({ fields, run }) => {
      this.add(action.additions, fields.map(({ name }) => name).join(), { before, fields, run });
    });
  }

  /** Here and in the next two, `rule` must have its place in the hook's order, or the call does not compile. */
  on<Args, Rule extends string>(moment: Moment<Args, Rule>, rule: NoInfer<Rule>, handler: Handler<Args>): void {
    if (this.plugs.some((each) => each.socket === moment.handlers && each.rule === rule)) {
      throw new Error(`${this.id} acts twice at ${moment.id} for ${rule}`);
    }
    this.add(moment.handlers, rule, handler);
  }

  listen<Args, Rule extends string>(signal: Signal<Args, Rule>, rule: NoInfer<Rule>, listener: Handler<Args>): void {
    this.add(signal.socket, rule, listener);
  }

  adjust<Value, Args, Context, Rule extends string>(
    query: Query<Value, Args, Context, Rule>,
    rule: NoInfer<Rule>,
    adjuster: NoInfer<Adjuster<Value, Args, Context>>,
  ): void {
    this.add(query.socket, rule, adjuster);
  }

  contribute<Entry>(to: Collection<Entry>, entry: NoInfer<Entry>): void {
    this.add(to.socket, to.socket.name, entry);
  }

  /** The result emits the event: to everyone, unless given an audience. */
  event<Data extends object>(
    type: string,
    rule: string | ((data: Data) => string),
    wording: (data: Data) => string,
  ): Emit<Data> {
    this.wordings.set(type, wording as (data: object) => string);
    return (game, data, audience = 'all') =>
      game.record(type, typeof rule === 'string' ? rule : rule(data), data, audience);
  }

  /** Public state, kept on the table. */
  slice<T>(name: string, schema: z.ZodType<T>, initial: () => NoInfer<T>): Slice<T> {
    this.keep({ name, place: 'table', owner: null, schema, initial });
    return slice(name);
  }

  /** State behind one faction's shield, or (null) behind each. `sample` invents it for a seat that cannot see it. */
  secretSlice<T>(
    name: string,
    owner: FactionId | null,
    schema: z.ZodType<T>,
    initial: () => NoInfer<T>,
    sample: (sampling: Sampling, seat: FactionId) => T,
  ): Slice<T> {
    const access = slice<T>(name);
    this.keep({ name, place: 'secrets', owner, schema, initial });
    this.sampler('unknown', (sampling) => {
      const { world, view } = sampling;
      for (const seat of owner ? [owner] : world.table.order) {
        if (seat !== view.seat) access.set(world.secrets(seat), sample(sampling, seat));
      }
    });
    return access;
  }

  /** State that no seat sees, such as a deck. */
  hiddenSlice<T>(
    name: string,
    schema: z.ZodType<T>,
    initial: () => NoInfer<T>,
    sample: (sampling: Sampling) => T,
  ): Slice<T> {
    const access = slice<T>(name);
    this.keep({ name, place: 'hidden', owner: null, schema, initial });
    this.sampler('deal', (sampling) => access.set(sampling.world.hidden, sample(sampling)));
    return access;
  }

  /** A sampled world keeps those its seat is party to. `sample` invents any others that the world needs. */
  confidence<T>(
    name: string,
    schema: z.ZodType<T>,
    sample: Partial<Record<SamplingStage, Sampler>>,
  ): ConfidenceAccess<T> {
    this.keep({ name, place: 'confidence', owner: null, schema, initial: () => null });
    for (const [stage, sampler] of Object.entries(sample)) this.sampler(stage as SamplingStage, sampler);
    return confidence(name);
  }

  lasting(name: string): Lasting {
    this.keep({ name, place: 'effect', owner: null, schema: scalar, initial: () => null });
    return lasting(name);
  }

  sampler(stage: SamplingStage, sampler: Sampler): void {
    this.add(samplers, stage, sampler);
  }

  /** Checked by `load` and by the farm, whenever the game is waiting. */
  invariant(check: (game: Play, report: Report) => void): void {
    this.add(invariants, 'invariant', check);
  }

  upkeep(rule: UpkeepRule, run: (game: Play) => void): void {
    this.add(upkeep, rule, run);
  }

  /** Lets a scenario set this module's pieces. `apply` always runs, with undefined if the scenario says nothing. */
  staging<T>(
    key: string,
    schema: z.ZodType<T>,
    apply: (game: Play, value: T | undefined, placed: Placed) => void,
  ): void {
    this.add(stagings, key, { key, schema, apply: apply as Staging['apply'] });
  }

  private idFor(name: string): string {
    return interned(`${this.id}/${name}`);
  }

  private add<T>(into: Socket<T>, rule: string, value: T): void {
    this.plugs.push(plug(into, this.id, rule, value));
  }

  private define(definition: StepDefinition): void {
    this.add(stepDefinitions, definition.id, definition);
  }

  private keep(definition: SliceDefinition): void {
    this.add(sliceDefinitions, definition.name, definition);
  }

  private ask<Args extends object>(name: string): Decision<Args> {
    return Object.assign(frameMaker<Args>(this.idFor(name)), { actions: socket<AnyAction>(name) });
  }

  private build<Args>(into: Socket<AnyAction>, id: string, type: string, label: string): ActionBuilder<Args> {
    return new ActionBuilder(id, type, label, (action) => this.add(into, type, action));
  }
}

export function defineModule(id: string, inPlay: InPlay = always): RuleModule {
  return new RuleModule(id, inPlay);
}
