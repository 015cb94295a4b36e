/** The types of every decision, action and event, so that a wrong id or field is a compile error. */
import type { GameEvent } from './kernel/context.js';
import type { Actions, Answers, Decisions, Events } from './state/ids.generated.js';

/** The id of a decision, such as `bidding/bid`. */
export type DecisionId = keyof Decisions;

/** The `args` of a decision's prompt. */
export type ArgsOf<Id extends DecisionId> = Decisions[Id];

/** The `type` of an action, such as `ship`. */
export type ActionType = keyof Actions;

/** An action of this type, or by default of any. A field that has a default, or that a module adds, is optional. */
export type ActionOf<Type extends ActionType = ActionType> = Actions[Type];

/** An action that answers this decision, rather than interrupts it. */
export type AnswerTo<Id extends DecisionId> = Actions[Answers[Id]];

/** The `type` of an event, such as `battle-resolved`. */
export type EventType = keyof Events;

/** An event of this type, with its `data`. */
export type EventOf<Type extends EventType> = GameEvent & { type: Type; data: Events[Type] };
