/** Cyborgs, which are the Ixians' elite forces, and suboids, their regular ones (IX-4 to IX-8). */
import { changeKind, doubled, worthOf } from '../../core/battle/dial.js';
import { battleOf, ownSide } from '../../core/battle/sides.js';
import { bucketsOf, groupsOf } from '../../core/force-fields.js';
import { forceWorth, standingPowers, stillLost, winnerLostForces } from '../../core/hooks/battle.js';
import { collectionRate } from '../../core/hooks/economy.js';
import { destroy } from '../../core/losses.js';
import { ownSpeed } from '../../core/movement/move.js';
import { cancellable, canUse } from '../../core/powers.js';
import { presence } from '../../core/presence.js';
import { forcePrice } from '../../core/economy/revival.js';
import { withFaction } from '../../data/modules.js';
import { counted } from '../../data/names.js';
import { defineModule } from '../../kernel/index.js';
import { count, forceGroups, shape, type ForceGroup } from '../../state/atoms.js';
import { arePresent, countForces, takeFromTanks } from '../../state/forces.js';
import { statusOf, type Table } from '../../state/table.js';

const m = defineModule('cyborgs', withFaction('ixians'));
export { m as cyborgs };

const isCyborg = ({ faction, kind }: ForceGroup): boolean => faction === 'ixians' && kind === 'elite';

m.on(standingPowers, 'IX-4', (game, { seat }) => {
  const side = ownSide(game.table, seat);
  if (side.dials === 'ixians' && worthOf(game, side).some(({ kind }) => kind === 'elite')) {
    game.next(cancellable({ power: 'cyborg-strength', lasts: 'battle' }));
  }
});

m.adjust(forceWorth, 'IX-4', (worths, reader, side) => {
  if (side.dials !== 'ixians') return worths;
  const withSuboids = changeKind(worths, 'regular', (worth) => ({ ...worth, supported: null, unsupported: 0.5 }));
  return canUse(reader, 'cyborg-strength') ? changeKind(withSuboids, 'elite', doubled) : withSuboids;
});

const suboidsInBattle = (table: Table): ForceGroup[] =>
  presence(table, battleOf(table).territory, 'ixians').filter(({ kind }) => kind === 'regular');

const exchanged = m.event<{ amount: number }>(
  'suboids-exchanged',
  'IX-5',
  ({ amount }) => `The Ixians gave up ${counted(amount, 'suboid')} to get back ${counted(amount, 'cyborg')}.`,
);

const exchange = m.step('exchange', shape({ suboids: forceGroups }), (game, { suboids }) => {
  const { table } = game;
  if (!arePresent(table, suboids) || statusOf(table, 'ixians').tanks.elite < countForces(suboids)) return;
  exchanged(game, { amount: countForces(suboids) });
  for (const group of destroy(game, suboids, 'battle', 'IX-5')) {
    takeFromTanks(table, 'ixians', { regular: 0, elite: group.count }, group.location);
  }
});

const offer = m.decision('offer', shape({ lost: count }), {
  title: (_, { lost }) => `Give up suboids to get back up to ${counted(lost, 'cyborg')}?`,
  who: ({ table }) => (suboidsInBattle(table).length > 0 ? 'ixians' : null),
  pass: 'Keep the suboids',
});

m.action(offer, 'exchange-suboids', 'Exchange these suboids')
  .allocation('forces', {
    of: 'forces',
    over: ({ table }, _, { lost }) => ({ buckets: bucketsOf(suboidsInBattle(table)), min: 1, max: lost }),
  })
  .does((game, seat, { forces }) => {
    const suboids = groupsOf(seat, forces);
    const detail = counted(countForces(suboids), 'suboid');
    game.next(cancellable({ power: 'suboid-exchange', detail, proceed: [exchange({ suboids })] }));
  });

m.on(winnerLostForces, 'IX-5', (game, { forces }) => {
  const lost = countForces(stillLost(game, forces, null).filter(isCyborg));
  if (lost > 0 && canUse(game, 'suboid-exchange')) game.next(offer({ lost }));
});

m.adjust(ownSpeed, 'IX-6', (speed, _, { forces }) =>
  forces.some(isCyborg) ? { range: 2, power: 'cyborg-range' } : speed,
);

m.adjust(collectionRate, 'IX-7', (rate, _, group) => (isCyborg(group) ? 3 : rate));

m.adjust(forcePrice, 'IX-8', (price, _, { seat, kind }) => (seat === 'ixians' && kind === 'elite' ? 3 : price));
