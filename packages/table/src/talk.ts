/** Table talk (TURN-12) uses up no go, so only a limit keeps it from going on for ever. */
import { attach, type Action, type FactionId, type SeatView, type View } from '@arrakis/engine';
import { TABLE_ACTIONS } from '@arrakis/engine/host';

/** How often a seat may speak up in one phase. Past its first limit a bot is no longer shown that it could. */
export const TALK_A_PHASE = { bot: 6, anyone: 30 } as const;

/** Each needs something to reply to, which bounds it. */
const REPLIES: readonly string[] = ['accept-deal', 'decline-deal', 'withdraw-deal', 'release-promise'];

const TALK = new Set(TABLE_ACTIONS);
const OVERTURES = new Set(TABLE_ACTIONS.filter((type) => !REPLIES.includes(type)));

export const isTalk = (type: string): boolean => type !== 'pass' && TALK.has(type);

/** Table talk that a seat starts by itself, such as a bribe or an offer. */
export const isOverture = (type: string): boolean => OVERTURES.has(type);

/** The seat that a piece of talk is addressed to: the one it names, or else the speaker's ally. */
export function listenerOf({ factions }: View['table'], seat: FactionId, { to, from }: Action): FactionId | null {
  return ((to ?? from) as FactionId | undefined) ?? factions[seat]?.ally ?? null;
}

/** The same view, with no overture among its actions. */
export function silenced({ seat, table, secrets, shared, awaiting, prompt }: SeatView): SeatView {
  const allowed = (types: readonly string[]): string[] => types.filter((type) => !isOverture(type));
  const actions = prompt ? allowed(prompt.actions) : [];
  if (!prompt || actions.length === 0) return attach({ seat, table, secrets, shared, awaiting, prompt: null });
  const { required, decision, title, kind, args } = prompt;
  const rest = { seat, required, decision, title, kind, args, actions, optional: allowed(prompt.optional) };
  return attach({ seat, table, secrets, shared, awaiting, prompt: rest });
}
