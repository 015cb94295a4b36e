/** The worth of a whole position: every site together, with the chance that somebody wins this turn. */
import type { FactionId } from '@arrakis/engine';
import { isSeated, predicted, strongholdsOffBoard } from '@arrakis/engine/internal';
import { ownCount, ownElite, type Site } from '../knowledge/sites.js';
import { chanceOf } from '../knowledge/numbers.js';
import { areAllied, isCity, mightOf, surveyOf, type Player, type Survey } from '../knowledge/survey.js';
import { Front, type Fate } from './fronts.js';
import { Prices } from './prices.js';
import { bordersTo, isYetToAct, marchOf, NEXT_TURN, SORTIE } from './threats.js';
import type { Mind } from './weights.js';

/** The seat's forces at one site, as a plan would leave them. */
export interface Post {
  readonly front: Front;
  count: number;
  elite: number;
  /** As of the last evaluation. */
  fate: Fate;
}

/** An enemy side that could win this turn. */
interface Contender {
  lead: Player;
  needs: number;
  /** How many of its members are yet to act. */
  actors: number;
  /** The chance that no third party stops it. */
  unopposed: number;
  /** Its victory would be this seat's, by the prediction. */
  foretold: boolean;
}

export interface Forecast {
  score: number;
  win: number;
  loss: number;
}

/** The chance that at least `needed` of these independent events happen. */
function atLeast(needed: number, chances: readonly number[]): number {
  if (needed > chances.length) return 0;
  const exactly = [1];
  for (const chance of chances) {
    exactly.push(0);
    for (let count = exactly.length - 1; count >= 0; count--)
      exactly[count] = (exactly[count] ?? 0) * (1 - chance) + (count > 0 ? (exactly[count - 1] ?? 0) * chance : 0);
  }
  let total = 0;
  for (let count = Math.max(0, needed); count < exactly.length; count++) total += exactly[count] ?? 0;
  return total;
}

/** By how many of a side's members are yet to act: how much of their force its first, second and third raid gets. */
const RAID_SHARES = [[], [1, 0.45], [1, 0.9, 0.4]];
/** Adds to the strongholds that a side holds the likeliest of those it could raid. */
function withRaids(chances: number[], raids: number[], actors: number): number[] {
  if (actors > 0) raids.sort((a, b) => b - a);
  RAID_SHARES[actors]?.forEach((share, index) => chances.push(share * (raids[index] ?? 0)));
  return chances;
}

const THIRD_PARTY_EXPOSURE = 0.4;
/** The chance that one third party who is yet to act leaves a winning side alone, or fails against it. */
const LEFT_ALONE = 0.7;
const KEPT_OUT_OF_TUEKS: readonly FactionId[] = ['atreides', 'harkonnen', 'emperor', 'richese'];

export class Outlook {
  readonly survey: Survey;
  readonly prices: Prices;
  readonly posts: Post[] = [];
  readonly #mind: Mind;
  readonly #strongholds: Post[];
  readonly #contenders: Contender[];
  readonly #needs: number;

  constructor(mind: Mind, sites: readonly Site[]) {
    const { view, table, seat } = mind;
    this.#mind = mind;
    this.survey = surveyOf(view);
    this.prices = new Prices(mind);
    for (const site of sites) this.add(site);
    this.#strongholds = this.posts.filter(({ front }) => front.site.stronghold);
    const { me, players } = this.survey;
    this.#needs = me.needs - strongholdsOffBoard(view, seat);
    const prediction = seat === 'bene-gesserit' ? predicted.get(view) : undefined;
    const acting = players.filter((player) => player !== me && isYetToAct(table, player));
    this.#contenders = players
      .filter((lead) => lead.enemy && players.find((each) => areAllied(lead, each)) === lead)
      .map((lead) => {
        const actors = acting.filter((each) => areAllied(lead, each)).length;
        return {
          lead,
          needs: lead.needs - strongholdsOffBoard(view, lead.seat),
          actors,
          unopposed: acting.slice(actors).reduce((chance) => chance * LEFT_ALONE, 1),
          foretold: prediction?.turn === table.turn && [lead.seat, lead.ally].includes(prediction.faction),
        };
      })
      .filter(({ lead }) => lead.claims + (lead.ally ? 3 : 2) >= lead.needs);
  }

  add(site: Site): Post {
    const front = new Front(this.#mind, this.prices, site);
    const post = { front, count: ownCount(site), elite: ownElite(site), fate: front.fate(0, 0, 0) };
    this.posts.push(post);
    return post;
  }

  /** The posts as they now stand, with this much spice left, after `shipped` forces have left the reserves. */
  forecast(spice: number, shipped = 0): Forecast {
    const { weights } = this.#mind;
    const { prices } = this;
    let fighting = 0;
    for (const { front, count } of this.posts) if (front.fights && !front.site.peaceful) fighting += count;
    let [score, income, lasting] = [0, 0, 0];
    for (const post of this.posts) {
      const { front, count, elite } = post;
      const share = front.fights ? (spice * count) / Math.max(1, fighting) : Math.max(0, spice - fighting * 0.7);
      const fate = (post.fate = front.fate(count, elite, share));
      score += fate.worth;
      income += fate.income;
      lasting += fate.lasts;
      const [foe] = front.site.foes;
      if (foe && front.site.stronghold)
        score -=
          fate.foesStay *
          weights.denial *
          prices.rivalry *
          prices.future *
          (0.5 + foe.player.claims / foe.player.needs);
    }
    score +=
      prices.purse(Math.max(0, spice + income)) +
      lasting * (prices.stronghold + weights.momentum * prices.future * lasting);

    const goesOn = this.survey.turnsLeft > 0;
    let [win, loss, menace] = [this.#victory(), 0, 0];
    for (const contender of this.#contenders) {
      const now =
        contender.lead.claims + (RAID_SHARES[contender.actors]?.length ?? 0) < contender.lead.needs
          ? 0
          : this.#victoryOf(contender);
      if (contender.foretold) win += now;
      else loss += now;
      if (goesOn) menace = Math.max(menace, this.#menaceOf(contender));
    }
    const conquests = goesOn
      ? this.#conquests(Math.max(0, spice + income), this.survey.me.reserves.count - shipped)
      : [];
    score += (conquests[0] ?? 0) * weights.readiness * prices.stronghold;
    const promise = this.#promise(conquests) * weights.ambition;
    const equity = this.#equity();
    const afterwards = equity + (1 - equity) * promise - equity * menace * weights.wariness;
    win = Math.min(1, win);
    loss = Math.min(1 - win, loss);
    return { score: score + weights.game * (win + (1 - win - loss) * afterwards), win, loss };
  }

  /** Those yet to act strike at the weakest of the strongholds that would win. */
  #victory(): number {
    const chances: number[] = [];
    for (const { fate } of this.#strongholds) if (fate.control > 0) chances.push(fate.control);
    const ally = this.survey.players.find((each) => each.ally === this.#mind.seat);
    if (chances.length < this.#needs - 1) return 0;
    if (ally && isYetToAct(this.#mind.table, ally)) chances.push(0.35);
    let unbroken = 1;
    for (const player of this.survey.players) {
      let weakest = 0;
      for (const { front, fate } of this.#strongholds) {
        const raider = fate.control > 0 ? front.raiders.findIndex((each) => each.player === player) : -1;
        if (raider >= 0) weakest = Math.max(weakest, fate.raids[raider] ?? 0);
      }
      unbroken *= 1 - 0.9 * weakest;
    }
    return unbroken * atLeast(this.#needs, chances) + (1 - unbroken) * atLeast(this.#needs + 1, chances);
  }

  #victoryOf({ lead, needs, actors, unopposed }: Contender): number {
    const chances: number[] = [];
    const raids: number[] = [];
    for (const { front, fate } of this.#strongholds) {
      const { foes, stormed } = front.site;
      let raid = 0;
      front.raiders.forEach(({ player }, index) => {
        if (areAllied(lead, player)) raid = Math.max(raid, fate.raids[index] ?? 0);
      });
      const rank = foes.findIndex(({ player }) => areAllied(lead, player));
      if (rank < 0) raids.push(raid);
      else {
        const share = foes.length === 1 ? 1 : stormed ? 0 : rank === 0 ? 0.65 : 0.35;
        chances.push(share * (fate.foesStay + (1 - fate.foesStay) * raid * 0.6));
      }
    }
    return unopposed * atLeast(needs, withRaids(chances, raids, actors));
  }

  /** The chance that an enemy side is placed to win next turn. */
  #menaceOf({ lead, needs }: Contender): number {
    const chances: number[] = [];
    const raids: number[] = [];
    for (const { front, fate } of this.#strongholds) {
      const { foes } = front.site;
      const held = foes.some(({ player }) => areAllied(lead, player)) ? fate.foesStay / foes.length : 0;
      const open = fate.control * fate.exposure + (1 - fate.control) * (1 - fate.foesStay * (1 - THIRD_PARTY_EXPOSURE));
      if (held > 0.5) chances.push(held + (1 - held) * fate.exposure * 0.5);
      else raids.push(held + (1 - held) * open);
    }
    return chances.length + (lead.ally ? 3 : 2) < needs
      ? 0
      : atLeast(needs, withRaids(chances, raids, lead.ally ? 2 : 1));
  }

  /** The seat's chance of taking each stronghold that its side will not hold, next turn, the likeliest first. */
  #conquests(spice: number, reserves: number): number[] {
    const { table, seat } = this.#mind;
    const range = marchOf(
      seat,
      this.#strongholds.some(({ front, count }) => count > 0 && isCity(front.site.place.territory)),
    );
    const conquests: number[] = [];
    for (const target of this.#strongholds) {
      const { front, fate } = target;
      if (fate.control > 0.5) continue;
      let marching = 0;
      for (const { front: from, count } of this.posts) {
        if (count <= marching || from.fights || bordersTo(table, from.site.place, front.site.place) > range) continue;
        marching = Math.max(marching, from.site.stronghold ? (count - 1) * SORTIE : count * (1 - from.site.hazard));
      }
      const waiting = reserves + NEXT_TURN.forces;
      const sent = front.fare === 0 ? waiting : Math.min(waiting, (0.7 * spice) / front.fare);
      const might = mightOf(table, seat, marching + sent, 0, sent === 0 ? spice : spice - sent * front.fare);
      conquests.push(chanceOf((might - front.resistance - 1) / 2));
    }
    return conquests.sort((a, b) => b - a);
  }

  /** The chance that the seat's side is placed to win next turn. */
  #promise(conquests: number[]): number {
    const chances: number[] = [];
    for (const { fate } of this.#strongholds) if (fate.control > 0.5) chances.push(fate.lasts);
    const actors = this.survey.me.ally ? 2 : 1;
    return conquests.length === 0 || chances.length + actors + 1 < this.#needs
      ? 0
      : atLeast(this.#needs, withRaids(chances, conquests, actors));
  }

  /** On the last turn, the sietches decide between the Guild and the Fremen. */
  #equity(): number {
    const { table, seat } = this.#mind;
    const { me, heir, turnsLeft } = this.survey;
    const withFremen = seat === 'fremen' || me.ally === 'fremen';
    const { equity, inherits } = this.prices;
    if (turnsLeft > 0 || heir !== 'guild' || !isSeated(table, 'fremen') || withFremen === inherits) return equity;
    let undisturbed = 1;
    for (const { front, fate, count } of this.#strongholds) {
      const { place, foes, ally } = front.site;
      const isTueks = place.territory === 'tueks-sietch';
      if (!isTueks && place.territory !== 'sietch-tabr' && place.territory !== 'habbanya-sietch') continue;
      const disturbs = (faction: FactionId): boolean =>
        isTueks ? KEPT_OUT_OF_TUEKS.includes(faction) : faction !== 'fremen';
      const ours = (count > 0 && disturbs(seat)) || (ally && disturbs(ally.player.seat)) ? 1 - fate.foesStay : 0;
      const theirs = foes.some(({ player }) => disturbs(player.seat)) ? fate.foesStay : 0;
      undisturbed *= 1 - ours - theirs;
    }
    return withFremen ? undisturbed : 1 - undisturbed;
  }
}
