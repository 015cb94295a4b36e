/** A model at play. Each score is its base bot's leaning plus what its network has learned. */
import { attach, isLegal, type Action, type FactionId, type SeatView } from '@arrakis/engine';
import type { Advice, Bot, BotTools } from '@arrakis/table';
import { ranked } from '../knowledge/numbers.js';
import { describeMerit } from './candidates.js';
import { OPTION } from './features/options.js';
import { writeSituation } from './features/situation.js';
import { writeMeans, writeTraits } from './features/traits.js';
import { kindOf, menuOf, type Kind } from './menus/index.js';
import type { Menu, Option } from './menus/menu.js';
import type { Model } from './model.js';
import { OBSERVED_AT, type Network } from './network.js';
import { raceOf } from './race.js';
import { Reading, Tape, type Question } from './tape.js';

/** How a model plays while it is being trained. */
export interface Practice {
  tape: Tape;
  /** A bot whose choices are played in place of the model's own, for it to copy. */
  teacher?: Bot;
  onChoice(seat: FactionId, kind: Kind, question: Question): void;
}

/** A decision that the model has a network for, with what its base bot would do. */
interface Case {
  network: Network;
  kind: Kind;
  view: SeatView;
  usual: Action;
}

/** In log-odds: the lead of the base bot's choice over the best of the rest, and the most that an option starts behind. */
const LEAN = { usual: 2, least: -6 };
/** Outside training it nearly always takes its best option, and mixes only those that are close. */
const TEMPERATURE = 0.25;

/** For hints: how often a decision is drawn, and how many of the actions are shown. */
const HINTS = { draws: 100, most: 5 };

const scratch = new Tape();

function writeContext({ features }: Tape, view: SeatView, kind: Kind, menu: Menu): Question {
  const start = features.length;
  features.shift = OBSERVED_AT;
  writeSituation(features, view.table);
  // Bids are half of all decisions, and the board has little to do with them.
  if (kind === 'bid') writeMeans(features, view, view.seat);
  else writeTraits(features, () => view, raceOf(view), view.seat);
  features.shift = 0;
  menu.describe(features);
  return { start, end: features.length, steps: [] };
}

function writeOptions(tape: Tape, options: readonly Option[], usual: number): void {
  const { features } = tape;
  let top = -Infinity;
  for (const { merit } of options) top = Math.max(top, merit);
  options.forEach((option, at) => {
    const start = features.length;
    const lean = Math.max(LEAN.least, option.merit - top);
    option.describe(features);
    const preview = features.length;
    option.preview?.(features);
    describeMerit(features, option);
    features.add(OPTION.regret, lean / 2);
    features.flag(OPTION.usual, at === usual);
    tape.mark(start, preview, at === usual ? LEAN.usual : lean);
  });
}

function draw(chances: readonly number[], luck: number): number {
  let left = luck;
  for (let at = 0; at < chances.length; at++) if ((left -= chances[at] as number) < 0) return at;
  return chances.indexOf(Math.max(...chances));
}

const indexOf = (options: readonly Option[], action: Action | null): number =>
  action ? options.findIndex((option) => option.fits(action)) : -1;

/** An action of the base bot's that the menu does not have, such as a card or a power, is played as it is. */
function choose(
  { network, kind, view, usual }: Case,
  tools: BotTools,
  temperature: number,
  practice?: Practice,
): Action {
  const menu = menuOf(view, kind);
  const taught = practice?.teacher?.decide(view, tools) ?? null;
  const isMoot = menu.options.length === 1 && !Array.isArray(menu.options[0]?.next());
  if (isMoot || indexOf(menu.options, usual) < 0) return taught ?? usual;

  const tape = practice?.tape ?? scratch.clear();
  const question = writeContext(tape, view, kind, menu);
  const reading = new Reading(network, tape, question);
  let next: Option[] | Action = menu.options;
  let guide: Action | null = usual;
  while (Array.isArray(next)) {
    const options: Option[] = next;
    if (options.length === 0 || (taught && indexOf(options, taught) < 0)) break;
    const [first, usualAt] = [tape.leans.length, indexOf(options, guide)];
    writeOptions(tape, options, usualAt);
    const chances = reading.chances(first, temperature);
    const chosen = taught ? indexOf(options, taught) : draw(chances, tools.random());
    question.steps.push({ first, count: options.length, chosen, chance: chances[chosen] as number });
    if (chosen !== usualAt) guide = null;
    next = (options[chosen] as Option).next();
    if (Array.isArray(next)) reading.goOnFrom(first + chosen);
  }
  const action = taught ?? (Array.isArray(next) || !isLegal(view, next) ? null : next);
  if (action) practice?.onChoice(view.seat, kind, question);
  return action ?? usual;
}

/** Its likeliest actions when it explores, each scored by its share of the draws. */
function adviceOn(asked: Case, tools: BotTools): Advice[] {
  const drawn = new Map<string, { action: Action; times: number }>();
  for (let draws = 0; draws < HINTS.draws; draws++) {
    const action = choose(asked, tools, 1);
    const key = JSON.stringify(action);
    drawn.set(key, { action, times: 1 + (drawn.get(key)?.times ?? 0) });
  }
  return ranked([...drawn.values()], ({ times }) => times)
    .slice(0, HINTS.most)
    .map(({ action, times }) => ({
      action,
      score: times / HINTS.draws,
      reason: `The model's choice in ${times} of ${HINTS.draws} draws`,
    }));
}

/** `base` is the bot that the model names. */
export function botOf({ policies }: Pick<Model, 'policies'>, base: Bot, practice?: Practice): Bot {
  const deputy = practice?.teacher ?? base;

  function caseOf(seen: SeatView, tools: BotTools): Case | null {
    const view = attach(seen);
    const kind = kindOf(view);
    const network = kind && policies[kind];
    return network ? { network, kind, view, usual: base.decide(view, tools) } : null;
  }

  function decide(view: SeatView, tools: BotTools): Action {
    const asked = caseOf(view, tools);
    return asked ? choose(asked, tools, practice ? 1 : TEMPERATURE, practice) : deputy.decide(view, tools);
  }

  function explain(view: SeatView, tools: BotTools): Advice[] {
    const asked = caseOf(view, tools);
    if (asked) return adviceOn(asked, tools);
    return (
      base.explain?.(view, tools) ?? [{ action: base.decide(view, tools), score: 0, reason: "Its base bot's play" }]
    );
  }

  const { offer, interests } = deputy;
  // Not enumerable, as in `botFrom`.
  return Object.defineProperty({ decide, explain, ...(offer && { offer }) }, 'interests', { value: interests });
}
