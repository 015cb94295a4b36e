/** The inner loops work on numbers that the engine gave them once. These tests hold their arithmetic to the engine. */
import {
  battleResult,
  componentsOf,
  FACTION_IDS,
  forceWorthOf,
  legalDials,
  legalModules,
  CARDS,
  pick,
  randomStream,
  shuffle,
  BOARD,
  type FactionId,
  type ScenarioDescription,
} from '@arrakis/engine';
import { expect, test } from 'vitest';
import { positionAt } from '../testing/play.js';
import { Arena } from './clash.js';
import { range } from './lists.js';
import { mightOf, ratesOf } from './might.js';
import { rosterOf } from './table.js';

const SKILLS = [
  'mentat',
  'warmaster',
  'master-of-assassins',
  'swordmaster-of-ginaz',
  'killer-medic',
  'prana-bindu-adept',
  'bureaucrat',
  'planetologist',
];

/** Two factions about to plan, with skills and a Stronghold Card on most tables. Richese sits by for its cards. */
function randomBattle(seed: string) {
  const random = randomStream(seed);
  const rules = random() < 0.8 ? 'advanced' : 'basic';
  const modules = random() < 0.8 ? legalModules(rules) : [];
  const seats = shuffle(
    random,
    FACTION_IDS.filter((id) => id !== 'richese'),
  ).slice(0, 2) as [FactionId, FactionId];
  const territory = pick(random, BOARD.strongholds);
  const skills = shuffle(random, [...SKILLS]);
  const description = {
    rules,
    modules,
    factions: [...seats, 'richese'],
    phase: 'battle',
    forces: Object.fromEntries(seats.map((seat) => [seat, { [territory]: 5 }])),
    pieces: {
      ...(modules.length > 0 && {
        skills: Object.fromEntries(seats.map((seat, at) => [skills[at], pick(random, rosterOf(seat))])),
      }),
      ...(modules.includes('stronghold-cards') && { strongholdCards: { [territory]: pick(random, seats) } }),
    },
  } as ScenarioDescription;
  return { random, seats, view: positionAt(description, seats[0], 'plan/plan').view(seats[0]) };
}

test('a clash of two loadouts is what the engine makes of those plans', () => {
  const met = new Set<string>();
  for (const index of range(1, 80)) {
    const { random, seats, view } = randomBattle(`clash ${index}`);
    const { treacheryDeck, cache } = componentsOf(view.table.config);
    const cardFor = (kind: string) => {
      const fits = (id) => [kind, 'worthless'].includes(CARDS[id].kind) || id === 'reinforcements';
      return random() < 0.15 ? null : pick(random, [...treacheryDeck, ...cache].filter(fits));
    };
    const loadoutOf = (seat: FactionId) => {
      const leader = pick(random, [...rosterOf(seat), ...rosterOf(seat), 'cheap-hero' as const, null]);
      const kwisatzHaderach =
        leader !== null && seat === 'atreides' && view.table.config.rules === 'advanced' && random() < 0.5;
      return { leader, weapon: leader && cardFor('weapon'), defense: leader && cardFor('defense'), kwisatzHaderach };
    };
    const arena = new Arena(view);
    for (let pair = 0; pair < 50; pair++) {
      const [ours, theirs] = seats.map(loadoutOf);
      const clash = arena.clash(arena.fighter(seats[0], ours), arena.fighter(seats[1], theirs));
      const { kind, bounty, sides } = battleResult(view, {
        [seats[0]]: { ...ours, dial: 1 },
        [seats[1]]: { ...theirs, dial: 0 },
      });
      const [own, foe] = seats.map((seat) => sides.find(({ lead }) => lead === seat)!);
      const about = JSON.stringify({ index, ours, theirs });
      met.add(clash.explodes ? 'explodes' : clash.burns ? 'burns' : 'totals');
      expect(clash.explodes, about).toBe(kind === 'explosion');
      if (clash.explodes) continue;
      expect(clash, about).toMatchObject({ dies: own.leaderKilled, slays: foe.leaderKilled, bounty });
      const undialed =
        Math.min(...foe.dialed.map(({ regular }) => regular)) - Math.min(...own.dialed.map(({ regular }) => regular));
      expect(clash.burns ? undialed : 1 + clash.lead, about).toBe(own.total! - foe.total!);
    }
  }
  expect(met).toEqual(new Set(['explodes', 'burns', 'totals']));
});

test('the might of some forces is the highest dial that the engine gives them, whoever they face', () => {
  for (const index of range(1, 150)) {
    const { random, seats, view } = randomBattle(`might ${index}`);
    const stars = componentsOf(view.table.config).elite;
    for (const [seat, foe] of [seats, seats.toReversed(), [seats[0], undefined]]) {
      const [regular, elite, spice] = [8, stars[seat] ?? 0, 8].map((most) => pick(random, range(0, most)));
      const worth = forceWorthOf(view, seat, { regular, elite }, foe);
      const most = Math.max(...range(0, spice).flatMap((paid) => legalDials(worth, paid)));
      expect(mightOf(ratesOf(view, seat, foe), regular + elite, elite, spice), `might ${index}`).toBe(most);
    }
  }
});
