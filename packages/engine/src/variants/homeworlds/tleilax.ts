/** HOME-84 to HOME-88. */
import {
  allyRefusal,
  arrive,
  boardLocations,
  count,
  counted,
  defineModule,
  freeRevivalEarns,
  FROM_RESERVES,
  phaseOpening,
  revived,
  shape,
  shipmentDestinationRefusal,
  territoryOf,
  type ForceGroup,
} from '../../authoring.js';
import { faceDancerBarred } from '../../mechanisms/face-dancers.js';
import {
  foreignWorlds,
  isOccupierOrAlly,
  isPenalised,
  populationOf,
  wasHighBefore,
  withWorld,
} from '../../mechanisms/homeworlds.js';

const WORLD = 'world:tleilax';

export const tleilax = defineModule('tleilax', withWorld(WORLD));

const send = tleilax.decision('send', shape({ most: count }), {
  title: (_, { most }) => `Send up to ${counted(most, 'free force')} straight from Tleilax?`,
  who: () => 'tleilaxu',
  pass: 'Leave them in reserves',
});

tleilax
  .action(send, 'send-revived', 'Send them')
  .one('to', {
    of: 'location',
    options: ({ table, seat }) => [...boardLocations(table), ...foreignWorlds(table, seat)],
    refuse: (view, { to }) =>
      shipmentDestinationRefusal(view, FROM_RESERVES, null, to) ?? allyRefusal(view, view.seat, territoryOf(to)),
  })
  .number('count', {
    range: ({ table }, _, { most }) => ({ min: 1, max: Math.min(most, populationOf(table, WORLD)) }),
  })
  .does((game, seat, picked) => {
    const forces: ForceGroup[] = [{ faction: seat, location: WORLD, kind: 'regular', count: picked.count }];
    game.next(arrive({ seat, forces, to: picked.to, how: 'placement', rule: 'HOME-84' }));
  });

tleilax.on(revived, 'HOME-84', (game, { seat, forces, free }) => {
  if (seat === 'tleilaxu' && free.regular > 0 && wasHighBefore(game.table, WORLD, forces))
    game.next(send({ most: free.regular }));
});

const incomeLost = tleilax.lasting('tleilax-income-lost');

const lost = tleilax.event<object>(
  'tleilax-income-lost',
  'HOME-86',
  () => "Tleilax is low or occupied, so other factions' free revivals earn the Tleilaxu nothing in this phase.",
);

tleilax.on(phaseOpening, 'HOME-86', (game) => {
  if (game.table.phase !== 'revival' || !isPenalised(game.table, WORLD)) return;
  incomeLost.begin(game, 'phase');
  lost(game, {});
});

tleilax.adjust(
  freeRevivalEarns,
  'HOME-86',
  (earns, reader, seat) => earns && (seat === 'tleilaxu' || !incomeLost.holds(reader)),
);

tleilax.adjust(
  faceDancerBarred,
  'HOME-88',
  (barred, { table }, { lead }) => barred || isOccupierOrAlly(table, WORLD, lead),
);
