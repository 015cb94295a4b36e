import { useEffect, useState, type ReactElement } from 'react';
import { takeHandedReplay } from '../sources/handedReplay';
import { ReplayTable } from '../sources/ReplayTable';
import { ReplayView } from '../table/ReplayView';
import { ReplayChooser } from './ReplayChooser';

export default function ReplayScreen(): ReactElement {
  const [table, setTable] = useState<ReplayTable | null>(null);
  useEffect(() => {
    const handed = takeHandedReplay();
    if (handed) setTable(new ReplayTable(handed.recording, handed.step, handed.seat));
  }, []);
  if (table) return <ReplayView table={table} onEject={() => setTable(null)} />;
  return <ReplayChooser title="Watch a replay" onOpen={(recording) => setTable(new ReplayTable(recording))} />;
}
