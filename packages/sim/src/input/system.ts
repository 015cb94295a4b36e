/** What the operating system refuses, in one plain line. */
import { InputError } from './error.js';

const CAUSES: Record<string, string> = {
  ENOENT: 'there is no such file',
  EISDIR: 'it is a folder',
  ENOTDIR: 'part of the path is not a folder',
  EEXIST: 'a file is in the way',
  EACCES: 'permission is denied',
  ENOSPC: 'the disk is full',
  EDQUOT: 'the disk quota is used up',
  EFBIG: 'the file may not grow any larger',
  EROFS: 'the disk is read-only',
};

export const isSystemError = (error: unknown): error is NodeJS.ErrnoException =>
  error instanceof Error && 'syscall' in error && 'code' in error;

/** Such as "Cannot read x: it is a folder." */
export const cannot = (doing: string, { code = '', message }: NodeJS.ErrnoException): InputError =>
  new InputError(`Cannot ${doing}: ${CAUSES[code] ?? message}.`);

export function onDisk<T>(doing: string, operation: () => T): T {
  try {
    return operation();
  } catch (error) {
    throw isSystemError(error) ? cannot(doing, error) : error;
  }
}
