import { expect, test } from 'vitest';
import type { More } from '../../testing/battles.js';
import { cancel } from '../../testing/entries.js';
import { newGame, play } from '../../testing/table.js';

const RECRUITS = { type: 'recruits' };
const revive = (regular: number, elite = 0) => ({
  type: 'revive-forces',
  forces: { regular, ...(elite ? { elite } : {}) },
});

/** The Guild holds Recruits, and every faction has 9 forces in the Tanks. */
function revival({ factions = ['atreides', 'guild'], ...more }: More = {}) {
  return play({
    factions,
    modules: ['ecaz-cards'],
    phase: 'revival',
    ...more,
    tanks: { ...Object.fromEntries(factions.map((seat) => [seat, 9])), ...more.tanks },
    hands: { guild: ['recruits'], ...more.hands },
  });
}

test('ECARD-1 the module adds its three cards to the deck', () => {
  const cards = (modules) => {
    const game = newGame({ rules: 'basic', factions: ['guild', 'emperor'], modules });
    return [...game.state.hidden.treachery, ...game.hand('guild'), ...game.hand('emperor')].sort();
  };
  expect(cards(['ecaz-cards'])).toEqual([...cards([]), 'recruits', 'reinforcements', 'harass-and-withdraw'].sort());
});

test('ECARD-2 ECARD-3 Recruits is free, public and beyond Karama, and is played only in Revival between revivals', () => {
  const game = revival({ hands: { atreides: ['karama'] } }).act('guild', RECRUITS);
  expect([game.state.hidden.discard, game.spice('guild'), game.eventsOf('recruits', 'spectator').length]).toEqual([
    ['recruits'],
    5,
    1,
  ]);
  game.refusal('atreides', { type: 'karama-cancel' }, 'not-available');
  game.until('shipment/ship').until('revival/turn', 'atreides').refusal('atreides', revive(4), 'out-of-range');
  revival({ phase: 'movement' }).refusal('guild', RECRUITS, 'not-asked');
  const resolving = revival({ factions: ['atreides', 'guild', 'tleilaxu'], hands: { atreides: ['karama'] } });
  expect(resolving.actWhenAsked('atreides', revive(3)).decision).toBe('karama/window');
  resolving.refusal('guild', RECRUITS, 'not-asked');
});

test('ECARD-3 it is too late once the last revival turn has ended', () => {
  const game = revival({ factions: ['guild', 'choam'], hands: { choam: ['kulon'] } }).until('revival/turn', 'choam');
  expect(game.actions('guild')).toContain('recruits');
  expect([game.pass('choam').decision, game.table.phase]).toEqual(['choam-sales/end-of-phase', 'revival']);
  game.refusal('guild', RECRUITS, 'not-asked');
});

test('ECARD-4 ECARD-5, Example 35.1: free rates double and the limit is 7', () => {
  const game = revival().act('guild', RECRUITS).until('revival/turn', 'atreides');
  game.refusal('atreides', revive(8), 'out-of-range');
  game.act('atreides', revive(7)).actWhenAsked('guild', revive(3));
  expect([game.spice('atreides'), game.spice('guild')]).toEqual([4, 3]);
});

test("ECARD-4 ECARD-5, Example 35.2: a low Homeworld's extra 1 is doubled too, up to the 7", () => {
  const game = revival({
    factions: ['fremen', 'guild'],
    modules: ['ecaz-cards', 'homeworlds'],
    tanks: { fremen: { regular: 17, elite: 1 } },
  });
  game.act('guild', RECRUITS).until('revival/turn', 'fremen').refusal('fremen', revive(8), 'out-of-range');
  expect([game.act('fremen', revive(7)).tanks('fremen'), game.spice('fremen')]).toEqual([11, 3]);
});

test('ECARD-4 ECARD-5 a rate of 0 stays 0, no limit stays none, and a cancelled one becomes 7', () => {
  const game = revival({ factions: ['choam', 'guild'], spice: { choam: 9 } }).act('guild', RECRUITS);
  expect(game.actWhenAsked('choam', revive(9)).spice('choam')).toBe(0);
  const cancelled = revival({
    factions: ['tleilaxu', 'guild'],
    spice: { tleilaxu: 20 },
    hands: { guild: ['recruits', 'karama'] },
  });
  cancelled.act('guild', RECRUITS).actWhenAsked('tleilaxu', revive(9));
  cancel(cancelled, 'guild', (cancelled.table.declared.at(-1) as { power: string }).power).refusal(
    'tleilaxu',
    revive(8),
    'out-of-range',
  );
  expect(cancelled.act('tleilaxu', revive(7)).tanks('tleilaxu')).toBe(2);
});

test('ECARD-6 one Sardaukar a turn, and Fremen still cannot buy', () => {
  const game = revival({
    rules: 'advanced',
    factions: ['emperor', 'fremen', 'guild'],
    tanks: { emperor: { regular: 2, elite: 2 } },
  });
  game.act('guild', RECRUITS).until('revival/turn', 'emperor').refusal('emperor', revive(1, 2), 'too-many');
  game.act('emperor', revive(2, 1)).until('revival/turn', 'fremen').refusal('fremen', revive(7), 'out-of-range');
  expect([game.spice('emperor'), game.act('fremen', revive(6)).tanks('fremen')]).toEqual([8, 3]);
});

test('ECARD-7, Example 35.3: a faction that had finished revives again after the last, with what is left', () => {
  const game = revival({ factions: ['atreides', 'guild', 'tleilaxu'] }).actWhenAsked('atreides', revive(3));
  game.until('revival/turn', 'guild').act('guild', RECRUITS).pass('guild');
  expect(game.until('revival/turn').asked).toEqual(['tleilaxu']);
  game.pass('tleilaxu').refusal('atreides', revive(5), 'out-of-range');
  game.act('atreides', revive(4));
  expect([game.spice('atreides'), game.tanks('atreides'), game.spice('tleilaxu')]).toEqual([10 - 2 - 4, 2, 5 + 6 + 1]);
  expect(game.table.phase).toBe('movement');
});
