/** HOME-92 to HOME-94. */
import {
  defineModule,
  movableForces,
  receivers,
  shipmentRoutes,
  shipmentTerms,
  tokenCount,
  tokensOf,
} from '../../authoring.js';
import { cachePicker } from '../../mechanisms/cache.js';
import { isHigh, isPenalised, occupierOf, populationOf, withWorld } from '../../mechanisms/homeworlds.js';
import { forcesUnderNoField } from '../../mechanisms/no-field.js';
import { divertHalf } from './halving.js';

const WORLD = 'world:richese';

export const richeseWorld = defineModule('richese-world', withWorld(WORLD));

richeseWorld.adjust(shipmentRoutes, 'HOME-92', (routes, view) => {
  const { table, seat } = view;
  if (seat !== 'richese' || !isHigh(table, WORLD)) return routes;
  // RICH-26: a token on the board is revealed first, and takes its forces.
  const most = populationOf(table, WORLD) - forcesUnderNoField(view);
  return routes.map((route) => (route.token && route.most === 0 ? { ...route, most } : route));
});

richeseWorld.adjust(shipmentTerms, 'HOME-92', (terms, _, { route, forces }) =>
  route.token ? { ...terms, counted: Math.max(1, tokenCount(tokensOf(forces))) } : terms,
);

richeseWorld.adjust(movableForces, 'HOME-93', (forces, { table }, { seat }) =>
  seat === 'richese' && isPenalised(table, WORLD) ? forces.filter(({ kind }) => kind !== 'no-field') : forces,
);

richeseWorld.adjust(cachePicker, 'HOME-94', (picker, { table }) => occupierOf(table, WORLD) ?? picker);

richeseWorld.adjust(receivers, 'HOME-94', (receipts, { table }, { bill }) => {
  const occupier = occupierOf(table, WORLD);
  if (!occupier || bill.purpose !== 'lot' || !bill.marks.includes('cache')) return receipts;
  return divertHalf(receipts, ({ to }) => to === 'richese', occupier);
});
