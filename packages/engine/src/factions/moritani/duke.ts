/** MORI-25 and MORI-44. Duke Vidal's custody, and the end of this term (MORI-26), are in core/duke-vidal.ts. */
import { pendingBattles } from '../../core/battle/sides.js';
import { dukeIsAvailable, gainDuke } from '../../mechanisms/duke-vidal.js';
import { phaseEnd } from '../../core/hooks/turn.js';
import { cancellable } from '../../core/powers.js';
import { occupies, strongholdsOf } from '../../core/presence.js';
import { withFaction } from '../../data/modules.js';
import { defineModule, type TableView } from '../../kernel/index.js';
import { noArgs } from '../../state/atoms.js';

const m = defineModule('moritani-duke', withFaction('moritani'));
export { m as moritaniDuke };

const BATTLES_NEEDED = 2;

export function earnsDuke(reader: TableView): boolean {
  const { table } = reader;
  if (!dukeIsAvailable(reader, 'moritani')) return false;
  const battles = pendingBattles(table).filter(({ seats }) => seats.includes('moritani'));
  const contested = strongholdsOf(table).filter(
    (stronghold) => battles.some(({ territory }) => territory === stronghold) && !occupies(table, 'ecaz', stronghold),
  );
  return contested.length >= BATTLES_NEEDED;
}

const gain = m.step('gain', noArgs, (game) => {
  if (earnsDuke(game)) gainDuke(game, 'moritani', 'moritani');
});

m.on(phaseEnd, 'MORI-25', (game) => {
  if (game.table.phase === 'movement' && earnsDuke(game))
    game.next(cancellable({ power: 'duke-vidal', proceed: [gain({})] }));
});
