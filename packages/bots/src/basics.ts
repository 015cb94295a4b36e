/** Answers that are the same at every level, because there is little to think about. */
import {
  argsOf,
  componentsOf,
  LEADERS,
  matchingSets,
  optionsFor,
  pick,
  presence,
  type CardId,
  type FactionId,
  type SeatView,
  type TraitorId,
} from '@arrakis/engine';
import { PASS, type Wish } from './bot.js';
import { cardWorth } from './knowledge/cards.js';
import { nearestLegal } from './knowledge/nearest.js';
import { below, best, ranked } from './knowledge/numbers.js';
import { allocateTokens } from './knowledge/orders.js';
import { planOf } from './knowledge/revealed.js';
import { battleOf, must, othersOf, sideLedBy, spiceAt, tokenCount } from './knowledge/table.js';
import { always, type ByDecision, type Mind, type Playbook, type Policy } from './playbook.js';

/** A strong enemy leader is played most often. One's own leader is only made safe. */
export function usualTraitor(seat: FactionId, drawn: readonly TraitorId[]): TraitorId | null {
  const worth = (id: TraitorId): number =>
    id === 'cheap-hero-traitor' ? 2 : LEADERS[id].strength * (LEADERS[id].faction === seat ? 0.1 : 1);
  return best(drawn, worth) ?? null;
}

/** Asking which cards may be kept is slow, and nearly always they all may. */
function* keepCards({ view, table, seat }: Mind): Iterable<Wish> {
  const isUseful = (card: CardId): boolean => cardWorth(view, card, []) > 0;
  yield { type: 'keep-cards', cards: sideLedBy(table, seat)?.cards.filter(isUseful) ?? [] };
  yield { type: 'keep-cards', cards: optionsFor<CardId>(view, { type: 'keep-cards' }).filter(isUseful) };
}

/** An elite force is missed a little more than two others. */
const ELITE_LOSS = 2.1;

/** As few forces as possible, from away from the spice. */
function loseForces({ view, table, seat }: Mind): Wish[] {
  const { dials, dialed, worth } = must(sideLedBy(table, seat), 'a combatant');
  const { dial, spice } = planOf(view, seat);
  const idleFirst = ranked(
    presence(table, battleOf(table).territory, dials),
    ({ location }) => -spiceAt(table, location),
  );
  const sets = dialed ? [dialed] : matchingSets(worth, dial, spice);
  return ranked(sets, ({ regular, elite }) => -regular - ELITE_LOSS * elite).map((set) => ({
    type: 'lose-forces',
    forces: allocateTokens(idleFirst, set),
  }));
}

/** Few games end in the first turns. */
function predict({ table, seat, tools }: Mind): Wish {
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
function placeFremen({ table }: Mind): Wish {
  const fedaykin = componentsOf(table.config).elite.fremen ?? 0;
  const regular = { 'sietch-tabr:14': 6 - fedaykin, 'false-wall-west:17': 4 };
  return { type: 'place-forces', regular, ...(fedaykin > 0 && { elite: { 'sietch-tabr:14': fedaykin } }) };
}

function loseToStorm({ view }: Mind): Wish {
  const { caught } = argsOf(view, 'storm-lore/choose-losses');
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
    'harkonnen-mulligan/offer': always('redraw-traitors'),
    'fremen-ally-refund/offer': always('grant-refund'),
    // Many playbooks have cards to play in a window, and this one is asked last.
    'windows/open': () => PASS,
  },
};

/** Prescience is told what the plan would be if it were made now. */
export function* answersFrom(view: SeatView, plans: Iterable<Wish>): Iterable<Wish> {
  const { element } = argsOf(view, 'prescience/answer');
  for (const plan of plans) {
    if (plan.type !== 'plan') continue;
    if (element === 'leader') yield { type: 'answer-leader', answer: plan.leader };
    else if (element === 'dial') yield { type: 'answer-dial', answer: plan.dial };
    else yield { type: 'answer-card', answer: plan[element] ?? null };
  }
}

/** The policies for a battle plan and for Prescience's question about it, from one way of planning. */
export function planning<Weights>(plans: (mind: Mind<Weights>) => Wish[]): ByDecision<Policy<Weights>> {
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
