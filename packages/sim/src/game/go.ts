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
export interface Go {
  readonly kind: Call['kind'];
  /** One object for all the goes of a game. */
  readonly game: object;
  /** Whether the game has moved on, so that the live view no longer shows this go. */
  readonly isPast: boolean;
  /** Their random stream starts afresh at each call. */
  tools(): BotTools;
  /** What the host answers for a bot with these interests. Undefined if that bot has to be asked. */
  unasked(interests: Interests | undefined): Action | null | undefined;
  /** The view of a past go. */
  recall(): SeatView;
}

/** A go in a game that the farm itself hosts. */
export class FarmGo implements Go {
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

  get game(): object {
    return this.hosting.host;
  }

  get isPast(): boolean {
    return this.hosting.referee.log.length > this.actionsBefore;
  }

  tools(): BotTools {
    return this.hosting.host.toolsFor(this.call, this.stream, this.hosting.fellBack);
  }

  unasked(interests: Interests | undefined): Action | null | undefined {
    return this.isPast ? undefined : this.hosting.host.unasked(this.call, interests);
  }

  /** It is slow, for the game is played again up to there. */
  recall(): SeatView {
    const replay = this.hosting.referee.replay({});
    const host = new Host(new Referee(openingOf(replay), { check: 'off' }).begin(), replay.seed);
    for (const { seat, action } of replay.actions.slice(0, this.actionsBefore)) host.repeat(seat, action);
    return host.viewFor(this.call);
  }
}
