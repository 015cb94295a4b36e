import type { FactionId, LeaderId, Piece, TraitorId } from '@arrakis/engine';
import { createContext, useContext } from 'react';

/** Where a traitor card lies decides what it means. */
export type TraitorPlace = 'held' | 'shown' | 'returned' | 'set-aside';

export type Subject =
  | { kind: 'card'; id: string }
  | { kind: 'spice-card'; id: string }
  | { kind: 'leader'; id: LeaderId }
  | { kind: 'traitor'; id: TraitorId; place: TraitorPlace; holder?: FactionId }
  | { kind: 'faction'; id: FactionId }
  | { kind: 'territory'; id: string }
  | { kind: 'piece'; piece: Piece }
  | { kind: 'territories' }
  | { kind: 'tanks' };

export const Inspect = createContext<(subject: Subject) => void>(() => undefined);

export const useInspect = (): ((subject: Subject) => void) => useContext(Inspect);
