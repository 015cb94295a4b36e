/** A bot that is a JavaScript or TypeScript module (docs/write-a-bot.md). */
import { isDeepStrictEqual } from 'node:util';
import type { BotTools } from '@arrakis/bots';
import { attach, choices, type Action, type FieldChoices, type SeatView, type View } from '@arrakis/engine';
import type { Player } from '../game/play.js';
import { askLevel, Delegates, type Question } from './delegates.js';
import type { BotSpec } from './spec.js';
import { allWeights, type DeclaredWeights, type Weights } from './weights.js';

/** What a bot module gets beside its view. None of it knows more than the view does. */
export interface OwnTools<Suggestion = Action> extends BotTools {
  /** The legal values of the next field of this action, or null when it is complete. `{}` gives the action types. */
  choices(partial: Partial<Action>): FieldChoices | null;
  /** What a built-in bot would do here. In `offer`, null if it would do nothing. */
  suggest(bot: string): Suggestion;
  /** The module's declared weights, as the weights file or the tuner has set them. */
  weights: Readonly<Weights>;
}

/** What a bot module exports, as its default export or as named exports. */
export interface OwnBot {
  /** Answers a required prompt. */
  decide(view: SeatView, tools: OwnTools): Action | Promise<Action>;
  /** An optional action out of turn, such as a bribe, or null. Default: as the level whose suggestion it last played. */
  offer?(view: SeatView, tools: OwnTools<Action | null>): Action | null | Promise<Action | null>;
  /** The numbers that `arrakis tune` may move. */
  weights?: DeclaredWeights;
}

const copyOf = <T>(value: T): T => JSON.parse(JSON.stringify(value) ?? 'null') as T;

export function modulePlayer({ name, weights: given }: BotSpec, own: OwnBot): Player {
  const weights = allWeights(name, own.weights ?? {}, given);
  const delegates = new Delegates();

  // All that passes in or out is a copy, so that outside code can change neither this game nor another.
  async function ask(question: Question, live: SeatView, tools: BotTools): Promise<unknown> {
    const view = attach((live as SeatView & { toJSON(): View }).toJSON());
    const suggestions = new Map<string, Action | null>();
    const ownTools: OwnTools<Action | null> = {
      ...tools,
      weights: { ...weights },
      choices: (partial) => copyOf(choices(view, partial)),
      suggest(level) {
        const action = copyOf(askLevel(level, question, view, tools));
        suggestions.set(level, action);
        return action;
      },
    };
    // A decision always has a suggestion.
    const answer = copyOf(await own[question]?.(view, ownTools as OwnTools));
    for (const [level, action] of suggestions) if (isDeepStrictEqual(action, answer)) delegates.note(live, level);
    return answer;
  }

  return {
    name,
    bot: {
      decide: (view, tools) => ask('decide', view, tools),
      offer: (view, tools) => (own.offer ? ask('offer', view, tools) : delegates.offer(view, tools)),
    },
  };
}
