import { applyUpdate, EMPTY_ROOM_STATE, type Reply } from '@arrakis/table/protocol';
import { reloadIfUpgraded } from '../build';
import { Store, type Table } from '../table';
import type { FromWorker, ToWorker } from './messages';

export function openSolo(id: string): Table {
  const store = new Store(EMPTY_ROOM_STATE);
  const worker = new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' });
  const waiting: ((answer: Reply | string) => void)[] = [];

  const fail = (message: string): void =>
    store.set({ ...store.state, connection: 'closed', problem: { code: 'solo', message } });
  const tell = (message: ToWorker): void => worker.postMessage(message);
  const ask = <Answer extends Reply | string>(message: (id: number) => ToWorker): Promise<Answer> =>
    new Promise((resolve) => tell(message(waiting.push((answer) => resolve(answer as Answer)) - 1)));

  worker.addEventListener('error', () => {
    fail('The game could not be loaded. Check your connection and reload.');
    reloadIfUpgraded();
  });
  worker.addEventListener('message', ({ data }: MessageEvent<FromWorker>) => {
    if (data.type === 'update') {
      store.set({ ...applyUpdate(store.state, data), connection: 'open' });
      // A hidden tab draws nothing, and its timers are slowed to a crawl.
      if (document.hidden) tell({ type: 'drawn' });
      else setTimeout(() => tell({ type: 'drawn' }));
    } else if (data.type === 'answer') waiting[data.id]?.(data.answer);
    else fail(data.message);
  });
  tell({ type: 'open', id });

  return {
    kind: 'solo',
    get state() {
      return store.state;
    },
    subscribe: store.subscribe,
    send: (command) => ask<Reply>((request) => ({ type: 'command', id: request, command })),
    replay: () => ask<string>((request) => ({ type: 'replay', id: request })),
    close: () => worker.terminate(),
  };
}
