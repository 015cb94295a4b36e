/** Questions that the table alone answers, by the rules of its own game. */
import { pendingBattles as battlesPending } from '../core/battle/sides.js';
import type { PendingBattle } from '../core/hooks/battle.js';
import { stormCardsUsed } from '../core/hooks/storm.js';
import { stormBlocks } from '../core/presence.js';
import type { TableView } from '../kernel/index.js';
import { rulesFor } from '../ruleset.js';
import type { Table } from '../state/table.js';

const onlooker = (table: Table): TableView => ({ table, wiring: rulesFor(table.config).wiring, confidences: [] });

/** Each pair of enemies who would have to fight if the Battle Phase were now, and where (BATTLE-1 to BATTLE-3). */
export const pendingBattles = (table: Table): PendingBattle[] => battlesPending(onlooker(table));

/** Whether the storm moves by a card of 1 to 6 after turn 1. Otherwise it moves by two dials of 1 to 3. */
export const stormComesByCard = (table: Table): boolean => stormCardsUsed(onlooker(table), false, null);

/** Whether the storm keeps enemies in one location from fighting (BATTLE-3). */
export const stormStopsBattles = (table: Table): boolean => stormBlocks(onlooker(table), true, { act: 'battle' });
