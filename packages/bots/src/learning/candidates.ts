import { attach, isLegal, type Action, type ReadonlyView, type SeatView } from '@arrakis/engine';
import { PASS } from '../bot.js';
import { Hasher, pathOn } from './features/hashed.js';
import { FIELDS, OPTION } from './features/options.js';
import { answersOfType } from './menus/answers.js';
import { kindOf, menuOf } from './menus/index.js';
import type { Option } from './menus/menu.js';
import { saturate, Sparse, type Features } from './sparse.js';

/** A whole legal action, with its features. */
export interface Candidate extends Features {
  action: Action;
}

/** No decision has more candidates than this. */
export const MOST_CANDIDATES = 2048;

/** Is handed each candidate, while `out` (if there is one) holds its features. */
type Visit = (action: Action) => void;

export const describeMerit = (out: Sparse, { merit }: Option): void => out.add(OPTION.merit, 2 * saturate(merit, 4));

/** Last steps differ only in an amount, so with no promise in force they are all legal if the first and the last are. */
function legalAmong(view: SeatView, actions: readonly Action[]): (action: Action) => boolean {
  const [first, last] = [actions[0], actions.at(-1)];
  const isPlain = view.table.commitments === 0 && view.table.config.modules.length === 0;
  return isPlain && first && last && isLegal(view, first) && isLegal(view, last)
    ? () => true
    : (each) => isLegal(view, each);
}

function walk(view: SeatView, options: readonly Option[], out: Sparse | null, visit: Visit, depth = 0): void {
  const nexts = options.map((option) => option.next());
  const actions = nexts.filter((next) => !Array.isArray(next)) as Action[];
  const isAllowed = depth > 0 ? legalAmong(view, actions) : (action: Action): boolean => isLegal(view, action);
  const start = out?.length ?? 0;
  options.forEach((option, at) => {
    const next = nexts[at] ?? [];
    if (!Array.isArray(next) && !isAllowed(next)) return;
    if (out) {
      out.length = start;
      option.describe(out);
      describeMerit(out, option);
    }
    if (Array.isArray(next)) walk(view, next, out, visit, depth + 1);
    else visit(next);
  });
}

function describeFields(out: Sparse, action: Action): void {
  out.length = 0;
  out.flag(OPTION.pass, action.type === PASS.type);
  new Hasher(out, FIELDS).write(pathOn(0, action.type), action);
}

function visitAll(view: SeatView, out: Sparse | null, visit: Visit): void {
  const { prompt } = view;
  if (!prompt?.required) return;
  const covered = new Set<string>();
  const kind = kindOf(view);
  if (kind) {
    const menu = menuOf(view, kind);
    if (out) menu.describe(out);
    walk(view, menu.options, out, (action) => {
      covered.add(action.type);
      visit(action);
    });
    for (const action of menu.powers?.() ?? []) {
      if (!isLegal(view, action)) continue;
      covered.add(action.type);
      if (out) describeFields(out, action);
      visit(action);
    }
  }
  for (const type of prompt.actions) {
    for (const action of covered.has(type) ? [] : answersOfType(view, type)) {
      if (out) describeFields(out, action);
      visit(action);
    }
  }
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
  const found: Action[] = [];
  visitAll(attach(view), null, (action) => found.push(action));
  return thinned(found);
}

const written = new Sparse();

/** The same candidates in the same order, each with its features. `featureNames` has the name of each index. */
export function describeCandidates(view: ReadonlyView): Candidate[] {
  const found: Candidate[] = [];
  written.length = 0;
  visitAll(attach(view), written, (action) => {
    const { indices, values } = written.toFeatures();
    found.push({ action, indices, values });
  });
  return thinned(found);
}
