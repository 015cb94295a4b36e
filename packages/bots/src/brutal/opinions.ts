/** What `brutal` thinks of its options before it tries any. */
import { isLegal, type Action } from '@arrakis/engine';
import type { Advice } from '../bot.js';
import { planAdvice } from '../hard/battle.js';
import { moveAdvice, shipmentAdvice } from '../hard/campaign.js';
import { allianceAdvice } from '../hard/nexus.js';
import { Choice, type Inclination } from '../learning/choice.js';
import { menuOf, type Kind } from '../learning/menus/index.js';
import type { Menu } from '../learning/menus/menu.js';
import { shippedFor } from '../learning/shipped/networks.js';
import { Tape } from '../learning/tape.js';
import type { Adviser } from '../playbook.js';
import type { Mind, Weights } from './weights.js';

export interface Opinions {
  menu: Menu;
  /** By the networks, with `hard`'s advice added. They are legal, and the best is first. */
  liked: Inclination[];
  /** By `hard` alone, the best first. */
  advised: readonly Advice[];
}

/** An action that the networks would explore less often than this is not considered. */
const LEAST_CHANCE = 0.002;
/** Scores are in points of the win. */
export const POINTS = 100;
/** `hard` scores alliances in points of the win already, and is trusted this far. */
const ALLIANCE_TRUST = 0.5;

const ADVISERS: Partial<Record<Kind, Adviser<Weights>>> = {
  alliance: allianceAdvice,
  shipment: shipmentAdvice,
  move: moveAdvice,
  plan: planAdvice,
};

const tape = new Tape();

/** `hard` and the networks err in different ways, so the two together err less. `isFit` says which actions may be listed. */
export function opinionsOn(
  mind: Mind,
  kind: Kind,
  isFit = (action: Action): boolean => isLegal(mind.view, action),
): Opinions {
  const { view, table, weights } = mind;
  const advised = ADVISERS[kind]?.(mind) ?? [];
  const logOdds = (kind === 'alliance' ? ALLIANCE_TRUST : weights.instinct) / (POINTS * weights.conviction);
  const counsel = advised.map(({ action, score }) => ({ action, score: score * logOdds }));
  const menu = menuOf(view, kind);
  const choice = new Choice({ network: shippedFor(table).policies[kind], kind, view, menu, usual: null }, tape.clear());
  const liked = choice.inclinations(LEAST_CHANCE, counsel).filter(({ action }) => isFit(action));
  return { menu, liked, advised };
}
