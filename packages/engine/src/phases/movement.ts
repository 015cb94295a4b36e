/** Each faction's shipment turn (SHIP-1) and the ally check that ends it (ALLY-9, ALLY-10). */
import { allianceEnded } from '../core/alliances.js';
import { settle } from '../core/hooks/turn.js';
import { destroy } from '../core/losses.js';
import { arrived } from '../core/movement/arrival.js';
import { moveDecision } from '../core/movement/move.js';
import { shipmentDecision } from '../core/movement/shipment.js';
import { keptUntil } from '../core/pending.js';
import { allyIsInTheWay } from '../core/presence.js';
import { inStormOrder, waitingIn } from '../core/rounds.js';
import { endPromises, shipmentRoundBegun } from '../core/talk/statements/promises.js';
import { openWindow } from '../core/windows.js';
import { locationInfo, territoryOf, type TerritoryId } from '../data/board.js';
import type { FactionId } from '../data/factions.js';
import { must } from '../data/ids.js';
import type { TableView } from '../kernel/context.js';
import { defineModule, query, signal, type Play } from '../kernel/index.js';
import { noArgs, oneSeat } from '../state/atoms.js';
import { expire } from '../state/effects.js';
import { forcesOnArrakis } from '../state/forces.js';
import { statusOf, type ShipmentTurn, type Table } from '../state/table.js';

export const movementRules = defineModule('movement');

export const shipmentTurnOf = (table: Table): ShipmentTurn => must(table.shipmentTurn, 'a shipment turn');

/** `table.shipmentTurn` has just become this faction's, and its open window is next. */
export const shipmentTurnGiven = signal<FactionId>('shipment-turn-given').inOrder('RCARD-10');
export const shipmentTurnStart = movementRules.moment('turn-start', oneSeat, ['HOME-70', 'RICH-39']);
export const afterMove = movementRules.moment('after-move', oneSeat, [
  'RCARD-24',
  'CARD-16',
  'RCARD-32',
  'IX-22',
  'NEXUS-19',
  'NEXUS-35',
  'NEXUS-36',
]);
export const shipmentTurnEnd = movementRules.moment('turn-end', oneSeat, ['RICH-39', 'NEXUS-69', 'CARD-27']);

movementRules.on(arrived, 'ALLY-9', (game, { seat, to, how }) => {
  const turn = game.table.shipmentTurn;
  const { territory, onArrakis } = locationInfo(to);
  if (how === 'shipment' && onArrakis && turn?.seat === seat && allyIsInTheWay(game, seat, territory))
    turn.shippedInto.push(territory);
});

/** A faction that changes allies in its own turn owes the new one no departure (MORI-24). */
movementRules.on(allianceEnded, 'ALLY-9', ({ table: { shipmentTurn: turn } }, { seats }) => {
  if (turn && seats.includes(turn.seat)) turn.shippedInto = [];
});

movementRules.on(shipmentTurnEnd, 'CARD-27', (game, { seat }) =>
  endPromises(game, (promised) => promised.seat === seat),
);

/** The rule by which it falls to this faction to leave every territory that it shares with its ally; null if none does. */
export const dutyToPart = query<string | null, FactionId>('duty-to-part').inOrder('HOUSE-8');

function partingRule(reader: TableView, seat: FactionId): string | null {
  const { table } = reader;
  const { ally, alliedOn } = statusOf(table, seat);
  const isLater = ally !== null && alliedOn < table.turn && !waitingIn(table, 'shipment').includes(ally);
  return dutyToPart(reader, isLater ? 'ALLY-10' : null, seat);
}

/** Whether forces that the faction still has there when its shipment turn ends are lost for being with its ally. */
export function isStranded(reader: TableView, seat: FactionId, territory: TerritoryId): boolean {
  const { table } = reader;
  const shipped = table.shipmentTurn?.seat === seat && table.shipmentTurn.shippedInto.includes(territory);
  return (shipped || partingRule(reader, seat) !== null) && allyIsInTheWay(reader, seat, territory);
}

const allyCheck = movementRules.step('ally-check', oneSeat, (game, { seat }) => {
  const { table } = game;
  if (!statusOf(table, seat).ally) return;
  const stranded = forcesOnArrakis(table, seat).filter(({ location }) => isStranded(game, seat, territoryOf(location)));
  destroy(game, stranded, 'other', partingRule(game, seat) ?? 'ALLY-9');
  game.next(settle({}));
});

const endTurn = movementRules.step('end-turn', noArgs, ({ table }) => {
  table.shipmentTurn = null;
  expire(table, 'move', 'shipment-turn');
});
keptUntil(movementRules, 'shipmentTurn', endTurn);

/** A power used in the open window can hand the turn to another faction, so the seat is read from the table. */
const getUnderWay = movementRules.step('under-way', noArgs, (game) => {
  const turn = shipmentTurnOf(game.table);
  const args = { seat: turn.seat };
  turn.stage = 'shipment';
  game.next(
    shipmentTurnStart(args),
    shipmentDecision(args),
    moveDecision({ seat: args.seat, card: null }),
    afterMove(args),
    shipmentTurnEnd(args),
    allyCheck(args),
  );
});

export function giveShipmentTurn(game: Play, seat: FactionId): void {
  game.table.shipmentTurn = { seat, stage: 'window', moves: 0, shippedInto: [], karama: null };
  shipmentTurnGiven(game, seat);
}

const shipmentTurn = movementRules.step('take-turn', oneSeat, (game, { seat }) => {
  giveShipmentTurn(game, seat);
  game.next(openWindow({ moment: 'shipment-turn' }), getUnderWay({}), endTurn({}));
});

export const runMovement = movementRules.step('run', noArgs, (game) => {
  shipmentRoundBegun.begin(game, 'phase');
  game.next(inStormOrder(game, 'shipment', (seat) => shipmentTurn({ seat })));
});
