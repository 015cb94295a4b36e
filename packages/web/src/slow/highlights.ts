import { isEvent, type EventType, type GameEvent, type View } from '@arrakis/engine';
import { deservesNotice } from '../table/noteworthy';

/** What changes the position for everyone. Bids, passes and payments are left to the chronicle. */
const HEADLINES: readonly EventType[] = [
  'alliance-ended',
  'alliance-formed',
  'alliance-offered',
  'ambassador-triggered',
  'battle-resolved',
  'card-played',
  'deal-offered',
  'face-dancer-revealed',
  'forces-arrived',
  'leader-killed',
  'lot-sold',
  'nexus-card-played',
  'power-cancelled',
  'shield-wall-destroyed',
  'special-karama-used',
  'spice-blown',
  'storm-moved',
  'terror-revealed',
  'traitor-called',
  'turn-began',
  'voice-used',
  'worm-appeared',
];

export const isHighlight = (event: GameEvent, seat: View['seat']): boolean =>
  HEADLINES.some((type) => isEvent(event, type)) || deservesNotice(event, seat);
