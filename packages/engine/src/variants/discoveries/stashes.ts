/** The one-use tokens (DISC-27 to DISC-29). */
import {
  arrived,
  defineModule,
  discard,
  distinct,
  drawIntoHand,
  factionName,
  freeCards,
  handLimit,
  income,
  its,
  moveAction,
  movementRange,
  oneSeat,
  pieces,
  seated,
  statusOf,
  type FactionId,
  type TableView,
} from '../../authoring.js';
import { discoveryRevealed, turnUp, withDiscoveries } from './discoveries.js';

export const stashes = defineModule('stashes', withDiscoveries);

const overLimit = stashes.decision('discard', oneSeat, {
  title: 'Discard a card to keep within your hand limit',
  who: (game, { seat }) => (statusOf(game.table, seat).handSize > handLimit(game, seat) ? seat : null),
});

stashes
  .action(overLimit, 'discard', 'Discard')
  .one('card', { of: 'card', options: ({ secrets }) => distinct(freeCards(secrets)) })
  .does((game, seat, { card }) => discard(game, seat, [card], 'DISC-27'));

stashes.on(discoveryRevealed, 'DISC-27', (game, { seat, token }) => {
  if (token === 'treachery-card-stash' && drawIntoHand(game, seat, 'DISC-27')) game.next(overLimit({ seat }));
});

stashes.on(discoveryRevealed, 'DISC-28', (game, { seat, token }) => {
  if (token === 'spice-stash') income(game, seat, 7, 'DISC-28', 'from the Spice Stash');
});

/** By its holder: the turn in which it was found. */
const ornithopterToken = stashes.lasting('ornithopter-token');

stashes.on(discoveryRevealed, 'DISC-29', (game, { seat, token }) => {
  if (token === 'ornithopter') ornithopterToken.begin(game, 'game', seat, game.table.turn);
});

stashes.staging('ornithopterToken', seated, (game, holder) => {
  if (!holder) return;
  turnUp(game, 'ornithopter');
  ornithopterToken.begin(game, 'game', holder, 0);
});

const maySpend = (reader: TableView, seat: FactionId): boolean =>
  ornithopterToken.values(reader, seat).some((found) => Number(found) < reader.table.turn);

stashes
  .extend(moveAction, 'from')
  .flag('ornithopterToken', {
    label: 'Spend your Ornithopter token for a range of 3',
    when: (view) => maySpend(view, view.seat),
  })
  .does();

stashes.adjust(movementRange, 'DISC-29', (range, _, { extras }) => (extras.ornithopterToken === true ? 3 : range));

const spent = stashes.event<{ seat: FactionId }>(
  'ornithopter-token-spent',
  'DISC-29',
  ({ seat }) => `${factionName(seat)} spent ${its(seat)} Ornithopter token.`,
);

stashes.on(arrived, 'DISC-29', (game, { seat, extras }) => {
  if (extras.ornithopterToken !== true) return;
  ornithopterToken.end(game);
  spent(game, { seat });
});

stashes.contribute(pieces, (view) =>
  view.table.order
    .filter((holder) => ornithopterToken.holds(view, holder))
    .map((holder) => ({ family: 'discovery', id: 'ornithopter', holder })),
);
