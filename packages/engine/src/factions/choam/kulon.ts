/** CHOAM-30. */
import {
  defineModule,
  moveDecision,
  movementRange,
  noArgs,
  shipmentDecision,
  withFaction,
  type Decision,
} from '../../authoring.js';
import { declareEffect, effectAction, tookEffect } from './choam-effects.js';

export const kulon = defineModule('kulon', withFaction('choam'));

const mounted = kulon.lasting('kulon');

const mount = kulon.step('mount', noArgs, (game) => {
  mounted.begin(game, 'shipment-turn', 'choam');
  tookEffect(game, { effect: 'kulon', seat: 'choam', territory: null });
});

function addKulon<Args>(decision: Decision<Args>): void {
  effectAction(kulon, decision, 'kulon')
    .repeatable()
    .when((view) => !mounted.holds(view))
    .does((game, _, { card }) => declareEffect(game, 'kulon', card, '', mount({})));
}

addKulon(shipmentDecision);
addKulon(moveDecision);

kulon.adjust(movementRange, 'CHOAM-30', (range, reader, { seat }) =>
  seat === 'choam' && mounted.holds(reader) ? range + 1 : range,
);
