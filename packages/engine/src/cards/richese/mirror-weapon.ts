/** RCARD-13 to RCARD-16. Each side's choice for a copied Poison Tooth or Stone Burner is with that card. */
import { arms, cardKeepable, CARDS, defineModule, opposing, planOf, withFaction } from '../../authoring.js';

export const mirrorWeapon = defineModule('mirror-weapon', withFaction('richese'));

const CARD = 'mirror-weapon';

mirrorWeapon.adjust(arms, 'RCARD-13', (own, { table }, side) => {
  const weapon = own.weapon === CARD ? planOf(opposing(table, side)).weapon : null;
  const attacks = weapon && CARDS[weapon].attacks;
  return attacks ? { ...own, weapon, attacks } : own;
});

mirrorWeapon.adjust(cardKeepable, 'RCARD-3', (keepable, _, { card }) => keepable && card !== CARD);
