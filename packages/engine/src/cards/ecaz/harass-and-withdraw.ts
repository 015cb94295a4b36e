/** ECARD-16 to ECARD-21. */
import { battleOf, ownSide } from '../../core/battle/sides.js';
import { dialedRefusal, inBattle, settleDialed, undialedOf } from '../../mechanisms/undialed.js';
import { bucketsOf, forcesPhrase, groupsOf } from '../../core/force-fields.js';
import { planCardsRefusal, traitorsRevealed } from '../../core/hooks/battle.js';
import type { FactionId } from '../../data/factions.js';
import { withModule } from '../../data/modules.js';
import { factionName } from '../../data/names.js';
import { defineModule, refuse, type Play, type TableView } from '../../kernel/index.js';
import { oneSeat, type ForceGroup, type Tokens } from '../../state/atoms.js';
import { countForces, isHome, pickTokens, returnToReserves, tokenCount } from '../../state/forces.js';
import { distinct } from '../../state/lists.js';
import { fillsEitherSlot, includes } from './either-slot.js';

const m = defineModule('harass-and-withdraw', withModule('ecaz-cards'));
export { m as harassAndWithdraw };

const CARD = 'harass-and-withdraw';

fillsEitherSlot(m, CARD);

m.adjust(planCardsRefusal, 'ECARD-16', (refusal, { table, seat }, plan) => {
  if (refusal || !includes(plan, CARD) || !inBattle(table, seat).some(({ location }) => isHome(seat, location)))
    return refusal;
  return refuse('at-home', 'You cannot withdraw from your own Homeworld');
});

const leaving = (reader: TableView, seat: FactionId): Tokens => undialedOf(reader, ownSide(reader.table, seat), seat);

const withdrew = m.event<{ seat: FactionId; forces: ForceGroup[] }>(
  'forces-withdrew',
  'ECARD-17',
  ({ seat, forces }) => `${factionName(seat)} withdrew ${forcesPhrase(forces)} to its reserves.`,
);

function sendHome(game: Play, seat: FactionId, forces: ForceGroup[]): void {
  for (const group of forces) returnToReserves(game.table, group);
  withdrew(game, { seat, forces });
}

const choose = m.decision('choose', oneSeat, {
  title: 'Choose the undialed forces that withdraw',
  who: (_, { seat }) => seat,
});

m.action(choose, 'withdraw-forces', 'Withdraw these forces')
  .allocation('forces', {
    of: 'forces',
    over: (view) => {
      const due = tokenCount(leaving(view, view.seat));
      return { buckets: bucketsOf(inBattle(view.table, view.seat)), min: due, max: due };
    },
    refuse: (view, { forces }) => dialedRefusal(view, view.seat, forces),
  })
  .does((game, seat, { forces }) => sendHome(game, seat, groupsOf(seat, forces)));

const withdraw = m.step('withdraw', oneSeat, (game, { seat }) => {
  const groups = inBattle(game.table, seat);
  const due = leaving(game, seat);
  const inSeveralSectors = distinct(groups.map(({ location }) => location)).length > 1;
  if (inSeveralSectors && tokenCount(due) > 0 && tokenCount(due) < countForces(groups)) game.next(choose({ seat }));
  else sendHome(game, seat, pickTokens(groups, due));
});

m.on(traitorsRevealed, 'ECARD-17', (game) => {
  const { sides } = battleOf(game.table);
  if (sides.some(({ callers }) => callers.length > 0)) return;
  for (const { lead: seat, dials, plan } of sides) {
    if (includes(plan, CARD)) game.next(...(dials === seat ? [settleDialed({ seat })] : []), withdraw({ seat }));
  }
});
