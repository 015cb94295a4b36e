import { splitList } from '../input/names.js';
import { ladder, type LadderReport } from '../lab/ladder.js';
import { describeEnding } from './summary.js';
import { exitStatus, withTerminal } from './terminal.js';
import { count, interval, paragraphs, print, signed, table } from './text.js';

function describeLadder({ ratings, played }: LadderReport): string {
  return paragraphs(
    table([
      ['Bot', 'Elo', '95% interval', 'Pairs'],
      ...ratings.map(({ bot, elo, ci95, pairs }, at) => [
        `${at + 1}. ${bot}`,
        elo === null ? '-' : signed(elo),
        ci95 && ci95[0] !== ci95[1] ? interval(ci95, signed) : '-',
        count(pairs),
      ]),
    ]),
    played && (played.games > 0 || played.interrupted ? describeEnding(played) : 'No pair was left to play.'),
  );
}

export async function ladderCommand(
  [file = '', ...bots]: string[],
  { json, ...options }: Record<string, unknown>,
): Promise<number> {
  const names = bots.length === 1 ? bots.flatMap(splitList) : bots;
  const report = await withTerminal((hooks) => ladder(file, names, options, hooks));
  print(report, json, () => describeLadder(report));
  return report.played ? exitStatus(report.played) : 0;
}
