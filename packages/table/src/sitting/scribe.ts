import { Game, save, type Action, type FactionId, type GameEvent } from '@arrakis/engine';
import { cloneState } from '@arrakis/engine/host';
import { Host, type Call } from '../host.js';
import { Recorder } from '../recording/recorder.js';
import { shareState } from '../sharing.js';
import { useUp } from './conditional-orders.js';
import type { Actor, Match, Move } from './match.js';
import { noteNews } from './news.js';
import { Refused } from './refused.js';
import { keepCheckpoint } from './rewind.js';

/** Whether an action is done beside the seat's prompt, as a bribe or an any-time card is, and so answers nothing. */
export const isOptional = (game: Game, seat: FactionId, { type }: Action): boolean =>
  game.view(seat).prompt?.optional.includes(type) ?? false;

/** The recorder that last stood at each game. Starting one afresh costs more than the move itself. */
const recorders = new WeakMap<Game, { recorder: Recorder; mark: string | undefined }>();

/** A kept one is handed out once, since it moves on with a sitting that may yet be dropped. */
function recorderAt(game: Game, mark: string | undefined): Recorder {
  const kept = recorders.get(game);
  recorders.delete(game);
  return kept && kept.mark === mark ? kept.recorder : new Recorder(game, mark);
}

let lastSaved: { game: Game; saved: string } | undefined;

/** The save of a position's game. The recorder and then the host both need it, and it is written once. */
export function saveOf(game: Game): string {
  if (lastSaved?.game !== game) lastSaved = { game, saved: save(game.state) };
  return lastSaved.saved;
}

/** Plays a sitting's moves on a copy of its game, and writes them down. */
export class Scribe {
  readonly moves: Move[] = [];
  /** The seat whose action all this follows from. */
  mover: FactionId | null = null;
  /** Holds `game` while that is a copy which nobody else has. */
  private own: Host | undefined;
  /** The game that the copy was made of. */
  private original: Game | undefined;
  private recorder: Recorder | undefined;
  /** Whether a scene has been recorded since the match was given the recorder's mark. */
  private unmarked = false;

  constructor(
    private readonly match: Match,
    public game: Game,
  ) {}

  /** The host of a game that may be changed in place. */
  host(): Host {
    if (this.own) return this.own;
    keepCheckpoint(this.match, this.game);
    this.recorder ??= recorderAt(this.game, this.match.lastScene);
    recorders.delete(this.game);
    this.original = this.game;
    this.game = new Game(cloneState(this.game.state), { stepwise: true });
    return (this.own = new Host(this.game, this.match.seed, this.match.schedule));
  }

  /** The game as it stands, which no later move will change. */
  share(): Game {
    if (this.own && this.original) shareState(this.game.state, this.original.state);
    this.own = undefined;
    return this.game;
  }

  /** Goes on from an earlier position. Its first scene is a whole picture. */
  resumeFrom(game: Game): void {
    this.game = game;
    this.own = this.recorder = this.match.lastScene = undefined;
  }

  apply(call: Call, action: Action, by: Actor): GameEvent[] {
    const { match } = this;
    const { seat } = call;
    this.recordLastMove();
    const host = this.host();
    const { game } = host;
    const { turn, phase } = game.state.table;
    const lastInOrder = game.state.table.order.at(-1);
    const inPrivate = game.askingInPrivate;
    const { kind, decision } = game.view(seat).prompt ?? {};
    const answers = !isOptional(game, seat, action);
    const question = game.state.hidden.stack.at(-1);
    const isForShow = game.askingForShow;

    const outcome = host.take(call, action);
    if (!outcome.ok) throw new Refused(outcome.error.code, outcome.error.message);
    this.note(isForShow ? null : { seat, action, by, inPrivate, turn, phase }, outcome.events);

    const goesOn =
      kind === 'window'
        ? action.type === 'pass' && seat !== lastInOrder
        : kind === 'sealed' && game.state.hidden.stack.at(-1) === question;
    if (!goesOn) match.answers = null;
    // A private question that the seat was never shown must not renew its prompt: a bot's pace runs from that.
    const asking = !inPrivate || seat in match.asides ? match.prompts[seat] : undefined;
    if (answers && asking) asking.key = null;
    if (answers && !inPrivate && !goesOn) match.answered = true;
    if (answers && !inPrivate && decision) useUp(match, seat, decision, action);
    return outcome.events;
  }

  /** Goes on from a private question that asks nobody. */
  passOver(): void {
    this.match.answers = null;
    this.note(null, this.host().passOver());
  }

  /** Call when play has come to rest. */
  rest(): void {
    this.share();
    this.recordLastMove();
    const { recorder, match } = this;
    if (!recorder || !this.unmarked) return;
    this.unmarked = false;
    match.lastScene = recorder.markWith(saveOf(this.game));
    recorder.relyOnLast();
    recorders.set(this.game, { recorder, mark: match.lastScene });
  }

  /** Gives the last move its scene, once play has come to rest or another action follows. */
  private recordLastMove(): void {
    const move = this.moves.at(-1);
    if (!move || move.scene) return;
    this.recorder ??= new Recorder();
    move.scene = this.recorder.record(this.game, move.events);
    this.unmarked = true;
  }

  /** Play that goes on with no action belongs to the move before it, unless that is recorded already. */
  private note(act: Move['act'], events: readonly GameEvent[]): void {
    if (act || this.moves.length === 0 || this.moves.at(-1)?.scene) {
      this.moves.push({ act, events: [] });
      this.match.moves++;
    }
    this.moves.at(-1)?.events.push(...events);
    noteNews(this.match, this.game.state.table.order, this.mover, events);
  }
}
