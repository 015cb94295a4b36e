// A bot account's id names its owner, so that a room knows both without a lookup. No other id has a dot.
import { newMemberId } from '../secrets.js';

export const newBotAccountId = (owner: string): string => `${owner}.${newMemberId()}`;

export const isBotAccount = (account: string | undefined): boolean => account?.includes('.') ?? false;

/** The account of the person who answers for this one: a bot's owner, or else itself. */
export const personBehind = (account: string): string => account.replace(/\..*/, '');
