/** Which forces a side did not dial, for the rules that withdraw, rescue or count them (ECARD-18, SKILL-28, DISC-22). */
import {
  anyOf,
  battleOf,
  defineModule,
  groupsOf,
  oneSeat,
  ownSide,
  presence,
  refuse,
  setsOpenTo,
  tokenBuckets,
  tokenCount,
  tokensIn,
  tokensOf,
  withModule,
  type Allocation,
  type Buckets,
  type FactionId,
  type ForceGroup,
  type Refusal,
  type Side,
  type Table,
  type TableView,
  type Tokens,
} from '../authoring.js';
import { addedForces } from './joint-side.js';

export const undialedRules = defineModule(
  'undialed',
  anyOf(withModule('ecaz-cards'), withModule('leader-skills'), withModule('discoveries')),
);

export const inBattle = (table: Table, seat: FactionId): ForceGroup[] =>
  presence(table, battleOf(table).territory, seat);

function setBuckets(sets: readonly Tokens[]): Buckets {
  const most = {
    regular: Math.max(...sets.map(({ regular }) => regular)),
    elite: Math.max(...sets.map(({ elite }) => elite)),
  };
  return {
    buckets: tokenBuckets(most),
    min: Math.min(...sets.map(tokenCount)),
    max: Math.max(...sets.map(tokenCount)),
  };
}

const say = undialedRules.decision('say', oneSeat, { title: 'Which forces did you dial?', who: (_, { seat }) => seat });

undialedRules
  .action(say, 'name-dialed', 'These were dialed')
  .allocation('forces', {
    of: 'forces',
    over: (view) => setBuckets(setsOpenTo(view, ownSide(view.table, view.seat))),
    refuse: (view, { forces }) => {
      const { regular, elite } = tokensIn(forces);
      const matches = setsOpenTo(view, ownSide(view.table, view.seat)).some(
        (set) => set.regular === regular && set.elite === elite,
      );
      return matches ? null : refuse('no-matching-set', 'Those forces do not add up to your dial');
    },
  })
  .does(({ table }, seat, { forces }) => {
    ownSide(table, seat).dialed = tokensIn(forces);
  });

/** Fixes the matching set of the side that `seat` leads, asking only if it has several. */
export const settleDialed = undialedRules.step('settle', oneSeat, (game, { seat }) => {
  const side = ownSide(game.table, seat);
  const [only, ...others] = setsOpenTo(game, side);
  if (others.length > 0) game.next(say({ seat }));
  else side.dialed = only ?? null;
});

/** One member's undialed forces that are still in the battle. The side's set must be settled. */
export function undialedOf(reader: TableView, side: Side, member: FactionId): Tokens {
  const there = tokensOf(inBattle(reader.table, member));
  const dialed = member === side.dials ? side.dialed : { regular: addedForces(reader, side), elite: 0 };
  return {
    regular: Math.max(0, there.regular - (dialed?.regular ?? 0)),
    elite: Math.max(0, there.elite - (dialed?.elite ?? 0)),
  };
}

/** For an allocation of the lead's forces that may hold only undialed ones. */
export function dialedRefusal(reader: TableView, seat: FactionId, forces: Allocation): Refusal | null {
  const taken = tokensOf(groupsOf(seat, forces));
  const undialed = undialedOf(reader, ownSide(reader.table, seat), seat);
  return taken.regular <= undialed.regular && taken.elite <= undialed.elite
    ? null
    : refuse('forces-dialed', 'Only undialed forces can leave');
}
