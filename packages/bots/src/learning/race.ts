/** A rough forecast of who holds each stronghold at the Mentat Pause. It is quick enough to ask of every candidate. */
import { bordersBetween, inStorm, waitingIn, type FactionId, type SeatView, type TerritoryId } from '@arrakis/engine';
import { mightOf, NO_FIELD_GUESS, ratesOf } from '../knowledge/might.js';
import { surveyOf, type Player, type Survey } from '../knowledge/survey.js';
import { oddsOf, Runner } from './runner.js';

/** The view through which a faction's secrets are read: one seat's for all, or in a whole world each one's own. */
export type Sight = (seat: FactionId) => SeatView;

/** A faction and its ally. Strengths are in dial points. */
export interface Side {
  members: Runner[];
  /** The strongholds that it needs on the board. */
  needs: number;
  /** By stronghold: its strength there, or `ABSENT`, and who would fight for it. */
  strengths: number[];
  holders: Runner[];
  /** How many members have yet to go. */
  goes: number;
}

/** A faction that has yet to go, with the strength that it could bring to each stronghold. */
interface Raider {
  runner: Runner;
  side: Side;
  strengths: number[];
}

export interface Chances {
  /** The strongholds that the side can expect to hold. */
  expected: number;
  wins: number;
  /** The chance of being one short, or better. */
  nearly: number;
}

export const ABSENT = -100;
/**
 * The chance that a faction which could take a stronghold goes for that one; and that a side goes for its best three,
 * with one go left or with two. These and the next four are fitted to 10,000 positions from games of `hard`.
 */
const EAGERNESS = { any: 0.46, alone: [0.47, 0.35, 0], allied: [0.47, 0.65, 0.2] } as const;
/** The chance that a battle's winner has a force left, and that an empty stronghold is not contested after all. */
const SURVIVES = 0.9;
const UNOPPOSED = 0.8;
/** The share of a purse that outlasts the auctions. */
const LEFT_TO_SHIP = 0.35;
/** What it is worth to be there first, in dial points. */
const COVER = 1;
const ORNITHOPTERS = 3;
const BEFORE_SHIPMENT: readonly string[] = ['setup', 'storm', 'blow', 'charity', 'bidding', 'revival'];

export class Race {
  readonly survey: Survey;
  readonly runners: Runner[] = [];
  readonly sides: Side[] = [];
  readonly #view: SeatView;
  readonly #raiders: Raider[] = [];
  readonly #stormed: boolean[];
  readonly #tally: number[] = [];
  /** By the places of two runners. */
  readonly #edges: number[] = [];

  /** `acting` is a seat whose shipment is being chosen, and so is not left to the forecast. */
  constructor(view: SeatView, sight: Sight = () => view, acting: FactionId | null = null) {
    const { table } = view;
    const { players, stacks, keeps } = (this.survey = surveyOf(view));
    const waiting = BEFORE_SHIPMENT.includes(table.phase) ? table.order : waitingIn(table, 'shipment');
    this.#view = view;
    this.#stormed = keeps.map(({ id }) => inStorm(table, id));
    for (const player of players) {
      const runner = new Runner(sight(player.seat), player, waiting.includes(player.seat));
      const side = this.sides.find(({ members }) => members[0]?.player.seat === player.ally) ?? this.#newSide(runner);
      side.members.push(runner);
      this.runners.push(runner);
      if (player.seat === acting) side.holders.fill(runner);
      else if (runner.yetToShip) side.goes++;
    }
    for (const runner of this.runners) for (const foe of this.runners) this.#edges.push(runner.edgeOver(foe));
    for (const { place, player, count, elite, hasNoField } of stacks) {
      const at = this.placeOf(place.territory);
      if (at < 0 || count === 0) continue;
      const runner = this.runnerOf(player.seat);
      const { strengths, holders } = this.sideOf(player.seat);
      const strength = this.strengthOf(runner, count + (hasNoField ? NO_FIELD_GUESS : 0), elite, runner.spice);
      if (strength <= (strengths[at] as number)) continue;
      strengths[at] = strength;
      holders[at] = runner;
    }
    for (const runner of this.runners)
      if (runner.yetToShip && runner.player.seat !== acting) this.#raiders.push(this.#raiderOf(runner));
  }

  runnerOf(seat: FactionId): Runner {
    for (const runner of this.runners) if (runner.player.seat === seat) return runner;
    throw new Error(`${seat} is not in this game`);
  }

  sideOf(seat: FactionId): Side {
    for (const side of this.sides) for (const { player } of side.members) if (player.seat === seat) return side;
    throw new Error(`${seat} is not in this game`);
  }

  /** A stronghold's place in `strengths`; −1 for any other territory. */
  placeOf(territory: TerritoryId): number {
    return this.survey.strongholds.indexOf(territory);
  }

  strengthOf({ player, prowess }: Runner, count: number, elite: number, spice: number): number {
    return count === 0 ? ABSENT : mightOf(ratesOf(this.#view, player.seat), count, elite, spice) + prowess;
  }

  edgeOf(runner: Runner, foe: Runner): number {
    const { runners } = this;
    return this.#edges[runners.indexOf(runner) * runners.length + runners.indexOf(foe)] as number;
  }

  /** The strength that a faction could ship, alone or to join some forces that march. */
  raidOf(runner: Runner, marching = 0): number {
    const { spice, player } = runner;
    const { seat, reserves } = player;
    const fare = seat === 'fremen' ? 0 : seat === 'guild' ? 0.5 : 1;
    const purse = this.#view.table.phase === 'movement' ? spice : LEFT_TO_SHIP * spice;
    const count = fare === 0 ? reserves.count : Math.min(reserves.count, Math.floor(purse / fare));
    return this.strengthOf(runner, count + marching, Math.min(count, reserves.elite), spice - count * fare);
  }

  /** The strongest shipment that an enemy of this side has yet to make. */
  threatTo(side: Side): number {
    let threat = ABSENT;
    for (const raider of this.#raiders)
      if (raider.side !== side) threat = Math.max(threat, raider.strengths.at(-1) as number);
    return threat;
  }

  /** The strength that a faction of this side must match in a stronghold: that of the strongest other side there. */
  rivalAt(side: Side, at: number, runner = side.holders[at] as Runner): number {
    let rival = ABSENT;
    for (const other of this.sides) {
      const strength = other.strengths[at] as number;
      if (other !== side && strength !== ABSENT)
        rival = Math.max(rival, strength - this.edgeOf(runner, other.holders[at] as Runner));
    }
    return rival;
  }

  /** The chance of keeping a stronghold that the side stands in. */
  holdOf(side: Side, at: number): number {
    const strength = side.strengths[at] as number;
    if (strength === ABSENT) return 0;
    const rival = this.rivalAt(side, at);
    if (rival !== ABSENT) return SURVIVES * oddsOf(strength, rival);
    if (this.#stormed[at]) return 1;
    let kept = 1;
    for (const raider of this.#raiders) {
      const raid = raider.strengths[at] as number;
      if (raider.side === side || raid === ABSENT) continue;
      kept *=
        1 - EAGERNESS.any * oddsOf(raid + this.edgeOf(raider.runner, side.holders[at] as Runner), strength + COVER);
    }
    return kept;
  }

  chancesOf(side: Side): Chances {
    const tally = this.#tally;
    tally.length = 0;
    tally.push(1);
    let [first, second, third] = [0, 0, 0];
    for (let at = 0; at < side.strengths.length; at++) {
      if (side.strengths[at] !== ABSENT) this.#count(this.holdOf(side, at));
      else if (side.goes > 0) {
        const odds = this.#takeOf(side, at);
        third = Math.max(third, Math.min(second, odds));
        second = Math.max(second, Math.min(first, odds));
        first = Math.max(first, odds);
      }
    }
    const eagerness = side.goes > 1 ? EAGERNESS.allied : EAGERNESS.alone;
    if (first > 0) this.#count(first * eagerness[0]);
    if (second > 0) this.#count(second * eagerness[1]);
    if (third > 0) this.#count(third * eagerness[2]);
    const chances = { expected: 0, wins: 0, nearly: 0 };
    for (let held = 0; held < tally.length; held++) {
      const chance = tally[held] as number;
      chances.expected += held * chance;
      if (held >= side.needs) chances.wins += chance;
      if (held >= side.needs - 1) chances.nearly += chance;
    }
    return chances;
  }

  /** The other sides that could win this turn. */
  menacesTo(side: Side): Side[] {
    return this.sides.filter((other) => other !== side && this.chancesOf(other).wins > 0);
  }

  /** The chance that one of these sides wins. */
  dangerFrom(menaces: readonly Side[]): number {
    let danger = 0;
    for (const side of menaces) danger += this.chancesOf(side).wins;
    return Math.min(1, danger);
  }

  /** The odds of the side's best raid on a stronghold. One that two other sides stand in is closed. */
  #takeOf(side: Side, at: number): number {
    let standing = 0;
    for (const { strengths } of this.sides) standing += Number(strengths[at] !== ABSENT);
    if (standing > 1 || this.#stormed[at]) return 0;
    let odds = 0;
    for (const { runner, side: own, strengths } of this.#raiders) {
      const raid = strengths[at] as number;
      if (own !== side || raid === ABSENT) continue;
      odds = Math.max(odds, standing === 0 ? UNOPPOSED : SURVIVES * oddsOf(raid, this.rivalAt(side, at, runner)));
    }
    return odds;
  }

  /** Its `strengths` end with that of a shipment alone. */
  #raiderOf(runner: Runner): Raider {
    const { stacks, keeps } = this.survey;
    const range = rangeOf(runner.player);
    const shipment = this.raidOf(runner);
    const strengths = keeps.map((keep) => {
      let marching = 0;
      for (const { player, place, count } of stacks) {
        if (player !== runner.player || !place.onArrakis || place.territory === keep.territory) continue;
        const spare = place.terrain === 'stronghold' ? count - 1 : count;
        if (spare > marching && bordersBetween(place, keep) <= range) marching = spare;
      }
      return marching > 0 ? this.raidOf(runner, marching) : shipment;
    });
    strengths.push(shipment);
    return { runner, side: this.sideOf(runner.player.seat), strengths };
  }

  /** Adds one more stronghold, held by this chance, to the chances of holding each number of them. */
  #count(chance: number): void {
    const tally = this.#tally;
    tally.push(0);
    for (let held = tally.length - 1; held >= 0; held--)
      tally[held] = (tally[held] as number) * (1 - chance) + (held > 0 ? (tally[held - 1] as number) * chance : 0);
  }

  #newSide(first: Runner): Side {
    const { strongholds } = this.survey;
    const { needs, offBoard } = first.player;
    const [strengths, holders] = [strongholds.map(() => ABSENT), strongholds.map(() => first)];
    const side = { members: [], needs: needs - offBoard, strengths, holders, goes: 0 };
    this.sides.push(side);
    return side;
  }
}

/** How far a faction's forces move, going by the usual rules. */
export const rangeOf = ({ seat, hasCity }: Player, entersCity = false): number =>
  hasCity || entersCity ? ORNITHOPTERS : seat === 'fremen' ? 2 : 1;

/** The race as a seat sees it while it decides. */
export const raceOf = (view: SeatView): Race =>
  view.memo('race', () => new Race(view, undefined, view.table.shipmentTurn?.seat));
