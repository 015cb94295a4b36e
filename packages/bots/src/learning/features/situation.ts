/** What is the same for every seat. */
import type { Table } from '@arrakis/engine';
import { isAdvanced } from '../../knowledge/table.js';
import { saturate, type Sparse } from '../sparse.js';
import { ALLIANCES, GAME, PHASE, PLAYERS, SEATED, TURNS_LEFT } from './observation.js';

/** Lest the many flags that seldom change drown the rest. */
const FAINT = 0.3;

export function writeSituation(out: Sparse, table: Table): void {
  const { turn, phase, order, config, factions, spice } = table;
  let allied = 0;
  let onBoard = 0;
  for (const seat of order) {
    out.add(SEATED[seat], FAINT);
    if (factions[seat]?.ally) allied++;
  }
  for (const location in spice) onBoard += spice[location] ?? 0;
  out.add(GAME.always);
  out.add(GAME.turn, turn / config.turns);
  out.flag(GAME['first-turn'], turn <= 1);
  out.add(GAME.advanced, isAdvanced(table) ? FAINT : 0);
  out.add(GAME.modules, FAINT * saturate(config.modules.length, 2));
  out.add(GAME['spice-on-board'], saturate(onBoard, 20));
  out.step(TURNS_LEFT, config.turns - turn);
  out.step(PLAYERS, order.length);
  out.step(ALLIANCES, allied / 2);
  out.add(PHASE[phase]);
}
