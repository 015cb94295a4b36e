import { accountPaths, AS_ACCOUNT, paths, type Account, type Settings } from '@arrakis/table/protocol';
import { setRole } from '../desk/upkeep.js';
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

export type SignedIn = Awaited<ReturnType<typeof signUp>>;

export async function signUpAdmin(site: Site, database: string, name = 'Shaddam'): Promise<SignedIn> {
  const admin = await signUp(site, name);
  await setRole(database, name, 'admin');
  return admin;
}

/** A refusal's code, or `ok`. */
export const outcome = ({ status, json }: { status: number; json?: { error?: { code: string } } }): string =>
  status < 400 ? 'ok' : json!.error!.code;

/** A lobby of one turn in which each account sits at the next of the factions, ready. The first is its host. */
export async function lobbyOf(site: Site, accounts: SignedIn[], settings: Partial<Settings> = {}) {
  const factions = (['atreides', 'guild', 'harkonnen'] as const).slice(0, Math.max(2, accounts.length));
  const [host, ...others] = accounts;
  const body = { name: host!.name, bot: 'passive', settings: { factions, turns: 1, paceMs: 0, ...settings } };
  const { room } = (await site.call(paths.rooms, { body, headers: host!.headers })).json;
  for (const [index, { name, headers }] of others.entries())
    await site.call(paths.members(room), { body: { name, faction: factions[index + 1] }, headers });
  const players = await Promise.all(accounts.map(({ headers }) => site.connect({ room, secret: AS_ACCOUNT, headers })));
  for (const player of players) await player.must({ type: 'ready', ready: true });
  return { room: room as string, players };
}
