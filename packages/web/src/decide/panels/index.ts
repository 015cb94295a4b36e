import type { ActionType, AnswerTo, DecisionId, View } from '@arrakis/engine';
import { assassinationPanel } from './assassination';
import { biddingPanel } from './bidding';
import { keepingPanel } from './keeping';
import { movementPanel, shipmentPanel } from './movement';
import type { Panel } from './panel';
import { planPanel } from './plan';
import { forceRevivalPanel, leaderRevivalPanel } from './revival';
import { allowancePanel, dealPanel, truthtrancePanel } from './talk';

type PanelKey = { [Id in DecisionId]: `${Id} ${AnswerTo<Id>['type']}` }[DecisionId] | ActionType;

/** By decision and action type, or by type alone for an optional action. */
const PANELS: Partial<Record<string, Panel>> = {
  'assassinate-leaders/ask assassinate': assassinationPanel,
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
  allowance: allowancePanel,
  truthtrance: truthtrancePanel,
} satisfies Partial<Record<PanelKey, Panel>>;

const PLAIN: Panel = {};

export const hasPanel = (view: View, type: string): boolean => panelFor(view, type) !== PLAIN;

export const panelFor = (view: View, type: string): Panel =>
  PANELS[`${view.prompt?.decision} ${type}`] ?? PANELS[type] ?? PLAIN;
