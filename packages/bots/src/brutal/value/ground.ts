/** The features that a plan changes: forces, strongholds, battles and spice, as they are expected to stand at the turn's end. */
import type { SeatView } from '@arrakis/engine';
import type { Fate, Front } from '../../hard/fronts.js';
import { atLeast } from '../../hard/odds.js';
import type { Forecast, Outlay } from '../../hard/outlook.js';
import { foretoldTurn } from '../../hard/prediction.js';
import { isYetToAct } from '../../hard/threats.js';
import { sum } from '../../knowledge/lists.js';
import { remotenessOf } from '../../knowledge/orders.js';
import { ownCount, ownElite, type Site } from '../../knowledge/sites.js';
import { areAllied, playerIn, surveyOf, type Player } from '../../knowledge/survey.js';
import { isCity } from '../../knowledge/table.js';
import { AT, UNSET } from './ground-features.js';
import { saturate } from './network.js';
import type { Prospect } from './prospects.js';

/** The seat's forces at one site, with what `hard` and the first network expect of them. */
export interface Holding {
  front: Pick<Front, 'site' | 'fights' | 'matchup'>;
  count: number;
  elite: number;
  fate: Pick<Fate, 'income' | 'exposure'>;
  prospect: Prospect;
}

/** A site just as it is, for the stages at which nothing is foreseen. */
export function holdingAt(site: Site): Holding {
  const count = ownCount(site);
  const held = (count > 0 && !site.peaceful) || site.ally !== null;
  const control = held ? 1 / (1 + site.foes.length) : 0;
  return {
    front: { site, fights: false, matchup: undefined },
    count,
    elite: ownElite(site),
    fate: { income: 0, exposure: 0 },
    prospect: { control, enemy: site.foes.length > 0 ? 1 - control : 0, survivors: count, inputs: null },
  };
}

export const NOTHING_FORESEEN: Forecast = { score: 0, win: 0, loss: 0, promise: 0, menace: 0, conquests: [] };

/** Rises steeply as a chance nears certainty, as log-odds do. */
const nearness = (chance: number): number => (0.2 * chance) / (1.08 - chance);

/** About what one force collects. */
const HARVEST = 2.5;

interface EnemySide {
  lead: Player;
  /** The strongholds on the board that it needs. */
  needs: number;
  /** Its share of the raids that are yet to come. */
  raids: number;
  /** Its victory in this turn would be the seat's. */
  foretold: boolean;
}

export class Ground {
  readonly #me: Player;
  readonly #ally: Player | null;
  readonly #needs: number;
  readonly #sides: EnemySide[];
  readonly #enemies: { count: number; spice: number; reserves: number };

  constructor(view: SeatView) {
    const { me, players } = surveyOf(view);
    const enemies = players.filter(({ enemy }) => enemy);
    const acting = enemies.filter((enemy) => isYetToAct(view.table, enemy));
    this.#me = me;
    this.#ally = me.ally && playerIn(players, me.ally);
    this.#needs = me.needs - me.offBoard;
    this.#sides = enemies
      .filter((lead) => enemies.find((each) => areAllied(lead, each)) === lead)
      .map((lead) => ({
        lead,
        needs: lead.needs - lead.offBoard,
        raids: acting.filter((each) => areAllied(lead, each)).length / Math.max(1, acting.length),
        foretold: foretoldTurn(view, lead) === view.table.turn,
      }));
    this.#enemies = {
      count: enemies.length,
      spice: sum(enemies, ({ spice }) => spice),
      reserves: sum(enemies, ({ reserves }) => reserves.count),
    };
  }

  features(holdings: readonly Holding[], outlay: Outlay, forecast: Forecast): number[] {
    const features = UNSET.slice();
    const strongholds = holdings.filter(({ front }) => front.site.stronghold);
    this.#purses(features, holdings, outlay);
    this.#strongholds(features, strongholds);
    this.#garrisons(features, strongholds);
    this.#country(features, holdings);
    this.#battles(features, holdings);
    this.#rivals(features, strongholds);
    const { win, loss, promise, menace, conquests } = forecast;
    features[AT.forecastWin] = 2 * win;
    features[AT.forecastLoss] = 2 * loss;
    features[AT.promise] = 2 * promise;
    features[AT.menace] = 2 * menace;
    features[AT.bestConquest] = conquests[0] ?? 0;
    features[AT.secondConquest] = conquests[1] ?? 0;
    return features;
  }

  #purses(features: number[], holdings: readonly Holding[], outlay: Outlay): void {
    const me = this.#me;
    const enemies = this.#enemies;
    let income = 0;
    for (const { fate } of holdings) income += fate.income;
    const now = Math.max(0, me.spice - outlay.spice);
    const later = Math.max(0, now + income);
    const reserves = Math.max(0, me.reserves.count - outlay.drawn);
    const theirs = Math.max(0, enemies.spice + outlay.toEnemy) / enemies.count;
    const theirReserves = enemies.reserves / enemies.count;
    features[AT.spiceNow] = saturate(now, 4);
    features[AT.anySpiceLater] = saturate(later, 3);
    features[AT.spiceLater] = 2 * saturate(later, 12);
    features[AT.shippable] = (me.seat === 'fremen' ? reserves : Math.min(later, reserves + 2)) / 8;
    features[AT.anyReserves] = saturate(reserves, 3);
    features[AT.reserves] = 2 * saturate(reserves, 15);
    features[AT.eliteReserves] = Math.max(0, me.reserves.elite - outlay.elite) / 4;
    features[AT.karamaSpent] = Number(outlay.karama);
    features[AT.anyEnemySpice] = saturate(theirs, 3);
    features[AT.enemySpice] = 2 * saturate(theirs, 12);
    features[AT.enemyReserves] = 2 * saturate(theirReserves, 10);
    features[AT.enemyShippable] = Math.min(theirs, theirReserves + 2) / 8;
    features[AT.allySpice] = this.#ally ? 2 * saturate(Math.max(0, this.#ally.spice - outlay.allySpice), 10) : 0;
    features[AT.allyReserves] = this.#ally ? this.#ally.reserves.count / 12 : 0;
  }

  /** How near the seat's side is to winning. */
  #strongholds(features: number[], strongholds: readonly Holding[]): void {
    const controls: number[] = [];
    let held = 0;
    let exposed = 0;
    for (const { fate, prospect } of strongholds) {
      if (prospect.control > 0) controls.push(prospect.control);
      held += prospect.control;
      exposed += prospect.control * fate.exposure;
    }
    const win = atLeast(this.#needs, controls);
    features[AT.held] = held / 2;
    features[AT.exposed] = exposed;
    features[AT.win] = 2 * win;
    features[AT.sureWin] = nearness(win);
    features[AT.oneShort] = atLeast(this.#needs - 1, controls);
    features[AT.twoShort] = atLeast(this.#needs - 2, controls);
  }

  #garrisons(features: number[], strongholds: readonly Holding[]): void {
    const all = { advisors: 0, allied: 0, posted: 0, elite: 0, manned: 0, garrisoned: 0, cities: 0, noCity: 1 };
    for (const { front, prospect, count, elite } of strongholds) {
      const { peaceful, ally, place } = front.site;
      const { control, survivors } = prospect;
      if (peaceful) all.advisors += survivors;
      if (ally) all.allied += control * ally.count;
      if (count === 0 || control === 0 || peaceful) continue;
      all.posted += survivors;
      all.elite += (survivors * elite) / count;
      all.manned += control * saturate(survivors / control, 1);
      all.garrisoned += control * saturate(survivors / control, 5);
      if (!isCity(place.territory)) continue;
      all.cities += control;
      all.noCity *= 1 - control;
    }
    features[AT.advisors] = all.advisors / 5;
    features[AT.alliedGarrisons] = all.allied / 8;
    features[AT.posted] = all.posted / 8;
    features[AT.elitePosted] = all.elite / 3;
    features[AT.manned] = all.manned;
    features[AT.garrisoned] = all.garrisoned;
    features[AT.cities] = all.cities;
    features[AT.anyCity] = 1 - all.noCity;
  }

  #country(features: number[], holdings: readonly Holding[]): void {
    const all = { afield: 0, remote: 0, atRisk: 0, groups: 0, harvest: 0, theirHarvest: 0, unclaimed: 0 };
    for (const { front, prospect } of holdings) {
      const { stronghold, hazard, place, spice, foes } = front.site;
      const { survivors, enemy } = prospect;
      all.atRisk += survivors * hazard;
      if (stronghold) continue;
      const gathered = Math.min(spice * (1 - enemy), HARVEST * survivors);
      const theirs = enemy * Math.min(spice, HARVEST * (foes[0]?.count ?? 3));
      all.afield += survivors * (1 - hazard);
      all.remote += survivors * remotenessOf(place);
      all.groups += Math.min(1, survivors);
      all.harvest += gathered;
      all.theirHarvest += theirs;
      all.unclaimed += Math.max(0, spice - gathered - theirs);
    }
    features[AT.afield] = all.afield / 6;
    features[AT.remote] = all.remote / 12;
    features[AT.atRisk] = all.atRisk / 4;
    features[AT.groups] = all.groups / 2;
    features[AT.harvest] = all.harvest / 8;
    features[AT.enemyHarvest] = all.theirHarvest / (6 * this.#enemies.count);
    features[AT.unclaimedSpice] = saturate(all.unclaimed, 15);
  }

  #battles(features: number[], holdings: readonly Holding[]): void {
    const all = { battles: 0, won: 0, slain: 0, kills: 0, deaths: 0, theirCards: 0, ownCards: 0, unbeaten: 1 };
    for (const { front, prospect, count } of holdings) {
      const { matchup, site } = front;
      if (!front.fights || !matchup || count === 0 || site.peaceful) continue;
      const odds = 1 - prospect.enemy;
      all.battles++;
      all.won += odds;
      all.slain += odds * (site.foes[0]?.count ?? 0);
      all.kills += matchup.kill * matchup.theirs;
      all.deaths += matchup.death * matchup.own;
      all.theirCards += odds * matchup.theirCards;
      all.ownCards = matchup.ownCards;
      all.unbeaten *= odds;
    }
    features[AT.anyBattle] = Math.min(1, all.battles);
    features[AT.battles] = all.battles / 2;
    features[AT.battlesWon] = all.won;
    features[AT.forcesSlain] = all.slain / 5;
    features[AT.leadersSlain] = all.kills / 4;
    features[AT.leadersLost] = all.deaths / 4;
    features[AT.cardsTaken] = all.theirCards / 6;
    features[AT.cardsLost] = ((1 - all.unbeaten) * all.ownCards) / 6;
  }

  /** How near the enemy sides are to winning, and how well they are dug in. */
  #rivals(features: number[], strongholds: readonly Holding[]): void {
    const all = { garrisoned: 0, cities: 0, posted: 0, noWin: 1, noneClose: 1, nearest: 4, second: 4, leading: 0 };
    let fulfilled = 0;
    for (const { lead, needs, raids, foretold } of this.#sides) {
      const chances: number[] = [];
      let short = needs;
      let forces = 0;
      for (const { front, prospect } of strongholds) {
        const { foes, place } = front.site;
        let count = 0;
        for (const foe of foes) if (areAllied(lead, foe.player)) count += foe.count;
        const stays = prospect.enemy * (foes.length === 0 ? raids : count > 0 ? 1 / foes.length : 0);
        if (stays === 0) continue;
        chances.push(stays);
        short -= stays;
        forces += stays * count;
        all.garrisoned += stays * saturate(count, 3);
        if (isCity(place.territory)) all.cities += stays;
      }
      all.posted += forces;
      if (foretold) fulfilled = atLeast(needs, chances);
      else all.noWin *= 1 - atLeast(needs, chances);
      all.noneClose *= 1 - atLeast(needs - 1, chances);
      all.second = Math.min(all.second, Math.max(all.nearest, short));
      if (short < all.nearest) all.leading = forces;
      all.nearest = Math.min(all.nearest, short);
    }
    const { count } = this.#enemies;
    features[AT.enemyWin] = 2 * (1 - all.noWin);
    features[AT.sureEnemyWin] = nearness(1 - all.noWin);
    features[AT.enemyOneShort] = 1 - all.noneClose;
    features[AT.foretoldWin] = 3 * fulfilled;
    features[AT.sureForetoldWin] = nearness(fulfilled);
    features[AT.leaderProgress] = 2 - all.nearest / 2;
    features[AT.leaderClose] = Math.max(0, 2 - all.nearest);
    features[AT.secondProgress] = 2 - all.second / 2;
    features[AT.leaderPosted] = all.leading / 8;
    features[AT.enemyGarrisoned] = all.garrisoned / count;
    features[AT.enemyCities] = all.cities / count;
    features[AT.enemyPosted] = all.posted / (8 * count);
  }
}
