import { expect, test } from 'vitest';
import type { ScenarioDescription } from '../../api/scenario-description.js';
import { leadersOf } from '../../core/leaders.js';
import { LEADERS } from '../../data/leaders.js';
import { cancel, fromReserves, loadError, shipIn } from '../../testing/entries.js';
import { newGame, play, type TestTable } from '../../testing/table.js';
import { machineFor } from '../../api/start.js';
import { ambassadors } from './ambassador-tokens.js';

const tokens = (game: TestTable) => ambassadors.of(game.view('spectator').table);
const place = (token: string, territory: string) => ({ type: 'place-ambassador', token, territory });
const TRIGGER = { type: 'trigger-ambassador' };
const FIVE = { atreides: 'supply', choam: 'supply', emperor: 'supply', fremen: 'supply', guild: 'supply' };

const placing = (more: Partial<ScenarioDescription> = {}) =>
  play({ factions: ['ecaz', 'atreides'], phase: 'revival', pieces: { ambassadors: FIVE }, ...more });

/** The token is in Carthag, and the first faction is about to ship. */
const posted = (token: string, more: Partial<ScenarioDescription> = {}) =>
  play({
    factions: ['harkonnen', 'ecaz', 'atreides'],
    phase: 'movement',
    pieces: { ambassadors: { [token]: 'carthag' } },
    ...more,
  });

test('ECAZ-1 Ecaz starts with 12 spice, five leaders and 6 forces in the Imperial Basin, and revives 2 free', () => {
  const game = newGame({ rules: 'basic', factions: ['ecaz', 'atreides'] }).until('storm/dial');
  expect([game.spice('ecaz'), game.forces('ecaz', 'imperial-basin:10'), game.reserves('ecaz')]).toEqual([12, 6, 14]);
  expect(leadersOf(machineFor(game.state), 'ecaz').map((id) => LEADERS[id].strength)).toEqual([4, 4, 3, 3, 2]);

  const later = placing({ tanks: { ecaz: 3 } }).act('ecaz', { type: 'revive-forces', forces: { regular: 3 } });
  expect(later.spice('ecaz')).toBe(10);
  const full = placing({ phase: 'bidding', hands: { ecaz: ['shield', 'shield', 'snooper', 'snooper'] } });
  expect(full.eventsOf('row-dealt')).toEqual([{ size: 1 }]);
});

test('ECAZ-2 ECAZ-3 the supply is the Ecaz token and five at random of the other ten, all public', () => {
  const seen = new Set<string>();
  for (let seed = 0; seed < 10; seed++) {
    const game = newGame({ rules: 'basic', factions: ['ecaz', 'atreides'] }, `${seed}`).until('storm/dial');
    const { supply, pool } = tokens(game);
    expect([supply.length, pool.length, supply[0]]).toEqual([6, 5, 'ecaz']);
    supply.forEach((token) => seen.add(token));
  }
  expect(seen.size).toBe(11);
  expect(seen.has('moritani')).toBe(false);
});

test('ECAZ-4, Example 20.1: placements cost 1, 2, 3, and 1 again the next turn', () => {
  const game = placing({ spice: { ecaz: 7, atreides: 0 } });
  game.act('ecaz', place('emperor', 'carthag')).act('ecaz', place('ecaz', 'arrakeen'));
  game.act('ecaz', place('guild', 'sietch-tabr'));
  expect(game.spice('ecaz')).toBe(1);
  game.refusal('ecaz', place('choam', 'tueks-sietch'), 'cannot-pay');

  game.pass('ecaz').until('ambassadors/place').act('ecaz', place('choam', 'habbanya-sietch'));
  expect([game.table.turn, game.spice('ecaz')]).toEqual([3, 0]);
});

test("ECAZ-4 placement comes after all revivals and tech token income, and before CHOAM's window", () => {
  const game = placing({
    factions: ['ecaz', 'atreides', 'choam'],
    modules: ['tech-tokens'],
    tanks: { atreides: 1 },
    spice: { ecaz: 0 },
    hands: { choam: ['baliset'] },
    pieces: { ambassadors: FIVE, techTokens: { 'axlotl-tanks': 'ecaz', heighliners: null, 'spice-production': null } },
  });
  game.actWhenAsked('atreides', { type: 'revive-forces', forces: { regular: 1 } });
  game.act('ecaz', place('emperor', 'carthag')).pass('ecaz');
  expect([game.table.phase, game.asked]).toEqual(['revival', ['choam']]);
});

test('ECAZ-59, Example 20.1: Karama stops the token declared, unpaid, and all later ones this turn', () => {
  const game = placing({ spice: { ecaz: 7 }, hands: { atreides: ['karama'] } });
  game.act('ecaz', place('emperor', 'carthag')).pass('atreides').act('ecaz', place('guild', 'arrakeen'));
  cancel(game, 'atreides', 'ambassador-placement');
  expect([game.spice('ecaz'), game.table.phase]).toEqual([6, 'movement']);
  expect(tokens(game).board).toEqual([{ token: 'emperor', territory: 'carthag' }]);
  expect(shipIn(game, 'atreides', 'carthag').decision).toBe('ambassadors/trigger');
});

test('ECAZ-5 a token goes in any stronghold out of the storm that has none, and never moves', () => {
  const game = placing({
    factions: ['ecaz', 'ixians', 'moritani'],
    storm: 10,
    forces: { ixians: { 'sietch-tabr': 2 } },
    pieces: { ambassadors: { ...FIVE, guild: 'carthag' }, terror: { robbery: 'sietch-tabr' } },
  });
  expect(game.options('ecaz', { type: 'place-ambassador' })).not.toContain('guild');
  expect(game.options('ecaz', { type: 'place-ambassador', token: 'emperor' }).toSorted()).toEqual([
    'habbanya-sietch',
    'hidden-mobile-stronghold',
    'sietch-tabr',
    'tueks-sietch',
  ]);
});

test.each([
  [true, ['carthag']],
  [false, []],
])('ECAZ-6 the storm returns a token only where it has no shelter (Shield Wall standing: %s)', (shieldWall, left) => {
  const game = posted('emperor', { phase: 'storm', storm: 10, shieldWall }).untilEvent('storm-moved');
  expect(tokens(game).board.map(({ territory }) => territory)).toEqual(left);
  expect(tokens(game).supply.includes('emperor')).toBe(!shieldWall);
});

test('ECAZ-6 an explosion returns the token to the supply, untriggered', () => {
  const game = posted('emperor', {
    phase: 'battle',
    forces: { harkonnen: { carthag: 1 }, atreides: { carthag: 1 } },
    hands: { harkonnen: ['lasgun', 'shield'] },
  }).plans({ harkonnen: { weapon: 'lasgun', defense: 'shield' } });
  expect(tokens(game)).toMatchObject({ board: [], spent: [], supply: expect.arrayContaining(['emperor']) });
  expect(game.spice('ecaz')).toBe(12);
});

test('ECAZ-7 a declined token waits for a later entry, and forces already there trigger nothing', () => {
  const game = posted('emperor', { forces: { harkonnen: { carthag: 2 } } }).pass('harkonnen', 'harkonnen');
  expect([game.decision, game.asked]).toEqual(['shipment/ship', ['ecaz']]);

  const entered = shipIn(posted('emperor'), 'harkonnen', 'carthag').pass('ecaz');
  shipIn(entered, 'atreides', 'carthag').act('ecaz', TRIGGER);
  expect(entered.eventsOf('ambassador-triggered')).toMatchObject([{ entrant: 'atreides' }]);
});

test('ECAZ-8 ECAZ-9 ECAZ-17, Example 20.2: neither its own faction nor advisors trigger a token; the Guild does', () => {
  const game = posted('emperor', {
    rules: 'advanced',
    factions: ['emperor', 'bene-gesserit', 'guild', 'ecaz'],
    forces: { 'bene-gesserit': { 'imperial-basin:11': { advisor: 2 } }, ecaz: { 'imperial-basin:11': 1 } },
  });
  shipIn(game, 'emperor', 'carthag');
  game.act('bene-gesserit', { type: 'send-advisor', to: 'carthag:11' });
  expect(game.decision).toBe('move/move');
  const forces = { 'imperial-basin:11/advisor': 2 };
  game.actWhenAsked('bene-gesserit', { type: 'move', from: 'imperial-basin', to: 'carthag:11', forces });
  expect(game.decision).not.toBe('ambassadors/trigger');

  shipIn(game, 'guild', 'carthag').act('ecaz', TRIGGER).act('ecaz', { type: 'take-spice' });
  expect([game.spice('ecaz'), game.table.shipmentTurn?.stage]).toEqual([17, 'move']);
  expect(game.eventsOf('ambassador-triggered', 'spectator')).toEqual([
    { token: 'emperor', territory: 'carthag', entrant: 'guild', beneficiary: 'ecaz' },
  ]);
});

test('ECAZ-8 Ecaz and its ally trigger nothing, and advisors that flip on arrival do', () => {
  const allied = shipIn(posted('emperor', { alliances: [['ecaz', 'harkonnen']] }), 'harkonnen', 'carthag');
  expect(allied.decision).toBe('move/move');
  expect(shipIn(allied, 'ecaz', 'carthag').decision).toBe('move/move');

  const game = posted('emperor', {
    rules: 'advanced',
    factions: ['bene-gesserit', 'ecaz'],
    forces: { 'bene-gesserit': { 'imperial-basin:11': { advisor: 2 } }, ecaz: { 'imperial-basin:11': 1, carthag: 1 } },
  });
  const forces = { 'imperial-basin:11/advisor': 2 };
  game.actWhenAsked('bene-gesserit', { type: 'move', from: 'imperial-basin', to: 'carthag:11', forces });
  expect(game.act('bene-gesserit', { type: 'flip-to-fighters' }).decision).toBe('ambassadors/trigger');
});

test('ECAZ-10 a token counts as triggered although its effect is impossible or declined', () => {
  const impossible = shipIn(posted('ixians'), 'harkonnen', 'carthag').act('ecaz', TRIGGER);
  expect(impossible.actions('ecaz')).not.toContain('exchange-card');
  expect(tokens(impossible.pass('ecaz')).spent).toEqual(['ixians']);

  const declined = shipIn(posted('emperor'), 'harkonnen', 'carthag').act('ecaz', TRIGGER).pass('ecaz');
  expect([declined.spice('ecaz'), tokens(declined).spent]).toEqual([12, ['emperor']]);
});

test('ECAZ-11 the Ecaz token returns to the supply, and no new set is drawn while one of the five is left', () => {
  const set = { atreides: 'spent', choam: 'spent', emperor: 'spent', fremen: 'spent', guild: 'arrakeen' };
  const game = posted('ecaz', { pieces: { ambassadors: { ...set, ecaz: 'carthag' } } });
  shipIn(game, 'harkonnen', 'carthag').act('ecaz', TRIGGER).pass('ecaz');
  expect(tokens(game)).toMatchObject({ supply: ['ecaz'], board: [{ token: 'guild' }] });
});

test('ECAZ-11 ECAZ-15, Example 20.3: the Bene Gesserit token borrows from the pool, leaves, and ends the set', () => {
  const set = { atreides: 'spent', choam: 'spent', emperor: 'spent', fremen: 'spent', 'bene-gesserit': 'carthag' };
  const game = posted('ecaz', { pieces: { ambassadors: set }, traitors: { harkonnen: ['duncan-idaho'] } });
  shipIn(game, 'harkonnen', 'carthag').act('ecaz', TRIGGER);
  const pool = ['guild', 'harkonnen', 'ixians', 'tleilaxu', 'richese'];
  expect(game.options('ecaz', { type: 'name-ambassador' })).toEqual(pool);

  game.act('ecaz', { type: 'name-ambassador', token: 'harkonnen' });
  expect(tokens(game)).toMatchObject({ pool, supply: ['ecaz'] });
  game.act('ecaz', { type: 'see-traitor' });
  expect(game.view('ecaz').secrets!.seenTraitors.harkonnen).toEqual(['duncan-idaho']);
  const after = tokens(game);
  expect([after.supply.length, after.pool.length, after.spent, after.removed]).toEqual([6, 4, [], ['bene-gesserit']]);
});

const forAlly = (token: string, more: Partial<ScenarioDescription> = {}) =>
  shipIn(posted(token, { alliances: [['ecaz', 'atreides']], ...more }), 'harkonnen', 'carthag').act('ecaz', {
    ...TRIGGER,
    beneficiary: 'atreides',
  });

test('ECAZ-53 the ally as beneficiary uses its own forces and alone sees what is shown', () => {
  const shipped = forAlly('guild').act('atreides', { type: 'ship-free', to: 'arrakeen:10', forces: fromReserves(2) });
  expect([shipped.forces('atreides', 'arrakeen'), tokens(shipped).spent]).toEqual([2, ['guild']]);

  const seen = forAlly('atreides', { hands: { harkonnen: ['lasgun'] } }).act('atreides', { type: 'see-hand' });
  expect(seen.eventsOf('ambassador-saw-hand', 'atreides')).toMatchObject([{ cards: ['lasgun'] }]);
  expect(seen.eventsOf('ambassador-saw-hand', 'ecaz')).toEqual([]);

  const duke = forAlly('ecaz');
  expect(duke.actions('atreides')).not.toContain('offer-alliance');
  expect(duke.act('atreides', { type: 'gain-duke' }).leader('duke-prad-vidal').holder).toBe('atreides');
});

test('ECAZ-62 Karama makes Ecaz the beneficiary instead of its ally', () => {
  const game = cancel(forAlly('emperor', { hands: { harkonnen: ['karama'] } }), 'harkonnen', 'ally-ambassador');
  game.act('ecaz', { type: 'take-spice' });
  expect([game.spice('ecaz'), game.spice('atreides')]).toEqual([17, 10]);
});

test('ECAZ-63 Karama gets no chance against a trigger or its effect', () => {
  const game = shipIn(posted('emperor', { hands: { atreides: ['karama'] } }), 'harkonnen', 'carthag');
  game.act('ecaz', TRIGGER).act('ecaz', { type: 'take-spice' });
  expect([game.spice('ecaz'), game.decision]).toEqual([17, 'move/move']);
});

test('a save with an Ambassador in two places, or outside a stronghold, is refused', () => {
  const game = posted('emperor');
  expect(loadError(game, ({ table }) => ambassadors.of(table).supply.push('emperor'))).toMatch(/one emperor too many/);
  expect(loadError(game, ({ table }) => (ambassadors.of(table).board[0]!.territory = 'old-gap'))).toMatch(/stronghold/);
});
