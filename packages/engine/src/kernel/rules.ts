import type { Lineup } from '../data/modules.js';
import type { Frame, Problem } from '../state/atoms.js';
import type { AnyAction } from './action.js';
import type { RuleModule } from './module.js';
import { freeActions, stepDefinitions, tableActions, type AskDefinition, type StepDefinition } from './steps.js';
import { Wiring, type Socket, type Switchboard } from './wiring.js';

/** What can be done at a decision or window. */
export interface Menu {
  answers: readonly AnyAction[];
  /** What gets a seat asked in private: the answers but for `pass`, and the free actions that the window waits for. */
  plays: readonly AnyAction[];
  awaitedFreeActions: readonly AnyAction[];
}

/** The rule modules of one line-up, wired together. It is built once and kept outside the state. */
export class Rules {
  readonly wiring: Wiring;
  readonly steps = new Map<string, StepDefinition>();
  readonly freeActions: readonly AnyAction[];
  readonly tableActions: readonly AnyAction[];
  /** The free actions, then the table actions. */
  readonly optionalActions: readonly AnyAction[];

  constructor(
    modules: readonly RuleModule[],
    board: Switchboard,
    private readonly lineup: Lineup,
  ) {
    this.wiring = new Wiring(board, new Set(modules.filter((module) => module.inPlay(lineup)).map(({ id }) => id)));
    for (const { value } of this.wiring.plugs(stepDefinitions)) {
      if (this.steps.has(value.id)) throw new Error(`Two steps are called ${value.id}`);
      this.steps.set(value.id, value);
    }
    this.freeActions = this.actionsIn(freeActions);
    this.tableActions = this.actionsIn(tableActions);
    this.optionalActions = [...this.freeActions, ...this.tableActions];
  }

  step(id: string): StepDefinition {
    const definition = this.steps.get(id);
    if (!definition) throw new Error(`The step ${id} is not in this game`);
    return definition;
  }

  /** `pass` comes last. */
  answersTo(decision: AskDefinition): readonly AnyAction[] {
    return this.menuOf(decision).answers;
  }

  menuOf(decision: AskDefinition): Menu {
    return this.wiring.known<Menu>(decision.actions) ?? this.wiring.keep(decision.actions, this.drawUpMenu(decision));
  }

  /** The steps and actions that a game of this line-up could run. */
  coverageIds(): string[] {
    const ids = this.optionalActions.map(({ id }) => id);
    for (const definition of this.steps.values()) {
      if (definition.kind === 'step') ids.push(definition.id);
      if (definition.kind === 'decision' || definition.kind === 'window')
        ids.push(...this.answersTo(definition).map(({ id }) => id));
    }
    return ids;
  }

  /** Call inside `withScope`, so that frames within the arguments are checked too. */
  frameProblem({ step, args, cursor }: Frame): Problem | null {
    const definition = this.steps.get(step);
    if (!definition) return { path: ['step'], message: `there is no step ${JSON.stringify(step)} in this game` };
    const issue = definition.schema.safeParse(args).error?.issues[0];
    if (issue) return { path: ['args', ...issue.path], message: issue.message };
    return cursor === null || this.cursorsOf(definition).includes(cursor)
      ? null
      : { path: ['cursor'], message: `${step} cannot be at ${JSON.stringify(cursor)}` };
  }

  private cursorsOf(definition: StepDefinition): readonly string[] {
    if (definition.kind === 'window') return this.lineup.factions;
    return definition.kind === 'moment' ? this.wiring.plugs(definition.handlers).map(({ key }) => key) : [];
  }

  private drawUpMenu(decision: AskDefinition): Menu {
    const answers = this.actionsIn(decision.actions);
    const awaited = decision.kind === 'window' && decision.spec.freeActions;
    return {
      answers,
      plays: answers.filter(({ type }) => type !== 'pass'),
      awaitedFreeActions: this.freeActions.filter(
        ({ type }) => awaited === true || (awaited && awaited.includes(type)),
      ),
    };
  }

  private actionsIn(actions: Socket<AnyAction>): readonly AnyAction[] {
    return this.wiring
      .plugs(actions)
      .map(({ value }) => value)
      .filter(({ faction }) => faction === null || this.lineup.factions.includes(faction))
      .sort((a, b) => Number(a.type === 'pass') - Number(b.type === 'pass'));
  }
}
