/** What becomes of the seat's forces at one site, by the end of this turn and into the next. */
import { BOARD } from '@arrakis/engine';
import { mightOf, stackMight, usesSpice, type Rates } from '../knowledge/might.js';
import { best, chanceOf, clamp } from '../knowledge/numbers.js';
import { remotenessOf } from '../knowledge/orders.js';
import { ownCount, ownElite, ratesAt, type Site } from '../knowledge/sites.js';
import { prowessOf, surveyOf, type Player } from '../knowledge/survey.js';
import { isAdvanced, isCity } from '../knowledge/table.js';
import { logisticsOf } from './logistics.js';
import { edgeOf, matchupAt, oddsOf, prudentDial, type Matchup } from './matchup.js';
import type { Prices } from './prices.js';
import { raidersOf, threatsTo, type Threat } from './threats.js';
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
  raids: readonly number[];
}

const ALLY_EXPOSURE = 0.5;

/** As it is without the seat. Every fate starts here, so that all have one shape, which makes them quick to read. */
const newFate = (control: number, foesStay: number, raids: readonly number[]): Fate => ({
  worth: 0,
  income: 0,
  might: 0,
  survivors: 0,
  control,
  foesStay,
  lasts: control * 0.75,
  exposure: ALLY_EXPOSURE,
  raids,
});

/** The seat's forces at one site, as a plan would leave them. */
export class Post {
  count: number;
  elite: number;
  /** As of the last evaluation. */
  fate: Fate;

  constructor(readonly front: Front) {
    this.count = ownCount(front.site);
    this.elite = ownElite(front.site);
    this.fate = front.fate(0, 0, 0);
  }
}

/** An enemy that could come to a site. */
class Raider {
  readonly player: Player;
  readonly might: number;
  readonly prowess: number;
  /** Found only if the seat might stand there. */
  matchup: Matchup | undefined;

  constructor({ place }: Site, threat: Threat, later: boolean) {
    this.player = threat.player;
    this.might = threat.strikeAt(place, later);
    this.prowess = threat.prowess;
  }
}

/** What it would take to win a site next turn. */
interface Assault {
  /** The dial at which it would be an even chance. */
  resistance: number;
  /** For each force shipped there. */
  fare: number;
}

/** The spice that a garrison is expected to have behind it next turn, at least. */
const SPICE_NEXT_TURN = 2;

/** What a garrison is expected to gain before next turn's battle. */
const REINFORCEMENT = 1.5;

/** Most sites matter to few plans, so each part is worked out when it is first needed. */
export class Front {
  readonly fights: boolean;
  readonly #mind: Mind;
  readonly #prices: Prices;
  #raiders: readonly Raider[] | undefined;
  #nextRaider: Raider | null | undefined;
  #matchup: Matchup | undefined;
  #rates: Rates | undefined;
  #assault: Assault | undefined;
  #vacant: Fate | undefined;
  #fates: Map<number, Fate> | undefined;
  /** A plan leaves most sites as the last one did. */
  #lastKey = 0;
  #lastFate: Fate | undefined;

  constructor(
    mind: Mind,
    prices: Prices,
    readonly site: Site,
  ) {
    this.#mind = mind;
    this.#prices = prices;
    this.fights = site.foes.length > 0 && !site.truce;
  }

  /** All of `raidersOf`, in that order, unless the site is out of their reach or not worth their while. */
  get raiders(): readonly Raider[] {
    const { site } = this;
    return (this.#raiders ??=
      site.stormed || !(site.stronghold || site.spice > 0)
        ? []
        : raidersOf(this.#mind).map((threat) => new Raider(site, threat, false)));
  }

  /** With the strongest foe there. */
  get matchup(): Matchup | undefined {
    const foe = this.site.foes[0];
    return foe && (this.#matchup ??= matchupAt(this.#mind, foe.player, this.site.place));
  }

  /** The seat's, against the strongest foe there. */
  get rates(): Rates {
    return (this.#rates ??= ratesAt(this.#mind.view, this.site));
  }

  get assault(): Assault {
    if (this.#assault) return this.#assault;
    const { view } = this.#mind;
    const { matchup, site } = this;
    return (this.#assault = {
      resistance: matchup ? site.foeMight + REINFORCEMENT - edgeOf(matchup) : 0,
      fare: logisticsOf(this.#mind, surveyOf(view).me).fareTo(view, site.place),
    });
  }

  /** With this many of the seat's forces there, and this much spice to fight with. */
  fate(count: number, elite: number, spice: number): Fate {
    if (count === 0) return (this.#vacant ??= this.#withoutUs());
    const support = Math.min(count, Math.round(spice));
    const key = (support * 32 + count) * 32 + elite;
    if (key === this.#lastKey && this.#lastFate) return this.#lastFate;
    const fates = (this.#fates ??= new Map());
    let fate = fates.get(key);
    if (!fate) fates.set(key, (fate = this.#foresee(count, elite, support)));
    this.#lastKey = key;
    return (this.#lastFate = fate);
  }

  #against(raider: Raider): Matchup {
    return (raider.matchup ??= matchupAt(this.#mind, raider.player, this.site.place));
  }

  /** The enemy that would be most dangerous there next turn. */
  #strongestNextTurn(): Raider | null {
    const raiders = threatsTo(this.#mind).map((threat) => new Raider(this.site, threat, true));
    return best(raiders, ({ might, prowess }) => might + prowess) ?? null;
  }

  #foresee(count: number, elite: number, spice: number): Fate {
    const { site } = this;
    const prices = this.#prices;
    const vacant = this.fate(0, 0, 0);
    const fate = newFate(vacant.control, vacant.foesStay, vacant.raids);
    if (site.doomed || site.peaceful) {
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
    const contested = site.foes.length > 0 && site.truce;
    fate.control = contested ? 0 : odds;
    fate.foesStay = contested || site.foes.length === 0 ? 0 : 1 - odds;

    let kept = odds;
    fate.raids = this.raiders.map((raider) => {
      const { player, might: theirs } = raider;
      const matchup = this.#against(raider);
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
    if (site.stronghold && isAdvanced(table)) fate.income += kept * (BOARD.income[site.place.territory] ?? 0);
    if (site.stronghold) {
      const next = (this.#nextRaider ??= this.#strongestNextTurn());
      const garrison = mightOf(rates, standing, elite * left, Math.max(SPICE_NEXT_TURN, spiceLeft));
      const raid = next
        ? 1 - oddsOf(this.#against(next), garrison - next.might * weights.foeEffort, 2.5 * weights.doubt)
        : 0;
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
    const { ally, foes, foeMight, truce } = this.site;
    const [foe] = foes;
    const holder = ally ?? foe;
    const defence = holder ? stackMight(this.#mind.view, holder) + prowessOf(holder.player) : -Infinity;
    const control = !ally ? 0 : !foe ? 1 : truce ? 0 : chanceOf((defence - foeMight - prowessOf(foe.player)) / 2);
    const raids = this.raiders.map(({ might, prowess }) =>
      holder ? chanceOf((might + prowess - defence - 1) / 2) : Math.min(0.9, might),
    );
    return newFate(control, foe && !(ally && truce) ? 1 - control : 0, raids);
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
