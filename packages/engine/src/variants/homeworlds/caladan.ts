/** HOME-57 to HOME-59. */
import {
  aftermath,
  battleOf,
  defineModule,
  isPending,
  locationName,
  lotOffered,
  noArgs,
  peek,
  powerBarred,
  presence,
  relocate,
  type ForceGroup,
  type LocationId,
  type Table,
} from '../../authoring.js';
import { isHigh, isPenalised, occupierOf, withWorld } from '../../mechanisms/homeworlds.js';

const WORLD = 'world:caladan';

export const caladan = defineModule('caladan', withWorld(WORLD));

const survivors = (table: Table): ForceGroup[] => presence(table, battleOf(table).territory, 'atreides');

const reinforce = caladan.decision('reinforce', noArgs, {
  title: 'Add a force from Caladan to the place of your victory?',
  who: ({ table }) => (isHigh(table, WORLD) && survivors(table).length > 0 ? 'atreides' : null),
  pass: 'Add none',
});

const reinforced = caladan.event<{ to: LocationId }>(
  'caladan-reinforced',
  'HOME-57',
  ({ to }) => `Atreides added 1 force from Caladan to ${locationName(to)}.`,
);

// This is no arrival, so nothing reacts to it.
caladan
  .action(reinforce, 'add-force', 'Add 1 force')
  .one('to', { of: 'location', options: ({ table }) => survivors(table).map(({ location }) => location) })
  .does((game, faction, { to }) => {
    relocate(game.table, { faction, location: WORLD, kind: 'regular', count: 1 }, to);
    reinforced(game, { to });
  });

caladan.on(aftermath, 'HOME-57', (game) => {
  const { outcome, territory } = battleOf(game.table);
  if (outcome?.winner === 'atreides' && territory !== WORLD) game.next(reinforce({}));
});

caladan.adjust(
  powerBarred,
  'HOME-58',
  (barred, { table }, { power }) => barred || (power === 'spice-foresight' && isPenalised(table, WORLD)),
);

caladan.on(lotOffered, 'HOME-59', (game) => {
  const occupier = occupierOf(game.table, WORLD);
  if (occupier) peek(game, occupier, 'lot', 'HOME-59');
});

caladan.invariant((game, report) => {
  if (isPending(game, reinforce) && game.table.battle?.outcome?.winner !== 'atreides')
    report('hidden.stack', 'a force from Caladan is pending, but not after an Atreides victory');
});
