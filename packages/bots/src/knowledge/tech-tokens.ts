/** What a battle's tech token is worth, in spice. */
import { recordOf, type FactionId, type SeatView } from '@arrakis/engine';

/** By the number held. Each token pays a spice a turn for every one held, and all three count as a stronghold. */
const SET_WORTH = [0, 1.5, 5, 22];

function tokensOf(view: SeatView, seat: FactionId): number {
  const tokens = recordOf(view, 'tech-tokens');
  return tokens ? Object.values(tokens).filter(({ holder }) => holder === seat).length : 0;
}

const lastOf = (tokens: number): number => (SET_WORTH[tokens] ?? 0) - (SET_WORTH[tokens - 1] ?? 0);

/** What the seat gains by beating this foe, and loses by being beaten. The foe's side of each counts by `rivalry`. */
export function tokenStakes(view: SeatView, foe: FactionId, rivalry: number): { won: number; lost: number } {
  const [own, theirs] = [tokensOf(view, view.seat), tokensOf(view, foe)];
  return {
    won: theirs > 0 ? lastOf(own + 1) + rivalry * lastOf(theirs) : 0,
    lost: own > 0 ? lastOf(own) + rivalry * lastOf(theirs + 1) : 0,
  };
}
