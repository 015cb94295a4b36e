import type { Command, Reply, Update } from '@arrakis/table/protocol';

export type ToWorker =
  | { type: 'open'; id: string }
  | { type: 'drawn' }
  | { type: 'command'; id: number; command: Command }
  | { type: 'replay'; id: number };

export type FromWorker =
  Update | { type: 'answer'; id: number; answer: Reply | string } | { type: 'failed'; message: string };
