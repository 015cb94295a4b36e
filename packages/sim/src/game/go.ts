import type { BotTools, Interests } from '@arrakis/bots';
import type { Action, SeatView } from '@arrakis/engine';
import { Host, type Call } from '@arrakis/table';
import { openingOf, Referee } from './referee.js';

export interface Hosting {
  host: Host;
  referee: Referee;
  fellBack: BotTools['fellBack'];
}

/** One go of one seat, for the farm's own code that stands between the host and a user's bot. */
export class Go {
  private readonly actionsBefore: number;

  constructor(
    private readonly hosting: Hosting,
    private readonly call: Call,
    private readonly stream: string,
  ) {
    this.actionsBefore = hosting.referee.log.length;
  }

  get kind(): Call['kind'] {
    return this.call.kind;
  }

  /** Whether the game has moved on, so that the live view no longer shows this go. */
  get isPast(): boolean {
    return this.hosting.referee.log.length > this.actionsBefore;
  }

  /** Their random stream starts afresh at each call. */
  tools(): BotTools {
    return this.hosting.host.toolsFor(this.call, this.stream, this.hosting.fellBack);
  }

  /** What the host answers for a bot with these interests. Undefined if that bot has to be asked. */
  unasked(interests: Interests | undefined): Action | null | undefined {
    return this.isPast ? undefined : this.hosting.host.unasked(this.call, interests);
  }

  /** The view of a past go. It is slow, for the game is played again up to there. */
  recall(): SeatView {
    const replay = this.hosting.referee.replay({});
    const host = new Host(new Referee(openingOf(replay), { check: 'off' }).begin(), replay.seed);
    for (const { seat, action } of replay.actions.slice(0, this.actionsBefore)) host.repeat(seat, action);
    return host.viewFor(this.call);
  }
}
