/** Why one option is better than another: how the turn ended after each, in the same worlds. */
import {
  countForces,
  forcesIn,
  livingLeaders,
  nameOf,
  standingOf,
  statusOf,
  type FactionId,
  type SeatView,
  type TerritoryId,
} from '@arrakis/engine';
import type { Line, Playout } from '../trial.js';
import { capitalised, counted, factionNames, listOf, percent } from '../words.js';
import { mean, trueChance } from './chances.js';

/** How one playout ended for the seat. */
export interface Ending {
  line: Line;
  chance: number;
  winners: readonly FactionId[];
  /** Its side's strongholds, and the ground that it was fighting for if it still stands there. */
  held: readonly TerritoryId[];
  /** By enemy. */
  strongholds: Partial<Record<FactionId, number>>;
  ally: FactionId | null;
  /** The forces that are not in the Tanks count as the negative of those that are. */
  stock: Record<keyof typeof STOCK, number>;
}

/** What a seat keeps, and how much of each is about as much as a stronghold. */
const STOCK = { force: 10, spice: 16, 'treachery card': 3, leader: 2 };

export function endingOf({ seat, table: { battle } }: SeatView, { world, line }: Playout): Ending {
  const view = world.view(seat);
  const { table, secrets } = view;
  const { tanks, ally } = statusOf(table, seat);
  const ground = battle && countForces(forcesIn(table, battle.territory, seat)) > 0 ? [battle.territory] : [];
  const enemies = table.order.filter((other) => other !== seat && other !== ally);
  return {
    line,
    chance: trueChance(world, seat),
    winners: world.result?.winners ?? [],
    held: [...standingOf(view).held, ...ground],
    strongholds: Object.fromEntries(enemies.map((enemy) => [enemy, standingOf(view, enemy).count])),
    ally,
    stock: {
      force: -tanks.regular - tanks.elite,
      spice: secrets.spice,
      'treachery card': secrets.hand.length,
      leader: livingLeaders(view, seat).length,
    },
  };
}

/** `weight` is in strongholds, roughly. */
interface Point {
  weight: number;
  text: string;
}

const LEAST_WEIGHT = 0.15;
const MOST_POINTS = 3;
/** Winning or losing the game outweighs any stronghold. */
const GAME = 4;

/** Up to three sentences on what the better option gains. */
export function reasonFor({ seat, table }: SeatView, better: readonly Ending[], played: readonly Ending[]): string {
  const gainIn = (measure: (ending: Ending) => number): number => mean(better.map(measure)) - mean(played.map(measure));
  const odds = (clause: string, worth: number, happens: (ending: Ending) => boolean): Point => {
    const shareOf = (endings: readonly Ending[]): number => mean(endings.map((ending) => Number(happens(ending))));
    const text = `${clause} ${percent(shareOf(better))} of the time, against ${percent(shareOf(played))}`;
    return { weight: worth * (shareOf(better) - shareOf(played)), text };
  };
  const others = table.order.filter((other) => other !== seat);
  const enemyWins = ({ winners }: Ending): boolean => winners.length > 0 && !winners.includes(seat);
  const victors = played.find(enemyWins)?.winners ?? [];
  const isOneEnemy = [...played, ...better].every((each) => !enemyWins(each) || each.winners.join() === victors.join());

  const gains = Object.entries(STOCK).flatMap(([noun, stronghold]) => {
    const gain = Math.round(gainIn(({ stock }) => stock[noun as keyof typeof STOCK]));
    const text = noun === 'spice' ? `${gain} more spice` : counted(gain, `more ${noun}`);
    return gain > 0 ? [{ weight: gain / stronghold, text }] : [];
  });
  const points: Point[] = [
    odds('you win this turn', GAME, ({ winners }) => winners.includes(seat)),
    odds(`this turn ends in victory for ${isOneEnemy ? factionNames(victors) : 'an enemy'}`, -GAME, enemyWins),
    ...[...new Set(better.flatMap(({ held }) => held))].map((territory) =>
      odds(`your side holds ${nameOf('territory', territory)}`, 1, ({ held }) => held.includes(territory)),
    ),
    ...others.map((other) => odds(`you are allied with ${nameOf('faction', other)}`, 1, ({ ally }) => ally === other)),
    ...(statusOf(table, seat).ally ? [] : [odds('a win would be yours alone', 0.5, ({ ally }) => ally === null)]),
    {
      weight: gains.reduce((sum, { weight }) => sum + weight, 0),
      text: `you end the turn with about ${listOf(gains.map(({ text }) => text))}`,
    },
    ...others.map((other) => {
      const fewer = -gainIn(({ strongholds }) => strongholds[other] ?? NaN);
      return {
        weight: fewer / 2,
        text: `it costs ${nameOf('faction', other)} ${fewer.toFixed(1)} strongholds on average`,
      };
    }),
  ];
  const told = points
    .filter(({ weight }) => weight >= LEAST_WEIGHT)
    .sort((a, b) => b.weight - a.weight)
    .slice(0, MOST_POINTS);
  if (told.length === 0) return 'It holds no more at the end of this turn, but stands better for the next.';
  return told.map(({ text }) => `${capitalised(text)}.`).join(' ');
}
