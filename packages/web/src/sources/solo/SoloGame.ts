import { createBot, type Bot, type BotTools } from '@arrakis/bots';
import { Game, load, RULES_VERSION, save, view, type Action, type FactionId, type Replay } from '@arrakis/engine';
import { randomStream } from '@arrakis/engine/internal';
import { standingAnswer, type Command, type Reply, type Update } from '@arrakis/table/protocol';
import { isFor, localRoom, ME } from '../localRoom';
import { refusal } from '../table';
import type { Save } from './saves';

const HINT_BOT = 'hard';
const OFFERS_A_PHASE = 3;

/** A bot is seeded by the position, so one that fails would fail again after every reload and end the game for good. */
function unlessItFails(move: () => boolean): boolean {
  try {
    return move();
  } catch (error) {
    console.error('A bot failed, and the game goes on without its choice.', error);
    return false;
  }
}

/** One person against bots. It knows nothing of timers, storage or threads. */
export class SoloGame {
  private game: Game;
  private eventsSent = 0;
  private epoch = 0;
  private promptId = 0;
  private promptKey = '';
  private offers: FactionId[] = [];
  private readonly bots = new Map<string, Bot>();

  constructor(private record: Save) {
    const loaded = load(record.position);
    if (!loaded.ok) throw new Error(`This saved game cannot be opened, and is untouched. ${loaded.error.message}`);
    this.game = new Game(loaded.state);
  }

  toSave(): Save {
    const { state, result } = this.game;
    return { ...this.record, position: save(state), turn: state.table.turn, over: result !== null };
  }

  /** Lets bots and standing orders act until there is something to show. Returns false if nobody could. */
  advance(): boolean {
    const before = this.record.events.length;
    let acted = false;
    while (this.takeOneAction()) {
      acted = true;
      // Stopping in a private decision would tell the player that a bot has one.
      if (this.record.events.length > before && !this.game.askingInPrivate) break;
    }
    return acted;
  }

  /** Whether the game stands in a bot's private decision, which must be neither shown nor acted in. */
  get isHidden(): boolean {
    return (
      this.game.askingInPrivate &&
      (!this.game.asked.includes(this.record.seat) || this.answerFor(this.record.seat) !== null)
    );
  }

  handle(command: Command): Reply {
    const { record } = this;
    switch (command.type) {
      case 'act':
        return this.act(command.promptId, command.action);
      case 'undo':
        return this.undo();
      case 'hint':
        return this.hint();
      case 'orders':
        record.orders = { ...record.orders, ...command.orders };
        return { ok: true };
      case 'configure':
        record.paceMs = command.settings.paceMs ?? record.paceMs;
        return { ok: true };
      case 'hand-over':
        record.standIn = command.bot ?? 'medium';
        return { ok: true };
      case 'take-back':
        record.standIn = null;
        return { ok: true };
      default:
        return refusal('solo', 'That needs a room with other people.');
    }
  }

  /** What has changed since the last call. */
  update(): Update {
    const { seat, orders, standIn, paceMs, bots, actions, rulesVersion } = this.record;
    const seen = view(this.game.state, seat);
    const key = JSON.stringify([seen.table.turn, seen.table.phase, seen.prompt?.decision, seen.prompt?.args]);
    if (key !== this.promptKey) this.promptId++;
    this.promptKey = key;
    const from = this.eventsSent;
    this.eventsSent = this.record.events.length;
    // A standing order is about to answer, so the question is not put to the player.
    if (!standIn && seen.prompt?.required && standingAnswer(this.game.view(seat), orders)) seen.prompt = null;
    return {
      type: 'update',
      room: localRoom({
        table: seen.table,
        bots: standIn ? { ...bots, [seat]: standIn } : bots,
        seat,
        handedOver: !!standIn,
        paceMs,
      }),
      you: { member: ME, seat, orders },
      play: {
        view: seen,
        promptId: this.promptId,
        waitingFor: this.game.asked.map((faction) => ({ faction, since: Date.now() })),
        canUndo: rulesVersion === RULES_VERSION && actions.some(({ own }) => own),
        passesAt: null,
      },
      events: { epoch: this.epoch, from, items: this.record.events.slice(from) },
    };
  }

  replay(): Replay {
    const { rulesVersion, seed, bots, actions } = this.record;
    return {
      format: 1,
      rulesVersion,
      config: this.game.state.table.config,
      seed,
      bots,
      actions: actions.map(({ seat, action }) => ({ seat, action })),
    };
  }

  private act(promptId: number, action: Action): Reply {
    const { seat, standIn } = this.record;
    if (standIn) return refusal('bot-playing', 'A bot is playing your seat. Take it back first.');
    const optional = this.game.view(seat).prompt?.optional.includes(action.type);
    if (!optional && promptId !== this.promptId)
      return refusal('stale-prompt', 'That decision is over: the game has moved on.');
    const reply = this.apply(seat, action, true);
    // Bots may always answer what the player has just offered them.
    if (reply.ok && optional) this.offers = [];
    else if (reply.ok) this.promptKey = '';
    return reply;
  }

  private undo(): Reply {
    const { record } = this;
    if (record.rulesVersion !== RULES_VERSION)
      return refusal('rules-changed', 'This game began under another version of the rules, so it cannot go back.');
    const last = record.actions.findLastIndex(({ own }) => own);
    if (last < 0) return refusal('nothing-to-undo', 'You have made no move yet.');

    const actions = record.actions.slice(0, last);
    const game = Game.create(this.game.state.table.config, record.seed);
    const events = game.takeEvents();
    for (const [index, { seat, action }] of actions.entries()) {
      const outcome = game.apply(seat, action);
      if (!outcome.ok)
        return refusal('damaged', `The game cannot go back: its record is damaged at action ${index + 1}.`);
      events.push(...outcome.events);
    }
    this.game = game;
    this.record = {
      ...record,
      actions,
      events: events.filter((event) => isFor(record.seat, event)),
      standIn: null,
      orders: { ...record.orders, bidCeiling: null },
    };
    this.eventsSent = 0;
    this.epoch++;
    this.promptKey = '';
    return { ok: true };
  }

  private hint(): Reply {
    const { seat } = this.record;
    if (!this.game.asked.includes(seat)) return refusal('not-asked', 'You have nothing to decide just now.');
    const bot = this.bot(HINT_BOT);
    const [best] = bot.explain?.(this.game.view(seat), this.tools(seat)) ?? [];
    return {
      ok: true,
      hint: {
        action: best?.action ?? bot.decide(this.game.view(seat), this.tools(seat)),
        reason: best?.reason ?? null,
      },
    };
  }

  private takeOneAction(): boolean {
    const { game } = this;
    if (game.result) return false;
    for (const seat of game.askingInPrivate ? [] : game.state.table.order) {
      if (this.offers.filter((each) => each === seat).length >= OFFERS_A_PHASE || !game.view(seat).prompt) continue;
      const offered = unlessItFails(() => {
        const level = this.levelAt(seat);
        const offer = level && this.bot(level).offer?.(game.view(seat), this.tools(seat));
        return offer ? this.mustApply(seat, offer) : false;
      });
      if (!offered) continue;
      this.offers.push(seat);
      return true;
    }
    for (const seat of game.asked) {
      const answer = this.answerFor(seat);
      if (!answer) continue;
      return (
        unlessItFails(() => this.mustApply(seat, answer())) ||
        this.mustApply(seat, this.bot('random').decide(game.view(seat), this.tools(seat)))
      );
    }
    return false;
  }

  /** How a seat's decision is made, unless it is the player's to make. */
  private answerFor(seat: FactionId): (() => Action) | null {
    const level = this.levelAt(seat);
    if (level) return () => this.bot(level).decide(this.game.view(seat), this.tools(seat));
    const ordered = standingAnswer(this.game.view(seat), this.record.orders);
    return ordered && (() => ordered);
  }

  private mustApply(seat: FactionId, action: Action): true {
    const reply = this.apply(seat, action, false);
    if (!reply.ok) throw new Error(`The ${seat} bot chose an illegal ${action.type}: ${reply.error.message}`);
    return true;
  }

  private apply(seat: FactionId, action: Action, own: boolean): Reply {
    const { record, game } = this;
    const { phase } = game.state.table;
    const outcome = game.apply(seat, action);
    if (!outcome.ok) return outcome;
    record.actions.push({ seat, action, own });
    this.record.events.push(...outcome.events.filter((event) => isFor(record.seat, event)));
    if (game.state.table.phase !== phase) {
      this.offers = [];
      if (phase === 'bidding') record.orders = { ...record.orders, bidCeiling: null };
    }
    return { ok: true };
  }

  private levelAt(seat: FactionId): string | null {
    return seat === this.record.seat ? this.record.standIn : (this.record.bots[seat] ?? null);
  }

  private bot(name: string): Bot {
    const bot = this.bots.get(name) ?? createBot(name);
    this.bots.set(name, bot);
    return bot;
  }

  /** Seeded by the position, so that a refresh or an undo does not make a bot change its mind. */
  private tools(seat: FactionId): BotTools {
    const random = randomStream(`${this.record.seed}/${seat}/${this.record.actions.length}`);
    return { random, sampleWorld: () => this.game.sampleWorld(seat, String(random())) };
  }
}
