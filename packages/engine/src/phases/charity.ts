/** CHARITY-1 to CHARITY-3. */
import { charityBonus, charityPaid, charityTerms, type CharityQuote } from '../core/hooks/economy.js';
import { cancellable } from '../core/powers.js';
import type { FactionId } from '../data/factions.js';
import { factionName } from '../data/names.js';
import { defineModule, type SeatView } from '../kernel/index.js';
import { count, noArgs, seated, shape } from '../state/atoms.js';
import { freeSpice } from '../state/holds.js';
import { gainSpice, loseSpice, narrowSpice } from '../state/spice.js';
import { statusOf } from '../state/table.js';

export const charityRules = defineModule('charity');

const POVERTY_LINE = 2;

export function quoteCharity(view: SeatView): CharityQuote {
  return charityTerms(
    view,
    {
      ordinary: Math.max(0, POVERTY_LINE - view.secrets.spice),
      bonus: charityBonus(view, 0, view.seat),
      payer: null,
      power: null,
    },
    null,
  );
}

const paid = charityRules.event<{ seat: FactionId; ordinary: number; bonus: number; payer: FactionId | null }>(
  'charity-paid',
  'CHARITY-1',
  ({ seat, ordinary, bonus, payer }) =>
    `${factionName(seat)} claimed ${ordinary} spice of charity${payer ? ` from ${factionName(payer)}` : ''}${bonus > 0 ? `, and ${bonus} more from the bank: ${ordinary + bonus} in all` : ''}.`,
);

/** A payer that runs short pays what it has, and the bank pays the rest. */
const payCharity = charityRules.step(
  'pay',
  shape({ seat: seated, ordinary: count, bonus: count, payer: seated.nullable() }),
  (game, claim) => {
    const { seat, ordinary, bonus, payer } = claim;
    if (payer) {
      const surely = Math.min(ordinary, statusOf(game.table, payer).spiceAtLeast);
      loseSpice(game.state, payer, Math.min(ordinary, freeSpice(game.secrets(payer))), {
        least: surely,
        most: ordinary,
      });
    }
    gainSpice(game.state, seat, ordinary + bonus);
    paid(game, claim);
    game.next(charityPaid({ seat, amount: ordinary + bonus }));
  },
);

/** A window, so that declining looks the same as being too rich (CHARITY-2). */
export const claimCharity = charityRules.window('claim', noArgs, {
  title: 'Claim CHOAM Charity?',
  afterAction: 'next-seat',
});

charityRules
  .action(claimCharity, 'claim-charity', 'Claim charity')
  .when((view) => quoteCharity(view).ordinary > 0)
  .does((game, seat) => {
    const { power, ...terms } = quoteCharity(game.view(seat));
    const payment = payCharity({ seat, ...terms });
    narrowSpice(game.table, seat, power ? { least: POVERTY_LINE } : { most: POVERTY_LINE - 1 });
    game.next(power ? cancellable({ power, proceed: [payment] }) : payment);
  });
