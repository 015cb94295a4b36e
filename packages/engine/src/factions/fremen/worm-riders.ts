/** The Fremen and the worms (FRE-6 to FRE-9, FRE-13, FRE-16, FRE-21). */
import {
  allyOf,
  arrive,
  asSpecialKarama,
  blowOf,
  boardLocations,
  bucketsOf,
  cancellable,
  canUse,
  defineModule,
  factionName,
  forcesIn,
  furtherWorm,
  groupsOf,
  hasForcesIn,
  isStormbound,
  landingRefusal,
  noArgs,
  oneSeat,
  playSpecialKarama,
  SAND_TERRITORIES,
  seated,
  shape,
  sparedByWorm,
  spiceBlown,
  spiceCardId,
  territoryId,
  territoryName,
  withAdvanced,
  withFaction,
  wormAppeared,
  wormAppears,
  wormRide,
  wormRidesBarred,
  type FactionId,
  type ForceGroup,
  type TableView,
  type TerritoryId,
} from '../../authoring.js';

export const wormRiders = defineModule('worm-riders', withFaction('fremen'));

const where = shape({ territory: territoryId });

const spared = wormRiders.event<{ seat: FactionId }>(
  'spared-by-worm',
  ({ seat }) => (seat === 'fremen' ? 'FRE-6' : 'FRE-13'),
  ({ seat }) => `The worm spared the forces of ${factionName(seat)}.`,
);

const spare = wormRiders.step('spare', oneSeat, (game, { seat }) => {
  sparedByWorm.begin(game, 'phase', seat);
  spared(game, { seat });
});

const loseRide = wormRiders.step('lose-ride', noArgs, ({ table }) => {
  const worm = blowOf(table).worms.at(-1);
  if (worm) worm.ride = false;
});

wormRiders.on(wormAppeared, 'FRE-6', (game, { territory, devours }) => {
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

const protect = wormRiders.decision('protect', where.extend({ seat: seated }), {
  title: (_, { seat, territory }) => `Protect ${factionName(seat)} from the worm in ${territoryName(territory)}?`,
  who: (game) => (canUse(game, 'worm-protection') ? 'fremen' : null),
  pass: 'Let them be devoured',
});

wormRiders.action(protect, 'protect-ally', 'Protect them').does((game, _seat, _fields, { seat, territory }) => {
  game.next(
    cancellable({ power: 'worm-protection', detail: `in ${territoryName(territory)}`, proceed: [spare({ seat })] }),
  );
});

wormRiders.on(wormAppeared, 'FRE-13', (game, { territory, devours }) => {
  const ally = allyOf(game.table, 'fremen');
  if (devours && ally && hasForcesIn(game.table, ally, territory)) game.next(protect({ seat: ally, territory }));
});

const ridersIn = (reader: TableView, territory: TerritoryId): ForceGroup[] =>
  forcesIn(reader.table, territory, 'fremen').filter(
    ({ location }) => !isStormbound(reader, location, { act: 'ride', seat: 'fremen' }),
  );

const ride = wormRiders.decision('ride', where, {
  title: (_, { territory }) => `Ride the worm from ${territoryName(territory)}?`,
  who: (game, { territory }) => (ridersIn(game, territory).length > 0 ? 'fremen' : null),
  pass: 'Stay',
});

wormRiders
  .action(ride, 'ride', 'Ride the worm')
  .one('to', {
    of: 'location',
    options: ({ table }) => boardLocations(table),
    refuse: (view, { to }) => landingRefusal(view, view.seat, to, 'ride'),
  })
  .allocation('forces', {
    of: 'forces',
    over: (view, { to }, { territory }) => ({
      buckets: bucketsOf(ridersIn(view, territory).filter(({ location }) => location !== to)),
      min: 1,
    }),
  })
  .does((game, seat, { to, forces }) =>
    game.next(arrive({ seat, forces: groupsOf(seat, forces), to, how: 'ride', rule: 'FRE-7' })),
  );

/** The Great Maker gives a ride of its own instead (DISC-9). */
wormRiders.on(wormRide, 'FRE-7', (game, args) => {
  const worm = blowOf(game.table).worms[args.worm];
  if (worm?.ride && worm.card !== 'great-maker' && !wormRidesBarred(game, false, null))
    game.next(ride({ territory: worm.territory }));
});

export const makers = defineModule('makers', withAdvanced('fremen'));

const place = makers.decision('place', shape({ card: spiceCardId.nullable() }), {
  title: 'Send the further worm to a sand territory?',
  who: (game) => (canUse(game, 'worm-placement') ? 'fremen' : null),
  pass: 'Let it follow the first',
});

makers
  .action(place, 'place-worm', 'Send the worm')
  .one('territory', { of: 'territory', options: SAND_TERRITORIES })
  .does((game, _, { territory }, { card }) => {
    const proceed = [wormAppears({ territory, card, devours: true })];
    game.next(
      cancellable({ power: 'worm-placement', detail: `in ${territoryName(territory)}`, lasts: 'turn', proceed }),
    );
  });

makers.on(furtherWorm, 'FRE-16', (game, worm) => game.next(place(worm)));

const summon = makers.step('summon', where, (game, { territory }) => {
  blowOf(game.table).nexus = true;
  game.next(wormAppears({ territory, card: null, devours: true }));
});

const call = makers.decision('call', noArgs, {
  title: 'Play Karama to call a worm?',
  who: () => 'fremen',
  private: true,
  pass: 'Call no worm',
});

asSpecialKarama('fremen', makers.action(call, 'call-worm', 'Play Karama to call a worm'))
  .one('territory', { of: 'territory', options: SAND_TERRITORIES })
  .does((game, seat, { card, territory }) => playSpecialKarama(game, seat, card, summon({ territory })));

makers.on(spiceBlown, 'FRE-21', (game) => {
  if (game.table.turn > 1) game.next(call({}));
});
