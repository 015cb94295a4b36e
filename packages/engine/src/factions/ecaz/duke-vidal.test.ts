import { expect, test } from 'vitest';
import type { ScenarioDescription } from '../../api/scenario-description.js';
import { DUKE } from '../../mechanisms/duke-vidal.js';
import { loadError, shipIn } from '../../testing/entries.js';
import { newGame, play } from '../../testing/table.js';

type More = Partial<ScenarioDescription>;

/** Ecaz holds the Duke and faces the Harkonnen in Arrakeen. */
const battle = (more: More = {}) =>
  play({
    factions: ['ecaz', 'harkonnen'],
    phase: 'battle',
    forces: { ecaz: { arrakeen: 5 }, harkonnen: { arrakeen: 5 } },
    leaders: { [DUKE]: { holder: 'ecaz' } },
    ...more,
  });

const ALL_BUT_BINDIKK = {
  'sanya-ecaz': 'dead',
  'whitmore-bludd': 'dead',
  'ilesa-ecaz': 'dead',
  'rivvy-dinari': 'dead',
} as const;

const revival = (more: More) => play({ factions: ['ecaz', 'harkonnen'], phase: 'revival', ...more });
const revive = (leader: string) => ({ type: 'revive-leader', leader });

test('ECAZ-24 the Duke starts set aside with Ecaz or Moritani in the game, and has no traitor card', () => {
  for (const faction of ['ecaz', 'moritani'] as const) {
    const game = newGame({ rules: 'basic', factions: [faction, 'atreides'] });
    expect(game.leader(DUKE)).toMatchObject({ holder: null, dead: false });
    expect(game.table.piles.traitors + 2 * 4).toBe(10);
  }
  expect(newGame({ rules: 'basic', factions: ['guild', 'atreides'] }).table.leaders[DUKE]).toBeUndefined();
});

test.each([
  ['held by Moritani', { holder: 'moritani' }, true],
  ['dead', 'dead', false],
  ['a captive', { holder: 'harkonnen', capturedFrom: 'moritani' }, false],
  ['a ghola', { holder: 'tleilaxu', ghola: true }, false],
] as const)('ECAZ-25 whether the Duke is available when %s', (_, status, available) => {
  const game = play({
    rules: 'advanced',
    factions: ['harkonnen', 'ecaz', 'moritani', 'tleilaxu'],
    phase: 'movement',
    leaders: { [DUKE]: status },
    pieces: { ambassadors: { ecaz: 'carthag' }, dukeTerm: 'moritani' },
  });
  shipIn(game, 'harkonnen', 'carthag').act('ecaz', { type: 'trigger-ambassador' });
  expect(game.actions('ecaz').includes('gain-duke')).toBe(available);
  if (!available) return;
  // Moritani's term would have ended with the turn.
  game.act('ecaz', { type: 'gain-duke' }).untilPhase('storm');
  expect(game.view('spectator').table.leaders[DUKE]!.holder).toBe('ecaz');
});

test('ECAZ-26 ECAZ-28 his holder must play him for want of another; killed, he pays 6 and is an Ecaz leader', () => {
  const game = battle({
    factions: ['ecaz', 'harkonnen', 'atreides'],
    forces: { atreides: { arrakeen: 5 }, harkonnen: { arrakeen: 5 } },
    hands: { harkonnen: ['chaumas'], atreides: ['tleilaxu-ghola'], ecaz: [] },
    leaders: {
      [DUKE]: { holder: 'atreides' },
      ...Object.fromEntries(
        ['thufir-hawat', 'lady-jessica', 'gurney-halleck', 'duncan-idaho', 'dr-wellington-yueh'].map((id) => [
          id,
          'dead',
        ]),
      ),
    },
  }).until('plan/plan');
  expect(game.options('atreides', { type: 'plan' })).toEqual([DUKE]);
  game.plans({ harkonnen: { weapon: 'chaumas' } });
  expect(game.spice('harkonnen')).toBe(16);
  expect(game.leader(DUKE)).toMatchObject({ dead: true, holder: 'ecaz' });
  expect(game.finishBattle().options('atreides', { type: 'ghola-leader' })).not.toContain(DUKE);
});

test('ECAZ-26 the Duke does not hold up the revival of a faction that holds him', () => {
  const dead = ['feyd-rautha', 'beast-rabban', 'piter-de-vries', 'captain-iakin-nefud', 'umman-kudu'];
  const leaders = { [DUKE]: { holder: 'harkonnen' as const }, ...Object.fromEntries(dead.map((id) => [id, 'dead'])) };
  expect(revival({ leaders }).options('harkonnen', { type: 'revive-leader' })).toEqual(dead);

  const withGhola = revival({
    rules: 'advanced',
    factions: ['tleilaxu', 'ecaz'],
    leaders: { [DUKE]: { holder: 'tleilaxu', ghola: true }, blin: 'dead' },
  });
  expect(withGhola.options('tleilaxu', { type: 'revive-leader' })).toEqual(['blin']);
});

test('ECAZ-27 he is set aside after a battle in which he was played, unless it was won by a traitor call', () => {
  expect(
    battle()
      .plans({ ecaz: { leader: DUKE } })
      .leader(DUKE),
  ).toMatchObject({ holder: null, dead: false });
  const lost = battle().plans({ ecaz: { leader: DUKE }, harkonnen: { dial: 5 } });
  expect(lost.leader(DUKE).holder).toBeNull();

  const unused = battle().plans({ ecaz: { leader: 'sanya-ecaz' } });
  expect([unused.table.turn, unused.leader(DUKE).holder]).toEqual([3, 'ecaz']);
  const betrayed = battle({ traitors: { ecaz: ['feyd-rautha'] } }).plans({ ecaz: { leader: DUKE } });
  expect(betrayed.act('ecaz', { type: 'call-traitor' }).leader(DUKE).holder).toBe('ecaz');
});

test('ECAZ-28 Ecaz revives him with the Ghola card; without Ecaz nobody can', () => {
  const game = revival({ leaders: { [DUKE]: 'dead' }, hands: { ecaz: ['tleilaxu-ghola'] } });
  expect(game.act('ecaz', { type: 'ghola-leader', leader: DUKE }).leader(DUKE)).toMatchObject({
    holder: 'ecaz',
    dead: false,
  });

  const alone = battle({
    factions: ['moritani', 'harkonnen'],
    forces: { moritani: { arrakeen: 5 }, harkonnen: { arrakeen: 5 } },
    hands: { harkonnen: ['chaumas'], moritani: ['tleilaxu-ghola'] },
    leaders: { [DUKE]: { holder: 'moritani' } },
  }).plans({ moritani: { leader: DUKE }, harkonnen: { weapon: 'chaumas' } });
  alone.finishBattle().refusal('moritani', { type: 'ghola-leader', leader: DUKE }, 'not-an-option');
  expect(alone.leader(DUKE)).toMatchObject({ holder: null, dead: true });
});

function dukeCaptured() {
  const game = battle({
    rules: 'advanced',
    factions: ['ecaz', 'harkonnen', 'atreides'],
    forces: { ecaz: { arrakeen: 1 }, harkonnen: { arrakeen: 5, carthag: 1 }, atreides: { carthag: 1 } },
    leaders: { [DUKE]: { holder: 'ecaz' }, ...ALL_BUT_BINDIKK, 'bindikk-narvi': 'dead' },
  });
  return game.plans({ harkonnen: { dial: 1 } }).act('harkonnen', { type: 'capture' });
}

test('ECAZ-29 he is captured in public although he has just fought, and may be killed for 2 spice', () => {
  const game = dukeCaptured();
  expect(game.eventsOf('captive-named', 'spectator')).toEqual([{ leader: DUKE }]);
  game.act('harkonnen', { type: 'kill-captive' });
  expect(game.view('spectator').table.leaders[DUKE]).toMatchObject({ dead: true, holder: 'ecaz' });
  expect(game.spice('harkonnen')).toBe(12);
});

test('ECAZ-29 a kept Duke is set aside when a captive would go back', () => {
  expect(dukeCaptured().act('harkonnen', { type: 'keep-captive' }).leader(DUKE).holder).toBe('harkonnen');
  const game = battle({ rules: 'advanced', leaders: { [DUKE]: { holder: 'harkonnen', capturedFrom: 'ecaz' } } });
  game.plans({ harkonnen: { leader: DUKE } }).finishBattle();
  expect(game.leader(DUKE)).toMatchObject({ holder: null, capturedFrom: null, dead: false });
});

test('ECAZ-30 the Tleilaxu make him a ghola for 3 and keep him until he is killed, when he is theirs no longer', () => {
  const game = revival({
    rules: 'advanced',
    factions: ['tleilaxu', 'ecaz', 'emperor'],
    forces: { tleilaxu: { arrakeen: 3 }, ecaz: { arrakeen: 1 }, emperor: { arrakeen: 1 } },
    hands: { emperor: ['chaumas'] },
    leaders: { [DUKE]: 'dead', blin: 'dead' },
  }).act('tleilaxu', revive(DUKE));
  expect(game.spice('tleilaxu')).toBe(2);
  game.actWhenAsked('tleilaxu', { type: 'choose-battle', territory: 'arrakeen', opponent: 'ecaz' });
  game.plans({ tleilaxu: { leader: DUKE } });
  expect(game.leader(DUKE)).toMatchObject({ holder: 'tleilaxu', ghola: true });
  game.plans({ tleilaxu: { leader: DUKE }, emperor: { weapon: 'chaumas' } });
  expect(game.leader(DUKE)).toMatchObject({ holder: 'ecaz', ghola: false, dead: true });
});

test('ECAZ-31 ECAZ-63 Ecaz revives him for 5 whatever his death count, beyond Karama, for one battle', () => {
  const game = revival({
    leaders: { [DUKE]: { dead: true, deaths: 3 } },
    forces: { ecaz: { arrakeen: 5 }, harkonnen: { arrakeen: 5 } },
    hands: { harkonnen: ['karama'] },
  }).act('ecaz', revive(DUKE));
  expect([game.spice('ecaz'), game.leader(DUKE).holder, game.leader(DUKE).dead]).toEqual([7, 'ecaz', false]);
  expect(game.plans({ ecaz: { leader: DUKE } }).leader(DUKE).holder).toBeNull();
});

test("ECAZ-31 a Tleilaxu ally's half price makes it 3", () => {
  const game = revival({
    factions: ['ecaz', 'tleilaxu', 'harkonnen'],
    alliances: [['ecaz', 'tleilaxu']],
    leaders: { [DUKE]: 'dead' },
  });
  game.act('tleilaxu', { type: 'halve-revival-price' }).act('ecaz', revive(DUKE));
  expect([game.spice('ecaz'), game.spice('tleilaxu')]).toEqual([9, 8]);
});

test('ECAZ-31 ECAZ-32, Example 20.9: with five of six discs dead Ecaz revives any one of them', () => {
  const game = revival({ leaders: { ...ALL_BUT_BINDIKK, [DUKE]: 'dead' } });
  expect(game.options('ecaz', { type: 'revive-leader' })).toEqual([...Object.keys(ALL_BUT_BINDIKK), DUKE]);
  game.act('ecaz', revive('ilesa-ecaz'));
  expect([game.spice('ecaz'), game.decision]).toEqual([9, 'ambassadors/place']);

  expect(revival({ leaders: ALL_BUT_BINDIKK }).decision).toBe('ambassadors/place');
});

test("ECAZ-32 the cycle rises to the lowest count of the dead ordinary leaders, never the Duke's", () => {
  const twice = Object.fromEntries(Object.keys(ALL_BUT_BINDIKK).map((id) => [id, { dead: true, deaths: 2 }]));
  expect(revival({ leaders: { ...twice, [DUKE]: 'dead' } }).table.factions.ecaz!.cycle).toBe(2);
});

test('a save in which the Duke is held under no term is refused', () => {
  expect(loadError(battle(), ({ table }) => (table.slices['duke-term'] = null))).toMatch(/duke-term/);
});
