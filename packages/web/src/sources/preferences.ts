import { useSyncExternalStore } from 'react';
import { z } from 'zod';
import { readStored, writeStored } from './stored';
import { Store } from './table';

const schema = z.object({
  name: z.string().default(''),
  sound: z.boolean().default(false),
  notify: z.boolean().default(false),
  /** Whether battles between other factions open their reveal too. */
  allReveals: z.boolean().default(false),
});
export type Preferences = z.infer<typeof schema>;

const store = new Store(readStored('preferences', schema) ?? schema.parse({}));

export const usePreferences = (): Preferences => useSyncExternalStore(store.subscribe, () => store.state);

export function prefer(change: Partial<Preferences>): void {
  // Another tab may have changed the others.
  store.set({ ...store.state, ...readStored('preferences', schema), ...change });
  writeStored('preferences', store.state);
}
