import { createHash, randomBytes } from 'node:crypto';

const token = (bytes: number): string => randomBytes(bytes).toString('base64url');

export const newSecret = (): string => token(32);
export const newSeed = (): string => token(16);
export const newPassword = (): string => token(12);
export const newMemberId = (): string => token(6);

/** The id is also the invitation, so it cannot be guessed. Hex, so that it never reads as a command-line option. */
export const newRoomId = (): string => randomBytes(12).toString('hex');
export const isRoomId = (text: string): boolean => /^[0-9a-f]{24}$/.test(text);

/** Secrets are 256 random bits, so a plain hash is enough: there is nothing to guess. */
export const hashOf = (secret: string): string => createHash('sha256').update(secret).digest('base64url');
