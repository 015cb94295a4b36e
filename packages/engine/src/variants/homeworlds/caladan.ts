/** HOME-57 to HOME-59. */
import { battleOf } from '../../core/battle/sides.js';
import { isHigh, isPenalised, occupierOf, withWorld } from '../../mechanisms/homeworlds.js';
import { aftermath } from '../../core/hooks/battle.js';
import { lotOffered } from '../../core/hooks/economy.js';
import { peek } from '../../core/peeks.js';
import { isPending } from '../../core/pending.js';
import { powerBarred } from '../../core/powers.js';
import { presence } from '../../core/presence.js';
import type { LocationId } from '../../data/board.js';
import { locationName } from '../../data/names.js';
import { defineModule } from '../../kernel/index.js';
import { noArgs, type ForceGroup } from '../../state/atoms.js';
import { relocate } from '../../state/forces.js';
import type { Table } from '../../state/table.js';

const WORLD = 'world:caladan';

const m = defineModule('caladan', withWorld(WORLD));
export { m as caladan };

const survivors = (table: Table): ForceGroup[] => presence(table, battleOf(table).territory, 'atreides');

const reinforce = m.decision('reinforce', noArgs, {
  title: 'Add a force from Caladan to the place of your victory?',
  who: ({ table }) => (isHigh(table, WORLD) && survivors(table).length > 0 ? 'atreides' : null),
  pass: 'Add none',
});

const reinforced = m.event<{ to: LocationId }>(
  'caladan-reinforced',
  'HOME-57',
  ({ to }) => `Atreides added 1 force from Caladan to ${locationName(to)}.`,
);

// This is no arrival, so nothing reacts to it.
m.action(reinforce, 'add-force', 'Add 1 force')
  .one('to', { of: 'location', options: ({ table }) => survivors(table).map(({ location }) => location) })
  .does((game, faction, { to }) => {
    relocate(game.table, { faction, location: WORLD, kind: 'regular', count: 1 }, to);
    reinforced(game, { to });
  });

m.on(aftermath, 'HOME-57', (game) => {
  const { outcome, territory } = battleOf(game.table);
  if (outcome?.winner === 'atreides' && territory !== WORLD) game.next(reinforce({}));
});

m.adjust(
  powerBarred,
  'HOME-58',
  (barred, { table }, { power }) => barred || (power === 'spice-foresight' && isPenalised(table, WORLD)),
);

m.on(lotOffered, 'HOME-59', (game) => {
  const occupier = occupierOf(game.table, WORLD);
  if (occupier) peek(game, occupier, 'lot', 'HOME-59');
});

m.invariant((game, report) => {
  if (isPending(game, reinforce) && game.table.battle?.outcome?.winner !== 'atreides')
    report('hidden.stack', 'a force from Caladan is pending, but not after an Atreides victory');
});
