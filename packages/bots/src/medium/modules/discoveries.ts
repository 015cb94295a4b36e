import { BOARD, countForces, exposedToStorm, reservesOf, statusOf, type FactionId } from '@arrakis/engine';
import { PASS, type Wish } from '../../bot.js';
import { best } from '../../knowledge/numbers.js';
import { always } from '../../playbook.js';
import { tollOf } from '../cards.js';
import { sendForces, spareCard, withForces } from '../judging.js';
import type { Mind, Playbook } from '../weights.js';

/** What each place later in storm order is worth, in forces: whoever ships later has seen more. */
const LATER = 0.1;

/** How many factions would go before the seat, with the storm this much further on. */
function placeAfter({ table, seat }: Mind, distance: number): number {
  const ahead = (each: FactionId): number =>
    (statusOf(table, each).circle - (table.storm ?? 0) - distance - 1 + 2 * BOARD.sectors) % BOARD.sectors;
  return table.order.filter((other) => ahead(other) < ahead(seat)).length;
}

function steerStorm(mind: Mind): Wish {
  const { table } = mind;
  const change = best([0, 1, -1], (by) => {
    const distance = Math.max(0, (table.stormDistance ?? 0) + by);
    return tollOf(mind, exposedToStorm(table, distance)) + LATER * placeAfter(mind, distance);
  });
  return change ? { type: 'steer-storm', change } : PASS;
}

export const discoveries: Playbook = {
  answers: {
    'discoveries/reveal': always('reveal-discovery'),
    'sites/enter': (mind) => withForces(mind, { type: 'enter-site' }),
    'sites/steer-storm': steerStorm,
    'stashes/discard': (mind) => ({ type: 'discard', card: spareCard(mind) ?? null }),
    // Only a faction without an ally has anything to gain from a Nexus.
    'great-maker/vote': ({ table, seat }) => (statusOf(table, seat).ally ? PASS : { type: 'vote-yes' }),
    'great-maker-ride/ride': (mind) => [
      ...sendForces(mind, { type: 'ride' }, countForces(reservesOf(mind.table, mind.seat))),
      PASS,
    ],
  },
};
