/** Promises, from Truthtrance or a deal: when one can be made, and how it binds (CARD-23 to CARD-28). */
import { z } from 'zod';
import type { LocationId } from '../../../data/board.js';
import type { FactionId } from '../../../data/factions.js';
import type { Guard } from '../../../kernel/action.js';
import { defineModule, refuse, type Play, type Refusal, type SeatView, type TableView } from '../../../kernel/index.js';
import { complete, findAction } from '../../../kernel/legality.js';
import { supposing } from '../../../kernel/views.js';
import { count, seated, shape, type ForceGroup } from '../../../state/atoms.js';
import { cloneTable } from '../../../state/clone.js';
import { countForces } from '../../../state/forces.js';
import { isSameJson } from '../../../state/json.js';
import { keepInOrder } from '../../../state/lists.js';
import { canObey, keptDemands, planDemands, type Demand } from '../../battle/plan.js';
import { sideLedBy } from '../../battle/sides.js';
import { commitmentRefusal, withoutCards } from '../../commitments.js';
import { declaredNow } from '../../declared.js';
import { battleEnding } from '../../hooks/battle.js';
import { moveDecision, moveGuard } from '../../movement/move.js';
import { waitingIn } from '../../rounds.js';
import { cargoOf, shipAction, type ShipFields } from '../../movement/ship-action.js';
import { shipmentGuard } from '../../movement/shipment.js';
import { testimonies, type Testimony } from './arranging.js';
import {
  answerWords,
  blanksOf,
  evaluate,
  groupOf,
  isWellFormed,
  kindOf,
  learnFrom,
  question,
  statementKinds,
  type Deeds,
  type PromiseGroup,
  type PromiseKind,
  type Question,
  type StatementKind,
} from './catalogue.js';

export const promisesRules = defineModule('promises');

/** `to` is who may release it: the other party to a deal, and nobody after Truthtrance. */
const pledge = shape({ seat: seated, to: seated.nullable(), question, answer: z.boolean(), made: count });
export type Pledge = z.infer<typeof pledge>;
/** A promise as it would be if it were made. */
export type Word = Pick<Pledge, 'question' | 'answer'>;

/** Oldest first. One that has become impossible stays listed, since only its maker can know that. */
export const promisesMade = promisesRules.slice('promises', z.array(pledge), () => []);

/** Steps 2 to 6 of BATTLE-9. */
export const plansOpenToQuestion = promisesRules.lasting('plans-open-to-question');
export const shipmentRoundBegun = promisesRules.lasting('shipment-round-begun');

/** CARD-23. A shipment or move that has been declared is no longer open. */
function isStillOpen(reader: TableView, seat: FactionId, group: PromiseGroup): boolean {
  const { table } = reader;
  if (group === 'plan') return sideLedBy(table, seat) !== undefined && plansOpenToQuestion.holds(reader);
  if (table.phase !== 'movement') return false;
  if (table.shipmentTurn?.seat !== seat)
    return !shipmentRoundBegun.holds(reader) || waitingIn(table, 'shipment').includes(seat);
  const { stage } = table.shipmentTurn;
  const inTime = group === 'move' ? stage !== 'after-move' : stage === 'window' || stage === 'shipment';
  return inTime && declaredNow(table, group)?.seat !== seat;
}

export function isAskable(reader: TableView, seat: FactionId, kind: StatementKind): boolean {
  return (kind.group === 'fact' || isStillOpen(reader, seat, kind.group)) && (kind.askable?.(reader, seat) ?? true);
}

export const askableKinds = (reader: TableView, seat: FactionId): StatementKind[] =>
  statementKinds(reader).filter((kind) => isAskable(reader, seat, kind));

/** False only if no way of filling in the rest of the decision keeps the promise. */
export function allows(view: SeatView, word: Word, deed: Deeds[PromiseGroup]): boolean {
  const truth = evaluate(word.question, (said) =>
    (kindOf(view, said.id) as PromiseKind).isTrueOf(deed, blanksOf(said), view),
  );
  return truth !== !word.answer;
}

const breaking = (view: SeatView, word: Word): Refusal =>
  refuse('promise', () => `Your faction has promised that it ${answerWords(view, word.question, word.answer)}`);

function firstBroken(view: SeatView, words: readonly Word[], deed: Deeds[PromiseGroup]): Refusal | null {
  const broken = words.find((word) => !allows(view, word, deed));
  return broken ? breaking(view, broken) : null;
}

const ownPromises = (view: SeatView, group: PromiseGroup): Pledge[] =>
  promisesMade.of(view.table).filter((each) => each.seat === view.seat && groupOf(view, each.question) === group);

function demandOf(view: SeatView, word: Word, made: number): Demand {
  return { id: `promise-${made}`, made, allows: (plan) => allows(view, word, plan), refusal: breaking(view, word) };
}

promisesRules.adjust(planDemands, 'CARD-26', (demands, view) =>
  promisesMade.of(view.table).length === 0
    ? demands
    : [...demands, ...ownPromises(view, 'plan').map((each) => demandOf(view, each, each.made))],
);

/** The seat as it would be with one more promise to keep, and with no card to play for it (CARD-25, CARD-27). */
function onceBound(view: SeatView): SeatView {
  const { table, secrets } = view;
  return view.memo('once-bound', () =>
    supposing(view, {
      table: Object.assign(cloneTable(table), { commitments: table.commitments + 1 }),
      secrets: withoutCards(view, { ...secrets, hand: [] }, null),
    }),
  );
}

const NO_SHIPMENT = { to: null, forces: 0 };

const shipmentOf = (to: LocationId | undefined, forces: ForceGroup[] | undefined): Deeds['shipment'] => ({
  to,
  forces: forces && countForces(forces),
});

function canShip(view: SeatView, words: readonly Word[]): boolean {
  if (!firstBroken(view, words, NO_SHIPMENT)) return true;
  const guard: Guard = (_, fields) => {
    const { route = '', to, forces } = fields as Partial<ShipFields>;
    return firstBroken(view, words, shipmentOf(to, forces && cargoOf(view, route, forces)));
  };
  return complete({ action: shipAction, view: onceBound(view), args: { seat: view.seat }, guard }, {});
}

function canMove(view: SeatView, words: readonly Word[]): boolean {
  if (!firstBroken(view, words, { to: null })) return true;
  const guard: Guard = (_, { to }) => (to === undefined ? null : firstBroken(view, words, { to: to as LocationId }));
  const attempt = { view: onceBound(view), args: { seat: view.seat, card: null }, guard };
  const ways = view.wiring.plugs(moveDecision.actions).map(({ value }) => value);
  return ways.some((action) => action.type !== 'pass' && findAction({ ...attempt, action }) !== null);
}

/** CARD-26: a promise to move somewhere binds only the first move. */
function bindsNow(view: SeatView, word: Word): boolean {
  const { shipmentTurn } = view.table;
  return shipmentTurn?.seat !== view.seat || shipmentTurn.stage !== 'after-move' || allows(view, word, { to: null });
}

/** CARD-27: the seat's promises that can be kept as things stand, the earlier ones first. */
function bindingPromises(view: SeatView, group: PromiseGroup): Pledge[] {
  return view.memo(`promises ${group}`, () => {
    const own = ownPromises(view, group);
    if (group === 'shipment') return keepInOrder(own, (words) => canShip(view, words));
    if (group === 'move')
      return keepInOrder(
        own.filter((each) => bindsNow(view, each)),
        (words) => canMove(view, words),
      );
    const kept = new Set(keptDemands(view).map(({ id }) => id));
    return own.filter(({ made }) => kept.has(`promise-${made}`));
  });
}

/** CARD-25: whether the seat could make all these promises now. Each must be askable. */
export function canPromise(view: SeatView, words: readonly Word[]): boolean {
  const of = (group: PromiseGroup): Word[] => words.filter((word) => groupOf(view, word.question) === group);
  const demands = of('plan').map((word) => demandOf(view, word, Infinity));
  return (
    (demands.length === 0 || canObey(view, [...keptDemands(view), ...demands])) &&
    (of('shipment').length === 0 || canShip(view, [...bindingPromises(view, 'shipment'), ...of('shipment')]))
  );
}

/** Whether the decision being made is this seat's own shipment or move, with some promise about. */
const hasTurn = ({ table, seat }: SeatView): boolean =>
  table.shipmentTurn?.seat === seat && promisesMade.of(table).length > 0;

promisesRules.adjust(shipmentGuard, 'CARD-26', (refusal, view, shipment) => {
  if (refusal || !hasTurn(view) || view.table.shipmentTurn?.stage !== 'shipment') return refusal;
  const deed = shipment ? shipmentOf(shipment.to, shipment.forces) : NO_SHIPMENT;
  return firstBroken(view, bindingPromises(view, 'shipment'), deed);
});

promisesRules.adjust(moveGuard, 'CARD-26', (refusal, view, to) =>
  refusal || !hasTurn(view) ? refusal : firstBroken(view, bindingPromises(view, 'move'), { to }),
);

promisesRules.adjust(commitmentRefusal, 'CARD-28', (refusal, view, { after }) => {
  if (refusal || !isStillOpen(view, view.seat, 'shipment')) return refusal;
  const kept = bindingPromises(view, 'shipment');
  return kept.length === 0 || canShip(after(), kept)
    ? null
    : refuse('breaks-commitment', 'You need that for the shipment you have promised');
});

/** Saying the same to the same faction again binds no further, so it is recorded once. */
export function makePromise(game: Play, promised: Omit<Pledge, 'made'>): void {
  const earlier = promisesMade.of(game.table);
  if (!earlier.some((each) => isSameJson(each, { ...promised, made: each.made })))
    earlier.push({ ...promised, made: game.table.commitments++ });
  learnFrom(game, promised.seat, promised.question, promised.answer);
}

export function endPromises({ table }: Play, ends: (promised: Pledge) => boolean): void {
  const left = promisesMade.of(table).filter((each) => !ends(each));
  promisesMade.set(table, left);
  // With nothing left to bind anybody, actions can skip their guards again.
  if (left.length === 0 && !table.battle) table.commitments = 0;
}

promisesRules.on(battleEnding, 'CARD-27', ({ table }) => {
  promisesMade.set(table, []);
  table.commitments = 0;
});

const TRIES = 8;

/** A faction could keep its promise when it made it, and may not undo that, so a sampled world lets it if it can. */
export function testimonyOf(seat: FactionId, { question: asked, answer }: Word, fits: () => boolean): Testimony {
  return { seat, question: asked, answer, tries: TRIES, fits };
}

promisesRules.adjust(testimonies, 'CARD-26', (all, { table }, { world }) => {
  const binding = promisesMade.of(table).flatMap((each) => {
    const group = groupOf(world, each.question) as PromiseGroup;
    const toCome =
      group === 'plan'
        ? sideLedBy(table, each.seat)?.plan === null
        : group === 'shipment' && isStillOpen(world, each.seat, group);
    return toCome
      ? [testimonyOf(each.seat, each, () => bindingPromises(world.view(each.seat), group).includes(each))]
      : [];
  });
  return [...all, ...binding];
});

export const isPromise = (reader: TableView, asked: Question): boolean =>
  isWellFormed(reader, asked) && groupOf(reader, asked) !== 'fact';

promisesRules.invariant((game, report) => {
  const { table } = game;
  promisesMade.of(table).forEach(({ seat, question: asked, made }, index) => {
    const path = `table.slices.promises.${index}`;
    if (!isPromise(game, asked)) return report(`${path}.question`, 'is no promise in this game');
    const inForce = groupOf(game, asked) === 'plan' ? sideLedBy(table, seat) : table.phase === 'movement';
    if (!inForce) report(path, 'has outlived its battle or shipment turn');
    if (made >= table.commitments) report(`${path}.made`, 'is not below table.commitments');
  });
});
