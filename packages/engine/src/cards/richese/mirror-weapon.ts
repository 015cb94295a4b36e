/** RCARD-13 to RCARD-16. Each side's choice for a copied Poison Tooth or Stone Burner is with that card. */
import { opposing, planOf } from '../../core/battle/sides.js';
import { arms, cardKeepable } from '../../core/hooks/battle.js';
import { CARDS } from '../../data/cards.js';
import { withFaction } from '../../data/modules.js';
import { defineModule } from '../../kernel/index.js';

const m = defineModule('mirror-weapon', withFaction('richese'));
export { m as mirrorWeapon };

const CARD = 'mirror-weapon';

m.adjust(arms, 'RCARD-13', (own, { table }, side) => {
  const weapon = own.weapon === CARD ? planOf(opposing(table, side)).weapon : null;
  const attacks = weapon && CARDS[weapon].attacks;
  return attacks ? { ...own, weapon, attacks } : own;
});

m.adjust(cardKeepable, 'RCARD-3', (keepable, _, { card }) => keepable && card !== CARD);
