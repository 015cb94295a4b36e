import type { Action, DecisionId, Game, Phase, SeatView } from '@arrakis/engine';

/** All that a bot has besides its view. The host seeds both, so a bot's play can be repeated. */
export interface BotTools {
  /** From 0 up to, but not including, 1. */
  random(): number;
  /** A game that looks the same to this seat, with all that it cannot know dealt afresh. Each call deals anew. */
  sampleWorld(): Game;
  /**
   * For what a bot has worked out and may need again. It belongs to one seat of one game. A host may empty it at any
   * time or keep none, so it must never change a choice.
   */
  memory?: Map<unknown, unknown>;
  /** Called when a pass or a random move stands in for a policy that is missing, or whose wishes are all illegal. */
  fellBack?(decision: string): void;
}

/** One thing a bot thought of doing. Scores compare only within one list; higher is better. */
export interface Advice {
  action: Action;
  score: number;
  reason: string;
}

/**
 * What a bot cares about, each always (`true`) or only in some phases: a window by its decision id, all other `windows`,
 * and `offers`. A bot that has `offers` at all is also asked whenever another seat has spoken to it.
 */
export type Interests = Readonly<Partial<Record<DecisionId | 'windows' | 'offers', true | readonly Phase[]>>>;

/** A bot itself keeps nothing between calls, so one can serve any number of seats and games. */
export interface Bot {
  /** If it has them, the host passes every other window for it, and skips every other offer. */
  interests?: Interests;
  /** Answers a required prompt. */
  decide(view: SeatView, tools: BotTools): Action;
  /** An optional action (a bribe, an allowance, a deal, an any-time card), or null for none. */
  offer?(view: SeatView, tools: BotTools): Action | null;
  /** The best few answers to a required prompt, best first. */
  explain?(view: SeatView, tools: BotTools): Advice[];
}
