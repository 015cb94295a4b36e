/** `pnpm check:battles FILE`: plays each recorded battle through real actions and compares the outcome. */
import { existsSync, readFileSync } from 'node:fs';
import { isDeepStrictEqual } from 'node:util';
import { z } from 'zod';
import { playBattle } from './battles/play.js';
import { battleRecord, type Outcome } from './battles/record.js';

function differences(line: string): string[] {
  const parsed = battleRecord.safeParse(JSON.parse(line));
  if (!parsed.success) return [`not a battle record: ${z.prettifyError(parsed.error).replaceAll('\n', ' ')}`];
  const { id, outcome: recorded } = parsed.data;
  const played = playBattle(parsed.data);
  return (Object.keys(played) as (keyof Outcome)[])
    .filter((field) => !isDeepStrictEqual(played[field], recorded[field]))
    .map(
      (field) =>
        `${id}: ${field} is ${JSON.stringify(played[field])}, but the record has ${JSON.stringify(recorded[field])}`,
    );
}

/** A line that cannot be read or played fails alone. */
function faultsOf(line: string): string[] {
  try {
    return differences(line);
  } catch (error) {
    return [(error as Error).message];
  }
}

const [file] = process.argv.slice(2);
if (!file || !existsSync(file)) {
  console.error(file ? `There is no file ${file}` : 'Usage: pnpm check:battles FILE');
  process.exit(2);
}

const lines = readFileSync(file, 'utf8')
  .replace(/^\uFEFF/, '')
  .split(/\r?\n/);
let [passed, failed] = [0, 0];
lines.forEach((line, index) => {
  if (line.trim() === '') return;
  const faults = faultsOf(line);
  for (const fault of faults) console.log(`line ${index + 1}: ${fault}`);
  if (faults.length > 0) failed++;
  else passed++;
});
console.log(`${passed} passed, ${failed} failed`);
process.exitCode = failed === 0 && passed > 0 ? 0 : 1;
