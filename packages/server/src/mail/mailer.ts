import { createTransport, type Transporter } from 'nodemailer';

/** For the whole exchange with the mail server. */
const PATIENCE_MS = 10_000;

export interface MailOptions {
  /** An `smtp://` or `smtps://` address, which may hold a password. */
  smtp: string;
  /** Such as `Arrakis <dune@example.org>`. */
  from: string;
}

/** Plain text only, so that no name or message in it can become markup. */
export interface Mail {
  to: string;
  subject: string;
  text: string;
  /** An address that stops such mail. It is added to the text, and mail programs may POST to an HTTPS one (RFC 8058). */
  unsubscribe: string;
  /** The same for a mail that is sent again, so that an inbox shows it once. A send that timed out may have arrived. */
  messageId?: string;
}

export class Mailer {
  private readonly transport: Transporter;

  constructor({ smtp, from }: MailOptions) {
    // Otherwise the password would go in the clear to a server that does not offer STARTTLS.
    const requireTLS = new URL(smtp).password !== '';
    this.transport = createTransport(
      { url: smtp, requireTLS, disableFileAccess: true, disableUrlAccess: true },
      { from },
    );
  }

  /** Rejects unless the mail server has taken the mail. */
  async send({ to, subject, text, unsubscribe, messageId }: Mail): Promise<void> {
    await this.transport.sendMail({
      // As a string it would be read as a list.
      to: { name: '', address: to },
      subject,
      messageId,
      text: `${text}\n\nTo stop these mails: ${unsubscribe}\n`,
      headers: { 'Auto-Submitted': 'auto-generated' },
      list: {
        unsubscribe,
        ...(unsubscribe.startsWith('https:') && { 'unsubscribe-post': 'List-Unsubscribe=One-Click' }),
      },
      signal: AbortSignal.timeout(PATIENCE_MS),
    });
  }

  /** An address with `?pool=true` keeps connections open. */
  close(): void {
    this.transport.close();
  }
}
