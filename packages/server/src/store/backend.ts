import type { Peers } from './peers.js';
import type { Db } from './schema.js';

/** An outage, as against a fault in the query: the same request may well succeed later. */
export type Trouble = 'unreachable' | 'unwritable';

/** An open database of either kind. */
export interface Backend {
  dialect: 'sqlite' | 'postgres';
  db: Db;
  peers: Peers;
  /** Resolves once all that any process has committed so far is on disk. */
  flush(): Promise<void>;
  troubleOf(error: Error): Trouble | null;
  close(): Promise<void>;
}
