/** NumPy's `.npz`: a zip of `.npy` files, each a short header and then one array's bytes. */
import { appendFileSync, createReadStream, mkdirSync, mkdtempSync, rmSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { Readable } from 'node:stream';
import { ZipFile } from 'yazl';
import { writeInPieces } from '../input/files.js';
import { onDisk } from '../input/system.js';

type Numbers = Int32Array | Float32Array | BigInt64Array;

interface Column {
  type: string;
  length: number;
  /** For a matrix: the length of a row. */
  width: number | undefined;
}

/** A fixed date and the quickest compression: the same games give the same file, and soon. */
const ENTRY = { mtime: new Date(2000, 0, 1), forceDosTimestamp: true, mode: 0o100644, compressionLevel: 1 };
const PIECE_BYTES = 2 ** 20;

const typeOf = (numbers: Numbers): string =>
  `<${numbers instanceof Float32Array ? 'f' : 'i'}${numbers.BYTES_PER_ELEMENT}`;
const bytesOf = ({ buffer, byteOffset, byteLength }: ArrayBufferView): Buffer =>
  Buffer.from(buffer, byteOffset, byteLength);

/** Version 1.0 of the format, padded to 128 bytes so that the data is aligned. */
function header(type: string, shape: readonly number[]): Buffer {
  const fields = `{'descr': '${type}', 'fortran_order': False, 'shape': (${shape.map((size) => `${size},`).join(' ')}), }`;
  return Buffer.from(`\x93NUMPY\x01\x00\x76\x00${fields.padEnd(0x76 - 1)}\n`, 'latin1');
}

/** NumPy holds text as UTF-32, every item padded to the longest. */
function textArray(texts: readonly string[]): Buffer {
  const points = texts.map((text) => Array.from(text, (letter) => letter.codePointAt(0) ?? 0));
  const width = points.reduce((most, { length }) => Math.max(most, length), 1);
  const cells = new Int32Array(texts.length * width);
  points.forEach((text, at) => cells.set(text, at * width));
  return Buffer.concat([header(`<U${width}`, [texts.length]), bytesOf(cells)]);
}

/** Arrays grow side by side, but a zip holds one after another. So they wait on disk, and memory stays flat. */
export class Npz {
  private readonly columns = new Map<string, Column>();
  private readonly texts = new Map<string, readonly string[]>();

  private constructor(private readonly spool: string) {}

  /** The file appears whole or not at all. */
  static async write(file: string, fill: (npz: Npz) => Promise<void> | void): Promise<void> {
    const npz = onDisk(`write ${file}`, () => {
      mkdirSync(dirname(file), { recursive: true });
      return new Npz(mkdtempSync(`${file}.partial-`));
    });
    const tidy = (): void => rmSync(npz.spool, { recursive: true, force: true });
    // A second Ctrl-C ends the process at once.
    process.on('exit', tidy);
    try {
      await fill(npz);
      await writeInPieces(file, async (write) => {
        for await (const piece of npz.zipped()) write(piece as Buffer);
      });
    } finally {
      process.off('exit', tidy);
      tidy();
    }
  }

  append(name: string, numbers: Numbers, width?: number): void {
    const column = this.columns.get(name) ?? { type: typeOf(numbers), length: 0, width };
    this.columns.set(name, column);
    column.length += numbers.length;
    const path = join(this.spool, name);
    onDisk(`write ${path}`, () => appendFileSync(path, bytesOf(numbers)));
  }

  setTexts(name: string, texts: readonly string[]): void {
    this.texts.set(name, texts);
  }

  private zipped(): Readable {
    const zip = new ZipFile();
    const output = zip.outputStream as Readable;
    for (const [name, texts] of this.texts) zip.addBuffer(textArray(texts), `${name}.npy`, ENTRY);
    for (const [name, column] of this.columns) {
      const stream = Readable.from(this.npy(name, column)).on('error', (error) => output.destroy(error));
      zip.addReadStream(stream, `${name}.npy`, ENTRY);
    }
    zip.end();
    return output;
  }

  private async *npy(name: string, { type, length, width }: Column): AsyncGenerator<Buffer> {
    yield header(type, width ? [length / width, width] : [length]);
    yield* createReadStream(join(this.spool, name), { highWaterMark: PIECE_BYTES });
  }
}
