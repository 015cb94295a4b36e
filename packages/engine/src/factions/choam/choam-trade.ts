/** The trade with the ally (CHOAM-43, CHOAM-52). Each card waits, set apart, behind its own shield. */
import { z } from 'zod';
import {
  allyOf,
  cancellable,
  canUse,
  cardName,
  defineModule,
  distinct,
  factionName,
  freeCards,
  heldFor,
  isPending,
  oneSeat,
  passCard,
  release,
  setApart,
  sideOf,
  statusOf,
  withFaction,
  type CardId,
  type FactionId,
  type Play,
  type SeatView,
  type Table,
} from '../../authoring.js';
import { endOfPhase } from './choam-sales.js';

export const choamTrade = defineModule('choam-trade', withFaction('choam'));

const HOLD = 'trade';

const tradeUsed = choamTrade.lasting('choam-traded');

/** When CHOAM last asked. It may ask once in a window, so that the window ends; nobody else is told. */
const lastAsked = choamTrade.secretSlice(
  'trade-asked',
  'choam',
  z.string(),
  () => '',
  () => '',
);
const now = ({ turn, phase }: Table): string => `${turn} ${phase}`;

function mayOffer(view: SeatView): boolean {
  const ally = allyOf(view.table, 'choam');
  if (!ally || statusOf(view.table, ally).handSize === 0 || lastAsked.of(view.secrets) === now(view.table))
    return false;
  return !tradeUsed.holds(view) && canUse(view, 'ally-trade');
}

const ownCards = ({ secrets }: SeatView): CardId[] => distinct(freeCards(secrets));

function releaseCard(game: Play, seat: FactionId): CardId | undefined {
  const card = heldFor(game.secrets(seat), HOLD)?.cards[0];
  release(game.secrets(seat), HOLD);
  return card;
}

const callOff = choamTrade.step('call-off', oneSeat, (game, { seat }) => {
  for (const each of ['choam', seat] as const) releaseCard(game, each);
});

const traded = choamTrade.event<{ ally: FactionId }>(
  'cards-traded',
  'CHOAM-43',
  ({ ally }) => `CHOAM and ${factionName(ally)} traded a card.`,
);
const tradedCards = choamTrade.event<{ ally: FactionId; given: CardId; taken: CardId }>(
  'traded-cards',
  'CHOAM-43',
  ({ ally, given, taken }) => `CHOAM gave ${cardName(given)}, and ${factionName(ally)} gave ${cardName(taken)}.`,
);

const swap = choamTrade.step('swap', oneSeat, (game, { seat: ally }) => {
  const [given, taken] = [releaseCard(game, 'choam'), releaseCard(game, ally)];
  if (!given || !taken) return;
  passCard(game.state, 'choam', ally, given);
  passCard(game.state, ally, 'choam', taken);
  traded(game, { ally });
  tradedCards(game, { ally, given, taken }, ['choam', ally]);
});

const answer = choamTrade.decision('answer', oneSeat, {
  title: 'CHOAM would trade a card with you',
  who: (_, { seat }) => seat,
  private: true,
  pass: 'Decline',
});

choamTrade
  .action(endOfPhase, 'offer-trade', 'Offer your ally a trade')
  .repeatable()
  .when(mayOffer)
  .one('card', { of: 'card', options: ownCards })
  .does((game, seat, { card }) => {
    const [, ally = seat] = sideOf(game.table, seat);
    lastAsked.set(game.secrets(seat), now(game.table));
    setApart(game.secrets(seat), HOLD, { cards: [card] });
    game.next(answer({ seat: ally }), callOff({ seat: ally }));
  });

choamTrade
  .action(answer, 'accept-trade', 'Trade this card')
  .one('card', { of: 'card', options: ownCards })
  .does((game, seat, { card }) => {
    setApart(game.secrets(seat), HOLD, { cards: [card] });
    tradeUsed.begin(game, 'turn');
    game.next(cancellable({ power: 'ally-trade', proceed: [swap({ seat })] }));
  });

choamTrade.sampler('answers', ({ world, view }) => {
  if (!isPending(world, callOff)) return;
  for (const seat of isPending(world, answer) ? (['choam'] as const) : sideOf(world.table, 'choam')) {
    const secrets = world.secrets(seat);
    if (seat !== view.seat) setApart(secrets, HOLD, { cards: freeCards(secrets).slice(-1) });
  }
});
