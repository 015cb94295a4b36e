/** The Fremen and the worms (FRE-6 to FRE-9, FRE-13, FRE-16, FRE-21). */
import { arrive } from '../../core/movement/arrival.js';
import { bucketsOf, groupsOf } from '../../core/force-fields.js';
import { furtherWorm, spiceBlown, wormAppeared, wormRide, wormRidesBarred } from '../../core/hooks/storm.js';
import { asSpecialKarama, playSpecialKarama } from '../../core/karama.js';
import { cancellable, canUse } from '../../core/powers.js';
import { boardLocations, hasForcesIn, inStorm, landingRefusal } from '../../core/presence.js';
import { blowOf, sparedByWorm, wormAppears } from '../../core/worms.js';
import { SAND_TERRITORIES, type TerritoryId } from '../../data/board.js';
import type { FactionId } from '../../data/factions.js';
import { withAdvanced, withFaction } from '../../data/modules.js';
import { factionName, territoryName } from '../../data/names.js';
import { defineModule } from '../../kernel/index.js';
import { noArgs, oneSeat, seated, shape, spiceCardId, territoryId, type ForceGroup } from '../../state/atoms.js';
import { forcesIn } from '../../state/forces.js';
import { allyOf, type Table } from '../../state/table.js';

const m = defineModule('worm-riders', withFaction('fremen'));
export { m as wormRiders };

const where = shape({ territory: territoryId });

const spared = m.event<{ seat: FactionId }>(
  'spared-by-worm',
  ({ seat }) => (seat === 'fremen' ? 'FRE-6' : 'FRE-13'),
  ({ seat }) => `The worm spared the forces of ${factionName(seat)}.`,
);

const spare = m.step('spare', oneSeat, (game, { seat }) => {
  sparedByWorm.begin(game, 'phase', seat);
  spared(game, { seat });
});

const loseRide = m.step('lose-ride', noArgs, ({ table }) => {
  const worm = blowOf(table).worms.at(-1);
  if (worm) worm.ride = false;
});

m.on(wormAppeared, 'FRE-6', (game, { territory, devours }) => {
  if (!devours || !hasForcesIn(game.table, 'fremen', territory)) return;
  game.next(
    cancellable({
      power: 'worm-immunity',
      detail: `in ${territoryName(territory)}`,
      proceed: [spare({ seat: 'fremen' })],
      otherwise: [loseRide({})],
    }),
  );
});

const protect = m.decision('protect', where.extend({ seat: seated }), {
  title: (_, { seat, territory }) => `Protect ${factionName(seat)} from the worm in ${territoryName(territory)}?`,
  who: () => 'fremen',
  pass: 'Let them be devoured',
});

m.action(protect, 'protect-ally', 'Protect them').does((game, _seat, _fields, { seat, territory }) => {
  game.next(
    cancellable({ power: 'worm-protection', detail: `in ${territoryName(territory)}`, proceed: [spare({ seat })] }),
  );
});

m.on(wormAppeared, 'FRE-13', (game, { territory, devours }) => {
  const ally = allyOf(game.table, 'fremen');
  if (devours && ally && hasForcesIn(game.table, ally, territory)) game.next(protect({ seat: ally, territory }));
});

export const ridersIn = (table: Table, territory: TerritoryId): ForceGroup[] =>
  forcesIn(table, territory, 'fremen').filter(({ location }) => !inStorm(table, location));

const ride = m.decision('ride', where, {
  title: (_, { territory }) => `Ride the worm from ${territoryName(territory)}?`,
  who: ({ table }, { territory }) => (ridersIn(table, territory).length > 0 ? 'fremen' : null),
  pass: 'Stay',
});

m.action(ride, 'ride', 'Ride the worm')
  .one('to', {
    of: 'location',
    options: ({ table }) => boardLocations(table),
    refuse: (view, { to }) => landingRefusal(view, view.seat, to),
  })
  .allocation('forces', {
    of: 'forces',
    over: ({ table }, { to }, { territory }) => ({
      buckets: bucketsOf(ridersIn(table, territory).filter(({ location }) => location !== to)),
      min: 1,
    }),
  })
  .does((game, seat, { to, forces }) =>
    game.next(arrive({ seat, forces: groupsOf(seat, forces), to, how: 'ride', rule: 'FRE-7' })),
  );

/** The Great Maker gives a ride of its own instead (DISC-9). */
m.on(wormRide, 'FRE-7', (game, args) => {
  const worm = blowOf(game.table).worms[args.worm];
  if (worm?.ride && worm.card !== 'great-maker' && !wormRidesBarred(game, false, null))
    game.next(ride({ territory: worm.territory }));
});

const advanced = defineModule('makers', withAdvanced('fremen'));
export { advanced as makers };

const place = advanced.decision('place', shape({ card: spiceCardId.nullable() }), {
  title: 'Send the further worm to a sand territory?',
  who: (game) => (canUse(game, 'worm-placement') ? 'fremen' : null),
  pass: 'Let it follow the first',
});

advanced
  .action(place, 'place-worm', 'Send the worm')
  .one('territory', { of: 'territory', options: SAND_TERRITORIES })
  .does((game, _, { territory }, { card }) => {
    const proceed = [wormAppears({ territory, card, devours: true })];
    game.next(
      cancellable({ power: 'worm-placement', detail: `in ${territoryName(territory)}`, lasts: 'turn', proceed }),
    );
  });

advanced.on(furtherWorm, 'FRE-16', (game, worm) => game.next(place(worm)));

const summon = advanced.step('summon', where, (game, { territory }) => {
  blowOf(game.table).nexus = true;
  game.next(wormAppears({ territory, card: null, devours: true }));
});

const call = advanced.decision('call', noArgs, {
  title: 'Play Karama to call a worm?',
  who: () => 'fremen',
  private: true,
  pass: 'Call no worm',
});

asSpecialKarama('fremen', advanced.action(call, 'call-worm', 'Play Karama to call a worm'))
  .one('territory', { of: 'territory', options: SAND_TERRITORIES })
  .does((game, seat, { card, territory }) => playSpecialKarama(game, seat, card, summon({ territory })));

advanced.on(spiceBlown, 'FRE-21', (game) => {
  if (game.table.turn > 1) game.next(call({}));
});
