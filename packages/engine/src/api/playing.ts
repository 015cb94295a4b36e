/** Finding and judging a seat's actions from its view alone. */
import type { Lineup } from '../data/modules.js';
import { words } from '../data/names.js';
import { attemptAt, refusalFor, someAction } from '../kernel/answers.js';
import type { Action } from '../kernel/context.js';
import type { Random } from '../kernel/random.js';
import { stepDefinitions, tableActions, type StepDefinition } from '../kernel/steps.js';
import { explain, refuse, type Refusal } from '../kernel/refusal.js';
import { LiveView } from '../kernel/views.js';
import { RULE_MODULES, rulesFor } from '../ruleset.js';
import { attach, type ReadonlyView } from './functions.js';
import type { ActionError } from './game.js';

/** A random legal action of this type or, with none given, a random answer to the decision. Null if there is none. */
export function randomAction(view: ReadonlyView, random: Random, type?: string): Action | null {
  return someAction(rulesFor(view.table.config), attach(view), random, type);
}

/** The first legal action of this type or, with none given, the first answer that is not a pass if there is one. */
export function firstAction(view: ReadonlyView, type?: string): Action | null {
  return someAction(rulesFor(view.table.config), attach(view), undefined, type);
}

function findRefusal(view: ReadonlyView, action: Action): Refusal | null {
  if (view.seat === 'spectator') return refuse('not-seated', 'A spectator cannot act');
  return view instanceof LiveView
    ? view.ruleOn(action).refusal
    : refusalFor(rulesFor(view.table.config), attach(view), action);
}

/** Whether the engine would accept this action from the view's seat now. It reads the view alone, a plain copy too. */
export const isLegal = (view: ReadonlyView, action: Action): boolean => findRefusal(view, action) === null;

/** Why the engine would refuse this action from this seat; null if it would accept it. */
export function refusalOf(view: ReadonlyView, action: Action): ActionError | null {
  const refusal = findRefusal(view, action);
  return refusal && explain(refusal);
}

/** What a button for this action says. */
export function actionLabel(view: ReadonlyView, type: string): string {
  return attemptAt(rulesFor(view.table.config), attach(view), type)?.action.label ?? words(type);
}

/** Every action in a game of this line-up, once for each decision that it answers. An optional action answers none. */
export function actionsOf(lineup: Lineup): { id: string; decision: string | null; type: string }[] {
  const rules = rulesFor(lineup);
  const answers = [...rules.steps.values()].flatMap((step) =>
    step.kind === 'decision' || step.kind === 'window'
      ? rules.answersTo(step).map(({ id, type }) => ({ id, decision: step.id, type }))
      : [],
  );
  return [...rules.optionalActions.map(({ id, type }) => ({ id, decision: null, type })), ...answers];
}

/** The ids that `trace` could report in a game of this line-up. */
export const coverageIds = (lineup: Lineup): string[] => rulesFor(lineup).coverageIds();

/** The types of every table action (TURN-12), whatever the line-up. */
export const TABLE_ACTIONS: readonly string[] = RULE_MODULES.flatMap(({ plugs }) =>
  plugs.filter(({ socket }) => socket === tableActions).map(({ rule }) => rule),
);

/** The id of every decision and window, whatever the line-up. */
export const DECISION_IDS: readonly string[] = RULE_MODULES.flatMap(({ plugs }) =>
  plugs.flatMap(({ socket, value }) => {
    const step = value as StepDefinition;
    return socket === stepDefinitions && (step.kind === 'decision' || step.kind === 'window') ? step.id : [];
  }),
);
