import { FACTIONS, FACTION_IDS, type FactionId } from './factions.js';
import { idsOf, must } from './ids.js';
import { perLineup, type Lineup } from './modules.js';

/** A Homeworld's card, as printed. */
export interface World {
  name: string;
  native: FactionId;
  highAt: number;
  strengthHigh: number;
  strengthLow: number;
  spice: number;
}

function world(name: string, native: FactionId, highAt: number, printed: Partial<World> = {}): World {
  return { name, native, highAt, strengthHigh: 2, strengthLow: 2, spice: 2, ...printed };
}

/** HOME-1. A world's id is also its location and its territory. */
const worlds = {
  'world:caladan': world('Caladan', 'atreides', 6),
  'world:wallach-ix': world('Wallach IX', 'bene-gesserit', 11, { strengthHigh: 3, spice: 1 }),
  'world:kaitain': world('Kaitain', 'emperor', 5, { strengthLow: 3 }),
  'world:salusa-secundus': world('Salusa Secundus', 'emperor', 2, { strengthHigh: 3, spice: 0 }),
  'world:southern-hemisphere': world('Southern Hemisphere', 'fremen', 3),
  'world:junction': world('Junction', 'guild', 5),
  'world:giedi-prime': world('Giedi Prime', 'harkonnen', 7),
  'world:ix': world('Ix', 'ixians', 5),
  'world:tleilax': world('Tleilax', 'tleilaxu', 9),
  'world:tupile': world('Tupile', 'choam', 11),
  'world:richese': world('Richese', 'richese', 10, { spice: 1 }),
  'world:ecaz': world('Ecaz', 'ecaz', 7),
  'world:grumman': world('Grumman', 'moritani', 8),
};

/** Such as `world:caladan`. */
export type WorldId = keyof typeof worlds;
/** Every Homeworld's printed card, by id. A world's id is also its location and its territory. */
export const WORLDS: Readonly<Record<WorldId, World>> = worlds;
export const WORLD_IDS: readonly WorldId[] = idsOf(worlds);

/** Where reserves stand in a game without Homeworlds. */
export const RESERVES = 'reserves';

const FIRST_WORLDS = Object.fromEntries(
  FACTION_IDS.map((faction) => [
    faction,
    must(
      WORLD_IDS.find((id) => WORLDS[id].native === faction),
      'a world',
    ),
  ]),
) as Record<FactionId, WorldId>;

export const worldsInPlay = perLineup<readonly WorldId[]>(({ rules, factions, modules }) => {
  if (!modules.includes('homeworlds')) return [];
  return WORLD_IDS.filter(
    (id) => factions.includes(WORLDS[id].native) && (rules === 'advanced' || id !== 'world:salusa-secundus'),
  );
});

/** Where a force goes when it is revived or returned to reserves (HOME-3, HOME-11). */
export function homeOf(lineup: Lineup, faction: FactionId, kind: 'regular' | 'elite'): string {
  if (!lineup.modules.includes('homeworlds')) return RESERVES;
  return faction === 'emperor' && kind === 'elite' ? 'world:salusa-secundus' : FIRST_WORLDS[faction];
}

/** How many of a faction's 20 forces are starred in this game (HOME-4 gives the Basic Fremen theirs). */
export function eliteCount({ rules, modules }: Lineup, faction: FactionId): number {
  const elite = FACTIONS[faction].elite;
  const used = rules === 'advanced' || elite?.inBasic || (faction === 'fremen' && modules.includes('homeworlds'));
  return elite && used ? elite.count : 0;
}
