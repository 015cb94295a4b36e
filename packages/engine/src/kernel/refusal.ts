/** Why an action is illegal. Search meets far more refusals than people do, so the wording can be left until asked. */
export interface Refusal {
  readonly code: string;
  readonly reason: string | (() => string);
}

export function refuse(code: string, reason: string | (() => string)): Refusal {
  return { code, reason };
}

export function explain({ code, reason }: Refusal): { code: string; message: string } {
  return { code, message: typeof reason === 'string' ? reason : reason() };
}
