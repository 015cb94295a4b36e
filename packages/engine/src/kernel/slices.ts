/** The typed state that a module owns, sorted like the rest by who may see it. */
import type { z } from 'zod';
import type { CardId } from '../data/cards.js';
import type { FactionId } from '../data/factions.js';
import type { TraitorId } from '../data/leaders.js';
import type { Confidence } from '../state/hidden.js';
import type { Report } from '../state/invariants.js';
import type { Scalar } from '../state/json.js';
import { distinct } from '../state/lists.js';
import type { Duration } from '../state/table.js';
import type { Play, SeatView, TableView } from './context.js';
import type { Random } from './random.js';
import { socket } from './wiring.js';

/** `owner` limits a secret slice to one faction's shield. */
export interface SliceDefinition {
  name: string;
  place: 'table' | 'secrets' | 'hidden' | 'confidence' | 'effect';
  owner: FactionId | null;
  schema: z.ZodType;
  initial: () => unknown;
}

export const sliceDefinitions = socket<SliceDefinition>('slices');

/** `Holder` is the table, one seat's secrets, or `game.hidden`. */
export interface Slice<T> {
  of(holder: { slices: Record<string, unknown> }): T;
  /** Undefined where the module is not in play, or the shield is another faction's. */
  find(holder: { slices: Record<string, unknown> }): T | undefined;
  set(holder: { slices: Record<string, unknown> }, value: T): void;
}

export function slice<T>(name: string): Slice<T> {
  return {
    of: ({ slices }) => {
      if (slices[name] === undefined) throw new Error(`There is no slice "${name}" here`);
      return slices[name] as T;
    },
    find: ({ slices }) => slices[name] as T | undefined,
    set: ({ slices }, value) => {
      slices[name] = value;
    },
  };
}

type Confided<T> = Confidence & { value: T };

/** A fact that only its audience is shown. Several can stand at once under different keys. */
export interface ConfidenceAccess<T> {
  readonly name: string;
  /** For the game, the truth; for a view, what that seat has been told. */
  get(reader: TableView, key?: string): T | undefined;
  any(reader: TableView): boolean;
  all(reader: TableView): Confided<T>[];
  set(game: Play, value: T, audience: readonly FactionId[], key?: string): void;
  /** Lets one more seat in on it. */
  tell(game: Play, seat: FactionId, key?: string): void;
  clear(game: Play, key?: string): void;
  clearAll(game: Play): void;
}

export function confidence<T>(name: string): ConfidenceAccess<T> {
  function indexIn({ confidences }: TableView, key: string): number {
    for (let index = 0; index < confidences.length; index++) {
      const each = confidences[index] as Confidence;
      if (each.name === name && each.key === key) return index;
    }
    return -1;
  }
  return {
    name,
    get({ confidences }, key = '') {
      for (const each of confidences) if (each.name === name && each.key === key) return each.value as T;
      return undefined;
    },
    any({ confidences }) {
      for (const each of confidences) if (each.name === name) return true;
      return false;
    },
    all({ confidences }) {
      const found: Confided<T>[] = [];
      for (const each of confidences) if (each.name === name) found.push(each as Confided<T>);
      return found;
    },
    set(game, value, audience, key = '') {
      const index = indexIn(game, key);
      const { confidences } = game.hidden;
      confidences[index < 0 ? confidences.length : index] = { name, key, audience: distinct(audience), value };
    },
    tell(game, seat, key = '') {
      const audience = game.hidden.confidences[indexIn(game, key)]?.audience;
      if (audience && !audience.includes(seat)) audience.push(seat);
    },
    clear(game, key = '') {
      const index = indexIn(game, key);
      if (index >= 0) game.hidden.confidences.splice(index, 1);
    },
    clearAll(game) {
      if (game.confidences.some((each) => each.name === name))
        game.hidden.confidences = game.hidden.confidences.filter((each) => each.name !== name);
    },
  };
}

/** A public effect that ends by itself, such as a grant for this turn. It may be for one seat, and carry a value. */
export interface Lasting {
  readonly name: string;
  begin(game: TableView, until: Duration, seat?: FactionId | null, value?: Scalar): void;
  /** A seat or value that is left out matches any. */
  holds(reader: TableView, seat?: FactionId, value?: Scalar): boolean;
  values(reader: TableView, seat?: FactionId): Scalar[];
  end(game: Play, seat?: FactionId, value?: Scalar): void;
}

export function lasting(name: string): Lasting {
  const matches = (
    effect: { id: string; seat: FactionId | null; value: Scalar },
    seat?: FactionId,
    value?: Scalar,
  ): boolean =>
    effect.id === name &&
    (seat === undefined || effect.seat === seat) &&
    (value === undefined || effect.value === value);
  return {
    name,
    begin({ table }, until, seat = null, value = null) {
      table.effects.push({ id: name, seat, value, until });
    },
    holds({ table }, seat, value) {
      for (const effect of table.effects) if (matches(effect, seat, value)) return true;
      return false;
    },
    values({ table }, seat) {
      const values: Scalar[] = [];
      for (const effect of table.effects) if (matches(effect, seat)) values.push(effect.value);
      return values;
    },
    end({ table }, seat, value) {
      table.effects = table.effects.filter((effect) => !matches(effect, seat, value));
    },
  };
}

/** A world being invented from one seat's view. The true state is out of reach, so a sampler cannot leak it. */
export interface Sampling {
  /** Starts with the table, the stack, and the seat's own secrets and confidences. */
  world: Play;
  view: SeatView;
  random: Random;
  /** The treachery and traitor cards not yet placed anywhere in the world, shuffled. */
  cards: CardId[];
  traitors: TraitorId[];
  /** Spice that a seat must have free, beyond what the table shows. */
  leastSpice: Partial<Record<FactionId, number>>;
  /** What `deal` placed at random, and `told` may therefore swap about. */
  guessed: { cards: Guessed<CardId>[]; traitors: Guessed<TraitorId>[] };
}

/** The first `count` cards of a hand or pile. */
export interface Guessed<Card> {
  pile: Card[];
  count: number;
}

export type Sampler = (sampling: Sampling) => void;

/**
 * `known` places what the seat is certain of. `unknown` invents modules' secrets from the cards left.
 * `deal` fills hands, decks and purses. `told` changes those guesses to fit Truthtrance answers and promises.
 * `answers` invents what needs whole hands, such as an unseen Prescience answer.
 */
export type SamplingStage = 'known' | 'unknown' | 'deal' | 'told' | 'answers';
export const samplers = socket<Sampler>('samplers', ['known', 'unknown', 'deal', 'told', 'answers']);

export const invariants = socket<(game: Play, report: Report) => void>('invariants');

/** How a scenario sets a module's pieces: `pieces[key]` in its description. */
export interface Staging {
  key: string;
  schema: z.ZodType;
  apply(game: Play, value: unknown, placed: Placed): void;
}

/** The cards that a scenario goes on to take from the decks. A module that keeps one of them must put it there. */
export interface Placed {
  cards: readonly CardId[];
  traitors: readonly TraitorId[];
}

export const stagings = socket<Staging>('stagings');
