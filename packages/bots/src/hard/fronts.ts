/** What becomes of the seat's forces at one site, by the end of this turn and into the next. */
import { BOARD } from '@arrakis/engine';
import { mightOf, stackMight, usesSpice, type Rates } from '../knowledge/might.js';
import { chanceOf, clamp } from '../knowledge/numbers.js';
import { remotenessOf } from '../knowledge/orders.js';
import { ratesAt, type Site } from '../knowledge/sites.js';
import { prowessOf, surveyOf, type Player } from '../knowledge/survey.js';
import { isAdvanced, isCity } from '../knowledge/table.js';
import { edgeOf, matchupAt, oddsOf, prudentDial, type Matchup } from './matchup.js';
import type { Prices } from './prices.js';
import { bordersTo, fareTo, isDormant, isYetToAct, strikeAt } from './threats.js';
import type { Mind, Weights } from './weights.js';

export interface Fate {
  /** Forces, cards, leaders and ground, in spice. */
  worth: number;
  /** Spice gained less spice spent. */
  income: number;
  /** The most that the seat's side could dial there. */
  might: number;
  /** The seat's forces that are left there when the turn ends, on average. */
  survivors: number;
  /** The chance that the seat's side beats whoever is there now and is left standing. */
  control: number;
  /** The chance that the foes there now are left standing. */
  foesStay: number;
  /** The chance that the side still holds it next turn. */
  lasts: number;
  /** The chance that the strongest enemy could take it next turn, if the side held it. */
  exposure: number;
  /** For each of the front's raiders, its chance of taking the site if it tried. */
  raids: number[];
}

/** The seat's forces at one site, as a plan would leave them. */
export interface Post {
  readonly front: Front;
  count: number;
  elite: number;
  /** As of the last evaluation. */
  fate: Fate;
}

interface Raider {
  player: Player;
  might: number;
  matchup: Matchup;
}

/** The spice that a garrison is expected to have behind it next turn, at least. */
const SPICE_NEXT_TURN = 2;

/** What a garrison is expected to gain before next turn's battle. */
const REINFORCEMENT = 1.5;
const ALLY_EXPOSURE = 0.5;

export class Front {
  /** The enemies yet to act this turn. */
  readonly raiders: Raider[];
  readonly fights: boolean;
  /** With the strongest foe there. */
  readonly matchup: Matchup | undefined;
  /** The dial at which an assault next turn would be an even chance, and the fare of each force shipped to it. */
  readonly resistance: number;
  readonly fare: number;
  /** The seat's, against the strongest foe there. */
  readonly rates: Rates;
  readonly #mind: Mind;
  readonly #prices: Prices;
  readonly #nextRaider: Raider | undefined;
  readonly #fates = new Map<number, Fate>();
  readonly #borders: (number | undefined)[] = [];

  constructor(
    mind: Mind,
    prices: Prices,
    readonly site: Site,
  ) {
    const { view, table } = mind;
    this.#mind = mind;
    this.#prices = prices;
    this.fights = site.foes.length > 0 && !site.stormed;
    const [foe] = site.foes;
    this.matchup = foe && matchupAt(view, foe.player, site.place);
    this.rates = ratesAt(view, site);
    this.resistance = this.matchup ? site.foeMight + REINFORCEMENT - edgeOf(this.matchup) : 0;
    this.fare = fareTo(view, surveyOf(view).me, site.place);
    const enemies =
      site.stronghold || site.spice > 0
        ? surveyOf(view).players.filter((each) => each.enemy && !isDormant(view, each))
        : [];
    const raider = (player: Player, later: boolean): Raider => ({
      player,
      might: strikeAt(view, player, site.place, later),
      matchup: matchupAt(view, player, site.place),
    });
    this.raiders = site.stormed
      ? []
      : enemies.filter((each) => isYetToAct(table, each)).map((each) => raider(each, false));
    const danger = ({ might, player }: Raider): number => might + prowessOf(player);
    if (site.stronghold)
      this.#nextRaider = enemies.map((each) => raider(each, true)).sort((a, b) => danger(b) - danger(a))[0];
  }

  /** The borders between this site and another. */
  bordersTo({ site: { place } }: Front): number {
    return (this.#borders[place.index] ??= bordersTo(this.#mind.table, this.site.place, place));
  }

  /** With this many of the seat's forces there, and this much spice to fight with. */
  fate(count: number, elite: number, spice: number): Fate {
    const key = count === 0 ? 0 : (Math.min(count, Math.round(spice)) * 32 + count) * 32 + elite;
    let fate = this.#fates.get(key);
    if (!fate) this.#fates.set(key, (fate = this.#foresee(count, elite, Math.min(count, Math.round(spice)))));
    return fate;
  }

  #foresee(count: number, elite: number, spice: number): Fate {
    const { site } = this;
    const prices = this.#prices;
    const absent = count === 0 || site.doomed || site.peaceful;
    const fate = this.#withoutUs();
    if (absent) {
      fate.survivors = site.doomed ? 0 : count;
      if (!site.doomed) fate.worth += prices.troops(count, elite) * this.#upkeep() * (site.peaceful ? 0.85 : 1);
      return fate;
    }
    const { view, table, weights } = this.#mind;
    const { matchup, rates } = this;
    const might = mightOf(rates, count, elite, spice) + (site.ally ? site.ally.count / 2 : 0);
    let odds = 1;
    let left = 1;
    let spiceLeft = spice;
    fate.might = might;

    if (matchup && this.fights) {
      const foeDial = site.foeMight * weights.foeEffort;
      odds = oddsOf(matchup, might * (1 - 0.7 / count) - foeDial, weights.doubt);
      const dialed = clamp(prudentDial(matchup, foeDial) / might, 0, 1 - 0.7 / count);
      const support = usesSpice(rates) ? spice * dialed : 0;
      left -= dialed;
      spiceLeft -= support;
      fate.income = odds * (matchup.kill * matchup.theirs + matchup.death * matchup.own) - support;
      fate.worth = prices.battle(matchup, odds, site.foes, might);
    }
    const contested = site.foes.length > 0 && site.stormed;
    fate.control = contested ? 0 : odds;
    fate.foesStay = contested || site.foes.length === 0 ? 0 : 1 - odds;

    let kept = odds;
    fate.raids = this.raiders.map(({ player, might: theirs, matchup }) => {
      const present = site.foes.some((stack) => stack.player === player);
      const holds = oddsOf(matchup, (present ? might : might * left) - theirs * weights.foeEffort, weights.doubt);
      const raid = present ? 1 - Math.min(1, holds / Math.max(odds, 0.01)) : (1 - holds) * Math.min(1, theirs);
      kept *= 1 - raid * raid * prices.raidRate * (site.stronghold ? 1 : 0.5);
      return raid;
    });

    const standing = count * left;
    fate.survivors = kept * standing;
    fate.worth += kept * prices.troops(standing, elite * left) * this.#upkeep();
    fate.income += kept * Math.min(site.spice, standing * surveyOf(view).harvestRate);
    if (isAdvanced(table)) fate.income += kept * (BOARD.income[site.place.territory] ?? 0);
    if (site.stronghold) {
      const next = this.#nextRaider;
      const garrison = mightOf(rates, standing, elite * left, Math.max(SPICE_NEXT_TURN, spiceLeft));
      const raid = next ? 1 - oddsOf(next.matchup, garrison - next.might * weights.foeEffort, 2.5 * weights.doubt) : 0;
      const lasts = kept * (1 - raid * weights.raidLater) * (1 - site.hazard) * (contested ? 0.5 : 1);
      fate.worth +=
        lasts * (isCity(site.place.territory) ? prices.city : 0) + (site.ally ? lasts * prices.stronghold * 0.6 : 0);
      fate.exposure = Math.min(raid, site.ally ? fate.exposure : 1);
      fate.lasts = Math.max(lasts, site.ally ? fate.lasts : 0);
    }
    return fate;
  }

  /** The share of their worth that forces keep by standing here. */
  #upkeep(): number {
    const { weights } = this.#mind;
    const { stronghold, hazard, place } = this.site;
    const posting = stronghold ? weights.posted : -weights.idle * remotenessOf(place);
    return (1 - hazard) * (1 + posting / weights.troop);
  }

  /** Between others, only public strengths can be compared. */
  #withoutUs(): Fate {
    const { ally, foes, foeMight, stormed } = this.site;
    const [foe] = foes;
    const holder = ally ?? foe;
    const defence = holder ? stackMight(this.#mind.view, holder) + prowessOf(holder.player) : -Infinity;
    const control = !ally ? 0 : !foe ? 1 : stormed ? 0 : chanceOf((defence - foeMight - prowessOf(foe.player)) / 2);
    const raids = this.raiders.map(({ player, might }) =>
      holder ? chanceOf((might + prowessOf(player) - defence - 1) / 2) : Math.min(0.9, might),
    );
    return {
      worth: 0,
      income: 0,
      might: 0,
      survivors: 0,
      control,
      foesStay: foe && !(ally && stormed) ? 1 - control : 0,
      lasts: control * 0.75,
      exposure: ALLY_EXPOSURE,
      raids,
    };
  }
}

/** The ways that a battle can end differ at one site only, so they share the other fronts and all they have foreseen. */
export function frontAt(mind: Mind, prices: Prices, site: Site): Front {
  const known = mind.view.memo('fronts', () => new Map<Site, { weights: Weights; front: Front }>());
  const found = known.get(site);
  if (found?.weights === mind.weights) return found.front;
  const front = new Front(mind, prices, site);
  known.set(site, { weights: mind.weights, front });
  return front;
}
