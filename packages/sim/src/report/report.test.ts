import { readFileSync } from 'node:fs';
import { parseHTML } from 'linkedom';
import { expect, test } from 'vitest';
import { arrakis, botModule, scratch, SHORT_FLAGS } from '../testing/index.js';
import { writeReport } from './report.js';

test('the report has its charts and failures, and odd bot names stay text in HTML and CSV', async () => {
  const { folder, at } = scratch();
  at('<script>.mjs', botModule(`if (view.seat === 'guild') throw new Error('<img src=x>')`));
  at('=1+1.mjs', botModule(''));
  const played = await arrakis(
    ['run', ...SHORT_FLAGS, '--games', '12', '--bots', '=1+1.mjs,<script>.mjs', '--out', 'run', '--json'],
    folder,
  );
  const { failures, byBot } = JSON.parse(played.stdout);
  expect(played.status).toBe(1);
  await writeReport(at('run'), at('run'));

  const html = readFileSync(at('run/report.html'), 'utf8');
  const { document } = parseHTML(html);
  const texts = (selector) => [...document.querySelectorAll(selector)].map((element) => element.textContent);
  expect(html).not.toMatch(/<script|<img|<link/);
  expect(texts('section:has(svg) h2')).toEqual([
    'Win share by faction',
    'Win share by bot',
    'Victory kinds',
    'Game length',
    'Spice by turn',
    'Strongholds by turn',
  ]);
  expect(texts('svg text')).toEqual(expect.arrayContaining(['<script>.mjs', '=1+1.mjs']));
  expect(texts('td code')).toEqual(
    failures.map(({ game }) => expect.stringContaining(`--bots '=1+1.mjs,<script>.mjs' --only ${game}`)),
  );

  expect(readFileSync(at('run/bots.csv'), 'utf8')).toContain(`\n'=1+1.mjs,${byBot['=1+1.mjs'].seats},`);
  const games = readFileSync(at('run/games.csv'), 'utf8');
  expect(games.trim().split('\n')).toHaveLength(13);
  expect(games).toContain(",'=1+1.mjs|<script>.mjs,");
  await expect(writeReport(folder, folder)).rejects.toThrow(/not a run folder/);
});
