const MOST_BYTES = 20_000_000;

/** A file that the player has chosen. Windows PowerShell saves redirected output as UTF-16. */
export async function textOf(file: File, what: string): Promise<string> {
  if (file.size > MOST_BYTES) throw new Error(`It is over ${MOST_BYTES / 1e6} MB, far more than any ${what}.`);
  const bytes = new Uint8Array(await file.arrayBuffer());
  return new TextDecoder(bytes[0] === 0xff && bytes[1] === 0xfe ? 'utf-16le' : 'utf-8').decode(bytes);
}
