// One slow game. Six `hard` bots stand for its people: each is away until the game needs it.
import { BUILT_IN } from '@arrakis/bots/roster';
import {
  Game,
  isLegal,
  withDefaults,
  type Action,
  type FactionId,
  type GameConfig,
  type SeatView,
} from '@arrakis/engine';
import { isSameJson } from '@arrakis/engine/host';
import {
  dueSeats,
  hint,
  hintTask,
  isTalk,
  nextChore,
  sightOf,
  Sitting,
  toolsFor,
  type Company,
  type Move,
  type Position,
} from '@arrakis/table';
import { PACE_LIMITS } from '@arrakis/table/protocol';
import type { Answered, Habit } from './habits.js';

const hard = BUILT_IN.adviser;
/** How many bribes, deals and unasked cards a person tries on one visit. */
const ASIDES_A_VISIT = 3;

/** Each count is by decision. */
export interface Tally {
  seatTurns: number;
  wakes: Map<string, number>;
  choices: Map<string, number>;
  openChoices: number;
  changed: Map<string, number>;
  openChanged: number;
}

export const newTally = (): Tally => ({
  seatTurns: 0,
  wakes: new Map(),
  choices: new Map(),
  openChoices: 0,
  changed: new Map(),
  openChanged: 0,
});

const count = (counts: Map<string, number>, key: string): unknown => counts.set(key, (counts.get(key) ?? 0) + 1);

function nameOfQuestion({ prompt }: Pick<SeatView, 'prompt'>): string {
  return [prompt?.decision, prompt?.args.moment].filter(Boolean).join(' ');
}

class SlowGame {
  readonly history: Move[] = [];
  position: Position;
  private readonly company: Company;

  constructor(
    config: GameConfig,
    private readonly seed: string,
    private readonly habit: Habit,
  ) {
    const chairs = config.factions.map((seat) => [seat, { bot: 'hard', botPlaying: false, orders: habit.standing }]);
    this.company = {
      chairs: structuredClone(Object.fromEntries(chairs)),
      limits: { pace: 'day', paceMs: 0, ...PACE_LIMITS.day },
    };
    const sitting = Sitting.begin(Game.create(config, seed), seed, false, {
      company: this.company,
      roster: BUILT_IN,
      now: 0,
    });
    this.position = sitting;
    this.history.push(...sitting.moves);
    this.doChores();
  }

  get due(): FactionId[] {
    return dueSeats(this.position, this.company).map(({ seat }) => seat);
  }

  /** The person answers for as long as the game asks, leaves orders, and goes. Returns what woke them. */
  visit(seat: FactionId): string {
    const wokenBy = nameOfQuestion(sightOf(this.position, this.company.limits, seat).play.view);
    while (this.due.includes(seat)) {
      for (let asides = 0; asides < ASIDES_A_VISIT && this.doAside(seat); asides++);
      if (!this.due.includes(seat)) break;
      const { prompt } = sightOf(this.position, this.company.limits, seat).play.view;
      const { action } = hint(hintTask(this.position, seat), BUILT_IN);
      this.act(seat, action);
      if (!this.position.game.result) this.leaveOrders(seat, { decision: prompt?.decision, action });
    }
    return wokenBy;
  }

  private doAside(seat: FactionId): boolean {
    const { game, match } = this.position;
    if (game.askingInPrivate || !game.view(seat).prompt?.optional.length) return false;
    const action = hard.offer?.(game.view(seat), toolsFor(game, seat, `${this.seed}/aside/${match.moves}`));
    const saidEnough = match.schedule.overtures.filter((speaker) => speaker === seat).length >= ASIDES_A_VISIT;
    if (!action || !isLegal(game.view(seat), action) || (isTalk(action.type) && saidEnough)) return false;
    this.act(seat, action);
    return true;
  }

  private leaveOrders(seat: FactionId, answered: Answered): void {
    const { shown, match } = this.position;
    const { orders = [] } = sightOf(this.position, this.company.limits, seat).play;
    const tools = toolsFor(shown, seat, `${this.seed}/orders/${match.moves}`);
    const wanted = this.habit.ordersFor(shown.view(seat), (view) => hard.decide(view, tools), answered);
    const fresh = wanted.filter((order) => !orders.some((left) => !left.stopped && isSameJson(left.order, order)));
    for (const order of fresh)
      if (this.position.shown === shown) this.change((sitting) => sitting.leaveOrder(seat, order));
  }

  private act(seat: FactionId, action: Action): void {
    const { promptId } = sightOf(this.position, this.company.limits, seat).play;
    this.change((sitting) => sitting.act(seat, promptId, structuredClone(action)));
  }

  private change(edit: (sitting: Sitting) => void): void {
    const sitting = new Sitting(this.position, { company: this.company, roster: BUILT_IN, now: 0 });
    edit(sitting);
    this.position = sitting;
    this.history.push(...sitting.moves);
    this.doChores();
  }

  private doChores(): void {
    if (nextChore(this.position, this.company)?.at === 0) this.change((sitting) => sitting.tick());
  }
}

/** Plays the history again, and asks `hard` what it would have done wherever an order answered. */
function countChoices(config: GameConfig, seed: string, history: readonly Move[], tally: Tally): void {
  const game = Game.create(config, seed, { events: false });
  for (const { seat, action, by, inPrivate } of history.flatMap(({ act }) => act ?? [])) {
    const view = game.view(seat);
    if (!view.prompt?.optional.includes(action.type)) {
      const own = by === 'orders' ? hard.decide(view, toolsFor(game, seat, seed)) : action;
      const isChanged = !isSameJson(withDefaults(view, own), withDefaults(view, action));
      count(tally.choices, nameOfQuestion(view));
      if (isChanged) count(tally.changed, nameOfQuestion(view));
      if (!inPrivate) tally.openChoices++;
      if (!inPrivate && isChanged) tally.openChanged++;
    }
    if (!game.apply(seat, action).ok) throw new Error(`The game ${seed} does not replay`);
  }
}

export function playSlowly(config: GameConfig, seed: string, habit: Habit, tally: Tally): void {
  const slow = new SlowGame(config, seed, habit);
  for (let [seat] = slow.due; seat; [seat] = slow.due) count(tally.wakes, slow.visit(seat));
  const { result } = slow.position.game;
  if (!result) throw new Error(`The game ${seed} is stuck`);
  tally.seatTurns += result.turn * config.factions.length;
  countChoices(config, seed, slow.history, tally);
}
