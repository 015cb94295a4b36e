import { z } from 'zod';

/** In place of a member's secret: the member is the account that this browser is signed in to. */
export const AS_ACCOUNT = 'account';

export const PASSWORD_LENGTH = { min: 10, max: 128 };

export const accountSchema = z.object({ id: z.string(), name: z.string(), role: z.enum(['player', 'admin', 'bot']) });
export type Account = z.infer<typeof accountSchema>;

const newPassword = z
  .string()
  .min(PASSWORD_LENGTH.min, `Use at least ${PASSWORD_LENGTH.min} characters`)
  .max(PASSWORD_LENGTH.max, `Use at most ${PASSWORD_LENGTH.max} characters`);

export const signUpSchema = z.strictObject({ name: z.string(), password: newPassword });

export const accountPaths = {
  signUp: '/api/account/sign-up',
};
