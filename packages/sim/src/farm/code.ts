/** Which code plays a run's games. Totals over two programs would describe neither. */
import { RULES_VERSION } from '@arrakis/engine';
import { z } from 'zod';
import { fingerprintsOf } from '../bots/fingerprint.js';
import type { BotSpec } from '../bots/spec.js';
import { buildId } from './build-id.js';

export const codeSchema = z.object({
  rulesVersion: z.number(),
  build: z.string(),
  /** Of the bots that are not built in. */
  fingerprints: z.record(z.string(), z.string()).default({}),
});
export type Code = z.infer<typeof codeSchema>;

export async function codeOf(bots: readonly BotSpec[]): Promise<Code> {
  return { rulesVersion: RULES_VERSION, build: buildId(), fingerprints: await fingerprintsOf(bots) };
}

/** What has changed, in words. Null if nothing has. */
export function changeOfCode(before: Code, now: Code): string | null {
  const edited = Object.entries(before.fingerprints).filter(([bot, hash]) => now.fingerprints[bot] !== hash);
  const changes = [
    ...(before.build === now.build ? [] : [`another build of Arrakis (${now.build}, not ${before.build})`]),
    ...(before.rulesVersion === now.rulesVersion
      ? []
      : [`rules version ${now.rulesVersion}, not ${before.rulesVersion}`]),
    ...edited.map(([bot]) => `another version of ${bot}`),
  ];
  return changes.join(', ') || null;
}
