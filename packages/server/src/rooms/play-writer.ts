import type { Play } from '@arrakis/table/protocol';

/** The JSON of each field of an object. */
type Fields = ReadonlyMap<string, string>;

function fieldsOf(object: object): Fields {
  const fields = new Map<string, string>();
  for (const [name, value] of Object.entries(object)) fields.set(name, JSON.stringify(value));
  return fields;
}

/** A snapshot's table never changes, and is most of every view, so it is written out once for all of them. */
const tables = new WeakMap<object, Fields>();

function changedFields(now: Fields, before: Fields | undefined): string[] {
  const changed: string[] = [];
  if (now !== before) for (const [name, json] of now) if (json !== before?.get(name)) changed.push(`"${name}":${json}`);
  return changed;
}

const nested = (name: string, fields: string[]): string[] =>
  fields.length > 0 ? [`"${name}":{${fields.join()}}`] : [];

/** Writes the game for one client: whole as `play` the first time, and from then on a `patch` of what differs. */
export class PlayWriter {
  private sent: Record<'seat' | 'table' | 'view' | 'play', Fields> | undefined;

  /** The field to add to an update, or none if the client is up to date. */
  write({ view: { seat, table, secrets, shared, awaiting, prompt }, ...play }: Play): string[] {
    const { sent } = this;
    const now = {
      table: tables.get(table) ?? fieldsOf(table),
      view: fieldsOf({ secrets, shared, awaiting, prompt }),
      seat: fieldsOf({ seat }),
      play: fieldsOf(play),
    };
    tables.set(table, now.table);
    this.sent = now;
    const view = [
      ...changedFields(now.seat, sent?.seat),
      ...nested('table', changedFields(now.table, sent?.table)),
      ...changedFields(now.view, sent?.view),
    ];
    return nested(sent ? 'patch' : 'play', [...nested('view', view), ...changedFields(now.play, sent?.play)]);
  }
}
