import { PRINTED_SPICE_BLOWS, SHAI_HULUD_COUNT, territoryInfo, territoryOf, type LocationId } from './board.js';
import { must } from './ids.js';
import { perLineup } from './modules.js';

/** A territory card has its territory's id. */
export type SpiceCardId = string;

/** A spice card, as printed. */
export interface SpiceCard {
  name: string;
  kind: 'territory' | 'worm' | 'sandtrout';
  blow: { location: LocationId; amount: number } | null;
  discovery: { stack: 'hiereg' | 'smuggler'; location: LocationId } | null;
}

const cards = new Map<SpiceCardId, SpiceCard>([
  ['shai-hulud', { name: 'Shai-Hulud', kind: 'worm', blow: null, discovery: null }],
  ['great-maker', { name: 'Great Maker', kind: 'worm', blow: null, discovery: null }],
  ['sandtrout', { name: 'Sandtrout', kind: 'sandtrout', blow: null, discovery: null }],
]);

for (const { territory, location, amount } of PRINTED_SPICE_BLOWS) {
  cards.set(territory, {
    name: territoryInfo(territory).name,
    kind: 'territory',
    blow: { location, amount },
    discovery: null,
  });
}

const DISCOVERIES = [
  ['hagga-basin:13', 'hiereg', 'gara-kulon:8'],
  ['rock-outcroppings:14', 'hiereg', 'meridian:1'],
  ['sihaya-ridge:9', 'hiereg', 'cielago-east:3'],
  ['wind-pass-north:17', 'smuggler', 'plastic-basin:13'],
  ['funeral-plain:15', 'smuggler', 'pasty-mesa:7'],
  ['old-gap:10', 'smuggler', 'false-wall-west:17'],
] as const;

for (const [spiceAt, stack, tokenAt] of DISCOVERIES) {
  const { id, name } = territoryInfo(territoryOf(spiceAt));
  cards.set(`${id}-discovery`, {
    name: `${name} (Discovery)`,
    kind: 'territory',
    blow: { location: spiceAt, amount: 6 },
    discovery: { stack, location: tokenAt },
  });
}

export const SPICE_CARD_IDS: readonly SpiceCardId[] = [...cards.keys()];
export const spiceCardInfo = (id: SpiceCardId): SpiceCard => must(cards.get(id), `a spice card "${id}"`);

/** The 21 printed cards, with IXCARD-19 and DISC-1. */
export const spiceDeck = perLineup<readonly SpiceCardId[]>(({ modules }) => {
  const deck = [
    ...PRINTED_SPICE_BLOWS.map(({ territory }) => territory),
    ...Array<string>(SHAI_HULUD_COUNT).fill('shai-hulud'),
  ];
  if (modules.includes('sandtrout')) deck.push('sandtrout');
  if (modules.includes('discoveries'))
    deck.push('great-maker', ...SPICE_CARD_IDS.filter((id) => spiceCardInfo(id).discovery));
  return deck;
});
