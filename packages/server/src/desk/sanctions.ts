import { subjectOf, type Sanction } from '@arrakis/table/protocol';
import { personBehind } from '../bot-accounts/ids.js';
import { Refusal } from '../refusal.js';
import type { ParsedCommand } from '../rooms/commands.js';
import type { Person } from '../rooms/record.js';
import type { Store } from '../store/store.js';

declare module '../store/schema.js' {
  interface Tables {
    sanctions: Sanction & { subject: string; account: string | null; name: string };
  }
}

/** The commands that put a person's own words before the table. */
const SPEECH: readonly ParsedCommand['type'][] = ['chat', 'rename'];

const REFUSALS = { mute: ['muted', 'muted you'], ban: ['banned', 'banned you'] } as const;

/** The operator's mutes and bans. They are few, and asked about at every move, so each process holds them all. */
export class Sanctions {
  private readonly bySubject = new Map<string, Sanction[]>();
  private refreshing: Promise<unknown> = Promise.resolve();

  constructor(private readonly store: Store) {}

  get isEmpty(): boolean {
    return this.bySubject.size === 0;
  }

  /** One at a time, so that an older reading cannot replace a newer. */
  refresh(): Promise<void> {
    const refreshed = this.refreshing.then(() => this.read());
    this.refreshing = refreshed.catch(() => undefined);
    return refreshed;
  }

  /** Those in force. A bot shares its owner's. */
  on(subject: string): Sanction[] {
    return [...new Set([subject, personBehind(subject)])]
      .flatMap((each) => this.bySubject.get(each) ?? [])
      .filter(({ until }) => until === null || until > Date.now());
  }

  find(subject: string, kind: Sanction['kind']): Sanction | undefined {
    return this.on(subject).find((sanction) => sanction.kind === kind);
  }

  checkAccount(account: string): void {
    this.check(`account:${account}`, 'ban');
  }

  /** What was ordered about a guest still holds once their place is an account's. */
  checkMember(person: Person, command?: ParsedCommand): void {
    if (this.isEmpty) return;
    for (const subject of [subjectOf(person), subjectOf({ id: person.id })]) {
      this.check(subject, 'ban');
      if (command && SPEECH.includes(command.type)) this.check(subject, 'mute');
    }
  }

  private check(subject: string, kind: Sanction['kind']): void {
    const sanction = this.find(subject, kind);
    if (!sanction) return;
    const [code, deed] = REFUSALS[kind];
    const { until, reason } = sanction;
    const end = until === null ? '' : ` until ${new Date(until).toISOString().slice(0, 16).replace('T', ' ')} UTC`;
    throw new Refusal(code, `The server’s operator has ${deed}${end}.${reason && ` The reason: ${reason}`}`, 403);
  }

  private async read(): Promise<void> {
    const rows = await this.store.query((db) =>
      db
        .selectFrom('sanctions')
        .select(['subject', 'kind', 'reason', 'until'])
        .where((eb) => eb.or([eb('until', 'is', null), eb('until', '>', Date.now())]))
        .execute(),
    );
    this.bySubject.clear();
    for (const { subject, ...sanction } of rows)
      this.bySubject.set(subject, [...(this.bySubject.get(subject) ?? []), sanction]);
  }
}
