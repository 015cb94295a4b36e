import { mailLink, type MailLink } from '@arrakis/table/protocol';
import type { Services } from '../rooms/services.js';

export const LINK_SECONDS = 1_800;

const WORDS: Record<MailLink, { subject: string; purpose: string }> = {
  'sign-in': { subject: 'Sign in to Arrakis', purpose: 'sign in' },
  'reset-password': { subject: 'A new password for Arrakis', purpose: 'choose a new password' },
  'confirm-email': { subject: 'Confirm your address for Arrakis', purpose: 'add this address to your account' },
};

/** It holds nothing that a user typed. Nobody waits for it, or the wait would tell which addresses have accounts. */
export function mailLinkTo(
  to: string,
  link: MailLink,
  token: string,
  { mailer, publicUrl, log, metrics }: Services,
): void {
  const { subject, purpose } = WORDS[link];
  const text = [
    `Open this link to ${purpose}:`,
    `${publicUrl()}/${mailLink(link, token)}`,
    `It works once, for ${LINK_SECONDS / 60} minutes. If you did not ask for it, do nothing: no other mail follows.`,
  ].join('\n\n');
  mailer?.send({ to, subject, text }).catch(({ code }: NodeJS.ErrnoException) => {
    metrics.faults.inc();
    // The message may quote the address.
    log.error({ code, link }, 'Could not mail an account’s link');
  });
}
