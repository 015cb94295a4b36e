import type { LedgerEntry } from '@arrakis/bots/study';
import { expect, test } from 'vitest';
import { Findings } from './findings.js';
import { whyPage } from './page.js';
import { describeWhy } from './words.js';

const lost = (seat: LedgerEntry['seat'], amount: number, turn = 1): LedgerEntry => ({
  measure: 'forcesLost',
  kind: 'storm',
  seat,
  turn,
  amount,
  step: 10 * amount,
});

function gathered() {
  const findings = new Findings();
  const pair = (name: string, first: LedgerEntry[], second: LedgerEntry[]) =>
    findings.addPair([
      { replay: `out/replays/${name} 0.json`, ledger: first, a: ['guild'], b: ['fremen'] },
      { replay: `out/replays/${name} 1.json`, ledger: second, a: ['fremen'], b: ['guild'] },
    ]);
  pair('one', [lost('guild', 2), lost('fremen', 6), lost('emperor', 19)], [lost('guild', 4, 2)]);
  pair('two', [], [lost('guild', 4)]);
  return { page: 'out/why.html', pairs: findings.pairs, leftOut: 0, findings: findings.list() };
}

test('a figure is a mean for a seat in a game, with its interval over pairs and the replays that show it', () => {
  const row = (by: string, key: string) => gathered().findings.find((each) => each.by === by && each.key === key)!;
  // A less B is -4 in one pair and -2 in the other. The Emperor was neither's seat.
  expect(row('all', '')).toMatchObject({ a: 0.5, b: 3.5, ci95: [-3 - 1.96, -3 + 1.96] });
  expect(row('all', '').examples).toMatchObject([
    { replay: 'out/replays/one 0.json', seat: 'fremen', side: 'b', amount: 6, step: 60 },
    { replay: 'out/replays/two 1.json', seat: 'guild', side: 'b', amount: 4, step: 40 },
  ]);
  expect(row('faction', 'guild')).toMatchObject({ a: 1, b: 4 });
  expect(row('turn', '2')).toMatchObject({ a: 0, b: 1 });
  expect(row('faction', 'emperor')).toBeUndefined();
});

test("the page links to replays beside it and keeps a bot's name text, and the summary has the clear gaps", () => {
  const page = whyPage('<script>', 'easy', gathered());
  expect(page).toContain('href="replays/one%200.json"');
  expect(page).toContain('--until 60 --seat fremen');
  expect(page).not.toContain('<script>');
  expect(describeWhy(gathered())).toMatch(/Forces lost +0\.50 +3\.50 +-3\.00 ± 1\.96\n {2}Storm/);
});
