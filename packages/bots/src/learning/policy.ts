/** A model at play. */
import { attach, isLegal, type Action, type FactionId, type SeatView } from '@arrakis/engine';
import type { Advice, Bot, BotTools } from '@arrakis/table';
import { answersFrom } from '../basics.js';
import type { Wish } from '../bot.js';
import { SPECIALISTS } from '../medium/index.js';
import { MEDIUM_WEIGHTS } from '../medium/weights.js';
import { counselFrom } from '../playbook.js';
import { valuesOf } from '../weights.js';
import { Choice, indexOf, type Case, type Inclination } from './choice.js';
import { kindOf, menuOf, type Kind } from './menus/index.js';
import type { Model } from './model.js';
import { draw } from './network.js';
import { Tape, type Question } from './tape.js';

/** How a model plays while it is being trained. */
export interface Practice {
  tape: Tape;
  /** A bot whose choices are played in place of the model's own, for it to copy. */
  teacher?: Bot;
  onChoice(seat: FactionId, kind: Kind, question: Question): void;
}

export type Networks = Pick<Model, 'policies' | 'taught'>;

/** Outside training it nearly always takes its best option, and mixes only those that are close. */
const TEMPERATURE = 0.25;
const HINTS = { leastChance: 0.02, most: 5 };

const scratch = new Tape();
const powers = counselFrom(SPECIALISTS, valuesOf(MEDIUM_WEIGHTS));

const isQuestioned = ({ prompt }: SeatView): boolean => prompt?.decision === 'prescience/answer';

/** Prescience is answered from a plan that is made for the purpose. */
function answerWith(view: SeatView, chosen: Action): Action | null {
  const [action] = isQuestioned(view) ? answersFrom(view, [chosen as Wish]) : [chosen];
  return action && isLegal(view, action) ? action : null;
}

class Policy {
  /** `base` is the bot that the model names. */
  constructor(
    private readonly model: Networks,
    private readonly base: Bot,
    private readonly temperature = TEMPERATURE,
  ) {}

  decide(seen: SeatView, tools: BotTools, practice?: Practice): Action {
    const view = attach(seen);
    const taught = practice?.teacher?.decide(view, tools) ?? null;
    const asked = this.#caseOf(view, tools);
    if ('type' in asked) return taught ?? asked;
    const choice = new Choice(asked, practice?.tape ?? scratch.clear());
    const chosen = choice.make(this.temperature, (chances, options) =>
      taught ? indexOf(options, taught) : draw(chances, tools.random()),
    );
    const action = taught ?? (chosen && answerWith(view, chosen));
    if (!action) return asked.usual ?? this.base.decide(view, tools);
    if (choice.question.steps.length > 0) practice?.onChoice(view.seat, asked.kind, choice.question);
    return taught ?? this.amend(view, tools, action);
  }

  /** A card or a power may improve on what the networks chose. */
  amend(view: SeatView, tools: BotTools, action: Action): Action {
    return powers.amend(view, tools, action as Wish);
  }

  /** The legal actions that it plays at least about this often when it explores. Empty where it has no network. */
  inclinations(seen: SeatView, tools: BotTools, least: number): Inclination[] {
    const view = attach(seen);
    const asked = kindOf(view) && this.#caseOf(view, tools);
    if (!asked || 'type' in asked) return [];
    return new Choice(asked, scratch.clear()).inclinations(least).filter(({ action }) => isLegal(view, action));
  }

  explain(view: SeatView, tools: BotTools): Advice[] {
    const likely = this.inclinations(view, tools, HINTS.leastChance).slice(0, HINTS.most);
    if (likely.length === 0) return [{ action: this.decide(view, tools), score: 0, reason: 'The usual play here' }];
    return likely.map(({ action, chance, behind }) => ({
      action,
      score: -behind,
      reason: `The model's choice ${Math.round(100 * chance)} times in 100, when it explores`,
    }));
  }

  /** Or the action itself, where there is nothing to choose, or a card or a power comes first. */
  #caseOf(view: SeatView, tools: BotTools): Case | Action {
    const { policies, taught } = this.model;
    const kind = taught && isQuestioned(view) ? 'plan' : kindOf(view);
    const network = kind && policies[kind];
    if (!network) return this.base.decide(view, tools);
    const usual = taught ? powers.opinion(view, tools) : this.base.decide(view, tools);
    if (taught && usual) return usual;
    const menu = menuOf(view, kind);
    if (usual && indexOf(menu.options, usual) < 0) return usual;
    const only = menu.options.length === 1 ? menu.options[0]?.next() : undefined;
    if (only && !Array.isArray(only)) return usual ?? this.base.decide(view, tools);
    return { network, kind, view, menu, usual };
  }
}

/** `base` is the bot that the model names. */
export function botOf(model: Networks, base: Bot, practice?: Practice): Bot {
  const policy = new Policy(model, base, practice ? 1 : TEMPERATURE);
  const { offer, interests } = practice?.teacher ?? base;
  const bot: Bot = {
    decide: (view, tools) => policy.decide(view, tools, practice),
    explain: (view, tools) => policy.explain(view, tools),
    ...(offer && { offer }),
  };
  // Not enumerable, as in `botFrom`.
  return Object.defineProperty(bot, 'interests', { value: interests });
}
