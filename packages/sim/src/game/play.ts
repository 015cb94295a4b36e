import type { BotTools, Interests } from '@arrakis/bots';
import {
  isLegal,
  standingOf,
  type Action,
  type FactionId,
  type Game,
  type Replay,
  type SeatView,
} from '@arrakis/engine';
import { must } from '@arrakis/engine/host';
import { Host, type Call } from '@arrakis/table';
import type { PlaySettings } from '../farm/batch.js';
import { ENGINE, Pulse } from '../farm/pulse.js';
import { dealFrom } from './deal.js';
import { FaultError } from './fault.js';
import { FarmGo, type Go } from './go.js';
import { traceUses } from './powers.js';
import type { Fault, Fixture, GameRecord } from './record.js';
import { Referee } from './referee.js';

/** A bot as the farm sees it. An answer may be a promise, and may be anything: the engine checks it. */
export interface Player {
  name: string;
  /** A built-in bot, whose interests and memory are shortcuts that must change no choice. */
  isPure?: boolean;
  /** Starts a program ahead of its first go. Rejects unless it says hello. */
  greet?: () => Promise<unknown>;
  bot: {
    interests?: Interests;
    decide(view: SeatView, tools: BotTools, go: Go): unknown;
    offer?(view: SeatView, tools: BotTools, go: Go): unknown;
  };
}

interface Watch {
  pulse?: Pulse;
  /** The steps and actions that earlier games reached. This game's are added. */
  reached?: Set<string>;
  /** Sees the game before its first action. */
  onStart?(game: Game): void;
  /** Sees each legal action, with its seat's live view, just before it is played. */
  onAction?(view: SeatView, action: Action, step: number): void;
}

interface Seat extends Player {
  faction: FactionId;
  /** Its place among the game's factions. */
  place: number;
  stream: string;
}

/** Runs once for each battle that is fought, which saves recording events to count them. */
const BATTLE_STEP = 'outcome/decide';

function standings(game: Game, turn: number): NonNullable<GameRecord['byTurn']>[number] {
  const { table, secrets } = game.state;
  return {
    turn,
    spice: table.config.factions.map((faction) => secrets[faction]?.spice ?? 0),
    strongholds: table.config.factions.map((faction) => standingOf(game.view(faction)).count),
  };
}

/** Asks the bot again, whatever its interests and with nothing remembered. */
function expectSameTheLongWay(answer: unknown, { bot, stream }: Seat, call: Call, host: Host, go: Go): void {
  const forgetful = { ...host.toolsFor(call, stream), memory: new Map() };
  const again = bot[call.kind]?.(host.viewFor(call), forgetful, go) ?? null;
  const [short, long] = [answer ?? null, again].map((each) => JSON.stringify(each));
  if (short !== long)
    throw new FaultError('drift', `The bot chose ${short} by its shortcuts, but ${long} without them.`);
}

/** Plays one game to its end or its first fault. Whatever the engine or a bot does, it does not throw. */
export async function playGame(
  { index, seed, config, seats: seating }: Fixture,
  players: readonly Player[],
  play: PlaySettings,
  { pulse = new Pulse(), reached = new Set(), onStart, onAction }: Watch = {},
): Promise<{ record: GameRecord; replay: () => Replay }> {
  const firstReached: string[] = [];
  const byTurn: GameRecord['byTurn'] = [];
  const fallbacks: Record<string, number> = {};
  const fellBack = (decision: string): void => void (fallbacks[decision] = (fallbacks[decision] ?? 0) + 1);
  let battles = 0;
  const trace = (id: string): void => {
    if (id === BATTLE_STEP) battles++;
    if (reached.has(id)) return;
    reached.add(id);
    firstReached.push(id);
  };
  const referee = new Referee(
    { config, seed, start: play.start && dealFrom(play.start, seed) },
    { check: play.check, trace },
  );
  const bots = seating.map(({ bot }) => must(players[bot], 'a bot for each seat').name);
  let result: GameRecord['result'] = null;
  let fault: Fault | undefined;
  let actor: Seat | undefined;
  let thinking = false;

  try {
    pulse.beat(ENGINE);
    const game = referee.begin();
    onStart?.(game);
    const seats = new Map<FactionId, Seat>();
    for (const [place, faction] of config.factions.entries()) {
      const { bot, stream } = must(seating[place], 'a bot for each seat');
      seats.set(faction, { ...must(players[bot], 'a bot'), faction, place, stream });
    }
    const host = new Host(game, seed);
    const hosting = { host, referee, fellBack };
    let { turn } = game.state.table;

    for (let call = host.next(); call; call = host.next()) {
      if (referee.step >= play.maxActions)
        throw new FaultError('stall', `The game is not over after ${referee.step} actions.`);
      actor = must(seats.get(call.seat), 'a seat to ask');

      thinking = true;
      pulse.beat(actor.place);
      let answer: unknown = host.unasked(call, actor.bot.interests);
      const go = new FarmGo(hosting, call, actor.stream);
      if (answer === undefined) answer = actor.bot[call.kind]?.(host.viewFor(call), go.tools(), go);
      if (play.check === 'full' && actor.isPure) expectSameTheLongWay(answer, actor, call, host, go);
      if (answer instanceof Promise) answer = await answer;
      thinking = false;
      if (call.kind === 'offer' && (answer === null || answer === undefined)) {
        host.decline(call.seat);
        continue;
      }

      const action = referee.note(call.seat, answer);
      pulse.beat(ENGINE);
      if (onAction && isLegal(game.view(call.seat), action)) onAction(game.view(call.seat), action, referee.step);
      referee.judge(game, call.seat, action, host.take(call, action));
      traceUses(action, trace);
      for (; play.keepTurns && turn < game.state.table.turn; turn++) if (turn > 0) byTurn.push(standings(game, turn));
    }
    if (play.keepTurns) byTurn.push(standings(game, turn));
    const ending = must(game.result, 'the end of the game');
    result = { winners: [...ending.winners], turn: ending.turn, kind: ending.kind };
  } catch (error) {
    fault = referee.fault(error);
    if (actor && (thinking || fault.kind === 'rejected')) fault = { ...fault, bot: actor.name, seat: actor.faction };
  }

  const digest = referee.seal(result ?? fault?.kind);
  const record: GameRecord = {
    index,
    seed,
    config,
    bots,
    result,
    actions: referee.step,
    battles,
    digest,
    firstReached,
  };
  if (play.keepTurns) record.byTurn = byTurn;
  if (Object.keys(fallbacks).length > 0) record.fallbacks = fallbacks;
  if (fault) record.fault = fault;
  const botsBySeat = Object.fromEntries(config.factions.map((faction, at) => [faction, bots[at] ?? '']));
  return { record, replay: () => referee.replay(botsBySeat, fault) };
}
