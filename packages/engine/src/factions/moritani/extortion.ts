/** MORI-17. */
import {
  defineModule,
  factionName,
  freeSpice,
  mentatPowers,
  noArgs,
  oneSeat,
  othersOf,
  partingRefusal,
  payFee,
  pieces,
  quoteFee,
  refuse,
  statusOf,
  withFaction,
  type FactionId,
  type Fee,
  type Play,
} from '../../authoring.js';
import { putTerror, terror } from '../../mechanisms/terror-tokens.js';

export const extortion = defineModule('extortion', withFaction('moritani'));

const EXTORTED = 5;
const RANSOM = 3;

/** The token is face up, and will come back unless somebody pays. */
const extortionStands = extortion.lasting('extortion-stands');

const extorted = extortion.event<{ amount: number }>(
  'extorted',
  'MORI-17',
  ({ amount }) => `${amount} spice went in front of Moritani's shield.`,
);

export function extort(game: Play): void {
  statusOf(game.table, 'moritani').bribes += EXTORTED;
  extortionStands.begin(game, 'turn');
  extorted(game, { amount: EXTORTED });
}

const demand = extortion.decision('demand', oneSeat, {
  title: `Pay Moritani ${RANSOM} spice to put Extortion out of the game?`,
  who: (game, { seat }) => (extortionStands.holds(game) ? seat : null),
  pass: 'Do not pay',
});

const boughtOff = extortion.event<{ seat: FactionId }>(
  'extortion-paid',
  'MORI-17',
  ({ seat }) => `${factionName(seat)} bought off the Extortion, which leaves the game.`,
);

const FEE: Fee = { purpose: 'extortion', rule: 'MORI-17', payee: 'moritani' };

extortion
  .action(demand, 'pay-extortion', `Pay ${RANSOM} spice`)
  .whole((view) =>
    freeSpice(view.secrets) < RANSOM
      ? refuse('cannot-pay', () => `That costs ${RANSOM} spice and you have ${freeSpice(view.secrets)}`)
      : partingRefusal(view, { spice: RANSOM }),
  )
  .quoted((view) => quoteFee(view, RANSOM, FEE))
  .does((game, seat) => {
    extortionStands.end(game);
    boughtOff(game, { seat });
    payFee(game, seat, RANSOM, FEE);
  });

const returned = extortion.event<object>(
  'extortion-returned',
  'MORI-17',
  () => "Nobody paid, so Extortion went back to Moritani's supply.",
);

const comeBack = extortion.step('come-back', noArgs, (game) => {
  if (!extortionStands.holds(game)) return;
  extortionStands.end(game);
  putTerror(game, 'extortion', null);
  returned(game, {});
});

extortion.on(mentatPowers, 'MORI-17', (game, { seat }) => {
  if (seat === 'moritani' && extortionStands.holds(game))
    game.next(...othersOf(game.table, seat).map((other) => demand({ seat: other })), comeBack({}));
});

extortion.invariant((game, report) => {
  if (extortionStands.holds(game) && !terror.of(game.table).revealed.includes('extortion'))
    report('table.effects', 'Extortion stands but has not been revealed');
});

extortion.contribute(pieces, (view) => (extortionStands.holds(view) ? [{ family: 'terror', id: 'extortion' }] : []));
