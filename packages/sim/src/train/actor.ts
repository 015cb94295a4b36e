/** One training game, on a worker: an ordinary farm game in which the first bot explores, and its choices are noted. */
import { createBot, type Bot } from '@arrakis/bots';
import { botOf, kindOf, Tape, unseenIn, writeGuess, writePosition } from '@arrakis/bots/learning';
import type { Kind, Position, Practice, Question } from '@arrakis/bots/learning';
import type { Game, SeatView, Table } from '@arrakis/engine';
import { must } from '@arrakis/engine/host';
import { learnedModel } from '../bots/learned.js';
import type { Batch } from '../farm/batch.js';
import type { Player } from '../game/play.js';
import { winShare, type GameRecord } from '../game/record.js';
import { packExperience, type Choice, type Judged } from './experience.js';

/**
 * One decision in this many is also judged from the view of its seat alone, which is how `winChances` is asked. Then a
 * rival's card is guessed as well.
 */
const VIEW_EVERY = 23;

/** Bids and revivals are not copied: the rules of thumb do as well, and take half as many bids to reach a price. */
const TAUGHT: readonly Kind[] = ['alliance', 'shipment', 'move', 'plan'];

const tape = new Tape();

/** A milestone comes with each phase, each change of alliances, each seat's shipment and each battle. */
function stageOf({ turn, phase, shipmentTurn, battle, order, factions }: Table): string {
  const allies = phase === 'blow' ? order.map((seat) => factions[seat]?.ally) : '';
  return `${turn} ${phase} ${allies} ${shipmentTurn?.seat} ${battle?.territory} ${battle?.sides[1].lead}`;
}

export class Actor {
  readonly players: Player[];
  readonly #positions: Judged[] = [];
  readonly #choices: Choice[] = [];
  readonly #guesses: Question[] = [];
  readonly #taught: boolean;
  #game: Game | undefined;
  #stage = '';
  #milestone = -1;
  #decisions: number;

  constructor({ bots, play }: Batch, players: readonly Player[], index: number) {
    const model = learnedModel(must(bots[0], 'the learner'));
    const teacher = play.practice?.teacher;
    const practice: Practice = {
      tape: tape.clear(),
      ...(teacher && { teacher: createBot(teacher) }),
      onChoice: (seat, kind, { start, end, steps }) => {
        if (teacher && !TAUGHT.includes(kind)) return;
        const place = must(this.#game, 'a game').state.table.config.factions.indexOf(seat);
        this.#choices.push({ start, end, steps, kind, seat: place, after: this.#milestone });
      },
    };
    const learner: Bot = botOf(model, createBot(model.base.name, model.base.weights), practice);
    this.#taught = teacher !== undefined;
    this.#decisions = index;
    this.players = players.map(({ name, bot }, at) => this.#watched(name, at === 0 ? learner : bot));
  }

  readonly onStart = (game: Game): void => void (this.#game = game);

  experience({ config, result }: GameRecord): string | undefined {
    if (!result) return undefined;
    const shares = config.factions.map((seat) => winShare(result, seat));
    const [positions, choices, guesses] = [this.#positions, this.#choices, this.#guesses];
    return packExperience(tape, { positions, choices, guesses, shares, taught: this.#taught });
  }

  #watched(name: string, bot: Player['bot']): Player {
    const decide: Player['bot']['decide'] = (view, tools, go) => {
      this.#look(view);
      return bot.decide(view, tools, go);
    };
    const { interests } = bot;
    return { name, bot: { decide, ...(interests && { interests }), ...(bot.offer && { offer: bot.offer.bind(bot) }) } };
  }

  #look(view: SeatView): void {
    const game = must(this.#game, 'a game');
    if (++this.#decisions % VIEW_EVERY === 0) {
      this.#note(writePosition(tape, view), false);
      this.#guess(game, view);
    }
    const stage = kindOf(view) && stageOf(view.table);
    if (!stage || stage === this.#stage) return;
    this.#stage = stage;
    this.#milestone = this.#positions.length;
    this.#note(
      writePosition(tape, view, (seat) => game.view(seat)),
      true,
    );
  }

  /** The rivals, and the places in their hands, take turns. */
  #guess(game: Game, view: SeatView): void {
    const turn = this.#decisions / VIEW_EVERY;
    const rivals = view.table.order.filter((seat) => seat !== view.seat);
    const holder = must(rivals[turn % rivals.length], 'a rival');
    const cards = unseenIn(game, view, holder);
    const card = cards[Math.floor(turn / rivals.length) % cards.length];
    if (card) this.#guesses.push(writeGuess(tape, view, holder, card));
  }

  #note({ start, end, steps, allies }: Position, isMilestone: boolean): void {
    this.#positions.push({ start, end, steps, allies, isMilestone });
  }
}
