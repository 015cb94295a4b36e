import { Game, scenario, view, type FactionId, type GameEvent, type ScenarioDescription } from '@arrakis/engine';
import {
  DEFAULT_ORDERS,
  EMPTY_ROOM_STATE,
  type Command,
  type Hint,
  type Reply,
  type RoomState,
} from '@arrakis/table/protocol';
import { act, fireEvent, render } from '@testing-library/react';
import { isFor, localRoom, ME } from '../sources/localRoom';
import { Store, type Table } from '../sources/table';
import { TableScreen } from '../table/TableScreen';
import { nextGesture } from './gesture';

/** One seat at a real game, whose other seats the test plays. */
export class TestTable extends Store<RoomState> implements Table {
  readonly kind = 'solo';
  readonly sent: Action[] = [];
  readonly replies: Reply[] = [];
  /** What the Hint button gets. */
  hint: Hint | undefined;
  private readonly events: GameEvent[] = [];
  private promptId = 0;
  private question = '';

  constructor(
    readonly game: Game,
    readonly seat: FactionId,
    private readonly bots: Record<string, string> = {},
  ) {
    super(EMPTY_ROOM_STATE);
    this.show();
  }

  /** Plays an action as any seat, and throws if it is refused. */
  play(seat: FactionId, action: object) {
    const reply = this.apply(seat, action);
    if (!reply.ok) throw new Error(reply.error.message);
  }

  /** Everyone passes until this seat is asked that decision. */
  passUntil(decision: string) {
    while (this.game.view(this.seat).prompt?.decision !== decision) this.play(this.game.asked[0]!, { type: 'pass' });
  }

  async send(command: Command) {
    if (command.type === 'hint') return { ok: true as const, hint: this.hint };
    if (command.type !== 'act') throw new Error(`Unexpected ${command.type}`);
    const reply = this.apply(this.seat, command.action);
    this.sent.push(command.action);
    this.replies.push(reply);
    return reply;
  }

  async replay(): Promise<string> {
    throw new Error('A test table keeps no replay');
  }

  close() {}

  private apply(seat: FactionId, action: object): Reply {
    const optional = this.game.view(seat).prompt?.optional.includes((action as Action).type);
    const outcome = this.game.apply(seat, action);
    if (!outcome.ok) return outcome;
    if (seat === this.seat && !optional) this.question = '';
    this.events.push(...outcome.events.filter((event) => isFor(this.seat, event)));
    act(() => this.show());
    return { ok: true };
  }

  private show() {
    const { seat } = this;
    const seen = view(this.game.state, seat);
    const question = JSON.stringify([seen.prompt?.decision, seen.prompt?.args]);
    if (question !== this.question) this.promptId++;
    this.question = question;
    const waitingFor = seen.awaiting.map((faction) => ({ faction, since: 0, idleAt: 0 }));
    this.set({
      ...EMPTY_ROOM_STATE,
      connection: 'open',
      room: localRoom({ table: seen.table, bots: this.bots, seat }),
      you: { member: ME, seat, orders: DEFAULT_ORDERS },
      play: {
        view: seen,
        promptId: this.promptId,
        waitingFor,
        canUndo: false,
        passesAt: null,
        seen: 0,
        keyMoment: null,
      },
      events: [...this.events],
    });
  }
}

/** Shows the whole table of a scenario to one seat. */
export function sitAt(seat: FactionId, description: ScenarioDescription, bots?: Record<string, string>) {
  const table = new TestTable(new Game(scenario(description)), seat, bots);
  render(<TableScreen table={table} />);
  return table;
}

export const click = (element: Element) => act(async () => void fireEvent.click(element));

/** Fills in the open form at random and confirms it. Returns false if that never became possible. */
export async function completeForm(random: () => number) {
  for (let count = 0; count < 300; count++) {
    const { element, select, acts } = nextGesture([random(), random(), random()])!;
    if (select === undefined) await click(element);
    else fireEvent.change(element, { target: { value: select } });
    if (acts) return true;
  }
  return false;
}
