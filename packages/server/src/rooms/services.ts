import type { Logger } from 'pino';
import type { Courier } from '../alerts/courier.js';
import type { BotPool } from '../bots/pool.js';
import type { Sanctions } from '../desk/sanctions.js';
import type { Limits } from '../limits.js';
import type { Mailer } from '../mail/mailer.js';
import type { MailStops } from '../mail/stops.js';
import type { Metrics } from '../metrics.js';
import type { Store } from '../store/store.js';

/** What all the rooms of one server share. */
export interface Services {
  store: Store;
  bots: BotPool;
  sanctions: Sanctions;
  limits: Limits;
  metrics: Metrics;
  log: Logger;
  /** Null unless the operator has named a mail server. */
  mailer: Mailer | null;
  mailStops: MailStops;
  courier: Courier;
  /** For links that leave the server. Never taken from a request, whose sender could choose it. */
  publicUrl: () => string;
  /** The seed of a new game. */
  deal: () => string;
}
