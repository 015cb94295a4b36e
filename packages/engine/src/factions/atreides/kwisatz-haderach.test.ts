import { expect, test } from 'vitest';
import { dead, dialStorm } from '../../testing/actions.js';
import { cancelNext, KARAMA } from '../../testing/factions.js';
import { play } from '../../testing/table.js';
import { battleLosses as lossCount } from './kwisatz-haderach.js';

const battleInArrakeen = (battleLosses: number) =>
  play({
    rules: 'advanced',
    factions: ['atreides', 'guild'],
    phase: 'battle',
    forces: { atreides: { arrakeen: 6 }, guild: { arrakeen: 2 } },
    hands: { guild: ['chaumas'] },
    pieces: { battleLosses },
  });

const gurneyWithToken = { leader: 'gurney-halleck', kwisatzHaderach: true, dial: 3 };

test('ATR-11 the token cannot be used before 7 forces are lost in battle', () => {
  const game = battleInArrakeen(6).until('plan/plan');
  game.refusal('atreides', { type: 'plan', ...gurneyWithToken }, 'field-not-open');
});

test('ATR-13, Example 10.3: the token adds 2 while its leader lives', () => {
  const game = battleInArrakeen(7).plans({ atreides: gurneyWithToken, guild: { leader: 'guild-rep' } });
  expect(game.chronicle()).toContain('Atreides won in Arrakeen, 9 to 1.');
});

test('ATR-13 ATR-16, Example 10.3: it adds nothing to a killed leader or his bounty, and survives him', () => {
  const game = battleInArrakeen(7).plans({
    atreides: gurneyWithToken,
    guild: { leader: 'staban-tuek', weapon: 'chaumas' },
  });
  expect(game.chronicle()).toContain('Guild won in Arrakeen, 5 to 3.');
  expect(game.spice('guild')).toBe(5 + 4);
  expect(game.leader('kwisatz-haderach').dead).toBe(false);
});

const TOKEN = 'kwisatz-haderach';
const THUFIR = { leader: 'thufir-hawat', kwisatzHaderach: true };
const fightIn = (game, territory) =>
  game.actWhenAsked('atreides', { type: 'choose-battle', territory, opponent: 'guild' });
const tokenIsOffered = (game) =>
  game.until('plan/plan').choices('atreides', { type: 'plan', leader: 'duncan-idaho' }).field === 'kwisatzHaderach' ||
  game.choices('atreides', { type: 'plan', leader: 'duncan-idaho', weapon: null }).field === 'kwisatzHaderach';
const battles = (more = {}) =>
  play({
    rules: 'advanced',
    factions: ['atreides', 'guild'],
    phase: 'battle',
    forces: { atreides: { arrakeen: 4, carthag: 3 }, guild: { arrakeen: 1, carthag: 1 } },
    pieces: { battleLosses: 7 },
    ...more,
  });

test('ATR-11, Example 10.2: only battle losses count, and the token joins the battle after the seventh', () => {
  const game = battles({
    phase: 'storm',
    storm: 2,
    forces: {
      atreides: { 'cielago-east:3': 3, arrakeen: 4, carthag: 3, 'sietch-tabr': 1 },
      guild: { arrakeen: 1, carthag: 1, 'sietch-tabr': 1 },
    },
    circles: { atreides: 5, guild: 8 },
    spiceDeck: ['red-chasm', 'old-gap'],
    pieces: {},
  });
  const count = () => lossCount.of(game.view('atreides').secrets);
  expect([dialStorm(game, 1, 1).tanks('atreides'), count()]).toEqual([3, 0]);
  fightIn(game, 'arrakeen').plans({ atreides: { spice: 4, dial: 4 }, guild: { leader: 'guild-rep' } });
  expect([count(), tokenIsOffered(fightIn(game, 'carthag'))]).toEqual([4, false]);
  game.plans({ atreides: { leader: 'dr-wellington-yueh' } });
  expect([count(), tokenIsOffered(game), game.eventsOf('kwisatz-haderach-awakened', 'guild')]).toEqual([7, true, []]);
});

test('ATR-14 ATR-15, Example 10.4: it stops a traitor call in one territory, and cannot go on to another', () => {
  const game = fightIn(battles({ traitors: { guild: ['thufir-hawat', 'lady-jessica'] } }), 'arrakeen').plans({
    atreides: THUFIR,
  });
  expect([game.eventsOf('battle-resolved')[0].kind, tokenIsOffered(game)]).toEqual(['totals', false]);
  expect(game.plans({ atreides: { leader: 'lady-jessica' } }).actions('guild')).toContain('call-traitor');
});

test('ATR-14 a win by a traitor call does not use it up', () => {
  const game = fightIn(battles({ traitors: { atreides: ['staban-tuek'] } }), 'arrakeen').plans({ atreides: THUFIR });
  expect(tokenIsOffered(game.act('atreides', { type: 'call-traitor' }))).toBe(true);
});

test('ATR-14 it joins a further battle in the same territory, with another leader', () => {
  const forces = { atreides: { 'old-gap:9': 6 }, guild: { 'old-gap:9': 1 }, emperor: { 'old-gap:9': 1 } };
  const game = fightIn(battles({ factions: ['atreides', 'guild', 'emperor'], forces }), 'old-gap');
  game.plans({ atreides: THUFIR }).plans({ atreides: gurneyWithToken, emperor: { leader: 'bashar' } });
  expect(game.chronicle()).toContain('Atreides won in Old Gap, 9 to 2.');
});

test('ATR-16 an explosion spares it when it is not in the plan', () => {
  const game = fightIn(battles({ hands: { guild: ['lasgun', 'shield'] } }), 'arrakeen');
  game.plans({ atreides: { leader: 'thufir-hawat' }, guild: { weapon: 'lasgun', defense: 'shield' } });
  expect([game.eventsOf('battle-resolved')[0].kind, tokenIsOffered(game)]).toEqual(['explosion', true]);
});

test('ATR-16 an explosion kills it', () => {
  const game = fightIn(battles({ hands: { guild: ['lasgun', 'shield'] } }), 'arrakeen');
  game.plans({ atreides: THUFIR, guild: { weapon: 'lasgun', defense: 'shield' } });
  expect([game.leader(TOKEN).dead, tokenIsOffered(game)]).toEqual([true, false]);
});

test('ATR-20 Karama keeps it out of one battle, and has that chance even while it sleeps', () => {
  const game = cancelNext(fightIn(battles({ hands: { guild: KARAMA } }), 'arrakeen'), 'guild', TOKEN);
  expect([tokenIsOffered(game), tokenIsOffered(game.plans({}))]).toEqual([false, true]);
  expect(cancelNext(battles({ hands: { guild: KARAMA }, pieces: {} }), 'guild', TOKEN).hand('guild')).toEqual([]);
});

test("ATR-17 it is the turn's one leader revival, for 2, once leaders may be revived; the Ghola card needs no wait", () => {
  const reviving = (leaders, hands = {}) => battles({ phase: 'revival', leaders, hands, tanks: { atreides: 1 } });
  const action = { type: 'revive-leader', leader: TOKEN };
  const game = reviving(
    dead(TOKEN, 'thufir-hawat', 'lady-jessica', 'gurney-halleck', 'duncan-idaho', 'dr-wellington-yueh'),
  ).act('atreides', action);
  expect([game.spice('atreides'), game.actions('atreides').includes('revive-leader'), game.leader(TOKEN).dead]).toEqual(
    [8, false, false],
  );
  const early = reviving(dead(TOKEN), { atreides: ['tleilaxu-ghola'] }).until('revival/turn');
  early.refusal('atreides', action, 'not-an-option');
  expect(tokenIsOffered(early.act('atreides', { type: 'ghola-leader', leader: TOKEN }))).toBe(true);
});
