import type { z } from 'zod';

/** Why outside input was refused. `path` is where in it the fault lies, such as `secrets.fremen.spice`. */
export interface InputError {
  code: 'not-json' | 'too-large' | 'unknown-format' | 'invalid';
  message: string;
  path: string;
}

export function invalid(path: string, message: string): InputError {
  return { code: 'invalid', message: path ? `${path}: ${message}` : message, path };
}

export function firstIssue({ issues: [issue] }: z.ZodError, ...under: PropertyKey[]): InputError {
  return invalid([...under, ...(issue?.path ?? [])].map(String).join('.'), issue?.message ?? 'is not valid');
}

/** Far deeper than anything the engine writes, and far short of what would overflow the call stack. */
const MOST_DEPTH = 100;
const TOO_DEEP = `nested more than ${MOST_DEPTH} deep`;

function isTooDeep(value: unknown, room = MOST_DEPTH): boolean {
  if (typeof value !== 'object' || value === null) return false;
  return room === 0 || Object.values(value).some((inner) => isTooDeep(inner, room - 1));
}

export function checkDepth(input: unknown, what: string): void {
  if (isTooDeep(input)) throw new Error(`Bad ${what}: it is ${TOO_DEEP}`);
}

export function parseOrThrow<T>(schema: z.ZodType<T>, input: unknown, what: string, ...under: PropertyKey[]): T {
  const parsed = schema.safeParse(input);
  if (!parsed.success) throw new Error(`Bad ${what}: ${firstIssue(parsed.error, ...under).message}`);
  return parsed.data;
}

export type Parsed<T> = ({ ok: true } & T) | { ok: false; error: InputError };

/** Reads a stored JSON object of a known format version. A byte order mark is ignored. */
export function parseStored(
  text: string,
  what: string,
  format: number,
  mostCharacters: number,
): Parsed<{ value: object }> {
  const refused = (code: InputError['code'], message: string, path = ''): Parsed<never> => ({
    ok: false,
    error: { code, message, path },
  });
  if (text.length > mostCharacters) return refused('too-large', `A ${what} has at most ${mostCharacters} characters`);
  let value: unknown;
  try {
    value = JSON.parse(text.replace(/^\uFEFF/, ''));
  } catch (error) {
    return refused('not-json', `The ${what} is not JSON: ${(error as Error).message}`);
  }
  if (isTooDeep(value)) return refused('too-large', `The ${what} is ${TOO_DEEP}`);
  if (typeof value !== 'object' || value === null || !('format' in value))
    return refused('unknown-format', `This is not a ${what}: it has no "format"`, 'format');
  if (value.format === format) return { ok: true, value };
  return refused(
    'unknown-format',
    `This ${what} has format ${JSON.stringify(value.format).slice(0, 40)}, and this version reads format ${format}`,
    'format',
  );
}
