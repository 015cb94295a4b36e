import { z } from 'zod';
import { PHASE_NAMES } from '../data/phases.js';
import { defineModule } from '../kernel/index.js';
import { freeActionResolved } from '../kernel/interruptions.js';
import { shape } from '../state/atoms.js';
import { settle } from './hooks/turn.js';

export const windowsRules = defineModule('windows');

const TITLES = {
  lot: 'Before the next card is auctioned',
  'after-lots': 'After the last auction',
  'shipment-turn': 'Before the next shipment',
  battle: 'Before the Voice and Prescience',
  plans: 'Before battle plans are made',
  victory: 'Before the victory check',
} as const;

/** TURN-10. An effect timed to one of these adds an action and tests `moment`. */
export const openWindow = windowsRules.window(
  'open',
  shape({ moment: z.enum(['phase', 'lot', 'after-lots', 'shipment-turn', 'battle', 'plans', 'victory']) }),
  {
    title: ({ table }, { moment }) =>
      moment === 'phase' ? `At the start of the ${PHASE_NAMES[table.phase]} phase` : TITLES[moment],
    afterAction: 'first-seat',
    freeActions: true,
  },
);

windowsRules.on(freeActionResolved, 'TURN-8', (game) => game.next(settle({})));
