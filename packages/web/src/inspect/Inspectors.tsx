import { nameOf, type View } from '@arrakis/engine';
import type { Room } from '@arrakis/table/protocol';
import { useCallback, useState, type ReactElement, type ReactNode } from 'react';
import { pieceName } from '../table/pieces';
import { Modal } from '../ui/Modal';
import { CardSheet, PieceSheet, SpiceCardSheet } from './cards';
import { FactionSheet, LeaderSheet, TraitorSheet } from './people';
import { TanksSheet, TerritoryList, TerritorySheet } from './places';
import { Inspect, type Subject } from './subject';

function sheetFor(subject: Subject, view: View, room: Room): [string, ReactElement] {
  switch (subject.kind) {
    case 'card':
      return [nameOf('card', subject.id), <CardSheet view={view} id={subject.id} />];
    case 'spice-card':
      return [nameOf('spice-card', subject.id), <SpiceCardSheet view={view} id={subject.id} />];
    case 'leader':
      return [nameOf('leader', subject.id), <LeaderSheet view={view} id={subject.id} />];
    case 'traitor':
      return [`Traitor card: ${nameOf('leader', subject.id)}`, <TraitorSheet view={view} subject={subject} />];
    case 'faction':
      return [nameOf('faction', subject.id), <FactionSheet view={view} room={room} id={subject.id} />];
    case 'territory':
      return [nameOf('territory', subject.id), <TerritorySheet view={view} id={subject.id} />];
    case 'piece':
      return [pieceName(subject.piece), <PieceSheet piece={subject.piece} />];
    case 'territories':
      return ['Territories', <TerritoryList view={view} />];
    case 'tanks':
      return ['The Tleilaxu Tanks', <TanksSheet view={view} />];
  }
}

/** Lets anything inside open an inspector. One opened from another stacks on it, so Escape steps back. */
export function Inspectors({ view, room, children }: { view: View; room: Room; children: ReactNode }): ReactElement {
  const [stack, setStack] = useState<Subject[]>([]);
  const inspect = useCallback((subject: Subject) => setStack((open) => [...open, subject]), []);
  return (
    <Inspect value={inspect}>
      {children}
      {stack.map((subject, depth) => {
        const [title, sheet] = sheetFor(subject, view, room);
        return (
          <Modal
            key={depth}
            title={title}
            size={subject.kind === 'faction' ? 'wide' : undefined}
            onClose={() => setStack(stack.slice(0, depth))}
          >
            {sheet}
          </Modal>
        );
      })}
    </Inspect>
  );
}
