import type { RunOptions } from '@arrakis/sim';
import type { Work } from './contender.js';
import { compiled } from './race.js';

export interface Row {
  work: Work;
  /** What the other checkout does, if not the same. */
  before?: Work;
  /** Left out unless `--only` names it. */
  onRequest?: boolean;
  /** The games per yardstick of treachery.online, with its own bot in all six seats and its checks off. */
  peer?: number;
}

const BASE = { rules: 'advanced', factions: 'base', modules: 'none', bots: 'medium', check: 'off' } as const;

const RANDOM = { factions: 'random', players: 6 } as const;

export const games = (options: RunOptions = {}): Work => ({ kind: 'games', options: { ...BASE, ...options } });

/** The program always runs on this Node. 0.1.0 ignores all in its hello but `offers`. */
function program(hello: object): Work {
  const wishes = encodeURIComponent(JSON.stringify(hello));
  return games({ bots: [`exec:"${process.execPath}" "${compiled('program')}" ${wishes}`] });
}

export const rowsFor = (worldsFrom: string, model?: string): Record<string, Row> => ({
  medium: { work: games(), peer: 10.4 },
  modules: { work: games({ ...RANDOM, modules: 'all' }), peer: 10 },
  hard: { work: games({ bots: 'hard' }) },
  ...(model && {
    model: { work: games({ ...RANDOM, bots: `learned:${model}` }), before: games({ ...RANDOM, bots: 'hard' }) },
  }),
  playouts: {
    work: { kind: 'playouts', bot: 'swift', worldsFrom },
    before: { kind: 'playouts', bot: 'hard', worldsFrom },
  },
  protocol: { work: program({ send: ['prompt.decision', 'view.seat', 'view.secrets'], interests: {} }) },
  changes: { work: program({ changes: true }), onRequest: true },
  full: { work: games({ check: 'full' }) },
});
