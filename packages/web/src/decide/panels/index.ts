import type { View } from '@arrakis/engine';
import { biddingPanel } from './bidding';
import { keepingPanel } from './keeping';
import { movementPanel, shipmentPanel } from './movement';
import type { Panel } from './panel';
import { planPanel } from './plan';
import { forceRevivalPanel, leaderRevivalPanel } from './revival';
import { dealPanel, truthtrancePanel } from './talk';

/** By decision and action type, or by type alone for an optional action. */
const PANELS: Partial<Record<string, Panel>> = {
  'bidding/bid bid': biddingPanel,
  'shipment/ship ship': shipmentPanel,
  'move/move move': movementPanel,
  'revival/turn revive-forces': forceRevivalPanel,
  'revival/turn revive-leader': leaderRevivalPanel,
  'plan/plan plan': planPanel,
  'played-cards/keep keep-cards': keepingPanel,
  'auction-methods/once-around bid': biddingPanel,
  'auction-methods/silent bid': biddingPanel,
  'offer-deal': dealPanel,
  truthtrance: truthtrancePanel,
};

const PLAIN: Panel = {};

export const PANEL_KEYS = Object.keys(PANELS);

export const hasPanel = (view: View, type: string): boolean => panelFor(view, type) !== PLAIN;

export const panelFor = (view: View, type: string): Panel =>
  PANELS[`${view.prompt?.decision} ${type}`] ?? PANELS[type] ?? PLAIN;
