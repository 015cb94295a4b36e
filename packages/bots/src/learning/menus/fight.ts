/** The battle at hand, sized up roughly: what it is for, and the odds of a plan against the foe's likely ones. */
import { argsOf, planOptions, type PlanLeader, type SeatView } from '@arrakis/engine';
import { strengthAgainst, strengthOfLeader } from '../../knowledge/clash.js';
import { duelOf, headStartOf, topOf, type Duel, type Rung } from '../../knowledge/duel.js';
import { sum } from '../../knowledge/lists.js';
import { ranked } from '../../knowledge/numbers.js';
import { battleOf, isCity, locationsOf, spiceAt } from '../../knowledge/table.js';
import type { Prospect } from '../../medium/battle.js';
import { ASKED, BATTLE } from '../features/options.js';
import { ABSENT, raceOf } from '../race.js';
import { saturate, type Sparse } from '../sparse.js';
import { describeRival, Standing } from './rivals.js';

/** One leader and its cards against the foe's. */
export interface Matchup {
  /** The ways that the leaders' fates can fall: how likely each is, and the seat's lead before the dials. */
  fates: { chance: number; lead: number }[];
  lead: number;
  /** The chance of a win by a traitor, whatever is dialed. */
  betrayed: number;
}

/** How often the foe leads with its best leader and its next; and dials none, a third, two thirds or all that it could. */
const LEADS = [0.7, 0.3] as const;
const DIALS = [0.15, 0.2, 0.35, 0.3] as const;
const KWISATZ_HADERACH = 2;

export class Fight {
  readonly foeLeaders: readonly [PlanLeader, PlanLeader];
  /** The seat's forces and highest dial, its spice, and the foe's forces. */
  readonly army: number;
  readonly top: number;
  readonly spice: number;
  readonly foeArmy: number;
  readonly forStronghold: boolean;
  /** What winning rather than losing adds to the side's chances of the game. */
  readonly forGame = { win: 0, nearly: 0, safety: 0 };
  /** What the ground is worth, in forces. */
  readonly prize: number;
  readonly #view: SeatView;
  readonly #duel: Duel;
  readonly #foeTop: number;
  readonly #groundSpice: number;
  readonly #later: number;

  constructor(view: SeatView, top: Rung, later: number) {
    const duel = (this.#duel = duelOf(view));
    const { told, leaders } = duel.theirs;
    const [first = null, second = first] =
      told.leader === undefined ? ranked(leaders, strengthOfLeader) : [told.leader];
    const { territory } = battleOf(view.table);
    this.#view = view;
    this.#later = later;
    this.#foeTop = topOf(duel.foeLadder).dial;
    this.#groundSpice = sum(locationsOf(territory), (location) => spiceAt(view.table, location));
    this.foeLeaders = [first, second];
    this.army = sum(duel.own.worth, ({ count }) => count);
    this.top = top.dial;
    this.spice = view.secrets.spice;
    this.foeArmy = topOf(duel.foeLadder).lost;
    this.forStronghold = this.#weighStakes();
    const { win, safety } = this.forGame;
    this.prize = 3 + (this.forStronghold ? 4 : this.#groundSpice / 3) + 30 * (win + safety);
  }

  describe(out: Sparse): void {
    const { foe, winsTies, unknown, theirs, own } = this.#duel;
    describeRival(out, this.#view, foe);
    if (this.#view.prompt?.decision === 'prescience/answer')
      out.add(ASKED[argsOf(this.#view, 'prescience/answer').element]);
    out.flag(BATTLE.stronghold, this.forStronghold);
    out.flag(BATTLE.city, isCity(battleOf(this.#view.table).territory));
    out.add(BATTLE.spice, this.#groundSpice / 8);
    out.add(BATTLE.forces, 2 * saturate(this.army, 6));
    out.add(BATTLE['foe-forces'], 2 * saturate(this.foeArmy, 6));
    out.add(BATTLE['top-dial'], this.top / 8);
    out.add(BATTLE['foe-top-dial'], this.#foeTop / 8);
    out.add(BATTLE['top-lead'], 2 * saturate(this.top - this.#foeTop, 4));
    out.flag(BATTLE['wins-ties'], winsTies);
    out.add(BATTLE['more-battles'], this.#later);
    out.add(BATTLE['foe-unseen-cards'], unknown / 3);
    out.flag(BATTLE['told-leader'], theirs.told.leader !== undefined);
    out.flag(BATTLE['told-dial'], theirs.told.dial !== undefined);
    out.flag(BATTLE['told-card'], theirs.told.weapon !== undefined || theirs.told.defense !== undefined);
    out.flag(BATTLE['foe-told'], Object.keys(own.told).length > 0);
    out.flag(BATTLE['sure-traitor'], this.#isTraitor(this.foeLeaders[0]));
    out.add(BATTLE['for-win'], 2 * this.forGame.win);
    out.add(BATTLE['for-nearly'], this.forGame.nearly);
    out.add(BATTLE['for-safety'], 2 * this.forGame.safety);
  }

  matchup(leader: PlanLeader, { kill, death, explosion }: Prospect): Matchup {
    const start = headStartOf(this.#view) + (this.#duel.winsTies ? 0.25 : -0.25);
    const bonus = leader !== null && planOptions(this.#view).kwisatzHaderach ? KWISATZ_HADERACH : 0;
    const matchup: Matchup = { fates: [], lead: 0, betrayed: 0 };
    const fate = (chance: number, lead: number): void => {
      if (chance > 0) matchup.fates.push({ chance: chance * (1 - explosion), lead });
      matchup.lead += chance * lead;
    };
    this.foeLeaders.forEach((foeLeader, rank) => {
      const share = LEADS[rank] ?? 0;
      if (this.#isTraitor(foeLeader)) return void (matchup.betrayed += share);
      const [own, theirs] = [strengthAgainst(leader, foeLeader) + bonus, strengthAgainst(foeLeader, leader)];
      fate(share * (1 - death) * (1 - kill), start + own - theirs);
      fate(share * (1 - death) * kill, start + own);
      fate(share * death * (1 - kill), start - theirs);
      fate(share * death * kill, start);
    });
    return matchup;
  }

  /** The chance of winning with this dial, if the foe dials so many thirds of what it could. */
  beats({ fates, betrayed }: Matchup, dial: number, thirds: number): number {
    const { told } = this.#duel.theirs;
    const against = told.dial ?? (this.#foeTop * thirds) / 3;
    // A dial between none and all is only a guess, so near it the odds rise gently.
    const doubt = told.dial !== undefined || thirds % 3 === 0 ? 0.25 : 0.25 + this.#foeTop / 6;
    let odds = betrayed;
    for (const { chance, lead } of fates)
      odds += chance * Math.max(0, Math.min(1, 0.5 + (dial + lead - against) / (2 * doubt)));
    return odds;
  }

  oddsOf(matchup: Matchup, dial: number): number {
    let odds = 0;
    for (let thirds = 0; thirds < DIALS.length; thirds++)
      odds += (DIALS[thirds] as number) * this.beats(matchup, dial, thirds);
    return odds;
  }

  #isTraitor(leader: PlanLeader): boolean {
    const { seat, secrets } = this.#view;
    return this.#duel.own.callers.includes(seat) && secrets.traitors.some((id) => id === leader);
  }

  /** Fills in `forGame`. False if the battle is not for a stronghold. */
  #weighStakes(): boolean {
    const race = raceOf(this.#view);
    const at = race.placeOf(battleOf(this.#view.table).territory);
    if (at < 0) return false;
    const [own, foe] = [race.sideOf(this.#view.seat), race.sideOf(this.#duel.foe)];
    const [won, lost] = [foe, own].map((loser) => {
      const { strengths } = loser;
      loser.strengths = strengths.with(at, ABSENT);
      const standing = new Standing(race, own, [foe]);
      loser.strengths = strengths;
      return standing;
    });
    if (won && lost) {
      this.forGame.win = won.own.wins - lost.own.wins;
      this.forGame.nearly = won.own.nearly - lost.own.nearly;
      this.forGame.safety = lost.danger - won.danger;
    }
    return true;
  }
}
