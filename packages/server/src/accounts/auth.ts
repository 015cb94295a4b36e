// How better-auth is set up. The server calls it from its own routes, and serves none of the library's.
import { betterAuth } from 'better-auth';
import { username } from 'better-auth/plugins/username';
import { PASSWORD_LENGTH } from '@arrakis/table/protocol';
import type { Services } from '../rooms/services.js';
import { guardedDb } from './guarded-db.js';
import { handleOf } from './names.js';

const DAY_SECONDS = 86_400;

export type Auth = ReturnType<typeof createAuth>;

export function createAuth({ store, log }: Services, origin: string, secret: string) {
  return betterAuth({
    appName: 'Arrakis',
    baseURL: origin,
    secret,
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
    session: { modelName: 'sessions', expiresIn: 30 * DAY_SECONDS },
    account: { modelName: 'credentials' },
    verification: { modelName: 'verifications', storeIdentifier: 'hashed' },
    emailAndPassword: { enabled: true, minPasswordLength: PASSWORD_LENGTH.min, maxPasswordLength: PASSWORD_LENGTH.max },
    plugins: [
      // The routes check names, by the same rules as in a room.
      username({
        displayUsername: false,
        usernameNormalization: handleOf,
        usernameValidator: () => true,
        minUsernameLength: 1,
        maxUsernameLength: Infinity,
      }),
    ],
  });
}
