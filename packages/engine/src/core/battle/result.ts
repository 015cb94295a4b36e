/** Works out a battle from its revealed plans (BATTLE-20 to BATTLE-26). Only `decideBattle` changes anything. */
import { CARDS, isShield, type Attack, type CardId } from '../../data/cards.js';
import { LEADERS, type LeaderId, type TraitorId } from '../../data/leaders.js';
import type { TableView } from '../../kernel/index.js';
import type { Battle, Side } from '../../state/battle.js';
import { sum } from '../../state/lists.js';
import {
  arms,
  battleTotal,
  bounty,
  leaderDies,
  leaderStrength,
  printedStrength,
  tieWinner,
  type Arms,
} from '../hooks/battle.js';
import { battleOf, opposing, planOf } from './sides.js';

/** The leader disc in a side's plan: null for a Cheap Hero or an empty slot. */
export function discOf(side: Side): LeaderId | null {
  const { leader } = planOf(side);
  return leader === 'cheap-hero' ? null : leader;
}

/** The traitor card that matches a side's plan. */
export function traitorCardOf(side: Side): TraitorId | null {
  const { leader } = planOf(side);
  return leader === 'cheap-hero' ? 'cheap-hero-traitor' : leader;
}

export function armsOf(reader: TableView, side: Side): Arms {
  const { weapon, defense } = planOf(side);
  const attacks = weapon && CARDS[weapon].attacks;
  const stops = defense && CARDS[defense].stops;
  return arms(
    reader,
    { weapon: attacks ? weapon : null, attacks: attacks ?? [], defense: stops ? defense : null, stops: stops ?? [] },
    side,
  );
}

/** The sides that wield this weapon, in the order they make its choice: a copy before the original (RCARD-15). */
export function sidesArmedWith(reader: TableView, weapon: CardId): Side[] {
  return battleOf(reader.table)
    .sides.filter((side) => armsOf(reader, side).weapon === weapon)
    .sort((a, b) => Number(planOf(a).weapon === weapon) - Number(planOf(b).weapon === weapon));
}

/** CARD-3 to CARD-5. */
export const getsThrough = (attacks: readonly Attack[], stops: readonly Attack[]): boolean =>
  attacks.some((attack) => !stops.includes(attack));

function isKilled(reader: TableView, side: Side): boolean {
  if (planOf(side).leader === null) return false;
  return leaderDies(
    reader,
    getsThrough(armsOf(reader, opposing(reader.table, side)).attacks, armsOf(reader, side).stops),
    side,
  );
}

function explodes(reader: TableView): boolean {
  const both = battleOf(reader.table).sides.map((side) => armsOf(reader, side));
  return (
    both.some(({ attacks }) => attacks.includes('lasgun')) &&
    both.some(({ defense }) => defense !== null && isShield(defense))
  );
}

export function strengthOf(reader: TableView, side: Side): number {
  const disc = discOf(side);
  return printedStrength(reader, disc ? LEADERS[disc].strength : 0, side);
}

/** What a side's leader adds to its total. Here and in the next, `leaderKilled` must be settled for both sides. */
function leadershipOf(reader: TableView, side: Side): number {
  return planOf(side).leader === null || side.leaderKilled ? 0 : leaderStrength(reader, strengthOf(reader, side), side);
}

export const battleTotalOf = (reader: TableView, side: Side): number =>
  battleTotal(reader, planOf(side).dial + leadershipOf(reader, side), side);

/** What decided a battle, and its winner if it has one. */
export type Outcome = NonNullable<Battle['outcome']>;

/** Step 12 of BATTLE-9. */
function kindOfResult(reader: TableView): Outcome['kind'] {
  const calls = battleOf(reader.table).sides.filter(({ callers }) => callers.length > 0).length;
  return calls === 2 ? 'two-traitors' : calls === 1 ? 'traitor' : explodes(reader) ? 'explosion' : 'totals';
}

/** BATTLE-25, once both totals are in. */
function higherTotal(reader: TableView): Side['lead'] {
  const [aggressor, defender] = battleOf(reader.table).sides;
  const lead = (aggressor.total ?? 0) - (defender.total ?? 0);
  return lead > 0 ? aggressor.lead : lead < 0 ? defender.lead : tieWinner(reader, aggressor.lead, null);
}

function losesLeader(reader: TableView, side: Side, kind: Outcome['kind']): boolean {
  if (kind === 'totals') return isKilled(reader, side);
  return kind === 'traitor' ? opposing(reader.table, side).callers.length > 0 : side.plan?.leader !== null;
}

function findWinner(reader: TableView, kind: Outcome['kind']): Outcome['winner'] {
  const { sides } = battleOf(reader.table);
  if (kind === 'traitor') return sides.find(({ callers }) => callers.length > 0)?.lead ?? null;
  if (kind !== 'totals') return null;
  for (const side of sides) side.total = battleTotalOf(reader, side);
  return higherTotal(reader);
}

/**
 * Writes the result into `table.battle`, real or supposed, and touches nothing else. `led` is what each side's leader
 * added, and `reward` what a winner is paid for the killed leaders.
 */
export function decideBattle(reader: TableView): Outcome & { led: number[]; reward: number } {
  const battle = battleOf(reader.table);
  const { sides } = battle;
  const kind = kindOfResult(reader);
  for (const side of sides) side.leaderKilled = losesLeader(reader, side, kind);
  const winner = findWinner(reader, kind);
  Object.assign(battle, { stage: 'decided', outcome: { kind, winner } });
  const killed = sum(sides, (side) => (side.leaderKilled ? strengthOf(reader, side) : 0));
  const led = sides.map((side) => (kind === 'totals' ? leadershipOf(reader, side) : 0));
  return { kind, winner, led, reward: bounty(reader, killed, null) };
}
