// Playing a room's game: applying actions, and deciding who is shown the result.
import {
  Game,
  RULES_VERSION,
  save,
  type Action,
  type FactionId,
  type GameConfig,
  type GameState,
  type Prompt,
  type View,
} from '@arrakis/engine';
import { cloneState } from '@arrakis/engine/internal';
import { applyWithUndo, standingAnswer } from '@arrakis/table/protocol';
import { Refusal } from '../refusal.js';
import { seatOf, type Draft } from './draft.js';
import { botAt, holderOf, seatsOfPeople, type Actor, type Match, type Person, type RoomRecord } from './record.js';
import { eventsFor } from './sight.js';

type Undoable = Match['open']['undoable'];

export const stageOf = ({ state: { table } }: Game): string => `${table.turn} ${table.phase}`;

/** Whether a private decision is pending that a seat, or with null a spectator, must not learn of. */
export const keptWaiting = (game: Game | null, seat: FactionId | null): boolean =>
  game !== null && game.askingInPrivate && (seat === null || !game.asked.includes(seat));

const isOptional = (game: Game, seat: FactionId, action: Action): boolean =>
  game.view(seat).prompt?.optional.includes(action.type) ?? false;

export function begin(draft: Draft, config: GameConfig, seed: string, start?: GameState): void {
  const game = start ? new Game(cloneState(start)) : Game.create(config, seed);
  draft.moves.push({ act: null, events: game.takeEvents() });
  draft.game = draft.openGame = game;
  draft.record.status = 'playing';
  draft.record.match = {
    seed,
    rulesVersion: RULES_VERSION,
    start: start && save(start),
    epoch: 0,
    moves: 1,
    prompts: {},
    open: { moves: 1, stage: stageOf(game), waitingFor: [], undoable: null },
    answered: false,
    asides: {},
    offers: { all: 0, byBot: {} },
  };
  settle(draft);
}

/** A person's own action. */
export function act(draft: Draft, person: Person, promptId: number, action: Action): void {
  const seat = seatOf(person);
  const { game, match } = draft.running();
  if (botAt(draft.record, seat)) throw new Refusal('bot-playing', 'A bot is playing your seat. Take it back first.');
  // A bribe or an any-time card answers no prompt, so the game moving on does not make it stale.
  if (!isOptional(game, seat, action) && promptId !== (match.prompts[seat]?.id ?? 0)) {
    throw new Refusal('stale-prompt', 'That decision is over: the game has moved on since you were asked.');
  }
  play(draft, seat, action, 'person');
}

export function play(draft: Draft, seat: FactionId, action: Action, by: Actor): void {
  const { game, match } = draft.running();
  const earlier = match.open.undoable;
  // Another seat's secret table action must not end an undo, or losing it would betray that action.
  const unnoticed =
    earlier !== null && earlier.seat !== seat && !game.askingInPrivate && isOptional(game, seat, action);
  const reversible = apply(draft, seat, action, by);
  if (unnoticed && eventsFor(earlier.seat, draft.moves.slice(-1)).length === 0) settle(draft, earlier);
  else settle(draft, reversible && by === 'person' ? { seat, move: match.moves - 1 } : null);
}

/** Returns whether the action can be taken back without asking anyone. */
function apply(draft: Draft, seat: FactionId, action: Action, by: Actor): boolean {
  const { game, match } = draft.running();
  const outcome = applyWithUndo(game, seat, action);
  if (!outcome.ok) throw new Refusal(outcome.error.code, outcome.error.message);
  const { turn, phase } = game.state.table;
  const inPrivate = game.askingInPrivate;
  draft.moves.push({ act: { seat, action, by, inPrivate, turn, phase }, events: outcome.events });
  draft.game = outcome.game;
  match.moves++;

  const asking = match.prompts[seat];
  if (!isOptional(game, seat, action)) {
    if (asking) asking.key = null;
    match.answered ||= !inPrivate;
  } else {
    match.offers.all++;
    if (by === 'bot') match.offers.byBot[seat] = (match.offers.byBot[seat] ?? 0) + 1;
  }
  return outcome.reversible;
}

/** What a seat's standing orders answer to its prompt, if a person plays it and they apply. */
export function orderedAnswer(record: RoomRecord, game: Game, seat: FactionId): Action | null {
  const person = holderOf(record, seat);
  return person && botAt(record, seat) === null ? standingAnswer(game.view(seat), person.orders) : null;
}

/** Lets standing orders answer private decisions at once, so that no delay hints at them, and shows what is left. */
export function settle(draft: Draft, undoable: Undoable = null): void {
  while (answerByOrders(draft));
  const { game, match } = draft.running();
  if (game.askingInPrivate) showInPrivate(draft, game, match);
  else showEveryone(draft, game, match, undoable);
}

function answerByOrders(draft: Draft): boolean {
  const { game } = draft.running();
  if (!game.askingInPrivate) return false;
  for (const seat of game.asked) {
    const action = orderedAnswer(draft.record, game, seat);
    if (!action) continue;
    apply(draft, seat, action, 'orders');
    return true;
  }
  return false;
}

/** Gives a seat a new prompt id if this is not the decision it was last shown. Returns when it was first shown. */
function ask(draft: Draft, game: Game, match: Match, seat: FactionId, prompt: Prompt | null): number {
  const key = prompt ? JSON.stringify([stageOf(game), prompt.decision, prompt.args]) : '';
  const last = match.prompts[seat];
  if (last?.key === key) return last.since;
  match.prompts[seat] = { id: (last?.id ?? 0) + 1, key, since: draft.now };
  return draft.now;
}

function showInPrivate(draft: Draft, game: Game, match: Match): void {
  const { settings } = draft.record;
  for (const seat of game.asked) {
    const view = JSON.parse(JSON.stringify(game.view(seat))) as View;
    const since = ask(draft, game, match, seat, view.prompt);
    const keepsOthersWaiting = seatsOfPeople(draft.record).some((other) => other !== seat);
    const seconds = view.prompt?.kind === 'window' ? settings.windowSeconds : settings.idleSeconds;
    match.asides[seat] = { moves: match.moves, view, passesAt: keepsOthersWaiting ? since + seconds * 1000 : null };
  }
}

function showEveryone(draft: Draft, game: Game, match: Match, undoable: Undoable): void {
  const { record } = draft;
  const waitingFor: Match['open']['waitingFor'] = [];
  for (const faction of record.settings.factions) {
    const asked = game.asked.includes(faction);
    ask(draft, game, match, faction, asked ? game.view(faction).prompt : null);
    // Not the time of the seat's own prompt, which a hidden window in between would have moved.
    const before = match.answered ? undefined : match.open.waitingFor.find((other) => other.faction === faction);
    if (asked) waitingFor.push({ faction, since: before?.since ?? draft.now });
  }
  const stage = stageOf(game);
  if (stage !== match.open.stage) {
    match.offers = { all: 0, byBot: {} };
    if (match.open.stage.endsWith('bidding')) for (const { orders } of record.people) orders.bidCeiling = null;
  }
  match.open = { moves: match.moves, stage, waitingFor, undoable };
  match.answered = false;
  match.asides = {};
  draft.openGame = game;
  if (game.result) {
    record.status = 'finished';
    record.undoVote = null;
  }
}

/** After a change of orders or of who plays a seat: a pending private decision may now be answered, or timed. */
export function reconsider(draft: Draft): void {
  if (draft.game?.askingInPrivate) settle(draft);
}
