import type { GlyphName } from '../art/Glyph';
import type { Note } from './decisions';

export type CardSuit = 'projectile' | 'poison' | 'weapon' | 'defense' | 'special' | 'worthless';

export interface CardLore {
  suit: CardSuit;
  /** The line under the name. */
  caption: string;
  glyph: GlyphName;
  text: string;
  rule: string;
}

const card = (suit: CardSuit, caption: string, glyph: GlyphName, rule: string, text: string): CardLore => ({
  suit,
  caption,
  glyph,
  rule,
  text,
});
const projectile = (glyph: GlyphName): CardLore =>
  card('projectile', 'Projectile', glyph, 'CARD-3', 'Kills the opposing leader, unless a Shield protects it.');
const poison = (glyph: GlyphName): CardLore =>
  card('poison', 'Poison', glyph, 'CARD-3', 'Kills the opposing leader, unless a Snooper protects it.');
const worthless = (glyph: GlyphName): CardLore =>
  card('worthless', 'Worthless', glyph, 'CARD-6', 'Does nothing. Play it as a weapon or a defense to be rid of it.');
const special = (glyph: GlyphName, rule: string, text: string): CardLore =>
  card('special', 'Special', glyph, rule, text);
const weapon = (glyph: GlyphName, rule: string, text: string): CardLore => card('weapon', 'Weapon', glyph, rule, text);
const defense = (glyph: GlyphName, rule: string, text: string): CardLore =>
  card('defense', 'Defense', glyph, rule, text);

const karama = special(
  'karama',
  'KARAMA-1',
  'Cancel one use of a faction power, take the card on auction for nothing, ship at the Guild rate, or (Advanced) use your special power.',
);

/** What each treachery card looks like and says. The engine's data has the names and counts. */
export const CARD_LORE: Record<string, CardLore> = {
  crysknife: projectile('blade'),
  'maula-pistol': projectile('pistol'),
  'slip-tip': projectile('blade'),
  stunner: projectile('pistol'),
  'hunter-seeker': projectile('dart'),
  chaumas: poison('poison'),
  chaumurky: poison('poison'),
  'ellaca-drug': poison('poison'),
  'gom-jabbar': poison('needle'),
  'basilia-weapon': poison('needle'),
  lasgun: weapon(
    'beam',
    'CARD-5',
    'Kills the opposing leader; nothing stops it. With a Shield in either plan, everything in the territory is destroyed.',
  ),
  shield: defense(
    'shield',
    'CARD-4',
    'Protects your leader from a projectile weapon. Explodes if either plan has a Lasgun.',
  ),
  snooper: defense('snooper', 'CARD-4', 'Protects your leader from a poison weapon.'),
  baliset: worthless('note'),
  'jubba-cloak': worthless('cloak'),
  kulon: worthless('beast'),
  'la-la-la': worthless('note'),
  'trip-to-gamont': worthless('world'),
  'kull-wahad': worthless('chat'),
  'cheap-hero': special(
    'leader',
    'CARD-7',
    'Fights as a leader of strength 0, so you can play a weapon and a defense. Discarded after the battle.',
  ),
  'family-atomics': special(
    'blast',
    'CARD-13',
    'Just before the storm moves, with a force on or beside the Shield Wall: destroy it, and open Arrakeen, Carthag and the Imperial Basin to the storm.',
  ),
  hajr: special('route', 'CARD-16', 'After your move, make one more.'),
  karama,
  'richese-karama': karama,
  'tleilaxu-ghola': special(
    'tanks',
    'CARD-8',
    'At any time, revive one of your leaders or up to 5 of your forces, free.',
  ),
  truthtrance: special(
    'eye',
    'CARD-18',
    'At any time, ask a faction one yes-or-no question in public. The answer is true, and binds it.',
  ),
  'weather-control': special(
    'storm',
    'CARD-11',
    'Once the storm’s distance is known, replace it with any number from 0 to 10.',
  ),
  'poison-blade': weapon(
    'blade',
    'IXCARD-3',
    'Both a projectile and a poison weapon: only a defense against both stops it.',
  ),
  'weirding-way': weapon(
    'dart',
    'IXCARD-5',
    'A projectile weapon, or a projectile defense when played with another weapon.',
  ),
  'poison-tooth': weapon(
    'skull',
    'IXCARD-8',
    'After the reveal you may use it to kill both leaders. A Snooper does not stop it.',
  ),
  'artillery-strike': weapon(
    'blast',
    'IXCARD-10',
    'Kills both leaders unless shielded. Leaders add no strength and bring no bounty. Discarded after use.',
  ),
  'shield-snooper': defense('shield', 'IXCARD-4', 'Both a Shield and a Snooper.'),
  chemistry: defense('tanks', 'IXCARD-6', 'A poison defense, or a poison weapon when played with another defense.'),
  harvester: special('harvest', 'IXCARD-16', 'Right after a spice blow, double it.'),
  thumper: special('worm', 'IXCARD-17', 'At the start of the Spice Blow, call a worm as if Shai-Hulud had been drawn.'),
  amal: special(
    'spice',
    'IXCARD-18',
    'At the start of any phase, every faction pays half its spice to the bank, you too.',
  ),
  distrans: special('cards', 'RCARD-6', 'Give another card from your hand to a faction that has room for it.'),
  'juice-of-sapho': special(
    'wait',
    'RCARD-8',
    'Become the aggressor in a battle, or go first or last where order matters.',
  ),
  'mirror-weapon': weapon('mirror', 'RCARD-13', 'Becomes a copy of your opponent’s weapon. Discarded after use.'),
  'portable-snooper': defense(
    'snooper',
    'RCARD-17',
    'A poison defense that you may still add after the plans are revealed. Discarded after use.',
  ),
  ornithopter: special('wings', 'RCARD-20', 'As your move, fly one group up to 3 territories, or move two groups.'),
  'nullentropy-box': special('box', 'RCARD-34', 'Pay 2 spice to take any card from the discard pile, in secret.'),
  'semuta-drug': special('note', 'RCARD-36', 'Take a card that another faction has just discarded.'),
  'residual-poison': special(
    'poison',
    'RCARD-40',
    'Before battle plans, kill one of your opponent’s available leaders at random.',
  ),
  'stone-burner': weapon(
    'blast',
    'RCARD-42',
    'Kill both leaders or spare them. The side with more undialed forces wins. Discarded after use.',
  ),
  recruits: special('forces', 'ECARD-3', 'In Revival, double every faction’s free revivals and raise the limit to 7.'),
  reinforcements: special(
    'banner',
    'ECARD-14',
    'In a weapon or defense slot: add 2 to your dial, and send 3 reserves to the Tanks.',
  ),
  'harass-and-withdraw': special(
    'undo',
    'ECARD-17',
    'In a weapon or defense slot: your undialed forces return to your reserves.',
  ),
};

/** What a Worthless card does when CHOAM discards it. */
export const CHOAM_EFFECTS: Partial<Record<string, Note>> = {
  baliset: ['Stop a faction moving into a territory where you have forces, for the rest of the phase.', 'CHOAM-20'],
  'jubba-cloak': ['Your forces in one territory survive this move of the storm.', 'CHOAM-23'],
  'kull-wahad': ['Stop a Karama. Its owner keeps it, but can play none for the rest of the phase.', 'CHOAM-25'],
  kulon: ['Your moves go one territory further this turn.', 'CHOAM-30'],
  'la-la-la': ['A faction loses its free revivals this turn.', 'CHOAM-31'],
  'trip-to-gamont': ['Before the victory check, send one force of another faction to its reserves.', 'CHOAM-33'],
};

export function cardLore(id: string): CardLore {
  return CARD_LORE[id] ?? special('cards', 'CARD-2', 'A treachery card.');
}
