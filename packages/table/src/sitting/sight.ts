/** The only way out for what a host knows. Each function lists what its reader may see, rather than removing the rest. */
import { view as viewOf, type Action, type FactionId, type Game, type Prompt, type View } from '@arrakis/engine';
import { idOf, type Play } from '../protocol/index.js';
import type { HintTask } from '../thinking.js';
import { bankOf, checkUnpaused, idleAt } from './clocks.js';
import type { TimeLimits } from './company.js';
import { answersKeyMoment, stillToAnswer, whenAsked } from './key-moments.js';
import type { KeyMoment, Match, Position } from './match.js';
import { Refused } from './refused.js';
import { earliestMove } from './rewind.js';

export interface Sight {
  play: Play;
  /** How many moves have been played, as far as this reader knows. Never sent: it counts hidden passes. */
  moves: number;
}

/** At a key moment, a seat that is not being asked. The engine may be asking it, but its orders or its bot answer. */
function idlePrompt({ seat, optional }: Prompt): Prompt | null {
  const title = 'You may act at any time';
  const prompt: Prompt = {
    seat,
    required: false,
    decision: null,
    title,
    kind: 'optional',
    args: {},
    actions: optional,
    optional,
  };
  return optional.length > 0 ? prompt : null;
}

/** A seat's view is live, but it is only ever turned into JSON, and a position's games never change. */
function openView(shown: Game, keyMoment: KeyMoment | null, seat: FactionId | null): View {
  if (!seat) return viewOf(shown.state, 'spectator');
  if (!keyMoment) return shown.view(seat);
  const { table, secrets, shared, awaiting, prompt } = shown.view(seat);
  return {
    seat,
    table,
    secrets,
    shared,
    awaiting,
    prompt: keyMoment.asked[seat]?.prompt ?? (prompt && idlePrompt(prompt)),
  };
}

function faceOf({ closesAt, asked }: KeyMoment): NonNullable<Play['keyMoment']> {
  const waiting = Object.entries(asked).filter(([, each]) => each.waiting && each.prompt);
  return {
    closesAt: Math.max(closesAt, ...waiting.map(([, { until }]) => until)),
    waiting: waiting.map(([seat]) => seat as FactionId),
  };
}

/** What only the seat's own commands change, and the moments that everyone is shown. */
function ownPart(match: Match, limits: TimeLimits, seat: FactionId | null): Pick<Play, 'bankMs' | 'read' | 'orders'> {
  if (!seat) return {};
  const orders = (match.orders[seat] ?? []).map(({ order, stopped }) => ({ id: idOf(order), order, stopped }));
  return { bankMs: bankOf(match, limits, seat), read: match.read[seat] ?? 0, orders };
}

/** How many events a seat has been shown. */
export const seenBy = ({ asides, open }: Match, seat: FactionId): number =>
  (asides[seat] ?? { told: open.told[seat] }).told ?? 0;

/** The game as a seat, or with null a spectator, was last shown it. */
export function sightOf({ match, shown }: Omit<Position, 'game'>, limits: TimeLimits, seat: FactionId | null): Sight {
  const promptId = (seat && match.prompts[seat]?.id) ?? 0;
  const seen = seat ? seenBy(match, seat) : 0;
  const own = ownPart(match, limits, seat);
  const aside = seat && match.asides[seat];
  if (aside) {
    const { view, passesAt, moves } = aside;
    return { play: { view, promptId, seen, waitingFor: [], canUndo: false, passesAt, keyMoment: null, ...own }, moves };
  }
  const { waitingFor, undoable, keyMoment, moves } = match.open;
  const asked = seat && keyMoment?.asked[seat];
  const play: Play = {
    view: openView(shown, keyMoment, seat),
    promptId,
    seen,
    waitingFor: waitingFor.map((awaited) => ({ ...awaited, idleAt: idleAt(awaited, limits) })),
    canUndo: undoable !== null && undoable.seat === seat && undoable.move >= earliestMove(match),
    passesAt: asked?.prompt ? asked.until : null,
    keyMoment: keyMoment && faceOf(keyMoment),
    ...own,
  };
  return { play, moves };
}

/** The prompt of a seat that has yet to answer the key moment. */
export const keyPromptOf = ({ open }: Match, seat: FactionId | null): Prompt | null =>
  (seat && open.keyMoment?.asked[seat]?.prompt) ?? null;

/** Whether somebody is being asked unseen, and this seat, or with null a spectator, must not learn of it. */
export const isKeptFrom = ({ game, match }: Omit<Position, 'shown'>, seat: FactionId | null): boolean =>
  game.askingInPrivate && stillToAnswer(match).length === 0 && (seat === null || !game.asked.includes(seat));

/** Whether a command about the game has to wait until play is in the open again. `action` is that of an `act`. */
export function mustWait(position: Position, seat: FactionId | null, action?: Action): boolean {
  const { game, match } = position;
  if (stillToAnswer(match).length === 0) return isKeptFrom(position, seat);
  const prompt = keyPromptOf(match, seat);
  if (!seat || !action) return prompt === null;
  return prompt ? !answersKeyMoment(game, prompt, action) : !!game.view(seat).prompt?.optional.includes(action.type);
}

export function hintTask({ game, match }: Position, seat: FactionId): HintTask {
  checkUnpaused(match);
  const isAsked = stillToAnswer(match).length > 0 ? keyPromptOf(match, seat) : game.asked.includes(seat);
  if (!isAsked) throw new Refused('not-asked', 'You have no decision to make just now.');
  // The same hint for the same prompt, whatever has happened in secret.
  return { state: whenAsked(game, seat)?.state ?? null, seat, seed: `${match.seed}/hint/${match.prompts[seat]?.id}` };
}
