/** Battle plans that win whatever the foe plays, found by setting each against every plan that the foe could make. */
import {
  countForces,
  knownSpice,
  nameOf,
  planOptions,
  type BattleResult,
  type FactionId,
  type Game,
  type SeatView,
} from '@arrakis/engine';
import { range, Trial, type Line } from '../trial.js';
import { counted, describePlan } from '../words.js';
import { Duel, foeOf, lossOf, unseenInHand, type Plan } from './duel.js';
import type { Labels, Problem, Verdict } from './puzzle.js';

/** Enough to turn up every pair of cards that two unseen ones could be. A few are enough to rule most battles out. */
const WORLDS = 2000;
const FIRST_WORLDS = 12;
const MOST_UNSEEN_CARDS = 2;

function duelIn(game: Game, seat: FactionId, worlds: number): Duel {
  const trial = new Trial(game, seat, 'check');
  function* sampled(): Generator<Game> {
    for (const index of range(0, worlds)) yield trial.world(index);
  }
  return new Duel(trial.view, sampled());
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
    const duel = duelIn(game, seat, worlds);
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
  const duel = duelIn(game, seat, WORLDS);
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
  const duel = duelIn(game, seat, WORLDS);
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
