/** The trade with the ally (CHOAM-43, CHOAM-52). Each card waits, set apart, behind its own shield. */
import { z } from 'zod';
import { isPending } from '../../core/pending.js';
import { cancellable, canUse } from '../../core/powers.js';
import type { CardId } from '../../data/cards.js';
import type { FactionId } from '../../data/factions.js';
import { withFaction } from '../../data/modules.js';
import { cardName, factionName } from '../../data/names.js';
import { defineModule, type Play, type SeatView } from '../../kernel/index.js';
import { oneSeat } from '../../state/atoms.js';
import { passCard } from '../../state/hands.js';
import { freeCards, heldFor, release, setApart } from '../../state/holds.js';
import { distinct } from '../../state/lists.js';
import { allyOf, sideOf, statusOf, type Table } from '../../state/table.js';
import { endOfPhase } from './sales.js';

const m = defineModule('choam-trade', withFaction('choam'));
export { m as trade };

const HOLD = 'trade';

const tradeUsed = m.lasting('choam-traded');

/** When CHOAM last asked. It may ask once in a window, so that the window ends; nobody else is told. */
const lastAsked = m.secretSlice(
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

const callOff = m.step('call-off', oneSeat, (game, { seat }) => {
  for (const each of ['choam', seat] as const) releaseCard(game, each);
});

const traded = m.event<{ ally: FactionId }>(
  'cards-traded',
  'CHOAM-43',
  ({ ally }) => `CHOAM and ${factionName(ally)} traded a card.`,
);
const tradedCards = m.event<{ ally: FactionId; given: CardId; taken: CardId }>(
  'traded-cards',
  'CHOAM-43',
  ({ ally, given, taken }) => `CHOAM gave ${cardName(given)}, and ${factionName(ally)} gave ${cardName(taken)}.`,
);

const swap = m.step('swap', oneSeat, (game, { seat: ally }) => {
  const [given, taken] = [releaseCard(game, 'choam'), releaseCard(game, ally)];
  if (!given || !taken) return;
  passCard(game.state, 'choam', ally, given);
  passCard(game.state, ally, 'choam', taken);
  traded(game, { ally });
  tradedCards(game, { ally, given, taken }, ['choam', ally]);
});

const answer = m.decision('answer', oneSeat, {
  title: 'CHOAM would trade a card with you',
  who: (_, { seat }) => seat,
  private: true,
  pass: 'Decline',
});

m.action(endOfPhase, 'offer-trade', 'Offer your ally a trade')
  .repeatable()
  .when(mayOffer)
  .one('card', { of: 'card', options: ownCards })
  .does((game, seat, { card }) => {
    const [, ally = seat] = sideOf(game.table, seat);
    lastAsked.set(game.secrets(seat), now(game.table));
    setApart(game.secrets(seat), HOLD, { cards: [card] });
    game.next(answer({ seat: ally }), callOff({ seat: ally }));
  });

m.action(answer, 'accept-trade', 'Trade this card')
  .one('card', { of: 'card', options: ownCards })
  .does((game, seat, { card }) => {
    setApart(game.secrets(seat), HOLD, { cards: [card] });
    tradeUsed.begin(game, 'turn');
    game.next(cancellable({ power: 'ally-trade', proceed: [swap({ seat })] }));
  });

m.sampler('answers', ({ world, view }) => {
  if (!isPending(world, callOff)) return;
  for (const seat of isPending(world, answer) ? (['choam'] as const) : sideOf(world.table, 'choam')) {
    const secrets = world.secrets(seat);
    if (seat !== view.seat) setApart(secrets, HOLD, { cards: freeCards(secrets).slice(-1) });
  }
});
