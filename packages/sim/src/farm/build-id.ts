import { createHash } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';

let known: string | undefined;

/** A hash of the built code of the engine, the host, the bots and the farm. Two processes with the same id play the same games. */
export function buildId(): string {
  if (known !== undefined) return known;
  const { resolve } = createRequire(import.meta.url);
  const own = fileURLToPath(new URL('../../dist', import.meta.url));
  const others = ['engine', 'table', 'bots'].map((name) => dirname(resolve(`@arrakis/${name}`)));
  return (known = hashOfCode([...others, own]));
}

/** A hash of the scripts and data in these folders, wherever they lie and whatever their line ends. */
export function hashOfCode(folders: readonly string[]): string {
  const hash = createHash('sha256');
  for (const folder of folders) {
    const files = readdirSync(folder, { recursive: true, encoding: 'utf8' }).map((name) => name.replaceAll('\\', '/'));
    for (const name of files.filter((file) => /\.js(on)?$/.test(file)).sort()) {
      hash.update(name).update(readFileSync(join(folder, name), 'utf8').replaceAll('\r\n', '\n'));
    }
  }
  return hash.digest('hex').slice(0, 12);
}
