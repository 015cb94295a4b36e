import type { ReactElement } from 'react';
import { Glyph } from '../art/Glyph';
import type { Table } from '../sources/table';
import { Alert } from '../ui/bits';
import { useAttempt } from '../ui/useAttempt';

async function download(table: Table): Promise<void> {
  const link = document.createElement('a');
  link.href = URL.createObjectURL(new Blob([await table.replay()], { type: 'application/json' }));
  link.download = `arrakis-${new Date().toISOString().slice(0, 10)}.replay.json`;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

export function DownloadReplay({ table }: { table: Table }): ReactElement {
  const attempt = useAttempt();
  return (
    <>
      <button className="button" onClick={() => attempt.run(() => download(table))}>
        <Glyph name="download" /> Download the replay
      </button>
      <Alert>{attempt.error}</Alert>
    </>
  );
}
