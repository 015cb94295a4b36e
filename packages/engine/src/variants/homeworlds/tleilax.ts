/** HOME-84 to HOME-88. */
import { arrive } from '../../core/movement/arrival.js';
import { faceDancerBarred } from '../../mechanisms/face-dancers.js';
import {
  foreignWorlds,
  isOccupierOrAlly,
  isPenalised,
  populationOf,
  wasHighBefore,
  withWorld,
} from '../../mechanisms/homeworlds.js';
import { phaseOpening } from '../../core/hooks/turn.js';
import { allyRefusal, boardLocations } from '../../core/presence.js';
import { freeRevivalEarns, revived } from '../../core/economy/revival.js';
import { shipmentDestinationRefusal } from '../../core/movement/ship-action.js';
import { FROM_RESERVES } from '../../core/movement/shipment.js';
import { territoryOf } from '../../data/board.js';
import { counted } from '../../data/names.js';
import { defineModule } from '../../kernel/index.js';
import { count, shape, type ForceGroup } from '../../state/atoms.js';

const WORLD = 'world:tleilax';

const m = defineModule('tleilax', withWorld(WORLD));
export { m as tleilax };

const send = m.decision('send', shape({ most: count }), {
  title: (_, { most }) => `Send up to ${counted(most, 'free force')} straight from Tleilax?`,
  who: () => 'tleilaxu',
  pass: 'Leave them in reserves',
});

m.action(send, 'send-revived', 'Send them')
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

m.on(revived, 'HOME-84', (game, { seat, forces, free }) => {
  if (seat === 'tleilaxu' && free.regular > 0 && wasHighBefore(game.table, WORLD, forces))
    game.next(send({ most: free.regular }));
});

const incomeLost = m.lasting('tleilax-income-lost');

const lost = m.event<object>(
  'tleilax-income-lost',
  'HOME-86',
  () => "Tleilax is low or occupied, so other factions' free revivals earn the Tleilaxu nothing in this phase.",
);

m.on(phaseOpening, 'HOME-86', (game) => {
  if (game.table.phase !== 'revival' || !isPenalised(game.table, WORLD)) return;
  incomeLost.begin(game, 'phase');
  lost(game, {});
});

m.adjust(
  freeRevivalEarns,
  'HOME-86',
  (earns, reader, seat) => earns && (seat === 'tleilaxu' || !incomeLost.holds(reader)),
);

m.adjust(faceDancerBarred, 'HOME-88', (barred, { table }, { lead }) => barred || isOccupierOrAlly(table, WORLD, lead));
