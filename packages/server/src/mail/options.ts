import addressparser from 'nodemailer/lib/addressparser';
import { SetupError } from '../refusal.js';
import type { MailOptions } from './mailer.js';

/** Reads --smtp and --mail-from. No message repeats the first, which may hold a password. */
export function mailOptions(smtp?: string, from?: string): MailOptions | undefined {
  if (smtp === undefined && from === undefined) return undefined;
  if (smtp === undefined || from === undefined) throw new SetupError('Give --smtp and --mail-from together.');
  // Such a character ends the host, so the user's name would be taken for the mail server.
  if (/\/\/[^/?#]*[/?#].*@/.test(smtp)) {
    throw new SetupError('In the user name and password of --smtp, write / as %2F, ? as %3F and # as %23.');
  }
  if (!/^smtps?:\/\/[^/]/i.test(smtp.trim()) || !URL.canParse(smtp)) {
    throw new SetupError('--smtp needs an address such as smtps://user:password@mail.example.org.');
  }
  const senders = addressparser(from, { flatten: true });
  if (senders.length !== 1 || !senders[0]?.address.includes('@')) {
    throw new SetupError('--mail-from needs one address, such as "Arrakis <dune@example.org>".');
  }
  return { smtp: smtp.trim(), from };
}
