/** `match --why`: reads each pair's replays as they are kept. It is loaded only if it is asked for. */
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { setImmediate } from 'node:timers/promises';
import { ledgerOf } from '@arrakis/bots/study';
import { replayName } from '../farm/farm.js';
import type { GameRecord } from '../game/record.js';
import { writeWhole } from '../input/files.js';
import { seatsOfA, type Pair } from '../lab/pairs.js';
import { readReplay } from '../replay/review.js';
import { Findings, type Account, type Why } from './findings.js';
import { whyPage } from './page.js';

export class Inquest {
  private readonly findings = new Findings();
  private leftOut = 0;

  constructor(
    private readonly folder: string,
    readonly replays = join(folder, 'replays'),
  ) {}

  /** With `focus`, A has the one seat in the first game and B in the second, and the opponents do not count. */
  async add(pair: Pair, games: readonly GameRecord[], focus: boolean): Promise<void> {
    // Games may come faster than they are read, and the workers and Ctrl-C must still be heard.
    await setImmediate();
    const files = games.map((record) => join(this.replays, replayName(record)));
    if (games.some(({ fault }) => fault) || !files.every((file) => existsSync(file))) return void this.leftOut++;
    const sidesIn = (game: number): Pick<Account, 'a' | 'b'> => {
      if (focus) return game === 0 ? { a: pair.home, b: [] } : { a: [], b: pair.home };
      return { a: seatsOfA(pair, game), b: seatsOfA(pair, 1 - game) };
    };
    this.findings.addPair(
      files.map((replay, game) => ({ replay, ledger: ledgerOf(readReplay(replay)), ...sidesIn(game) })),
    );
  }

  conclude(a: string, b: string): Why {
    const { findings, leftOut } = this;
    const why = { page: join(this.folder, 'why.html'), pairs: findings.pairs, leftOut, findings: findings.list() };
    writeWhole(why.page, whyPage(a, b, why));
    return why;
  }
}
