import { deskPaths, type DeskPerson, type PersonAct } from '@arrakis/table/protocol';
import { useState, type ReactElement } from 'react';
import { request } from '../sources/request';
import { Select } from '../ui/bits';
import { Form, TextField } from '../ui/Form';
import { Modal } from '../ui/Modal';
import { when } from '../ui/when';

const KINDS = [
  ['mute', 'Mute: may play, but not chat or change their name'],
  ['ban', 'Ban: may not open a seat or join a room'],
] as const;
const SPANS = [
  [1, 'A day'],
  [7, 'A week'],
  [30, '30 days'],
  [null, 'Until it is lifted'],
] as const;

interface Props {
  person: DeskPerson;
  /** Where a guest is found. */
  room?: string;
  onChange(): void;
}

/** What has been ordered about somebody, and the way to order or lift it. */
export function Sanctions({ person: { subject, name, sanctions }, room, onChange }: Props): ReactElement {
  const [isOpen, setOpen] = useState(false);
  const [kind, setKind] = useState<'mute' | 'ban'>('mute');
  const [days, setDays] = useState<number | null>(1);
  const send = async (act: Omit<PersonAct, 'subject'>): Promise<void> => {
    await request(deskPaths.sanctions, { ...act, subject, room });
    setOpen(false);
    onChange();
  };
  const isGuest = subject.startsWith('guest:');
  return (
    <>
      {sanctions.map((each) => (
        <strong key={each.kind} className="bad">
          {each.kind === 'ban' ? 'banned' : 'muted'}
        </strong>
      ))}
      <button className="button" aria-label={`Mute or ban ${name}`} onClick={() => setOpen(true)}>
        Mute or ban
      </button>
      {isOpen && (
        <Modal title={<bdi>{name}</bdi>} onClose={() => setOpen(false)}>
          <div className="stack">
            {sanctions.map((each) => (
              <Form key={each.kind} submit={`Lift the ${each.kind}`} onSubmit={() => send({ act: `un${each.kind}` })}>
                <p className="notice">
                  {each.kind === 'ban' ? 'Banned' : 'Muted'} until{' '}
                  {each.until === null ? 'it is lifted' : when(each.until)}. <bdi>{each.reason}</bdi>
                </p>
              </Form>
            ))}
            {(room || !isGuest) && (
              <Form
                primary
                submit={kind === 'ban' ? 'Ban' : 'Mute'}
                onSubmit={(typed) => send({ act: kind, days, reason: typed('reason') })}
              >
                {isGuest && <p className="muted">A guest is known only in this room and its rematches.</p>}
                <Select label="What" value={kind} options={KINDS} onChange={setKind} />
                <Select label="For how long" value={days} options={SPANS} onChange={setDays} />
                <TextField label="The reason, which they are shown" name="reason" required={false} autoComplete="off" />
              </Form>
            )}
          </div>
        </Modal>
      )}
    </>
  );
}
