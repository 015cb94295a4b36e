import { revivalsOf, type Records } from '@arrakis/engine';
import { surveyOf } from '../../knowledge/survey.js';
import { tokenCount } from '../../knowledge/table.js';
import { withBest } from '../judging.js';
import type { Mind, Playbook } from '../weights.js';

type TechTokenId = keyof Records['tech-tokens'];

/** How likely each is to pay next turn. Heighliners nearly always does, but too late for its holder's own shipment. */
function worthOf({ view }: Mind, token: TechTokenId): number {
  const { players } = surveyOf(view);
  if (token === 'heighliners')
    return players.some(({ seat, reserves }) => seat !== 'guild' && seat !== 'fremen' && reserves.count > 0) ? 0.9 : 0;
  if (token === 'spice-production')
    return players.some(({ seat, spice }) => seat !== 'bene-gesserit' && seat !== 'choam' && spice < 2) ? 0.8 : 0.3;
  const revives = players.some(
    ({ seat }) => seat !== 'tleilaxu' && seat !== 'choam' && tokenCount(revivalsOf(view, seat).forces) > 0,
  );
  return revives ? 1 : 0.5;
}

export const techTokens: Playbook = {
  answers: {
    'tech-tokens/take': (mind) =>
      withBest<TechTokenId>(mind, { type: 'take-tech-token' }, 'token', (token) => worthOf(mind, token)),
  },
};
