/** Custody of leaders. One whose fate is a secret (HARK-9) stays on the table as it was, with the truth in a confidence. */
import type { FactionId } from '../data/factions.js';
import { must } from '../data/ids.js';
import { LEADERS, type LeaderId } from '../data/leaders.js';
import { leaderName } from '../data/names.js';
import { defineModule, pick, query, signal, type Play, type TableView } from '../kernel/index.js';
import { leaderStatus, type LeaderStatus } from '../state/table.js';

export const leadersRules = defineModule('leaders');

/** By leader. */
const veil = leadersRules.confidence('veiled-leader', leaderStatus, {
  known({ world, random }) {
    const { table } = world;
    const unexplained = [...table.veiled];
    for (const { key } of veil.all(world))
      unexplained.splice(unexplained.findIndex(matches(world, key as LeaderId)), 1);
    for (const { of, by, dead } of unexplained) {
      const alive = leadersOf(world, of).filter(
        (id) => !capturedInPublic(world, LEADERS[id].kind !== 'ordinary', id) && !statusOfLeader(world, id).dead,
      );
      const unseen = alive.filter((id) => !table.battle?.sides.some(({ plan }) => plan?.leader === id));
      const id = pick(random, unseen.length > 0 ? unseen : alive);
      const was = statusOfLeader(world, id);
      const status = dead
        ? { ...was, dead, deaths: Math.max(2, was.deaths + 1), usedIn: null }
        : { ...was, holder: by, capturedFrom: of };
      veil.set(world, status, [by, of], id);
    }
  },
});

/** Finds the public record of a veiled leader. */
function matches(reader: TableView, id: LeaderId): (entry: { of: FactionId; dead: boolean }) => boolean {
  const apparent = must(reader.table.leaders[id], 'a leader in this game');
  return ({ of, dead }) => of === apparent.holder && dead === statusOfLeader(reader, id).dead;
}

/** For the game, the truth; for a view, the truth as far as that seat knows it. */
export function statusOfLeader(reader: TableView, id: LeaderId): LeaderStatus {
  const { table } = reader;
  return (
    (table.veiled.length > 0 ? veil.get(reader, id) : undefined) ?? must(table.leaders[id], 'a leader in this game')
  );
}

function leadersHeld(reader: TableView, seat: FactionId, which: 'all' | 'living' | 'dead'): LeaderId[] {
  const { leaders: apparent, veiled } = reader.table;
  const truths = veiled.length > 0 ? veil.all(reader) : [];
  const held: LeaderId[] = [];
  let id: LeaderId;
  for (id in apparent) {
    let status = apparent[id];
    for (const { key, value } of truths) if (key === id) status = value;
    if (status?.holder === seat && (which === 'all' || status.dead === (which === 'dead'))) held.push(id);
  }
  return held;
}

/** Every disc and token that a faction holds, alive or dead. */
export const leadersOf = (reader: TableView, seat: FactionId): LeaderId[] => leadersHeld(reader, seat, 'all');

export const livingLeaders = (reader: TableView, seat: FactionId): LeaderId[] =>
  leadersHeld(reader, seat, 'living').filter((id) => LEADERS[id].kind !== 'token');

/** The Kwisatz Haderach is among them. */
export const deadLeaders = (reader: TableView, seat: FactionId): LeaderId[] => leadersHeld(reader, seat, 'dead');

export const isVeiled = (game: Play, id: LeaderId): boolean => veil.get(game, id) !== undefined;

/** Changes a leader in secret: `by` is who did it. */
export function veilLeader(
  game: Play,
  id: LeaderId,
  by: FactionId,
  changes: Partial<LeaderStatus>,
  audience: readonly FactionId[],
): void {
  const status = { ...statusOfLeader(game, id), ...changes };
  dropVeil(game, id);
  veil.set(game, status, audience, id);
  game.table.veiled.push({ of: must(game.table.leaders[id]?.holder, 'a leader with a holder'), by, dead: status.dead });
}

/** Puts the leader back as it appears, and nobody else learns who it was. */
export function dropVeil(game: Play, id: LeaderId): void {
  if (!isVeiled(game, id)) return;
  game.table.veiled.splice(game.table.veiled.findIndex(matches(game, id)), 1);
  veil.clear(game, id);
}

/** Makes a leader's true state public, and returns it to be changed. */
export function unveil(game: Play, id: LeaderId): LeaderStatus {
  const status = statusOfLeader(game, id);
  dropVeil(game, id);
  return (game.table.leaders[id] = status);
}

export function clearMarksOfUse(game: Play): void {
  for (const status of Object.values(game.table.leaders)) status.usedIn = null;
  for (const { value } of veil.all(game)) value.usedIn = null;
}

/** Whether everyone learns who this captive is, despite HARK-9. */
export const capturedInPublic = query<boolean, LeaderId>('captured-in-public').inOrder('SKILL-47');
export const leaderCaptured = signal<{ leader: LeaderId }>('leader-captured').inOrder('ECAZ-29');
export const captiveReturned = signal<{ leader: LeaderId }>('captive-returned').inOrder('ECAZ-29');

/** Also sent for a killing in secret, when `statusOfLeader` has the truth. */
export const leaderKilled = signal<{ leader: LeaderId }>('leader-killed').inOrder('ECAZ-28', 'SKILL-4', 'HARK-14');

const killed = leadersRules.event<{ leader: LeaderId; rule: string }>(
  'leader-killed',
  ({ rule }) => rule,
  ({ leader }) => `${leaderName(leader)} was killed.`,
);

/** In public. A captive dies as its own faction's leader (HARK-12). */
export function killLeader(game: Play, leader: LeaderId, rule: string): void {
  const status = unveil(game, leader);
  Object.assign(status, {
    holder: status.capturedFrom ?? status.holder,
    capturedFrom: null,
    dead: true,
    deaths: status.deaths + 1,
    usedIn: null,
  });
  killed(game, { leader, rule });
  leaderKilled(game, { leader });
}

leadersRules.invariant((game, report) => {
  const veils = veil.all(game);
  const explained = veils.every(
    ({ key }) => key in game.table.leaders && game.table.veiled.some(matches(game, key as LeaderId)),
  );
  if (!explained || veils.length !== game.table.veiled.length)
    report('table.veiled', 'disagrees with the leaders held or killed in secret');
});
