/** A command that the rules or the table do not allow. Whatever was being changed is to be thrown away. */
export class Refused extends Error {
  constructor(
    readonly code: string,
    message: string,
  ) {
    super(message);
  }
}
