import { idsOf } from './ids.js';
import { perLineup, type Lineup } from './modules.js';

export const CARD_CLASSES = [
  'weapon',
  'projectile-weapon',
  'poison-weapon',
  'defense',
  'projectile-defense',
  'poison-defense',
  'worthless',
  'special',
] as const;
/** What the Voice, Truthtrance and skills can say of a card. */
export type CardClass = (typeof CARD_CLASSES)[number];

/** How a weapon strikes. A defense saves its leader only if it stops every way (IXCARD-12). */
export type Attack = 'projectile' | 'poison' | 'lasgun' | 'tooth' | 'artillery';

/** A treachery card, as printed. */
export interface Card {
  name: string;
  /** The printed kind, which is the card's usual role. */
  kind: 'weapon' | 'defense' | 'worthless' | 'special';
  /** What it does in the weapon slot; null if it is no weapon there. */
  attacks: readonly Attack[] | null;
  /** What it does in the defense slot; null if it is no defense there. */
  stops: readonly Attack[] | null;
}

const weapon = (name: string, ...attacks: Attack[]): Card => ({ name, kind: 'weapon', attacks, stops: null });
const defense = (name: string, ...stops: Attack[]): Card => ({ name, kind: 'defense', attacks: null, stops });
const worthless = (name: string): Card => ({ name, kind: 'worthless', attacks: null, stops: null });
const special = (name: string): Card => ({ name, kind: 'special', attacks: null, stops: null });

const cards = {
  crysknife: weapon('Crysknife', 'projectile'),
  'maula-pistol': weapon('Maula Pistol', 'projectile'),
  'slip-tip': weapon('Slip Tip', 'projectile'),
  stunner: weapon('Stunner', 'projectile'),
  chaumas: weapon('Chaumas', 'poison'),
  chaumurky: weapon('Chaumurky', 'poison'),
  'ellaca-drug': weapon('Ellaca Drug', 'poison'),
  'gom-jabbar': weapon('Gom Jabbar', 'poison'),
  lasgun: weapon('Lasgun', 'lasgun'),
  shield: defense('Shield', 'projectile', 'artillery'),
  snooper: defense('Snooper', 'poison'),
  baliset: worthless('Baliset'),
  'jubba-cloak': worthless('Jubba Cloak'),
  kulon: worthless('Kulon'),
  'la-la-la': worthless('La, La, La'),
  'trip-to-gamont': worthless('Trip to Gamont'),
  'cheap-hero': special('Cheap Hero'),
  'family-atomics': special('Family Atomics'),
  hajr: special('Hajr'),
  karama: special('Karama'),
  'tleilaxu-ghola': special('Tleilaxu Ghola'),
  truthtrance: special('Truthtrance'),
  'weather-control': special('Weather Control'),

  'hunter-seeker': weapon('Hunter Seeker', 'projectile'),
  'basilia-weapon': weapon('Basilia Weapon', 'poison'),
  'poison-blade': weapon('Poison Blade', 'projectile', 'poison'),
  'weirding-way': { ...weapon('Weirding Way', 'projectile'), stops: ['projectile'] },
  'poison-tooth': weapon('Poison Tooth', 'tooth'),
  'artillery-strike': weapon('Artillery Strike', 'artillery'),
  'shield-snooper': defense('Shield Snooper', 'projectile', 'poison', 'artillery'),
  chemistry: { ...defense('Chemistry', 'poison', 'tooth'), attacks: ['poison'] },
  'kull-wahad': worthless('Kull Wahad'),
  harvester: special('Harvester'),
  thumper: special('Thumper'),
  amal: special('Amal'),

  distrans: special('Distrans'),
  'juice-of-sapho': special('Juice of Sapho'),
  'mirror-weapon': weapon('Mirror Weapon'),
  'portable-snooper': defense('Portable Snooper', 'poison'),
  ornithopter: special('Ornithopter'),
  'nullentropy-box': special('Nullentropy Box'),
  'semuta-drug': special('Semuta Drug'),
  'residual-poison': special('Residual Poison'),
  'stone-burner': weapon('Stone Burner'),
  'richese-karama': special('Richese Karama'),

  recruits: special('Recruits'),
  reinforcements: special('Reinforcements'),
  'harass-and-withdraw': special('Harass & Withdraw'),
} satisfies Record<string, Card>;

/** Such as `lasgun`. Copies of a card share an id. */
export type CardId = keyof typeof cards;
/** Every treachery card of every module, by id. */
export const CARDS: Readonly<Record<CardId, Card>> = cards;
export const CARD_IDS: readonly CardId[] = idsOf(cards);

const copies = (count: number, card: CardId): CardId[] => Array<CardId>(count).fill(card);

const BASE_DECK: readonly CardId[] = [
  'crysknife',
  'maula-pistol',
  'slip-tip',
  'stunner',
  'chaumas',
  'chaumurky',
  'ellaca-drug',
  'gom-jabbar',
  'lasgun',
  ...copies(4, 'shield'),
  ...copies(4, 'snooper'),
  'baliset',
  'jubba-cloak',
  'kulon',
  'la-la-la',
  'trip-to-gamont',
  ...copies(3, 'cheap-hero'),
  'family-atomics',
  'hajr',
  ...copies(2, 'karama'),
  'tleilaxu-ghola',
  ...copies(2, 'truthtrance'),
  'weather-control',
];
const REPLACEMENT_CARDS: readonly CardId[] = ['poison-tooth', 'artillery-strike'];
const IXIAN_CARDS: readonly CardId[] = [
  'hunter-seeker',
  'basilia-weapon',
  'poison-blade',
  'weirding-way',
  ...REPLACEMENT_CARDS,
  'shield',
  'snooper',
  'shield-snooper',
  'chemistry',
  'kull-wahad',
  'harvester',
  'thumper',
  'amal',
];
const ECAZ_CARDS: readonly CardId[] = ['recruits', 'reinforcements', 'harass-and-withdraw'];
export const RICHESE_CARDS: readonly CardId[] = [
  'distrans',
  'juice-of-sapho',
  'mirror-weapon',
  'portable-snooper',
  'ornithopter',
  'nullentropy-box',
  'semuta-drug',
  'residual-poison',
  'stone-burner',
  'richese-karama',
];

/** CARD-1, IXCARD-1, RCARD-47 and ECARD-1. */
export function treacheryDeck({ modules }: Lineup): CardId[] {
  const deck = [...BASE_DECK];
  if (modules.includes('ixian-cards')) deck.push(...IXIAN_CARDS);
  else if (modules.includes('replacement-cards')) deck.push(...REPLACEMENT_CARDS);
  if (modules.includes('ecaz-cards')) deck.push(...ECAZ_CARDS);
  return deck;
}

/** Every copy of every treachery card in a game: the deck and the Richese cache. */
export const cardsInPlay = perLineup<readonly CardId[]>((lineup) =>
  lineup.factions.includes('richese') ? [...treacheryDeck(lineup), ...RICHESE_CARDS] : treacheryDeck(lineup),
);

export const KARAMAS: readonly CardId[] = ['karama', 'richese-karama'];
/** Whether a card is a Karama, Richese's included. */
export const isKarama = (card: CardId): boolean => KARAMAS.includes(card);
export const isWorthless = (card: CardId): boolean => CARDS[card].kind === 'worthless';

/** Whether a card is a true Shield, which stops artillery and explodes with a Lasgun (IXCARD-4, IXCARD-5). */
export const isShield = (card: CardId): boolean => CARDS[card].stops?.includes('artillery') ?? false;

/** A place for a card in a battle plan. */
export type Slot = 'weapon' | 'defense';

/**
 * Whether a card is of a class, such as `poison-weapon`: in hand or, given a slot, in the role it plays there
 * (CARD-22).
 */
export function hasClass(card: CardId, cardClass: CardClass, slot?: Slot): boolean {
  const { kind, attacks, stops } = CARDS[card];
  const role = slot ?? kind;
  const strikes = role === 'weapon' ? attacks : null;
  const guards = role === 'defense' ? stops : null;
  switch (cardClass) {
    case 'weapon':
      return strikes !== null;
    case 'projectile-weapon':
      return strikes !== null && strikes.includes('projectile');
    case 'poison-weapon':
      return strikes !== null && (strikes.includes('poison') || strikes.includes('tooth'));
    case 'defense':
      return guards !== null;
    case 'projectile-defense':
      return guards !== null && guards.includes('projectile');
    case 'poison-defense':
      return guards !== null && guards.includes('poison');
    case 'worthless':
    case 'special':
      return kind === cardClass;
  }
}
