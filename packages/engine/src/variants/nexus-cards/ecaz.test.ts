import { expect, test } from 'vitest';
import { ORDINARY_LEADERS } from '../../data/leaders.js';
import { fighting, holding, use, worldsFor } from '../../testing/nexus.js';

const DUKE = 'duke-prad-vidal';

function allied(phase) {
  return holding('guild', 'ecaz', ['guild', 'ecaz', 'richese'], {
    phase,
    alliances: [['ecaz', 'richese']],
    pieces: { noField: { value: 5, location: 'meridian:2' } },
    forces: { ecaz: { 'meridian:2': 2, arrakeen: 1 }, richese: { 'meridian:1': 1, 'meridian:2': 2, carthag: 1 } },
  });
}

test("NEXUS-73 the ally's forces go home from every sector, and a No-Field token places nothing", () => {
  const game = allied('revival');
  expect(game.options('guild', { type: 'nexus-send-ally-home' })).toEqual(['meridian']);
  use(game, 'guild', 'send-ally-home', { territory: 'meridian' });
  expect([game.forces('richese', 'meridian'), game.reserves('richese'), game.forces('ecaz', 'meridian')]).toEqual([
    0, 19, 2,
  ]);
  expect([game.table.slices['no-field'].faceUp, game.table.factions.ecaz.ally]).toEqual([5, 'richese']);
  allied('movement').refusal('guild', { type: 'nexus-send-ally-home', territory: 'meridian' }, 'not-asked');
});

test.each([
  ['set aside', {}],
  ['dead', { dead: true, deaths: 1 }],
  ['with Moritani', { holder: 'moritani' }],
  ['a captive', { holder: 'harkonnen', capturedFrom: 'moritani' }],
  ['a ghola', { holder: 'tleilaxu', ghola: true }],
])('NEXUS-74 Ecaz takes a Duke who is %s, and keeps him past a battle to the end of the turn', (_, status) => {
  const game = fighting('ecaz', 'ecaz', ['ecaz', 'moritani', 'harkonnen', 'tleilaxu'], {
    rules: 'advanced',
    leaders: { [DUKE]: status },
    hands: { ecaz: ['truthtrance'] },
  });
  use(game, 'ecaz', 'take-duke')
    .plans({ ecaz: { leader: DUKE } })
    .finishBattle();
  expect(game.leader(DUKE)).toMatchObject({ holder: 'ecaz', dead: false, ghola: false, capturedFrom: null });
  expect(game.untilPhase('storm').leader(DUKE).holder).toBeNull();
});

test("NEXUS-74 Moritani's advantage cannot take him", () => {
  const forces = { moritani: { arrakeen: 1, carthag: 1 }, guild: { arrakeen: 1, carthag: 1 } };
  const start = () => holding('ecaz', 'ecaz', ['ecaz', 'moritani', 'guild'], { phase: 'movement', forces });
  expect(start().untilPhase('battle').leader(DUKE).holder).toBe('moritani');
  expect(use(start(), 'ecaz', 'take-duke').untilPhase('battle').leader(DUKE).holder).toBe('ecaz');
});

test('NEXUS-75 he leaves the occupier of Ecaz for the turn, and then goes back', () => {
  const game = holding('ecaz', 'ecaz', ['ecaz', 'guild'], {
    modules: ['homeworlds'],
    phase: 'movement',
    tanks: { ecaz: 20 },
    forces: { guild: { 'world:ecaz': 1 } },
    leaders: { [DUKE]: { holder: 'guild' } },
    pieces: { dukeTerm: 'occupier' },
  });
  expect(use(game, 'ecaz', 'take-duke').until('move/move').leader(DUKE).holder).toBe('ecaz');
  expect([game.untilPhase('storm').leader(DUKE).holder, game.table.slices['duke-term']]).toEqual(['guild', 'occupier']);
});

test.each([
  ['guild-rep', true],
  ['caid', false],
  ['cheap-hero-traitor', false],
])('NEXUS-76 for a traitor card of %s the private answer is %s', (traitor, answer) => {
  const game = holding('guild', 'ecaz', ['guild', 'emperor', 'tleilaxu'], {
    phase: 'bidding',
    modules: ['cheap-hero-traitor'],
    traitors: { emperor: [traitor] },
    leaders: { 'guild-rep': 'dead' },
  });
  expect(game.options('guild', { type: 'nexus-ask-about-traitors' })).toEqual(['emperor']);
  use(game, 'guild', 'ask-about-traitors', { target: 'emperor' });
  const told = [{ asker: 'guild', seat: 'emperor', answer }];
  expect(['guild', 'emperor', 'tleilaxu'].map((seat) => game.eventsOf('traitor-question-answered', seat))).toEqual([
    told,
    told,
    [],
  ]);
  for (const { secrets } of worldsFor(game, 'guild'))
    expect(ORDINARY_LEADERS.guild.includes(secrets.emperor.traitors[0])).toBe(answer);
});
