/** A bot's own copy of its view. A whole copy costs more than a decision does, so each part is copied when first read. */
import { inspect } from 'node:util';
import type { Prompt, SeatView } from '@arrakis/engine';
import { copyJson } from '@arrakis/engine/host';
import { plainView } from './plain-view.js';

type Fields = Record<string, unknown>;

/** Its lazy fields are its own and can be set, so that it spreads, lists and changes as a plain object does. */
class Lazy {
  readonly #fetch: (key: string) => unknown;
  #fetched: Fields | undefined;

  constructor(fields: readonly (readonly [string, PropertyDescriptor])[], fetch: (key: string) => unknown) {
    this.#fetch = fetch;
    for (const [key, descriptor] of fields) Object.defineProperty(this, key, descriptor);
  }

  /** Made once, so that all objects of one kind have one layout. */
  static fields(...keys: string[]): [string, PropertyDescriptor][] {
    return keys.map((key) => [
      key,
      {
        enumerable: true,
        configurable: true,
        get(this: Lazy): unknown {
          const fetched = (this.#fetched ??= {});
          return key in fetched ? fetched[key] : (fetched[key] = this.#fetch(key));
        },
        set(this: Lazy, value: unknown): void {
          (this.#fetched ??= {})[key] = value;
        },
      },
    ]);
  }

  [inspect.custom](): object {
    return { ...this };
  }
}

const PROMPT_FIELDS = Lazy.fields('title', 'args', 'actions', 'optional');
const VIEW_FIELDS = Lazy.fields('table', 'secrets', 'shared', 'awaiting', 'prompt');

function lazyPrompt(source: () => SeatView): Prompt | null {
  const { prompt } = source();
  if (!prompt) return null;
  const { seat, required, decision, kind } = prompt;
  const lazy = new Lazy(PROMPT_FIELDS, (key) => copyJson(source().prompt?.[key as keyof Prompt]));
  return Object.assign(lazy, { seat, required, decision, kind }) as unknown as Prompt;
}

/** `source` must give the same view whenever it is called. */
export class LazyView extends Lazy implements SeatView {
  declare readonly table: SeatView['table'];
  declare readonly secrets: SeatView['secrets'];
  declare readonly shared: SeatView['shared'];
  declare readonly awaiting: SeatView['awaiting'];
  declare readonly prompt: SeatView['prompt'];
  readonly seat: SeatView['seat'];
  readonly #wiring: SeatView['wiring'];
  #memos: Map<string, unknown> | undefined;

  constructor(source: () => SeatView) {
    super(VIEW_FIELDS, (key) => (key === 'prompt' ? lazyPrompt(source) : copyJson(source()[key as keyof SeatView])));
    ({ seat: this.seat, wiring: this.#wiring } = source());
  }

  /** The rules are shared by all games, so they are no field for a bot to stumble on. */
  get wiring(): SeatView['wiring'] {
    return this.#wiring;
  }

  get confidences(): SeatView['confidences'] {
    return this.shared.confidences;
  }

  memo<T>(key: string, compute: () => T): T {
    const memos = (this.#memos ??= new Map());
    if (!memos.has(key)) memos.set(key, compute());
    return memos.get(key) as T;
  }

  toJSON(): object {
    return copyJson(plainView(this));
  }

  override [inspect.custom](): object {
    return plainView(this);
  }
}
