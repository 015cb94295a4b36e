/** When bots get a chance at their optional actions. It rests on public facts, so no hidden card moves it. */
import { FACTION_IDS, type View } from '@arrakis/engine';
import { z } from 'zod';
import { luckFrom, mixed } from './luck.js';

const count = z.int().min(0);

export const scheduleSchema = z.object({
  turn: count,
  phase: z.string(),
  /** The battle in hand, or '' between battles. */
  battle: z.string(),
  /** How many more open answers come before the phase's extra round. */
  untilSurprise: z.int(),
  /** How many rounds the game has had. */
  rounds: count.default(0),
  /** The seats that are owed a chance, in order. */
  due: z.array(z.enum(FACTION_IDS)),
  /** The seats that may have something to answer, and so are asked whatever the phase. At first that is all. */
  spokenTo: z.array(z.enum(FACTION_IDS)).default(() => []),
  /** The seat behind each overture of this phase. */
  overtures: z.array(z.enum(FACTION_IDS)),
  /** How many actions each of the config's factions has taken. */
  actions: z.array(count),
});
export type Schedule = z.infer<typeof scheduleSchema>;

/** One round falls at a random one of this many open answers into a phase, so that any moment can be interrupted. */
const SPREAD = 16;

export function newSchedule(): Schedule {
  return {
    turn: 0,
    phase: '',
    battle: '',
    untilSurprise: 0,
    rounds: 0,
    due: [],
    spokenTo: [...FACTION_IDS],
    overtures: [],
    actions: [],
  };
}

/** Call at each position where no private question is pending. A round goes in storm order. */
export function callRounds(schedule: Schedule, { turn, phase, battle, order }: View['table'], key: number): void {
  const isNewPhase = phase !== schedule.phase || turn !== schedule.turn;
  const fight = battle ? `${battle.territory} ${battle.sides[0]?.lead} ${battle.sides[1]?.lead}` : '';
  const isNewBattle = fight !== '' && fight !== schedule.battle;
  const isSurprise = schedule.untilSurprise === 0;
  schedule.battle = fight;
  if (isNewPhase) {
    schedule.turn = turn;
    schedule.phase = phase;
    schedule.overtures = [];
    schedule.untilSurprise = 1 + Math.floor(luckFrom(mixed(key, schedule.rounds))() * SPREAD);
  } else if (isSurprise) {
    schedule.untilSurprise = -1;
  }
  if (!isNewPhase && !isNewBattle && !isSurprise) return;
  schedule.rounds++;
  schedule.due = [...order];
}
