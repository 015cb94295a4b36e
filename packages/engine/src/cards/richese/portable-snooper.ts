/** RCARD-17 to RCARD-19. */
import { setPlayedCards } from '../../core/battle/plan.js';
import { armsOf } from '../../core/battle/result.js';
import { ownSide, planOf, sideLedBy } from '../../core/battle/sides.js';
import { commandReaches, voiceCommand } from '../../mechanisms/voice.js';
import { cardPlayed } from '../../core/cards.js';
import { arms, cardKeepable, plansRevealed } from '../../core/hooks/battle.js';
import { CARDS } from '../../data/cards.js';
import { withFaction } from '../../data/modules.js';
import { defineModule, type SeatView } from '../../kernel/index.js';
import { noArgs } from '../../state/atoms.js';

const m = defineModule('portable-snooper', withFaction('richese'));
export { m as portableSnooper };

const CARD = 'portable-snooper';

const playedLate = m.lasting('late-snooper');

function isForbidden({ table, seat }: SeatView): boolean {
  const given = voiceCommand.find(table);
  return given?.target === seat && given.order === 'must-not-play' && commandReaches(given, CARD, 'defense');
}

function mayAdd(view: SeatView): boolean {
  const side = sideLedBy(view.table, view.seat);
  if (!side) return false;
  const { leader, weapon, defense } = planOf(side);
  return (
    leader !== null &&
    (weapon === null || defense === null) &&
    armsOf(view, side).defense === null &&
    !isForbidden(view)
  );
}

const window = m.window('window', noArgs, { title: 'Add Portable Snooper to your plan?', afterAction: 'close' });

m.action(window, CARD, 'Play Portable Snooper')
  .holding(CARD)
  .when(mayAdd)
  .does((game, seat) => {
    const side = ownSide(game.table, seat);
    setPlayedCards(game, side, [...side.cards, CARD]);
    playedLate.begin(game, 'battle', seat);
    cardPlayed(game, { seat, card: CARD, rule: 'RCARD-18' });
  });

m.on(plansRevealed, 'RCARD-18', (game) => game.next(window({})));

m.adjust(arms, 'RCARD-18', (own, reader, { lead }) =>
  playedLate.holds(reader, lead) ? { ...own, defense: CARD, stops: CARDS[CARD].stops ?? [] } : own,
);

m.adjust(cardKeepable, 'RCARD-3', (keepable, _, { card }) => keepable && card !== CARD);
