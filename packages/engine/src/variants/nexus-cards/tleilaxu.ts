/** NEXUS-58 to NEXUS-61. */
import {
  cardLeaderRevivals,
  declareRevival,
  mayStillRevive,
  quoteRevival,
  revivableTokens,
  revivalDecision,
  revivalOrder,
  revivalPriceRefusal,
  tanksBuckets,
  tokenCount,
  tokensIn,
  totalOf,
  type Allocation,
  type FactionId,
  type LeaderId,
  type RevivalOrder,
  type Table,
  type TableView,
  type TraitorId,
} from '../../authoring.js';
import {
  cancelFaceDancer,
  drawFaceDancers,
  faceDancerRevealed,
  returnFaceDancers,
  revealedFaceDancers,
} from '../../mechanisms/face-dancers.js';
import { NexusPlay } from './nexus-play.js';

const betrayal = new NexusPlay('tleilaxu', 'betrayal', {
  name: 'cancel-face-dancer',
  rule: 'NEXUS-58',
  effect: 'cancel the Face Dancer',
});

betrayal.at(faceDancerRevealed).does((game, seat) => {
  betrayal.spend(game, seat);
  game.next(cancelFaceDancer({}));
});

const cunning = new NexusPlay('tleilaxu', 'cunning', {
  name: 'renew-face-dancers',
  rule: 'NEXUS-59',
  effect: 'replace the revealed Face Dancers',
});

/** NEXUS-53: no more than the deck can replace. */
const replaceable = (table: Table): TraitorId[] => revealedFaceDancers(table).slice(0, table.piles.traitors);

cunning
  .atFreeMoments()
  .when(({ table }) => replaceable(table).length > 0)
  .does((game, seat) => {
    const setAside = replaceable(game.table);
    cunning.spend(game, seat);
    drawFaceDancers(game, setAside.length, 'NEXUS-59');
    returnFaceDancers(game, setAside);
  });

const MOST_FORCES = 5;

const secretAlly = new NexusPlay('tleilaxu', 'secret-ally', {
  name: 'revive',
  rule: 'NEXUS-60',
  effect: `revive a leader and up to ${MOST_FORCES} forces`,
});

const hasDead = (reader: TableView, seat: FactionId): boolean =>
  tokenCount(revivableTokens(reader, seat)) > 0 || cardLeaderRevivals(reader, seat).length > 0;

secretAlly.adjust(
  mayStillRevive,
  'NEXUS-60',
  (may, reader, seat) => may || (secretAlly.mightBeOpenTo(reader.table, seat) && hasDead(reader, seat)),
);

const orderFor = (seat: FactionId, leader: LeaderId | null, forces: Allocation): RevivalOrder =>
  revivalOrder(seat, secretAlly.id, { leader, forces: tokensIn(forces), price: totalOf(forces) });

/** With no Tleilaxu at the table, the price goes to the bank. */
secretAlly
  .answering(revivalDecision)
  .repeatable()
  .one<'leader', LeaderId | null>('leader', {
    of: 'leader',
    label: 'Leader, free',
    default: null,
    options: (view) => [null, ...cardLeaderRevivals(view, view.seat)],
  })
  .allocation('forces', {
    of: 'forces',
    label: 'Forces, for 1 spice each',
    default: () => ({}),
    over: (view, { leader }) => ({ ...tanksBuckets(view, view.seat, MOST_FORCES), min: leader ? 0 : 1 }),
    refuse: (view, { forces }) => revivalPriceRefusal(view, { price: totalOf(forces) }),
  })
  .quoted((view, { leader, forces }) => quoteRevival(view, orderFor(view.seat, leader, forces)))
  .does((game, seat, { leader, forces }) => {
    secretAlly.spend(game, seat);
    declareRevival(game, orderFor(seat, leader, forces), 'NEXUS-60');
  });

export const tleilaxuCard = [betrayal, cunning, secretAlly];
