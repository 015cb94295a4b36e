/** Battle plans that win whatever the foe plays, found by setting each against every plan that the foe could make. */
import {
  battleResult,
  battleTerms,
  callersAgainst,
  countForces,
  freeSpice,
  isLegal,
  knownHand,
  knownSpice,
  knownTraitors,
  legalDials,
  matchingSets,
  nameOf,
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
import { range, Trial, type Line } from '../trial.js';
import { counted, describePlan } from '../words.js';
import type { Labels, Problem, Verdict } from './puzzle.js';

type Plan = ActionOf<'plan'>;
type Arms = Omit<Plan, 'dial' | 'spice'>;
type Rung = Required<Pick<Plan, 'dial' | 'spice'>>;

/** Enough to turn up every pair of cards that two unseen ones could be. A few are enough to rule most battles out. */
const WORLDS = 2000;
const FIRST_WORLDS = 12;
const MOST_UNSEEN_CARDS = 2;

const foeOf = (view: SeatView): Combatant => {
  const [aggressor, defender] = battleTerms(view).sides;
  return aggressor.lead === view.seat ? defender : aggressor;
};

const unseenInHand = (view: SeatView, seat: FactionId): number =>
  statusOf(view.table, seat).handSize - knownHand(view, seat).length;

function* armsOf(view: SeatView): Generator<Arms> {
  const { leaders, cards, kwisatzHaderach } = planOptions(view);
  for (const leader of leaders)
    for (const weapon of cards('weapon', leader))
      for (const defense of cards('defense', leader))
        yield { type: 'plan', leader, weapon, defense, ...(kwisatzHaderach && leader && { kwisatzHaderach }) };
}

/** Every dial with its spice, the highest first. */
function ladderOf(view: SeatView): Rung[] {
  const { worth, mostSpice, allows } = planOptions(view);
  const rungs = range(0, mostSpice + 1).flatMap((spice) => legalDials(worth, spice).map((dial) => ({ dial, spice })));
  return rungs.filter(allows).sort((a, b) => b.dial - a.dial || a.spice - b.spice);
}

/** The fewest forces that a win with this dial costs. */
function lossOf(view: SeatView, { dial, spice = 0 }: Pick<Plan, 'dial' | 'spice'>): number {
  return Math.min(...matchingSets(planOptions(view).worth, dial, spice).map(({ regular, elite }) => regular + elite));
}

/** Each leader and pair of cards that the foe may hold and play, at its highest dial. */
function threatsIn(trial: Trial, worlds: number): Plan[] {
  const { lead } = foeOf(trial.view);
  const hands = new Set<string>();
  const threats = new Map<string, Plan>();
  for (const index of range(0, worlds)) {
    const view = trial.world(index).view(lead);
    const { secrets } = view;
    const means = [...secrets.hand.toSorted(), freeSpice(secrets)].join();
    if (hands.has(means)) continue;
    hands.add(means);
    const [highest] = ladderOf(view);
    for (const arms of highest ? armsOf(view) : []) {
      const plan = { ...arms, ...highest } as Plan;
      const key = JSON.stringify(plan);
      if (!threats.has(key) && isLegal(view, plan)) threats.set(key, plan);
    }
  }
  return [...threats.values()];
}

const cardOf = ({ leader }: Plan): TraitorId | null => (leader === 'cheap-hero' ? 'cheap-hero-traitor' : leader);

/** One seat's side of a battle, against all that the foe could do. */
class Duel {
  readonly view: SeatView;
  readonly foe: FactionId;
  readonly threats: Plan[];

  constructor(game: Game, seat: FactionId, worlds: number) {
    const trial = new Trial(game, seat, 'check');
    this.view = trial.view;
    this.foe = foeOf(this.view).lead;
    this.threats = threatsIn(trial, worlds);
  }

  /** Only the traitors that the seat knows of are called. */
  resultOf(own: Plan, theirs: Plan): BattleResult {
    const { view, foe } = this;
    const isBetrayed = (lead: FactionId, plan: Plan): boolean =>
      callersAgainst(view, lead).some((caller) => knownTraitors(view, caller).some((card) => card === cardOf(plan)));
    const traitors = [...(isBetrayed(view.seat, own) ? [view.seat] : []), ...(isBetrayed(foe, theirs) ? [foe] : [])];
    return battleResult(view, { [view.seat]: own, [foe]: theirs }, { traitors });
  }

  /** A plan of the foe's that this one does not beat. It is tried first next time. */
  refutationOf(own: Plan): Plan | undefined {
    const at = this.threats.findIndex((theirs) => this.resultOf(own, theirs).winner !== this.view.seat);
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

/** These bring choices after the reveal, or spice that the foe cannot count, which no list of plans takes in. */
const BEYOND_PLANS: readonly FactionId[] = ['richese', 'choam', 'ecaz'];

/** Whether the two plans alone decide the battle, and few enough of the foe's means are hidden to count them. */
function isCountable(view: SeatView): boolean {
  const { config, veiled } = view.table;
  const { rules, modules, houseRules, factions } = config;
  if (modules.length > 0 || houseRules || factions.some((faction) => BEYOND_PLANS.includes(faction))) return false;
  const { lead, forces, worth, told } = foeOf(view);
  const { least, most } = knownSpice(view, lead);
  const spiceIsKnown = least === most || least >= countForces(forces) || worth.every((each) => each.supported === null);
  const isOpen = 'leader' in told && 'dial' in told;
  // Sampled worlds only guess at the Kwisatz Haderach, and a captive could be any of several leaders.
  const hasSecretLeader = (lead === 'atreides' && rules === 'advanced') || veiled.some(({ by }) => by === lead);
  return spiceIsKnown && !isOpen && !hasSecretLeader && unseenInHand(view, lead) <= MOST_UNSEEN_CARDS;
}

/** Null unless the seat is to make a plan, and can win for certain with some of its forces but not with none. */
export function findSafePlan(game: Game, seat: FactionId): Problem | null {
  const view = game.view(seat);
  if (view.prompt?.decision !== 'plan/plan' || !isCountable(view)) return null;
  const forces = planOptions(view).worth.reduce((sum, { count }) => sum + count, 0);
  const bestIn = (worlds: number): Plan | undefined => {
    const duel = new Duel(game, seat, worlds);
    const [best] = duel.safePlans();
    // With no card on either side it would be a sum, and no more.
    const hasCards = [best, ...duel.threats].some((plan) => plan?.weapon || plan?.defense);
    return best && hasCards && lossOf(view, best) > 0 && lossOf(view, best) < forces ? best : undefined;
  };
  const best = bestIn(FIRST_WORLDS) && bestIn(WORLDS);
  return best ? { game: game.clone(), seat, goal: 'safe-plan', answer: [best] } : null;
}

function totalsOf({ sides }: BattleResult, seat: FactionId): { own: number; theirs: number } {
  const totalOf = (own: boolean): number => sides.find(({ lead }) => (lead === seat) === own)?.total ?? NaN;
  return { own: totalOf(true), theirs: totalOf(false) };
}

function describeDefeat(duel: Duel, own: Plan, theirs: Plan): string {
  const { seat } = duel.view;
  const result = duel.resultOf(own, theirs);
  const reply = `${nameOf('faction', duel.foe)} could play ${describePlan(theirs)}`;
  if (result.kind === 'explosion') return `${reply}: a Lasgun meets a Shield, and nobody wins.`;
  if (result.kind !== 'totals') return `Your leader is known to be a traitor, and would be called.`;
  const totals = totalsOf(result, seat);
  const killed = result.sides.some(({ lead, leaderKilled }) => lead === seat && leaderKilled);
  const score = totals.own === totals.theirs ? `the tie at ${totals.own}` : `${totals.own} to ${totals.theirs}`;
  return `${reply}: ${killed ? 'your leader is killed, and ' : ''}you lose ${score}.`;
}

/** The foe's plan that comes nearest to beating a safe one, with the totals. */
function closestTo(duel: Duel, own: Plan): { plan: Plan; own: number; theirs: number } | undefined {
  return duel.threats
    .map((plan) => ({ plan, ...totalsOf(duel.resultOf(own, plan), duel.view.seat) }))
    .filter((each) => !Number.isNaN(each.own))
    .sort((a, b) => a.own - a.theirs - (b.own - b.theirs))[0];
}

export function checkSafePlan({ game, seat, answer }: Problem, line: Line): Verdict {
  const [own, best] = [line[0] as Plan, answer[0] as Plan];
  const duel = new Duel(game, seat, WORLDS);
  const refutation = duel.refutationOf(own);
  if (refutation) return { good: false, reason: describeDefeat(duel, own, refutation) };
  const loss = lossOf(duel.view, own);
  const safe = `It wins whatever they play, for ${counted(loss, 'force')}.`;
  if (loss > lossOf(duel.view, best)) return { good: false, reason: `${safe} Another safe plan costs fewer.` };
  const closest = closestTo(duel, own);
  if (!closest) return { good: true, reason: safe };
  const score = closest.own === closest.theirs ? `the tie at ${closest.own}` : `${closest.own} to ${closest.theirs}`;
  return { good: true, reason: `${safe} Against their best, ${describePlan(closest.plan)}, you win ${score}.` };
}

/** Harder by a step if the foe holds unseen cards, and by another if it takes both cards, or the Voice or Prescience. */
export function labelSafePlan({ game, seat, answer }: Problem): Labels {
  const best = answer[0] as Plan;
  const duel = new Duel(game, seat, WORLDS);
  const { voice, told } = foeOf(duel.view);
  const closest = closestTo(duel, best);
  const killed = closest && duel.resultOf(best, closest.plan).sides.filter(({ leaderKilled }) => leaderKilled);
  const themes = {
    'the Voice': voice !== null,
    Prescience: Object.keys(told).length > 0,
    'unseen cards': unseenInHand(duel.view, duel.foe) > 0,
    'kill the leader': killed?.some(({ lead }) => lead !== seat),
    'lose your leader': killed?.some(({ lead }) => lead === seat),
    'the right defense': !!best.defense,
    'spice support': !!best.spice,
    'winning the tie': closest !== undefined && closest.own === closest.theirs,
  };
  const isInvolved = themes['the Voice'] || themes.Prescience || (!!best.weapon && !!best.defense);
  return {
    themes: Object.entries(themes).flatMap(([theme, applies]) => (applies ? theme : [])),
    difficulty: 1 + Number(themes['unseen cards']) + Number(isInvolved),
  };
}
