import { attach, isLegal, type Action, type ReadonlyView, type SeatView } from '@arrakis/engine';
import { PASS } from '../bot.js';
import { Hasher, pathOn } from './features/hashed.js';
import { FIELDS, OPTION } from './features/options.js';
import { answersBeyond } from './menus/answers.js';
import { kindOf, menuOf } from './menus/index.js';
import type { Option } from './menus/menu.js';
import { FeatureLists, saturate, Sparse, type Features } from './sparse.js';

/** A whole legal action, with its features. */
export interface Candidate extends Features {
  action: Action;
}

/** No decision has more candidates than this. */
export const MOST_CANDIDATES = 2048;

/** A learner plays one candidate out of dozens, so the action is built only when it is asked for. The view must be unchanged. */
export type Unbuilt = () => Action;

export const describeMerit = (out: Sparse, { merit }: Option): void => out.add(OPTION.merit, 2 * saturate(merit, 4));

/** Goes through the candidates of one decision in order, and hands each over while `out` (if there is one) holds its features. */
class Walk {
  /** The types of action that the menu has supplied. */
  readonly #covered: string[] = [];
  /** With no promise in force and no module, what is legal for an amount is legal for any smaller one on the menu. */
  readonly #isPlain: boolean;

  constructor(
    private readonly view: SeatView,
    private readonly out: Sparse | null,
    private readonly visit: (action: Unbuilt) => void,
  ) {
    this.#isPlain = view.table.commitments === 0 && view.table.config.modules.length === 0;
  }

  all(): void {
    const { view, out } = this;
    if (!view.prompt?.required) return;
    const kind = kindOf(view);
    if (kind) {
      const menu = menuOf(view, kind);
      if (out) menu.describe(out);
      this.#options(menu.options);
      for (const action of menu.powers?.() ?? []) if (this.#admits(action)) this.#byFields(action);
    }
    for (const action of answersBeyond(view, this.#covered)) this.#byFields(action);
  }

  #byFields(action: Action): void {
    if (this.out) describeFields(this.out, action);
    this.visit(() => action);
  }

  #options(options: readonly Option[]): void {
    const start = this.out?.length ?? 0;
    for (const option of options) {
      const next = option.next();
      if (Array.isArray(next)) {
        this.#describe(option, start);
        if (!this.#amounts(next)) this.#options(next);
      } else if (this.#admits(next)) {
        this.#describe(option, start);
        this.visit(() => next);
      }
    }
  }

  /** Last steps differ only in an amount, the largest last. False if these are not such, or must be checked one by one. */
  #amounts(options: readonly Option[]): boolean {
    const largest = this.#isPlain ? options.at(-1)?.next() : undefined;
    if (!largest || Array.isArray(largest) || !this.#admits(largest)) return false;
    const start = this.out?.length ?? 0;
    for (const option of options) {
      this.#describe(option, start);
      this.visit(() => option.next() as Action);
    }
    return true;
  }

  #admits(action: Action): boolean {
    if (!isLegal(this.view, action)) return false;
    if (!this.#covered.includes(action.type)) this.#covered.push(action.type);
    return true;
  }

  /** After the features of the steps that lead to it, which end at `start`. */
  #describe(option: Option, start: number): void {
    const { out } = this;
    if (!out) return;
    out.length = start;
    option.describe(out);
    describeMerit(out, option);
  }
}

function describeFields(out: Sparse, action: Action): void {
  out.length = 0;
  out.flag(OPTION.pass, action.type === PASS.type);
  new Hasher(out, FIELDS).write(pathOn(0, action.type), action);
}

/** Evenly, so that no leader or card is left out. */
function thinned<T>(all: T[]): T[] {
  if (all.length <= MOST_CANDIDATES) return all;
  return Array.from({ length: MOST_CANDIDATES }, (_, at) => all[Math.floor((at * all.length) / MOST_CANDIDATES)] as T);
}

/**
 * Whole legal actions for the decision that a seat is asked: all of them where they are few, and otherwise a broad set
 * that takes in what a good player would consider. Empty if it is asked nothing.
 */
export function candidates(view: ReadonlyView): Action[] {
  const found: Unbuilt[] = [];
  new Walk(attach(view), null, (action) => found.push(action)).all();
  return thinned(found).map((build) => build());
}

const written = new Sparse();

/** Adds each candidate's features to `lists`. */
export function writeCandidates(view: SeatView, lists: FeatureLists): Unbuilt[] {
  const found: Unbuilt[] = [];
  const first = lists.count;
  written.length = 0;
  new Walk(view, written, (action) => {
    found.push(action);
    lists.add(written);
  }).all();
  if (found.length > MOST_CANDIDATES) lists.keepOnly(first, thinned(found.map((_, at) => first + at)));
  return thinned(found);
}

const described = new FeatureLists();

/** The same candidates in the same order, each with its features. `featureNames` has the name of each index. */
export function describeCandidates(view: ReadonlyView): Candidate[] {
  described.keepOnly(0);
  return writeCandidates(attach(view), described).map((build, at) => {
    const { indices, values } = described.at(at);
    return { action: build(), indices, values };
  });
}
