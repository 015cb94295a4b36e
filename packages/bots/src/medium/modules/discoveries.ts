import { countForces, exposedToStorm, reservesOf, statusOf } from '@arrakis/engine';
import { PASS, type Wish } from '../../bot.js';
import { best } from '../../knowledge/numbers.js';
import { always } from '../../playbook.js';
import { tollOf } from '../cards.js';
import { sendForces, spareCard, withForces } from '../judging.js';
import type { Mind, Playbook } from '../weights.js';

function steerStorm(mind: Mind): Wish {
  const { table } = mind;
  const toll = (change: number): number =>
    tollOf(mind, exposedToStorm(table, Math.max(0, (table.stormDistance ?? 0) + change)));
  const change = best([0, 1, -1], toll);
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
