/** STORM-1 to STORM-11. */
import {
  beforeStormDistance,
  firstStormPlaced,
  stormDistanceFinal,
  stormDistanceFound,
  stormLosses,
  stormMoved,
} from '../core/hooks/storm.js';
import { settle } from '../core/hooks/turn.js';
import { destroy } from '../core/losses.js';
import { forgetPeeks } from '../core/peeks.js';
import { exposedToStorm, sectorsHit } from '../core/storm.js';
import { spiceDestroyed } from '../core/worms.js';
import { locationInfo, SECTORS } from '../data/board.js';
import type { FactionId } from '../data/factions.js';
import { must } from '../data/ids.js';
import { counted, factionName } from '../data/names.js';
import { defineModule } from '../kernel/index.js';
import { noArgs } from '../state/atoms.js';
import { takeSpice } from '../state/spice.js';
import { statusOf, type Table } from '../state/table.js';

export const stormRules = defineModule('storm');

const dialed = stormRules.event<{ seat: FactionId; number: number; first: boolean }>(
  'storm-dialed',
  ({ first }) => (first ? 'STORM-1' : 'STORM-4'),
  ({ seat, number }) => `${factionName(seat)} dialed ${number} for the storm.`,
);

const dial = stormRules.decision('dial', noArgs, {
  title: 'Dial the storm',
  who: ({ table }) => table.dialers,
  sealed: true,
});

stormRules
  .action(dial, 'dial-storm', 'Dial')
  .number('number', { range: ({ table }) => (table.storm === null ? { min: 0, max: 20 } : { min: 1, max: 3 }) })
  .does((game, seat, { number }) => {
    game.table.stormDistance = (game.table.stormDistance ?? 0) + number;
    dialed(game, { seat, number, first: game.table.storm === null });
  });

const cardRevealed = stormRules.event<{ distance: number }>(
  'storm-card-revealed',
  'STORM-6',
  ({ distance }) => `The storm card showed ${distance}.`,
);

const findDistance = stormRules.step('find-distance', noArgs, (game) => {
  const distance = game.hidden.stormCard;
  if (distance === null) return game.next(dial({}));
  game.table.stormDistance = distance;
  game.hidden.stormCard = null;
  forgetPeeks(game, 'storm');
  cardRevealed(game, { distance });
});

/** TURN-2 and TURN-3. */
export function placeStorm(table: Table, sector: number): void {
  const ahead = (seat: FactionId): number => (statusOf(table, seat).circle - sector - 1 + SECTORS) % SECTORS;
  table.storm = sector;
  table.order.sort((a, b) => ahead(a) - ahead(b));
}

const moved = stormRules.event<{ from: number | null; to: number; distance: number }>(
  'storm-moved',
  ({ from }) => (from === null ? 'STORM-1' : 'STORM-7'),
  ({ from, to, distance }) =>
    from === null
      ? `The storm was placed in sector ${to}.`
      : `The storm moved ${counted(distance, 'sector')} to sector ${to}.`,
);

const sweep = stormRules.step('sweep', noArgs, (game) => {
  const { table } = game;
  const from = table.storm;
  const distance = must(table.stormDistance, "the storm's distance");
  const sectors = sectorsHit(table, distance);
  const to = must(sectors.at(-1), 'a sector');
  moved(game, { from, to, distance });
  destroy(game, stormLosses(game, exposedToStorm(table), null), 'storm', 'STORM-8');
  for (const { id, territory, sector } of Object.keys(table.spice).map(locationInfo)) {
    if (sectors.includes(sector ?? 0))
      spiceDestroyed(game, { territory, amount: takeSpice(table, id), rule: 'STORM-11' });
  }
  table.stormDistance = null;
  placeStorm(table, to);
  game.next(...(from === null ? [firstStormPlaced({})] : []), stormMoved({ sectors }), settle({}));
});

export const runStorm = stormRules.step('run', noArgs, (game) => {
  if (game.table.storm === null) game.next(dial({}), sweep({}));
  else game.next(beforeStormDistance({}), findDistance({}), stormDistanceFound({}), stormDistanceFinal({}), sweep({}));
});
