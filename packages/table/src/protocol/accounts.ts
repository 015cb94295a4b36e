import { z } from 'zod';
import { factionId, memberId, roomSchema, settingsSchema } from './room.js';

/** In place of a member's secret: the member is the account that this browser is signed in to. */
export const AS_ACCOUNT = 'account';

export const PASSWORD_LENGTH = { min: 10, max: 128 };

/** The id of an account, a passkey, a game or a report. */
export const plainId = z.string().regex(/^[\w.-]{1,64}$/, 'That is no id');

export const accountSchema = z.object({ id: z.string(), name: z.string(), role: z.enum(['player', 'admin', 'bot']) });
export type Account = z.infer<typeof accountSchema>;

/** What the server's operator has ordered about somebody. */
export const sanctionSchema = z.object({
  kind: z.enum(['mute', 'ban']),
  reason: z.string(),
  until: z.number().nullable().describe('Null if it lasts until it is lifted'),
});
export type Sanction = z.infer<typeof sanctionSchema>;

export const sessionSchema = z.object({
  account: accountSchema.nullable(),
  email: z.string().nullable(),
  mailStopped: z.boolean().describe('A link in a mail has stopped all mail to it. Setting it again allows mail'),
  passkeys: z.array(z.object({ id: z.string(), name: z.string(), at: z.number() })),
  sanctions: z.array(sanctionSchema),
  sendsMail: z.boolean(),
});
export type Session = z.infer<typeof sessionSchema>;

const password = z.string().min(1, 'Type your password').max(PASSWORD_LENGTH.max);
const newPassword = z
  .string()
  .min(PASSWORD_LENGTH.min, `Use at least ${PASSWORD_LENGTH.min} characters`)
  .max(PASSWORD_LENGTH.max, `Use at most ${PASSWORD_LENGTH.max} characters`);
const email = z.string().trim().toLowerCase().max(254).pipe(z.email('That is no mail address'));
const token = z.string().regex(/^[\w-]{1,128}$/, 'The link is damaged');

export const signUpSchema = z.strictObject({ name: z.string(), password: newPassword });
export const signInSchema = z.strictObject({ name: z.string().max(1024), password });
export const confirmationSchema = z.strictObject({ password });
export const changePasswordSchema = z.strictObject({ password, newPassword });
export const setEmailSchema = z.strictObject({ password, email: email.nullable() });
export const askForLinkSchema = z.strictObject({ email, to: z.enum(['sign-in', 'reset-password']) });
export const followLinkSchema = z.strictObject({ token });
export const resetPasswordSchema = z.strictObject({ token, newPassword });

export const doneSchema = z.object({ ok: z.literal(true) });

export const claimSchema = z.strictObject({ member: memberId, secret: z.string().max(128) });

const myGameSchema = z.object({
  room: z.string(),
  status: roomSchema.shape.status,
  seat: factionId.nullable(),
  due: z.boolean().describe('Whether the game is waiting for this account'),
  dueBy: z.number().nullable(),
  botPlaying: z.boolean(),
  paused: z.boolean(),
  turn: z.int().nullable(),
  pace: settingsSchema.shape.pace,
  rated: z.boolean(),
  others: z.array(z.string()).describe('The names of the other players'),
});
export type MyGame = z.infer<typeof myGameSchema>;

export const myGamesSchema = z.object({
  games: z.array(myGameSchema).describe('Those where the account is due, the most urgent first; then the others'),
  more: z.boolean().describe('Whether there is a next `page`'),
});

export const pageQuerySchema = z.strictObject({ page: z.coerce.number().int().min(0).max(100_000).default(0) });

export const accountPaths = {
  session: '/api/account',
  signUp: '/api/account/sign-up',
  signIn: '/api/account/sign-in',
  signOut: '/api/account/sign-out',
  password: '/api/account/password',
  email: '/api/account/email',
  confirmEmail: '/api/account/email/confirm',
  askForLink: '/api/account/link',
  signInByLink: '/api/account/link/sign-in',
  resetPassword: '/api/account/link/reset-password',
  newPasskey: '/api/account/passkeys/new',
  passkeys: '/api/account/passkeys',
  removePasskey: (id: string): string => `/api/account/passkeys/${id}/remove`,
  passkeyChallenge: '/api/account/passkeys/challenge',
  signInByPasskey: '/api/account/passkeys/sign-in',
  games: '/api/account/games',
  export: '/api/account/export',
  delete: '/api/account/delete',
  claim: (room: string): string => `/api/rooms/${room}/claim`,
};

/** The web table's pages that a mail can lead to. The token is in the fragment, so it reaches no log. */
export type MailLink = 'sign-in' | 'reset-password' | 'confirm-email';
export const mailLink = (to: MailLink, secret: string): string => `#/account/${to}/${secret}`;
