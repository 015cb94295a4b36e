import type { Action } from '@arrakis/engine';
import { countForces, reservesOf, statusOf } from '@arrakis/engine/internal';
import { PASS } from '../../bot.js';
import { best } from '../../knowledge/numbers.js';
import { always } from '../../playbook.js';
import { stormVictims, tollOf } from '../cards.js';
import { sendForces, spareCard, withForces } from '../judging.js';
import type { Mind, Playbook } from '../weights.js';

function steerStorm(mind: Mind): Action {
  const { table } = mind;
  const toll = (change: number): number =>
    tollOf(mind, stormVictims(table, Math.max(0, (table.stormDistance ?? 0) + change)));
  const change = best([0, 1, -1], toll);
  return change ? { type: 'steer-storm', change } : PASS;
}

export const discoveries: Playbook = {
  answers: {
    'discoveries/reveal': always('reveal-discovery'),
    'sites/enter': (mind) => withForces(mind, { type: 'enter-site' }),
    'sites/steer-storm': steerStorm,
    'stashes/discard': (mind) => ({ type: 'discard', card: spareCard(mind) }),
    // Only a faction without an ally has anything to gain from a Nexus.
    'great-maker/vote': ({ table, seat }) => (statusOf(table, seat).ally ? PASS : { type: 'vote-yes' }),
    'great-maker-ride/ride': (mind) => [
      ...sendForces(mind, { type: 'ride' }, countForces(reservesOf(mind.table, mind.seat))),
      PASS,
    ],
  },
};
