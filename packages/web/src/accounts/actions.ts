import { accountPaths, accountSchema, type Account } from '@arrakis/table/protocol';
import { stopAccountsPush } from '../alerts/push';
import { prefer } from '../sources/preferences';
import { Refused, request, requestJson } from '../sources/request';
import { forgetSeat, keptSeats } from '../sources/room';
import { noteAccount } from './current';

/** Any of the ways in. */
export async function signInAt(path: string, body: unknown): Promise<Account> {
  const account = await requestJson(accountSchema, path, body);
  noteAccount(account);
  prefer({ name: account.name });
  return account;
}

export async function signOut(): Promise<void> {
  await stopAccountsPush();
  await request(accountPaths.signOut, {});
  noteAccount(null);
}

/** Makes the account's every seat that this browser holds as a guest. One that is refused stays here as it was. */
export async function bringSeats(): Promise<void> {
  const refusals = new Set<string>();
  for (const { room, member, secret } of keptSeats()) {
    try {
      await request(accountPaths.claim(room), { member, secret });
      forgetSeat(room);
    } catch (error) {
      if (!(error instanceof Refused)) throw error;
      if (error.code === 'no-such-room') forgetSeat(room);
      else refusals.add(error.message);
    }
  }
  if (refusals.size > 0) throw new Error(`Not every seat could come along. ${[...refusals].join(' ')}`);
}

export const seatsInWords = (count: number): string => (count === 1 ? 'the seat' : `the ${count} seats`);
