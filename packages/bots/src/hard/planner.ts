/** Scores every dial for one leader and pair of cards against many of the foe's plans at once. */
import { nameOf, pendingBattles, planOptions, type CardId, type PlanLeader, type SeatView } from '@arrakis/engine';
import type { Advice, Wish } from '../bot.js';
import { attacksOf, stopsOf } from '../knowledge/cards.js';
import { Arena, arenaOf, strengthAgainst, strengthOfLeader, type Arms, type Fighter } from '../knowledge/clash.js';
import { duelOf, hasKwisatzHaderach, ladderOf, planAction, rungsOf, topOf, type Rung } from '../knowledge/duel.js';
import { sum } from '../knowledge/lists.js';
import { battleOf } from '../knowledge/table.js';
import type { FoePlan } from './foe-plans.js';
import { TIE } from './matchup.js';
import { highestFirst } from './odds.js';
import { Prices } from './prices.js';
import { UNDIALED, type Stakes } from './stakes.js';
import type { Mind } from './weights.js';

const SPENT_ON_USE: readonly (CardId | null)[] = ['poison-tooth', 'artillery-strike'];
/** The reserves that the Reinforcements card sends to the Tanks. */
const REINFORCEMENTS = 3;
/** A leader that fights here misses the other battles. Each point that they lose by it costs this share of the stakes here. */
const LEADER_IN_DEMAND = 0.06;

const plays = ({ weapon, defense }: Arms, card: CardId): boolean => weapon === card || defense === card;

/** One plan of the foe's, with what the seat gains by each part of it that the foe loses. */
interface Opposition {
  rung: Rung;
  fighter: Fighter;
  life: number;
  routed: number;
  worn: number;
  allIn: boolean;
  isTraitor: boolean;
}

/** The foe's plans that one rung is the lowest to beat. Those that no rung beats are in one more band at the top. */
class Band {
  plans = 0;
  allIn = 0;
  /** All that changes hands, summed over these plans, if they are beaten and if they are not. */
  ifWon = 0;
  ifLost = 0;

  clear(): void {
    this.plans = this.allIn = this.ifWon = this.ifLost = 0;
  }

  /** A `sign` of −1 takes back a plan that a lower rung beat. */
  add(sign: number, allIn: boolean, ifWon: number, ifLost: number): void {
    this.plans += sign;
    this.allIn += allIn ? sign : 0;
    this.ifWon += sign * ifWon;
    this.ifLost += sign * ifLost;
  }
}

/** Hundreds are scored for each that is played, so the action and the reason are put together only when read. */
export class PlanAdvice implements Advice {
  constructor(
    private readonly view: SeatView,
    private readonly leader: PlanLeader,
    readonly arms: Arms,
    private readonly rung: Rung,
    readonly score: number,
    private readonly chance: number,
  ) {}

  get action(): Wish {
    return planAction(this.view, this.leader, this.arms, this.rung);
  }

  get reason(): string {
    const percent = Math.round(100 * this.chance);
    const foe = nameOf('faction', duelOf(this.view).foe);
    return percent < 10 ? 'Lose as cheaply as possible' : `Beats ${foe} about ${percent}% of the time`;
  }
}

export class Planner {
  readonly #mind: Mind;
  readonly #stakes: Stakes;
  /** `undialed` is what the forces that are left over are worth in the reserves. */
  readonly #rungs: { rung: Rung; won: number; lost: number; emptied: number; undialed: number }[];
  readonly #reinforcing: number;
  readonly #bands: Band[];
  /** By twice a dial: the first rung that is higher. */
  readonly #above: number[] = [];
  readonly #opposition: Opposition[];
  readonly #kwisatzHaderach: boolean;
  readonly #tie: number;
  readonly #arena: Arena;
  readonly #untouched: number;
  /** The strongest leader that the other battles of this phase can spare, and the cost of each point beyond that. */
  readonly #spare: { strength: number; cost: number };
  readonly #mixing: number;

  constructor(mind: Mind, foePlans: readonly FoePlan[], stakes: Stakes) {
    const { view, table, seat, weights } = mind;
    const { tariff } = stakes;
    const { territory } = battleOf(table);
    const { own, foe, foeLadder, winsTies } = duelOf(view);
    const army = topOf(foeLadder);
    const mayCall = own.callers.includes(seat);
    const prices = new Prices(mind);
    const all = topOf(ladderOf(planOptions(view).worth, 0));
    this.#reinforcing = prices.troops(REINFORCEMENTS, 0);
    this.#arena = arenaOf(view);
    this.#mind = mind;
    this.#stakes = stakes;
    this.#rungs = rungsOf(view).map((rung) => ({
      rung,
      won: stakes.won(rung),
      lost: stakes.lost(rung),
      emptied: stakes.emptied(rung),
      undialed: prices.troops(all.lost - rung.lost, all.elite - rung.elite),
    }));
    this.#bands = [...this.#rungs.map(() => new Band()), new Band()];
    this.#rungs.forEach(({ rung }, index) => {
      while (this.#above.length < 2 * rung.dial) this.#above.push(index);
    });
    this.#kwisatzHaderach = hasKwisatzHaderach(view);
    this.#tie = winsTies ? TIE : -TIE;
    const traitors: readonly (string | null)[] = mayCall ? view.secrets.traitors : [];
    this.#opposition = foePlans.map((plan) => {
      const cards = Number(attacksOf(plan.weapon).length > 0) + Number(stopsOf(plan.defense).length > 0);
      const spice = plan.rung.spice * tariff.theirSpice;
      return {
        rung: plan.rung,
        fighter: this.#arena.fighter(foe, plan),
        life: tariff.theirLeader(plan.leader),
        routed: tariff.theirArmy + cards * tariff.theirCard + spice,
        worn: tariff.theirForces(plan.rung) + spice,
        allIn: plan.rung.lost === army.lost,
        isTraitor: !plan.kwisatzHaderach && traitors.includes(plan.leader),
      };
    });
    this.#untouched = stakes.won(UNDIALED);
    const elsewhere = pendingBattles(table).filter((each) => each.territory !== territory && each.seats.includes(seat));
    const strengths = highestFirst(planOptions(view).leaders.map(strengthOfLeader));
    const cost = LEADER_IN_DEMAND * Math.max(0, this.#untouched - stakes.lost(UNDIALED));
    this.#spare = { strength: strengths[elsewhere.length] ?? 0, cost };
    this.#mixing = weights.bluff * prices.future;
  }

  /** The two best dials for this leader and these cards. */
  advise(leader: PlanLeader, arms: Arms, betrayal: number): PlanAdvice[] {
    const { view, tools } = this.#mind;
    const { tariff } = this.#stakes;
    const count = this.#opposition.length;
    const played = this.played(arms);
    const { settled, explosions, traitors } = this.#meet(leader, arms, played);
    const bands = this.#bands;
    const strength = strengthOfLeader(leader);
    const tiedUp =
      Math.max(0, strength - this.#spare.strength) * this.#spare.cost +
      (leader === 'cheap-hero' ? tariff.card(leader) : 0);
    const betrayed = -(played + tariff.leader(leader) + strength * tariff.theirSpice);
    const withdraws = plays(arms, 'harass-and-withdraw');
    let wins = 0;
    let losses = 0;
    let draws = explosions;
    let spoils = settled;
    for (const { plans, allIn, ifLost } of bands) {
      losses += plans - allIn;
      draws += allIn;
      spoils += ifLost;
    }
    let first: PlanAdvice | undefined;
    let second: PlanAdvice | undefined;
    let index = 0;
    for (const { rung, won, lost, emptied, undialed } of this.#rungs) {
      const { plans, allIn, ifWon, ifLost } = bands[index++] as Band;
      wins += plans;
      losses -= plans - allIn;
      draws -= allIn;
      spoils += ifWon - ifLost;
      const loyal =
        (wins * (withdraws ? emptied : won) + losses * lost + draws * emptied + spoils) / count +
        (withdraws ? undialed : 0);
      const expected = (1 - betrayal) * loyal + betrayal * (lost + betrayed) - tiedUp - this.#untouched;
      const score = expected + this.#mixing * tools.random();
      if (second && score <= second.score) continue;
      const chance = ((1 - betrayal) * (wins + traitors)) / count;
      const dialed = new PlanAdvice(view, leader, arms, rung, score, chance);
      second = !first || score > first.score ? first : dialed;
      if (second !== dialed) first = dialed;
    }
    const advice: PlanAdvice[] = [];
    if (first) advice.push(first);
    if (second) advice.push(second);
    return advice;
  }

  /** What these cards are worth. */
  played(arms: Arms): number {
    const { weapon, defense } = arms;
    const { tariff } = this.#stakes;
    const reserves = plays(arms, 'reinforcements') ? this.#reinforcing : 0;
    return reserves + (weapon ? tariff.card(weapon) : 0) + (defense ? tariff.card(defense) : 0);
  }

  /** The cards that go even in victory: those that are used up, and those that do nothing. */
  #spent({ weapon, defense }: Arms): number {
    const lasts = weapon === 'mirror-weapon' || (attacksOf(weapon).length > 0 && !SPENT_ON_USE.includes(weapon));
    return this.played({ weapon: lasts ? null : weapon, defense: stopsOf(defense).length > 0 ? null : defense });
  }

  /** Sorts the foe's plans by the dial that beats them. A traitor or an explosion settles a battle whatever is dialed. */
  #meet(leader: PlanLeader, arms: Arms, played: number): { settled: number; explosions: number; traitors: number } {
    const { tariff } = this.#stakes;
    const tie = this.#tie;
    const spent = this.#spent(arms);
    const life = tariff.leader(leader);
    const { weapon, defense } = arms;
    const own = this.#arena.fighter(this.#mind.seat, {
      leader,
      weapon,
      defense,
      kwisatzHaderach: this.#kwisatzHaderach,
    });
    const bands = this.#bands;
    for (const band of bands) band.clear();
    const met = { settled: 0, explosions: 0, traitors: 0 };

    for (const foe of this.#opposition) {
      const { explodes, dies, slays, burns, lead, bounty } = this.#arena.clash(own, foe.fighter);
      if (foe.isTraitor) {
        met.traitors++;
        met.settled +=
          this.#untouched + foe.routed + foe.life + strengthAgainst(foe.fighter.leader, leader) * tariff.spice;
      } else if (explodes) {
        met.explosions++;
        met.settled += foe.routed + foe.life - life - played;
      } else {
        const leaders = (slays ? foe.life : 0) - (dies ? life : 0);
        const ifWon = foe.routed + bounty * tariff.spice + leaders - spent;
        const ifLost = foe.worn - bounty * tariff.theirSpice + leaders - played;
        if (burns) this.#burn(bands, foe, tie, ifWon, ifLost);
        else (bands[this.#lowestAbove(foe.rung.dial - lead - tie)] as Band).add(1, foe.allIn, ifWon, ifLost);
      }
    }
    return met;
  }

  /** Under a Stone Burner a higher dial does worse, so the plan is taken back wherever a rung stops beating it. */
  #burn(bands: readonly Band[], foe: Opposition, tie: number, ifWon: number, ifLost: number): void {
    const { own, foeLadder } = duelOf(this.#mind.view);
    const undialed = sum(own.worth, ({ count }) => count) - (topOf(foeLadder).lost - foe.rung.lost) + tie;
    let beaten = false;
    bands.forEach((band, index) => {
      const rung = this.#rungs[index]?.rung;
      const beats = rung === undefined || undialed > rung.lost;
      if (beats !== beaten) band.add(beats ? 1 : -1, foe.allIn, ifWon, ifLost);
      beaten = beats;
    });
  }

  #lowestAbove(dial: number): number {
    const halves = Math.floor(2 * dial);
    return halves < 0 ? 0 : halves < this.#above.length ? (this.#above[halves] as number) : this.#rungs.length;
  }
}
