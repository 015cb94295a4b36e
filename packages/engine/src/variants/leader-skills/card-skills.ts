/** The five skills that reward a kind of card (SKILL-13 to SKILL-18). */
import {
  armsOf,
  defineModule,
  hasClass,
  isWorthless,
  leaderStrength,
  planOf,
  sum,
  type CardClass,
  type Side,
  type Slot,
  type TableView,
} from '../../authoring.js';
import { hasBattleEffect, hasPassive } from './skills-at-work.js';
import { withSkills, type Skill } from './skills.js';

export const cardSkills = defineModule('card-skills', withSkills);

type Condition = (reader: TableView, side: Side) => boolean;

const playsAs =
  (slot: Slot, cardClass: CardClass): Condition =>
  (reader, side) => {
    const card = armsOf(reader, side)[slot];
    return card !== null && hasClass(card, cardClass, slot);
  };

/** SKILL-17: the card itself must have the role, which a Diplomat's copy has not. */
const defendsWith =
  (cardClass: CardClass): Condition =>
  (reader, side) =>
    playsAs('defense', cardClass)(reader, side) && side.cards.some((card) => card === armsOf(reader, side).defense);

const CONDITIONS: readonly [Skill, Condition][] = [
  [
    'warmaster',
    (_, side) => [planOf(side).weapon, planOf(side).defense].some((card) => card !== null && isWorthless(card)),
  ],
  ['master-of-assassins', playsAs('weapon', 'poison-weapon')],
  ['swordmaster-of-ginaz', playsAs('weapon', 'projectile-weapon')],
  ['killer-medic', defendsWith('poison-defense')],
  ['prana-bindu-adept', defendsWith('projectile-defense')],
];

cardSkills.adjust(leaderStrength, 'SKILL-13', (strength, reader, side) => {
  const bonusOf = ([skill, isMet]: [Skill, Condition]): number => {
    const bonus = hasBattleEffect(reader, side, skill) ? 3 : hasPassive(reader, side.lead, skill) ? 1 : 0;
    return bonus > 0 && isMet(reader, side) ? bonus : 0;
  };
  return strength + sum(CONDITIONS, bonusOf);
});
