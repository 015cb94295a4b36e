// Which events are put beside the decision. Correct play looks like a fault when it is unexplained.
import {
  isEvent,
  LEADERS,
  POWERS,
  type EventOf,
  type EventType,
  type FactionId,
  type GameEvent,
  type View,
} from '@arrakis/engine';

/** Private events that the table already shows in a better way. */
const EVIDENT: readonly EventType[] = [
  'allowance-set',
  'peeked',
  'traitors-dealt',
  'traitor-kept',
  'prescience-answered',
  'deal-offered',
  'face-dancers-drawn',
];

type Concerned = { [Type in EventType]?: (data: EventOf<Type>['data']) => (FactionId | null | undefined)[] };

/** For public events, the factions that something is done to. */
const CONCERNED: Concerned = {
  'assassin-sent': ({ leader }) => [LEADERS[leader].faction],
  'card-received': ({ seat }) => [seat],
  'cards-discarded': ({ seat }) => [seat],
  'deal-made': ({ from, to }) => [from, to],
  'duke-gained': ({ seat, from }) => [seat, from],
  'forces-lost': ({ seat, cause }) => (cause === 'battle' ? [] : [seat]),
  'hand-audited': ({ of }) => [of],
  'leader-drawn': ({ from }) => [from],
  'move-stopped': ({ seat }) => [seat],
  'power-cancelled': ({ power }) => [POWERS[power].owner],
  'revival-stopped': ({ seat }) => [seat],
  'shipment-stopped': ({ seat }) => [seat],
};

export function deservesNotice(event: GameEvent, seat: View['seat']): boolean {
  // An offer to this seat that has lapsed simply leaves the panel.
  if (isEvent(event, 'deal-withdrawn') && event.data.to === seat) return false;
  if (event.audience !== 'all') return !EVIDENT.some((type) => isEvent(event, type));
  const concerned = CONCERNED[event.type as EventType]?.(event.data as never) ?? [];
  return isEvent(event, 'lot-paid-by-karama') || concerned.some((faction) => faction === seat);
}

const DEAL_NEWS = ['deal-offered', 'deal-made', 'deal-declined', 'deal-withdrawn'] as const;

function partiesTo(event: GameEvent): string | undefined {
  for (const type of DEAL_NEWS) if (isEvent(event, type)) return [event.data.from, event.data.to].sort().join();
  return undefined;
}

/** News of a deal outdates all earlier news of deals between the same two factions. */
export const outdates = (later: GameEvent, earlier: GameEvent): boolean =>
  partiesTo(later) !== undefined && partiesTo(later) === partiesTo(earlier);
