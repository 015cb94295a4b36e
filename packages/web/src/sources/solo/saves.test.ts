import 'fake-indexeddb/auto';
import { RULES_VERSION } from '@arrakis/engine';
import { Recording } from '@arrakis/table/recording';
import { createStore, get, set } from 'idb-keyval';
import { expect, test } from 'vitest';
import firstFormat from './fixtures/save-1.json?raw';
import { createSave, deleteSave, holdSave, listSaves, outdatedSaves, upgradeSaves } from './saves';
import { SoloGame } from './SoloGame';

const begin = () =>
  createSave({
    config: { rules: 'basic', factions: ['atreides', 'guild'], modules: [] },
    seat: 'atreides',
    bots: { guild: 'easy' },
    paceMs: 0,
  });

test('of two tabs on one game, only the later stores, and it starts from all that the earlier stored', async () => {
  const id = await begin();
  const first = await holdSave(id);
  await first.store({ ...first.save, turn: 1 });
  const second = await holdSave(id);
  expect(second.save.turn).toBe(1);
  await expect(first.store({ ...first.save, turn: 9 })).rejects.toThrow('open in another tab');
  expect((await listSaves()).find((save) => save.id === id)?.turn).toBe(1);
  await second.store({ ...second.save, turn: 2 });
  expect((await holdSave(id)).save.turn).toBe(2);
});

test('a tab that is still open does not bring a deleted game back', async () => {
  const id = await begin();
  const held = await holdSave(id);
  await deleteSave(id);
  await expect(held.store(held.save)).rejects.toThrow('deleted');
  await expect(holdSave(id)).rejects.toThrow('no such game');
});

test('a save that cannot be read is left exactly as it is', async () => {
  const [shelf, later] = [createStore('arrakis', 'solo-games'), { format: 99, precious: true }];
  await set('later', later, shelf);
  await expect(holdSave('later')).rejects.toThrow('format 99');
  expect(await get('later', shelf)).toEqual(later);
});

test('a save of 0.1.0 is given its recording without being opened, and can be watched under later rules', async () => {
  const [shelf, old] = [createStore('arrakis', 'solo-games'), JSON.parse(firstFormat)];
  await set(old.id, old, shelf);
  await upgradeSaves();
  expect(await outdatedSaves()).toEqual([]);
  expect((await listSaves()).find(({ id }) => id === old.id)?.at).toBe(old.at);

  const { save } = await holdSave(old.id);
  const later = new SoloGame({
    ...save,
    match: { ...save.match, rulesVersion: RULES_VERSION + 1, seed: 'other cards' },
  });
  const recording = new Recording(later.replay());
  expect(recording.stops[0]?.actions).toBe(0);
  expect(recording.pictureAt(old.actions.length)?.table).toEqual(JSON.parse(old.position).table);
});
