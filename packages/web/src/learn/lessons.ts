import { bidding, revival } from './course/cards';
import { moving, shipping, spice, storm } from './course/ground';
import { alliances, winning } from './course/victory';
import { battle, traitors } from './course/war';
import { ecaz, moritani } from './factions/feud';
import { atreides, emperor, harkonnen } from './factions/houses';
import { choam, ixians, richese, tleilaxu } from './factions/makers';
import { beneGesserit, fremen, guild } from './factions/powers';
import type { Lesson } from './lesson';

/** In the order they are taught. */
export const COURSE: Lesson[] = [
  shipping,
  moving,
  spice,
  storm,
  bidding,
  battle,
  traitors,
  revival,
  alliances,
  winning,
];

export const FACTION_LESSONS: Lesson[] = [
  atreides,
  beneGesserit,
  emperor,
  fremen,
  guild,
  harkonnen,
  ixians,
  tleilaxu,
  choam,
  richese,
  ecaz,
  moritani,
];

export const LESSONS = [...COURSE, ...FACTION_LESSONS];
