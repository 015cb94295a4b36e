/** Bots at a table of people, where no failure of theirs may stop the game. */
import { Game, refusalOf, type Action, type FactionId, type GameState } from '@arrakis/engine';
import { copyJson } from '@arrakis/engine/host';
import { Host, type Call } from './host.js';
import type { Hint } from './protocol/index.js';
import type { Roster } from './roster.js';
import type { Schedule } from './schedule.js';
import { toolsFor } from './tools.js';

export interface BotCall extends Call {
  bot: string;
}

export interface Failure {
  seat: FactionId;
  bot: string;
  /** Null if all that was lost is an optional action. */
  standIn: string | null;
  error: unknown;
}

/** Bots' goes, to be tried in order until one acts. It is plain JSON, so that another thread can take it. */
export interface Task {
  state: GameState;
  seed: string;
  schedule: Schedule;
  calls: BotCall[];
}

export interface Thought {
  declined: FactionId[];
  chosen: { call: Call; action: Action } | null;
  failures: Failure[];
}

function ask(host: Host, call: BotCall, roster: Roster): Action | null {
  const view = host.viewFor(call);
  const action = host.consult(call, roster.bot(call.bot));
  if (action === null && call.kind === 'offer') return null;
  const refusal = action ? refusalOf(view, action) : { message: 'It gave no answer' };
  // The action itself is left out: it could be a secret, and this is logged.
  if (refusal) throw new Error(`The ${call.bot} bot's answer to ${view.prompt?.decision ?? 'an offer'} is not legal`);
  return copyJson(action);
}

/** A legal action, or null for a declined offer. `broken` says that the seat's own bot is known to have failed. */
export function choose(
  host: Host,
  call: BotCall,
  roster: Roster,
  broken?: { error: unknown },
): { action: Action | null; failure?: Failure } {
  const { seat, bot } = call;
  let error = broken?.error;
  try {
    if (!broken) return { action: ask(host, call, roster) };
  } catch (thrown) {
    error = thrown;
  }
  if (call.kind === 'offer') return { action: null, failure: { seat, bot, standIn: null, error } };
  const errors = [error];
  for (const standIn of roster.standInsFor(bot)) {
    try {
      return { action: ask(host, { ...call, bot: standIn }, roster), failure: { seat, bot, standIn, error } };
    } catch (thrown) {
      errors.push(thrown);
    }
  }
  throw new AggregateError(errors, `No bot can answer for ${seat}`);
}

/** The task's state is left untouched. */
export function think({ state, seed, schedule, calls }: Task, roster: Roster, broken?: { error: unknown }): Thought {
  const host = new Host(new Game(state, { events: false }), seed, copyJson(schedule));
  const thought: Thought = { declined: [], chosen: null, failures: [] };
  for (const call of calls) {
    const { action, failure } = choose(host, call, roster, broken);
    if (failure) thought.failures.push(failure);
    if (action) return { ...thought, chosen: { call: { seat: call.seat, kind: call.kind }, action } };
    thought.declined.push(call.seat);
  }
  return thought;
}

/** `state` is null if the seat can only pass. */
export interface HintTask {
  state: GameState | null;
  seat: FactionId;
  seed: string;
}

export function hint({ state, seat, seed }: HintTask, { adviser }: Roster): Hint {
  if (!state) return { action: { type: 'pass' }, reason: 'You have nothing to play here' };
  const game = new Game(state, { events: false });
  const [view, tools] = [game.view(seat), toolsFor(game, seat, seed)];
  const [best] = adviser.explain?.(view, tools) ?? [];
  return { action: best?.action ?? adviser.decide(view, tools), reason: best?.reason ?? null };
}
