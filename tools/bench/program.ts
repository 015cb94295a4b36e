// A bot over the line protocol that reads each message and leaves it to `medium`. Its argument is added to its hello.
import { readSync, renameSync, writeFileSync, writeSync } from 'node:fs';
import { StringDecoder } from 'node:string_decoder';

const MESSAGES_A_TICK = 500;
const clock = process.env.PROGRAM_CLOCK ?? '';
const wishes = JSON.parse(decodeURIComponent(process.argv[2] ?? '{}')) as object;

/** The farm cannot see another process's CPU time, so this one leaves it in a file. */
function tick(): void {
  const { user, system } = process.cpuUsage();
  writeFileSync(`${clock}.new`, String(user + system));
  renameSync(`${clock}.new`, clock);
}

/** It blocks, as a program in Python or C would. The farm sends no line before the last is answered. */
function* lines(): Generator<string> {
  const bytes = Buffer.alloc(2 ** 16);
  const utf8 = new StringDecoder();
  let line = '';
  for (let length = readSync(0, bytes); length > 0; length = readSync(0, bytes)) {
    line += utf8.write(bytes.subarray(0, length));
    if (!line.endsWith('\n')) continue;
    yield line;
    line = '';
  }
}

let answered = 0;
for (const line of lines()) {
  const { type } = JSON.parse(line) as { type: string };
  writeSync(1, `${JSON.stringify(type === 'hello' ? { protocol: 1, ...wishes } : { delegate: 'medium' })}\n`);
  if (++answered % MESSAGES_A_TICK === 0) tick();
}
