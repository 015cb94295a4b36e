import { accountPaths, type Account } from '@arrakis/table/protocol';
import type { Site } from './site.js';

export const PASSWORD = 'the spice must flow';

/** The cookies that a response has set, as a request's headers. */
export const cookiesOf = ({ headers }: { headers: Headers }) => ({
  cookie: headers
    .getSetCookie()
    .map((cookie) => cookie.split(';')[0])
    .join('; '),
});

/** A new account. Pass its `headers` to `site.call` or `site.connect`. */
export async function signUp(site: Site, name: string): Promise<Account & { headers: { cookie: string } }> {
  const response = await site.call(accountPaths.signUp, { body: { name, password: PASSWORD } });
  if (response.status !== 201) throw new Error(`${response.text}\n${site.log()}`);
  return { ...response.json, headers: cookiesOf(response) };
}
