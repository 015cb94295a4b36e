import { BOT_NAMES } from '@arrakis/bots';
import { InvalidArgumentError } from 'commander';

/** Reads `--bot NAME=BOT`. A command may hold commas and spaces, so only a new line parts two in one value. */
export function ownBots(text: string, earlier: Record<string, string> = {}): Record<string, string> {
  const bots = { ...earlier };
  for (const line of text.split('\n').filter((each) => each.trim())) {
    const [, name, source] = /^\s*([a-z][\w-]{0,31})\s*=\s*(\S.*?)\s*$/i.exec(line) ?? [];
    if (!name || !source) {
      throw new InvalidArgumentError(
        'Give NAME=BOT, as in wary=hard:wary.json. A name is up to 32 letters and digits.',
      );
    }
    if ([...BOT_NAMES, ...Object.keys(bots)].some((taken) => taken.toLowerCase() === name.toLowerCase())) {
      throw new InvalidArgumentError(`There is a bot named ${name} already.`);
    }
    bots[name] = source;
  }
  return bots;
}
