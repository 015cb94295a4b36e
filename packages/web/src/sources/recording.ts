import { parseReplay } from '@arrakis/engine';
import { Recording } from '@arrakis/table/recording';

/** Throws an error that says what is wrong with the file. */
export function parseRecording(text: string): Recording {
  const parsed = parseReplay(text);
  if (!parsed.ok) throw new Error(parsed.error.message);
  return new Recording(parsed.replay);
}
