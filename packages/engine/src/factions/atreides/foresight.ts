/** ATR-2 to ATR-4. */
import { z } from 'zod';
import { lotOffered, lotSold } from '../../core/hooks/economy.js';
import { phaseStart } from '../../core/hooks/turn.js';
import { peek } from '../../core/peeks.js';
import { cancellable } from '../../core/powers.js';
import { refillSpiceDeck } from '../../core/worms.js';
import { withFaction } from '../../data/modules.js';
import { defineModule } from '../../kernel/index.js';
import { cardId, noArgs, seated, shape } from '../../state/atoms.js';

const m = defineModule('atreides', withFaction('atreides'));
export { m as foresight };

/** Each card the Atreides saw at auction, and who won it. A card nobody won has no buyer. */
export const auctionRecords = m.secretSlice(
  'auction-records',
  'atreides',
  z.array(shape({ card: cardId, buyer: seated.nullable() })),
  () => [],
  () => [],
);

/** The newest record is of the lot now being sold. */
const recordIsOpen = m.lasting('auction-record-open');

const seeLot = m.step('see-lot', noArgs, (game) => {
  const secrets = game.secrets('atreides');
  peek(game, 'atreides', 'lot', 'ATR-2');
  if (!secrets.peeks.lot) return;
  auctionRecords.of(secrets).push({ card: secrets.peeks.lot, buyer: null });
  recordIsOpen.begin(game, 'phase');
});

m.on(lotOffered, 'ATR-2', (game) => {
  recordIsOpen.end(game);
  game.next(
    game.table.auction?.shown ? seeLot({}) : cancellable({ power: 'auction-foresight', proceed: [seeLot({})] }),
  );
});

m.on(lotSold, 'ATR-3', (game, { seat }) => {
  const record = auctionRecords.of(game.secrets('atreides')).at(-1);
  if (record && recordIsOpen.holds(game)) record.buyer = seat;
  recordIsOpen.end(game);
});

const seeSpiceCard = m.step('see-spice-card', noArgs, (game) => {
  refillSpiceDeck(game);
  peek(game, 'atreides', 'spice', 'ATR-4');
});

m.on(phaseStart, 'ATR-4', (game) => {
  if (game.table.phase === 'movement')
    game.next(cancellable({ power: 'spice-foresight', proceed: [seeSpiceCard({})] }));
});
