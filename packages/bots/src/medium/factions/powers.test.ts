import type { ScenarioDescription } from '@arrakis/engine';
import { expect, test } from 'vitest';
import { actionsIn, testChances } from '../../testing/powers.js';

const RICHESE = {
  phase: 'movement',
  factions: ['richese', 'emperor', 'harkonnen'],
  spice: { richese: 0 },
} satisfies ScenarioDescription;

const LAST_PLACE = {
  phase: 'movement',
  factions: ['harkonnen', 'emperor', 'guild', 'atreides'],
  spice: { guild: 12 },
  forces: {
    harkonnen: { carthag: 10, arrakeen: 9 },
    emperor: { 'sietch-tabr': 1 },
    atreides: { 'habbanya-sietch': 15 },
    guild: { 'tueks-sietch': 8 },
  },
} satisfies ScenarioDescription;

const EMBASSY = {
  phase: 'movement',
  factions: ['harkonnen', 'ecaz', 'emperor'],
  forces: { emperor: { carthag: 9 } },
} satisfies ScenarioDescription;

testChances([
  {
    title: 'reveals its No-Field token to collect spice, and keeps it hidden in a stronghold',
    position: {
      ...RICHESE,
      boardSpice: { 'red-chasm:7': 8 },
      pieces: { noField: { value: 5, location: 'red-chasm:7' } },
    },
    plays: { type: 'reveal-no-field' },
    unless: { boardSpice: {}, pieces: { noField: { value: 5, location: 'habbanya-sietch:17' } } },
  },
  {
    title: 'reveals its No-Field token to send some of its forces on',
    position: { ...RICHESE, pieces: { noField: { value: 5, location: 'carthag:11' } } },
    plays: { type: 'reveal-no-field' },
    unless: {
      forces: { emperor: { arrakeen: 7, 'sietch-tabr': 7 } },
      pieces: { noField: { value: 5, location: 'tueks-sietch:5' } },
    },
  },
  {
    title: 'ships forces beside a No-Field token while its world is high',
    position: { ...RICHESE, modules: ['homeworlds'], spice: { richese: 5 } },
    plays: { route: 'no-field', token: 5, forces: { 'world:richese/regular': expect.any(Number) } },
    unless: { tanks: { richese: 12 } },
  },
  {
    title: 'takes an empty stronghold with the 0 token when it has no reserves',
    position: { ...RICHESE, spice: { richese: 2 }, tanks: { richese: 20 } },
    plays: { route: 'no-field', token: 0 },
    unless: { tanks: {} },
  },
  {
    title: 'as the Guild goes early for the last place in a stronghold that a rival needs',
    position: LAST_PLACE,
    seat: 'guild',
    plays: { type: 'go-now' },
    unless: { forces: { ...LAST_PLACE.forces, harkonnen: { carthag: 10 } } },
  },
  {
    title: 'as the Guild ships home forces that face an army and have nowhere to run',
    position: {
      phase: 'movement',
      factions: ['guild', 'emperor', 'harkonnen', 'atreides', 'fremen'],
      spice: { guild: 2 },
      tanks: { guild: 17 },
      forces: {
        guild: { 'red-chasm': 3 },
        emperor: { 'red-chasm': 8, 'pasty-mesa:7': 1, 'south-mesa:5': 1 },
        fremen: { 'sietch-tabr': 15 },
        harkonnen: { carthag: 10, arrakeen: 10 },
        atreides: { 'habbanya-sietch': 10, 'tueks-sietch': 10 },
      },
    },
    plays: { route: 'return', from: 'red-chasm' },
    unless: { forces: { guild: { carthag: 3 } } },
  },
  {
    title: 'as the Ixians spends a Karama to drive its stronghold over a rich blow',
    position: {
      phase: 'movement',
      factions: ['ixians', 'emperor'],
      storm: 2,
      pieces: { mobileStronghold: 'funeral-plain:15' },
      forces: { ixians: { 'hidden-mobile-stronghold': 6 } },
      boardSpice: { 'the-great-flat:15': 10 },
      hands: { ixians: ['karama'] },
    },
    from: 'ixian-karama/after-move',
    plays: { type: 'karama-stronghold' },
    unless: { boardSpice: { 'the-great-flat:15': 3 } },
  },
  {
    title: 'as Richese sells Once Around a card that it could buy itself',
    position: { ...RICHESE, phase: 'bidding', spice: { richese: 20 } },
    plays: { type: 'auction-method', method: 'once-around' },
    unless: { spice: { richese: 2 } },
  },
  {
    title: 'as Richese changes a Karama for the Stone Burner when it outnumbers its foe',
    position: {
      ...RICHESE,
      phase: 'battle',
      spice: { richese: 3 },
      hands: { richese: ['karama'] },
      forces: { richese: { carthag: 8 }, emperor: { carthag: 4 } },
    },
    plays: { type: 'buy-from-cache', take: 'stone-burner' },
    unless: { forces: { richese: { carthag: 3 }, emperor: { carthag: 4 } } },
  },
  {
    title: "as Ecaz adds the leaders' difference where that wins the battle",
    position: {
      phase: 'battle',
      factions: ['ecaz', 'fremen', 'guild'],
      spice: { ecaz: 0 },
      hands: { ecaz: ['karama'] },
      forces: { ecaz: { carthag: 3 }, fremen: { carthag: 1 } },
    },
    plays: { type: 'add-difference' },
    unless: { forces: { ecaz: { carthag: 3 }, fremen: { carthag: 15 } } },
  },
  {
    title: 'as the Atreides asks for the leader where a No-Field token hides the dial',
    position: {
      phase: 'battle',
      factions: ['atreides', 'richese', 'guild'],
      forces: { atreides: { carthag: 5 } },
      pieces: { noField: { value: 5, location: 'carthag:11' } },
    },
    plays: { type: 'prescience', element: 'leader' },
    unless: { pieces: {}, forces: { atreides: { carthag: 5 }, richese: { carthag: 5 } } },
  },
  {
    title: 'as Ecaz gives an Ambassador to the ally who has more use for it',
    position: {
      ...EMBASSY,
      alliances: [['ecaz', 'emperor']],
      tanks: { emperor: 5 },
      pieces: { ambassadors: { tleilaxu: 'arrakeen' } },
    },
    seat: 'ecaz',
    others: 'medium',
    plays: { type: 'trigger-ambassador', beneficiary: 'emperor' },
    unless: { tanks: { ecaz: 5 } },
  },
  {
    title: 'as the Tleilaxu makes a ghola of a leader better than their own',
    position: {
      phase: 'revival',
      factions: ['tleilaxu', 'fremen'],
      spice: { tleilaxu: 7 },
      leaders: { blin: 'dead', stilgar: 'dead' },
    },
    plays: { type: 'revive-leader', leader: 'stilgar' },
    unless: { spice: { tleilaxu: 3 } },
  },
]);

test('hard outbids medium for a good card from the cache', () => {
  const position: ScenarioDescription = { phase: 'bidding', factions: ['emperor', 'richese', 'guild'] };
  const bid = (level) => actionsIn(level, position, 'emperor').find(({ type }) => type === 'bid').amount;
  expect(bid('hard')).toBeGreaterThan(bid('medium'));
});

test.each(['medium', 'hard'])('%s leaves the forces under its No-Field token in the reserves', (level) => {
  const position = {
    ...RICHESE,
    spice: { richese: 20 },
    tanks: { richese: 15 },
    forces: { emperor: { 'tueks-sietch': 4 } },
    pieces: { noField: { value: 5, location: 'tueks-sietch:5' } },
  };
  const shipments = actionsIn(level, position, 'richese').filter(({ type }) => type === 'ship');
  expect(shipments.filter(({ route }) => route !== 'no-field')).toEqual([]);
});
