import type { View } from '@arrakis/engine';
import * as Tabs from '@radix-ui/react-tabs';
import { useState, type ReactElement } from 'react';
import { People } from '../company/People';
import type { Table } from '../sources/table';
import { useRoomState } from '../sources/useTable';
import { Chat } from './Chat';
import { Chronicle } from './Chronicle';
import { OpenShields } from './Shield';
import { Tracker } from './Tracker';
import { useUnread } from './unread';

interface Props {
  table: Table;
  view: View;
  onBattle(index: number): void;
}

export function Records({ table, view, onBattle }: Props): ReactElement {
  const state = useRoomState(table);
  const unread = useUnread(state);
  const [chosen, setChosen] = useState('chronicle');
  const open = view.shared.opened !== null;
  const tab = chosen === 'secrets' && !open ? 'chronicle' : chosen;

  return (
    <Tabs.Root className="records panel" value={tab} onValueChange={setChosen}>
      <Tabs.List className="tabs" aria-label="Records">
        <Tabs.Trigger value="chronicle">Chronicle</Tabs.Trigger>
        <Tabs.Trigger value="tracker">Tracker</Tabs.Trigger>
        {open && <Tabs.Trigger value="secrets">Secrets</Tabs.Trigger>}
        {table.kind === 'room' && (
          <Tabs.Trigger value="chat">Chat{unread > 0 && <span className="badge">{unread}</span>}</Tabs.Trigger>
        )}
        {table.kind === 'room' && <Tabs.Trigger value="people">People</Tabs.Trigger>}
      </Tabs.List>
      <Tabs.Content value="chronicle" tabIndex={-1}>
        <Chronicle events={state.events} onBattle={onBattle} />
      </Tabs.Content>
      <Tabs.Content value="tracker" className="scrolls">
        <Tracker view={view} />
      </Tabs.Content>
      <Tabs.Content value="secrets" className="scrolls">
        <OpenShields view={view} />
      </Tabs.Content>
      <Tabs.Content value="chat" tabIndex={-1}>
        <Chat table={table} />
      </Tabs.Content>
      <Tabs.Content value="people" className="scrolls">
        <People table={table} />
      </Tabs.Content>
    </Tabs.Root>
  );
}
