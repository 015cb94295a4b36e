import { expect, test } from 'vitest';
import type { ScenarioDescription } from '../../api/scenario-description.js';
import { DUKE } from '../../mechanisms/duke-vidal.js';
import { terror } from '../../mechanisms/terror-tokens.js';
import type { CardId } from '../../data/cards.js';
import { ORDINARY_LEADERS } from '../../data/leaders.js';
import { fromReserves, shipIn } from '../../testing/entries.js';
import { play } from '../../testing/table.js';
import { battleLosses } from '../atreides/kwisatz-haderach.js';
import { ambassadors } from '../ecaz/ambassador-tokens.js';

type More = Partial<ScenarioDescription>;

/** The first faction has shipped one force into Carthag, and Moritani has revealed the token there. */
function revealed(token: string, more: More = {}) {
  const factions = more.factions ?? ['emperor', 'moritani', 'harkonnen'];
  const game = play({
    phase: 'movement',
    ...more,
    factions,
    pieces: { terror: { [token]: 'carthag' }, ...more.pieces },
  });
  return shipIn(game, factions[0]!, 'carthag').actWhenAsked('moritani', { type: 'reveal-terror' });
}

const allDead = (ids: readonly string[]) => Object.fromEntries(ids.map((id) => [id, 'dead']));
const FOUR: CardId[] = ['baliset', 'kulon', 'shield', 'snooper'];

test('MORI-13 MORI-45 a leader picked at random dies and pays its strength, with no chance for Karama', () => {
  const victims = ['a', 'b', 'c', 'd'].map((seed) => {
    const game = revealed('assassination', { seed, hands: { emperor: ['karama'] } });
    expect(game.decision).toBe('move/move');
    return game.eventsOf('leader-killed', 'spectator')[0]!.leader;
  });
  expect(new Set(victims).size).toBeGreaterThan(1);

  const zoal = revealed('assassination', {
    factions: ['tleilaxu', 'moritani'],
    leaders: allDead(ORDINARY_LEADERS.tleilaxu.slice(1)),
  });
  expect([zoal.leader('zoal').dead, zoal.spice('moritani')]).toEqual([true, 15]);
});

test('MORI-11 MORI-13 a held Duke can be picked; the Kwisatz Haderach and a leader held by another cannot', () => {
  const table = (duke: object): More => ({
    rules: 'advanced',
    factions: ['atreides', 'moritani', 'harkonnen'],
    leaders: {
      ...allDead(ORDINARY_LEADERS.atreides),
      'duncan-idaho': { holder: 'harkonnen', capturedFrom: 'atreides' },
      [DUKE]: duke,
    },
  });
  expect(revealed('assassination', table({ holder: 'atreides' })).spice('moritani')).toBe(18);
  const game = revealed('assassination', table({}));
  expect([game.eventsOf('leader-killed'), terror.of(game.table).revealed]).toEqual([[], ['assassination']]);
});

test('MORI-8 MORI-14 MORI-15 MORI-16, Example 21.3: Atomics kills all, stays paid, trims a hand, and allows moving in', () => {
  const game = play({
    factions: ['harkonnen', 'moritani', 'guild', 'emperor'],
    alliances: [['moritani', 'emperor']],
    phase: 'movement',
    forces: { guild: { 'tueks-sietch': 5 }, harkonnen: { 'pasty-mesa:5': 2 } },
    hands: { moritani: FOUR, emperor: ['crysknife', 'stunner', 'chaumas'] },
    pieces: { terror: { atomics: 'tueks-sietch' } },
  });
  shipIn(game, 'harkonnen', 'tueks-sietch', 6).act('moritani', { type: 'reveal-terror' });
  expect([game.tanks('harkonnen'), game.tanks('guild'), game.spice('harkonnen')]).toEqual([6, 5, 4]);
  expect([game.hand('moritani').length, game.hand('emperor').length, game.table.piles.discard]).toEqual([3, 3, 1]);
  const forces = { 'pasty-mesa:5/regular': 2 };
  game.act('harkonnen', { type: 'move', from: 'pasty-mesa', to: 'tueks-sietch:5', forces });
  expect(game.forces('harkonnen', 'tueks-sietch')).toBe(2);
  game.refusal('moritani', { type: 'ship', to: 'tueks-sietch:5', forces: fromReserves(1) }, 'atomics-aftermath');
  game.until('bidding/bid');
  expect(game.eventsOf('row-dealt')).toEqual([{ size: 2 }]);
});

test("MORI-14 ECAZ-6 Moritani's forces and advisors die too, not as battle losses, and the Ambassador goes home", () => {
  const game = revealed('atomics', {
    rules: 'advanced',
    factions: ['atreides', 'moritani', 'bene-gesserit', 'ecaz'],
    forces: { moritani: { carthag: 2 }, 'bene-gesserit': { carthag: { advisor: 3 } } },
    pieces: { ambassadors: { emperor: 'carthag' } },
  });
  expect([game.tanks('moritani'), game.tanks('bene-gesserit'), game.tanks('atreides')]).toEqual([2, 3, 1]);
  expect(battleLosses.of(game.view('atreides').secrets!)).toBe(0);
  expect(ambassadors.of(game.table)).toMatchObject({ board: [], supply: expect.arrayContaining(['emperor']) });
  expect(game.options('bene-gesserit', { type: 'send-advisor' })).toEqual(['polar-sink']);
});

test('MORI-15 the Aftermath bars the Fremen, cross-shipments and the Guild Ambassador, but not shipping out', () => {
  const game = play({
    factions: ['fremen', 'guild', 'ecaz', 'moritani'],
    phase: 'movement',
    forces: { guild: { 'sietch-tabr': 1, 'tueks-sietch': 1 } },
    pieces: { terror: { aftermath: 'sietch-tabr' } },
  });
  const into = { to: 'sietch-tabr:14', forces: fromReserves(1) };
  game.refusal('fremen', { type: 'ship', ...into }, 'atomics-aftermath');
  game.pass('fremen', 'fremen');
  const across = { type: 'ship', route: 'cross', from: 'tueks-sietch', forces: { 'tueks-sietch:5/regular': 1 } };
  game.refusal('guild', { ...across, to: into.to }, 'atomics-aftermath');
  game.act('guild', { ...across, from: 'sietch-tabr', to: 'arrakeen:10', forces: { 'sietch-tabr:14/regular': 1 } });

  const sent = play({
    factions: ['emperor', 'ecaz', 'moritani'],
    phase: 'movement',
    pieces: { terror: { aftermath: 'sietch-tabr' }, ambassadors: { guild: 'carthag' } },
  });
  shipIn(sent, 'emperor', 'carthag').act('ecaz', { type: 'trigger-ambassador' });
  sent.refusal('ecaz', { type: 'ship-free', ...into }, 'atomics-aftermath');
});

test('MORI-16 the penalty follows the alliance: a new ally discards at random, and the old one regains its limit', () => {
  const game = play({
    factions: ['emperor', 'moritani', 'guild'],
    alliances: [['moritani', 'guild']],
    phase: 'movement',
    hands: { emperor: FOUR, guild: ['crysknife', 'stunner', 'chaumas'] },
    pieces: { terror: { aftermath: 'arrakeen', robbery: 'carthag' } },
  });
  shipIn(game, 'emperor', 'carthag').act('moritani', { type: 'offer-alliance' });
  expect(game.act('emperor', { type: 'accept-alliance' }).hand('emperor')).toHaveLength(3);
  expect(game.until('bidding/bid', 'guild').eventsOf('row-dealt')).toEqual([{ size: 2 }]);
});

const extorting = (more: More = {}) =>
  revealed('extortion', { factions: ['emperor', 'moritani', 'harkonnen', 'guild'], spice: { moritani: 2 }, ...more });

test('MORI-17, Example 21.5: the 5 spice waits for the Mentat Pause, and the first payment of 3 ends the token', () => {
  const game = extorting();
  expect([game.spice('moritani'), game.view('spectator').table.factions.moritani!.bribes]).toEqual([2, 5]);
  expect(game.until('extortion/demand').spice('moritani')).toBe(7);
  game.pass('emperor').act('harkonnen', { type: 'pay-extortion' });
  expect([game.spice('moritani'), game.spice('harkonnen')]).toEqual([10, 7]);
  expect(game.options('moritani', { type: 'place-terror' })).not.toContain('extortion');
});

test('MORI-3 MORI-17 unpaid, even by the ally, the token may be placed in that same Mentat Pause', () => {
  const game = extorting({ alliances: [['moritani', 'guild']], spice: { moritani: 2, harkonnen: 2 } });
  game.until('extortion/demand').pass('emperor');
  game.refusal('harkonnen', { type: 'pay-extortion' }, 'cannot-pay');
  game.pass('harkonnen', 'guild').act('moritani', { type: 'place-terror', token: 'extortion', to: 'arrakeen' });
  expect([game.spice('moritani'), terror.of(game.table)]).toMatchObject([7, { board: ['arrakeen'], revealed: [] }]);
});

test("MORI-18 Moritani chooses blind, and half the entrant's spice is rounded up in public", () => {
  const [poor, rich] = [2, 8].map((emperor) => revealed('robbery', { spice: { emperor } }));
  expect(poor!.view('moritani')).toEqual(rich!.view('moritani'));
  rich!.act('moritani', { type: 'rob-spice' });
  expect(rich!.eventsOf('robbed', 'spectator')).toEqual([{ seat: 'emperor', amount: 4 }]);
  expect(rich!.table.factions.emperor).toMatchObject({ spiceAtLeast: 3, spiceAtMost: 4 });
});

test('MORI-18 a card is drawn in secret, and with a full hand any one is then discarded', () => {
  const roomy = revealed('robbery', { treacheryDeck: ['lasgun'] }).act('moritani', { type: 'rob-card' });
  expect([roomy.hand('moritani'), roomy.decision]).toEqual([['lasgun'], 'move/move']);
  expect(JSON.stringify(roomy.seenBy('emperor'))).not.toContain('lasgun');

  const full = revealed('robbery', { treacheryDeck: ['lasgun'], hands: { moritani: FOUR } });
  full.act('moritani', { type: 'rob-card' }).act('moritani', { type: 'discard-card', card: 'lasgun' });
  expect([full.hand('moritani'), full.decision]).toEqual([FOUR, 'move/move']);
});

test('MORI-19 a random card is discarded, and Moritani may then hand over one that only the two see', () => {
  const discarded = ['a', 'b', 'c', 'd'].map((seed) => {
    const game = revealed('sabotage', { seed, hands: { emperor: FOUR, moritani: ['lasgun'] } });
    expect(game.table.discarded).toHaveLength(1);
    game.act('moritani', { type: 'plant-card', card: 'lasgun' });
    expect([game.hand('emperor').length, game.hand('emperor').at(-1), game.hand('moritani')]).toEqual([
      4,
      'lasgun',
      [],
    ]);
    expect(game.chronicle('emperor')).toContain('Emperor received Lasgun.');
    expect(game.chronicle('harkonnen')).toContain('Moritani gave Emperor a card.');
    expect(JSON.stringify([game.view('harkonnen'), game.seenBy('harkonnen')])).not.toContain('lasgun');
    return game.table.discarded[0];
  });
  expect(new Set(discarded).size).toBeGreaterThan(1);
  expect(
    revealed('sabotage', { hands: { moritani: ['lasgun'] } })
      .pass('moritani')
      .hand('emperor'),
  ).toEqual([]);
});

test('MORI-20 up to 5 forces go in free and unaccompanied, and Moritani keeps its shipment', () => {
  const game = revealed('sneak-attack', {
    rules: 'advanced',
    factions: ['emperor', 'moritani', 'bene-gesserit', 'guild'],
    hands: { guild: ['karama'] },
  });
  const attack = (count: number) => ({ type: 'sneak-attack', to: 'carthag:11', forces: fromReserves(count) });
  game.refusal('moritani', attack(6), 'out-of-range');
  game.act('moritani', attack(5));
  expect([game.forces('moritani', 'carthag'), game.spice('moritani')]).toEqual([5, 12]);
  expect(game.pass('bene-gesserit').decision).toBe('move/move');
  expect(game.until('shipment/ship', 'moritani').actions('moritani')).toContain('ship');
});

test('MORI-11 MORI-20, Example 21.4: into a closed stronghold, or onto the ally, none can be sent', () => {
  const entered = (more: More, aftermath = {}) => {
    const game = play({
      factions: ['atreides', 'moritani', 'fremen'],
      phase: 'movement',
      pieces: { terror: { 'sneak-attack': 'sietch-tabr', ...aftermath } },
      forces: { fremen: { 'sietch-tabr': 2 }, atreides: { 'plastic-basin:14': 1 } },
      ...more,
    });
    const forces = { 'plastic-basin:14/regular': 1 };
    game.actWhenAsked('atreides', { type: 'move', from: 'plastic-basin', to: 'sietch-tabr:14', forces });
    return game.act('moritani', { type: 'reveal-terror' });
  };
  expect([entered({}).decision, terror.of(entered({}).table).revealed]).toEqual(['shipment/ship', ['sneak-attack']]);
  const alone = { atreides: { 'plastic-basin:14': 1 } };
  expect(entered({ forces: alone }, { aftermath: 'sietch-tabr' }).actions('moritani')).toContain('sneak-attack');

  const onAlly = play({
    factions: ['atreides', 'moritani', 'fremen'],
    alliances: [['moritani', 'fremen']],
    phase: 'movement',
    forces: { fremen: { 'old-gap:10': 1 } },
    pieces: { terror: { 'sneak-attack': 'old-gap' } },
  });
  expect(shipIn(onAlly, 'atreides', 'old-gap:10').act('moritani', { type: 'reveal-terror' }).decision).toBe(
    'move/move',
  );
});
