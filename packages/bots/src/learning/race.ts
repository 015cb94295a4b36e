/** A rough forecast of who holds each stronghold at the Mentat Pause. It is quick enough to ask of every candidate. */
import { inStorm, knownHand, waitingIn, type FactionId, type SeatView, type TerritoryId } from '@arrakis/engine';
import { holdsKind } from '../knowledge/cards.js';
import { mightOf, NO_FIELD_GUESS, ratesOf } from '../knowledge/might.js';
import { chanceOf } from '../knowledge/numbers.js';
import { prowessOf, spiceOf, surveyOf, type Player, type Survey } from '../knowledge/survey.js';
import { locationsOf, must } from '../knowledge/table.js';

/** The view through which a faction's secrets are read: one seat's for all, or in a whole world each one's own. */
export type Sight = (seat: FactionId) => SeatView;

/** One faction, and one side: a faction and its ally. Strengths are in dial points. */
export interface Runner {
  player: Player;
  side: Side;
  spice: number;
  prowess: number;
  /** The strength that it could ship. */
  raid: number;
  yetToShip: boolean;
}

export interface Side {
  members: Runner[];
  /** The strongholds that it needs on the board. */
  needs: number;
  /** By stronghold: its strength there, or `ABSENT`. */
  strengths: number[];
  /** The strongest shipment or flight that it has yet to make this turn, and how many members have yet to go. */
  raid: number;
  goes: number;
}

export interface Chances {
  /** The strongholds that the side can expect to hold. */
  expected: number;
  wins: number;
  /** The chance of being one short, or better. */
  nearly: number;
}

export const ABSENT = -100;
/** The lead in dial points that wins about 7 battles in 10. */
const SPREAD = 2.5;
/** The chance that a side which could take a stronghold goes for that one; and for its best two, by ship and by move. */
const EAGERNESS = { any: 0.3, first: 0.7, second: 0.3 };
/** The forces that a stack with ornithopters is expected to leave behind. */
const HOME_GUARD = 2;
const BEFORE_SHIPMENT: readonly string[] = ['setup', 'storm', 'blow', 'charity', 'bidding', 'revival'];

export const oddsOf = (strength: number, against: number): number => chanceOf((2 * (strength - against)) / SPREAD);

function runnerOf(view: SeatView, player: Player, side: Side, waiting: readonly FactionId[]): Runner {
  const { seat, reserves, cards } = player;
  const spice = spiceOf(view, seat);
  const hand = knownHand(view, seat);
  const arms = Number(holdsKind(hand, 'weapon')) + Number(holdsKind(hand, 'defense'));
  const prowess = prowessOf(player, 0.8 * (cards - hand.length) + 0.2 * hand.length + 1.6 * arms);
  const fare = seat === 'fremen' ? 0 : seat === 'guild' ? 0.5 : 1;
  const count = fare === 0 ? reserves.count : Math.min(reserves.count, Math.floor((0.7 * spice) / fare));
  const might = mightOf(ratesOf(view, seat), count, Math.min(count, reserves.elite), spice - count * fare);
  return {
    player,
    side,
    spice,
    prowess,
    raid: count > 0 ? might + prowess : ABSENT,
    yetToShip: waiting.includes(seat),
  };
}

export class Race {
  readonly survey: Survey;
  readonly runners: Runner[] = [];
  readonly sides: Side[] = [];
  readonly #view: SeatView;
  readonly #stormed: boolean[];
  readonly #tally: number[] = [];

  /** `acting` is a seat whose shipment is being chosen, and so is not left to the forecast. */
  constructor(view: SeatView, sight: Sight = () => view, acting: FactionId | null = null) {
    const { table } = view;
    const { players, stacks, strongholds } = (this.survey = surveyOf(view));
    const waiting = BEFORE_SHIPMENT.includes(table.phase) ? table.order : waitingIn(table, 'shipment');
    this.#view = view;
    this.#stormed = strongholds.map((each) => inStorm(table, must(locationsOf(each)[0], 'a location')));
    for (const player of players) {
      const side = this.runners.find((each) => each.player.seat === player.ally)?.side ?? this.#newSide(player);
      const runner = runnerOf(sight(player.seat), player, side, waiting);
      side.members.push(runner);
      this.runners.push(runner);
      if (!runner.yetToShip || player.seat === acting) continue;
      side.raid = Math.max(side.raid, runner.raid);
      side.goes++;
    }
    for (const { place, player, count, elite, hasNoField } of stacks) {
      const at = this.placeOf(place.territory);
      const runner = this.runnerOf(player.seat);
      if (runner.yetToShip && player.seat !== acting && player.hasCity && place.onArrakis && count > HOME_GUARD) {
        const march = this.strengthOf(runner, count - HOME_GUARD, 0, runner.spice);
        runner.side.raid = Math.max(runner.side.raid, march);
      }
      if (at < 0 || count === 0) continue;
      const strength = this.strengthOf(runner, count + (hasNoField ? NO_FIELD_GUESS : 0), elite, runner.spice);
      runner.side.strengths[at] = Math.max(runner.side.strengths[at] as number, strength);
    }
  }

  runnerOf(seat: FactionId): Runner {
    for (const runner of this.runners) if (runner.player.seat === seat) return runner;
    throw new Error(`${seat} is not in this game`);
  }

  /** A stronghold's place in `strengths`; −1 for any other territory. */
  placeOf(territory: TerritoryId): number {
    return this.survey.strongholds.indexOf(territory);
  }

  strengthOf({ player, prowess }: Runner, count: number, elite: number, spice: number): number {
    return count === 0 ? ABSENT : mightOf(ratesOf(this.#view, player.seat), count, elite, spice) + prowess;
  }

  /** The strongest shipment that an enemy of this side has yet to make. */
  threatTo(side: Side): number {
    let threat = ABSENT;
    for (const other of this.sides) if (other !== side) threat = Math.max(threat, other.raid);
    return threat;
  }

  /** The strength of the strongest other side in a stronghold. */
  rivalAt(side: Side, at: number): number {
    let rival = ABSENT;
    for (const other of this.sides) if (other !== side) rival = Math.max(rival, other.strengths[at] as number);
    return rival;
  }

  /** The chance of keeping a stronghold that the side stands in. */
  holdOf(side: Side, at: number): number {
    const strength = side.strengths[at] as number;
    if (strength === ABSENT) return 0;
    const rival = this.rivalAt(side, at);
    if (rival !== ABSENT) return oddsOf(strength, rival);
    const threat = this.#stormed[at] ? ABSENT : this.threatTo(side);
    return threat === ABSENT ? 1 : 1 - EAGERNESS.any * oddsOf(threat, strength);
  }

  chancesOf(side: Side): Chances {
    const tally = this.#tally;
    tally.length = 0;
    tally.push(1);
    let [first, second] = [0, 0];
    for (let at = 0; at < side.strengths.length; at++) {
      if (side.strengths[at] !== ABSENT) this.#count(this.holdOf(side, at));
      else if (side.raid !== ABSENT && !this.#stormed[at]) {
        const odds = oddsOf(side.raid, this.rivalAt(side, at));
        second = Math.max(second, Math.min(first, odds));
        first = Math.max(first, odds);
      }
    }
    if (first > 0) this.#count(first * EAGERNESS.first);
    if (second > 0) this.#count(second * (side.goes > 1 ? EAGERNESS.first : EAGERNESS.second));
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

  /** Adds one more stronghold, held by this chance, to the chances of holding each number of them. */
  #count(chance: number): void {
    const tally = this.#tally;
    tally.push(0);
    for (let held = tally.length - 1; held >= 0; held--)
      tally[held] = (tally[held] as number) * (1 - chance) + (held > 0 ? (tally[held - 1] as number) * chance : 0);
  }

  #newSide({ needs, offBoard }: Player): Side {
    const strengths = this.survey.strongholds.map(() => ABSENT);
    const side = { members: [], needs: needs - offBoard, strengths, raid: ABSENT, goes: 0 };
    this.sides.push(side);
    return side;
  }
}

/** The race as a seat sees it while it decides. */
export const raceOf = (view: SeatView): Race =>
  view.memo('race', () => new Race(view, undefined, view.table.shipmentTurn?.seat));
