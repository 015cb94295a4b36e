/** ECARD-16 to ECARD-21. */
import {
  battleOf,
  bucketsOf,
  countForces,
  defineModule,
  distinct,
  factionName,
  forcesPhrase,
  groupsOf,
  isHome,
  its,
  oneSeat,
  ownSide,
  pickTokens,
  planCardsRefusal,
  refuse,
  returnToReserves,
  tokenCount,
  traitorsRevealed,
  withModule,
  type FactionId,
  type ForceGroup,
  type Play,
  type TableView,
  type Tokens,
} from '../../authoring.js';
import { dialedRefusal, inBattle, settleDialed, undialedOf } from '../../mechanisms/undialed.js';
import { fillsEitherSlot, includes } from './either-slot.js';

export const harassAndWithdraw = defineModule('harass-and-withdraw', withModule('ecaz-cards'));

const CARD = 'harass-and-withdraw';

fillsEitherSlot(harassAndWithdraw, CARD);

harassAndWithdraw.adjust(planCardsRefusal, 'ECARD-16', (refusal, { table, seat }, plan) => {
  if (refusal || !includes(plan, CARD) || !inBattle(table, seat).some(({ location }) => isHome(seat, location)))
    return refusal;
  return refuse('at-home', 'You cannot withdraw from your own Homeworld');
});

const leaving = (reader: TableView, seat: FactionId): Tokens => undialedOf(reader, ownSide(reader.table, seat), seat);

const withdrew = harassAndWithdraw.event<{ seat: FactionId; forces: ForceGroup[] }>(
  'forces-withdrew',
  'ECARD-17',
  ({ seat, forces }) => `${factionName(seat)} withdrew ${forcesPhrase(forces)} to ${its(seat)} reserves.`,
);

function sendHome(game: Play, seat: FactionId, forces: ForceGroup[]): void {
  for (const group of forces) returnToReserves(game.table, group);
  withdrew(game, { seat, forces });
}

const choose = harassAndWithdraw.decision('choose', oneSeat, {
  title: 'Choose the undialed forces that withdraw',
  who: (_, { seat }) => seat,
});

harassAndWithdraw
  .action(choose, 'withdraw-forces', 'Withdraw these forces')
  .allocation('forces', {
    of: 'forces',
    over: (view) => {
      const due = tokenCount(leaving(view, view.seat));
      return { buckets: bucketsOf(inBattle(view.table, view.seat)), min: due, max: due };
    },
    refuse: (view, { forces }) => dialedRefusal(view, view.seat, forces),
  })
  .does((game, seat, { forces }) => sendHome(game, seat, groupsOf(seat, forces)));

const withdraw = harassAndWithdraw.step('withdraw', oneSeat, (game, { seat }) => {
  const groups = inBattle(game.table, seat);
  const due = leaving(game, seat);
  const inSeveralSectors = distinct(groups.map(({ location }) => location)).length > 1;
  if (inSeveralSectors && tokenCount(due) > 0 && tokenCount(due) < countForces(groups)) game.next(choose({ seat }));
  else sendHome(game, seat, pickTokens(groups, due));
});

harassAndWithdraw.on(traitorsRevealed, 'ECARD-17', (game) => {
  const { sides } = battleOf(game.table);
  if (sides.some(({ callers }) => callers.length > 0)) return;
  for (const { lead: seat, dials, plan } of sides) {
    if (includes(plan, CARD)) game.next(...(dials === seat ? [settleDialed({ seat })] : []), withdraw({ seat }));
  }
});
