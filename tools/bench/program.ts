// A bot over the line protocol that reads each message and leaves it to `medium`. Its argument is added to its hello.
import { renameSync, writeFileSync } from 'node:fs';
import { createInterface } from 'node:readline';

const clock = process.env.PROGRAM_CLOCK ?? '';
const CLOCK_MILLISECONDS = 50;
const wishes = JSON.parse(decodeURIComponent(process.argv[2] ?? '{}')) as object;
let clockDue = 0;

/** The farm cannot see another process's CPU time, so this one leaves it in a file. */
function writeClock(): void {
  const { user, system } = process.cpuUsage();
  writeFileSync(`${clock}.new`, String(user + system));
  renameSync(`${clock}.new`, clock);
  clockDue = performance.now() + CLOCK_MILLISECONDS;
}

createInterface({ input: process.stdin }).on('line', (line) => {
  const { type } = JSON.parse(line) as { type: string };
  process.stdout.write(`${JSON.stringify(type === 'hello' ? { protocol: 1, ...wishes } : { delegate: 'medium' })}\n`);
  if (performance.now() > clockDue) writeClock();
});
