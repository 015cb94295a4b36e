import { expect, test } from 'vitest';
import { openMailbox } from '../testing/mailbox.js';
import { Mailer } from './mailer.js';
import { mailOptions } from './options.js';

test('a mail is plain text, goes to one address, and can be stopped with one click', async () => {
  const { mails, options } = await openMailbox();
  const subject = 'Größe\r\nBcc: other@example.org';
  const unsubscribe = 'https://dune.example/alerts/stop/abc';
  await new Mailer(options).send({ to: 'paul@example.org', subject, text: '<b>Paul</b>', unsubscribe });
  const [mail] = mails;
  expect(mail).toMatchObject({ recipients: ['paul@example.org'], html: false });
  expect(mail!.subject).toMatch(/^Größe +Bcc: other@example.org$/);
  expect(mail!.text).toBe(`<b>Paul</b>\n\nTo stop these mails: ${unsubscribe}\n`);
  expect(mail!.headerLines.map(({ line }) => line)).toEqual(
    expect.arrayContaining([`List-Unsubscribe: <${unsubscribe}>`, 'List-Unsubscribe-Post: List-Unsubscribe=One-Click']),
  );
});

test('one click is offered only for an HTTPS link, as RFC 8058 demands', async () => {
  const { mails, options } = await openMailbox();
  await new Mailer(options).send({
    to: 'paul@example.org',
    subject: '',
    text: '',
    unsubscribe: 'http://dune.lan/stop',
  });
  const listed = mails[0]!.headerLines.filter(({ key }) => key.startsWith('list-'));
  expect(listed.map(({ line }) => line)).toEqual(['List-Unsubscribe: <http://dune.lan/stop>']);
});

test('with a password, nothing is sent to a mail server that offers no TLS', async () => {
  const { mails, options } = await openMailbox();
  const mailer = new Mailer({ ...options, smtp: options.smtp.replace('//', '//user:hunter2@') });
  await expect(
    mailer.send({ to: 'paul@example.org', subject: '', text: '', unsubscribe: 'https://dune.example/stop' }),
  ).rejects.toMatchObject({ code: 'ETLS' });
  expect(mails).toEqual([]);
});

test.each([
  ['smtp://mail.example.org', undefined, 'together'],
  ['user:hunter2@mail.example.org', 'dune@example.org', '--smtp needs'],
  ['smtps://user:/hunter2@mail.example.org', 'dune@example.org', '%2F'],
  ['smtps://user:12#hunter2@mail.example.org', 'dune@example.org', '%23'],
  ['smtps://me@example.org:hunter2?@mail.example.org', 'dune@example.org', '%3F'],
  ['smtps://user:hunter2@mail.example.org', 'Arrakis', '--mail-from needs'],
])('--smtp %s with --mail-from %s is refused, without the password', (smtp, from, cause) => {
  expect(() => mailOptions(smtp, from)).toThrow(cause);
  expect(() => mailOptions(smtp, from)).not.toThrow('hunter2');
});

test('--smtp takes an escaped password, a user name with an @, and options', () => {
  const smtp = 'smtps://me@example.org:a%2Fb@mail.example.org/?pool=true';
  expect(mailOptions(` ${smtp} `, 'dune@example.org')).toEqual({ smtp, from: 'dune@example.org' });
});
