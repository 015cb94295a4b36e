import { expect, test } from 'vitest';
import {
  cancel,
  cardOf,
  everOffered,
  FIELD,
  fighting,
  holding,
  shippingWith,
  untilOffered,
  use,
} from '../../testing/nexus.js';

test('NEXUS-62 CHOAM discards a card at random, for nothing', () => {
  const lost = ['a', 'b', 'c', 'd', 'e', 'f'].map((seed) => {
    const game = holding('guild', 'choam', ['guild', 'choam'], {
      seed,
      phase: 'bidding',
      hands: { choam: ['baliset', 'lasgun'] },
    });
    game.act('guild', { type: 'nexus-random-discard' });
    expect([game.hand('choam').length, game.spice('choam')]).toEqual([1, 2]);
    return game.table.discarded[0];
  });
  expect(new Set(lost).size).toBe(2);
});

test('NEXUS-62 it can take the Karama behind a bid, but not a card played in the battle', () => {
  const game = holding('guild', 'choam', ['choam', 'guild'], { phase: 'bidding', hands: { choam: ['karama'] } });
  game
    .actWhenAsked('choam', { type: 'bid', amount: 20 })
    .act('guild', { type: 'nexus-random-discard' })
    .untilEvent('auction-restarted');
  expect([game.hand('choam'), game.table.discarded]).toEqual([[], ['karama']]);
  const battle = fighting('guild', 'choam', ['choam', 'guild'], { hands: { choam: ['chaumas'] } }).plans({
    choam: { weapon: 'chaumas' },
  });
  expect(battle.hand('choam')).toEqual(['chaumas']);
  battle.refusal('guild', { type: 'nexus-random-discard' }, 'not-asked');
});

const withKulon = (hands, setup = {}) =>
  shippingWith('choam', ['choam', 'ecaz'], { hands, forces: { choam: { [FIELD]: 1 } }, ...setup });
const TWO_STEPS = { type: 'move', from: FIELD, to: 'the-greater-flat:16', forces: { [`${FIELD}:15/regular`]: 1 } };

test('NEXUS-63 any card gives a Worthless effect, and is discarded as what it is', () => {
  const game = withKulon({ choam: ['chaumas'] }, { modules: ['homeworlds'] }).act('choam', {
    type: 'kulon',
    card: 'chaumas',
  });
  expect([cardOf(game, 'choam'), game.table.discarded, game.spice('choam'), game.spice('ecaz')]).toEqual([
    null,
    ['chaumas'],
    2,
    15,
  ]);
  expect(game.actWhenAsked('choam', TWO_STEPS).forces('choam', 'the-greater-flat')).toBe(1);
  expect(cardOf(withKulon({ choam: ['chaumas', 'kulon'] }).act('choam', { type: 'kulon' }), 'choam')).toBe('choam');
});

test('NEXUS-64 Karama cancels the effect: the treachery card stays, and the Nexus card is spent', () => {
  const game = cancel(
    withKulon({ choam: ['chaumas'], ecaz: ['karama'] }).act('choam', { type: 'kulon', card: 'chaumas' }),
    'ecaz',
  );
  expect([cardOf(game, 'choam'), game.hand('choam')]).toEqual([null, ['chaumas']]);
  game.until('move/move').refusal('choam', TWO_STEPS, 'out-of-reach');
});

test('NEXUS-65 one Worthless card sells for 2, in Spice Collection only', () => {
  const game = holding('guild', 'choam', ['guild', 'emperor'], {
    phase: 'movement',
    hands: { guild: ['kulon', 'shield'] },
  });
  untilOffered(game, 'guild', 'sell-worthless').refusal(
    'guild',
    { type: 'nexus-sell-worthless', card: 'shield' },
    'not-an-option',
  );
  expect(game.table.phase).toBe('collection');
  use(game, 'guild', 'sell-worthless', { card: 'kulon' });
  expect([game.spice('guild'), game.hand('guild')]).toEqual([7, ['shield']]);
});

test('NEXUS-66 a winner sees one unplayed card, and only the two know which', () => {
  const start = (dial) =>
    fighting('guild', 'choam', ['guild', 'emperor', 'fremen'], { hands: { emperor: ['shield', 'lasgun'] } }).plans({
      guild: { dial },
      emperor: { defense: 'shield' },
    });
  const game = use(start(4), 'guild', 'see-card');
  expect(
    ['guild', 'emperor', 'fremen'].map((seat) => game.eventsOf('audited-cards', seat).flatMap(({ cards }) => cards)),
  ).toEqual([['lasgun'], ['lasgun'], []]);
  expect(game.hand('emperor')).toEqual(['lasgun']);
  expect(everOffered(start(0), 'guild', 'see-card', 'battle')).toBe(false);
});
