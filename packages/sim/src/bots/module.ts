/** A bot that is a JavaScript or TypeScript module (docs/write-a-bot.md). */
import type { BotTools, Interests } from '@arrakis/bots';
import { attach, choices, type Action, type FieldChoices, type SeatView } from '@arrakis/engine';
import { copyJson, isSameJson } from '@arrakis/engine/host';
import type { Go } from '../game/go.js';
import type { Player } from '../game/play.js';
import { parseStored } from '../input/files.js';
import { askLevel, Delegates } from './delegates.js';
import { interestsSchema } from './interests.js';
import { LazyView } from './lazy-view.js';
import { plainView } from './plain-view.js';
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
  /** The windows and offers that it wants to be asked. The host passes the other windows for it. Default: all. */
  interests?: Interests;
  /** The numbers that `arrakis tune` may move. */
  weights?: DeclaredWeights;
}

/** Modules that have read a view after the game had moved on. They get whole copies at once from then on. */
const keepers = new WeakSet<OwnBot>();
/** A module's own `memory`, by the seat's, which holds what the built-in bots have worked out. */
const memories = new WeakMap<object, Map<unknown, unknown>>();

function memoryBeside(seats: object | undefined): Map<unknown, unknown> | undefined {
  if (!seats) return undefined;
  return memories.get(seats) ?? memories.set(seats, new Map()).get(seats);
}

interface Suggestion {
  level: string;
  action: Action | null;
  /** What the module was given, and may have changed. */
  handed: unknown;
}

export function modulePlayer({ name, weights: given }: BotSpec, own: OwnBot): Player {
  const weights = allWeights(name, own.weights ?? {}, given);
  const delegates = new Delegates();

  function accept(answer: unknown, suggestions: readonly Suggestion[], live: SeatView, go: Go): unknown {
    const played = suggestions.findLast(({ action, handed }) => handed === answer || isSameJson(action, answer));
    if (played && !own.offer) delegates.note(go, live, played.level);
    return played && isSameJson(played.action, answer) ? played.action : JSON.parse(JSON.stringify(answer) ?? 'null');
  }

  // All that passes in or out is a copy, so that outside code can change neither this game nor another.
  function ask(live: SeatView, tools: BotTools, go: Go): unknown {
    let kept = keepers.has(own) ? attach(copyJson(plainView(live))) : undefined;
    const source = (): SeatView => {
      if (!go.isPast) return live;
      keepers.add(own);
      return (kept ??= go.recall());
    };
    const suggestions: Suggestion[] = [];
    const ownTools: OwnTools<Action | null> = {
      random: tools.random,
      sampleWorld: tools.sampleWorld,
      memory: memoryBeside(tools.memory),
      fellBack: tools.fellBack,
      weights: { ...weights },
      choices: (partial) => copyJson(choices(source(), partial)),
      suggest(level) {
        const action = askLevel(level, go, source(), go.isPast ? { ...tools, memory: undefined } : tools);
        const handed = copyJson(action);
        suggestions.push({ level, action, handed });
        return handed;
      },
    };
    // A decision always has a suggestion.
    const answer: unknown = own[go.kind]?.(kept ?? new LazyView(source), ownTools as OwnTools);
    if (typeof (answer as PromiseLike<unknown> | null)?.then !== 'function')
      return accept(answer, suggestions, live, go);
    return Promise.resolve(answer).then((settled) => accept(settled, suggestions, live, go));
  }

  return {
    name,
    bot: {
      interests: parseStored(interestsSchema.optional(), own.interests, `The interests export of ${name}`),
      decide: ask,
      offer: own.offer ? ask : (view, tools, go) => delegates.offer(view, tools, go),
    },
  };
}
