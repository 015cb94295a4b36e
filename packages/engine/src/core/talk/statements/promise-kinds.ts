/** The statements of CARD-24 that every game has. */
import { territoryOf, type TerritoryId } from '../../../data/board.js';
import { CARD_CLASSES, hasClass, type CardId, type Slot } from '../../../data/cards.js';
import { FORCES_PER_FACTION, type FactionId } from '../../../data/factions.js';
import { LEADERS } from '../../../data/leaders.js';
import { cardName, counted, leaderName, territoryName } from '../../../data/names.js';
import { worldsInPlay } from '../../../data/worlds.js';
import { defineModule, type Sampling, type SeatView, type TableView } from '../../../kernel/index.js';
import { showCards } from '../../../state/hands.js';
import { distinct } from '../../../state/lists.js';
import { isAdvanced } from '../../../state/table.js';
import { slotAnswer } from '../../hooks/battle.js';
import { leadersOf } from '../../leaders.js';
import { boardTerritories } from '../../presence.js';
import { arrangeHand, raiseSpice } from './arranging.js';
import { addPromise, type Blanks, type Deeds, type Truth } from './catalogue.js';
import { classWords, differentCards, MOST_STRENGTH } from './fact-kinds.js';

export const promiseKinds = defineModule('promise-kinds');

export const will = (truth: boolean): string => (truth ? 'will' : 'will not');

const atLeast = (value: number | undefined, least: number): Truth => (value === undefined ? value : value >= least);

/** A captive that this seat has not been shown could be any leader of the faction it was taken from. */
function leadersItMayHold(view: SeatView, seat: FactionId): Blanks['leader'][] {
  const robbed = view.table.veiled.filter(({ by, dead }) => by === seat && !dead).map(({ of }) => of);
  const discs = distinct([seat, ...robbed]).flatMap((each) => leadersOf(view, each));
  return [...discs.filter((id) => LEADERS[id].kind !== 'token'), 'cheap-hero'];
}

addPromise(promiseKinds, 'plan', {
  id: 'plan-leader',
  blanks: { leader: leadersItMayHold },
  words: ({ leader }, truth) => `${will(truth)} be led by ${leader === 'cheap-hero' ? 'a ' : ''}${leaderName(leader)}`,
  isTrueOf: (plan, { leader }) => (plan.leader === undefined ? undefined : plan.leader === leader),
  learn: ({ state }, seat, { leader }, truth) =>
    showCards(state, seat, truth && leader === 'cheap-hero' ? [leader] : [], 'all'),
  arrange: (sampling, seat, { leader }, truth) =>
    arrangeHand(sampling, seat, (card) => card === 'cheap-hero', truth === (leader === 'cheap-hero')),
});

addPromise(promiseKinds, 'plan', {
  id: 'plan-leader-at-least',
  blanks: { amount: () => ({ min: 1, max: MOST_STRENGTH }) },
  words: ({ amount }, truth) => `${will(truth)} play a leader of strength ${amount} or more`,
  isTrueOf: ({ leader }, { amount }) =>
    leader === undefined ? undefined : leader !== null && leader !== 'cheap-hero' && LEADERS[leader].strength >= amount,
  arrange: (sampling, seat, _, truth) => arrangeHand(sampling, seat, (card) => card === 'cheap-hero', !truth),
});

/** Whether some card of the plan matches, in the role it has there (CARD-22, ECARD-9). */
function includes(view: SeatView, plan: Deeds['plan'], matches: (card: CardId, slot?: Slot) => boolean): Truth {
  const inSlot = (slot: Slot): boolean => {
    const card = slotAnswer(view, plan[slot] ?? null, null);
    return card !== null && matches(card, slot);
  };
  if ((plan.leader === 'cheap-hero' && matches(plan.leader)) || inSlot('weapon') || inSlot('defense')) return true;
  return plan.defense === undefined ? undefined : false;
}

/** With no leader alive, a card can be played only beside a Cheap Hero. */
function arrangePlayable(
  sampling: Sampling,
  seat: FactionId,
  matches: (card: CardId) => boolean,
  truth: boolean,
): void {
  const held = sampling.world.secrets(seat).hand.some(matches);
  arrangeHand(sampling, seat, truth && held ? (card) => card === 'cheap-hero' : matches, truth);
}

addPromise(promiseKinds, 'plan', {
  id: 'plan-card',
  blanks: { card: differentCards },
  words: ({ card }, truth) => `${will(truth)} play ${cardName(card)}`,
  isTrueOf: (plan, { card }, view) => includes(view, plan, (each) => each === card),
  learn: ({ state }, seat, { card }, truth) => showCards(state, seat, truth ? [card] : [], 'all'),
  arrange: (sampling, seat, { card }, truth) => arrangePlayable(sampling, seat, (each) => each === card, truth),
});

addPromise(promiseKinds, 'plan', {
  id: 'plan-class',
  blanks: { class: () => CARD_CLASSES },
  words: (said, truth) => `${will(truth)} play a ${classWords(said.class)}`,
  isTrueOf: (plan, said, view) => includes(view, plan, (card, slot) => hasClass(card, said.class, slot)),
  arrange: (sampling, seat, said, truth) =>
    arrangePlayable(sampling, seat, (card) => hasClass(card, said.class), truth),
});

/** More than any faction's forces are worth. */
const MOST_DIAL = 30;

function needsSpice(sampling: Sampling, seat: FactionId, { amount }: { amount: number }, truth: boolean): void {
  if (truth) raiseSpice(sampling, seat, amount);
}

addPromise(promiseKinds, 'plan', {
  id: 'plan-dial-at-least',
  blanks: { amount: () => ({ min: 0.5, max: MOST_DIAL, step: 0.5 }) },
  words: ({ amount }, truth) => `will dial ${truth ? 'at least' : 'less than'} ${amount}`,
  isTrueOf: ({ dial }, { amount }) => atLeast(dial, amount),
  // Forces count for half without spice, so the dial alone says only that the guess was too low.
  arrange: (sampling, seat, _, truth) => needsSpice(sampling, seat, { amount: 0 }, truth),
});

addPromise(promiseKinds, 'plan', {
  id: 'plan-spice-at-least',
  askable: ({ table }) => isAdvanced(table),
  blanks: { amount: () => ({ min: 1, max: FORCES_PER_FACTION }) },
  words: ({ amount }, truth) => `will put ${truth ? 'at least' : 'less than'} ${amount} spice in its plan`,
  isTrueOf: ({ spice }, { amount }) => atLeast(spice, amount),
  arrange: needsSpice,
});

const someForces = (): { min: number; max: number } => ({ min: 1, max: FORCES_PER_FACTION });
const forcesWords = (amount: number): string => (amount === 1 ? 'forces' : `${counted(amount, 'force')} or more`);
const destinations = ({ table }: TableView): TerritoryId[] => [
  ...boardTerritories(table),
  ...worldsInPlay(table.config),
];

addPromise(promiseKinds, 'shipment', {
  id: 'ships-at-least',
  blanks: { amount: someForces },
  words: ({ amount }, truth) => `${will(truth)} ship ${forcesWords(amount)} this turn`,
  isTrueOf: ({ forces }, { amount }) => atLeast(forces, amount),
  arrange: needsSpice,
});

addPromise(promiseKinds, 'shipment', {
  id: 'ships-to',
  blanks: { territory: destinations, amount: someForces },
  words: ({ territory, amount }, truth) =>
    `${will(truth)} ship ${forcesWords(amount)} to ${territoryName(territory)} this turn`,
  isTrueOf: ({ to, forces }, { territory, amount }) =>
    to === undefined ? undefined : to !== null && territoryOf(to) === territory && atLeast(forces, amount),
  arrange: needsSpice,
});

addPromise(promiseKinds, 'move', {
  id: 'moves-to',
  blanks: { territory: destinations },
  words: ({ territory }, truth) => `${will(truth)} move to ${territoryName(territory)} this turn`,
  isTrueOf: ({ to }, { territory }) => to !== null && territoryOf(to) === territory,
});
