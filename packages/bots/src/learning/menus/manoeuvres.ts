/** What shipments and moves have in common: forces leave one place and come to another. */
import { bordersBetween, type Action, type SeatView } from '@arrakis/engine';
import type { Wish } from '../../bot.js';
import { sum } from '../../knowledge/lists.js';
import { mightOf, ratesOf } from '../../knowledge/might.js';
import { remotenessOf } from '../../knowledge/orders.js';
import { ownCount, ownElite, sitesOf, type Site } from '../../knowledge/sites.js';
import { isCity } from '../../knowledge/table.js';
import { Appraiser, type Appraisal } from '../../medium/appraisal.js';
import { bestCount } from '../../medium/movement.js';
import type { Mind } from '../../medium/weights.js';
import { AFTER, FROM, RACE, SENT, TO, TO_STRONGHOLD } from '../features/options.js';
import { ABSENT, raceOf, rangeOf, type Chances, type Race, type Side } from '../race.js';
import { oddsOf, type Runner } from '../runner.js';
import { saturate, type Sparse } from '../sparse.js';
import type { Option } from './menu.js';
import { describeGains, describeRival, Standing } from './rivals.js';

/** A shipment or move in any size. */
export interface Manoeuvre {
  /** Null for reserves. */
  from: Site | null;
  to: Site;
  least: number;
  most: number;
  elite: number;
  /** `medium`'s appraisal, in spice. */
  gain(count: number): number;
  fare(count: number): number;
  /** Whatever else sets it apart. */
  describe(out: Sparse): void;
  /** Whether an action is this one, in any size. */
  fits(action: Action): boolean;
  action(count: number): Wish;
}

/** The spice of appraisal that makes one manoeuvre, or one size of it, e times likelier than another. */
export const WORTH_A_LOG = 1.5;
const WORTH_A_LOG_OF_SIZE = 0.7;

function countIn({ forces }: Action): number {
  let count = 0;
  for (const each of Object.values(forces ?? {})) count += each as number;
  return count;
}

export class Field {
  readonly appraiser: Appraiser;
  readonly #view: SeatView;
  readonly #race: Race;
  readonly #me: Runner;
  readonly #side: Side;
  readonly #menaces: Side[];
  readonly #before: Standing;
  readonly #appraisals = new Map<Site, Appraisal>();
  #fighting: number | undefined;

  constructor(mind: Mind) {
    this.appraiser = new Appraiser(mind);
    this.#view = mind.view;
    this.#race = raceOf(mind.view);
    this.#me = this.#race.runnerOf(mind.seat);
    this.#side = this.#race.sideOf(mind.seat);
    this.#menaces = this.#race.menacesTo(this.#side);
    this.#before = new Standing(this.#race, this.#side, this.#menaces);
  }

  appraise(site: Site): Appraisal {
    let appraisal = this.#appraisals.get(site);
    if (!appraisal) this.#appraisals.set(site, (appraisal = this.appraiser.appraise(site)));
    return appraisal;
  }

  describe(out: Sparse): void {
    out.add(RACE.danger, 2 * this.#before.danger);
  }

  optionFor(manoeuvre: Manoeuvre): Option {
    const { least, most, gain, fits, action } = manoeuvre;
    const likeliest = bestCount(most, gain, least);
    const ofSize = (count: number): Option => ({
      merit: (gain(count) - likeliest.gain) / WORTH_A_LOG_OF_SIZE,
      describe: (out) => this.#describeSize(out, manoeuvre, count),
      fits: (other) => least === most || countIn(other) === count,
      next: () => action(count),
    });
    return {
      merit: likeliest.gain / WORTH_A_LOG,
      describe: (out) => {
        manoeuvre.describe(out);
        this.#describePlaces(out, manoeuvre);
      },
      preview: (out) => this.#describeSize(out, manoeuvre, likeliest.count),
      fits,
      next: () => Array.from({ length: most - least + 1 }, (_, more) => ofSize(least + more)),
    };
  }

  #describePlaces(out: Sparse, { from, to }: Manoeuvre): void {
    const { place, stronghold, spice, hazard, foes, ally } = to;
    const { player } = this.#me;
    const [foe] = foes;
    if (!stronghold) out.add(foe ? TO['fight-in-open'] : TO['open-ground']);
    else out.add(foe ? TO['held-stronghold'] : to.own ? TO['own-stronghold'] : TO['empty-stronghold']);
    const printed = TO_STRONGHOLD[place.territory];
    if (printed !== undefined) out.add(printed);
    out.flag(TO['first-city'], isCity(place.territory) && !player.hasCity);
    out.add(TO.spice, spice / 8);
    out.add(TO.hazard, hazard);
    out.add(TO.remoteness, stronghold ? 0 : remotenessOf(place) / 3);
    out.add(TO.own, saturate(ownCount(to), 4));
    out.flag(TO.ally, ally !== null);
    out.flag(TO.crowded, foes.length > 1);
    if (foe) {
      out.add(TO.foes, 2 * saturate(foe.count, 6));
      describeRival(out, this.#view, foe.player.seat);
    } else out.add(TO.threat, Math.max(0, this.#race.threatTo(this.#side)) / 10);
    if (!from) return;
    out.add(from.stronghold ? FROM.stronghold : FROM.board);
    out.flag(FROM.fight, from.foes.length > 0);
    out.add(FROM.spice, from.spice / 8);
    out.add(FROM.hazard, from.hazard);
    out.flag(FROM.doomed, from.doomed);
    out.flag(TO.advisors, from.peaceful);
    out.add(FROM.forces, saturate(ownCount(from), 6));
  }

  #describeSize(out: Sparse, manoeuvre: Manoeuvre, count: number): void {
    const { from, to, most } = manoeuvre;
    const { player, spice } = this.#me;
    const [race, side] = [this.#race, this.#side];
    const elite = Math.min(count, manoeuvre.elite);
    const fare = manoeuvre.fare(count);
    const left = Math.max(0, Math.min(spice, spice + this.#view.shared.allyFunds - fare));
    const there = ownCount(to) + count;
    const strength = race.strengthOf(this.#me, there, ownElite(to) + elite, left);
    out.add(SENT.count, count / 8);
    out.add(SENT.few, 1 - saturate(count, 2));
    out.flag(SENT.one, count === 1);
    out.flag(SENT.all, count === most);
    out.add(SENT.elite, elite / 3);
    out.add(SENT['at-risk'], (count * to.hazard) / 4);
    if (fare > 0) {
      out.add(SENT.fare, fare / 8);
      out.add(SENT['spice-left'], 2 * (saturate(spice, 5) - saturate(left, 5)));
    }
    if (!from) out.add(SENT['reserves-left'], 1 - saturate(player.reserves.count - count, 4));
    if (fare > 0) out.add(AFTER.exposed, this.#exposure(left));
    this.#describeArrival(out, to, count, strength, left);

    const [into, outOf] = [race.placeOf(to.place.territory), from ? race.placeOf(from.place.territory) : -1];
    const stay = from ? ownCount(from) - count : 0;
    if (from) this.#describeDeparture(out, from, stay);
    if (into < 0 && outOf < 0) return;
    const { strengths } = side;
    const [had, held] = [[...strengths], { into: this.#holdOf(into), outOf: this.#holdOf(outOf) }];
    if (into >= 0) strengths[into] = Math.max(strength, strengths[into] as number);
    if (from && outOf >= 0 && !from.peaceful && !from.ally)
      strengths[outOf] = race.strengthOf(this.#me, stay, Math.max(0, ownElite(from) - elite), left);
    out.add(SENT.hold, this.#holdOf(into));
    out.add(SENT['hold-change'], this.#holdOf(into) - held.into);
    out.add(FROM['hold-change'], this.#holdOf(outOf) - held.outOf);
    const after = new Standing(race, side, this.#menaces);
    describeGains(out, this.#before, after);
    if (!from && there > 1 && to.foes.length === 0)
      this.#describeOnward(out, to, race.strengthOf(this.#me, there - 1, 0, left), after.own);
    side.strengths = had;
  }

  /** The best that shipped forces could move on to, going by distance alone. */
  #describeOnward(out: Sparse, { place }: Site, strength: number, { nearly, wins }: Chances): void {
    const [race, side] = [this.#race, this.#side];
    const range = rangeOf(this.#me.player, isCity(place.territory));
    const best = { odds: 0, spice: 0, blocks: 0 };
    for (const site of sitesOf(this.#view)) {
      if (site.stormed || site.foes.length > 1 || bordersBetween(place, site.place) > range) continue;
      const at = race.placeOf(site.place.territory);
      if (at < 0 && site.foes.length === 0) best.spice = Math.max(best.spice, site.spice);
      if (at < 0 || side.strengths[at] !== ABSENT) continue;
      const odds = oddsOf(strength, race.rivalAt(side, at));
      const [foe] = site.foes;
      best.odds = Math.max(best.odds, odds);
      if (foe && foe.player.claims >= foe.player.needs) best.blocks = Math.max(best.blocks, odds);
    }
    out.add(SENT.onward, best.odds);
    out.add(SENT['onward-win'], 4 * best.odds * (nearly - wins));
    out.add(AFTER['onward-spice'], best.spice / 10);
    out.add(AFTER['onward-blocks'], best.blocks);
  }

  /** What the seat's other battles lose in support, if only this much spice is left. */
  #exposure(left: number): number {
    const rates = ratesOf(this.#view, this.#view.seat);
    const fighting = (this.#fighting ??= sum(sitesOf(this.#view), (site) =>
      site.foes.length > 0 ? ownCount(site) : 0,
    ));
    return (mightOf(rates, fighting, 0, this.#me.spice) - mightOf(rates, fighting, 0, left)) / 2;
  }

  #holdOf(at: number): number {
    return at < 0 ? 0 : this.#race.holdOf(this.#side, at);
  }

  #describeArrival(out: Sparse, to: Site, count: number, strength: number, spice: number): void {
    const { harvestRate } = this.#race.survey;
    const [before, there] = [ownCount(to), ownCount(to) + count];
    const [foe] = to.foes;
    let odds = 1;
    if (foe) {
      const runner = this.#race.runnerOf(foe.player.seat);
      const rival = to.foeMight + runner.prowess - this.#race.edgeOf(this.#me, runner);
      const rates = ratesOf(this.#view, this.#view.seat);
      odds = oddsOf(strength, rival);
      out.add(SENT.odds, 2 * odds - 1);
      out.add(SENT.overkill, saturate(strength - rival, 6));
      out.add(SENT.unsupported, (mightOf(rates, there, 0, there) - mightOf(rates, there, 0, spice)) / 3);
    } else if (this.#race.threatTo(this.#side) !== ABSENT && !to.stronghold)
      odds = 0.5 + 0.5 * oddsOf(strength, this.#race.threatTo(this.#side));
    if (to.stronghold) out.add(SENT.garrison, 2 * (saturate(there, 4) - saturate(before, 4)));
    else out.add(SENT['beyond-harvest'], Math.max(0, there - to.spice / harvestRate) / 5);
    const harvest = Math.min(to.spice, there * harvestRate) - Math.min(to.spice, before * harvestRate);
    out.add(SENT.harvest, (odds * harvest) / 6);
  }

  #describeDeparture(out: Sparse, from: Site, stay: number): void {
    const { harvestRate, stacks, me } = this.#race.survey;
    const reaped = (count: number): number => Math.min(from.spice, count * harvestRate);
    out.add(FROM['harvest-lost'], (reaped(ownCount(from)) - reaped(stay)) / 6);
    if (from.stronghold) out.add(FROM.left, 2 * (saturate(ownCount(from), 4) - saturate(stay, 4)));
    if (stay > 0) return;
    const isOtherCity = ({ player, place }: (typeof stacks)[number]): boolean =>
      player === me && place !== from.place && isCity(place.territory);
    out.add(FROM.emptied);
    out.flag(FROM['last-city'], isCity(from.place.territory) && !stacks.some(isOtherCity));
  }
}
