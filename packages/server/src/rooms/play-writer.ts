import type { View } from '@arrakis/engine';
import { isSameJson } from '@arrakis/engine/host';
import type { Play } from '@arrakis/table/protocol';

type Table = View['table'];

const nested = (name: string, fields: string[]): string[] =>
  fields.length > 0 ? [`"${name}":{${fields.join()}}`] : [];

/** The fields of plain JSON that differ, written out. What a snapshot holds never changes, so it can be compared later. */
function changedFields<T extends object>(now: T, before: T | undefined): string[] {
  const changed: string[] = [];
  for (const name in now) {
    const value = now[name];
    if (value !== undefined && !isSameJson(value, before?.[name])) changed.push(`"${name}":${JSON.stringify(value)}`);
  }
  return changed;
}

/** The table is most of every view, and a room's viewers are shown it one after another. */
let lastTable: { now: Table; before: Table | undefined; field: string[] } | undefined;

function tableField(now: Table, before: Table | undefined): string[] {
  if (now === before) return [];
  if (lastTable?.now !== now || lastTable.before !== before)
    lastTable = { now, before, field: nested('table', changedFields(now, before)) };
  return lastTable.field;
}

/** Writes the game for one client: whole as `play` the first time, and from then on a `patch` of what differs. */
export class PlayWriter {
  private sent:
    | {
        seat: View['seat'];
        table: Table;
        view: Omit<View, 'seat' | 'table' | 'prompt'>;
        prompt: View['prompt'];
        promptJson: string;
        play: Omit<Play, 'view'>;
      }
    | undefined;

  /** The field to add to an update, or none if the client is up to date. */
  write({ view: { seat, table, secrets, shared, awaiting, prompt }, ...play }: Play): string[] {
    const { sent } = this;
    const view = { secrets, shared, awaiting };
    // A live prompt works its lists out when it is written, so it is compared as text.
    const promptJson = prompt === sent?.prompt ? sent.promptJson : JSON.stringify(prompt);
    this.sent = { seat, table, view, prompt, promptJson, play };
    const viewFields = [
      ...changedFields<Pick<View, 'seat'>>({ seat }, sent),
      ...tableField(table, sent?.table),
      ...changedFields(view, sent?.view),
    ];
    if (promptJson !== sent?.promptJson) viewFields.push(`"prompt":${promptJson}`);
    return nested(sent ? 'patch' : 'play', [...nested('view', viewFields), ...changedFields(play, sent?.play)]);
  }
}
