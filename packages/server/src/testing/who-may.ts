// Every route and command of the server, with what each kind of caller is answered: `ok`, or a refusal's code.
import type { Command } from '@arrakis/table/protocol';
import { PASSWORD } from './accounts.js';
import { subscriberAt } from './subscriber.js';

/**
 * - stranger: shows nothing
 * - outsider: a guest who shows the secret of another room
 * - bannedGuest, bannedAccount: members of the room
 * - nonAdmin: an account that is a member of the room, with no seat, and is not its host
 */
export const CALLERS = ['stranger', 'outsider', 'bannedGuest', 'bannedAccount', 'nonAdmin'] as const;

type Answers = [string, string, string, string, string];

const all = (answer: string): Answers => [answer, answer, answer, answer, answer];
/** A banned account is told so wherever the answer depends on who asks. */
const unlessBanned = (answer: string): Answers => [answer, answer, answer, 'banned', answer];
const accounts = (answer: string): Answers => ['not-signed-in', 'not-signed-in', 'not-signed-in', 'banned', answer];
/** What is an account's own stays so under a ban. */
const holders = (answer: string): Answers => ['not-signed-in', 'not-signed-in', 'not-signed-in', answer, answer];
export const members = (answer: string): Answers => ['not-a-member', 'not-a-member', 'banned', 'banned', answer];
const WATCHERS: Answers = ['ok', 'not-a-member', 'banned', 'banned', 'ok'];
const ADMINS = accounts('not-an-admin');

const password = 'not the password';
const webAuthn = { id: 'AAAA', rawId: 'AAAA', type: 'public-key', clientExtensionResults: {} };
const { subscription } = subscriberAt('https://push.example/1');
const mailChannel = { kind: 'mail', address: 'paul@example.org' };

/** In an address and a body, `:room` is a running game, `:host` its host, and `:account` the host's account. */
export const ROUTES: Record<string, [answers: Answers, body?: object]> = {
  'GET /*': [all('ok')],
  'GET /admin': [all('ok')],
  'GET /healthz': [all('ok')],
  'GET /metrics': [all('private')],
  'GET /api/info': [all('ok')],
  'GET /api/openapi.json': [all('ok')],
  'GET /api/listings': [all('ok')],

  'POST /api/rooms': [unlessBanned('ok'), {}],
  'GET /api/rooms/:room': [all('ok')],
  'POST /api/rooms/:room/members': [
    ['already-started', 'already-started', 'already-started', 'banned', 'already-a-member'],
    { name: 'Thief', faction: 'atreides' },
  ],
  'POST /api/rooms/:room/recover': [
    ['bad-recovery', 'bad-recovery', 'banned', 'banned', 'ok'],
    { recovery: ':recovery' },
  ],
  'POST /api/rooms/:room/claim': [accounts('not-a-member'), { member: ':host', secret: 'a guess' }],
  'GET /api/rooms/:room/state': [WATCHERS],
  'GET /api/rooms/:room/socket': [WATCHERS],
  'POST /api/rooms/:room/commands': [members('ok'), { id: 'one', command: { type: 'orders', orders: {} } }],
  'GET /api/rooms/:room/replay': [all('not-over')],

  'GET /api/rooms/:room/alerts': [members('ok')],
  'POST /api/rooms/:room/alerts': [members('no-mail'), mailChannel],
  'PATCH /api/rooms/:room/alerts/:channel': [members('no-such-channel'), { topics: [] }],
  'POST /api/rooms/:room/alerts/:channel/test': [members('no-such-channel')],
  'DELETE /api/rooms/:room/alerts/:channel': [members('no-such-channel')],
  'GET /api/alerts': [accounts('ok')],
  'POST /api/alerts': [accounts('no-mail'), mailChannel],
  'POST /api/alerts/renew': [all('no-such-channel'), { old: subscription, subscription }],
  'PATCH /api/alerts/:channel': [accounts('no-such-channel'), { topics: [] }],
  'POST /api/alerts/:channel/test': [accounts('no-such-channel')],
  'DELETE /api/alerts/:channel': [accounts('no-such-channel')],
  'GET /alerts/confirm/:token': [all('ok')],
  'POST /alerts/confirm/:token': [all('404')],
  'GET /alerts/stop/:token': [all('ok')],
  'POST /alerts/stop/:token': [all('ok')],
  'GET /mail/stop/:token': [all('ok')],
  'POST /mail/stop/:token': [all('404')],
  'POST /mail/allow/:token': [all('404')],

  'GET /api/bot-accounts': [accounts('ok')],
  'POST /api/bot-accounts': [accounts('ok'), { name: 'Erasmus' }],
  'POST /api/bot-accounts/:bot/token': [accounts('no-such-bot')],
  'DELETE /api/bot-accounts/:bot': [accounts('no-such-bot')],

  'GET /api/players': [all('ok')],
  'GET /api/players/:id': [unlessBanned('ok')],
  'GET /api/games/:id/replay': [unlessBanned('no-such-game')],

  'GET /api/admin/health': [ADMINS],
  'GET /api/admin/rooms': [ADMINS],
  'POST /api/admin/rooms/:room': [ADMINS, { act: 'close' }],
  'GET /api/admin/people': [ADMINS],
  'GET /api/admin/sanctions': [ADMINS],
  'POST /api/admin/sanctions': [ADMINS, { act: 'ban', subject: 'account::account' }],
  'GET /api/admin/reports': [ADMINS],
  'POST /api/admin/reports/:id/close': [ADMINS],
  'GET /api/admin/log': [ADMINS],

  'GET /api/account': [all('ok')],
  'POST /api/account/sign-up': [unlessBanned('name-taken'), { name: 'Paul', password: PASSWORD }],
  'POST /api/account/sign-in': [all('wrong-password'), { name: 'Paul', password }],
  'POST /api/account/password': [holders('wrong-password'), { password, newPassword: password }],
  'POST /api/account/email': [accounts('wrong-password'), { password, email: 'paul@example.org' }],
  'POST /api/account/email/confirm': [accounts('dead-link'), { token: 'guess' }],
  'POST /api/account/link': [all('no-mail'), { email: 'paul@example.org', to: 'sign-in' }],
  'POST /api/account/link/sign-in': [all('dead-link'), { token: 'guess' }],
  'POST /api/account/link/reset-password': [all('dead-link'), { token: 'guess', newPassword: password }],
  'POST /api/account/passkeys/new': [accounts('wrong-password'), { password }],
  'POST /api/account/passkeys': [
    accounts('bad-passkey'),
    { name: 'Key', response: { ...webAuthn, response: { clientDataJSON: 'AAAA', attestationObject: 'AAAA' } } },
  ],
  'POST /api/account/passkeys/:id/remove': [holders('no-such-passkey')],
  'POST /api/account/passkeys/challenge': [all('ok')],
  'POST /api/account/passkeys/sign-in': [
    all('bad-passkey'),
    { response: { ...webAuthn, response: { clientDataJSON: 'AAAA', authenticatorData: 'AAAA', signature: 'AAAA' } } },
  ],
  'GET /api/account/games': [accounts('ok')],
  'GET /api/account/export': [holders('ok')],
  'POST /api/account/delete': [holders('wrong-password'), { password }],
  // Last, since it works.
  'POST /api/account/sign-out': [all('ok')],
};

/** Each command's answer to `nonAdmin`. The other callers are refused as at any route for members. */
export const COMMANDS: {
  [Type in Command['type']]: [answer: string, fields?: Omit<Extract<Command, { type: Type }>, 'type'>];
} = {
  configure: ['not-the-host', { settings: { idleSeconds: 1 } }],
  'set-bot': ['not-the-host', { faction: 'guild', bot: 'random' }],
  sit: ['already-started', { faction: 'guild' }],
  rename: ['ok', { name: 'Renamed' }],
  ready: ['already-started', { ready: true }],
  remove: ['not-the-host', { member: ':host' }],
  start: ['not-the-host'],
  'deal-factions': ['not-the-host'],
  'cancel-draw': ['not-the-host'],
  'offer-swap': ['already-started', { faction: 'atreides' }],
  'answer-swap': ['already-started', { member: ':host', faction: 'atreides', agree: true }],
  act: ['no-seat', { promptId: 1, action: { type: 'pass' } }],
  wait: ['no-seat', { promptId: 1 }],
  hint: ['no-seat'],
  orders: ['ok', { orders: { claimCharity: true } }],
  'leave-order': ['no-seat', { order: { kind: 'pass' } }],
  'withdraw-order': ['no-seat', { order: 'pass' }],
  'hand-over': ['no-seat'],
  'take-back': ['no-seat'],
  'replace-idle': ['not-the-host', { faction: 'atreides' }],
  undo: ['no-seat'],
  'request-undo': ['no-seat'],
  'vote-undo': ['no-seat', { agree: true }],
  pause: ['no-seat', { wanted: true }],
  read: ['no-seat', { seen: 0 }],
  rematch: ['not-over'],
  'claim-host': ['no-seat'],
  'keep-host': ['not-the-host'],
  list: ['not-the-host', { listed: true }],
  'offer-seat': ['not-the-host', { faction: 'guild' }],
  'withdraw-seat': ['ok', { faction: 'atreides' }],
  'take-seat': ['not-offered', { faction: 'atreides' }],
  mute: ['ok', { member: ':host' }],
  report: ['ok', { member: ':host', reason: 'other' }],
  chat: ['ok', { text: 'Hello' }],
};
