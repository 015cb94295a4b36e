import { setTimeout as sleep } from 'node:timers/promises';
import type { Logger } from 'pino';
import { Refusal } from '../refusal.js';
import type { Backend, Trouble } from './backend.js';

const RETRY_MS = 500;

const MESSAGES: Record<Trouble, string> = {
  unreachable: 'The database does not answer.',
  unwritable: 'The database cannot be written to.',
};

const outage = (trouble: Trouble): Refusal =>
  new Refusal('no-database', `${MESSAGES[trouble]} Send the request again in a moment.`, 503);

/** Turns a database's outage into 503s, logs its start and its end, and keeps trying until it is over. */
export class Health {
  private trouble: Trouble | null = null;
  private recovering: Promise<void> = Promise.resolve();
  private readonly listeners: (() => void)[] = [];
  private closed = false;

  constructor(
    private readonly backend: Pick<Backend, 'troubleOf'>,
    /** Succeeds only if the database takes a write. */
    private readonly probe: () => Promise<void>,
    private readonly log: Logger,
  ) {}

  async guard<T>(work: () => Promise<T>): Promise<T> {
    // Queued requests would otherwise each wait out a deadline of their own.
    if (this.trouble === 'unreachable') throw outage(this.trouble);
    try {
      return await work();
    } catch (error) {
      const trouble = !(error instanceof Refusal) && this.backend.troubleOf(error as Error);
      if (!trouble) throw error;
      if (!this.trouble) this.recovering = this.recover();
      this.note(trouble, error as NodeJS.ErrnoException);
      throw Object.assign(outage(trouble), { cause: error });
    }
  }

  /** Refuses during an outage of either kind. */
  check(): void {
    if (this.trouble) throw outage(this.trouble);
  }

  onRecovery(listener: () => void): void {
    this.listeners.push(listener);
  }

  close(): Promise<void> {
    this.closed = true;
    return this.recovering;
  }

  private note(trouble: Trouble, { message, code }: NodeJS.ErrnoException): void {
    if (trouble !== this.trouble) this.log.error({ reason: message || code }, MESSAGES[trouble]);
    this.trouble = trouble;
  }

  private async recover(): Promise<void> {
    do {
      await sleep(RETRY_MS);
      if (this.closed) return;
    } while (!(await this.works()));
    this.trouble = null;
    this.log.warn('The database works again.');
    for (const listener of this.listeners) listener();
  }

  private async works(): Promise<boolean> {
    try {
      await this.probe();
      return true;
    } catch (error) {
      this.note(this.backend.troubleOf(error as Error) ?? 'unwritable', error as NodeJS.ErrnoException);
      return false;
    }
  }
}
