import { expect, test } from 'vitest';
import { fighting, holding, use } from '../../testing/nexus.js';

const traitorsOf = (game, seat) => game.state.secrets[seat].traitors;
const giveBack = (game, seat, ...traitors) => game.act(seat, { type: 'return-traitors', traitors });
const returnable = (game, seat) => game.choices(seat, { type: 'return-traitors' }).options.toSorted();
const PLANS = { harkonnen: { leader: 'beast-rabban', dial: 2 }, emperor: { leader: 'hasimir-fenring', dial: 5 } };
const TABLE = ['harkonnen', 'emperor', 'guild'];

test('NEXUS-48 NEXUS-49 Example 38.9 the call is void, and the card is replaced in the Mentat Pause', () => {
  const traitors = { harkonnen: ['hasimir-fenring', 'caid', 'burseg', 'bashar'] };
  const game = fighting('guild', 'harkonnen', TABLE, { traitors, hands: { guild: ['truthtrance'] } }).plans(PLANS);
  use(game.act('harkonnen', { type: 'call-traitor' }), 'guild', 'cancel-traitor');
  expect(game.eventsOf('battle-resolved')).toMatchObject([{ winner: 'emperor', sides: [{ total: 6 }, { total: 11 }] }]);
  expect([game.tanks('emperor'), traitorsOf(game, 'harkonnen').length]).toEqual([5, 3]);
  expect(game.state.hidden.traitors).toContain('hasimir-fenring');
  const top = game.state.hidden.traitors.at(-1);
  expect(traitorsOf(game.untilPhase('mentat'), 'harkonnen')).toEqual(['caid', 'burseg', 'bashar', top]);
  expect(game.eventsOf('drawn-traitors-seen', 'guild')).toEqual([]);
  expect(traitorsOf(game.untilPhase('mentat'), 'harkonnen')).toHaveLength(4);
});

test("NEXUS-48 the other side's traitor stands, and a call for the ally can be cancelled", () => {
  const both = fighting('guild', 'harkonnen', TABLE, {
    traitors: { harkonnen: ['hasimir-fenring'], emperor: ['beast-rabban'] },
  }).plans(PLANS);
  use(
    both.act('harkonnen', { type: 'call-traitor' }).act('emperor', { type: 'call-traitor' }),
    'guild',
    'cancel-traitor',
  );
  expect(both.eventsOf('battle-resolved')).toMatchObject([{ kind: 'traitor', winner: 'emperor' }]);
  const setup = { traitors: { harkonnen: ['hasimir-fenring'] }, alliances: [['guild', 'harkonnen']] };
  const game = fighting('emperor', 'harkonnen', ['guild', 'emperor', 'harkonnen'], setup).plans({
    emperor: PLANS.emperor,
  });
  use(game.act('harkonnen', { type: 'call-for-ally' }), 'emperor', 'cancel-traitor');
  expect(game.eventsOf('battle-resolved')).toMatchObject([{ kind: 'totals', winner: 'emperor' }]);
});

test('NEXUS-50 the Harkonnen exchange in secret once plans are out, and call the new card at once', () => {
  const game = fighting('harkonnen', 'harkonnen', TABLE, {
    traitors: { harkonnen: ['guild-rep'] },
    traitorDeck: ['hasimir-fenring'],
  }).plans(PLANS);
  game.act('harkonnen', { type: 'nexus-exchange-traitor' });
  expect(returnable(game, 'harkonnen')).toEqual(['guild-rep', 'hasimir-fenring']);
  giveBack(game, 'harkonnen', 'guild-rep');
  expect(JSON.stringify(game.seenBy('guild'))).not.toContain('guild-rep');
  expect(game.act('harkonnen', { type: 'call-traitor' }).eventsOf('battle-resolved')).toMatchObject([
    { kind: 'traitor', winner: 'harkonnen' },
  ]);
});

const exchanging = (seat, others, setup) =>
  use(holding(seat, 'harkonnen', [seat, ...others], { phase: 'mentat', ...setup }), seat, 'exchange-two-traitors');

test('NEXUS-51 in the Mentat Pause the holder draws two and returns any two', () => {
  const game = exchanging('guild', ['emperor'], {
    phase: 'collection',
    traitors: { guild: ['caid'] },
    traitorDeck: ['burseg', 'bashar'],
  });
  expect(game.table.phase).toBe('mentat');
  game.refusal('guild', { type: 'return-traitors', traitors: ['caid'] }, 'not-an-option');
  expect(traitorsOf(giveBack(game, 'guild', 'caid', 'bashar'), 'guild')).toEqual(['burseg']);
  expect(JSON.stringify(game.seenBy('emperor'))).not.toMatch(/caid|burseg|bashar/);
});

test('NEXUS-52 the Tleilaxu return only unrevealed Face Dancers, and still have their own replacement', () => {
  const setup = {
    traitors: { tleilaxu: ['caid', 'burseg', 'bashar'] },
    shownTraitors: { tleilaxu: ['caid'] },
    traitorDeck: ['wykk', 'blin'],
  };
  const game = holding('tleilaxu', 'harkonnen', ['tleilaxu', 'emperor'], { phase: 'mentat', ...setup });
  expect(game.actions('tleilaxu')).toContain('swap-face-dancer');
  expect(returnable(use(game, 'tleilaxu', 'exchange-two-traitors'), 'tleilaxu')).toEqual([
    'bashar',
    'blin',
    'burseg',
    'wykk',
  ]);
  expect(traitorsOf(giveBack(game, 'tleilaxu', 'burseg', 'bashar'), 'tleilaxu')).toEqual(['caid', 'wykk', 'blin']);
});

test('NEXUS-53 the loyal leader is never drawn, and a short deck gives what it has', () => {
  const traitors = {
    ecaz: ['staban-tuek', 'master-bewt', 'esmar-tuek', 'soo-soo-sook', 'guild-rep', 'whitmore-bludd', 'ilesa-ecaz'],
    guild: ['rivvy-dinari'],
  };
  const game = exchanging('guild', ['ecaz'], { rules: 'advanced', traitors, pieces: { loyalty: 'sanya-ecaz' } });
  expect(returnable(game, 'guild')).toEqual(['bindikk-narvi', 'rivvy-dinari']);
  expect(giveBack(game, 'guild', 'rivvy-dinari').state.hidden.traitors).toEqual(['rivvy-dinari']);
});

test('NEXUS-53 a card that Moritani has shown to assassinate cannot be put back', () => {
  const setup = {
    rules: 'advanced',
    traitors: { moritani: ['caid'] },
    traitorDeck: ['burseg', 'bashar', 'hasimir-fenring'],
  };
  const game = fighting('moritani', 'harkonnen', ['moritani', 'emperor'], setup).plans({
    emperor: { leader: 'captain-aramsham', dial: 2 },
  });
  use(game.actWhenAsked('moritani', { type: 'assassinate', leader: 'caid' }), 'moritani', 'exchange-two-traitors');
  expect(returnable(game, 'moritani')).toEqual(['bashar', 'burseg', 'hasimir-fenring']);
});
