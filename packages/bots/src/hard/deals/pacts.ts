/** Promises to stay out of a stronghold. They are priced by the board alone, which is quick and tells no plan. */
import type { Statement } from '@arrakis/engine';
import type { Player } from '../../knowledge/survey.js';
import { Threat } from '../threats.js';
import type { Mind } from '../weights.js';
import { keepOutOf } from './pledges.js';
import { garrisonsOf, raidChance } from './standing.js';

/** What hangs on a raid: when it looks hopeless, and what a sure success adds. */
const RAID = { least: 0.2, sure: 1.6 };

/** What these promises take from the raider and give to the holder. Null unless they cover a stronghold of the holder's. */
export function worthOfStayingOut(
  mind: Mind,
  raider: Player,
  holder: Player,
  promises: readonly Statement[],
): number | null {
  if (promises.length < 2) return null;
  const garrison = garrisonsOf(mind, holder).find(({ place }) => keepOutOf(promises, place.territory));
  return garrison ? RAID.least + RAID.sure * raidChance(mind, new Threat(mind, raider), garrison) : null;
}
