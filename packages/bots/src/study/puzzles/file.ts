/** A file of puzzles. Their positions are packed together, since they have most of their text in common. */
import { FACTION_IDS, type Action } from '@arrakis/engine';
import { packText, unpackText } from '@arrakis/table/recording';
import { z } from 'zod';
import { GOALS, type Puzzle } from './puzzle.js';

const FORMAT = 1;

const entrySchema = z.object({
  id: z.string().regex(/^\w{1,32}$/),
  goal: z.enum(GOALS),
  seat: z.enum(FACTION_IDS),
  answer: z.array(z.looseObject({ type: z.string() }) as z.ZodType<Action>).min(1),
  themes: z.array(z.string()),
  difficulty: z.int().min(1).max(3),
});
const fileSchema = z.object({ puzzles: z.array(entrySchema), positions: z.string() });

/** One puzzle a line, so that two files can be compared. */
export function formatPuzzles(puzzles: readonly Puzzle[]): string {
  const entries = puzzles.map(({ position, ...entry }) => JSON.stringify(entry));
  const positions = packText(puzzles.map(({ position }) => position).join('\n'));
  return `{"format":${FORMAT},"labels":"model-labelled","puzzles":[\n${entries.join(',\n')}\n],"positions":"${positions}"}\n`;
}

function positionsIn(packed: string): string[] {
  try {
    return unpackText(packed).split('\n');
  } catch (cause) {
    throw new Error('Its positions are damaged.', { cause });
  }
}

/** Takes the file's parsed JSON. Throws an error that says what is wrong with it. */
export function parsePuzzles(stored: unknown): Puzzle[] {
  const format = z.object({ format: z.int(), puzzles: z.unknown().nonoptional() }).safeParse(stored).data?.format;
  if (format === undefined) throw new Error('It is not a file of puzzles.');
  if (format !== FORMAT) throw new Error(`It has format ${format}, and this version reads format ${FORMAT}.`);
  const { data, error } = fileSchema.safeParse(stored);
  if (error) throw new Error(`It is damaged. ${z.prettifyError(error)}`);
  const positions = positionsIn(data.positions);
  return data.puzzles.map((entry, at) => {
    const position = positions[at];
    if (!position) throw new Error(`It is damaged: puzzle ${entry.id} has no position.`);
    return { ...entry, position };
  });
}
