import { expect, test } from 'vitest';
import type { ScenarioDescription } from '../../api/scenario-description.js';
import { DUKE } from '../../mechanisms/duke-vidal.js';
import { fromReserves, shipIn } from '../../testing/entries.js';
import { play } from '../../testing/table.js';

/** The first faction has shipped into Carthag, and Ecaz has triggered the token there. */
function triggered(token: string, more: Partial<ScenarioDescription> = {}, beneficiary = 'ecaz') {
  const factions = more.factions ?? ['emperor', 'ecaz', 'harkonnen'];
  const pieces = { ambassadors: { [token]: 'carthag' }, ...more.pieces };
  const game = play({ phase: 'movement', ...more, factions, pieces });
  return shipIn(game, factions[0]!, 'carthag').actWhenAsked('ecaz', { type: 'trigger-ambassador', beneficiary });
}

test('ECAZ-12 the Ecaz token gains Duke Vidal', () => {
  expect(triggered('ecaz').act('ecaz', { type: 'gain-duke' }).leader(DUKE).holder).toBe('ecaz');
});

test('ECAZ-13 ECAZ-27 an accepted offer makes allies at once, and a loan lasts to the end of the turn', () => {
  const game = triggered('ecaz').act('ecaz', { type: 'offer-alliance', loan: true });
  expect(game.prompt('emperor')!.title).toContain('Duke Vidal');
  game.act('emperor', { type: 'accept-alliance' });
  expect([game.table.factions.ecaz!.ally, game.leader(DUKE).holder]).toEqual(['emperor', 'emperor']);

  shipIn(game, 'harkonnen', 'carthag').plans({ emperor: { leader: DUKE }, harkonnen: { leader: 'umman-kudu' } });
  const types = game.events.map(({ type }) => type);
  const mentat = game.events.findIndex(({ data }) => 'phase' in data && data.phase === 'mentat');
  expect(types.indexOf('duke-set-aside')).toBeGreaterThan(mentat);
  expect([game.table.turn, game.leader(DUKE).holder]).toEqual([3, null]);
});

test('ECAZ-13 after a refusal Ecaz cannot fall back on the Duke', () => {
  const game = triggered('ecaz').act('ecaz', { type: 'offer-alliance', loan: true }).pass('emperor');
  expect([game.table.factions.ecaz!.ally, game.leader(DUKE).holder, game.decision]).toEqual([null, null, 'move/move']);
});

test('ECAZ-13 an offer needs two unallied factions and a third player, but no living Duke', () => {
  expect(triggered('ecaz', { alliances: [['emperor', 'harkonnen']] }).actions('ecaz')).not.toContain('offer-alliance');
  expect(triggered('ecaz', { alliances: [['ecaz', 'harkonnen']] }).actions('ecaz')).not.toContain('offer-alliance');
  expect(triggered('ecaz', { factions: ['emperor', 'ecaz'] }).actions('ecaz')).not.toContain('offer-alliance');

  const game = triggered('ecaz', { factions: ['moritani', 'ecaz', 'emperor'], leaders: { [DUKE]: 'dead' } });
  game.refusal('ecaz', { type: 'offer-alliance', loan: true }, 'field-not-open');
  game.act('ecaz', { type: 'offer-alliance' }).act('moritani', { type: 'accept-alliance' });
  expect(game.table.factions.moritani!.ally).toBe('ecaz');
});

test("ECAZ-14 the beneficiary alone sees the entrant's hand, as it is now", () => {
  const game = triggered('atreides', { hands: { emperor: ['shield', 'lasgun'] } }).act('ecaz', { type: 'see-hand' });
  expect(game.view('ecaz').secrets!.seenCards).toEqual({ emperor: ['lasgun', 'shield'] });
  expect(game.view('ecaz').shared.shown).toEqual({});
  expect(JSON.stringify([game.view('harkonnen'), game.seenBy('harkonnen')])).not.toContain('lasgun');
});

test('ECAZ-16 cards of any kind are discarded for 3 spice each', () => {
  const game = triggered('choam', { hands: { ecaz: ['shield', 'baliset', 'lasgun'] } });
  game.act('ecaz', { type: 'sell-cards', cards: ['lasgun', 'baliset'] });
  expect([game.spice('ecaz'), game.hand('ecaz'), game.table.piles.discard]).toEqual([18, ['shield'], 2]);
});

test('ECAZ-18 a group moves any distance, within the storm and occupancy limits, and the own move is kept', () => {
  const game = triggered('fremen', {
    forces: { ecaz: { 'old-gap:10': 4, 'meridian:1': 1 }, emperor: { arrakeen: 1 }, harkonnen: { arrakeen: 1 } },
  });
  const move = { type: 'move-anywhere', from: 'old-gap', forces: { 'old-gap:10/regular': 3 } };
  expect(game.options('ecaz', { type: 'move-anywhere' })).toEqual(['old-gap']);
  game.refusal('ecaz', { ...move, to: 'meridian:1' }, 'in-storm');
  game.refusal('ecaz', { ...move, to: 'arrakeen:10' }, 'territory-closed');
  game.act('ecaz', { ...move, to: 'habbanya-sietch:17' });
  expect([game.forces('ecaz', 'habbanya-sietch'), game.spice('ecaz')]).toEqual([3, 12]);
  expect(game.until('move/move', 'ecaz').actions('ecaz')).toContain('move');
});

test("ECAZ-19 one of the entrant's traitors, at random, is shown to the two of them", () => {
  const seen = ['a', 'b', 'c', 'd', 'e', 'f'].map((seed) => {
    const game = triggered('harkonnen', { seed, traitors: { emperor: ['feyd-rautha', 'beast-rabban'] } });
    game.act('ecaz', { type: 'see-traitor' });
    expect(game.eventsOf('ambassador-saw-traitor', 'harkonnen')).toEqual([]);
    expect(game.eventsOf('ambassador-saw-traitor', 'emperor')).toHaveLength(1);
    expect(game.table.factions.emperor!.traitorCount).toBe(2);
    return game.view('ecaz').secrets!.seenTraitors.emperor!.join();
  });
  expect(new Set(seen)).toEqual(new Set(['feyd-rautha', 'beast-rabban']));
});

test('ECAZ-19 of the Tleilaxu only an unrevealed Face Dancer is picked', () => {
  for (const seed of ['a', 'b', 'c']) {
    const traitors: ScenarioDescription['traitors'] = { tleilaxu: ['sanya-ecaz', 'ilesa-ecaz', 'rivvy-dinari'] };
    const game = triggered('harkonnen', { seed, factions: ['tleilaxu', 'ecaz'], traitors });
    game.table.factions.tleilaxu!.shownTraitors.push('sanya-ecaz', 'rivvy-dinari');
    game.act('ecaz', { type: 'see-traitor' });
    expect(game.eventsOf('ambassador-saw-traitor')).toMatchObject([{ traitor: 'ilesa-ecaz' }]);
  }
});

test('ECAZ-20 a card is discarded, and the top card drawn in secret', () => {
  const hands: ScenarioDescription['hands'] = { ecaz: ['baliset', 'kulon', 'shield', 'snooper'] };
  const game = triggered('ixians', { hands, treacheryDeck: ['lasgun'] });
  game.act('ecaz', { type: 'exchange-card', card: 'kulon' });
  expect([game.hand('ecaz'), game.table.discarded]).toEqual([['baliset', 'shield', 'snooper', 'lasgun'], ['kulon']]);
  expect(JSON.stringify(game.seenBy('emperor'))).not.toContain('lasgun');
});

test('ECAZ-21 3 spice to the bank buys the top card, with no Emperor income and no Harkonnen bonus', () => {
  const game = triggered('richese', { alliances: [['ecaz', 'harkonnen']], treacheryDeck: ['lasgun'] }, 'harkonnen');
  game.act('harkonnen', { type: 'buy-card' });
  expect([game.hand('harkonnen'), game.spice('harkonnen'), game.spice('emperor')]).toEqual([['lasgun'], 7, 9]);

  expect(triggered('richese', { spice: { ecaz: 2 } }).actions('ecaz')).not.toContain('buy-card');
  const full = triggered('richese', { hands: { ecaz: ['baliset', 'kulon', 'shield', 'snooper'] } });
  expect(full.actions('ecaz')).not.toContain('buy-card');
});

const shipFree = (to: string, count: number) => ({ type: 'ship-free', to, forces: fromReserves(count) });

test('ECAZ-22 up to 4 forces ship free, may be accompanied, count for Heighliners, and leave the own shipment', () => {
  const game = triggered('guild', {
    factions: ['emperor', 'ecaz', 'bene-gesserit'],
    modules: ['tech-tokens'],
    pieces: { techTokens: { heighliners: 'ecaz' } },
  });
  expect(game.refusal('ecaz', shipFree('old-gap:10', 5), 'out-of-range').message).toMatch(/4/);
  game.refusal('ecaz', shipFree('meridian:1', 1), 'in-storm');
  game.act('ecaz', shipFree('old-gap:10', 4));
  expect([game.forces('ecaz', 'old-gap'), game.spice('ecaz')]).toEqual([4, 12]);
  expect(game.prompt('bene-gesserit')).toMatchObject({ required: true, args: { location: 'old-gap:10' } });
  expect(shipIn(game, 'ecaz', 'arrakeen').forces('ecaz', 'arrakeen')).toBe(1);

  const moved = play({
    factions: ['emperor', 'ecaz'],
    modules: ['tech-tokens'],
    phase: 'movement',
    forces: { emperor: { 'imperial-basin:11': 1 } },
    pieces: { ambassadors: { guild: 'carthag' }, techTokens: { heighliners: 'ecaz' } },
  });
  const forces = { 'imperial-basin:11/regular': 1 };
  moved.actWhenAsked('emperor', { type: 'move', from: 'imperial-basin', to: 'carthag:11', forces });
  moved.act('ecaz', { type: 'trigger-ambassador' }).act('ecaz', shipFree('old-gap:10', 1)).untilPhase('battle');
  expect(moved.chronicle().join()).toMatch(/Ecaz took \d spice from the Heighliners/);
});

test("ECAZ-22 the Guild's Karama power stops it, but not the Fremen's, who go anywhere and unaccompanied", () => {
  const table: Partial<ScenarioDescription> = {
    rules: 'advanced',
    factions: ['emperor', 'ecaz', 'guild', 'fremen', 'bene-gesserit'],
    alliances: [['ecaz', 'fremen']],
    hands: { guild: ['karama'] },
  };
  const stopped = triggered('guild', table).act('ecaz', shipFree('old-gap:10', 4));
  stopped.act('guild', { type: 'stop-shipment' });
  expect(stopped.forces('ecaz', 'old-gap')).toBe(0);
  expect(shipIn(stopped, 'ecaz', 'arrakeen').skipWindows().table.shipmentTurn?.seat).toBe('ecaz');

  const fremen = triggered('guild', table, 'fremen').skipWindows().act('fremen', shipFree('old-gap:10', 4));
  expect(fremen.forces('fremen', 'old-gap')).toBe(4);
  expect(fremen.prompt('bene-gesserit')!.args).toEqual({ location: 'carthag:11' });
});

test('ECAZ-23 one leader or up to 4 forces come back free, outside the allowances and earning the Tleilaxu nothing', () => {
  const table: Partial<ScenarioDescription> = {
    rules: 'advanced',
    factions: ['harkonnen', 'ecaz', 'emperor', 'tleilaxu'],
    alliances: [['ecaz', 'emperor']],
    tanks: { emperor: { regular: 5, elite: 2 } },
    leaders: { 'sanya-ecaz': 'dead' },
  };
  const leader = triggered('tleilaxu', table).act('ecaz', { type: 'revive-leader', leader: 'sanya-ecaz' });
  expect([leader.leader('sanya-ecaz').dead, leader.spice('ecaz'), leader.decision]).toEqual([false, 12, 'move/move']);

  const game = triggered('tleilaxu', table, 'emperor');
  game.refusal('emperor', { type: 'revive-forces', forces: { regular: 5 } }, 'out-of-range');
  game.refusal('emperor', { type: 'revive-forces', forces: { elite: 2 } }, 'too-many');
  game.act('emperor', { type: 'revive-forces', forces: { regular: 3, elite: 1 } });
  expect([game.tanks('emperor'), game.spice('emperor'), game.spice('tleilaxu')]).toEqual([3, 10, 5]);
  expect(game.table.factions.emperor!.revived).toMatchObject({ forces: 0, free: 0 });
});

test('ECAZ-18 CHOAM-20 CHOAM-21 Baliset answers the Fremen Ambassador, and the group may then go elsewhere', () => {
  const game = triggered('fremen', {
    factions: ['emperor', 'ecaz', 'choam'],
    forces: { ecaz: { 'old-gap:10': 4 }, choam: { arrakeen: 1 } },
    hands: { choam: ['baliset'] },
  });
  const move = (to: string) => ({ type: 'move-anywhere', from: 'old-gap', to, forces: { 'old-gap:10/regular': 3 } });
  game.act('ecaz', move('arrakeen:10')).act('choam', { type: 'baliset' });
  game.refusal('ecaz', move('arrakeen:10'), 'move-barred');
  game.act('ecaz', move('habbanya-sietch:17'));
  expect([game.forces('ecaz', 'arrakeen'), game.forces('ecaz', 'habbanya-sietch')]).toEqual([0, 3]);
});

test("ECAZ-18 CARD-26 a promise about a faction's moves does not bind the Fremen Ambassador's", () => {
  const game = triggered('fremen', { forces: { ecaz: { 'old-gap:10': 4 } }, hands: { emperor: ['truthtrance'] } });
  game.act('emperor', { type: 'truthtrance', target: 'ecaz', statement: 'moves-to', territory: 'arrakeen' });
  game.act('ecaz', { type: 'answer-truthtrance', answer: false });
  game.act('ecaz', { type: 'move-anywhere', from: 'old-gap', to: 'arrakeen:10', forces: { 'old-gap:10/regular': 3 } });
  expect(game.forces('ecaz', 'arrakeen')).toBe(3);
});

test('ECAZ-16 HOME-89 a high Tupile does not keep CHOAM from discarding a Worthless card for the CHOAM Ambassador', () => {
  const game = play({
    factions: ['emperor', 'ecaz', 'choam'],
    modules: ['homeworlds'],
    phase: 'movement',
    alliances: [['ecaz', 'choam']],
    hands: { choam: ['kulon'] },
    pieces: { ambassadors: { choam: 'carthag' } },
  });
  game.actWhenAsked('emperor', { type: 'ship', to: 'carthag:11', forces: { 'world:kaitain/regular': 1 } });
  game.act('ecaz', { type: 'trigger-ambassador', beneficiary: 'choam' });
  expect(game.act('choam', { type: 'sell-cards', cards: ['kulon'] }).spice('choam')).toBe(2 + 3);
});
