/** HOME-63 to HOME-65. */
import {
  arrive,
  count,
  countAt,
  defineModule,
  distinct,
  factionName,
  forcesOnArrakis,
  freeSpice,
  gainSpice,
  locationName,
  locationsOf,
  loseSpice,
  pilesCollected,
  relocate,
  revivalTurnEnd,
  revived,
  shape,
  spiceCollected,
  sum,
  territoryOf,
  type FactionId,
  type ForceGroup,
  type LocationId,
  type Play,
  type Table,
} from '../../authoring.js';
import { occupierOf, wasHighBefore, withWorld } from '../../mechanisms/homeworlds.js';
import { incomeShared } from './occupier-income.js';

const WORLD = 'world:southern-hemisphere';

export const southernHemisphere = defineModule('southern-hemisphere', withWorld(WORLD));

const sectorsHeld = (table: Table): LocationId[] =>
  distinct(forcesOnArrakis(table, 'fremen').map(({ location }) => territoryOf(location))).flatMap(locationsOf);

const deploy = southernHemisphere.decision('deploy', shape({ most: count }), {
  title: 'Place the revived Fedaykin with your forces on Arrakis?',
  who: ({ table }) => (sectorsHeld(table).length > 0 ? 'fremen' : null),
  pass: 'Leave them in reserves',
});

const deployed = southernHemisphere.event<{ count: number; to: LocationId }>(
  'fedaykin-placed',
  'HOME-63',
  (data) => `Fremen placed ${data.count} revived Fedaykin in ${locationName(data.to)}.`,
);

const isRevivalTurnOf = ({ hidden }: Play, seat: FactionId): boolean =>
  hidden.stack.some(({ step, args }) => step === revivalTurnEnd.id && (args as { seat: FactionId }).seat === seat);

southernHemisphere
  .action(deploy, 'place-fedaykin', 'Place them')
  .one('to', { of: 'location', options: ({ table }) => sectorsHeld(table) })
  .number('count', {
    range: ({ table, seat }, _, { most }) => ({ min: 1, max: Math.min(most, countAt(table, seat, WORLD, 'elite')) }),
  })
  .does((game, seat, picked) => {
    const { to } = picked;
    const group: ForceGroup = { faction: seat, location: WORLD, kind: 'elite', count: picked.count };
    if (isRevivalTurnOf(game, seat))
      return game.next(arrive({ seat, forces: [group], to, how: 'placement', rule: 'HOME-63' }));
    relocate(game.table, group, to);
    deployed(game, { count: group.count, to });
  });

southernHemisphere.on(revived, 'HOME-63', (game, { seat, forces }) => {
  if (seat === 'fremen' && forces.elite > 0 && wasHighBefore(game.table, WORLD, forces))
    game.next(deploy({ most: forces.elite }));
});

/** One value for each amount that the Fremen have collected in this phase, negative for one passed on. */
const takings = southernHemisphere.lasting('fremen-takings');

southernHemisphere.listen(spiceCollected, 'HOME-65', (game, { seat, amount }) => {
  if (seat === 'fremen' && amount > 0) takings.begin(game, 'phase', null, amount);
});

southernHemisphere.listen(incomeShared, 'HOME-65', (game, { seat, amount }) => {
  if (seat === 'fremen') takings.begin(game, 'phase', null, -amount);
});

const handedOver = southernHemisphere.event<{ to: FactionId; amount: number }>(
  'tribute-paid',
  'HOME-65',
  ({ to, amount }) => `Fremen handed ${amount} spice to ${factionName(to)}, the occupier of Southern Hemisphere.`,
);

southernHemisphere.on(pilesCollected, 'HOME-65', (game) => {
  const to = occupierOf(game.table, WORLD);
  const amount = Math.min(Math.floor(sum(takings.values(game), Number) / 2), freeSpice(game.secrets('fremen')));
  if (!to || amount === 0) return;
  loseSpice(game.state, 'fremen', amount);
  gainSpice(game.state, to, amount);
  handedOver(game, { to, amount });
});
