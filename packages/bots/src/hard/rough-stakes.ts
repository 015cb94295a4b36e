/** What hangs on a battle, from a count of strongholds alone, where stakes.ts judges the whole position after each ending. */
import { pendingBattles, planOptions, territoryInfo } from '@arrakis/engine';
import { Prices } from './prices.js';
import { tariffOf, type Stakes } from './stakes.js';
import type { Mind } from './weights.js';
import { duelOf, ladderOf, topOf, type Rung } from '../knowledge/duel.js';
import { sum } from '../knowledge/lists.js';
import { countsToWin, playerIn, surveyOf, type Player } from '../knowledge/survey.js';
import { battleOf, isCity, spiceAt } from '../knowledge/table.js';

/** By the strongholds that a side would lack with all that it claims: how much of a victory hangs on this one. */
const DECISIVE = { spare: 0.35, none: 0.8, one: 0.08 };
/** The share of a stronghold's worth that one force secures, and the garrison that secures half of the rest. */
const FOOTHOLD = 0.4;
const GARRISON = 4;
/** What a spice would do in another battle of this turn. */
const SUPPORT_ELSEWHERE = 1;

function decisiveFor({ claims, needs }: Player): number {
  return claims > needs ? DECISIVE.spare : claims === needs ? DECISIVE.none : claims === needs - 1 ? DECISIVE.one : 0;
}

export function roughStakes(mind: Mind): Stakes {
  const { view, table, seat, weights } = mind;
  const { me, players, harvestRate } = surveyOf(view);
  const foe = playerIn(players, duelOf(view).foe);
  const prices = new Prices(mind);
  const { territory } = battleOf(table);
  const { locations } = territoryInfo(territory);
  const stronghold = Number(countsToWin(view, territory));
  const army = topOf(ladderOf(planOptions(view).worth, 0));
  const spiceThere = sum(locations, (location) => spiceAt(table, location));
  const fightsAgain = pendingBattles(table).some((each) => each.territory !== territory && each.seats.includes(seat));

  const victory = stronghold * weights.game * (1 - prices.equity) * decisiveFor(me);
  const ground =
    stronghold * (prices.stronghold + 2 * weights.momentum * prices.future * me.claims) +
    (isCity(territory) ? prices.city : 0);
  const foeStays =
    stronghold * (weights.game * prices.equity * decisiveFor(foe) + weights.denial * prices.rivalry * prices.future);
  const purse = ({ spice }: Rung, harvest: number): number =>
    prices.purse(Math.max(0, me.spice - spice) + harvest) - (fightsAgain ? spice * SUPPORT_ELSEWHERE : 0);
  return {
    won(rung) {
      const left = army.lost - rung.lost;
      const held = left > 0 ? victory + ground * (FOOTHOLD + ((1 - FOOTHOLD) * left) / (left + GARRISON)) : 0;
      const troops = prices.troops(left, army.elite - rung.elite) * (1 + (stronghold * weights.posted) / weights.troop);
      return held + troops + purse(rung, Math.min(spiceThere, left * harvestRate));
    },
    lost: (rung) => purse(rung, 0) - foeStays,
    emptied: (rung) => purse(rung, 0),
    tariff: tariffOf(mind),
  };
}
