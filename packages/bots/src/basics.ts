/** Answers that are the same at every level, because there is little to think about. */
import type { Action, FactionId, SeatView } from '@arrakis/engine';
import {
  allocationOf,
  battleOf,
  below,
  keepableCards,
  LEADERS,
  lossOptions,
  ownSide,
  pickTokens,
  presence,
  spiceAt,
  eliteCount,
  othersOf,
  pick,
  tokenCount,
  type Tokens,
  type PlanElement,
  type TraitorId,
} from '@arrakis/engine/internal';
import { cardWorth } from './knowledge/cards.js';
import { nearestLegal } from './knowledge/nearest.js';
import { best, ranked } from './knowledge/numbers.js';
import { always, type Mind, type Playbook, type Policy } from './playbook.js';

/** A strong enemy leader is played most often. One's own leader is only made safe. */
export function usualTraitor(seat: FactionId, drawn: readonly TraitorId[]): TraitorId | undefined {
  const worth = (id: TraitorId): number =>
    id === 'cheap-hero-traitor' ? 2 : LEADERS[id].strength * (LEADERS[id].faction === seat ? 0.1 : 1);
  return best(drawn, worth);
}

function keepCards({ view, table, seat }: Mind): Action {
  const side = ownSide(table, seat);
  const played = battleOf(table).outcome?.kind === 'traitor' ? side.cards : keepableCards(view, side);
  return { type: 'keep-cards', cards: played.filter((card) => cardWorth(view, card, []) > 0) };
}

/** As few forces as possible, from away from the spice. */
function loseForces({ view, table, seat }: Mind): Action[] {
  const there = presence(table, battleOf(table).territory, ownSide(table, seat).dials);
  const idleFirst = ranked(there, ({ location }) => -spiceAt(table, location));
  return ranked(lossOptions(view, seat), ({ regular, elite }) => -regular - 2.1 * elite).map((set) => ({
    type: 'lose-forces',
    forces: allocationOf(pickTokens(idleFirst, set)),
  }));
}

/** Few games end in the first turns. */
function predict({ table, seat, tools }: Mind): Action {
  const random = (): number => tools.random();
  const { turns } = table.config;
  const earliest = Math.min(3, turns);
  return {
    type: 'predict',
    faction: pick(random, othersOf(table, seat)),
    turn: earliest + below(random, turns - earliest + 1),
  };
}

/** A garrison for Sietch Tabr, and a party on the rock beside Habbanya Sietch. */
function placeFremen({ table }: Mind): Action {
  const fedaykin = eliteCount(table.config, 'fremen');
  const regular = { 'sietch-tabr:14': 6 - fedaykin, 'false-wall-west:17': 4 };
  return { type: 'place-forces', regular, ...(fedaykin > 0 && { elite: { 'sietch-tabr:14': fedaykin } }) };
}

function loseToStorm({ view }: Mind): Action {
  const caught = view.prompt?.args.caught as Tokens;
  const lost = Math.ceil(tokenCount(caught) / 2);
  const regular = Math.min(lost, caught.regular);
  return { type: 'lose-forces', forces: { regular, elite: lost - regular } };
}

export const basics: Playbook = {
  answers: {
    'setup/traitor': ({ view, seat }) => ({ type: 'keep-traitor', traitor: usualTraitor(seat, view.secrets.traitors) }),
    'storm/dial': ({ table, tools }) => ({
      type: 'dial-storm',
      number: table.storm === null ? below(() => tools.random(), 21) : 1 + below(() => tools.random(), 3),
    }),
    'charity/claim': always('claim-charity'),
    'bidding/cover-bid': () => [{ type: 'karama-buy' }, { type: 'pay' }],
    'traitors/call': () => [{ type: 'call-traitor' }, { type: 'call-for-ally' }],
    'played-cards/keep': keepCards,
    'casualties/choose': loseForces,
    'prediction/predict': predict,
    'fremen/start': placeFremen,
    'fremen/grant-revivals': always('grant-revivals'),
    'worm-riders/protect': always('protect-ally'),
    'storm-lore/choose-losses': loseToStorm,
    'captives/capture': always('capture'),
    // Many playbooks have cards to play in a window, and this one is asked last.
    'windows/open': always('pass'),
  },
};

const ANSWER_TYPES = { leader: 'answer-leader', weapon: 'answer-card', defense: 'answer-card', dial: 'answer-dial' };

/** Prescience is told what the plan would be if it were made now. */
export function* answersFrom(view: SeatView, plans: Iterable<Action>): Iterable<Action> {
  const element = view.prompt?.args.element as PlanElement;
  let first: Action | undefined;
  for (const plan of plans) {
    const answer = { type: ANSWER_TYPES[element], answer: plan[element] };
    first ??= answer;
    yield answer;
  }
  // A card that only fills a slot is no weapon or defense to tell of.
  const mended = first && nearestLegal(view, first);
  if (mended) yield mended;
}

/** The policies for a battle plan and for Prescience's question about it, from one way of planning. */
export function planning<Weights>(plans: (mind: Mind<Weights>) => Action[]): Record<string, Policy<Weights>> {
  return {
    *'plan/plan'(mind) {
      const wishes = plans(mind);
      yield* wishes;
      const mended = wishes[0] && nearestLegal(mind.view, wishes[0]);
      if (mended) yield mended;
    },
    'prescience/answer': (mind) => answersFrom(mind.view, plans(mind)),
  };
}
