/** Shorthand for tests of the modules that change a battle. */
import type { ScenarioDescription } from '../api/scenario-description.js';
import type { CardId } from '../data/cards.js';
import type { FactionId } from '../data/factions.js';
import { sum } from '../state/lists.js';
import { play, type TestTable } from './table.js';

export type More = Partial<ScenarioDescription>;
export type PlanFields = Record<string, unknown>;

/** The first two factions, by default the Guild and the Emperor, have 6 forces each in this place. The first is the aggressor. */
export function battleIn(place: string, more: More): TestTable {
  const { factions = ['guild', 'emperor'] } = more;
  const forces = Object.fromEntries(factions.slice(0, 2).map((seat) => [seat, { [place]: 6 }]));
  return play({ phase: 'battle', ...more, factions, forces: { ...forces, ...more.forces } });
}

/** A battle with these skills in play, in a stronghold that pays no income. */
export function skilledBattle(skills: Record<string, string>, more: More = {}, place = 'habbanya-sietch'): TestTable {
  const modules: More['modules'] = ['leader-skills', ...(more.modules ?? [])];
  return battleIn(place, { ...more, modules, pieces: { skills, ...more.pieces } });
}

export const hide = (game: TestTable, seat: FactionId = 'guild'): TestTable =>
  game.actWhenAsked(seat, { type: 'hide-leader' });

/** The hand that a plan needs. */
export const cardsFor = ({ leader, weapon, defense }: PlanFields): CardId[] =>
  [leader === 'cheap-hero' && leader, weapon, defense].filter(Boolean) as CardId[];

/** Plays idly until the first battle has its result. */
export function result(game: TestTable): { winner: FactionId | null; totals: number[] } {
  game.playUntil(() => game.eventsOf('battle-resolved').length > 0);
  const { winner, sides } = game.eventsOf('battle-resolved')[0] as { winner: FactionId; sides: { total: number }[] };
  return { winner, totals: sides.map(({ total }) => total) };
}

/** The spice that a faction has taken under this rule so far. */
export const gained = (game: TestTable, seat: FactionId, rule: string): number =>
  sum(game.eventsOf('spice-gained'), (data) => (data.seat === seat && data.rule === rule ? Number(data.amount) : 0));

/** Those of these event types that have happened, in the order they first did. */
export const orderOf = (game: TestTable, types: string[]): string[] => [
  ...new Set(game.events.map(({ type }) => type).filter((type) => types.includes(type))),
];
