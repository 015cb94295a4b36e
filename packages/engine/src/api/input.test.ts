import { expect, test } from 'vitest';
import { ALL_LOCATION_IDS, ALL_TERRITORY_IDS } from '../data/board.js';
import { CARD_IDS } from '../data/cards.js';
import { FACTION_IDS } from '../data/factions.js';
import { TRAITOR_IDS } from '../data/leaders.js';
import { withIds } from './typed-names.js';
import { createGame } from './functions.js';
import { parseReplay } from './replay.js';
import { load, save } from './save.js';
import { scenario } from './scenario.js';

const CONFIG = { rules: 'advanced', factions: ['emperor', 'bene-gesserit', 'ixians'], modules: ['tech-tokens'] };
const replay = { format: 1, rulesVersion: 1, config: CONFIG, seed: 'seed', actions: [] };
const DEEP = '['.repeat(10_000) + ']'.repeat(10_000);
const withDeep = (value) => JSON.stringify(value).replace('"deep"', DEEP);

test('a save or replay that is nested too deeply is refused, wherever the nest is', () => {
  const state = createGame(CONFIG, 'seed');
  const deepState = { ...state, table: { ...state.table, order: ['deep'] } };
  const error = { code: 'too-large', message: expect.stringMatching(/nested more than 100 deep/) };
  for (const spoiled of [{ format: 'deep' }, deepState]) expect(load(withDeep(spoiled))).toMatchObject({ error });
  for (const spoiled of [{ format: 'deep' }, { start: deepState }, { actions: [{ seat: 'deep' }] }])
    expect(parseReplay(withDeep({ ...replay, ...spoiled }))).toMatchObject({ error });
});

test('a config or scenario that is nested too deeply, or holds itself, is refused by name', () => {
  const loop = { ...CONFIG };
  loop.factions = [loop];
  for (const input of [JSON.parse(withDeep({ ...CONFIG, factions: ['deep'] })), loop]) {
    expect(() => createGame(input, 'seed')).toThrow('Bad game config: it is nested more than 100 deep');
    expect(() => scenario(input)).toThrow('Bad scenario: it is nested more than 100 deep');
  }
});

test('a replay opens with a byte order mark, as a save does', () => {
  expect(parseReplay(`\uFEFF${JSON.stringify(replay)}`)).toMatchObject({ ok: true, replay });
});

test('a config takes names as people type them', () => {
  const typed = { rules: 'Advanced', factions: ['The Emperor', 'BG', ' ix '], modules: ['Tech Tokens'] };
  const circles = { emperor: 2, 'bene-gesserit': 5, ixians: 8 };
  expect(save(createGame({ ...typed, circles: { Emperor: 2, bene_gesserit: 5, Ixians: 8 } }, 'seed'))).toBe(
    save(createGame({ ...CONFIG, circles }, 'seed')),
  );
});

test('a scenario takes names as people type them, and its seed as it is', () => {
  const typed = scenario({
    ...CONFIG,
    factions: ['Emperor', 'Bene Gesserit', 'Ix'],
    seed: 'Emperor',
    phase: 'Battle',
    alliances: [['BG', 'IXIANS']],
    forces: { Emperor: { "Tuek's Sietch": 3 }, Ixians: { 'Tuek’s Sietch': 2 } },
    hands: { Emperor: ['Maula Pistol'] },
    leaders: { 'Captain Aramsham': 'dead' },
    pieces: { techTokens: { heighliners: 'Emperor' }, prediction: { faction: 'Emperor', turn: 3 } },
  });
  const exact = scenario({
    ...CONFIG,
    seed: 'Emperor',
    phase: 'battle',
    alliances: [['bene-gesserit', 'ixians']],
    forces: { emperor: { 'tueks-sietch': 3 }, ixians: { 'tueks-sietch': 2 } },
    hands: { emperor: ['maula-pistol'] },
    leaders: { 'captain-aramsham': 'dead' },
    pieces: { techTokens: { heighliners: 'emperor' }, prediction: { faction: 'emperor', turn: 3 } },
  });
  expect([save(typed), typed.hidden.seed]).toEqual([save(exact), 'Emperor']);
});

test('one faction under two spellings is refused, and an unknown name is quoted as it was typed', () => {
  expect(() => scenario({ ...CONFIG, spice: { Emperor: 1, emperor: 2 } })).toThrow('spice: emperor is named twice');
  expect(() => createGame({ ...CONFIG, factions: ['Emperor', 'emperor'] }, '')).toThrow('a faction is named twice');
  expect(() => createGame({ ...CONFIG, factions: ['Emporer', 'guild'] }, '')).toThrow('"Emporer" is not a faction');
});

test('no id is read as another', () => {
  const ids = [...FACTION_IDS, ...CARD_IDS, ...TRAITOR_IDS, ...ALL_TERRITORY_IDS, ...ALL_LOCATION_IDS];
  expect(withIds({ ids }, 'list')).toEqual({ ids });
});
