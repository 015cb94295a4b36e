/** The Mentat Pause (MENTAT-1) and the victory check (WIN-1 to WIN-11). */
import { beforeVictory, finalResult, lastTurnResult, mentatPowers } from '../core/hooks/turn.js';
import { inStormOrder } from '../core/rounds.js';
import { hasStrongholdVictory, strongholdCount, victoryFor } from '../core/victory.js';
import { openWindow } from '../core/windows.js';
import { factionNames } from '../data/names.js';
import { HOW_WON } from '../data/phases.js';
import { defineModule, type TableView } from '../kernel/index.js';
import { noArgs } from '../state/atoms.js';
import type { GameResult } from '../state/table.js';

export const mentatRules = defineModule('mentat');

/** WIN-9. */
function mostStrongholds(reader: TableView): GameResult {
  const { order, turn } = reader.table;
  const most = Math.max(...order.map((seat) => strongholdCount(reader, seat)));
  return { winners: order.filter((seat) => strongholdCount(reader, seat) === most), turn, kind: 'most-strongholds' };
}

/** WIN-7, before the prediction. */
export function resultOnBoard(reader: TableView): GameResult | null {
  const { table } = reader;
  const conqueror = table.order.find((seat) => hasStrongholdVictory(reader, seat));
  if (conqueror) return victoryFor(table, conqueror, 'strongholds');
  return table.turn < table.config.turns ? null : (lastTurnResult(reader, null, null) ?? mostStrongholds(reader));
}

const ended = mentatRules.event<GameResult>(
  'game-ended',
  'WIN-11',
  ({ winners, turn, kind }) => `${factionNames(winners)} won on turn ${turn}, ${HOW_WON[kind]}.`,
);

const checkVictory = mentatRules.step('check-victory', noArgs, (game) => {
  const result = resultOnBoard(game);
  if (!result) return;
  game.table.result = finalResult(game, result, null);
  ended(game, game.table.result);
});

export const runMentat = mentatRules.step('run', noArgs, (game) => {
  game.next(
    inStormOrder(game, 'mentat', (seat) => mentatPowers({ seat })),
    openWindow({ moment: 'victory' }),
    beforeVictory({}),
    checkVictory({}),
  );
});
