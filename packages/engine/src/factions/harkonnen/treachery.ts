/** Four traitors, two starting cards, the bonus card and the call for an ally (HARK-2 to HARK-6). */
import { battleOf, sideLedBy } from '../../core/battle/sides.js';
import { callTraitor, canCallFor, traitorDecision } from '../../core/battle/traitors.js';
import { drawIntoHand, hasRoom } from '../../core/cards.js';
import { traitorsRevealed } from '../../core/hooks/battle.js';
import { lotSold } from '../../core/hooks/economy.js';
import { keepsAllTraitors, startingCards } from '../../core/hooks/turn.js';
import { cancellable } from '../../core/powers.js';
import { must } from '../../data/ids.js';
import { withFaction } from '../../data/modules.js';
import { defineModule } from '../../kernel/index.js';
import { noArgs } from '../../state/atoms.js';
import type { Side } from '../../state/battle.js';
import { removeOne } from '../../state/lists.js';
import { allyOf, type Table } from '../../state/table.js';

const m = defineModule('harkonnen', withFaction('harkonnen'));
export { m as treachery };

m.adjust(keepsAllTraitors, 'HARK-2', (keeps, _, seat) => keeps || seat === 'harkonnen');

m.on(startingCards, 'HARK-3', (game) => {
  drawIntoHand(game, 'harkonnen', 'HARK-3');
});

const bonusDrawn = m.event<object>('bonus-card-drawn', 'HARK-4', () => 'Harkonnen drew a bonus card.');

const drawBonus = m.step('draw-bonus', noArgs, (game) => {
  if (hasRoom(game, 'harkonnen') && drawIntoHand(game, 'harkonnen', 'HARK-4')) bonusDrawn(game, {});
});

m.on(lotSold, 'HARK-4', (game, { seat }) => {
  if (seat === 'harkonnen' && hasRoom(game, seat))
    game.next(cancellable({ power: 'bonus-card', proceed: [drawBonus({})] }));
});

const allySide = (table: Table): Side | undefined => sideLedBy(table, allyOf(table, 'harkonnen'));

m.action(traitorDecision, 'call-for-ally', 'Call traitor for your ally')
  .by('harkonnen')
  .when((view) => canCallFor(view, allySide(view.table)))
  .does((game, seat) => callTraitor(game, seat, must(allySide(game.table), "the ally's side")));

const voidCall = m.step('void-call', noArgs, ({ table }) => {
  for (const { lead, callers } of battleOf(table).sides) if (lead !== 'harkonnen') removeOne(callers, 'harkonnen');
});

m.on(traitorsRevealed, 'HARK-6', (game) => {
  if (allySide(game.table)?.callers.includes('harkonnen'))
    game.next(cancellable({ power: 'ally-traitor', otherwise: [voidCall({})] }));
});
