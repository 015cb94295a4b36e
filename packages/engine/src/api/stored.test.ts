import { readdirSync, readFileSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';
import { describe, expect, test } from 'vitest';
import { randomStream } from '../kernel/random.js';
import { playRandomly, randomTurn } from '../testing/positions.js';
import { Game } from './game.js';
import { parseReplay } from './replay.js';
import { load, save } from './save.js';
import { scenario } from './scenario.js';

const FIXTURES = new URL('../../../../fixtures/', import.meta.url);
const ACTIONS_ON = 25;

describe.each(readdirSync(FIXTURES))('what release %s stored', (release) => {
  const read = (name: string) => readFileSync(new URL(`${release}/${name}`, FIXTURES));
  const saves = String(gunzipSync(read('saves.jsonl.gz')))
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));

  test('every save opens at the decision where it was made, and plays on', () => {
    expect(saves.length).toBeGreaterThan(60);
    for (const { decision, asked, save: text } of saves) {
      const loaded = load(text);
      if (!loaded.ok) expect.fail(`${decision}: ${loaded.error.message}`);
      const game = new Game(loaded.state);
      expect([game.view(asked[0]).prompt?.decision, game.asked]).toEqual([decision, asked]);
      const random = randomStream(decision);
      for (let played = 0; played < ACTIONS_ON && !game.result; played++)
        expect(game.apply(...randomTurn(game, random)).ok, decision).toBe(true);
      expect(load(save(game.state)).error, decision).toBeUndefined();
    }
  });

  test('the scenario plays to the end', () => {
    const game = new Game(scenario(JSON.parse(String(read('scenario.json')))));
    expect(game.state.table.phase).toBe('battle');
    playRandomly(game, randomStream(release));
    expect(load(save(game.state)).ok).toBe(true);
  });

  test('a save or replay of an unknown format is refused, naming both formats', () => {
    const future = (text: string) => JSON.stringify({ ...JSON.parse(text), format: 99 });
    const error = { code: 'unknown-format', message: expect.stringMatching(/has format 99.* reads format \d/) };
    expect(load(future(saves[0].save))).toMatchObject({ error });
    expect(parseReplay(future(String(read('replay.json'))))).toMatchObject({ error });
  });
});
