/** A leader, then cards, then a dial. */
import { hasClass, pendingBattles, planOptions, type CardId, type PlanLeader, type SeatView } from '@arrakis/engine';
import { betrayalChance } from '../../hard/beliefs.js';
import { attacksOf, stopsOf } from '../../knowledge/cards.js';
import { strengthAgainst, strengthOfLeader } from '../../knowledge/clash.js';
import { duelOf, isAllowed, planAction, rungsOf, topOf, type Rung } from '../../knowledge/duel.js';
import { best } from '../../knowledge/numbers.js';
import { battleOf } from '../../knowledge/table.js';
import { prospects, stakeOf, type Prospect } from '../../medium/battle.js';
import type { Mind } from '../../medium/weights.js';
import { ARMS, BEATS, DIAL, LEADER } from '../features/options.js';
import { saturate, type Sparse } from '../sparse.js';
import { Fight, type Matchup } from './fight.js';
import type { Menu, Option } from './menu.js';

const isBluff = (card: CardId | null): boolean => card !== null && hasClass(card, 'worthless');

/** What the plan is worth, in forces, by rule of thumb. */
function worthOf({ prize, army }: Fight, odds: number, { lost, spice }: Rung): number {
  return odds * (army - lost + (lost < army ? prize : prize / 3)) - 0.5 * spice;
}

function describeDial(out: Sparse, fight: Fight, matchup: Matchup, rung: Rung): void {
  const { army, top, spice, forGame } = fight;
  const survivors = army - rung.lost;
  const odds = fight.oddsOf(matchup, rung.dial);
  BEATS.forEach((index, thirds) => out.add(index, fight.beats(matchup, rung.dial, thirds)));
  out.add(DIAL.odds, 2 * odds);
  out.add(DIAL.lead, saturate(rung.dial + matchup.lead, 4));
  out.add(DIAL.share, top === 0 ? 0 : rung.dial / top);
  out.flag(DIAL.none, rung.dial === 0);
  out.flag(DIAL.all, survivors === 0);
  out.flag(DIAL['one-left'], survivors === 1);
  out.add(DIAL.lost, rung.lost / 8);
  out.add(DIAL.survivors, saturate(survivors, 3));
  out.add(DIAL.spice, rung.spice / 6);
  out.add(DIAL['spice-left'], 2 * (saturate(spice, 5) - saturate(Math.max(0, spice - rung.spice), 5)));
  out.add(DIAL['spice-lost'], ((1 - odds) * rung.spice) / 4);
  out.add(DIAL.keeps, (odds * survivors) / 5);
  out.add(DIAL.holds, survivors > 0 && fight.forStronghold ? 2 * odds : 0);
  out.add(DIAL['holds-for-game'], 4 * odds * (forGame.safety + (survivors > 0 ? forGame.win : 0)));
  out.add(DIAL.routs, (odds * fight.foeArmy) / 8);
}

function dials(view: SeatView, fight: Fight, leader: PlanLeader, arms: Prospect): Option[] {
  const matchup = fight.matchup(leader, arms);
  return rungsOf(view).map((rung) => ({
    merit: 1.5 * worthOf(fight, fight.oddsOf(matchup, rung.dial), rung),
    describe: (out) => describeDial(out, fight, matchup, rung),
    fits: ({ dial, spice = 0 }) => dial === rung.dial && spice === rung.spice,
    next: () => planAction(view, leader, arms, rung),
  }));
}

function cards(view: SeatView, fight: Fight, leader: PlanLeader): Option[] {
  return prospects(view, duelOf(view), leader).map((arms) => ({
    merit: 5 * arms.score,
    describe(out) {
      const odds = fight.oddsOf(fight.matchup(leader, arms), fight.top);
      const stake = stakeOf(view, arms) / 8;
      out.flag(ARMS.weapon, attacksOf(arms.weapon).length > 0);
      out.flag(ARMS.defense, stopsOf(arms.defense).length > 0);
      out.add(ARMS.worthless, Number(isBluff(arms.weapon)) + Number(isBluff(arms.defense)));
      out.add(ARMS.kill, arms.kill);
      out.add(ARMS.death, (arms.death * (2 + strengthOfLeader(leader))) / 6);
      out.add(ARMS.explosion, arms.explosion);
      out.add(ARMS.stake, stake);
      out.add(ARMS['stake-lost'], stake * (1 - odds));
      out.add(ARMS['top-odds'], 2 * odds);
    },
    fits: ({ weapon = null, defense = null }) => weapon === arms.weapon && defense === arms.defense,
    next: () => dials(view, fight, leader, arms),
  }));
}

export function planMenu({ view, table, seat }: Mind): Menu {
  // Prescience or a promise may rule out every dial that is tried here. The engine's own choices then supply the candidates.
  if (rungsOf(view).length === 0) return { describe: () => undefined, options: [] };
  const duel = duelOf(view);
  const { leaders: all, kwisatzHaderach } = planOptions(view);
  const leaders = all.filter((leader) => isAllowed(view, { leader }));
  const strengths = leaders.map(strengthOfLeader);
  const { territory } = battleOf(table);
  const later = pendingBattles(table).filter((each) => each.territory !== territory && each.seats.includes(seat));
  const fight = new Fight(view, topOf(rungsOf(view)), later.length);
  const likeliest = best(prospects(view, duel, best(leaders, strengthOfLeader) ?? null), ({ score }) => score);

  const options = leaders.map((leader): Option => {
    const strength = strengthAgainst(leader, fight.foeLeaders[0]);
    const betrayal = kwisatzHaderach ? 0 : betrayalChance(view, leader, duel.foe);
    return {
      merit: 0.8 * strength - 10 * betrayal,
      describe(out) {
        out.add(LEADER.strength, strength / 4);
        out.flag(LEADER.best, strengthOfLeader(leader) === Math.max(...strengths));
        out.flag(LEADER.weakest, strengthOfLeader(leader) === Math.min(...strengths));
        out.flag(LEADER['cheap-hero'], leader === 'cheap-hero');
        out.add(LEADER.betrayal, 2 * saturate(betrayal, 0.2));
        out.flag(LEADER.safe, betrayal === 0);
        out.add(LEADER['needed-later'], (strength * later.length) / 6);
        if (likeliest) out.add(LEADER['top-odds'], 2 * fight.oddsOf(fight.matchup(leader, likeliest), fight.top));
      },
      fits: (action) => action.leader === leader && !action.bankerSpice,
      next: () => cards(view, fight, leader),
    };
  });
  return { describe: (out) => fight.describe(out), options };
}
