/** What a frame on the stack can be: a step that runs, a moment that modules act at, or a decision that waits. */
import type { z } from 'zod';
import type { FactionId } from '../data/factions.js';
import type { Frame } from '../state/atoms.js';
import type { AnyAction } from './action.js';
import type { Play, TableView } from './context.js';
import { socket, type Socket } from './wiring.js';

export type Handler<Args> = (game: Play, args: Args) => void;

/** Makes the frame to hand to `game.next`. Its arguments must be public, and must share no object with the state. */
export interface Step<Args> {
  (args: Args): Frame;
  readonly id: string;
}

/** A named point in the game. Its handlers run in their declared order, each after the work of the one before. */
export interface Moment<Args, Rule extends string> extends Step<Args> {
  readonly handlers: Socket<Handler<Args>, Rule>;
}

export interface Decision<Args> extends Step<Args> {
  readonly actions: Socket<AnyAction>;
}

type Who = FactionId | readonly FactionId[] | null;

export interface DecisionSpec<Args> {
  title: string | ((view: TableView, args: Args) => string);
  /** Who must answer, worked out afresh each time. With nobody, the decision is over. Unless it is private, use public facts only. */
  who: (game: Play, args: Args) => Who;
  /** Nobody else is told of it, and a seat that could only pass is not asked (INFO-8). */
  private?: boolean | ((args: Args) => boolean);
  /**
   * For a private decision that another seat knows to be due. A stepwise game asks even a seat that could only pass,
   * or the lack of a pause would say so.
   */
  expected?: boolean;
  /** A seat of which only a secret can tell whether `who` names it. Nobody else is then told, but it is asked as ever. */
  inDoubt?: (reader: TableView, args: Args) => FactionId | null;
  /** Answers wait in secret and take effect together, in the order of `who` (TURN-9). */
  sealed?: boolean;
  /** In a sealed decision, a seat that must answer before the others may. */
  first?: (game: Play, args: Args) => FactionId | null;
  /** The seat asked may take no optional action first. */
  exclusive?: boolean;
  /** The label of a `pass` action that does nothing. */
  pass?: string;
}

/** Asks, privately and in storm order, each seat that has an action in it (TURN-10, TURN-11). */
export interface WindowSpec<Args> {
  title: string | ((view: TableView, args: Args) => string);
  /** After a seat acts: close the window, go on from that seat, go on from the next, or start again from the first. */
  afterAction: 'close' | 'same-seat' | 'next-seat' | 'first-seat';
  /** The window closes as soon as this fails. */
  open?: (game: Play, args: Args) => boolean;
  /** A seat is also asked if it has a free action, or one of these types. */
  freeActions?: boolean | readonly string[];
}

/** Specs are read at every decision, which is quickest when they all have the same properties in the same order. */
export function fullDecisionSpec(spec: DecisionSpec<object>): DecisionSpec<object> {
  const { title, who, private: secret = false, inDoubt, sealed = false, first, exclusive = false, pass } = spec;
  return { title, who, private: secret, expected: spec.expected ?? false, inDoubt, sealed, first, exclusive, pass };
}

export function fullWindowSpec({
  title,
  afterAction,
  open,
  freeActions = false,
}: WindowSpec<object>): WindowSpec<object> {
  return { title, afterAction, open, freeActions };
}

interface Named {
  id: string;
  schema: z.ZodType;
}

export interface RunDefinition extends Named {
  kind: 'step';
  run: Handler<object>;
}
export interface MomentDefinition extends Named {
  kind: 'moment';
  handlers: Socket<Handler<object>>;
  /** The moment ends early once this fails. */
  lasts: ((game: Play, args: object) => boolean) | undefined;
}
export interface DecisionDefinition extends Named {
  kind: 'decision';
  spec: DecisionSpec<object>;
  actions: Socket<AnyAction>;
}

export interface WindowDefinition extends Named {
  kind: 'window';
  spec: WindowSpec<object>;
  actions: Socket<AnyAction>;
}

export type AskDefinition = DecisionDefinition | WindowDefinition;
export type StepDefinition = RunDefinition | MomentDefinition | AskDefinition;

export const stepDefinitions = socket<StepDefinition>('steps');

/** Actions that interrupt whatever is being asked: TURN-8 and TURN-12. */
export const freeActions = socket<AnyAction>('free-actions');
export const tableActions = socket<AnyAction>('table-actions');

const UPKEEP_ORDER = ['HOME-94', 'ALLY-20', 'CARD-21', 'NEXUS-76', 'INFO-7'] as const;
export type UpkeepRule = (typeof UPKEEP_ORDER)[number];

/** Runs before every decision and window, even one that asks nobody (INFO-8). It may not schedule anything. */
export const upkeep = socket<(game: Play) => void>('upkeep', UPKEEP_ORDER);

export function frameMaker<Args extends object>(id: string): Step<Args> {
  return Object.assign((args: Args): Frame => ({ step: id, args, cursor: null }), { id });
}

/** A handler that schedules work suspends the moment, so that the next one sees the result (MORI-8). */
export function runMoment(game: Play, { handlers, lasts }: MomentDefinition, { step, args, cursor }: Frame): void {
  const plugs = game.wiring.plugs(handlers);
  const start = cursor === null ? 0 : plugs.findIndex(({ key }) => key === cursor) + 1;
  for (let index = start; index < plugs.length; index++) {
    const handler = plugs[index];
    if (!handler || (lasts && !lasts(game, args))) return;
    handler.value(game, args);
    if (!game.hasScheduled) continue;
    if (index + 1 < plugs.length) game.next({ step, args, cursor: handler.key });
    return;
  }
}
