import { useEffect, useState, type DragEvent, type ReactElement } from 'react';
import { Glyph } from '../art/Glyph';
import { takeHandedReplay } from '../sources/handedReplay';
import { MAX_REPLAY_BYTES, parseRecording } from '../sources/recording';
import { ReplayTable } from '../sources/ReplayTable';
import { ReplayView } from '../table/ReplayView';
import { Alert } from '../ui/bits';
import { useAttempt } from '../ui/useAttempt';
import { Page } from './Page';

/** Windows PowerShell saves redirected output as UTF-16. */
async function textOf(file: File): Promise<string> {
  const bytes = new Uint8Array(await file.arrayBuffer());
  return new TextDecoder(bytes[0] === 0xff && bytes[1] === 0xfe ? 'utf-16le' : 'utf-8').decode(bytes);
}

export default function ReplayScreen(): ReactElement {
  const [table, setTable] = useState<ReplayTable | null>(null);
  const attempt = useAttempt();
  useEffect(() => {
    const recording = takeHandedReplay();
    if (recording) setTable(new ReplayTable(recording));
  }, []);
  if (table) return <ReplayView table={table} onEject={() => setTable(null)} />;

  const open = (file: File | undefined): void => {
    if (!file) return;
    void attempt.run(async () => {
      if (file.size > MAX_REPLAY_BYTES)
        throw new Error(`It is over ${MAX_REPLAY_BYTES / 1e6} MB, far more than any replay.`);
      setTable(new ReplayTable(parseRecording(await textOf(file))));
    });
  };
  const drop = (event: DragEvent): void => {
    event.preventDefault();
    open(event.dataTransfer.files[0]);
  };
  return (
    <Page title="Watch a replay">
      <div className="narrow stack">
        <label className="panel drop" onDragOver={(event) => event.preventDefault()} onDrop={drop}>
          <Glyph name="eye" size={56} weight={1} />
          <span>Drop a replay here: one downloaded after a game, or written by the farm. It stays on your device.</span>
          <span className="button primary large">Choose a replay file</span>
          <input
            className="unseen"
            type="file"
            onChange={(event) => {
              open(event.target.files?.[0]);
              event.target.value = '';
            }}
          />
        </label>
        <Alert>{attempt.error && `That file cannot be opened. ${attempt.error}`}</Alert>
      </div>
    </Page>
  );
}
