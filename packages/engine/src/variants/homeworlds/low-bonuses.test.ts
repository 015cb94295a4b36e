import { describe, expect, test } from 'vitest';
import { Game } from '../../api/game.js';
import { faceOf } from '../../mechanisms/homeworlds.js';
import { quoteCharity } from '../../phases/charity.js';
import { at, cancel, decisionsLeft, earned, revive } from '../../testing/homeworlds.js';

const claim = (game, seat) => game.actWhenAsked(seat, { type: 'claim-charity' });
const BG = 'bene-gesserit';

describe('charity', () => {
  test.each([
    [undefined, 0, 2, 1],
    [undefined, 1, 1, 1],
    ['double', 0, 4, 2],
    ['double', 1, 2, 2],
  ])(
    'HOME-14 HOME-15 HOME-16 CHOAM-8 with Inflation %s and %i spice, CHOAM pays %i and the bank %i',
    (inflation, held, ordinary, bonus) => {
      const game = at('charity', ['atreides', 'choam'], {
        home: { atreides: 5 },
        spice: { atreides: held, choam: 0 },
        pieces: { inflation },
      });
      expect(quoteCharity(new Game(game.state).view('atreides'))).toEqual({
        ordinary,
        bonus,
        payer: 'choam',
        power: null,
      });
      claim(game, 'atreides');
      expect(game.eventsOf('charity-paid', 'atreides')).toEqual([
        { seat: 'atreides', ordinary, bonus, payer: 'choam' },
      ]);
      expect(game.spice('atreides')).toBe(held + ordinary + bonus);
      expect(game.spice('choam')).toBe(4 * bonus - ordinary);
    },
  );

  test('HOME-14 a high world gives no bonus, and the bonus makes nobody eligible', () => {
    const game = at('charity', ['atreides', 'harkonnen'], {
      home: { atreides: 6, harkonnen: 0 },
      spice: { atreides: 0, harkonnen: 2 },
    });
    expect(game.actions('harkonnen')).not.toContain('claim-charity');
    expect([claim(game, 'atreides').spice('atreides'), game.spice('harkonnen'), game.table.phase]).toEqual([
      2,
      2,
      'bidding',
    ]);
  });

  test('HOME-16 HOME-18 on Cancel there is no claim, no income and no bonus', () => {
    const game = at('charity', ['atreides', 'choam'], {
      home: { atreides: 0, choam: 0 },
      spice: { atreides: 0, choam: 0 },
      pieces: { inflation: 'cancel' },
    });
    expect([game.table.phase, game.spice('atreides'), game.spice('choam')]).toEqual(['bidding', 0, 0]);
  });

  const sisterhood = () =>
    at('charity', [BG, 'guild'], { rules: 'advanced', home: { [BG]: 10 }, hands: { guild: ['karama'] } });

  test('HOME-16 HOME-17 HOME-55 rich Bene Gesserit get 2 + 1, behind one Karama window', () => {
    const game = claim(sisterhood(), BG);
    expect(decisionsLeft(game).filter((each) => each === 'karama/window')).toHaveLength(1);
    expect(game.spice(BG)).toBe(8);
  });

  test('HOME-17 cancelled Bene Gesserit charity takes the bonus with it', () => {
    expect(cancel(claim(sisterhood(), BG), 'guild').untilPhase('revival').spice(BG)).toBe(5);
  });

  test('HOME-17 if that Karama is stopped, both parts are paid, once', () => {
    const game = at('charity', [BG, 'guild', 'choam'], {
      rules: 'advanced',
      modules: ['ixian-cards'],
      home: { [BG]: 10 },
      hands: { guild: ['karama'], choam: ['kull-wahad'] },
    });
    cancel(claim(game, BG), 'guild').actWhenAsked('choam', { type: 'kull-wahad' }).untilPhase('bidding');
    expect(game.eventsOf('charity-paid')).toEqual([{ seat: BG, ordinary: 2, bonus: 1, payer: 'choam' }]);
    expect(game.spice(BG)).toBe(8);
  });

  test('Example 37.1 HOME-18 CHOAM-7 low Tupile adds to the opening income, shown apart', () => {
    const game = at('charity', ['atreides', 'harkonnen', 'choam', 'guild', 'emperor'], {
      home: { choam: 10, atreides: 4, harkonnen: 1 },
      spice: { atreides: 1, harkonnen: 2, choam: 0 },
      pieces: { inflation: 'double' },
    });
    expect([earned(game, 'CHOAM-4'), earned(game, 'CHOAM-7')]).toEqual([[['choam', 20]], [['choam', 2]]]);
    claim(game, 'atreides');
    expect(['choam', 'atreides', 'harkonnen'].map((seat) => game.spice(seat))).toEqual([20, 5, 2]);
  });

  test('Example 18.3 CHOAM-7 CHOAM-8 CHOAM gains 14', () => {
    const game = at('charity', ['atreides', 'choam', 'guild', 'emperor'], {
      home: { choam: 10, atreides: 5 },
      spice: { atreides: 0, choam: 0 },
      pieces: { inflation: 'double' },
    });
    expect([claim(game, 'atreides').spice('atreides'), game.spice('choam')]).toEqual([6, 14]);
  });

  test('HOME-18 Karama cancels the bonus with the income, and an ordinary claim then has it', () => {
    const game = at('charity', ['choam', 'guild'], {
      home: { choam: 10 },
      spice: { choam: 1 },
      hands: { guild: ['karama'] },
    });
    expect(cancel(game, 'guild').spice('choam')).toBe(1);
    expect(claim(game, 'choam').spice('choam')).toBe(3);
  });

  test('HOME-18 HOME-91 occupied Tupile gives no low bonuses', () => {
    const game = at('charity', ['choam', 'guild'], { tanks: { choam: 20 }, forces: { guild: { 'world:tupile': 1 } } });
    expect(game.spice('choam')).toBe(6);
    expect(revive(game, 'choam', 1).spice('choam')).toBe(5);
  });

  test('HOME-19 the two parts are one claim, and trigger Spice Production once', () => {
    const game = at('charity', ['atreides', 'fremen', 'guild'], {
      modules: ['tech-tokens'],
      home: { atreides: 0 },
      spice: { atreides: 0 },
    });
    claim(game, 'atreides');
    expect([game.table.phase, game.spice('atreides'), earned(game, 'TECH-5')]).toEqual(['bidding', 3, [['fremen', 1]]]);
  });
});

describe('revival', () => {
  const caladanAt5 = (others = ['guild'], more = {}) =>
    at('revival', ['atreides', ...others], { home: { atreides: 5 }, tanks: { atreides: 9 }, ...more });

  test('Example 37.2 HOME-8 HOME-20 HOME-21 HOME-22 a batch that crosses the threshold is all free', () => {
    const game = caladanAt5();
    game.refusal('atreides', { type: 'revive-forces', forces: { regular: 4 } }, 'out-of-range');
    revive(game, 'atreides', 3);
    expect([game.spice('atreides'), game.reserves('atreides'), game.table.phase]).toEqual([10, 8, 'movement']);
  });

  test('Example 37.2 HOME-23 a later request uses the face then showing', () => {
    const game = revive(caladanAt5(), 'atreides', 1);
    expect(faceOf(game.table, 'world:caladan')).toBe('high');
    expect(revive(game, 'atreides', 2).spice('atreides')).toBe(8);
  });

  test('HOME-22 a request keeps its price when a card lifts the world before it is carried out', () => {
    const game = caladanAt5(['choam'], { hands: { atreides: ['tleilaxu-ghola'], choam: ['la-la-la'] } });
    revive(game, 'atreides', 3).act('atreides', { type: 'ghola-forces', forces: { regular: 2 } });
    expect(game.reserves('atreides')).toBe(7);
    game.untilPhase('movement');
    expect([game.reserves('atreides'), game.spice('atreides')]).toEqual([10, 10]);
  });

  const lowFremen = (other, more = {}) =>
    at('revival', ['fremen', other], {
      home: { fremen: 2 },
      tanks: { fremen: 9 },
      forces: { fremen: { 'sietch-tabr': { elite: 3 } } },
      ...more,
    });

  test('Example 37.3 HOME-21 low Fremen revive 4 free, and buy none', () => {
    const game = lowFremen('guild');
    game.refusal('fremen', { type: 'revive-forces', forces: { regular: 5 } }, 'out-of-range');
    expect([revive(game, 'fremen', 4).reserves('fremen'), game.spice('fremen')]).toEqual([6, 3]);
  });

  test('Example 37.3 Example 35.2 HOME-20 Recruits doubles the rate with its bonus, to at most 7', () => {
    const game = lowFremen('guild', { modules: ['ecaz-cards'], hands: { guild: ['recruits'] } });
    game.act('guild', { type: 'recruits' }).until('revival/turn', 'fremen');
    game.refusal('fremen', { type: 'revive-forces', forces: { regular: 8 } }, 'out-of-range');
    expect([revive(game, 'fremen', 7).reserves('fremen'), game.spice('fremen')]).toEqual([9, 3]);
  });

  test('Example 37.3 HOME-25 La La La takes the whole free rate, bonus and raised limit included', () => {
    const game = revive(lowFremen('choam', { hands: { choam: ['la-la-la'] } }), 'fremen', 4);
    expect(game.act('choam', { type: 'la-la-la' }).untilPhase('movement').reserves('fremen')).toBe(2);
  });

  test('HOME-25 La La La answers a force that only the bonus makes free; cancelled, the request stands', () => {
    const game = at('revival', ['guild', 'choam'], {
      home: { guild: 0 },
      tanks: { guild: 5 },
      hands: { choam: ['la-la-la'], guild: ['karama'] },
    });
    revive(game, 'guild', 1).pass('choam');
    cancel(revive(game, 'guild', 1).act('choam', { type: 'la-la-la' }), 'guild');
    expect([game.reserves('guild'), game.spice('guild')]).toEqual([2, 5]);
  });

  test("HOME-20 the bonus adds to a Fremen ally's grant, and an ally's world is irrelevant", () => {
    const game = at('revival', ['guild', 'fremen', 'emperor'], {
      alliances: [['guild', 'fremen']],
      home: { guild: 0 },
      tanks: { guild: 9, fremen: 9 },
    });
    revive(game.act('fremen', { type: 'grant-revivals' }), 'guild', 4);
    expect([game.reserves('guild'), game.spice('guild')]).toEqual([4, 5]);
    game
      .until('revival/turn', 'fremen')
      .refusal('fremen', { type: 'revive-forces', forces: { regular: 4 } }, 'out-of-range');
  });

  test("HOME-24 the bonus changes neither the Ghola card nor the Emperor's extra revivals", () => {
    const game = at('revival', ['guild', 'emperor', 'atreides'], {
      alliances: [['guild', 'emperor']],
      tanks: { guild: 20 },
      hands: { guild: ['tleilaxu-ghola'] },
    });
    game.refusal('guild', { type: 'ghola-forces', forces: { regular: 6 } }, 'out-of-range');
    game.actWhenAsked('emperor', { type: 'offer-revivals', amount: 10 });
    game.refusal('guild', { type: 'revive-extra', forces: { regular: 4 } }, 'out-of-range');
    expect(game.act('guild', { type: 'revive-extra', forces: { regular: 3 } }).spice('emperor')).toBe(4);
  });

  test("HOME-26 Karama against CHOAM's price leaves the bonus in place", () => {
    const game = at('revival', ['choam', 'guild'], {
      home: { choam: 0 },
      tanks: { choam: 9 },
      spice: { choam: 10 },
      hands: { guild: ['karama'] },
    });
    cancel(revive(game, 'choam', 3), 'guild');
    expect(revive(game, 'choam', 3).spice('choam')).toBe(6);
  });

  test('HOME-26 the Tleilaxu Karama power stops the bonus force too', () => {
    const game = caladanAt5(['tleilaxu'], { rules: 'advanced', hands: { tleilaxu: ['karama'] } });
    revive(game, 'atreides', 3).act('tleilaxu', { type: 'stop-revival' });
    expect(game.untilPhase('battle').reserves('atreides')).toBe(5);
  });
});
