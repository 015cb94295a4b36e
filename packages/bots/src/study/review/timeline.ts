/** Win chances through a game, and the stretches of play that moved them most. */
import {
  describeEvent,
  isEvent,
  type DecisionId,
  type EventType,
  type FactionId,
  type Game,
  type GameEvent,
  type Phase,
  type Replay,
} from '@arrakis/engine';
import { winChances, type WinChances } from '../../learning/value.js';
import { sceneOf, walk, type Halt } from '../walk.js';
import { mean, rounded } from './chances.js';

/** A place in a game. `step` counts the actions before it, as `arrakis replay --until` does. */
export interface Moment {
  step: number;
  turn: number;
  phase: Phase;
}

/** The chances just before a decision or, with no `seat`, as a phase, battle or faction's go begins or the game ends. */
export interface ChancePoint extends Moment {
  seat: FactionId | null;
  decision: DecisionId | null;
  chances: WinChances;
}

/** A battle, a faction's go or a phase that moved the chances much. */
export interface TurningPoint extends Moment {
  /** How many actions had been played when it was over. */
  lastStep: number;
  /** The faction whose chance moved most, and from what to what. */
  faction: FactionId;
  before: number;
  after: number;
  text: string;
}

interface Scene {
  name: string;
  opening: ChancePoint;
  events: GameEvent[];
}

const MOST_TURNING_POINTS = 5;
const LEAST_SWING = 0.05;
const MOST_SENTENCES = 3;

/** What a scene is told by. The first group that it has any of is used, and one with none is no turning point. */
const HEADLINES: readonly (readonly EventType[])[] = [
  ['battle-resolved', 'traitor-called'],
  ['alliance-formed', 'alliance-ended'],
  ['forces-arrived', 'forces-lost', 'shield-wall-destroyed'],
  ['storm-moved', 'spice-blown', 'shipment-passed', 'move-passed'],
];

export const momentOf = ({ game, step }: Halt): Moment => {
  const { turn, phase } = game.state.table;
  return { step, turn, phase };
};

/** The decision that is answered at this halt, unless it is a window or the action is table talk. */
export function decisionAt({ game, next }: Halt): DecisionId | null {
  const prompt = next && game.asked.includes(next.seat) ? game.view(next.seat).prompt : null;
  return next && prompt && prompt.kind !== 'window' && !prompt.optional.includes(next.action.type)
    ? prompt.decision
    : null;
}

function chancesSeenBy(game: Game, seats: readonly FactionId[]): WinChances {
  const opinions = seats.map((seat) => winChances(game.view(seat)));
  const meanOf = (faction: FactionId): number => rounded(mean(opinions.map((chances) => chances[faction] ?? 0)));
  return Object.fromEntries(game.state.table.config.factions.map((faction) => [faction, meanOf(faction)]));
}

function headlineOf(events: readonly GameEvent[]): string {
  const open = events.filter(({ audience }) => audience === 'all');
  // Any other ending only confirms what the battles had settled.
  const stolen = open.filter((event) => isEvent(event, 'game-ended') && event.data.kind === 'prediction');
  const groups = HEADLINES.map((types) => open.filter(({ type }) => types.some((each) => each === type)));
  const told = [stolen, ...groups].find((group) => group.length > 0) ?? [];
  return told.slice(0, MOST_SENTENCES).map(describeEvent).join(' ');
}

function turningPointsOf(scenes: readonly Scene[], factions: readonly FactionId[]): TurningPoint[] {
  const swingOf = ({ before, after }: Pick<TurningPoint, 'before' | 'after'>): number => Math.abs(after - before);
  const points = scenes.flatMap(({ opening, events }, at): TurningPoint[] => {
    const closing = scenes[at + 1]?.opening;
    const text = headlineOf(events);
    if (!closing || !text) return [];
    const [moved] = factions
      .map((faction) => ({ faction, before: opening.chances[faction] ?? 0, after: closing.chances[faction] ?? 0 }))
      .sort((a, b) => swingOf(b) - swingOf(a));
    const { step, turn, phase } = opening;
    return moved && swingOf(moved) >= LEAST_SWING
      ? [{ step, turn, phase, lastStep: closing.step, ...moved, text }]
      : [];
  });
  const greatest = points.toSorted((a, b) => swingOf(b) - swingOf(a)).slice(0, MOST_TURNING_POINTS);
  return points.filter((point) => greatest.includes(point));
}

/** The chances are the mean of what these seats believed. */
export function chartOf(
  replay: Replay,
  seats: readonly FactionId[],
): { timeline: ChancePoint[]; turningPoints: TurningPoint[] } {
  const timeline: ChancePoint[] = [];
  const scenes: Scene[] = [];
  for (const halt of walk(replay)) {
    const { game, events, next } = halt;
    scenes.at(-1)?.events.push(...events);
    // Until the cards are dealt and the forces placed there is no position to judge.
    if (game.state.table.phase === 'setup') continue;
    const name = game.result ? 'the end' : sceneOf(game);
    const decision = decisionAt(halt);
    const isNewScene = name !== scenes.at(-1)?.name;
    if (!decision && !isNewScene) continue;
    const seat = decision && next ? next.seat : null;
    const point = { ...momentOf(halt), seat, decision, chances: chancesSeenBy(game, seats) };
    timeline.push(point);
    if (isNewScene) scenes.push({ name, opening: point, events: [] });
  }
  return { timeline, turningPoints: turningPointsOf(scenes, replay.config.factions) };
}
