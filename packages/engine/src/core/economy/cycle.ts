/** REVIVE-5. The table shows the cycle that follows from the leaders as they appear, since the true one can name a captive (HARK-9). */
import type { FactionId } from '../../data/factions.js';
import { defineModule, type Play, type TableView } from '../../kernel/index.js';
import { count } from '../../state/atoms.js';
import { statusOf } from '../../state/table.js';

export const cycleRules = defineModule('cycle');

/** By faction, while it differs from the one on the table. */
const veiledCycle = cycleRules.confidence('veiled-cycle', count, {});

/** For the game, the truth; for a view, the truth as far as that seat knows it. */
export const cycleOf = (reader: TableView, seat: FactionId): number =>
  veiledCycle.get(reader, seat) ?? statusOf(reader.table, seat).cycle;

/** The table as a spectator reads it. */
export const asItAppears = ({ table, wiring }: TableView): TableView => ({ table, wiring, confidences: [] });

/** `reached` is asked once of the truth and once of appearances. The cycle never falls. */
export function raiseCycle(game: Play, seat: FactionId, reached: (reader: TableView) => number): void {
  const status = statusOf(game.table, seat);
  const truth = Math.max(cycleOf(game, seat), reached(game));
  status.cycle = Math.max(status.cycle, reached(asItAppears(game)));
  if (truth === status.cycle) veiledCycle.clear(game, seat);
  else veiledCycle.set(game, truth, [seat], seat);
}

/** Whether a secret about a leader could bear on what this faction may revive. */
export const isRevivalVeiled = (reader: TableView, seat: FactionId): boolean =>
  reader.table.veiled.some(({ of, dead }) => of === seat || dead) || veiledCycle.get(reader, seat) !== undefined;
