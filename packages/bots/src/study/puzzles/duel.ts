/** One seat's plans, set by the engine against every plan that the foe could make. */
import {
  battleResult,
  battleTerms,
  callersAgainst,
  freeSpice,
  isLegal,
  knownHand,
  knownTraitors,
  legalDials,
  matchingSets,
  planOptions,
  statusOf,
  type ActionOf,
  type BattleResult,
  type Combatant,
  type FactionId,
  type Game,
  type SeatView,
  type TraitorId,
} from '@arrakis/engine';
import { range } from '../trial.js';

export type Plan = ActionOf<'plan'>;
type Arms = Omit<Plan, 'dial' | 'spice'>;
export type Rung = Required<Pick<Plan, 'dial' | 'spice'>>;

export const foeOf = (view: SeatView): Combatant => {
  const [aggressor, defender] = battleTerms(view).sides;
  return aggressor.lead === view.seat ? defender : aggressor;
};

export const unseenInHand = (view: SeatView, seat: FactionId): number =>
  statusOf(view.table, seat).handSize - knownHand(view, seat).length;

export function* armsOf(view: SeatView): Generator<Arms> {
  const { leaders, cards, kwisatzHaderach } = planOptions(view);
  for (const leader of leaders)
    for (const weapon of cards('weapon', leader))
      for (const defense of cards('defense', leader))
        yield { type: 'plan', leader, weapon, defense, ...(kwisatzHaderach && leader && { kwisatzHaderach }) };
}

/** Every dial with its spice, the highest first. */
export function ladderOf(view: SeatView): Rung[] {
  const { worth, mostSpice, allows } = planOptions(view);
  const rungs = range(0, mostSpice + 1).flatMap((spice) => legalDials(worth, spice).map((dial) => ({ dial, spice })));
  return rungs.filter(allows).sort((a, b) => b.dial - a.dial || a.spice - b.spice);
}

/** The fewest forces that a win with this dial costs. */
export function lossOf(view: SeatView, { dial, spice = 0 }: Pick<Plan, 'dial' | 'spice'>): number {
  return Math.min(...matchingSets(planOptions(view).worth, dial, spice).map(({ regular, elite }) => regular + elite));
}

/** The dials of a side's that are worth trying. */
type Dials = (view: SeatView) => Rung[];

const highest: Dials = (view) => ladderOf(view).slice(0, 1);

/** Each leader and pair of cards that the foe holds and may play in one of these worlds, with that world. */
function threatsIn(worlds: Iterable<Game>, foe: FactionId, dialsOf: Dials): Map<Plan, Game> {
  const hands = new Set<string>();
  const found = new Set<string>();
  const threats = new Map<Plan, Game>();
  for (const world of worlds) {
    const view = world.view(foe);
    const { secrets } = view;
    const means = [...secrets.hand.toSorted(), freeSpice(secrets)].join();
    if (hands.has(means)) continue;
    hands.add(means);
    for (const rung of dialsOf(view)) {
      for (const arms of armsOf(view)) {
        const plan = { ...arms, ...rung };
        const key = JSON.stringify(plan);
        if (found.has(key) || !isLegal(view, plan)) continue;
        found.add(key);
        threats.set(plan, world);
      }
    }
  }
  return threats;
}

const cardOf = ({ leader }: Plan): TraitorId | null => (leader === 'cheap-hero' ? 'cheap-hero-traitor' : leader);

/** One seat's side of a battle, against all that the foe could do. */
export class Duel {
  readonly foe: FactionId;
  readonly threats: Plan[];
  /** For each threat, a world in which the foe can play it. */
  readonly worlds: ReadonlyMap<Plan, Game>;

  constructor(
    readonly view: SeatView,
    worlds: Iterable<Game>,
    dialsOf = highest,
    readonly callsTraitors = true,
  ) {
    this.foe = foeOf(view).lead;
    this.worlds = threatsIn(worlds, this.foe, dialsOf);
    this.threats = [...this.worlds.keys()];
  }

  /** Only the traitors that the seat knows of are called. */
  resultOf(own: Plan, theirs: Plan): BattleResult {
    const { view, foe } = this;
    const isBetrayed = (lead: FactionId, plan: Plan): boolean =>
      this.callsTraitors &&
      callersAgainst(view, lead).some((caller) => knownTraitors(view, caller).some((card) => card === cardOf(plan)));
    const traitors = [...(isBetrayed(view.seat, own) ? [view.seat] : []), ...(isBetrayed(foe, theirs) ? [foe] : [])];
    return battleResult(view, { [view.seat]: own, [foe]: theirs }, { traitors });
  }

  /** A plan of the foe's that refutes this one: by default, by not being beaten. It is tried first next time. */
  refutationOf(
    own: Plan,
    refutes = (theirs: Plan): boolean => this.resultOf(own, theirs).winner !== this.view.seat,
  ): Plan | undefined {
    const at = this.threats.findIndex(refutes);
    if (at < 0) return undefined;
    this.threats.unshift(...this.threats.splice(at, 1));
    return this.threats[0];
  }

  /** For each leader and pair of cards that can be safe, the plan that loses least. The cheapest come first. */
  safePlans(): Plan[] {
    const { view } = this;
    const ladder = ladderOf(view);
    const byLoss = ladder.map((rung) => ({ rung, loss: lossOf(view, rung) })).sort((a, b) => a.loss - b.loss);
    const isSafe = (plan: Plan): boolean => isLegal(view, plan) && !this.refutationOf(plan);
    const cardsIn = ({ weapon, defense }: Plan): number => Number(!!weapon) + Number(!!defense);
    return [...armsOf(view)]
      .filter((arms) => ladder[0] && isSafe({ ...arms, ...ladder[0] }))
      .flatMap((arms) => byLoss.map(({ rung }) => ({ ...arms, ...rung })).find(isSafe) ?? [])
      .sort((a, b) => lossOf(view, a) - lossOf(view, b) || cardsIn(a) - cardsIn(b));
  }
}
