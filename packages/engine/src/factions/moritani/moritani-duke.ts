/** MORI-25 and MORI-44. Duke Vidal's custody, and the end of this term (MORI-26), are in core/duke-vidal.ts. */
import {
  cancellable,
  defineModule,
  noArgs,
  occupies,
  pendingBattles,
  phaseEnd,
  strongholdsOf,
  withFaction,
  type TableView,
} from '../../authoring.js';
import { dukeIsAvailable, gainDuke } from '../../mechanisms/duke-vidal.js';

export const moritaniDuke = defineModule('moritani-duke', withFaction('moritani'));

const BATTLES_NEEDED = 2;

function earnsDuke(reader: TableView): boolean {
  const { table } = reader;
  if (!dukeIsAvailable(reader, 'moritani')) return false;
  const battles = pendingBattles(reader).filter(({ seats }) => seats.includes('moritani'));
  const contested = strongholdsOf(table).filter(
    (stronghold) => battles.some(({ territory }) => territory === stronghold) && !occupies(table, 'ecaz', stronghold),
  );
  return contested.length >= BATTLES_NEEDED;
}

const gain = moritaniDuke.step('gain', noArgs, (game) => {
  if (earnsDuke(game)) gainDuke(game, 'moritani', 'moritani');
});

moritaniDuke.on(phaseEnd, 'MORI-25', (game) => {
  if (game.table.phase === 'movement' && earnsDuke(game))
    game.next(cancellable({ power: 'duke-vidal', proceed: [gain({})] }));
});
