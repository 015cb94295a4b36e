// The entry point of a worker thread.
import { Console } from 'node:console';
import type { FactionId } from '@arrakis/engine';
import { declaredWeightsOf, loadPlayer } from '../bots/load.js';
import type { BotSpec } from '../bots/spec.js';
import type { DeclaredWeights } from '../bots/weights.js';
import { playGame, type Player } from '../game/play.js';
import { InputError } from '../input/error.js';
import { recorderFor } from '../learn/recorders.js';
import { Actor } from '../train/actor.js';
import type { Batch, BatchResult, Played } from './batch.js';
import { tuneCompiler } from './compiler.js';
import { LOADING, Pulse, type Doom } from './pulse.js';

export interface Task {
  batch: Batch;
  pulse: Int32Array<SharedArrayBuffer>;
  doom?: Doom;
}

/** An error's class does not survive the trip between threads, so a refusal travels as a value. */
export type Reply<T> = { value: T } | { refusal: string };

tuneCompiler();

// Standard output belongs to the report, so whatever a bot prints goes to standard error.
globalThis.console = new Console(process.stderr);
process.stdout.write = process.stderr.write.bind(process.stderr);

async function reply<T>(work: Promise<T>): Promise<Reply<T>> {
  try {
    return { value: await work };
  } catch (error) {
    if (error instanceof InputError) return { refusal: error.message };
    throw error;
  }
}

async function playBatch(batch: Batch, pulse: Pulse): Promise<BatchResult> {
  const { play, bots, games } = batch;
  pulse.begin(LOADING);
  const players: Player[] = [];
  for (const [at, spec] of bots.entries()) {
    pulse.cells[2] = at;
    players.push(await loadPlayer(spec, play.botTimeout));
  }
  const began = performance.now();
  const reached = new Set<string>();
  const played: Played[] = [];
  for (const [at, fixture] of games.entries()) {
    pulse.begin(at);
    const { index, config, seats } = fixture;
    const botOf = (seat: FactionId): string | undefined =>
      players[seats[config.factions.indexOf(seat)]?.bot ?? -1]?.name;
    const recorder = play.keepDecisions && recorderFor(play.keepDecisions, { game: index, botOf });
    const actor = play.practice && new Actor(batch, players, index);
    const watch = { pulse, reached, onStart: actor?.onStart, onAction: recorder?.note };
    const { record, replay } = await playGame(fixture, actor?.players ?? players, play, watch);
    const entry: Played = { record };
    if (actor) entry.experience = actor.experience(record);
    if (record.fault || play.keepReplays) entry.replay = JSON.stringify(replay());
    if (recorder && record.result) entry.decisions = recorder.finish(record.result);
    played.push(entry);
  }
  return { played, seconds: (performance.now() - began) / 1000 };
}

export default function play({ batch, pulse, doom }: Task): Promise<Reply<BatchResult>> {
  return reply(playBatch(batch, new Pulse(pulse, doom)));
}

export function weights(spec: BotSpec): Promise<Reply<DeclaredWeights>> {
  return reply(declaredWeightsOf(spec));
}
