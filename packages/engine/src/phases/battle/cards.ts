/** Step 16 of BATTLE-9: played cards are kept or discarded (BATTLE-20, BATTLE-27, BATTLE-34). */
import { keepPlayedCards, setPlayedCards } from '../../core/battle/plan.js';
import { battleOf, ownSide, winningSide } from '../../core/battle/sides.js';
import { giveUp, pileUp, type Discard } from '../../core/cards.js';
import { beforeLoserDiscards, cardKeepable, winnerKeeps, winnerKeptCards } from '../../core/hooks/battle.js';
import { isPending, pendingForWinner } from '../../core/pending.js';
import type { CardId } from '../../data/cards.js';
import type { FactionId } from '../../data/factions.js';
import { defineModule, type Play, type TableView } from '../../kernel/index.js';
import { noArgs, oneSeat } from '../../state/atoms.js';
import type { Side } from '../../state/battle.js';

export const playedCards = defineModule('played-cards');

/** The played cards that this side could keep as the winner of an ordinary result. */
export function keepableCards(reader: TableView, side: Side): CardId[] {
  return side.cards.filter((card) => cardKeepable(reader, card !== 'cheap-hero', { side, card }));
}

function winnerMayKeep(reader: TableView, seat: FactionId): CardId[] {
  const side = ownSide(reader.table, seat);
  const byTraitor = battleOf(reader.table).outcome?.kind === 'traitor';
  return winnerKeeps(reader, byTraitor ? side.cards : keepableCards(reader, side), null);
}

function discardPlayed(game: Play, side: Side, kept: readonly CardId[], rule: string): Discard[] {
  keepPlayedCards(game, side, kept);
  const gone = side.cards;
  setPlayedCards(game, side, []);
  return giveUp(game, side.lead, gone, rule);
}

const keep = playedCards.decision('keep', oneSeat, {
  title: 'Keep or discard the cards you played',
  who: (game, { seat }) => (winnerMayKeep(game, seat).length > 0 ? seat : null),
});

playedCards
  .action(keep, 'keep-cards', 'Keep these cards')
  .some('cards', {
    of: 'card',
    label: 'Cards to keep',
    from: (view) => ({ options: winnerMayKeep(view, view.seat), min: 0, max: 3 }),
  })
  .does((game, seat, { cards }) => {
    winnerKeptCards(game, { cards });
    pileUp(game, discardPlayed(game, ownSide(game.table, seat), cards, 'BATTLE-34'));
  });

/** What the winner had to discard, if it had no choice to make. */
const discardWinners = playedCards.step('discard-winners', oneSeat, (game, { seat }) =>
  pileUp(game, discardPlayed(game, ownSide(game.table, seat), [], 'BATTLE-34')),
);

/** The loser's cards or, with no winner, both sides' as one discard (RCARD-39). */
const discardRest = playedCards.step('discard-rest', noArgs, (game) => {
  pileUp(
    game,
    battleOf(game.table).sides.flatMap((side) => discardPlayed(game, side, [], 'BATTLE-27')),
  );
});

export const settleCards = playedCards.step('settle', noArgs, (game) => {
  const seat = winningSide(game.table)?.lead;
  if (seat) game.next(keep({ seat }), discardWinners({ seat }), beforeLoserDiscards({ seat }));
  game.next(discardRest({}));
});

pendingForWinner(playedCards, keep, discardWinners, beforeLoserDiscards);

playedCards.invariant((game, report) => {
  const undisposed = game.table.battle?.sides.some(({ cards }) => cards.length > 0);
  if (undisposed && !isPending(game, settleCards) && !isPending(game, discardRest))
    report('hidden.stack', 'nothing pending would dispose of the played cards');
});
