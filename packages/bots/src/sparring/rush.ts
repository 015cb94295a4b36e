/** Spreads over as many strongholds as it can from the first turn, and goes for spice only when it is broke. */
import { freeSpice } from '@arrakis/engine';
import type { Wish } from '../bot.js';
import type { Mind } from '../medium/weights.js';
import { destinationOf, onlyIf, type Style } from './style.js';

/** A purse too small for another assault. */
const BROKE = 4;

function keepsUpTheRush({ view }: Mind, wish: Wish): boolean {
  const site = destinationOf(view, wish);
  return !site || site.stronghold || site.spice === 0 || freeSpice(view.secrets) < BROKE;
}

export const rush: Style = {
  leanings: { stronghold: 36, foothold: 0.5, garrison: 3, winning: 120, thrift: 0.5, defeat: 0, bidding: 0.7 },
  playbook: onlyIf(['shipment/ship', 'move/move'], keepsUpTheRush),
};
