/** The one path by which alliances form and end. */
import { z } from 'zod';
import type { FactionId } from '../data/factions.js';
import { factionNames } from '../data/names.js';
import { defineModule, query, type TableView } from '../kernel/index.js';
import { oneSeat, seated, shape } from '../state/atoms.js';
import { allyOf, statusOf } from '../state/table.js';
import { settle } from './hooks/turn.js';

export const alliancesRules = defineModule('alliances');

const pair = shape({ seats: z.tuple([seated, seated]) });

export const allianceEnded = alliancesRules.moment('ended', pair, [
  'ALLY-9',
  'ALLY-13',
  'INFO-7',
  'HOME-100',
  'HOME-91',
]);
export const allianceFormed = alliancesRules.moment('formed', pair, ['HOUSE-5', 'NEXUS-7', 'HOME-52', 'MORI-16']);
export const allianceBarred = query<boolean, [FactionId, FactionId]>('alliance-barred').inOrder('HOME-51');

/** ALLY-2 and whatever modules add. */
export function mayAlly(reader: TableView, one: FactionId, other: FactionId): boolean {
  return reader.table.order.length > 2 && one !== other && !allianceBarred(reader, false, [one, other]);
}

const ended = alliancesRules.event<{ seats: FactionId[] }>(
  'alliance-ended',
  'ALLY-4',
  ({ seats }) => `${factionNames(seats)} are no longer allies.`,
);
const formed = alliancesRules.event<{ seats: FactionId[] }>(
  'alliance-formed',
  'ALLY-5',
  ({ seats }) => `${factionNames(seats)} became allies.`,
);

/** Does nothing for a faction with no ally. */
export const endAlliance = alliancesRules.step('end', oneSeat, (game, { seat }) => {
  const ally = allyOf(game.table, seat);
  if (!ally) return;
  for (const each of [seat, ally]) statusOf(game.table, each).ally = null;
  ended(game, { seats: [seat, ally] });
  game.next(allianceEnded({ seats: [seat, ally] }), settle({}));
});

const join = alliancesRules.step('join', pair, (game, { seats }) => {
  const [one, other] = seats;
  if (one === other) throw new Error(`${one} cannot ally with itself`);
  Object.assign(statusOf(game.table, one), { ally: other, alliedOn: game.table.turn });
  Object.assign(statusOf(game.table, other), { ally: one, alliedOn: game.table.turn });
  formed(game, { seats });
  game.next(allianceFormed({ seats }), settle({}));
});

/** ALLY-7: all that follows from the end of their old alliances comes first. */
export const formAlliance = alliancesRules.step('form', pair, (game, { seats }) => {
  game.next(endAlliance({ seat: seats[0] }), endAlliance({ seat: seats[1] }), join({ seats }));
});
