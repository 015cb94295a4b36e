import { useCallback, type ReactElement } from 'react';
import { openSolo } from '../sources/solo/openSolo';
import type { Table } from '../sources/table';
import { useOpenTable, useRoomState } from '../sources/useTable';
import { TableScreen } from '../table/TableScreen';
import { Loading, Trouble } from './Page';

export default function SoloScreen({ id }: { id: string }): ReactElement {
  const table = useOpenTable(useCallback(() => openSolo(id), [id]));
  return table ? <Opened table={table} /> : <Loading />;
}

function Opened({ table }: { table: Table }): ReactElement {
  const { problem, play } = useRoomState(table);
  if (!problem) return play ? <TableScreen table={table} /> : <Loading />;
  return (
    <Trouble title="This game cannot go on here" message={problem.message}>
      <button className="button primary" onClick={() => location.reload()}>
        Try again
      </button>
    </Trouble>
  );
}
