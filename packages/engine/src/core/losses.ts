/** The one path by which forces go to the Tanks. */
import { territoryOf, type LocationId } from '../data/board.js';
import type { FactionId } from '../data/factions.js';
import { factionName, listOf, territoryName } from '../data/names.js';
import { defineModule, signal, type Play } from '../kernel/index.js';
import type { ForceGroup } from '../state/atoms.js';
import { copyGroups, countAt, sendToTanks } from '../state/forces.js';
import { distinct } from '../state/lists.js';
import { forcesPhrase } from './force-fields.js';

export const lossesRules = defineModule('losses');

/** `battle` is every loss that a battle causes, an explosion's too. */
export type Cause = 'storm' | 'worm' | 'battle' | 'other';

/** The listener must take the token off the board and put its forces there (RICH-31). */
export const noFieldExposed = signal<{ faction: FactionId; location: LocationId }>('no-field-exposed').inOrder(
  'RICH-33',
);
export const forcesLost = signal<{ forces: readonly ForceGroup[]; cause: Cause }>('forces-lost').inOrder(
  'ATR-11',
  'RCARD-24',
);

/** RICH-33: reveals a No-Field token among these forces, and returns them with its forces in its place. */
export function exposeNoField(game: Play, groups: readonly ForceGroup[]): ForceGroup[] {
  const forces = copyGroups(groups.filter(({ kind }) => kind !== 'no-field'));
  for (const { faction, location } of groups.filter(({ kind }) => kind === 'no-field')) {
    const before = countAt(game.table, faction, location, 'regular');
    noFieldExposed(game, { faction, location });
    const count = countAt(game.table, faction, location, 'regular') - before;
    if (count > 0) forces.push({ faction, location, kind: 'regular', count });
  }
  return forces;
}

const HOW: Record<Cause, string> = { storm: ' to the storm', worm: ' to the worm', battle: ' in battle', other: '' };

const lost = lossesRules.event<{ seat: FactionId; forces: ForceGroup[]; cause: Cause; rule: string }>(
  'forces-lost',
  ({ rule }) => rule,
  ({ seat, forces, cause }) => {
    const places = distinct(forces.map(({ location }) => territoryName(territoryOf(location))));
    return `${factionName(seat)} lost ${forcesPhrase(forces)}${HOW[cause]} in ${listOf(places)}.`;
  },
);

/** Returns what went to the Tanks. The caller schedules `settle` once its whole effect is over. */
export function destroy(game: Play, groups: readonly ForceGroup[], cause: Cause, rule: string): ForceGroup[] {
  const forces = exposeNoField(game, groups);
  for (const group of forces) sendToTanks(game.table, group);
  for (const seat of distinct(forces.map(({ faction }) => faction))) {
    lost(game, { seat, forces: forces.filter(({ faction }) => faction === seat), cause, rule });
  }
  if (forces.length > 0) forcesLost(game, { forces, cause });
  return forces;
}
