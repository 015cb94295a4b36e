import { mailLink, type MailLink } from '@arrakis/table/protocol';
import { stopLinks } from '../mail/stops.js';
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
  { mailer, mailStops, publicUrl, log, metrics }: Services,
): void {
  const { subject, purpose } = WORDS[link];
  const text = [
    `Open this link to ${purpose}:`,
    `${publicUrl()}/${mailLink(link, token)}`,
    `It works once, for ${LINK_SECONDS / 60} minutes. If you did not ask for it, do nothing: no other mail follows.`,
  ].join('\n\n');
  const send = async (): Promise<void> => {
    const stop = await mailStops.tokenFor(to);
    if (await mailStops.has(stop)) return;
    await mailer?.send({ to, subject, text, unsubscribe: publicUrl() + stopLinks.stop(stop) });
  };
  send().catch(({ code }: NodeJS.ErrnoException) => {
    metrics.faults.inc();
    // The message may quote the address.
    log.error({ code, link }, 'Could not mail an account’s link');
  });
}
