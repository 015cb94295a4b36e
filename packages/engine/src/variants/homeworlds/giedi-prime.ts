/** HOME-60 to HOME-62. */
import {
  defineModule,
  drawIntoHand,
  factionName,
  hasRoom,
  income,
  locationInfo,
  lotSold,
  noArgs,
  pilesCollected,
  powerBarred,
  sideOf,
  spiceCollected,
  type FactionId,
  type Play,
  type TableView,
} from '../../authoring.js';
import { isHigh, isWorld, occupierOf, withWorld } from '../../mechanisms/homeworlds.js';

const WORLD = 'world:giedi-prime';
const BONUS = 2;

export const giediPrime = defineModule('giedi-prime', withWorld(WORLD));

const qualified = giediPrime.lasting('giedi-prime-qualified');

giediPrime.listen(spiceCollected, 'HOME-60', (game, { seat, amount, from }) => {
  if (seat !== 'harkonnen' || amount === 0 || from === null || qualified.holds(game)) return;
  if (isWorld(from) || locationInfo(from).terrain === 'sand') qualified.begin(game, 'phase');
});

giediPrime.on(pilesCollected, 'HOME-60', (game) => {
  if (qualified.holds(game) && isHigh(game.table, WORLD))
    income(game, 'harkonnen', BONUS, 'HOME-60', 'from Giedi Prime');
});

giediPrime.adjust(
  powerBarred,
  'HOME-62',
  (barred, { table }, { power }) => barred || (power === 'bonus-card' && occupierOf(table, WORLD) !== null),
);

function takers(reader: TableView): FactionId[] {
  const occupier = occupierOf(reader.table, WORLD);
  return occupier ? sideOf(reader.table, occupier).filter((seat) => hasRoom(reader, seat)) : [];
}

const seized = giediPrime.event<{ seat: FactionId }>(
  'bonus-card-seized',
  'HOME-62',
  ({ seat }) => `${factionName(seat)} drew the Harkonnen bonus card, because Giedi Prime is occupied.`,
);

function draw(game: Play, seat: FactionId): void {
  if (drawIntoHand(game, seat, 'HOME-62')) seized(game, { seat });
}

const assign = giediPrime.decision('assign', noArgs, {
  title: 'Who draws the Harkonnen bonus card?',
  who: (game) => (takers(game).length > 0 ? occupierOf(game.table, WORLD) : null),
});

giediPrime
  .action(assign, 'assign-bonus-card', 'Let this faction draw it')
  .one('to', { of: 'faction', options: takers })
  .does((game, _, { to }) => draw(game, to));

giediPrime.on(lotSold, 'HOME-62', (game, { seat }) => {
  const [first, second] = seat === 'harkonnen' ? takers(game) : [];
  if (second) game.next(assign({}));
  else if (first) draw(game, first);
});
