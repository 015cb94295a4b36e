/** ATR-2 to ATR-4. */
import { z } from 'zod';
import {
  cancellable,
  cardId,
  defineModule,
  lotOffered,
  lotSold,
  noArgs,
  peek,
  phaseStart,
  refillSpiceDeck,
  seated,
  shape,
  withFaction,
} from '../../authoring.js';

export const atreides = defineModule('atreides', withFaction('atreides'));

/** Each card the Atreides saw at auction, and who won it. A card nobody won has no buyer. */
export const auctionRecords = atreides.secretSlice(
  'auction-records',
  'atreides',
  z.array(shape({ card: cardId, buyer: seated.nullable() })),
  () => [],
  () => [],
);

/** The newest record is of the lot now being sold. */
const recordIsOpen = atreides.lasting('auction-record-open');

const seeLot = atreides.step('see-lot', noArgs, (game) => {
  const secrets = game.secrets('atreides');
  peek(game, 'atreides', 'lot', 'ATR-2');
  if (!secrets.peeks.lot) return;
  auctionRecords.of(secrets).push({ card: secrets.peeks.lot, buyer: null });
  recordIsOpen.begin(game, 'phase');
});

atreides.on(lotOffered, 'ATR-2', (game) => {
  recordIsOpen.end(game);
  game.next(
    game.table.auction?.shown ? seeLot({}) : cancellable({ power: 'auction-foresight', proceed: [seeLot({})] }),
  );
});

atreides.on(lotSold, 'ATR-3', (game, { seat }) => {
  const record = auctionRecords.of(game.secrets('atreides')).at(-1);
  if (record && recordIsOpen.holds(game)) record.buyer = seat;
  recordIsOpen.end(game);
});

const seeSpiceCard = atreides.step('see-spice-card', noArgs, (game) => {
  refillSpiceDeck(game);
  peek(game, 'atreides', 'spice', 'ATR-4');
});

atreides.on(phaseStart, 'ATR-4', (game) => {
  if (game.table.phase === 'movement')
    game.next(cancellable({ power: 'spice-foresight', proceed: [seeSpiceCard({})] }));
});
