// Who is signed in. The proof is a cookie that the page cannot read, so the page keeps a note of its own: with that a
// guest, or a page on a static host, never has to ask a server.
import {
  accountPaths,
  accountSchema,
  sessionSchema,
  type Account,
  type Room,
  type Session,
} from '@arrakis/table/protocol';
import { useEffect, useSyncExternalStore } from 'react';
import { requestJson } from '../sources/request';
import { readStored, writeStored } from '../sources/stored';
import { Store } from '../sources/table';

const current = new Store(readStored('account', accountSchema));

export const useAccount = (): Account | null => useSyncExternalStore(current.subscribe, () => current.state);

export function noteAccount(account: Account | null): void {
  writeStored('account', account);
  if (JSON.stringify(account) !== JSON.stringify(current.state)) current.set(account);
}

/** Asks the server, which also keeps the account signed in. */
export async function loadSession(): Promise<Session> {
  const session = await requestJson(sessionSchema, accountPaths.session);
  noteAccount(session.account);
  return session;
}

/** Whether the account that is signed in has a place in this room. */
export function useAccountsPlace(room: Room | null): boolean {
  const account = useAccount();
  const holders = room?.members.flatMap((member) => member.account ?? []) ?? [];
  const hasAccounts = holders.length > 0;
  useEffect(() => {
    // The note may be out of date. If the server cannot be asked, the room's own connection says so.
    if (hasAccounts) loadSession().catch(() => undefined);
  }, [hasAccounts]);
  return account !== null && holders.includes(account.id);
}
