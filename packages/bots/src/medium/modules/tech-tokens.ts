import type { Records } from '@arrakis/engine';
import { withBest } from '../judging.js';
import type { Playbook } from '../weights.js';

type TechTokenId = keyof Records['tech-tokens'];

/** By how often each pays: somebody ships nearly every turn, and few claim charity. */
const TOKEN_WORTH: Record<TechTokenId, number> = { heighliners: 3, 'axlotl-tanks': 2, 'spice-production': 1 };

export const techTokens: Playbook = {
  answers: {
    'tech-tokens/take': (mind) =>
      withBest<TechTokenId>(mind, { type: 'take-tech-token' }, 'token', (token) => TOKEN_WORTH[token]),
  },
};
