import type { DecisionId, SeatView } from '@arrakis/engine';
import { MEDIUM_WEIGHTS, type Mind } from '../../medium/weights.js';
import { valuesOf } from '../../weights.js';
import { bidMenu } from './bid.js';
import type { Menu } from './menu.js';
import { moveMenu } from './move.js';
import { nexusMenu } from './nexus.js';
import { planMenu } from './plan.js';
import { revivalMenu } from './revival.js';
import { shipmentMenu } from './shipment.js';

const MENUS = {
  alliance: nexusMenu,
  bid: bidMenu,
  revival: revivalMenu,
  shipment: shipmentMenu,
  move: moveMenu,
  plan: planMenu,
};

/** The kinds of decision that a model learns, each with a network of its own. */
export type Kind = keyof typeof MENUS;
export const KINDS = Object.keys(MENUS) as Kind[];

export const KIND_OF: Readonly<Partial<Record<DecisionId, Kind>>> = {
  'nexus/go': 'alliance',
  'nexus/answer': 'alliance',
  'bidding/bid': 'bid',
  'revival/turn': 'revival',
  'shipment/ship': 'shipment',
  'move/move': 'move',
  'plan/plan': 'plan',
};

export const kindOf = ({ prompt }: SeatView): Kind | undefined =>
  prompt?.decision ? KIND_OF[prompt.decision] : undefined;

const weights = valuesOf(MEDIUM_WEIGHTS);

/** A menu depends on the view alone. */
const tools: Mind['tools'] = {
  random: () => 0,
  sampleWorld() {
    throw new Error('A menu has no worlds to sample');
  },
};

export const menuOf = (view: SeatView, kind: Kind): Menu =>
  MENUS[kind]({ view, table: view.table, seat: view.seat, tools, weights });
