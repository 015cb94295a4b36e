import { BUILT_IN } from '@arrakis/bots/roster';
import { save, type Game, type Replay } from '@arrakis/engine';
import {
  earliestMove,
  eventsFor,
  hint,
  hintTask,
  nextChore,
  orderedAnswer,
  ownMoves,
  Refused,
  sightOf,
  Sitting,
  think,
  type Company,
  type Position,
} from '@arrakis/table';
import type { ChatMessage, Command, Reply, Update } from '@arrakis/table/protocol';
import { replayOf } from '@arrakis/table/recording';
import { LOCAL_LIMITS, localRoom, ME } from '../localRoom';
import { refusal } from '../table';
import { gameAt, type Save } from './format';

const DEFAULT_STAND_IN = 'medium';

function companyOf({ seat, bots, standIn, orders, paceMs }: Save): Company {
  const chairs: Company['chairs'] = Object.fromEntries(
    Object.entries(bots).map(([faction, bot]) => [faction, { bot, botPlaying: true, orders: null }]),
  );
  chairs[seat] = { bot: standIn ?? DEFAULT_STAND_IN, botPlaying: standIn !== null, orders };
  return { chairs, limits: { ...LOCAL_LIMITS, paceMs } };
}

/** One person against bots. The hosting is `Sitting`'s; this keeps its save, and speaks the rooms' protocol. */
export class SoloGame {
  private game: Game;
  private readonly notices: ChatMessage[] = [];
  private sent = { epoch: -1, moves: 0, events: 0 };

  constructor(private record: Save) {
    this.game = gameAt(record.position);
    this.host((sitting) => sitting.settle());
  }

  private get position(): Position {
    return { match: this.record.match, game: this.game, shown: this.game };
  }

  toSave(): Save {
    const { state, result } = this.game;
    return { ...this.record, position: save(state), turn: state.table.turn, over: result !== null };
  }

  /** Lets bots and standing orders act until there is something to show. Returns false if nobody could. */
  advance(): boolean {
    const before = this.record.moves.length;
    const next = (): ReturnType<typeof nextChore> => nextChore(this.position, companyOf(this.record));
    for (let chore = next(); chore; chore = next()) {
      const { task } = chore;
      this.host((sitting) => (task ? sitting.hear(think(task, BUILT_IN)) : sitting.tick()));
      if (eventsFor(this.record.seat, this.record.moves.slice(before)).length > 0) break;
    }
    return this.record.moves.length > before;
  }

  handle(command: Command): Reply {
    try {
      return this.perform(command) ?? { ok: true };
    } catch (error) {
      if (error instanceof Refused) return refusal(error.code, error.message);
      throw error;
    }
  }

  /** What has changed since the last call. */
  update(): Update {
    const { seat, orders, standIn, paceMs, bots, match, moves } = this.record;
    const company = companyOf(this.record);
    const play = JSON.parse(JSON.stringify(sightOf(this.position, company.limits, seat).play)) as NonNullable<
      Update['play']
    >;
    // A standing order is about to answer, so the question is not put to the player.
    if (play.view.prompt?.required && orderedAnswer(this.position, company, seat)) play.view.prompt = null;
    // With nobody to ask, any decision of one's own can be taken back.
    play.canUndo = (ownMoves(moves, seat).at(-1) ?? -1) >= earliestMove(match);

    const { epoch } = match;
    const known = this.sent.epoch === epoch ? this.sent : { moves: 0, events: 0 };
    const items = eventsFor(seat, moves.slice(known.moves));
    this.sent = { epoch, moves: moves.length, events: known.events + items.length };
    const playing = standIn ? { ...bots, [seat]: standIn } : bots;
    return {
      type: 'update',
      room: localRoom({ table: play.view.table, bots: playing, seat, handedOver: !!standIn, paceMs }),
      you: { member: ME, seat, orders },
      play,
      events: { epoch, from: known.events, items },
      chat: { from: 0, items: this.notices },
    };
  }

  replay(): Replay {
    const { match, bots, moves } = this.record;
    return replayOf(match, this.game.state.table.config, moves, bots);
  }

  private perform(command: Command): Reply | undefined {
    const { seat, orders, paceMs } = this.record;
    switch (command.type) {
      case 'act':
        return this.host((sitting) => sitting.act(seat, command.promptId, command.action, command.seen));
      case 'undo':
        return this.undo();
      case 'hint':
        return { ok: true, hint: hint(hintTask(this.position, seat), BUILT_IN) };
      case 'orders':
        return this.host((sitting) => sitting.ordersChanged(seat, command.orders), {
          orders: { ...orders, ...command.orders },
        });
      case 'configure':
        return this.host(() => undefined, { paceMs: command.settings.paceMs ?? paceMs });
      case 'hand-over':
        return this.host((sitting) => sitting.reconsider(), { standIn: command.bot ?? DEFAULT_STAND_IN });
      case 'take-back':
        return this.host((sitting) => sitting.tookBack(seat), { standIn: null });
      default:
        return refusal('solo', 'That needs a room with other people.');
    }
  }

  private undo(): undefined {
    const { moves, seat } = this.record;
    const last = ownMoves(moves, seat).at(-1);
    if (last === undefined) throw new Refused('nothing-to-undo', 'You have made no move yet.');
    this.host((sitting) => sitting.rewind(moves, last), { standIn: null });
  }

  /** Works on copies, so that a refusal leaves the save as it was. */
  private host(change: (sitting: Sitting) => void, choices: Partial<Save> = {}): undefined {
    const chosen = { ...this.record, ...choices };
    const record = { ...chosen, match: structuredClone(chosen.match), orders: { ...chosen.orders } };
    const surroundings = { company: companyOf(record), roster: BUILT_IN, now: Date.now() };
    const sitting = new Sitting({ ...this.position, match: record.match }, surroundings);
    change(sitting);
    for (const { error } of sitting.failures) console.error('A bot failed.', error);
    this.notices.push(...sitting.notices);
    this.game = sitting.game;
    this.record = { ...record, moves: [...record.moves.slice(0, sitting.kept), ...sitting.moves] };
  }
}
