/** What `export` keeps of one game, in either format. A recorder sees each action just before it is played. */
import { gzipSync } from 'node:zlib';
import type { Unbuilt } from '@arrakis/bots/learning';
import {
  choices,
  FACTION_IDS,
  withDefaults,
  type Action,
  type FactionId,
  type FieldChoices,
  type Replay,
  type SeatView,
} from '@arrakis/engine';
import { isSameJson } from '@arrakis/engine/host';
import { plainView } from '../bots/plain-view.js';
import type { Decisions, ExportFormat } from '../farm/batch.js';
import { FaultError } from '../game/fault.js';
import { winShare, type GameRecord } from '../game/record.js';
import { openingOf, Referee } from '../game/referee.js';
import { RowWriter } from './rows.js';

type Result = NonNullable<GameRecord['result']>;

export interface Recorder {
  note(view: SeatView, action: Action, step: number): void;
  finish(result: Result): Decisions;
}

interface Heading {
  /** The game's number in the export. */
  game: number;
  botOf(seat: FactionId): string | undefined;
}

/** The choices that were open at each field on the way to this action, as far as the action names its fields. */
function choicesAlong(view: SeatView, action: Action): FieldChoices[] {
  const along: FieldChoices[] = [];
  const partial: Partial<Action> = {};
  for (let next = choices(view, partial); next && !(next.field in partial); next = choices(view, partial)) {
    along.push(next);
    if (action[next.field] === undefined) break;
    partial[next.field] = action[next.field];
  }
  return along;
}

/** A line for each action, with nothing but the result that its seat could not see. */
function lineRecorder({ game, botOf }: Heading): Recorder {
  const lines: Buffer[] = [];
  return {
    note(view, action, step) {
      const head = { format: 1, game, step, seat: view.seat, bot: botOf(view.seat) };
      // Written out now, since the view is live. The result is added once it is known.
      const line = JSON.stringify({ ...head, view: plainView(view), choices: choicesAlong(view, action), action });
      lines.push(Buffer.from(line).subarray(0, -1));
    },
    finish(result) {
      const ending = Buffer.from(`,"result":${JSON.stringify(result)}}\n`);
      // Each game is a gzip member of its own. Readers treat a row of members as one stream.
      return { count: lines.length, lines: gzipSync(Buffer.concat(lines.flatMap((line) => [line, ending]))) };
    },
  };
}

/** Bots differ in which defaults they spell out. Filling those in is slow, so the fields at hand are compared first. */
function placeAmong(view: SeatView, candidates: readonly Unbuilt[], action: Action): number {
  const played = withDefaults(view, action);
  const mayBe = (each: Action): boolean =>
    Object.entries(each).every(([name, value]) => typeof value === 'object' || value === (played[name] ?? value));
  return candidates.findIndex((build) => {
    const each = build();
    return mayBe(each) && isSameJson(withDefaults(view, each), played);
  });
}

/** A row for each decision that the vector environment would put to a learner. */
function arrayRecorder({ game, botOf }: Heading): Recorder {
  const writer = new RowWriter();
  const rows: { seat: FactionId; step: number; chosen: number }[] = [];
  return {
    note(view, action, step) {
      const offer = writer.describe(view);
      if (offer.count < 2) return;
      const chosen = placeAmong(view, offer.candidates, action);
      // An aside, such as a bribe, leaves the decision open: its row comes with the answer.
      if (chosen < 0 && view.prompt?.optional.includes(action.type)) return;
      writer.add(view, offer);
      rows.push({ seat: view.seat, step, chosen });
    },
    finish: (result) => ({
      count: rows.length,
      bots: rows.map(({ seat }) => botOf(seat) ?? ''),
      arrays: {
        ...writer.take(),
        games: new Int32Array(rows.length).fill(game),
        steps: Int32Array.from(rows, ({ step }) => step),
        chosen: Int32Array.from(rows, ({ chosen }) => chosen),
        results: Float32Array.from(rows, ({ seat }) => winShare(result, seat)),
        shares: new Float32Array(rows.flatMap(() => FACTION_IDS.map((faction) => winShare(result, faction)))),
      },
    }),
  };
}

export const recorderFor = (format: ExportFormat, heading: Heading): Recorder =>
  format === 'npz' ? arrayRecorder(heading) : lineRecorder(heading);

/** Every array, with no row. */
export const noDecisions = (): Decisions =>
  arrayRecorder({ game: 0, botOf: () => undefined }).finish({ winners: [], turn: 0, kind: 'none' });

/** Null if the game does not end. Throws a FaultError if it does not play. */
export function recordReplay(replay: Replay, format: ExportFormat, index: number): Decisions | null {
  const recorder = recorderFor(format, { game: index, botOf: (seat) => replay.bots?.[seat] });
  const referee = new Referee(openingOf(replay), { check: 'off' });
  const game = referee.begin();
  for (const [step, { seat, action }] of replay.actions.entries()) {
    if (!game.state.table.order.includes(seat)) throw new FaultError('rejected', `${seat} is not in this game.`);
    recorder.note(game.view(seat), action, step);
    referee.apply(game, seat, action);
  }
  return game.result && recorder.finish(game.result);
}
