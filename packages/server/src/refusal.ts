import type { Failure, Problem } from '@arrakis/table/protocol';

/** A request that cannot be granted, with the reason its sender gets. Whatever it had begun is thrown away. */
export class Refusal extends Error {
  constructor(
    readonly code: string,
    message: string,
    readonly status = 409,
  ) {
    super(message);
  }

  get problem(): Problem {
    return { code: this.code, message: this.message };
  }

  get failure(): Failure {
    return { ok: false, error: this.problem };
  }
}

export const noSuchRoom = (): Refusal =>
  new Refusal('no-such-room', 'There is no such room. It may have expired or been removed.', 404);

export const notAMember = (): Refusal =>
  new Refusal('not-a-member', 'This needs the secret of a member of the room. Yours is missing or was revoked.', 401);

export const shuttingDown = (): Refusal =>
  new Refusal('shutting-down', 'The server is shutting down. Send the request again in a moment.', 503);

export const internalError = (): Refusal =>
  new Refusal(
    'internal-error',
    'The server could not do that because of a fault of its own, which it has logged.',
    500,
  );

/** A fault in what the operator asked for or pointed the server at. It is shown without a stack trace. */
export class SetupError extends Error {}
