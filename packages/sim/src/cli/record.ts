import { RULES_VERSION } from '@arrakis/engine';
import { packRecording, playAgain } from '@arrakis/table/recording';
import { InputError } from '../input/error.js';
import { readJson, writeWhole } from '../input/files.js';
import { parseOptions, text } from '../input/options.js';
import { readRecording } from '../replay/recorded.js';
import { readReplay, replaysAt, rulesWarning } from '../replay/review.js';
import { plural, print } from './text.js';

interface Recorded {
  file: string;
  /** How many of its actions can be watched. */
  actions: number;
  /** False for a replay of other rules that had a recording already. */
  added: boolean;
}

function record(path: string, file: string): Recorded {
  const replay = readReplay(path);
  // Whatever else its owner has put in the file stays there.
  const write = (more: object): void =>
    writeWhole(file, `${JSON.stringify({ ...(readJson(path, 'replay') as object), ...more })}\n`);

  if (replay.rulesVersion !== RULES_VERSION) {
    if (!replay.recording) {
      throw new InputError(
        `The replay ${path} cannot be recorded. ${rulesWarning(replay)} Use a release that has its rules.`,
      );
    }
    const { steps } = readRecording(replay, path);
    if (file !== path) write({});
    return { file, actions: steps.length - 1, added: false };
  }

  const { moves, fault } = playAgain(replay);
  // The replay of a failure ends with the action that failed, and says so in its note.
  if (fault && !(replay.note && moves.length === replay.actions.length))
    throw new InputError(`The replay ${path} does not play, and is untouched. ${fault}`);
  write({ recording: packRecording(replay, moves, fault) });
  return { file, actions: moves.length - 1, added: true };
}

/** Adds to each replay what every seat saw. One that is refused does not keep the others from being recorded. */
export async function recordCommand(paths: string[], { json, ...options }: Record<string, unknown>): Promise<number> {
  const { out } = parseOptions({ out: text.optional() }, options);
  const files = paths.flatMap(replaysAt);
  if (out !== undefined && files.length > 1)
    throw new InputError(`--out takes one replay, and there are ${files.length}.`);
  const recorded: Recorded[] = [];
  for (const path of files) {
    try {
      recorded.push(record(path, out ?? path));
    } catch (error) {
      if (!(error instanceof InputError) || files.length === 1) throw error;
      process.stderr.write(`arrakis: ${error.message}\n`);
    }
  }
  const line = ({ file, actions, added }: Recorded): string =>
    `${file}: ${plural(actions, 'action')} ${added ? 'recorded' : 'were recorded already'}.`;
  print({ recorded }, json, () => recorded.map(line).join('\n'));
  return recorded.length === files.length ? 0 : 2;
}
