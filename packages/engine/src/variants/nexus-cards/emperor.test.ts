import { expect, test } from 'vitest';
import { bid, cancel, cardOf, dials, everOffered, FIELD, fighting, holding, use } from '../../testing/nexus.js';
import { announce, cacheLot } from '../../testing/richese.js';

const revive = (game, seat, forces) => game.act(seat, { type: 'revive-forces', forces });

test.each([
  [10, 4, 6],
  [4, 0, 4],
])('NEXUS-21 an Emperor with %i spice pays for its ally, to the bank', (emperor, emperorLeft, guildLeft) => {
  const setup = { phase: 'bidding', alliances: [['guild', 'emperor']], spice: { emperor, guild: 6 } };
  const game = holding('fremen', 'emperor', ['guild', 'emperor', 'fremen'], setup);
  use(bid(game.act('emperor', { type: 'allowance', amount: 2 }), 'guild', 6), 'fremen', 'emperor-pays');
  expect([game.spice('emperor'), game.spice('guild'), game.hand('guild').length]).toEqual([emperorLeft, guildLeft, 1]);
  expect(game.state.hidden.confidences.find(({ name }) => name === 'allowance').value).toBe(2);
});

test('NEXUS-21 Richese is paid for its card, and a buyer that is not the ally gives no chance', () => {
  const game = holding('fremen', 'emperor', ['guild', 'emperor', 'fremen', 'richese'], {
    phase: 'bidding',
    alliances: [['guild', 'emperor']],
  });
  use(
    cacheLot(announce(game, 'first'), 'once-around').actWhenAsked('guild', { type: 'bid', amount: 4 }),
    'fremen',
    'emperor-pays',
  );
  expect(['guild', 'emperor', 'richese'].map((seat) => game.spice(seat))).toEqual([5, 6, 9]);
  const alone = holding('fremen', 'emperor', ['guild', 'emperor', 'fremen'], { phase: 'bidding' });
  expect(everOffered(bid(alone, 'guild', 1), 'fremen', 'emperor-pays')).toBe(false);
});

test('NEXUS-22 Sardaukar fight as ordinary forces', () => {
  const start = () =>
    fighting('fremen', 'emperor', ['emperor', 'guild', 'fremen'], {
      rules: 'advanced',
      forces: { emperor: { [FIELD]: { elite: 3 } } },
    });
  expect(dials(start(), 'emperor', 3)).toEqual([6]);
  expect(dials(use(start(), 'fremen', 'stop-sardaukar'), 'emperor', 3)).toEqual([3]);
});

function sevenAgainst(opponent, setup = {}) {
  const forces = { emperor: { [FIELD]: 7 }, ...setup.forces };
  return fighting('emperor', 'emperor', ['emperor', opponent, 'guild'], { rules: 'advanced', ...setup, forces });
}
const promote = (game) => use(game, 'emperor', 'count-as-sardaukar');

test('NEXUS-23 Example 38.7 five of seven forces count as Sardaukar, and die as ordinary forces', () => {
  const game = promote(sevenAgainst('atreides'));
  expect([dials(game, 'emperor', 7), dials(game, 'emperor', 0).at(-1)]).toEqual([[12], 6]);
  game
    .plans({ emperor: { dial: 6, spice: 3 } })
    .actWhenAsked('emperor', { type: 'lose-forces', forces: { [`${FIELD}:15/regular`]: 3 } });
  expect([game.tanks('emperor', 'regular'), game.tanks('emperor', 'elite')]).toEqual([3, 0]);
});

test('NEXUS-23 they are no stronger against the Fremen, and the card is no use beside Sardaukar or in Basic', () => {
  expect(dials(promote(sevenAgainst('fremen')), 'emperor', 7)).toEqual([7]);
  const beside = sevenAgainst('atreides', { forces: { emperor: { [FIELD]: { regular: 6, elite: 1 } } } });
  expect(everOffered(beside, 'emperor', 'count-as-sardaukar')).toBe(false);
  expect(everOffered(sevenAgainst('atreides', { rules: 'basic' }), 'emperor', 'count-as-sardaukar')).toBe(false);
});

test('NEXUS-24 Karama leaves them ordinary, and Salusa Secundus changes them as it does Sardaukar', () => {
  const cancelled = cancel(promote(sevenAgainst('atreides', { hands: { atreides: ['karama'] } })), 'atreides');
  expect([dials(cancelled, 'emperor', 7), cardOf(cancelled, 'emperor')]).toEqual([[7], null]);
  const modules = ['homeworlds'];
  const high = promote(sevenAgainst('atreides', { modules }));
  expect([dials(high, 'emperor', 0).at(-1), high.forces('emperor', 'world:salusa-secundus')]).toEqual([11, 5]);
  const occupied = { modules, tanks: { emperor: { elite: 5 } }, forces: { guild: { 'world:salusa-secundus': 1 } } };
  expect(dials(promote(sevenAgainst('atreides', occupied)), 'emperor', 7)).toEqual([7]);
});

test('NEXUS-25 the buyer shows that it has the price, keeps it, and the card counts as bought', () => {
  const game = holding('harkonnen', 'emperor', ['harkonnen', 'guild'], { phase: 'bidding' });
  game.refusal('harkonnen', { type: 'bid', amount: 11 }, 'out-of-range');
  use(bid(game, 'harkonnen', 7), 'harkonnen', 'keep-price');
  expect([game.spice('harkonnen'), game.hand('harkonnen').length, game.table.factions.harkonnen.spiceAtLeast]).toEqual([
    10, 2, 7,
  ]);
});

test('NEXUS-25 a price that would go to Richese cannot be kept', () => {
  const game = holding('guild', 'emperor', ['guild', 'richese'], { phase: 'bidding' });
  cacheLot(announce(game, 'first'), 'once-around').actWhenAsked('guild', { type: 'bid', amount: 2 });
  expect(everOffered(game, 'guild', 'keep-price')).toBe(false);
  expect(game.spice('richese')).toBe(7);
});

test('NEXUS-26 Example 38.8 three free revivals come on top of the ordinary three, even after them', () => {
  const BG = 'bene-gesserit';
  const game = holding(BG, 'emperor', [BG, 'guild'], { phase: 'revival', tanks: { [BG]: 8 } });
  revive(game, BG, { regular: 3 }).refusal(
    BG,
    { type: 'nexus-extra-revivals', forces: { regular: 4 } },
    'out-of-range',
  );
  game.act(BG, { type: 'nexus-extra-revivals', forces: { regular: 3 } });
  expect([game.tanks(BG), game.spice(BG)]).toEqual([2, 1]);
});

test('NEXUS-26 the limit of one Fedaykin holds', () => {
  const game = holding('fremen', 'emperor', ['fremen', 'guild'], {
    rules: 'advanced',
    phase: 'revival',
    tanks: { fremen: { elite: 3 } },
  });
  game.refusal('fremen', { type: 'nexus-extra-revivals', forces: { elite: 2 } }, 'too-many');
  expect(use(game, 'fremen', 'extra-revivals', { forces: { elite: 1 } }).tanks('fremen')).toBe(2);
});

test('NEXUS-27 they are free revival: it earns once a turn, and La La La and the Tleilaxu can stop it', () => {
  const start = (setup) =>
    use(
      holding('guild', 'emperor', ['guild', 'tleilaxu', 'choam'], { phase: 'revival', tanks: { guild: 6 }, ...setup }),
      'guild',
      'extra-revivals',
      { forces: { regular: 3 } },
    );
  const game = start({ modules: ['tech-tokens'] });
  const earned = () => [
    game.eventsOf('spice-gained').filter(({ rule }) => rule === 'TLX-15').length,
    game.eventsOf('tech-token-triggered').length,
  ];
  expect(earned()).toEqual([1, 1]);
  revive(game, 'guild', { regular: 1 });
  expect(earned()).toEqual([1, 1]);
  const sung = start({ hands: { choam: ['la-la-la'] } }).actWhenAsked('choam', { type: 'la-la-la' });
  const stopped = start({ rules: 'advanced', hands: { tleilaxu: ['karama'] } }).actWhenAsked('tleilaxu', {
    type: 'stop-revival',
  });
  for (const each of [sung, stopped]) expect([each.tanks('guild'), cardOf(each, 'guild')]).toEqual([6, null]);
});
