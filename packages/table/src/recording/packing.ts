/** A recording as a replay file holds it: the JSON of its steps, gzipped, in base64. */
import { describeEvent, type GameEvent, type Replay } from '@arrakis/engine';
import type { Operation } from 'fast-json-patch';
import { Gunzip, gzipSync, strFromU8, strToU8 } from 'fflate';
import { hash } from 'ohash';
import { z } from 'zod';
import type { Picture } from './picture.js';
import type { Scene, SceneContents } from './recorder.js';

type Packed = NonNullable<Replay['recording']>;

type Played = Pick<Replay, 'seed' | 'actions'>;

interface RecordedMove {
  /** Null if play went on with no action. */
  act?: object | null;
  events: GameEvent[];
  scene?: Scene | undefined;
}

/** An event with the sentence that it had when it happened. */
export interface ToldEvent extends GameEvent {
  text: string;
}

/**
 * The setup, or one action. `patch` applies to `picture`, or else to the step before. A step with neither was played
 * before its game was being recorded.
 */
export interface Step {
  events: ToldEvent[];
  picture?: Picture;
  patch?: Operation[];
}

export interface Contents {
  /** The `hashOfGame` of the replay that it was made for. */
  game: string;
  steps: Step[];
  /** Why it ends before the replay's actions do, as the recording of a fault does. */
  fault: string | null;
}

const FORMAT = 1;
/** A long game of six unpacks to about one megabyte. */
const MOST_MEGABYTES = 64;
const CHUNK_BYTES = 4096;

const eventSchema = z.object({
  type: z.string(),
  rule: z.string(),
  audience: z.union([z.literal('all'), z.array(z.string())]),
  data: z.looseObject({}),
  text: z.string(),
});
const stepSchema = z.object({
  events: z.array(eventSchema),
  picture: z.looseObject({}).optional(),
  patch: z.array(z.looseObject({ op: z.enum(['add', 'remove', 'replace']), path: z.string() })).optional(),
});
const contentsSchema = z.object({ game: z.string(), steps: z.array(stepSchema), fault: z.string().nullable() });

/** Play that went on with no action belongs to the step before it. */
function stepsOf(moves: readonly RecordedMove[]): Step[] {
  const steps: Step[] = [];
  for (const { act, events, scene } of moves) {
    const { sentences, picture, patch }: SceneContents = scene ? JSON.parse(scene) : { sentences: [] };
    const step: Step = (act === null && steps.pop()) || { events: [] };
    step.events.push(...events.map((event, at) => ({ ...event, text: sentences[at] ?? describeEvent(event) })));
    if (patch) step.patch = [...(step.patch ?? []), ...patch];
    steps.push(picture ? { events: step.events, picture } : step);
  }
  return steps;
}

export const hashOfGame = ({ seed, actions }: Played): string => hash([seed, actions]);

/** Undefined if no move has a picture, since there would be nothing to watch. */
export function packRecording(
  replay: Played,
  moves: readonly RecordedMove[],
  fault: string | null = null,
): Packed | undefined {
  const contents: Contents = { game: hashOfGame(replay), steps: stepsOf(moves), fault };
  if (!contents.steps.some(({ picture }) => picture)) return undefined;
  return { format: FORMAT, data: packText(JSON.stringify(contents)) };
}

/** Gzipped, in base64. */
export const packText = (text: string): string => btoa(strFromU8(gzipSync(strToU8(text), { mtime: 0 }), true));

export const unpackText = (data: string): string => gunzip(strToU8(atob(data), true));

/** Throws an error that says what is wrong with it. */
export function unpackRecording({ format, data }: Packed): Contents {
  if (format !== FORMAT)
    throw new Error(`Its recording has format ${format}, and this version reads format ${FORMAT}.`);
  try {
    return contentsSchema.parse(JSON.parse(unpackText(data))) as Contents;
  } catch (error) {
    throw damaged(error);
  }
}

export function damaged(cause: unknown): Error {
  const [issue] = cause instanceof z.ZodError ? cause.issues : [];
  const [firstLine] = (cause instanceof Error ? cause.message : String(cause)).split('\n');
  const reason = issue ? `${issue.path.join('.')}: ${issue.message}` : firstLine;
  return new Error(`Its recording is damaged (${reason}).`, { cause });
}

/** Piece by piece, so that a small file which unpacks to gigabytes is refused at once. */
function gunzip(packed: Uint8Array): string {
  const decoder = new TextDecoder('utf-8', { fatal: true });
  let text = '';
  const stream = new Gunzip((bytes, final) => (text += decoder.decode(bytes, { stream: !final })));
  for (let at = 0; at < packed.length; at += CHUNK_BYTES) {
    stream.push(packed.subarray(at, at + CHUNK_BYTES), at + CHUNK_BYTES >= packed.length);
    if (text.length > MOST_MEGABYTES * 1e6) throw new Error(`it unpacks to over ${MOST_MEGABYTES} MB`);
  }
  return text;
}
