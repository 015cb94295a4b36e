import { nameOf, type FactionId } from '@arrakis/engine';

export const counted = (count: number, noun: string): string => `${count} ${noun}${count === 1 ? '' : 's'}`;

const LIST = new Intl.ListFormat('en-GB');

/** "A", "A and B", "A, B and C". */
export const listOf = (names: readonly string[]): string => LIST.format(names);

export const factionName = (faction: FactionId): string => nameOf('faction', faction);

export const factionNames = (factions: readonly FactionId[]): string => listOf(factions.map(factionName)) || 'nobody';

/** The form of a verb that agrees with a faction's name: "Guild wins", but "Ixians win". */
export const verbFor = (faction: FactionId, singular: string, plural: string): string =>
  faction === 'ixians' ? plural : singular;
