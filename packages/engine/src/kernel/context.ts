/** The three things that rule code is handed: the table, one seat's view of it, or the game in play. */
import type { CardId } from '../data/cards.js';
import type { FactionId } from '../data/factions.js';
import type { TraitorId } from '../data/leaders.js';
import type { Frame } from '../state/atoms.js';
import type { Confidence, Hidden } from '../state/hidden.js';
import type { Json } from '../state/json.js';
import type { Peeks, Secrets } from '../state/secrets.js';
import type { GameState } from '../state/state.js';
import type { Table } from '../state/table.js';
import type { Decisions } from '../state/ids.generated.js';
import type { Wiring } from './wiring.js';

/** A JSON object with a `type` and that type's fields. Declining is always `{ type: 'pass' }`. */
export interface Action {
  type: string;
  [field: string]: Json | undefined;
}

export type Audience = 'all' | readonly FactionId[];

/** Something that happened, for its `audience` alone. `isEvent` gives its `data` a type. */
export interface GameEvent {
  type: string;
  /** The id of the rule behind it, such as `SHIP-2`. */
  rule: string;
  audience: Audience;
  data: object;
}

/** What one seat is asked, or may do unasked. */
export interface Prompt {
  seat: FactionId;
  /** Whether the game waits for this seat. */
  required: boolean;
  /** The decision being asked, such as `bidding/bid`; null if the seat has only optional actions. */
  decision: keyof Decisions | null;
  title: string;
  /** Other seats are not told of a `private` decision or a `window`. */
  kind: 'open' | 'sealed' | 'private' | 'window' | 'optional';
  args: Readonly<Record<string, Json | undefined>>;
  /** Every action type that is legal now. */
  actions: readonly string[];
  /** Those of them that interrupt the decision rather than answer it. */
  optional: readonly string[];
}

/** Secrets of another seat that are on show to this one (INFO-7). */
export interface Shown {
  spice?: number;
  hand?: CardId[];
  traitors?: TraitorId[];
  peeks?: Peeks;
}

/** Everything a seat may see beyond the table and its own secrets. */
export interface Shared {
  confidences: Confidence[];
  /** What the seat can draw from its ally (ALLY-13). */
  allyFunds: number;
  shown: Partial<Record<FactionId, Shown>>;
  /** Everyone's secrets, once the game is over (WIN-11). */
  opened: GameState['secrets'] | null;
}

/** What one seat or a spectator sees, as plain JSON. */
export interface View {
  seat: FactionId | 'spectator';
  table: Table;
  secrets: Secrets | null;
  shared: Shared;
  /** Whom the game is publicly waiting for. Empty during a private decision. */
  awaiting: readonly FactionId[];
  prompt: Prompt | null;
}

/** Enough for any rule that rests on public facts. */
export interface TableView {
  readonly table: Table;
  readonly wiring: Wiring;
  /** The confidences this reader is party to: all of them for the game itself. */
  readonly confidences: readonly Confidence[];
}

/** A seat's view of a live game, with no copy made. Read it only, and only until the game next changes. */
export interface SeatView extends TableView {
  readonly seat: FactionId;
  readonly secrets: Secrets;
  readonly shared: Shared;
  readonly awaiting: readonly FactionId[];
  readonly prompt: Prompt | null;
  /** Remembers a costly answer for the life of this view. */
  memo<T>(key: string, compute: () => T): T;
}

/** The game in play, as steps and actions change it. */
export interface Play extends TableView {
  readonly state: GameState;
  readonly hidden: Hidden;
  /** Schedules work. Frames run in call order, before anything that was already waiting. */
  next(...frames: readonly Frame[]): void;
  /** Whether the running step has scheduled anything yet. */
  readonly hasScheduled: boolean;
  secrets(seat: FactionId): Secrets;
  view(seat: FactionId): SeatView;
  record(type: string, rule: string, data: object, audience: Audience): void;
}
