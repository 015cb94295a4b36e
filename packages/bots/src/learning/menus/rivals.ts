import type { FactionId, SeatView } from '@arrakis/engine';
import { FOE, MATCHUP, RACE, RIVAL, RIVAL_SHORT_BY } from '../features/options.js';
import { raceOf, type Chances, type Race, type Side } from '../race.js';
import { saturate, type Sparse } from '../sparse.js';

/** The faction that an option attacks, fights or courts. */
export function describeRival(out: Sparse, view: SeatView, seat: FactionId): void {
  const race = raceOf(view);
  const [me, rival] = [race.runnerOf(view.seat), race.runnerOf(seat)];
  const { player, prowess, spice, yetToShip } = rival;
  const { heir, turnsLeft } = race.survey;
  out.add(RIVAL[seat]);
  out.step(RIVAL_SHORT_BY, player.needs - player.claims);
  out.add(FOE.prowess, (prowess - me.prowess) / 2);
  out.add(MATCHUP.edge, race.edgeOf(me, rival) / 2);
  out.add(MATCHUP.kills, me.killsAgainst(rival));
  out.add(MATCHUP['is-killed'], rival.killsAgainst(me));
  out.add(MATCHUP.wins, 2 * race.chancesOf(race.sideOf(seat)).wins);
  out.add(FOE.cards, player.cards / 4);
  out.add(FOE.spice, saturate(spice, 8));
  out.add(FOE.leader, player.leader / 6);
  out.add(FOE.traitor, me.treachery(seat));
  out.flag(FOE['yet-to-ship'], yetToShip);
  if (heir !== null && (heir === seat || heir === player.ally)) out.add(FOE.heir, 2 / (2 + turnsLeft));
}

/** How the race stands for one side. */
export class Standing {
  readonly own: Chances;
  readonly danger: number;

  constructor(race: Race, side: Side, menaces: readonly Side[]) {
    this.own = race.chancesOf(side);
    this.danger = race.dangerFrom(menaces);
  }
}

export function describeGains(out: Sparse, before: Standing, after: Standing): void {
  out.add(RACE['gains-ground'], after.own.expected - before.own.expected);
  out.add(RACE['gains-win'], 4 * (after.own.wins - before.own.wins));
  out.add(RACE['gains-nearly'], after.own.nearly - before.own.nearly);
  out.add(RACE['gains-safety'], 4 * (before.danger - after.danger));
}
