import { Game, scenario, view, type ScenarioDescription } from '@arrakis/engine';
import { expect, test } from 'vitest';
import { move } from '../learn/moves';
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

test('the holder of Hajr is told that staying put keeps the card', () => {
  const game = new Game(
    scenario({
      factions: ['atreides', 'emperor'],
      phase: 'movement',
      forces: { atreides: { arrakeen: 10 } },
      hands: { atreides: ['hajr'] },
    }),
  );
  game.apply('atreides', { type: 'pass' });
  expect(guidanceFor(view(game.state, 'atreides'))).toBeUndefined();
  game.apply('atreides', move(2, 'arrakeen:10', 'carthag:11'));
  expect(guidanceFor(view(game.state, 'atreides'))).toEqual([expect.stringContaining('keep it'), 'CARD-16']);
});
