/** ECAZ-52: an unarmed Ecaz adds the difference between the two leaders to its number dialed. */
import {
  armsOf,
  asSpecialKarama,
  battleOf,
  battleTotal,
  defineModule,
  discOf,
  hasClass,
  noArgs,
  planOf,
  plansRevealed,
  playSpecialKarama,
  sideLedBy,
  strengthOf,
  withAdvanced,
  type Side,
  type TableView,
} from '../../authoring.js';

export const ecazKarama = defineModule('ecaz-karama', withAdvanced('ecaz'));

const inUse = ecazKarama.lasting('difference-added');

/** A weapon counts even if it was not used, and so does a defense that came after the plan. */
function isUnarmed(reader: TableView, side: Side): boolean {
  const plan = planOf(side);
  const acting = armsOf(reader, side);
  return (['weapon', 'defense'] as const).every((slot) => {
    const card = plan[slot];
    return acting[slot] === null && !(card && hasClass(card, slot, slot));
  });
}

function leaderDifference(reader: TableView): number {
  const [aggressor, defender] = battleOf(reader.table).sides;
  return Math.abs(strengthOf(reader, aggressor) - strengthOf(reader, defender));
}

const ask = ecazKarama.decision('ask', noArgs, {
  title: (view) => `Play Karama to add ${leaderDifference(view)} to your number dialed?`,
  who: () => 'ecaz',
  private: true,
  pass: 'Pass',
});

const added = ecazKarama.event<{ amount: number }>(
  'difference-added',
  'ECAZ-52',
  ({ amount }) => `Ecaz adds ${amount}, the difference between the two leaders, to its number dialed.`,
);

const add = ecazKarama.step('add', noArgs, (game) => {
  inUse.begin(game, 'battle');
  added(game, { amount: leaderDifference(game) });
});

asSpecialKarama('ecaz', ecazKarama.action(ask, 'add-difference', 'Add the difference between the leaders')).does(
  (game, seat, { card }) => playSpecialKarama(game, seat, card, add({})),
);

ecazKarama.on(plansRevealed, 'ECAZ-52', (game) => {
  const side = sideLedBy(game.table, 'ecaz');
  if (side && isUnarmed(game, side) && battleOf(game.table).sides.every(discOf)) game.next(ask({}));
});

ecazKarama.adjust(battleTotal, 'ECAZ-52', (total, reader, { lead }) =>
  lead === 'ecaz' && inUse.holds(reader) ? total + leaderDifference(reader) : total,
);
