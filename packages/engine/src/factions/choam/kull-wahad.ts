/** CHOAM-25 to CHOAM-29. */
import { current, stop } from '../../core/declared.js';
import { karamaDeclared, playsAsKarama } from '../../core/karama.js';
import { withFaction } from '../../data/modules.js';
import { factionName } from '../../data/names.js';
import { defineModule } from '../../kernel/index.js';
import { noArgs } from '../../state/atoms.js';
import { showCards } from '../../state/hands.js';
import type { Table } from '../../state/table.js';
import { chance, declareEffect, effectAction, tookEffect } from './worthless-effects.js';

const m = defineModule('kull-wahad', withFaction('choam'));
export { m as kullWahad };

const silenced = m.lasting('kull-wahad');

const silence = m.step('silence', noArgs, (game) => {
  const { seat, card } = current(game.table, 'karama');
  showCards(game.state, seat, [card], 'all');
  silenced.begin(game, 'phase', seat);
  tookEffect(game, { effect: 'kull-wahad', seat, territory: null });
  game.next(stop({ kind: 'karama' }));
});

const blockKarama = chance(
  m,
  'block-karama',
  ({ table }) => `${factionName(current(table, 'karama').seat)} would play a Karama. Stop it?`,
);

effectAction(m, blockKarama, 'kull-wahad').does((game, _, { card }) =>
  declareEffect(game, 'kull-wahad', card, ` against ${factionName(current(game.table, 'karama').seat)}`, silence({})),
);

/** CHOAM-28: this Karama answers a Kull Wahad, which itself answers a Karama. */
function answersKullWahad({ declared }: Table): boolean {
  const [first, second] = declared.slice(-3, -1);
  return first?.kind === 'karama' && second?.kind === 'power' && second.power === 'card-dealing';
}

m.on(karamaDeclared, 'CHOAM-25', (game) => {
  if (current(game.table, 'karama').seat !== 'choam' && !answersKullWahad(game.table)) game.next(blockKarama({}));
});

m.adjust(playsAsKarama, 'CHOAM-27', (cards, reader, seat) => (silenced.holds(reader, seat) ? [] : cards));
