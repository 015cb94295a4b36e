/** SKILL-44 to SKILL-46. */
import {
  cardKeepable,
  CARDS,
  defineModule,
  distinct,
  freeCards,
  leaderStrength,
  movable,
  moveAction,
  movementRange,
  moveOrigins,
  slotCards,
  territoryOf,
  without,
  type CardId,
  type TerritoryId,
} from '../../authoring.js';
import { hasBattleEffect, hasPassive, isSkilled } from './skills-at-work.js';
import { withSkills } from './skills.js';

export const planetologist = defineModule('planetologist', withSkills);

const MOST_RANGE = 3;

/** With a second origin the move takes that benefit; without one, the longer range. */
planetologist
  .extend(moveAction, 'to')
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

planetologist.adjust(moveOrigins, 'SKILL-44', (origins, _, { alsoFrom }) =>
  typeof alsoFrom === 'string' ? [...origins, alsoFrom] : origins,
);

planetologist.adjust(movementRange, 'SKILL-44', (range, reader, { seat, extras }) =>
  range < MOST_RANGE && !extras.alsoFrom && hasPassive(reader, seat, 'planetologist') ? range + 1 : range,
);

const isSpecial = (card: CardId | null | undefined): boolean =>
  !!card && card !== 'cheap-hero' && CARDS[card].kind === 'special';

planetologist.adjust(slotCards, 'SKILL-45', (cards, view, { slot, leader }) =>
  slot === 'weapon' && isSkilled(view, leader, 'planetologist')
    ? distinct([...cards, ...freeCards(view.secrets).filter(isSpecial)])
    : cards,
);

planetologist.adjust(leaderStrength, 'SKILL-45', (strength, reader, side) =>
  isSpecial(side.plan?.weapon) && hasBattleEffect(reader, side, 'planetologist') ? strength + 2 : strength,
);

planetologist.adjust(
  cardKeepable,
  'SKILL-45',
  (keepable, _, { side, card }) => keepable && !(isSpecial(card) && card === side.plan?.weapon),
);
