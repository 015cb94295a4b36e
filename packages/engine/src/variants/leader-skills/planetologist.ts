/** SKILL-44 to SKILL-46. */
import { cardKeepable, leaderStrength, slotCards } from '../../core/hooks/battle.js';
import { movable, moveAction } from '../../core/movement/move-action.js';
import { movementRange, moveOrigins } from '../../core/movement/move.js';
import { territoryOf, type TerritoryId } from '../../data/board.js';
import { CARDS, type CardId } from '../../data/cards.js';
import { defineModule } from '../../kernel/index.js';
import { freeCards } from '../../state/holds.js';
import { distinct, without } from '../../state/lists.js';
import { withSkills } from './skill-cards.js';
import { hasBattleEffect, hasPassive, isSkilled } from './skills-at-work.js';

const m = defineModule('planetologist', withSkills);
export { m as planetologist };

const MOST_RANGE = 3;

/** With a second origin the move takes that benefit; without one, the longer range. */
m.extend(moveAction, 'to')
  .one<'alsoFrom', TerritoryId | null>('alsoFrom', {
    of: 'territory',
    label: 'A second origin, instead of the longer range',
    when: (view) => hasPassive(view, view.seat, 'planetologist'),
    default: null,
    options: (view, { from }) => [
      null,
      ...without(distinct(movable(view, {}).map(({ location }) => territoryOf(location))), [from]),
    ],
  })
  .does();

m.adjust(moveOrigins, 'SKILL-44', (origins, _, { alsoFrom }) =>
  typeof alsoFrom === 'string' ? [...origins, alsoFrom] : origins,
);

m.adjust(movementRange, 'SKILL-44', (range, reader, { seat, extras }) =>
  range < MOST_RANGE && !extras.alsoFrom && hasPassive(reader, seat, 'planetologist') ? range + 1 : range,
);

const isSpecial = (card: CardId | null | undefined): boolean =>
  !!card && card !== 'cheap-hero' && CARDS[card].kind === 'special';

m.adjust(slotCards, 'SKILL-45', (cards, view, { slot, leader }) =>
  slot === 'weapon' && isSkilled(view, leader, 'planetologist')
    ? distinct([...cards, ...freeCards(view.secrets).filter(isSpecial)])
    : cards,
);

m.adjust(leaderStrength, 'SKILL-45', (strength, reader, side) =>
  isSpecial(side.plan?.weapon) && hasBattleEffect(reader, side, 'planetologist') ? strength + 2 : strength,
);

m.adjust(
  cardKeepable,
  'SKILL-45',
  (keepable, _, { side, card }) => keepable && !(isSpecial(card) && card === side.plan?.weapon),
);
