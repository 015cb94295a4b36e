import { botAccountPaths, botAccountsSchema, botTokenSchema, type BotToken } from '@arrakis/table/protocol';
import { useState, type FormEvent, type ReactElement } from 'react';
import { request, requestJson } from '../sources/request';
import { Alert, CopyLink } from '../ui/bits';
import { useAttempt } from '../ui/useAttempt';
import { useLoaded } from '../ui/useLoaded';

const load = (): ReturnType<typeof botAccountsSchema.parseAsync> => requestJson(botAccountsSchema, botAccountPaths.all);

/** The signed-in account's bots, and their tokens. */
export function BotAccounts(): ReactElement {
  const { value, error, reload } = useLoaded(load);
  const attempt = useAttempt();
  const [name, setName] = useState('');
  const [issued, setIssued] = useState<BotToken | null>(null);
  const [doomed, setDoomed] = useState<string | null>(null);
  const change = (work: () => Promise<BotToken | null>): Promise<boolean> =>
    attempt.run(async () => {
      setIssued(await work());
      reload();
    });
  const make = async (event: FormEvent): Promise<void> => {
    event.preventDefault();
    if (await change(() => requestJson(botTokenSchema, botAccountPaths.all, { name }))) setName('');
  };
  const renew = (id: string): Promise<BotToken> =>
    requestJson(botTokenSchema, botAccountPaths.token(id), undefined, { method: 'POST' });
  const remove = (id: string): Promise<null> =>
    request(botAccountPaths.one(id), undefined, { method: 'DELETE' }).then(() => null);

  return (
    <div className="stack tight">
      <p className="muted small">
        A token lets a program of yours hold a seat, marked as a bot. <code>examples/connect.mjs</code> connects one.
      </p>
      <ul className="entries">
        {value?.bots.map(({ id, name: bot }) => (
          <li key={id} className="wrap">
            <bdi className="grow">{bot}</bdi>
            <button
              className="button"
              disabled={attempt.busy}
              aria-label={`New token for ${bot}`}
              onClick={() => change(() => renew(id))}
            >
              New token
            </button>
            <button
              className="button"
              disabled={attempt.busy}
              onClick={() => (doomed === id ? change(() => remove(id)) : setDoomed(id))}
            >
              {doomed === id ? 'Delete it for good' : 'Delete'}
              <span className="unseen"> {bot}</span>
            </button>
          </li>
        ))}
      </ul>
      {issued && (
        <div className="notice stack tight" role="status">
          <p>
            The token of <bdi>{issued.name}</bdi>. Keep it now: it is not shown again.
          </p>
          <CopyLink key={issued.token} label="Token" url={issued.token} />
        </div>
      )}
      <form className="row field-and-button" onSubmit={make}>
        <label className="labelled grow">
          <span className="eyebrow">A new bot’s name</span>
          <input required autoComplete="off" value={name} onChange={(event) => setName(event.target.value)} />
        </label>
        <button className="button" disabled={attempt.busy}>
          Make the bot
        </button>
      </form>
      <Alert>{attempt.error ?? error}</Alert>
    </div>
  );
}
