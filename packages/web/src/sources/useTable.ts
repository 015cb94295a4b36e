import type { RoomState } from '@arrakis/table/protocol';
import { useEffect, useState, useSyncExternalStore } from 'react';
import type { Table } from './table';

/** Keeps a table open while the component is mounted. `open` must keep its identity, or the table is opened afresh. */
export function useOpenTable<T extends Table>(open: () => T): T | null {
  const [table, setTable] = useState<T | null>(null);
  useEffect(() => {
    const opened = open();
    setTable(opened);
    return () => opened.close();
  }, [open]);
  return table;
}

export const useRoomState = (table: Table): RoomState => useSyncExternalStore(table.subscribe, () => table.state);
