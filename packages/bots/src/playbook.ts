/** A rule-based bot is a list of playbooks, each with policies for the decisions of one phase, faction or module. */
import {
  attach,
  isLegal,
  offeredTypes,
  randomAction,
  type ActionOf,
  type ActionType,
  type DecisionId,
  type FactionId,
  type Phase,
  type SeatView,
  type Table,
} from '@arrakis/engine';
import type { Interests } from '@arrakis/table';
import { PASS, type Advice, type Bot, type BotTools, type Wish } from './bot.js';

/** All that a policy may read. */
export interface Mind<Weights = object> {
  readonly view: SeatView;
  readonly table: Table;
  readonly seat: FactionId;
  readonly tools: BotTools;
  readonly weights: Weights;
}

/**
 * One action, or several with the best first: the first that the engine would accept is played. `PASS` is a choice like
 * any other. Null is no opinion, and leaves the decision to the next playbook.
 */
export type Wishes = Wish | Iterable<Wish> | null;
export type Policy<Weights = object> = (mind: Mind<Weights>) => Wishes;
/** A policy that scores its options, best first, so that they can be shown as hints. */
export type Adviser<Weights = object> = (mind: Mind<Weights>) => readonly Advice[];
/** Is shown the action that the bot has settled on, and may want a better one. With none that is legal, it stands. */
export type Amendment<Weights = object> = (mind: Mind<Weights>, usual: Wish) => Wishes;

export type ByDecision<T> = Readonly<Partial<Record<DecisionId, T>>>;

export interface Playbook<Weights = object> {
  /** By decision id, such as `bidding/bid`. Playbooks that share a decision are asked in their order. */
  answers?: ByDecision<Policy<Weights>>;
  /** By decision id. Asked before the same playbook's `answers`. */
  advice?: ByDecision<Adviser<Weights>>;
  /** By decision id: for a power that adds to the usual answer, or takes the place of a poor one, whoever gave it. */
  amendments?: ByDecision<Amendment<Weights>>;
  /** An optional action out of turn, or null. */
  offer?: Policy<Weights>;
  /** The phases outside which its policy for a window only ever passes, or its `offer` only answers. Default: all. */
  phases?: Readonly<Partial<Record<DecisionId | 'offers', readonly Phase[]>>>;
}

/** The first wish that the engine would accept, or why there is none. */
function firstLegal(view: SeatView, wishes: Wishes): Wish | 'no opinion' | 'refused' {
  if (wishes === null) return 'no opinion';
  if (wishes === PASS && view.prompt?.kind === 'window') return PASS;
  if (!(Symbol.iterator in wishes)) return isLegal(view, wishes) ? wishes : 'refused';
  let wished = false;
  for (const wish of wishes) {
    if (isLegal(view, wish)) return wish;
    wished = true;
  }
  return wished ? 'refused' : 'no opinion';
}

/** For a decision on which no policy has a legal opinion. */
function standIn({ view, tools }: Mind<unknown>): Wish {
  const action = isLegal(view, PASS) ? PASS : (randomAction(view, () => tools.random()) as Wish | null);
  if (!action) throw new Error(`${view.seat} has no legal answer to ${view.prompt?.decision ?? 'any prompt'}`);
  return action;
}

interface Entry<Weights> {
  policy: Policy<Weights>;
  adviser?: Adviser<Weights>;
}

/** The policy of taking an adviser's advice. Only the actions that are tried get built. */
export const following = <Weights>(adviser: Adviser<Weights>): Policy<Weights> =>
  function* (mind) {
    for (const { action } of adviser(mind)) yield action;
  };

function byDecision<Weights>(playbooks: readonly Playbook<Weights>[]): Map<unknown, Entry<Weights>[]> {
  const entries = new Map<unknown, Entry<Weights>[]>();
  const add = (decision: string, entry: Entry<Weights>): unknown =>
    entries.set(decision, [...(entries.get(decision) ?? []), entry]);
  for (const { advice = {}, answers = {} } of playbooks) {
    for (const [decision, adviser] of Object.entries(advice)) add(decision, { adviser, policy: following(adviser) });
    for (const [decision, policy] of Object.entries(answers)) add(decision, { policy });
  }
  return entries;
}

function amendmentsOf<Weights>(playbooks: readonly Playbook<Weights>[]): Map<unknown, Amendment<Weights>[]> {
  const found = new Map<unknown, Amendment<Weights>[]>();
  for (const [decision, amendment] of playbooks.flatMap(({ amendments = {} }) => Object.entries(amendments)))
    found.set(decision, [...(found.get(decision) ?? []), amendment]);
  return found;
}

/** A go may be skipped only in a phase for which no playbook has a use. */
function interestsOf<Weights>(playbooks: readonly Playbook<Weights>[]): Interests {
  const interests: Record<string, true | Phase[]> = { windows: true };
  for (const { answers, advice, offer, phases = {} } of playbooks) {
    for (const go of Object.keys({ ...answers, ...advice, ...(offer && { offers: offer }) })) {
      const [known = [], wanted] = [interests[go], phases[go as keyof typeof phases]];
      interests[go] = known === true || !wanted ? true : [...known, ...wanted];
    }
  }
  return interests;
}

interface Repertoire<Weights> {
  entries: Map<unknown, Entry<Weights>[]>;
  amendments: Map<unknown, Amendment<Weights>[]>;
  offers: Policy<Weights>[];
  interests: Interests;
}

/** Tuning and search make many bots from one list of playbooks, which is sorted out only once. */
const repertoires = new WeakMap<object, unknown>();

function repertoireOf<Weights>(playbooks: readonly Playbook<Weights>[]): Repertoire<Weights> {
  if (!repertoires.has(playbooks)) {
    repertoires.set(playbooks, {
      entries: byDecision(playbooks),
      amendments: amendmentsOf(playbooks),
      offers: playbooks.flatMap(({ offer }) => offer ?? []),
      interests: Object.freeze(interestsOf(playbooks)),
    } satisfies Repertoire<Weights>);
  }
  return repertoires.get(playbooks) as Repertoire<Weights>;
}

/** Every mind is made here, so that all have one layout. */
export const mindOf = <Weights>(view: SeatView, tools: BotTools, weights: Weights): Mind<Weights> => ({
  view: attach(view),
  table: view.table,
  seat: view.seat,
  tools,
  weights,
});

/** Each amendment is shown what the one before has left. */
function amended<Weights>(amendments: Repertoire<Weights>['amendments'], mind: Mind<Weights>, usual: Wish): Wish {
  let action = usual;
  for (const amend of amendments.get(mind.view.prompt?.decision) ?? []) {
    const found = firstLegal(mind.view, amend(mind, action));
    if (typeof found !== 'string') action = found;
  }
  return action;
}

/** A few playbooks, consulted by a bot that mostly decides in another way. */
export interface Counsel {
  /** What they want at the decision, or null if they leave it to the bot. */
  opinion(view: SeatView, tools: BotTools): Wish | null;
  amend(view: SeatView, tools: BotTools, action: Wish): Wish;
}

export function counselFrom<Weights>(playbooks: readonly Playbook<Weights>[], weights: Weights): Counsel {
  const { entries, amendments } = repertoireOf(playbooks);
  return {
    opinion(view, tools) {
      for (const { policy } of entries.get(view.prompt?.decision) ?? []) {
        const found = firstLegal(view, policy(mindOf(view, tools, weights)));
        if (typeof found !== 'string') return found;
      }
      return null;
    },
    amend: (view, tools, action) => amended(amendments, mindOf(view, tools, weights), action),
  };
}

export const MOST_HINTS = 5;
const WITH_A_POWER = 'A card or power improves on the usual play';
const NOTHING_TO_DO = 'Nothing here looks worth doing';

/** The bot can explain itself if any of its playbooks gives advice. */
export function botFrom<Weights>(playbooks: readonly Playbook<Weights>[], weights: Weights): Bot {
  const { entries, amendments, offers, interests } = repertoireOf(playbooks);

  function decide(view: SeatView, tools: BotTools): Wish {
    const mind = mindOf(view, tools, weights);
    const decision = view.prompt?.decision ?? '';
    let refused = false;
    for (const { policy } of entries.get(decision) ?? []) {
      const found = firstLegal(mind.view, policy(mind));
      if (found === 'refused') refused = true;
      if (typeof found === 'string') continue;
      // A later playbook's pass must not hide that an earlier one wanted something illegal.
      if (refused && found.type === PASS.type) tools.fellBack?.(decision);
      return amended(amendments, mind, found);
    }
    tools.fellBack?.(decision);
    return standIn(mind);
  }

  function offer(view: SeatView, tools: BotTools): Wish | null {
    const mind = mindOf(view, tools, weights);
    for (const policy of offers) {
      const found = firstLegal(mind.view, policy(mind));
      if (typeof found !== 'string') return found;
    }
    return null;
  }

  function explain(view: SeatView, tools: BotTools): Advice[] {
    const mind = mindOf(view, tools, weights);
    const hints = usualHints(mind);
    const [first] = hints;
    const action = first && amended(amendments, mind, first.action);
    if (!first || !action || action === first.action) return hints;
    return [{ action, score: first.score, reason: WITH_A_POWER }, ...hints].slice(0, MOST_HINTS);
  }

  function usualHints(mind: Mind<Weights>): Advice[] {
    const { view } = mind;
    for (const { policy, adviser } of entries.get(view.prompt?.decision) ?? []) {
      const hints = adviser?.(mind).filter(({ action }) => isLegal(view, action));
      if (hints?.length)
        return hints.slice(0, MOST_HINTS).map(({ action, score, reason }) => ({ action, score, reason }));
      if (adviser) continue;
      const action = firstLegal(mind.view, policy(mind));
      if (typeof action === 'string') continue;
      return [{ action, score: 0, reason: action.type === PASS.type ? NOTHING_TO_DO : 'The usual play here' }];
    }
    return [{ action: standIn(mind), score: 0, reason: NOTHING_TO_DO }];
  }

  const bot = {
    decide,
    ...(offers.length > 0 && { offer }),
    ...(playbooks.some(({ advice }) => advice) && { explain }),
  };
  // Not enumerable, so that `{ ...bot, offer: mine }` does not inherit the interests of other policies.
  return Object.defineProperty(bot, 'interests', { value: interests });
}

/** The types of action that need no further field. */
export type PlainType = { [Type in ActionType]: { type: Type } extends ActionOf<Type> ? Type : never }[ActionType];

export const plain = (type: PlainType): Wish => ({ type }) as Wish;

/** The policy of always wanting this action. */
export const always =
  (type: PlainType): Policy =>
  () =>
    plain(type);

/** Whether the prompt allows an action of this type just now. */
export const isOffered = ({ view }: Mind<unknown>, type: ActionType): boolean =>
  offeredTypes(view, (each) => each === type).actions.length > 0;

/** Those of the wishes whose type the prompt allows, for a policy that serves several cards or tokens at once. */
export function* onOffer(mind: Mind<unknown>, wishes: Iterable<Wish>): Iterable<Wish> {
  for (const wish of wishes) if (isOffered(mind, wish.type)) yield wish;
}
