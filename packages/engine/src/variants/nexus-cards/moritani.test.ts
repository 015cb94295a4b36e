import { expect, test } from 'vitest';
import { cancel, cardOf, fighting, holding, ship, shippingWith, untilOffered, use } from '../../testing/nexus.js';

const board = (game) => game.table.slices.terror.board;
const one = (to) => ({ to, forces: { 'reserves/regular': 1 } });
const REMOVE = { type: 'nexus-remove-terror', territory: 'carthag' };

test('NEXUS-77 one token goes back unrevealed, but not while an entry is being answered', () => {
  const start = () =>
    shippingWith('moritani', ['guild', 'moritani'], {
      pieces: { terror: { robbery: 'carthag', sabotage: 'carthag' } },
    });
  const game = start().act('guild', REMOVE);
  expect([board(game), game.table.slices.terror.revealed]).toEqual([['carthag'], []]);
  expect(['guild', 'moritani'].map((seat) => game.eventsOf('terror-face', seat).length)).toEqual([0, 1]);
  const entered = ship(start(), 'guild', one('carthag:11'));
  entered.refusal('guild', REMOVE, 'not-asked');
  expect(board(entered.pass('moritani').act('guild', REMOVE))).toEqual(['carthag']);
});

const placing = (setup = {}) =>
  holding('moritani', 'moritani', ['guild', 'moritani', 'ixians'], {
    phase: 'mentat',
    pieces: { terror: { robbery: 'carthag' } },
    ...setup,
  });

test('NEXUS-78 a token from the supply goes in any territory but the mobile stronghold, as the one placement', () => {
  const game = untilOffered(placing(), 'moritani', 'place-terror');
  const places = game.options('moritani', { type: 'nexus-place-terror', token: 'sabotage' });
  expect(places).toEqual(expect.arrayContaining(['polar-sink', 'meridian', 'carthag']));
  expect(places).not.toContain('hidden-mobile-stronghold');
  game.refusal('moritani', { type: 'nexus-place-terror', token: 'robbery', to: 'meridian' }, 'not-an-option');
  use(game, 'moritani', 'place-terror', { token: 'sabotage', to: 'meridian' });
  expect([board(game), game.table.turn]).toEqual([['carthag', 'meridian'], 3]);
});

test('NEXUS-78 Karama leaves the token in the supply and the card spent; Grumman gives a placement too', () => {
  const order = { token: 'sabotage', to: 'meridian' };
  const game = cancel(use(placing({ hands: { guild: ['karama'] } }), 'moritani', 'place-terror', order), 'guild');
  expect([board(game), cardOf(game, 'moritani')]).toEqual([['carthag'], null]);
  const grumman = use(placing({ modules: ['homeworlds'], phase: 'collection' }), 'moritani', 'add-terror', order);
  expect([board(grumman), grumman.spice('moritani')]).toEqual([['carthag', 'meridian'], 16]);
});

test('NEXUS-79 an entry sets off a token outside a stronghold', () => {
  const game = use(placing(), 'moritani', 'place-terror', { token: 'assassination', to: 'polar-sink' });
  ship(game, 'guild', one('polar-sink')).act('moritani', { type: 'reveal-terror' });
  expect(game.eventsOf('leader-killed')).toHaveLength(1);
});

const losing = (hands, plans) => fighting('guild', 'moritani', ['guild', 'emperor'], { hands }).plans(plans);

test('NEXUS-80 the loser keeps one card that a winner could have kept', () => {
  const game = losing(
    { guild: ['cheap-hero', 'chaumas', 'shield'] },
    { guild: { leader: 'cheap-hero', weapon: 'chaumas', defense: 'shield' }, emperor: { dial: 1 } },
  );
  expect(untilOffered(game, 'guild', 'keep-card').options('guild', { type: 'nexus-keep-card' })).toEqual([
    'chaumas',
    'shield',
  ]);
  expect(use(game, 'guild', 'keep-card', { card: 'shield' }).hand('guild')).toEqual(['shield']);
});

test('NEXUS-80 an explosion has no loser to keep a card', () => {
  const game = losing(
    { guild: ['shield'], emperor: ['lasgun'] },
    { guild: { defense: 'shield' }, emperor: { weapon: 'lasgun' } },
  );
  expect([game.hand('guild'), cardOf(game, 'guild')]).toEqual([[], 'moritani']);
});
