import type { ScenarioDescription } from '@arrakis/engine';
import { expect, test } from 'vitest';
import { candidates } from '../../learning/candidates.js';
import { positionAt } from '../../testing/play.js';
import { actionsIn, testChances } from '../../testing/powers.js';

/** Every stronghold is too strongly held for one or two spice to take. */
const STALEMATE = {
  modules: ['homeworlds'],
  phase: 'movement',
  factions: ['atreides', 'emperor', 'harkonnen', 'guild'],
  spice: { atreides: 1 },
  forces: {
    emperor: { 'sietch-tabr': 15, 'world:salusa-secundus': { elite: 5 } },
    harkonnen: { carthag: 9, arrakeen: 9 },
    guild: { 'tueks-sietch': 9, 'habbanya-sietch': 9 },
  },
} satisfies ScenarioDescription;

const { forces } = STALEMATE;
const KAITAIN_GUARDED = { ...forces, emperor: { 'sietch-tabr': 9 } };
const GUILD_FIRST: ScenarioDescription['factions'] = ['guild', 'emperor', 'harkonnen', 'atreides'];

testChances([
  {
    title: 'invades a world that has been left empty, but not a guarded one',
    position: STALEMATE,
    plays: { route: 'invade', to: 'world:kaitain', forces: { 'world:caladan/regular': 1 } },
    unless: { forces: KAITAIN_GUARDED },
  },
  {
    title: 'invades nothing on the last turn, when its income would come too late',
    position: STALEMATE,
    plays: { route: 'invade' },
    unless: { turn: 10 },
  },
  {
    title: 'takes invaders who face an army on to an empty world',
    position: {
      ...STALEMATE,
      forces: { ...forces, atreides: { 'world:junction': 1 }, guild: { 'tueks-sietch': 9 } },
      tanks: { atreides: 19 },
    },
    plays: { route: 'between-worlds', from: 'world:junction', to: 'world:kaitain' },
    unless: { forces: { ...KAITAIN_GUARDED, atreides: { 'world:junction': 1 } } },
  },
  {
    title: 'as the Guild brings invaders back for an empty stronghold',
    position: {
      ...STALEMATE,
      factions: GUILD_FIRST,
      spice: { guild: 4 },
      tanks: { guild: 14 },
      forces: { ...KAITAIN_GUARDED, guild: { 'world:caladan': 6 } },
    },
    plays: { route: 'from-world', from: 'world:caladan' },
    unless: { spice: { guild: 0 } },
  },
  {
    title: 'as the Guild lifts an idle force from Arrakis to an empty world',
    position: {
      ...STALEMATE,
      factions: GUILD_FIRST,
      spice: { guild: 1 },
      tanks: { guild: 19 },
      forces: { ...forces, guild: { 'false-wall-east:7': 1 }, atreides: { 'tueks-sietch': 9, 'habbanya-sietch': 9 } },
    },
    plays: { route: 'to-world', to: 'world:kaitain' },
    unless: { turn: 10 },
  },
  {
    title: 'as the Emperor moves its reserves to meet an invader',
    position: {
      ...STALEMATE,
      spice: { emperor: 0 },
      tanks: { emperor: { regular: 0, elite: 5 } },
      forces: { atreides: { 'world:salusa-secundus': 1 } },
    },
    seat: 'emperor',
    plays: { type: 'move-between-worlds', to: 'world:salusa-secundus' },
    unless: { tanks: {}, forces: {} },
  },
  {
    title: 'as the Guild buys the revivals that keep Junction high',
    position: { ...STALEMATE, phase: 'revival', spice: { guild: 5 }, tanks: { guild: 18 }, forces: {} },
    seat: 'guild',
    plays: { type: 'revive-forces', forces: { regular: 3 } },
    unless: { tanks: { guild: 8 } },
  },
  {
    title: 'discards its worst card on losing Tupile',
    position: {
      modules: ['homeworlds'],
      phase: 'battle',
      factions: ['guild', 'choam', 'emperor'],
      forces: { guild: { 'world:tupile': 1 } },
      pieces: { occupiers: { 'world:tupile': 'guild' } },
      hands: { guild: ['hajr', 'family-atomics', 'weather-control', 'karama', 'tleilaxu-ghola'] },
    },
    others: 'medium',
    plays: { type: 'discard-down', cards: ['family-atomics'] },
  },
  {
    title: "offers Junction's routes to an enemy only against a side that is about to win",
    position: { ...STALEMATE, forces: { harkonnen: { carthag: 3, arrakeen: 3, 'sietch-tabr': 3 } } },
    seat: 'guild',
    plays: { type: 'offer-routes', rate: 'half' },
    unless: { forces: { harkonnen: { carthag: 3 } } },
  },
  {
    title: "shares an occupier's income with a poorer ally",
    position: {
      ...STALEMATE,
      phase: 'collection',
      alliances: [['atreides', 'guild']],
      spice: { atreides: 20, guild: 0 },
      forces: { ...forces, atreides: { 'world:kaitain': 1 } },
    },
    plays: { type: 'share-income' },
    unless: { spice: { atreides: 0, guild: 20 } },
  },
  {
    title: 'as CHOAM questions an invader before the battle with it',
    position: {
      modules: ['homeworlds'],
      phase: 'battle',
      factions: ['choam', 'emperor', 'guild'],
      tanks: { choam: 15 },
      forces: { emperor: { 'world:tupile': 4 } },
    },
    plays: { type: 'question-faction', target: 'emperor' },
    unless: { phase: 'collection' },
  },
  {
    title: 'as Ecaz invades a second world, to win with its ally',
    position: {
      ...STALEMATE,
      factions: ['ecaz', 'emperor', 'harkonnen', 'guild'],
      alliances: [['ecaz', 'harkonnen']],
      spice: { ecaz: 6 },
      tanks: { guild: 20, emperor: 15 },
      forces: { ecaz: { carthag: 3 }, harkonnen: { carthag: 3, 'world:junction': 1 } },
    },
    plays: { route: 'invade', to: 'world:kaitain' },
    unless: { forces: { ecaz: { arrakeen: 3 }, harkonnen: { carthag: 3, 'world:junction': 1 } } },
  },
]);

test.each(['medium', 'hard'])(
  '%s as the Emperor leaves five forces on Kaitain, while its income depends on them',
  (level) => {
    const shipped = (modules) => {
      const position: ScenarioDescription = {
        modules,
        phase: 'movement',
        factions: ['emperor', 'harkonnen', 'guild', 'atreides', 'fremen', 'ixians'],
        spice: { emperor: 8 },
        tanks: { emperor: { regular: 7, elite: 5 } },
      };
      return Object.values(actionsIn(level, position, 'emperor').find(({ type }) => type === 'ship').forces)[0];
    };
    expect(shipped(['homeworlds'])).toBe(3);
    expect(shipped([])).toBeGreaterThan(3);
  },
);

test('a learner is offered an invasion of each foreign world', () => {
  const game = positionAt({ ...STALEMATE, rules: 'advanced' }, 'atreides', 'shipment/ship');
  const invasions = candidates(game.view('atreides')).filter(({ route }) => route === 'invade');
  expect(invasions.map(({ to }) => to).sort()).toEqual(
    ['giedi-prime', 'junction', 'kaitain', 'salusa-secundus'].map((world) => `world:${world}`),
  );
});
