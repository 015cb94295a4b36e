import {
  deskPaths,
  reportSchema,
  sanctionedSchema,
  subjectOf,
  type DeskPerson,
  type Report,
} from '@arrakis/table/protocol';
import { useState, type ReactElement } from 'react';
import { links } from '../routes';
import { request } from '../sources/request';
import { Alert, Select } from '../ui/bits';
import { Form } from '../ui/Form';
import { useFetched } from '../ui/useFetched';
import { when } from '../ui/when';
import { Sanctions } from './Sanctions';

const reportsSchema = reportSchema.array();
const SHOWN = [
  ['open', 'Open reports'],
  ['closed', 'Reports that are dealt with'],
] as const;

export function Reports(): ReactElement {
  const [show, setShow] = useState<'open' | 'closed'>('open');
  const reports = useFetched(reportsSchema, `${deskPaths.reports}?show=${show}`);
  const sanctioned = useFetched(sanctionedSchema, deskPaths.sanctions);
  const personIn = ({ about: { member, account, name } }: Report): DeskPerson => {
    const subject = subjectOf({ id: member, account });
    return { subject, name, sanctions: sanctioned.value?.find((each) => each.subject === subject)?.sanctions ?? [] };
  };
  return (
    <section className="panel stack">
      <Select bare label="Which reports" value={show} options={SHOWN} onChange={setShow} />
      <Alert>{reports.error ?? sanctioned.error}</Alert>
      {reports.value?.length === 0 && <p className="muted">There are none.</p>}
      <ul className="rows">
        {reports.value?.map((report) => (
          <li key={report.id}>
            <Complaint {...report} />
            <a className="button" href={links.watch(report.room)}>
              Watch
            </a>
            <Sanctions person={personIn(report)} room={report.room} onChange={sanctioned.reload} />
            {report.closedAt === null && (
              <Form
                submit="Dealt with"
                onSubmit={() => request(deskPaths.closeReport(report.id), {}).then(reports.reload)}
              />
            )}
          </li>
        ))}
      </ul>
    </section>
  );
}

function Complaint({ by, about, reason, note, at, room, messages }: Report): ReactElement {
  return (
    <div className="whole stack tight">
      <p>
        <bdi>{by.name}</bdi> reports{' '}
        <strong>
          <bdi>{about.name}</bdi>
        </strong>{' '}
        ({reason}){' '}
        <span className="muted small">
          in <code>{room}</code>, {when(at)}
        </span>
      </p>
      {note && (
        <p>
          “<bdi>{note}</bdi>”
        </p>
      )}
      {messages.length > 0 && (
        <details>
          <summary>What they had said</summary>
          {messages.map((message, index) => (
            <p key={index}>
              <span className="muted small">
                {when(message.at)}
                {message.private && ', in private'}:
              </span>{' '}
              {message.text === null ? <em>kept back while the game runs</em> : <bdi>{message.text}</bdi>}
            </p>
          ))}
        </details>
      )}
    </div>
  );
}
