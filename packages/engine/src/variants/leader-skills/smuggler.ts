/** SKILL-41 to SKILL-43. */
import {
  allocationOf,
  battleOf,
  beforeLosses,
  bucketKey,
  current,
  defineModule,
  factionName,
  forcesIn,
  groupsOf,
  income,
  locationInfo,
  noArgs,
  reservesOf,
  shipmentDeclared,
  strengthOf,
  takeSpice,
  territoryName,
  type FactionId,
  type Table,
} from '../../authoring.js';
import { pileIn } from './piles.js';
import { hasBattleEffect, hasPassive } from './skills-at-work.js';
import { withSkills } from './skills.js';

export const smuggler = defineModule('smuggler', withSkills);

/** The buckets of the reserves that the declared shipment leaves something in. */
function leftBehind(table: Table): string[] {
  const { seat, forces } = current(table, 'shipment');
  const shipped = allocationOf(forces);
  return reservesOf(table, seat)
    .filter((group) => group.count > (shipped[bucketKey(group)] ?? 0))
    .map(bucketKey);
}

const smuggle = smuggler.decision('smuggle', noArgs, {
  title: 'Smuggle one more force along, free?',
  who: ({ table }) => (leftBehind(table).length > 0 ? current(table, 'shipment').seat : null),
  pass: 'Add none',
});

const smuggled = smuggler.event<{ seat: FactionId }>(
  'force-smuggled',
  'SKILL-41',
  ({ seat }) => `The Smuggler of ${factionName(seat)} added one force, free.`,
);

smuggler
  .action(smuggle, 'smuggle', 'Add this force')
  .one('force', {
    of: 'forces',
    options: ({ table }) => leftBehind(table),
    default: ({ table }) => leftBehind(table)[0] ?? '',
  })
  .does((game, seat, { force }) => {
    const shipment = current(game.table, 'shipment');
    const forces = allocationOf(shipment.forces);
    shipment.forces = groupsOf(seat, { ...forces, [force]: (forces[force] ?? 0) + 1 });
    smuggled(game, { seat });
  });

smuggler.on(shipmentDeclared, 'SKILL-41', (game) => {
  const { seat, to, offPlanet } = current(game.table, 'shipment');
  const { onArrakis, territory } = locationInfo(to);
  if (offPlanet && onArrakis && hasPassive(game, seat, 'smuggler') && forcesIn(game.table, territory).length === 0)
    game.next(smuggle({}));
});

smuggler.on(beforeLosses, 'SKILL-43', (game) => {
  const { sides, territory } = battleOf(game.table);
  const side = sides.find((each) => hasBattleEffect(game, each, 'smuggler'));
  const pile = pileIn(game.table, territory);
  if (side && pile)
    income(
      game,
      side.lead,
      takeSpice(game.table, pile, strengthOf(game, side)),
      'SKILL-43',
      `from ${territoryName(territory)} with its Smuggler`,
    );
});
