import { z } from 'zod';

const FORMAT = 1;

/** A value in localStorage, or null if it is absent, damaged or from another version. */
export function readStored<T>(key: string, schema: z.ZodType<T>): T | null {
  try {
    const json: unknown = JSON.parse(localStorage.getItem(`arrakis.${key}`) ?? 'null');
    return z.object({ format: z.literal(FORMAT), value: schema }).safeParse(json).data?.value ?? null;
  } catch {
    return null;
  }
}

/** Returns false if the browser will not store it, as in some private windows, or another version's value is there. */
export function writeStored(key: string, value: unknown): boolean {
  try {
    const format = /^\{"format":(\d+)/.exec(localStorage.getItem(`arrakis.${key}`) ?? '')?.[1];
    if (format && Number(format) !== FORMAT) return false;
    localStorage.setItem(`arrakis.${key}`, JSON.stringify({ format: FORMAT, value }));
    return true;
  } catch {
    return false;
  }
}

/** Asks the browser not to clear this site's storage when space runs short. It may say no, and over plain HTTP it cannot be asked. */
export function askToPersist(): void {
  void navigator.storage?.persist();
}
