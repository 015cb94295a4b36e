import { Game, scenario, view, type ScenarioDescription } from '@arrakis/engine';
import { expect, test } from 'vitest';
import { guidanceFor } from './guidance';

function atTheNexus(more: Partial<ScenarioDescription>) {
  const worm = { phase: 'blow', spiceDeck: ['shai-hulud'], lastTerritories: ['red-chasm'] } as const;
  const game = new Game(scenario({ factions: ['atreides', 'emperor', 'guild'], ...worm, ...more }));
  while (game.view(game.asked[0]!).prompt!.decision !== 'nexus/go') game.apply(game.asked[0]!, { type: 'pass' });
  return guidanceFor(view(game.state, 'atreides'))![0];
}

test('only a player who holds a Nexus card is told that an alliance would cost it', () => {
  expect(atTheNexus({})).not.toContain('Nexus card');
  const holding = atTheNexus({ modules: ['nexus-cards'], pieces: { nexusCards: { held: { atreides: 'fremen' } } } });
  expect(holding).toContain('discards your Nexus card');
});
