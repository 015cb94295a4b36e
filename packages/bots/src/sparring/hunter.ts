/** Lives on battles: it marches on enemy forces wherever they stand, and otherwise only into an empty stronghold. */
import type { Wish } from '../bot.js';
import type { Mind } from '../medium/weights.js';
import { destinationOf, onlyIf, type Style } from './style.js';

function followsPrey({ view }: Mind, wish: Wish): boolean {
  const site = destinationOf(view, wish);
  return !site || site.foes.length > 0 || (site.stronghold && !site.own);
}

export const hunter: Style = {
  leanings: { kill: 2.5, victory: 15, defeat: 1, bidding: 1.4 },
  playbook: onlyIf(['shipment/ship', 'move/move'], followsPrey),
};
