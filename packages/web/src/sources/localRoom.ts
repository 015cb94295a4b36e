import type { FactionId, GameEvent, View } from '@arrakis/engine';
import type { Room } from '@arrakis/table/protocol';

export const ME = 'me';

/** Nobody waits for the one person at a local table, so these never run. */
export const LOCAL_LIMITS = { idleSeconds: 1, windowSeconds: 1, countdownSeconds: 1, bankSeconds: 0 };

interface Local {
  table: View['table'];
  bots: Partial<Record<string, string>>;
  /** The seat of the one person at this table, if there is one. */
  seat: FactionId | null;
  handedOver?: boolean;
  paceMs?: number;
}

/** Describes a game that no server holds as a room. */
export function localRoom({ table, bots, seat, handedOver = false, paceMs = 0 }: Local): Room {
  const { rules, factions, modules, houseRules, turns } = table.config;
  return {
    id: 'local',
    status: table.result ? 'finished' : 'playing',
    host: ME,
    settings: { rules, factions, modules, houseRules, turns, pace: 'live', paceMs, ...LOCAL_LIMITS },
    members: seat ? [{ id: ME, name: 'You', seat, ready: true, online: true }] : [],
    seats: factions.map((faction) => ({
      faction,
      member: faction === seat ? ME : null,
      bot: bots[faction] ?? 'medium',
      botPlaying: faction === seat ? handedOver : faction in bots,
    })),
    undoVote: null,
    rematch: null,
  };
}

export const isFor = (seat: FactionId | 'spectator', { audience }: GameEvent): boolean =>
  audience === 'all' || (seat !== 'spectator' && audience.includes(seat));
