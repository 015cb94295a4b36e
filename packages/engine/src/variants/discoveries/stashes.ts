/** The one-use tokens (DISC-27 to DISC-29). */
import { arrived } from '../../core/movement/arrival.js';
import { discard, drawIntoHand, handLimit } from '../../core/cards.js';
import { moveAction } from '../../core/movement/move-action.js';
import { movementRange } from '../../core/movement/move.js';
import { income } from '../../core/economy/payment.js';
import type { FactionId } from '../../data/factions.js';
import { factionName } from '../../data/names.js';
import { defineModule, type TableView } from '../../kernel/index.js';
import { oneSeat, seated } from '../../state/atoms.js';
import { freeCards } from '../../state/holds.js';
import { distinct } from '../../state/lists.js';
import { statusOf } from '../../state/table.js';
import { discoveryRevealed, turnUp, withDiscoveries } from './tokens.js';

const m = defineModule('stashes', withDiscoveries);
export { m as stashes };

const overLimit = m.decision('discard', oneSeat, {
  title: 'Discard a card to keep within your hand limit',
  who: (game, { seat }) => (statusOf(game.table, seat).handSize > handLimit(game, seat) ? seat : null),
});

m.action(overLimit, 'discard', 'Discard')
  .one('card', { of: 'card', options: ({ secrets }) => distinct(freeCards(secrets)) })
  .does((game, seat, { card }) => discard(game, seat, [card], 'DISC-27'));

m.on(discoveryRevealed, 'DISC-27', (game, { seat, token }) => {
  if (token === 'treachery-card-stash' && drawIntoHand(game, seat, 'DISC-27')) game.next(overLimit({ seat }));
});

m.on(discoveryRevealed, 'DISC-28', (game, { seat, token }) => {
  if (token === 'spice-stash') income(game, seat, 7, 'DISC-28', 'from the Spice Stash');
});

/** By its holder: the turn in which it was found. */
export const ornithopterToken = m.lasting('ornithopter-token');

m.on(discoveryRevealed, 'DISC-29', (game, { seat, token }) => {
  if (token === 'ornithopter') ornithopterToken.begin(game, 'game', seat, game.table.turn);
});

m.staging('ornithopterToken', seated, (game, holder) => {
  if (!holder) return;
  turnUp(game, 'ornithopter');
  ornithopterToken.begin(game, 'game', holder, 0);
});

const maySpend = (reader: TableView, seat: FactionId): boolean =>
  ornithopterToken.values(reader, seat).some((found) => Number(found) < reader.table.turn);

m.extend(moveAction, 'from')
  .flag('ornithopterToken', {
    label: 'Spend your Ornithopter token for a range of 3',
    when: (view) => maySpend(view, view.seat),
  })
  .does();

m.adjust(movementRange, 'DISC-29', (range, _, { extras }) => (extras.ornithopterToken === true ? 3 : range));

const spent = m.event<{ seat: FactionId }>(
  'ornithopter-token-spent',
  'DISC-29',
  ({ seat }) => `${factionName(seat)} spent its Ornithopter token.`,
);

m.on(arrived, 'DISC-29', (game, { seat, extras }) => {
  if (extras.ornithopterToken !== true) return;
  ornithopterToken.end(game);
  spent(game, { seat });
});
