/** CHOAM-30. */
import { moveDecision, movementRange } from '../../core/movement/move.js';
import { shipmentDecision } from '../../core/movement/shipment.js';
import { withFaction } from '../../data/modules.js';
import { defineModule, type Decision } from '../../kernel/index.js';
import { noArgs } from '../../state/atoms.js';
import { declareEffect, effectAction, tookEffect } from './worthless-effects.js';

const m = defineModule('kulon', withFaction('choam'));
export { m as kulon };

const mounted = m.lasting('kulon');

const mount = m.step('mount', noArgs, (game) => {
  mounted.begin(game, 'shipment-turn', 'choam');
  tookEffect(game, { effect: 'kulon', seat: 'choam', territory: null });
});

function addKulon<Args>(decision: Decision<Args>): void {
  effectAction(m, decision, 'kulon')
    .repeatable()
    .when((view) => !mounted.holds(view))
    .does((game, _, { card }) => declareEffect(game, 'kulon', card, '', mount({})));
}

addKulon(shipmentDecision);
addKulon(moveDecision);

m.adjust(movementRange, 'CHOAM-30', (range, reader, { seat }) =>
  seat === 'choam' && mounted.holds(reader) ? range + 1 : range,
);
