/** What the learner is sent of one game. */
import { deserialize, serialize } from 'node:v8';
import { KINDS, type Kind, type Position, type Question, type Tape } from '@arrakis/bots/learning';
import { z } from 'zod';

/** The critic's positions are milestones, at which it sees every secret. */
export interface Judged extends Position {
  isMilestone: boolean;
}

export interface Choice extends Question {
  kind: Kind;
  /** The seat's place among the factions. */
  seat: number;
  /** The last milestone before it, among the positions. */
  after: number;
}

export interface Experience {
  indices: Uint16Array;
  values: Float32Array;
  bounds: Int32Array;
  leans: Float32Array;
  positions: Judged[];
  choices: Choice[];
  /** Questions about an unseen card, with its true sort as what was chosen. */
  guesses: Question[];
  /** Each faction's share of the win. */
  shares: number[];
  /** The choices were a teacher's. */
  taught: boolean;
}

const question = z.object({
  start: z.number(),
  end: z.number(),
  steps: z.array(z.object({ first: z.number(), count: z.number(), chosen: z.number(), chance: z.number() })),
});

const experienceSchema: z.ZodType<Experience> = z.object({
  indices: z.instanceof(Uint16Array),
  values: z.instanceof(Float32Array),
  bounds: z.instanceof(Int32Array),
  leans: z.instanceof(Float32Array),
  positions: z.array(question.extend({ allies: z.array(z.number()), isMilestone: z.boolean() })),
  choices: z.array(question.extend({ kind: z.enum(KINDS), seat: z.number(), after: z.number() })),
  guesses: z.array(question),
  shares: z.array(z.number()),
  taught: z.boolean(),
});

/** As text, which can go through Redis. */
export function packExperience(
  { features, bounds, leans }: Tape,
  game: Pick<Experience, 'positions' | 'choices' | 'guesses' | 'shares' | 'taught'>,
): string {
  const experience: Experience = {
    indices: features.indices.subarray(0, features.length),
    values: features.values.subarray(0, features.length),
    bounds: Int32Array.from(bounds),
    leans: Float32Array.from(leans),
    ...game,
  };
  return serialize(experience).toString('base64');
}

export const unpackExperience = (text: string): Experience =>
  experienceSchema.parse(deserialize(Buffer.from(text, 'base64')));
