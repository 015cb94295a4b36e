import type { TableView } from './context.js';
import { socket, type Socket } from './wiring.js';

/** Entries that modules contribute and that do not act on each other, so they need no order. They are listed by module. */
export interface Collection<Entry> {
  (reader: TableView): readonly Entry[];
  readonly socket: Socket<Entry>;
}

export function collection<Entry>(name: string): Collection<Entry> {
  const entries = socket<Entry>(name);
  const list = ({ wiring }: TableView): readonly Entry[] =>
    wiring.known(entries) ??
    wiring.keep(
      entries,
      wiring.plugs(entries).map(({ value }) => value),
    );
  return Object.assign(list, { socket: entries });
}
