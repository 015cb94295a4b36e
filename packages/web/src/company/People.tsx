// Everyone in a room, and what one can do about each.
import { REPORT_REASONS, type Member, type ReportReason } from '@arrakis/table/protocol';
import { useState, type FormEvent, type ReactElement } from 'react';
import { Emblem } from '../art/Emblem';
import { nameOfMember } from './names';
import { links } from '../routes';
import type { Table } from '../sources/table';
import { useRoomState } from '../sources/useTable';
import { Alert, Select } from '../ui/bits';
import { Modal } from '../ui/Modal';
import { useAttempt } from '../ui/useAttempt';

const REASONS: Record<ReportReason, string> = {
  abuse: 'Insults or threats',
  cheating: 'Cheating',
  stalling: 'Holding up the game',
  spam: 'Spam',
  other: 'Something else',
};

export function People({ table }: { table: Table }): ReactElement {
  const { room, you } = useRoomState(table);
  const attempt = useAttempt();
  const [reported, setReported] = useState<Member | null>(null);
  const hosting = room?.host === you?.member;
  return (
    <>
      <Alert>{attempt.error}</Alert>
      <ul className="entries">
        {room?.members.map((member) => {
          const { id, name, seat } = member;
          const muted = you?.muted?.includes(id) ?? false;
          const notes = [id === room.host && 'host', !seat && 'watching', !member.online && 'away', muted && 'muted'];
          const act = (verb: string, onClick: () => void): ReactElement => (
            <button className="button" aria-label={`${verb} ${name}`} onClick={onClick}>
              {verb}
            </button>
          );
          return (
            <li key={id} className="wrap">
              <span className="grow">
                {seat && <Emblem faction={seat} size={18} />} <bdi>{nameOfMember(member)}</bdi>{' '}
                <span className="muted small">{notes.filter(Boolean).join(', ')}</span>
              </span>
              {member.account && (
                <a className="button" aria-label={`Profile of ${name}`} href={links.player(member.account)}>
                  Profile
                </a>
              )}
              {you && id !== you.member && (
                <span className="row">
                  {act(
                    muted ? 'Unmute' : 'Mute',
                    () => void attempt.run(() => table.send({ type: 'mute', member: id, muted: !muted })),
                  )}
                  {act('Report', () => setReported(member))}
                  {hosting &&
                    !seat &&
                    act('Remove', () => void attempt.run(() => table.send({ type: 'remove', member: id })))}
                </span>
              )}
            </li>
          );
        })}
      </ul>
      {reported && <Report table={table} member={reported} onClose={() => setReported(null)} />}
    </>
  );
}

function Report({ table, member, onClose }: { table: Table; member: Member; onClose(): void }): ReactElement {
  const [reason, setReason] = useState<ReportReason>('abuse');
  const [note, setNote] = useState('');
  const [sent, setSent] = useState(false);
  const attempt = useAttempt();
  const send = async (event: FormEvent): Promise<void> => {
    event.preventDefault();
    setSent(await attempt.run(() => table.send({ type: 'report', member: member.id, reason, note })));
  };
  return (
    <Modal
      title={
        <>
          Report <bdi>{member.name}</bdi>
        </>
      }
      onClose={onClose}
    >
      {sent ? (
        <p role="status">Your report has gone to the server’s operator. Nobody at the table is told.</p>
      ) : (
        <form className="stack" onSubmit={send}>
          <p className="muted">
            The server’s operator gets your words, and the last messages that you had from this person. Private ones can
            be read only once the game is over.
          </p>
          <Select
            label="Reason"
            value={reason}
            options={REPORT_REASONS.map((id) => [id, REASONS[id]])}
            onChange={setReason}
          />
          <label className="labelled">
            <span className="eyebrow">What happened</span>
            <textarea rows={3} value={note} onChange={(event) => setNote(event.target.value)} />
          </label>
          <Alert>{attempt.error}</Alert>
          <button className="button primary" disabled={attempt.busy}>
            Send the report
          </button>
        </form>
      )}
    </Modal>
  );
}
