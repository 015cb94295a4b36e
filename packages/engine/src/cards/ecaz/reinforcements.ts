/** ECARD-13 to ECARD-15. */
import {
  battleOf,
  battleTotal,
  bucketsOf,
  countForces,
  defineModule,
  destroy,
  forcesIn,
  groupsOf,
  isHome,
  matchingSets,
  oneSeat,
  opposing,
  ownSide,
  ownWorth,
  pickTokens,
  planRefusal,
  refuse,
  reservesOf,
  setsOpenTo,
  tokenCount,
  tokensOf,
  traitorsRevealed,
  withModule,
  type Allocation,
  type FactionId,
  type Plan,
  type Refusal,
  type SeatView,
  type Table,
} from '../../authoring.js';
import { forcesUnderNoField, sideWithNoField } from '../../mechanisms/no-field.js';
import { fillsEitherSlot, includes } from './either-slot.js';

export const reinforcements = defineModule('reinforcements', withModule('ecaz-cards'));

const CARD = 'reinforcements';
const COST = 3;

fillsEitherSlot(reinforcements, CARD);

function fightsAtHome(table: Table, seat: FactionId): boolean {
  return forcesIn(table, battleOf(table).territory, seat).some(({ location }) => isHome(seat, location));
}

function spareReserves(view: SeatView, { dial, spice }: Plan): number {
  const { table, seat } = view;
  const underToken = seat === 'richese' && sideWithNoField(table) ? forcesUnderNoField(view) : 0;
  const dialed = fightsAtHome(table, seat) ? Math.min(...matchingSets(ownWorth(view), dial, spice).map(tokenCount)) : 0;
  return countForces(reservesOf(table, seat)) - underToken - dialed;
}

reinforcements.adjust(planRefusal, 'ECARD-13', (refusal, view, plan) => {
  if (refusal || !includes(plan, CARD) || spareReserves(view, plan) >= COST) return refusal;
  return refuse('too-few-reserves', `Reinforcements needs ${COST} forces to spare in your reserves`);
});

reinforcements.adjust(battleTotal, 'ECARD-14', (total, _, { plan }) => (includes(plan, CARD) ? total + 2 : total));

/** On its own Homeworld a faction must keep the forces it dialed. */
function dialedRefusal(view: SeatView, paid: Allocation): Refusal | null {
  const { table, seat } = view;
  if (!fightsAtHome(table, seat)) return null;
  const { territory } = battleOf(table);
  const there = tokensOf(forcesIn(table, territory, seat));
  const gone = tokensOf(groupsOf(seat, paid).filter(({ location }) => location === territory));
  const setRemains = setsOpenTo(view, ownSide(table, seat)).some(
    (set) => set.regular <= there.regular - gone.regular && set.elite <= there.elite - gone.elite,
  );
  return setRemains ? null : refuse('forces-dialed', 'You need those forces for your dial');
}

const choose = reinforcements.decision('choose', oneSeat, {
  title: `Send ${COST} reserves to the Tanks for Reinforcements`,
  who: (_, { seat }) => seat,
});

reinforcements
  .action(choose, 'lose-forces', 'Lose these forces')
  .allocation('forces', {
    of: 'forces',
    over: ({ table, seat }) => {
      const due = Math.min(COST, countForces(reservesOf(table, seat)));
      return { buckets: bucketsOf(reservesOf(table, seat)), min: due, max: due };
    },
    refuse: (view, { forces }) => dialedRefusal(view, forces),
  })
  .does((game, seat, { forces }) => {
    destroy(game, groupsOf(seat, forces), 'other', 'ECARD-15');
  });

reinforcements.on(traitorsRevealed, 'ECARD-15', (game) => {
  const { table } = game;
  for (const side of battleOf(table).sides) {
    const soleCaller = side.callers.length > 0 && opposing(table, side).callers.length === 0;
    if (soleCaller || !includes(side.plan, CARD)) continue;
    const reserves = reservesOf(table, side.lead);
    if (reserves.length > 1) game.next(choose({ seat: side.lead }));
    else destroy(game, pickTokens(reserves, { regular: COST, elite: COST }), 'other', 'ECARD-15');
  }
});
