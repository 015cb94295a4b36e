/** The look at the row (IX-3) and the ally's replacement card (IX-19, IX-20). Both mechanisms are in core/. */
import {
  allyOf,
  cancellable,
  canUse,
  dealRow,
  defineModule,
  factionName,
  lotSold,
  oneSeat,
  saidAgain,
  withFaction,
} from '../../authoring.js';
import { mayReplaceBought, replaceBoughtCard } from '../../mechanisms/replace-bought.js';
import { lookAtRow } from '../../mechanisms/row-look.js';

export const ixianBidding = defineModule('ixian-bidding', withFaction('ixians'));

ixianBidding.on(dealRow, 'IX-3', (game, { size }) => {
  if (size > 0) game.next(cancellable({ power: 'row-look', proceed: [lookAtRow({ seat: 'ixians', size })] }));
});

const offer = ixianBidding.decision('replace', oneSeat, {
  title: 'Discard the card you bought and draw another?',
  who: (_, { seat }) => seat,
  pass: 'Keep the card',
});

ixianBidding
  .action(offer, 'replace-card', 'Discard it and draw')
  .when(mayReplaceBought)
  .does((game, seat) => {
    const detail = `${factionName(seat)} would replace the card ${saidAgain(seat, 'bought')}`;
    game.next(
      cancellable({ power: 'ally-replacement', detail, proceed: [replaceBoughtCard({ seat, rule: 'IX-19' })] }),
    );
  });

ixianBidding.on(lotSold, 'IX-19', (game, { seat, source }) => {
  if (allyOf(game.table, seat) === 'ixians' && source !== 'cache' && canUse(game, 'ally-replacement')) {
    game.next(offer({ seat }));
  }
});
