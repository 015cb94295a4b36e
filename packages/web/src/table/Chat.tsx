import type { ChatMessage } from '@arrakis/table/protocol';
import { useEffect, useRef, useState, type FormEvent, type ReactElement } from 'react';
import { Emblem } from '../art/Emblem';
import type { Table } from '../sources/table';
import { useRoomState } from '../sources/useTable';
import { Alert, Select } from '../ui/bits';
import { useAttempt } from '../ui/useAttempt';

export function Chat({ table }: { table: Table }): ReactElement {
  const { chat, room, you, play } = useRoomState(table);
  const [text, setText] = useState('');
  const [to, setTo] = useState('table');
  const attempt = useAttempt();
  const log = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (log.current) log.current.scrollTop = log.current.scrollHeight;
  }, [chat.length]);

  const members = room?.members ?? [];
  const allied = you?.seat && play?.view.table.factions[you.seat]?.ally;
  const audiences: [string, string][] = [['table', 'To everyone']];
  if (allied || to === 'ally') audiences.push(['ally', 'To my ally']);
  for (const { id, name } of members) if (id !== you?.member) audiences.push([id, `To ${name}`]);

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
    if (await attempt.run(() => table.send({ type: 'chat', text, to: audience }))) setText('');
  };

  return (
    <div className="chat">
      <div ref={log} className="chat-log" role="log" aria-label="Chat messages" tabIndex={0}>
        {chat.length === 0 && <p className="muted">Nobody has spoken yet. Talk binds nobody; a deal does.</p>}
        {chat.map((message, index) => (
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
        <form onSubmit={say}>
          <Select bare label="Who hears it" value={to} options={audiences} onChange={setTo} />
          <input
            aria-label="Message"
            placeholder="Say something"
            value={text}
            onChange={(event) => setText(event.target.value)}
          />
          <button className="button" disabled={!text.trim() || attempt.busy}>
            Send
          </button>
        </form>
      )}
    </div>
  );
}
