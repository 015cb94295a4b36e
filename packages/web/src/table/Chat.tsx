import type { ChatMessage } from '@arrakis/table/protocol';
import { useEffect, useRef, useSyncExternalStore, type FormEvent, type ReactElement } from 'react';
import { Emblem } from '../art/Emblem';
import { Glyph } from '../art/Glyph';
import { isMuted } from '../company/muting';
import { Store, type Table } from '../sources/table';
import { useRoomState } from '../sources/useTable';
import { Alert, Select } from '../ui/bits';
import { useAttempt } from '../ui/useAttempt';
import { useMarkRead } from './unread';

interface Unsent {
  text: string;
  /** `table`, `ally` or a member's id. */
  to: string;
}

/** Kept with the table, since the form comes and goes, and a whisper must never turn into a shout. */
const unsent = new WeakMap<Table, Store<Unsent>>();

function useUnsent(table: Table): [Unsent, (change: Partial<Unsent>) => void] {
  const store = unsent.get(table) ?? new Store({ text: '', to: 'table' });
  unsent.set(table, store);
  return [
    useSyncExternalStore(store.subscribe, () => store.state),
    (change) => store.set({ ...store.state, ...change }),
  ];
}

export function Chat({ table }: { table: Table }): ReactElement {
  const state = useRoomState(table);
  const { chat, room, you, play } = state;
  const [{ text, to }, edit] = useUnsent(table);
  const attempt = useAttempt();
  const log = useRef<HTMLDivElement>(null);
  useMarkRead(log, state);
  useEffect(() => {
    if (log.current) log.current.scrollTop = log.current.scrollHeight;
  }, [chat.length]);

  const members = room?.members ?? [];
  const allied = you?.seat && play?.view.table.factions[you.seat]?.ally;
  const audiences: [string, string][] = [['table', 'To everyone']];
  if (allied || to === 'ally') audiences.push(['ally', 'To my ally']);
  for (const { id, name } of members) if (id !== you?.member) audiences.push([id, `To ${name}`]);
  if (!audiences.some(([id]) => id === to)) audiences.push([to, 'To someone who has left']);
  const addressed = new Map(audiences).get(to);

  const aside = (message: ChatMessage): string => {
    if (message.channel === 'table' || message.channel === 'notice') return '';
    if (message.channel === 'ally') return ' (to ally)';
    return message.to === you?.member
      ? ' (to you)'
      : ` (to ${members.find(({ id }) => id === message.to)?.name ?? 'one player'})`;
  };
  const say = async (event: FormEvent): Promise<void> => {
    event.preventDefault();
    const audience = to === 'table' || to === 'ally' ? to : { member: to };
    if (await attempt.run(() => table.send({ type: 'chat', text, to: audience }))) edit({ text: '' });
  };

  return (
    <div className="chat">
      <div ref={log} className="chat-log" role="log" aria-label="Chat messages" tabIndex={0}>
        {chat.length === 0 && <p className="muted">Nobody has spoken yet. Talk binds nobody; a deal does.</p>}
        {chat
          .filter((message) => !isMuted(message, you))
          .map((message, index) => (
            <p key={index} data-channel={message.channel}>
              {message.seat && <Emblem faction={message.seat} size={18} />}{' '}
              <strong>
                <bdi>{message.name}</bdi>
              </strong>
              <span className="muted">{aside(message)}</span> <bdi>{message.text}</bdi>
            </p>
          ))}
      </div>
      <Alert>{attempt.error}</Alert>
      {you && (
        <form onSubmit={say} data-private={to !== 'table'}>
          <Select
            bare
            label="Who hears it"
            value={to}
            options={audiences}
            onChange={(chosen) => edit({ to: chosen })}
          />
          <input
            aria-label="Message"
            placeholder={to === 'table' ? 'Say something to everyone' : `${addressed}, in private`}
            value={text}
            onChange={(event) => edit({ text: event.target.value })}
          />
          <button className="button" disabled={!text.trim() || attempt.busy}>
            {to === 'table' ? (
              'Send'
            ) : (
              <>
                <Glyph name="lock" size={14} /> Whisper
              </>
            )}
          </button>
        </form>
      )}
    </div>
  );
}
