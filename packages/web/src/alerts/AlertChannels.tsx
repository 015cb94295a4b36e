import {
  ALERT_TOPICS,
  alertsPath,
  channelsSchema,
  type AlertTopic,
  type Channel,
  type NewChannel,
} from '@arrakis/table/protocol';
import { useCallback, useState, type FormEvent, type ReactElement } from 'react';
import { request, requestJson, type Asking } from '../sources/request';
import { Alert, Check } from '../ui/bits';
import { useAttempt } from '../ui/useAttempt';
import { useLoaded } from '../ui/useLoaded';
import { canPush, notifyThisDevice, ownFingerprint } from './push';

const TOPICS: Record<AlertTopic, string> = { turn: 'My move', news: 'News', chat: 'Chat' };
const KINDS: Record<Channel['kind'], string> = {
  push: 'Another device',
  mail: 'Mail',
  discord: 'Discord',
  webhook: 'Webhook',
};
const ENDINGS: Record<Channel['kind'], string> = {
  push: 'Its push service has dropped it. Choose “Notify this device” on that device to begin again.',
  mail: 'A link in one of the mails has stopped all mail to this address. The same link allows it again.',
  discord: 'The webhook has been deleted. Make a new one in Discord, and add its address below.',
  webhook: 'The address is gone.',
};
const ENDING_HERE = 'Its push service has dropped it. Choose “Notify this device” below to begin again.';
const DISCORD = /^https:\/\/([a-z]+\.)?discord(app)?\.com\/api\//i;

function channelTo(typed: string): NewChannel {
  const address = typed.trim();
  if (address.includes('@') && !address.includes('/')) return { kind: 'mail', address };
  return { kind: DISCORD.test(address) ? 'discord' : 'webhook', url: address };
}

/** Where alerts go: a member's, given the room and the secret, or else the signed-in account's. */
export function AlertChannels({ room, secret }: { room?: string; secret?: string }): ReactElement {
  const path = alertsPath(room);
  const load = useCallback(
    async () => ({ ...(await requestJson(channelsSchema, path, undefined, { secret })), here: await ownFingerprint() }),
    [path, secret],
  );
  const { value, error, reload } = useLoaded(load);
  const attempt = useAttempt();
  const [address, setAddress] = useState('');
  const [done, setDone] = useState('');
  if (!value) return error ? <Alert>{error}</Alert> : <p className="muted">Loading…</p>;
  const { channels, sendsMail, pushKey, here } = value;

  const change = async (news: string, work: () => Promise<unknown>): Promise<boolean> => {
    setDone('');
    const worked = await attempt.run(async () => void (await work()));
    if (worked) setDone(news);
    reload();
    return worked;
  };
  const add = (channel: NewChannel): Promise<string> => request(path, channel, { secret });
  const own = channels.find(({ fingerprint }) => fingerprint === here);
  const notifyHere = (): Promise<void> =>
    notifyThisDevice(pushKey, (channel) => add({ ...channel, topics: own?.topics }));
  const addTyped = async (event: FormEvent): Promise<void> => {
    event.preventDefault();
    if (await change('A first message has been sent there.', () => add(channelTo(address)))) setAddress('');
  };

  return (
    <div className="stack tight">
      <p className="muted small">
        Alerts come only while you are not looking at the game, and hold none of its secrets.
      </p>
      <ul className="entries">
        {channels.map((channel) => (
          <ChannelRow
            key={channel.id}
            channel={channel}
            isHere={channel.fingerprint === here}
            busy={attempt.busy}
            ask={(news, below, body, method) =>
              void change(news, () => request(`${path}/${channel.id}${below}`, body, { secret, method }))
            }
          />
        ))}
      </ul>
      {!canPush() && (
        <p className="muted small">Notifications on this device need HTTPS, and on an iPhone the installed app.</p>
      )}
      {canPush() && (!own || own.ended) && (
        <button
          className="button"
          disabled={attempt.busy}
          onClick={() => change('A first notification is on its way.', notifyHere)}
        >
          Notify this device
        </button>
      )}
      <form className="row field-and-button" onSubmit={addTyped}>
        <label className="labelled grow">
          <span className="eyebrow">
            {sendsMail ? 'Mail, Discord or webhook address' : 'Discord or webhook address'}
          </span>
          <input
            required
            inputMode="email"
            autoCapitalize="none"
            spellCheck={false}
            value={address}
            onChange={(event) => setAddress(event.target.value)}
          />
        </label>
        <button className="button" disabled={attempt.busy}>
          Add
        </button>
      </form>
      <Alert>{attempt.error ?? error}</Alert>
      <p className={done ? 'good small' : 'unseen'} role="status">
        {done}
      </p>
    </div>
  );
}

interface RowProps {
  channel: Channel;
  isHere: boolean;
  busy: boolean;
  ask(news: string, below: string, body: unknown, method: Asking['method']): void;
}

function ChannelRow({ channel, isHere, busy, ask }: RowProps): ReactElement {
  const { kind, label, topics, confirmed, problem, ended } = channel;
  const name = isHere ? 'This device' : `${KINDS[kind]}: ${label}`;
  const choose = (topic: AlertTopic, on: boolean): void =>
    ask('', '', { topics: ALERT_TOPICS.filter((each) => (each === topic ? on : topics.includes(each))) }, 'PATCH');
  return (
    <li className={ended ? 'stack tight' : undefined}>
      <div className="row">
        <strong className="grow">{name}</strong>
        {confirmed && (
          <button
            className="button"
            disabled={busy}
            aria-label={`Test ${name}`}
            onClick={() => ask('A test has been sent.', '/test', undefined, 'POST')}
          >
            Test
          </button>
        )}
        <button
          className="button"
          disabled={busy}
          aria-label={`Remove ${name}`}
          onClick={() => ask('Removed.', '', undefined, 'DELETE')}
        >
          Remove
        </button>
      </div>
      {!ended && (
        <div className="wrap spaced" role="group" aria-label={`What is sent to ${name}`}>
          {ALERT_TOPICS.map((topic) => (
            <Check
              key={topic}
              label={TOPICS[topic]}
              checked={topics.includes(topic)}
              onChange={(on) => choose(topic, on)}
            />
          ))}
        </div>
      )}
      {!confirmed && !ended && <p className="muted small">Open the link in the mail to begin.</p>}
      {ended && <p className="bad small">No alerts go here any more. {isHere ? ENDING_HERE : ENDINGS[kind]}</p>}
      {problem && !ended && <p className="bad small">The last alert did not arrive. {problem}</p>}
    </li>
  );
}
