import type { Recording } from '@arrakis/table/recording';
import type { DragEvent, ReactElement } from 'react';
import { Glyph } from '../art/Glyph';
import { parseRecording } from '../sources/recording';
import { Alert } from '../ui/bits';
import { textOf } from '../ui/textOf';
import { useAttempt } from '../ui/useAttempt';
import { Page } from './Page';

export function ReplayChooser({ title, onOpen }: { title: string; onOpen(recording: Recording): void }): ReactElement {
  const attempt = useAttempt();
  const open = (file: File | undefined): void => {
    if (file) void attempt.run(async () => onOpen(parseRecording(await textOf(file, 'replay'))));
  };
  const drop = (event: DragEvent): void => {
    event.preventDefault();
    open(event.dataTransfer.files[0]);
  };
  return (
    <Page title={title}>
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
