import { expect, test } from 'vitest';
import { allow, bribe } from '../testing/actions.js';
import { play } from '../testing/table.js';

const factions = ['emperor', 'guild', 'atreides'];
const CLAIM = { type: 'claim-charity' };
const charity = (spice, more = {}) => play({ factions, phase: 'charity', spice, ...more });

test('CHARITY-1 CHARITY-2, Example 3.1: those with 0 or 1 are asked in storm order and brought up to 2', () => {
  const game = charity({ emperor: 0, guild: 1, atreides: 2 }, { alliances: [['guild', 'atreides']] });
  game.act('atreides', allow(2));
  game.refusal('guild', CLAIM, 'not-asked');
  game.act('emperor', CLAIM).act('guild', CLAIM);
  expect([game.table.phase, ...factions.map((seat) => game.spice(seat))]).toEqual(['bidding', 2, 2, 2]);
  expect(game.eventsOf('charity-paid', 'spectator').map(({ ordinary }) => ordinary)).toEqual([2, 1]);
});

test('CHARITY-2 declining looks the same as being too rich', () => {
  const [declined, rich] = [charity({ emperor: 1 }).pass('emperor'), charity({ emperor: 5 })];
  expect([declined.view('guild'), declined.seenBy('guild')]).toEqual([rich.view('guild'), rich.seenBy('guild')]);
});

test('CHARITY-3 there is one claim a turn, in this phase', () => {
  const game = charity({ emperor: 0, guild: 0 }).act('emperor', CLAIM).act('emperor', bribe('atreides', 2));
  game.refusal('emperor', CLAIM, 'not-asked');
  game.pass('guild').refusal('emperor', CLAIM, 'not-available');
  expect(game.actWhenAsked('emperor', CLAIM).table.turn).toBe(3);
});
