/** Cyborgs, which are the Ixians' elite forces, and suboids, their regular ones (IX-4 to IX-8). */
import {
  arePresent,
  battleOf,
  bucketsOf,
  cancellable,
  canUse,
  changeKind,
  collectionRate,
  count,
  counted,
  countForces,
  defineModule,
  destroy,
  doubled,
  forceGroups,
  forcePrice,
  forceWorth,
  groupsOf,
  ownSide,
  ownSpeed,
  presence,
  shape,
  standingPowers,
  statusOf,
  stillLost,
  takeFromTanks,
  winnerLostForces,
  withFaction,
  worthOf,
  type ForceGroup,
  type Table,
} from '../../authoring.js';

export const cyborgs = defineModule('cyborgs', withFaction('ixians'));

const isCyborg = ({ faction, kind }: ForceGroup): boolean => faction === 'ixians' && kind === 'elite';

cyborgs.on(standingPowers, 'IX-4', (game, { seat }) => {
  const side = ownSide(game.table, seat);
  if (side.dials === 'ixians' && worthOf(game, side).some(({ kind }) => kind === 'elite')) {
    game.next(cancellable({ power: 'cyborg-strength', lasts: 'battle' }));
  }
});

cyborgs.adjust(forceWorth, 'IX-4', (worths, reader, side) => {
  if (side.dials !== 'ixians') return worths;
  const withSuboids = changeKind(worths, 'regular', (worth) => ({ ...worth, supported: null, unsupported: 0.5 }));
  return canUse(reader, 'cyborg-strength') ? changeKind(withSuboids, 'elite', doubled) : withSuboids;
});

const suboidsInBattle = (table: Table): ForceGroup[] =>
  presence(table, battleOf(table).territory, 'ixians').filter(({ kind }) => kind === 'regular');

const exchanged = cyborgs.event<{ amount: number }>(
  'suboids-exchanged',
  'IX-5',
  ({ amount }) => `The Ixians gave up ${counted(amount, 'suboid')} to get back ${counted(amount, 'cyborg')}.`,
);

const exchange = cyborgs.step('exchange', shape({ suboids: forceGroups }), (game, { suboids }) => {
  const { table } = game;
  if (!arePresent(table, suboids) || statusOf(table, 'ixians').tanks.elite < countForces(suboids)) return;
  exchanged(game, { amount: countForces(suboids) });
  for (const group of destroy(game, suboids, 'battle', 'IX-5')) {
    takeFromTanks(table, 'ixians', { regular: 0, elite: group.count }, group.location);
  }
});

const offer = cyborgs.decision('offer', shape({ lost: count }), {
  title: (_, { lost }) => `Give up suboids to get back up to ${counted(lost, 'cyborg')}?`,
  who: ({ table }) => (suboidsInBattle(table).length > 0 ? 'ixians' : null),
  pass: 'Keep the suboids',
});

cyborgs
  .action(offer, 'exchange-suboids', 'Exchange these suboids')
  .allocation('forces', {
    of: 'forces',
    over: ({ table }, _, { lost }) => ({ buckets: bucketsOf(suboidsInBattle(table)), min: 1, max: lost }),
  })
  .does((game, seat, { forces }) => {
    const suboids = groupsOf(seat, forces);
    const detail = counted(countForces(suboids), 'suboid');
    game.next(cancellable({ power: 'suboid-exchange', detail, proceed: [exchange({ suboids })] }));
  });

cyborgs.on(winnerLostForces, 'IX-5', (game, { forces }) => {
  const lost = countForces(stillLost(game, forces, null).filter(isCyborg));
  if (lost > 0 && canUse(game, 'suboid-exchange')) game.next(offer({ lost }));
});

cyborgs.adjust(ownSpeed, 'IX-6', (speed, _, { forces }) =>
  forces.some(isCyborg) ? { range: 2, power: 'cyborg-range' } : speed,
);

cyborgs.adjust(collectionRate, 'IX-7', (rate, _, group) => (isCyborg(group) ? 3 : rate));

cyborgs.adjust(forcePrice, 'IX-8', (price, _, { seat, kind }) => (seat === 'ixians' && kind === 'elite' ? 3 : price));
