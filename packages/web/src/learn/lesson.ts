/** A lesson is data: positions, goals and words. See docs/lessons.md. */
import type {
  ActionOf,
  DecisionId,
  EventType,
  FactionId,
  GameConfig,
  ScenarioDescription,
  TerritoryId,
} from '@arrakis/engine';
import type { GlyphName } from '../art/Glyph';
import type { Part } from '../exercise/ExerciseScreen';
import type { Fact } from './facts';

/** Something that must be so at the end, and what the player is told if it is not. */
export type Aim = Fact & { otherwise: string };

/** One position, with one idea. */
export interface Step {
  title: string;
  /** Paragraphs, in which `**stars**` mark a term. */
  words: string[];
  task: string;
  /** The rules that the words rest on. */
  rules: string[];
  marks?: TerritoryId[];
  pointsAt?: Part;

  /** A scenario, or a new game for a step about setting up. */
  position: ScenarioDescription | { config: GameConfig; seed: string };
  /** What the player decides. Every other question is passed or, if it cannot be, answered in the first legal way. */
  asks: DecisionId[];
  /** What a seat does instead: the first of its actions that is legal, and each once. */
  script?: Partial<Record<FactionId, ActionOf[]>>;
  /** Play is judged when one of these is asked or happens. The default is the next storm. */
  until?: (DecisionId | EventType | 'first-answer')[];
  /** In order: the first aim that is missed explains the try. */
  goal: Aim[];
  praise: string;

  /** A right answer, which the Hint button fills in. */
  solution: ActionOf[];
  /** A likely wrong answer for each aim, in the aims' order. The tests play them. */
  slips: ActionOf[][];
}

export interface Lesson {
  /** Stands in addresses and in stored progress. */
  id: string;
  title: string;
  summary: string;
  /** A faction's lesson has its emblem instead. */
  glyph?: GlyphName;
  seat: FactionId;
  steps: Step[];
}
