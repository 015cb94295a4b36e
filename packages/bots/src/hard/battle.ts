/** The seat's own plans are scored against many that the foe may make, by what the position is worth afterwards. */
import { planOptions, type PlanLeader, type SeatView } from '@arrakis/engine';
import { answersFrom } from '../basics.js';
import type { Advice } from '../bot.js';
import { strengthOfLeader, type Arms } from '../knowledge/clash.js';
import { armsFor, duelOf, isAllowed } from '../knowledge/duel.js';
import { best } from '../knowledge/numbers.js';
import { betrayalChance } from './beliefs.js';
import { bestAdviceFirst } from './campaign.js';
import { modelledPlans, type FoePlan } from './foe-plans.js';
import { LOYALTY } from './matchup.js';
import { Planner, type PlanAdvice } from './planner.js';
import { roughStakes } from './rough-stakes.js';
import { stakesOf, type Stakes } from './stakes.js';
import type { Mind, Playbook } from './weights.js';

/** The leaders that may fight, each with its chance of being a traitor. */
function leadersOf(view: SeatView): { leader: PlanLeader; betrayal: number }[] {
  const { leaders, kwisatzHaderach } = planOptions(view);
  return leaders
    .filter((leader) => isAllowed(view, { leader }))
    .map((leader) => ({ leader, betrayal: kwisatzHaderach ? 0 : betrayalChance(view, leader, duelOf(view).foe) }));
}

/** The best dials for each leader and pair of cards that is worth trying, best first. */
export function scorePlans(mind: Mind, foePlans: readonly FoePlan[], stakes: Stakes): Advice[] {
  const { view, weights } = mind;
  const planner = new Planner(mind, foePlans, stakes);
  const leaders = view.memo('plan-risks', () => leadersOf(view));
  const advice: PlanAdvice[] = [];
  const tryWith = ({ leader, betrayal }: (typeof leaders)[number], choices: readonly Arms[]): void => {
    for (const arms of choices) advice.push(...planner.advise(leader, arms, betrayal));
  };
  const champion = best(leaders, ({ leader, betrayal }) => strengthOfLeader(leader) - LOYALTY * betrayal);
  if (weights.effort.everyPlan || !champion) {
    for (const each of leaders) tryWith(each, armsFor(view, each.leader));
    return bestAdviceFirst(advice);
  }

  // The cards that suit one leader suit the others, unless the battle is given up.
  const choices = armsFor(view, champion.leader);
  tryWith(champion, choices);
  const fighting = best(advice, ({ score }) => score)?.arms;
  const cheapest = best(choices, (arms) => -planner.played(arms));
  const weakest = best(leaders, ({ leader }) => -strengthOfLeader(leader));
  for (const each of leaders) {
    if (each === champion || !fighting || !cheapest) continue;
    const { leader } = each;
    const kept = each === weakest && cheapest !== fighting ? [fighting, cheapest] : [fighting];
    tryWith(
      each,
      kept.filter(({ weapon, defense }) => isAllowed(view, { leader, weapon, defense })),
    );
  }
  return bestAdviceFirst(advice);
}

export const weighBattle = (mind: Mind): Stakes => (mind.weights.effort.foresees ? stakesOf(mind) : roughStakes(mind));

export const planAdvice = (mind: Mind): Advice[] =>
  scorePlans(mind, modelledPlans(mind, mind.weights.effort.foePlans), weighBattle(mind));

export const battle: Playbook = {
  advice: { 'plan/plan': planAdvice },
  answers: {
    'prescience/answer': (mind) =>
      answersFrom(
        mind.view,
        planAdvice(mind).map(({ action }) => action),
      ),
  },
};
