import { describe, expect, test } from 'vitest';
import { at, decisionsLeft, earned, ship } from '../../testing/homeworlds.js';

const [CARTHAG, ECAZ, DUKE] = ['carthag:11', 'world:ecaz', 'duke-prad-vidal'] as const;

describe('Ecaz', () => {
  test.each([
    [7, ['chaumas', 'poison-blade', 'poison-tooth'], [['ecaz', 9]]],
    [7, ['chemistry', 'stunner', 'snooper'], []],
    [6, ['chaumas'], []],
  ])('HOME-95 at %i, discarding %s', (ecaz, cards, income) => {
    const game = at('bidding', ['emperor', 'ecaz'], {
      modules: ['ixian-cards'],
      home: { ecaz },
      hands: { emperor: cards },
    });
    expect(earned(game.actWhenAsked('emperor', { type: 'pay-to-discard', cards }), 'HOME-95')).toEqual(income);
  });

  test('HOME-95 in a battle on Ecaz the face after the losses counts', () => {
    const game = at('battle', ['guild', 'ecaz'], {
      home: { ecaz: 7 },
      forces: { guild: { [ECAZ]: 1 } },
      hands: { guild: ['chaumas'] },
    });
    game.plans({ guild: { leader: 'guild-rep', weapon: 'chaumas' }, ecaz: { dial: 1 } }).finishBattle();
    expect([game.table.discarded, earned(game, 'HOME-95')]).toEqual([['chaumas'], []]);
  });

  const conquest = (second, ecaz = 7, carthag = 1) =>
    at('mentat', ['ecaz', 'harkonnen', 'emperor', 'guild'], {
      rules: 'advanced',
      alliances: [['ecaz', 'harkonnen']],
      home: { ecaz },
      forces: { ecaz: { carthag, 'world:kaitain': 1 }, harkonnen: { carthag: 1, [second]: 1 } },
    }).table.result;

  test('HOME-96 a shared stronghold and the worlds of two factions win for a high Ecaz', () => {
    expect(conquest('world:junction')).toMatchObject({ winners: ['ecaz', 'harkonnen'], kind: 'strongholds' });
    expect([
      conquest('world:salusa-secundus'),
      conquest('world:junction', 6),
      conquest('world:junction', 7, 0),
    ]).toEqual([null, null, null]);
  });

  test.each([
    [7, 'ecaz'],
    [6, 'guild'],
  ])('HOME-97 at %i, %s names the lead', (ecaz, seat) => {
    const game = at('battle', ['guild', 'ecaz', 'emperor'], {
      alliances: [['ecaz', 'emperor']],
      home: { ecaz },
      forces: { ecaz: { carthag: 1 }, emperor: { carthag: 1 }, guild: { carthag: 1 } },
    });
    expect([game.decision, game.asked]).toEqual(['joint-battles/name-lead', [seat]]);
  });

  const SEATS = ['emperor', 'ecaz', 'harkonnen', 'tleilaxu'] as const;
  const invade = (more = {}) =>
    ship(at('movement', [...SEATS], { rules: 'advanced', home: { ecaz: 0 }, ...more }), 'emperor', 'invade', ECAZ, 1);
  const held = (phase, more = {}) =>
    at(phase, [...SEATS], { rules: 'advanced', home: { ecaz: 0 }, forces: { emperor: { [ECAZ]: 1 } }, ...more });
  const serving = (holder) => ({ leaders: { [DUKE]: { holder } }, pieces: { dukeTerm: 'occupier' } });

  test.each([
    {},
    { holder: 'ecaz' },
    { holder: 'harkonnen', capturedFrom: 'ecaz' },
    { holder: 'tleilaxu', ghola: true },
  ])('HOME-98 the new occupier takes Duke Vidal from %o', (status) => {
    expect(invade({ leaders: { [DUKE]: status } }).leader(DUKE)).toMatchObject({
      holder: 'emperor',
      capturedFrom: null,
      ghola: false,
    });
  });

  test('HOME-98 it may give him to its ally, who keeps him after a battle and into the next turn', () => {
    const game = invade({
      alliances: [['emperor', 'harkonnen']],
      forces: { harkonnen: { carthag: 1 }, tleilaxu: { carthag: 1 } },
    });
    game.act('emperor', { type: 'assign-duke', to: 'harkonnen' }).plans({ harkonnen: { leader: DUKE } });
    expect(game.untilPhase('blow').leader(DUKE).holder).toBe('harkonnen');
  });

  test('HOME-98 the Ecaz Ambassador cannot take him', () => {
    const game = held('movement', {
      ...serving('emperor'),
      pieces: { dukeTerm: 'occupier', ambassadors: { ecaz: 'carthag' } },
    });
    ship(game, 'harkonnen', 'reserves', CARTHAG, 1).act('ecaz', { type: 'trigger-ambassador' });
    expect(game.actions('ecaz')).toContain('offer-alliance');
    expect(game.actions('ecaz')).not.toContain('gain-duke');
  });

  test('HOME-98 a captive Duke goes back to the occupier', () => {
    const game = held('battle', {
      leaders: { [DUKE]: { holder: 'harkonnen', capturedFrom: 'emperor' } },
      forces: { emperor: { [ECAZ]: 1 }, harkonnen: { carthag: 1 }, tleilaxu: { carthag: 1 } },
    });
    expect(
      game
        .plans({ harkonnen: { leader: DUKE } })
        .finishBattle()
        .leader(DUKE).holder,
    ).toBe('emperor');
  });

  test('HOME-98 he then goes to the occupier itself, which is not asked about its ally', () => {
    const game = held('battle', {
      alliances: [['emperor', 'tleilaxu']],
      leaders: { [DUKE]: { holder: 'harkonnen', capturedFrom: 'tleilaxu' } },
      forces: { emperor: { [ECAZ]: 1 }, harkonnen: { carthag: 1 }, tleilaxu: { carthag: 1 } },
    }).plans({ harkonnen: { leader: DUKE } });
    expect(decisionsLeft(game)).not.toContain('ecaz-world/assign-duke');
    expect(game.leader(DUKE).holder).toBe('emperor');
  });

  const dead = { leaders: { [DUKE]: 'dead' } };

  test('HOME-99 the occupier revives him for 5; neither Ecaz nor the Tleilaxu can', () => {
    expect(invade(dead).leader(DUKE).dead).toBe(true);
    const game = held('revival', dead).act('emperor', { type: 'revive-leader', leader: DUKE });
    expect([game.leader(DUKE).holder, game.spice('emperor'), game.table.slices['duke-term']]).toEqual([
      'emperor',
      5,
      'occupier',
    ]);
    const declined = held('revival', { ...dead, hands: { ecaz: ['tleilaxu-ghola'] } }).until('revival/turn', 'emperor');
    declined.refusal('ecaz', { type: 'ghola-leader', leader: DUKE }, 'not-an-option');
    expect(decisionsLeft(declined.pass('emperor'))).not.toContain('revival/turn');
    expect(declined.leader(DUKE).dead).toBe(true);
  });

  test('HOME-99 TLX-19 an occupier with no dead of its own can still be granted half price for him', () => {
    const game = held('revival', { ...dead, alliances: [['emperor', 'tleilaxu']] });
    game.actWhenAsked('tleilaxu', { type: 'halve-revival-price' });
    expect(game.actWhenAsked('emperor', { type: 'revive-leader', leader: DUKE }).spice('emperor')).toBe(10 - 3);
  });

  test('HOME-99 its ally may revive him by card, and a Tleilaxu ally makes no ghola of him', () => {
    const game = held('bidding', {
      ...dead,
      alliances: [['emperor', 'tleilaxu']],
      hands: { tleilaxu: ['tleilaxu-ghola'] },
    });
    game.act('tleilaxu', { type: 'ghola-leader', leader: DUKE });
    expect(game.leader(DUKE)).toMatchObject({ holder: 'tleilaxu', dead: false, ghola: false });
  });

  test('HOME-100 he is set aside when the occupation ends, and leaves a former ally for the occupier', () => {
    const lapsed = held('mentat', {
      ...serving('emperor'),
      forces: {},
      pieces: { dukeTerm: 'occupier', occupiers: { [ECAZ]: 'emperor' } },
    });
    expect(lapsed.leader(DUKE).holder).toBeNull();
    const game = held('blow', {
      ...serving('harkonnen'),
      alliances: [['emperor', 'harkonnen']],
      spiceDeck: ['shai-hulud'],
      lastTerritories: ['red-chasm'],
    });
    expect(game.actWhenAsked('harkonnen', { type: 'break-alliance' }).leader(DUKE).holder).toBe('emperor');
  });
});

describe('Grumman', () => {
  const terror = { robbery: 'carthag' };
  const collecting = (moritani) =>
    at('collection', ['moritani', 'guild'], { home: { moritani }, storm: 11, pieces: { terror } });

  test('HOME-101 high: a token joins another, in secret and in the storm too, for 4 spice, once', () => {
    const game = collecting(8);
    game.refusal('moritani', { type: 'add-terror', token: 'sabotage', to: 'arrakeen' }, 'not-an-option');
    game.act('moritani', { type: 'add-terror', token: 'sabotage', to: 'carthag' });
    expect([game.spice('moritani'), game.decision]).toEqual([16, 'terror-tokens/placement']);
    expect(JSON.stringify([game.view('guild'), game.seenBy('guild')])).not.toContain('sabotage');
  });

  test('HOME-101 or one goes back to the supply; doing neither, or being low, earns nothing', () => {
    const game = collecting(8).act('moritani', { type: 'take-back-terror', token: 'robbery' });
    expect([game.spice('moritani'), game.table.slices.terror]).toMatchObject([16, { board: [], revealed: [] }]);
    expect([collecting(8).pass('moritani').spice('moritani'), collecting(7).table.phase]).toEqual([12, 'mentat']);
  });

  const entering = (count, moritani, more = {}) =>
    ship(
      at('movement', ['emperor', 'moritani', 'atreides'], {
        home: { moritani },
        forces: { emperor: { carthag: 4 } },
        pieces: { terror },
        ...more,
      }),
      'emperor',
      'reserves',
      CARTHAG,
      count,
    );

  test('HOME-102 stacked tokens stay when Grumman is low, and one entry sets off both', () => {
    const game = entering(3, 0, { pieces: { terror: { ...terror, assassination: 'carthag' } } });
    expect(game.view('spectator').table.slices.terror).toMatchObject({ board: ['carthag', 'carthag'] });
    game.act('moritani', { type: 'reveal-terror', token: 'assassination' });
    expect(game.options('moritani', { type: 'reveal-terror' })).toEqual(['robbery']);
    game
      .until('terror-tokens/placement')
      .refusal('moritani', { type: 'place-terror', token: 'sabotage', to: 'carthag' }, 'not-an-option');
  });

  test('HOME-103 low: it takes 3 entering forces, whatever is there already', () => {
    expect([entering(1, 8), entering(2, 7), entering(3, 7)].map(({ decision }) => decision)).toEqual([
      'terror/react',
      'move/move',
      'terror/react',
    ]);
  });

  test('HOME-104 the occupier and its ally set off nothing', () => {
    const by = (occupier, alliances = []) =>
      entering(3, 8, { alliances, pieces: { terror, occupiers: { 'world:grumman': occupier } } }).decision;
    expect([by('emperor'), by('atreides', [['atreides', 'emperor']]), by('atreides')]).toEqual([
      'move/move',
      'move/move',
      'terror/react',
    ]);
  });
});
