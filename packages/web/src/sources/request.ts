import { failureSchema } from '@arrakis/table/protocol';

/** The server's own no, as opposed to a failure to reach it. */
export class Refused extends Error {
  constructor(
    readonly code: string,
    message: string,
  ) {
    super(message);
  }
}

export interface Asking {
  /** By default POST with a body, and GET without. */
  method?: 'POST' | 'PATCH' | 'DELETE';
  /** A member's. */
  secret?: string;
}

/** The text of the server's answer. Every failure has a message for the player. */
export async function request(path: string, body?: unknown, { method, secret }: Asking = {}): Promise<string> {
  const hasBody = body !== undefined;
  const response = await fetch(path, {
    method: method ?? (hasBody ? 'POST' : 'GET'),
    headers: {
      ...(hasBody && { 'content-type': 'application/json' }),
      ...(secret && { authorization: `Bearer ${secret}` }),
    },
    body: JSON.stringify(body),
  }).catch(() => {
    throw new Error('The server cannot be reached. Check your connection and try again.');
  });
  if (response.ok) return response.text();
  const failure = failureSchema.safeParse(await response.json().catch(() => null));
  if (failure.success) throw new Refused(failure.data.error.code, failure.data.error.message);
  throw new Error(`No Arrakis server answers here (status ${response.status}).`);
}

export async function requestJson<T>(
  schema: { parse(json: unknown): T },
  ...asked: Parameters<typeof request>
): Promise<T> {
  const text = await request(...asked);
  // A static host may answer every address with the page.
  if (text.startsWith('<')) throw new Error('No Arrakis server answers here.');
  return schema.parse(JSON.parse(text));
}
