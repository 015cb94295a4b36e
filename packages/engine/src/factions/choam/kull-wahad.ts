/** CHOAM-25 to CHOAM-29. */
import {
  current,
  defineModule,
  factionName,
  karamaDeclared,
  noArgs,
  playsAsKarama,
  showCards,
  stop,
  withFaction,
  type Table,
} from '../../authoring.js';
import { chance, declareEffect, effectAction, tookEffect } from './choam-effects.js';

export const kullWahad = defineModule('kull-wahad', withFaction('choam'));

const silenced = kullWahad.lasting('kull-wahad');

const silence = kullWahad.step('silence', noArgs, (game) => {
  const { seat, card } = current(game.table, 'karama');
  showCards(game.state, seat, [card], 'all');
  silenced.begin(game, 'phase', seat);
  tookEffect(game, { effect: 'kull-wahad', seat, territory: null });
  game.next(stop({ kind: 'karama' }));
});

const blockKarama = chance(
  kullWahad,
  'block-karama',
  ({ table }) => `${factionName(current(table, 'karama').seat)} would play a Karama. Stop it?`,
);

effectAction(kullWahad, blockKarama, 'kull-wahad').does((game, _, { card }) =>
  declareEffect(game, 'kull-wahad', card, ` against ${factionName(current(game.table, 'karama').seat)}`, silence({})),
);

/** CHOAM-28: this Karama answers a Kull Wahad, which itself answers a Karama. */
function answersKullWahad({ declared }: Table): boolean {
  const [first, second] = declared.slice(-3, -1);
  return first?.kind === 'karama' && second?.kind === 'power' && second.power === 'card-dealing';
}

kullWahad.on(karamaDeclared, 'CHOAM-25', (game) => {
  if (current(game.table, 'karama').seat !== 'choam' && !answersKullWahad(game.table)) game.next(blockKarama({}));
});

kullWahad.adjust(playsAsKarama, 'CHOAM-27', (cards, reader, seat) => (silenced.holds(reader, seat) ? [] : cards));
