/** The look at the row (IX-3) and the ally's replacement card (IX-19, IX-20). Both mechanisms are in core/. */
import { dealRow, lotSold } from '../../core/hooks/economy.js';
import { cancellable, canUse } from '../../core/powers.js';
import { mayReplaceBought, replaceBoughtCard } from '../../mechanisms/replace-bought.js';
import { lookAtRow } from '../../mechanisms/row-look.js';
import { withFaction } from '../../data/modules.js';
import { factionName } from '../../data/names.js';
import { defineModule } from '../../kernel/index.js';
import { oneSeat } from '../../state/atoms.js';
import { allyOf } from '../../state/table.js';

const m = defineModule('ixian-bidding', withFaction('ixians'));
export { m as ixianBidding };

m.on(dealRow, 'IX-3', (game, { size }) => {
  if (size > 0) game.next(cancellable({ power: 'row-look', proceed: [lookAtRow({ seat: 'ixians', size })] }));
});

const offer = m.decision('replace', oneSeat, {
  title: 'Discard the card you bought and draw another?',
  who: (_, { seat }) => seat,
  pass: 'Keep the card',
});

m.action(offer, 'replace-card', 'Discard it and draw')
  .when(mayReplaceBought)
  .does((game, seat) => {
    const detail = `${factionName(seat)} would replace the card it bought`;
    game.next(
      cancellable({ power: 'ally-replacement', detail, proceed: [replaceBoughtCard({ seat, rule: 'IX-19' })] }),
    );
  });

m.on(lotSold, 'IX-19', (game, { seat, source }) => {
  if (allyOf(game.table, seat) === 'ixians' && source !== 'cache' && canUse(game, 'ally-replacement')) {
    game.next(offer({ seat }));
  }
});
