/** What it is worth, in spice, to have so many forces at a site. Each site is judged by itself. */
import { waitingIn } from '@arrakis/engine';
import { holdsKind } from '../knowledge/cards.js';
import { faceLost, thresholdOf, type Threshold } from '../knowledge/homeworlds.js';
import { mightOf, usesSpice } from '../knowledge/might.js';
import { chanceOf, clamp } from '../knowledge/numbers.js';
import { remotenessOf } from '../knowledge/orders.js';
import { disturbsFremen, ownCount, ownElite, ratesAt, type Site } from '../knowledge/sites.js';
import { prowessOf, surveyOf, type Player, type Survey } from '../knowledge/survey.js';
import { isAdvanced, isCity } from '../knowledge/table.js';
import { tokenStakes } from '../knowledge/tech-tokens.js';
import type { Mind } from './weights.js';

/** An elite force is worth this much more than an ordinary one. */
const ELITE_EXTRA = 0.6;
/** What an idle force loses for each border between it and a stronghold. */
const IDLENESS = 0.15;
/** One by shipping, and one by moving. */
const STRONGHOLDS_A_GO = 2;

export interface Appraisal {
  site: Site;
  /** The worth of the forces that are there now. */
  now: number;
  worth(count: number, elite: number, spice: number): number;
}

export class Appraiser {
  readonly survey: Survey;
  /** The worth of one force on the board, and of one spice. Neither is any use once the game is over. */
  readonly force: number;
  readonly spice: number;
  readonly #mind: Mind;
  readonly #prowess: number;
  readonly #threshold: Threshold;
  /** Whether some enemy could win with what it can still do in this turn, or with one more stronghold. */
  readonly #danger: boolean;

  constructor(mind: Mind) {
    const { view, weights } = mind;
    const { hand } = view.secrets;
    this.#mind = mind;
    this.survey = surveyOf(view);
    this.#threshold = thresholdOf(view);
    const { me, players, turnsLeft } = this.survey;
    const future = turnsLeft === 0 ? 0.1 : 1;
    this.force = weights.force * future;
    this.spice = (weights.thrift * future * 14) / (8 + me.spice);
    const cards = 0.4 * me.cards + 1.2 * (Number(holdsKind(hand, 'weapon')) + Number(holdsKind(hand, 'defense')));
    this.#prowess = prowessOf(me, cards);
    const waiting = waitingIn(view.table, 'shipment');
    const goesLeft = ({ seat, ally }: Player): number =>
      Number(waiting.includes(seat)) + Number(ally !== null && waiting.includes(ally));
    this.#danger = players.some(
      (each) => each.enemy && each.claims + Math.max(1, STRONGHOLDS_A_GO * goesLeft(each)) >= each.needs,
    );
  }

  /** What it costs to take these forces out of reserves, where they may be keeping a Homeworld high. */
  reserveWorth(count: number, elite: number): number {
    return this.waitingWorth(count, elite) + faceLost(this.#threshold, count, elite) * this.spice;
  }

  /** The worth of these forces themselves, off the board. */
  waitingWorth(count: number, elite: number): number {
    return (count + elite * ELITE_EXTRA) * this.force * this.#mind.weights.reserve;
  }

  /** The chance of beating the site's foes. */
  odds(site: Site, count: number, elite: number, spice: number): number {
    const { view, weights } = this.#mind;
    return chanceOf(
      (mightOf(ratesAt(view, site), count, elite, spice) - this.#opposition(site)) / weights.battleSpread,
    );
  }

  /** `peaceful` asks for the worth of the forces as advisors, or as fighters. */
  appraise(site: Site, peaceful = site.peaceful): Appraisal {
    const { view, weights } = this.#mind;
    const { me, turnsLeft, harvestRate } = this.survey;
    const idle = site.stronghold ? 0 : IDLENESS * remotenessOf(site.place);
    const each = this.force * (1 - site.hazard - idle / weights.force);
    const prize = site.stronghold ? this.#prize(site) : 0;
    const harvest = turnsLeft === 0 ? 0 : weights.harvest;
    const fights = site.foes.length > 0 && !site.truce;
    const opposition = fights ? this.#opposition(site) : 0;
    const spoils = fights ? this.#spoils(site) : 0;
    const token = fights && site.foes[0] ? tokenStakes(view, site.foes[0].player.seat, 0) : { won: 0, lost: 0 };
    const rates = fights ? ratesAt(view, site) : null;

    const holding = (count: number): number =>
      prize * (weights.foothold * Math.min(1, count) + ((1 - weights.foothold) * count) / (count + weights.garrison)) +
      Math.min(site.spice, count * harvestRate) * harvest;

    const worth = (count: number, elite: number, spice: number): number => {
      if (count === 0 || site.doomed) return 0;
      const material = (count + elite * ELITE_EXTRA) * each;
      if (peaceful) return material;
      if (!rates) return material + holding(count);
      const might = mightOf(rates, count, elite, spice);
      const odds = chanceOf((might - opposition) / weights.battleSpread);
      const dialed = clamp((opposition + 1) / might, 0, 1 - 0.7 / count);
      const support = usesSpice(rates) ? Math.min(spice, count * dialed) * this.spice : 0;
      const won = material * (1 - dialed) + holding(count * (1 - dialed)) + spoils;
      return odds * (won + token.won) - (1 - odds) * (weights.defeat + token.lost) - support;
    };
    return { site, worth, now: worth(ownCount(site), ownElite(site), me.spice) };
  }

  /** The dial at which the battle is an even chance. */
  #opposition({ foes, foeMight, ally }: Site): number {
    const foe = foes[0];
    return foe ? foeMight + prowessOf(foe.player) - this.#prowess - (ally ? ally.count / 2 : 0) : 0;
  }

  #prize(site: Site): number {
    const { view, table, seat, weights } = this.#mind;
    const { me, heir, turnsLeft } = this.survey;
    const { territory } = site.place;
    if (site.ally) return site.barred ? 0 : weights.stronghold * 0.7;
    const missing = me.needs - (me.claims - Number(!!site.own?.count));
    const forVictory = missing <= 1 ? weights.winning : missing === 2 ? weights.winning * 0.15 : 0;
    const forCity = isCity(territory) ? weights.city * (isAdvanced(table) || !me.hasCity ? 1 : 0.5) : 0;
    const threatened = site.foes.length === 0 && this.#danger;
    const keepsFremenOut =
      turnsLeft <= 1 && (seat === 'guild' || me.ally === 'guild') && disturbsFremen(view, seat, site.place);
    const urgency =
      heir === seat || (heir !== null && heir === me.ally) ? 0 : (weights.urgency * table.turn) / table.config.turns;
    return (
      weights.stronghold * (1 + urgency) +
      forVictory +
      forCity +
      (threatened || keepsFremenOut ? weights.blocking * weights.vigilance : 0)
    );
  }

  /** What a victory there brings besides the ground. */
  #spoils({ foes, stronghold, place }: Site): number {
    const { view, seat, weights } = this.#mind;
    const { me, players, turnsLeft } = this.survey;
    const rivalry = players.length === 2 ? 2 : 1;
    let spoils = weights.victory;
    for (const { count, player } of foes) {
      spoils += count * weights.kill * rivalry;
      const missing = player.needs - player.claims;
      if (stronghold && missing <= 1) spoils += weights.blocking * (missing <= 0 ? 1 : weights.forestalling);
    }
    const clearsSietch =
      turnsLeft === 0 &&
      (seat === 'fremen' || me.ally === 'fremen') &&
      foes.some(({ player }) => disturbsFremen(view, player.seat, place));
    return spoils + (clearsSietch ? weights.winning : 0);
  }
}
