import { expect, test } from 'vitest';
import { play } from '../../testing/table.js';

const allies = () =>
  play({
    factions: ['atreides', 'guild', 'emperor'],
    phase: 'bidding',
    alliances: [['atreides', 'guild']],
    hands: { atreides: ['lasgun'] },
    traitors: { atreides: ['caid'] },
    treacheryDeck: ['hajr', 'shield'],
    lastTerritories: ['old-gap'],
    spiceDeck: ['shai-hulud', 'red-chasm'],
  });

const shown = (game) => game.view('guild').shared.shown.atreides;

test('INFO-7 what is shown is true and up to date, for the ally alone, until it is stopped', () => {
  const game = allies();
  const before = game.view('emperor');
  expect(game.actions('emperor')).not.toContain('show');
  game.act('atreides', { type: 'show', secrets: ['spice', 'hand', 'traitors', 'face-down-cards'] });
  expect(game.view('emperor')).toEqual(before);
  expect(shown(game)).toMatchObject({ spice: 10, hand: ['lasgun'], traitors: ['caid'], peeks: { lot: 'hajr' } });
  game.act('atreides', { type: 'bid', amount: 3 }).pass('guild', 'emperor');
  expect(shown(game)).toMatchObject({ spice: 7, hand: ['hajr', 'lasgun'], peeks: { lot: 'shield' } });
  expect(shown(game.act('atreides', { type: 'show', secrets: ['traitors'] }))).toEqual({ traitors: ['caid'] });
  expect(game.view('guild').secrets.seenCards.atreides.toSorted()).toEqual(['hajr', 'lasgun']);
});

test('INFO-7 showing ends with the alliance, and a new one does not bring it back', () => {
  const game = allies().act('atreides', { type: 'show', secrets: ['hand'] });
  game.actWhenAsked('atreides', { type: 'break-alliance' });
  expect(shown(game)).toBeUndefined();
  game.act('atreides', { type: 'offer-alliance', to: 'guild' }).act('guild', { type: 'accept-alliance' });
  expect(shown(game)).toBeUndefined();
});
