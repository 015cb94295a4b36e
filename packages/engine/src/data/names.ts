import { locationInfo, territoryInfo } from './board.js';
import { CARDS, type CardId } from './cards.js';
import { FACTIONS, type FactionId } from './factions.js';
import { LEADERS, type LeaderId } from './leaders.js';
import { spiceCardInfo } from './spice-cards.js';

/** What a list of ids stands for. Ids are unique only within their kind; a `word` reads as it is spelled. */
export type Entity =
  'faction' | 'card' | 'leader' | 'territory' | 'location' | 'spice-card' | 'forces' | 'action' | 'word' | 'sentence';

export const factionName = (id: FactionId): string => FACTIONS[id].name;
export const cardName = (id: CardId): string => CARDS[id].name;
export const territoryName = (id: string): string => territoryInfo(id).name;

/** Also names what stands in for a leader: a Cheap Hero, or its traitor card. */
export function leaderName(id: LeaderId | 'cheap-hero' | 'cheap-hero-traitor'): string {
  return id === 'cheap-hero' || id === 'cheap-hero-traitor' ? 'Cheap Hero' : LEADERS[id].name;
}

export function locationName(id: string): string {
  const { territory, sector } = locationInfo(id);
  const { name, locations } = territoryInfo(territory);
  return locations.length > 1 ? `${name} (sector ${sector})` : name;
}

export function words(id: string): string {
  const spaced = id
    .replace(/-/g, ' ')
    .replace(/[a-z](?=[A-Z])/g, '$& ')
    .toLowerCase();
  return spaced.charAt(0).toUpperCase() + spaced.slice(1);
}

/** An id that is a printed name: "Swordmaster of Ginaz". */
export const titled = (id: string): string => words(id).replace(/ (?!of )[a-z]/g, (first) => first.toUpperCase());

const PLURAL_VERBS: Partial<Record<string, string>> = { is: 'are', was: 'were', has: 'have', does: 'do' };
const LEADING_VERB = /(?<=^|, | and | or )(is|was|has|does|asks|discloses|holds|moves|owes|pays|revives)\b/g;

const isPlural = (faction: FactionId): boolean => faction === 'ixians';

function inAgreement(faction: FactionId, predicate: string): string {
  if (!isPlural(faction)) return predicate;
  return predicate
    .replace(LEADING_VERB, (verb) => PLURAL_VERBS[verb] ?? verb.slice(0, -1))
    .replace(/\bits\b/g, 'their');
}

/** A faction's name and what is said of it, in agreement: "Guild is paying", "Ixians are paying". */
export const saidOf = (faction: FactionId, predicate: string): string =>
  `${factionName(faction)} ${inAgreement(faction, predicate)}`;

/** The same for a faction that has just been named: "it is paying", "they are paying". */
export const saidAgain = (faction: FactionId, predicate: string): string =>
  `${isPlural(faction) ? 'they' : 'it'} ${inAgreement(faction, predicate)}`;

export const its = (faction: FactionId): string => (isPlural(faction) ? 'their' : 'its');

/** "A", "A and B", "A, B and C". */
export function listOf(names: readonly string[], none = 'nothing'): string {
  return names.length <= 1 ? (names[0] ?? none) : `${names.slice(0, -1).join(', ')} and ${names.at(-1)}`;
}

export const cardNames = (cards: readonly CardId[]): string => listOf(cards.map(cardName), 'no card');
export const factionNames = (seats: readonly FactionId[]): string => listOf(seats.map(factionName), 'nobody');
export const counted = (count: number, noun: string): string => `${count} ${noun}${count === 1 ? '' : 's'}`;

/** A `forces` id is a kind, or `location/kind`. */
function forcesName(id: string): string {
  const [first = '', kind] = id.split('/');
  return kind === undefined ? words(first) : `${locationName(first)}: ${kind}`;
}

export function nameOf(entity: Entity, id: string | number | boolean | null): string {
  if (id === null) return 'None';
  if (typeof id === 'boolean') return id ? 'Yes' : 'No';
  if (typeof id === 'number') return String(id);
  switch (entity) {
    case 'faction':
      return factionName(id as FactionId);
    case 'card':
      return cardName(id as CardId);
    case 'leader':
      return leaderName(id as LeaderId);
    case 'territory':
      return territoryName(id);
    case 'location':
      return locationName(id);
    case 'spice-card':
      return spiceCardInfo(id).name;
    case 'forces':
      return forcesName(id);
    case 'action':
    case 'word':
      return words(id);
    case 'sentence':
      return id;
  }
}
