/** Shorthand for tests of a faction's rules. */
import type { CardId } from '../data/cards.js';
import type { FactionId } from '../data/factions.js';
import { idsOf } from '../data/ids.js';
import { LEADERS } from '../data/leaders.js';
import type { PowerId } from '../data/powers.js';
import type { Action } from '../kernel/context.js';
import { newGame, play, type TestTable } from './table.js';

export const KARAMA: CardId[] = ['karama'];

export const revive = (regular: number, more: Record<string, number> = {}): Action => ({
  type: 'revive-forces',
  forces: regular > 0 ? { regular, ...more } : more,
});

/** Plays idly up to the Karama window for this power in this turn or the next, and cancels it. */
export function cancelNext(game: TestTable, seat: FactionId, power: PowerId): TestTable {
  const lastTurn = game.table.turn + 1;
  game.playUntil(() => {
    if (game.table.turn > lastTurn) throw new Error(`${seat} had no chance to cancel ${power}`);
    const top = game.table.declared.at(-1);
    return game.asked.includes(seat) && top?.kind === 'power' && top.power === power;
  });
  return game.act(seat, { type: 'karama-cancel' });
}

/** The decisions that idle play meets until the test holds. */
export function decisionsUntil(game: TestTable, test: () => boolean): (string | null)[] {
  const met: (string | null)[] = [];
  game.playUntil(() => test() || met.push(game.decision) < 0);
  return met;
}

/** The cards that a seat may put in its plan's weapon slot or, given the weapon, its defense slot. */
export function slotOptions(game: TestTable, seat: FactionId, fields: Record<string, unknown> = {}): unknown[] {
  const [leader] = game.until('plan/plan').options(seat, { type: 'plan' });
  return game.options(seat, { type: 'plan', leader, ...fields });
}

/** What a seat's view holds of a confidence. */
export const confided = (game: TestTable, seat: FactionId, { name }: { name: string }): unknown =>
  game.view(seat).shared.confidences.find((each) => each.name === name)?.value;

/** The highest dial of an Advanced plan with this much spice. */
export const topDial = (game: TestTable, seat: FactionId, spice: number): unknown =>
  slotOptions(game, seat, { weapon: null, defense: null, spice }).at(-1);

const FILLER: CardId[] = ['shield', 'snooper', 'lasgun', 'chaumas', 'stunner', 'crysknife', 'slip-tip', 'chaumurky'];

/** What a faction starts a Basic game with, and the limits it then meets in play. */
export function profileOf(seat: FactionId): Record<string, unknown> {
  const factions: FactionId[] = [seat, seat === 'guild' ? 'emperor' : 'guild'];
  const start = newGame({ rules: 'basic', factions }).until('storm/dial');
  const reviving = play({ factions, phase: 'revival', tanks: { [seat]: 3 }, spice: { [seat]: 9 } });
  const [revived] = reviving.act(seat, revive(3)).eventsOf('revived') as [{ free: { regular: number } }];
  const mayBid = (cards: number): boolean =>
    play({ factions, phase: 'bidding', hands: { [seat]: FILLER.slice(0, cards) } }).asked.includes(seat);
  return {
    spice: start.spice(seat),
    board: Object.fromEntries(
      start.table.forces
        .filter(({ faction, location }) => faction === seat && location !== 'reserves')
        .map(({ location, count }) => [location, count]),
    ),
    reserves: start.reserves(seat, 'regular'),
    free: revived.free.regular,
    handLimit: [3, 4, 5, 6, 7, 8].find((cards) => !mayBid(cards)),
    leaders: idsOf(start.table.leaders)
      .filter((id) => start.leader(id).holder === seat)
      .map((id) => LEADERS[id].strength),
  };
}
