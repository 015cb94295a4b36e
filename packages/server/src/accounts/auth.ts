// How better-auth is set up. The server calls it from its own routes, and serves none of the library's.
// Its three packages are held at one exact version, or npm would give the passkey plugin another core than the rest.
import { passkey } from '@better-auth/passkey';
import { betterAuth } from 'better-auth';
import { APIError } from 'better-auth/api';
import { magicLink } from 'better-auth/plugins/magic-link';
import { username } from 'better-auth/plugins/username';
import { PASSWORD_LENGTH } from '@arrakis/table/protocol';
import type { Services } from '../rooms/services.js';
import { guardedDb } from './guarded-db.js';
import { LINK_SECONDS, mailLinkTo } from './mails.js';
import { handleOf } from './names.js';
import { endPasswordLinks, isKnownPasskey } from './store.js';

const DAY_SECONDS = 86_400;

export type Auth = ReturnType<typeof createAuth>;

// eslint-disable-next-line @typescript-eslint/explicit-function-return-type -- The library infers its API from these options.
export function createAuth(services: Services, origin: string, secret: string) {
  const { store, log } = services;
  return betterAuth({
    appName: 'Arrakis',
    baseURL: origin,
    // A lone `secret` would give way to BETTER_AUTH_SECRETS in the environment.
    secrets: [{ version: 1, value: secret }],
    database: { db: guardedDb(store), type: store.dialect, transaction: false },
    telemetry: { enabled: false },
    // Its other arguments can hold an address or a token.
    logger: { level: 'error', log: (_level, message) => log.warn({ library: 'better-auth' }, message) },
    advanced: {
      cookiePrefix: 'arrakis',
      useSecureCookies: origin.startsWith('https:'),
      ipAddress: { disableIpTracking: true },
      database: { validateSchema: false },
    },
    user: { modelName: 'accounts' },
    session: {
      modelName: 'sessions',
      expiresIn: 30 * DAY_SECONDS,
      // The routes ask for the password instead.
      freshAge: 0,
    },
    account: { modelName: 'credentials' },
    verification: { modelName: 'verifications', storeIdentifier: 'hashed' },
    emailAndPassword: {
      enabled: true,
      minPasswordLength: PASSWORD_LENGTH.min,
      // The routes count characters, and the library UTF-16 units.
      maxPasswordLength: PASSWORD_LENGTH.max * 2,
      resetPasswordTokenExpiresIn: LINK_SECONDS,
      revokeSessionsOnPasswordReset: true,
      onPasswordReset: ({ user }) => store.durably((db) => endPasswordLinks(db, user.id)),
      sendResetPassword: async ({ user, token }) => mailLinkTo(user.email, 'reset-password', token, services),
    },
    plugins: [
      // The routes check names, by the same rules as in a room.
      username({
        displayUsername: false,
        usernameNormalization: handleOf,
        usernameValidator: () => true,
        minUsernameLength: 1,
        maxUsernameLength: Infinity,
      }),
      magicLink({
        disableSignUp: true,
        expiresIn: LINK_SECONDS,
        sendMagicLink: ({ email, token }) => mailLinkTo(email, 'sign-in', token, services),
      }),
      passkey({
        rpID: new URL(origin).hostname,
        origin,
        // Signing in starts with no name, so the device has to keep the key under ours.
        authenticatorSelection: { residentKey: 'required', userVerification: 'preferred' },
        registration: {
          // WebAuthn asks for this check, and the plugin makes none.
          async afterVerification({ verification }) {
            const id = verification.registrationInfo?.credential.id ?? '';
            if (await store.query((db) => isKnownPasskey(db, id))) throw new APIError('CONFLICT');
          },
        },
        schema: { passkey: { modelName: 'passkeys' } },
      }),
    ],
  });
}
