import { createBot, type Bot, type BotTools } from '@arrakis/bots';
import { Game, view, type Action, type FactionId, type GameEvent, type Replay } from '@arrakis/engine';
import { randomStream } from '@arrakis/engine/internal';
import { standingAnswer, type Command, type Reply, type Update } from '@arrakis/server/protocol';
import { isFor, localRoom, ME } from '../localRoom';
import { refusal } from '../table';
import type { Save } from './saves';

const HINT_BOT = 'hard';
const OFFERS_A_PHASE = 3;

/** One person against bots. It keeps `save` up to date, and knows nothing of timers, storage or threads. */
export class SoloGame {
  private game: Game;
  private events: GameEvent[] = [];
  private eventsSent = 0;
  private epoch = 0;
  private promptId = 0;
  private promptKey = '';
  private offers: FactionId[] = [];
  private readonly bots = new Map<string, Bot>();

  constructor(readonly save: Save) {
    this.game = this.restore();
  }

  /** Lets bots and standing orders act until there is something to show. Returns false if nobody could. */
  advance(): boolean {
    const before = this.events.length;
    let acted = false;
    while (this.takeOneAction()) {
      acted = true;
      // Stopping in a private decision would tell the player that a bot has one.
      if (this.events.length > before && !this.game.askingInPrivate) break;
    }
    return acted;
  }

  /** Whether the game stands in a bot's private decision, which must be neither shown nor acted in. */
  get isHidden(): boolean {
    return (
      this.game.askingInPrivate &&
      (!this.game.asked.includes(this.save.seat) || this.answerFor(this.save.seat) !== null)
    );
  }

  handle(command: Command): Reply {
    const { save } = this;
    switch (command.type) {
      case 'act':
        return this.act(command.promptId, command.action);
      case 'undo':
        return this.undo();
      case 'hint':
        return this.hint();
      case 'orders':
        save.orders = { ...save.orders, ...command.orders };
        return { ok: true };
      case 'configure':
        save.paceMs = command.settings.paceMs ?? save.paceMs;
        return { ok: true };
      case 'hand-over':
        save.standIn = command.bot ?? 'medium';
        return { ok: true };
      case 'take-back':
        save.standIn = null;
        return { ok: true };
      default:
        return refusal('solo', 'That needs a room with other people.');
    }
  }

  /** What has changed since the last call. */
  update(): Update {
    const { seat, orders, standIn, paceMs, bots, actions } = this.save;
    const seen = view(this.game.state, seat);
    const key = JSON.stringify([seen.table.turn, seen.table.phase, seen.prompt?.decision, seen.prompt?.args]);
    if (key !== this.promptKey) this.promptId++;
    this.promptKey = key;
    const from = this.eventsSent;
    this.eventsSent = this.events.length;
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
        canUndo: actions.some(({ own }) => own),
        passesAt: null,
      },
      events: { epoch: this.epoch, from, items: this.events.slice(from) },
    };
  }

  replay(): Replay {
    const { rulesVersion, config, seed, bots, actions } = this.save;
    return {
      format: 1,
      rulesVersion,
      config,
      seed,
      bots,
      actions: actions.map(({ seat, action }) => ({ seat, action })),
    };
  }

  private restore(): Game {
    const { config, seed, actions, seat: me } = this.save;
    const game = Game.create(config, seed);
    const events = game.takeEvents();
    for (const [index, { seat, action }] of actions.entries()) {
      const outcome = game.apply(seat, action);
      if (!outcome.ok) throw new Error(`This saved game is damaged at action ${index + 1}: ${outcome.error.message}`);
      events.push(...outcome.events);
    }
    this.events = events.filter((event) => isFor(me, event));
    this.eventsSent = 0;
    return game;
  }

  private act(promptId: number, action: Action): Reply {
    const { seat, standIn } = this.save;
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
    const { save } = this;
    const last = save.actions.findLastIndex(({ own }) => own);
    if (last < 0) return refusal('nothing-to-undo', 'You have made no move yet.');
    Object.assign(save, {
      actions: save.actions.slice(0, last),
      standIn: null,
      orders: { ...save.orders, bidCeiling: null },
    });
    this.game = this.restore();
    this.noteProgress();
    this.epoch++;
    this.promptKey = '';
    return { ok: true };
  }

  private hint(): Reply {
    const { seat } = this.save;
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
      const offer = this.botAt(seat)?.offer?.(game.view(seat), this.tools(seat));
      if (!offer) continue;
      this.offers.push(seat);
      return this.mustApply(seat, offer);
    }
    for (const seat of game.asked) {
      const answer = this.answerFor(seat);
      if (answer) return this.mustApply(seat, answer());
    }
    return false;
  }

  /** How a seat's decision is made, unless it is the player's to make. */
  private answerFor(seat: FactionId): (() => Action) | null {
    const bot = this.botAt(seat);
    if (bot) return () => bot.decide(this.game.view(seat), this.tools(seat));
    const ordered = standingAnswer(this.game.view(seat), this.save.orders);
    return ordered && (() => ordered);
  }

  private mustApply(seat: FactionId, action: Action): true {
    const reply = this.apply(seat, action, false);
    if (!reply.ok) throw new Error(`The ${seat} bot chose an illegal ${action.type}: ${reply.error.message}`);
    return true;
  }

  private apply(seat: FactionId, action: Action, own: boolean): Reply {
    const { save, game } = this;
    const { phase } = game.state.table;
    const outcome = game.apply(seat, action);
    if (!outcome.ok) return outcome;
    save.actions.push({ seat, action, own });
    this.events.push(...outcome.events.filter((event) => isFor(save.seat, event)));
    if (game.state.table.phase !== phase) {
      this.offers = [];
      if (phase === 'bidding') save.orders = { ...save.orders, bidCeiling: null };
    }
    this.noteProgress();
    return { ok: true };
  }

  private noteProgress(): void {
    this.save.turn = this.game.state.table.turn;
    this.save.over = this.game.result !== null;
  }

  private botAt(seat: FactionId): Bot | null {
    const name = seat === this.save.seat ? this.save.standIn : this.save.bots[seat];
    return name ? this.bot(name) : null;
  }

  private bot(name: string): Bot {
    const bot = this.bots.get(name) ?? createBot(name);
    this.bots.set(name, bot);
    return bot;
  }

  /** Seeded by the position, so that a refresh or an undo does not make a bot change its mind. */
  private tools(seat: FactionId): BotTools {
    const random = randomStream(`${this.save.seed}/${seat}/${this.save.actions.length}`);
    return { random, sampleWorld: () => this.game.sampleWorld(seat, String(random())) };
  }
}
