import type { Line, Puzzle, Verdict } from '@arrakis/bots/study';
import { reloadIfUpgraded } from '../sources/build';

export interface Question {
  puzzle: Puzzle;
  line: Line;
}

/** It is kept from one puzzle to the next, since it is several times quicker once it has warmed up. */
let worker: Worker | undefined;

export function askReferee(question: Question): Promise<Verdict> {
  const referee = (worker ??= new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' }));
  const { port1, port2 } = new MessageChannel();
  return new Promise((resolve, reject) => {
    port1.onmessage = ({ data }: MessageEvent<Verdict>) => resolve(data);
    referee.onerror = ({ message }) => {
      referee.terminate();
      worker = undefined;
      reject(new Error(message || 'Check your connection, and try again.'));
      reloadIfUpgraded();
    };
    referee.postMessage(question, [port2]);
  });
}
