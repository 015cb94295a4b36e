/** Battle plans that surely win the game, surely keep an enemy from winning it, or surely save a large garrison. */
import {
  argsOf,
  isLegal,
  matchingSets,
  pendingBattles,
  planOptions,
  type ActionOf,
  type PlanLeader,
  type SeatView,
} from '@arrakis/engine';
import { answersFrom } from '../basics.js';
import type { Wish } from '../bot.js';
import { betrayalChance } from '../hard/beliefs.js';
import { strengthOfLeader, type Arms, type Loadout } from '../knowledge/clash.js';
import { armsFor, duelOf, hasKwisatzHaderach, isAllowed, planAction, rungsOf, type Rung } from '../knowledge/duel.js';
import { sum } from '../knowledge/lists.js';
import { ranked } from '../knowledge/numbers.js';
import { countsToWin, playerIn, surveyOf } from '../knowledge/survey.js';
import { battleOf, must, tokenCount } from '../knowledge/table.js';
import {
  emptiedOf,
  endingsAt,
  fatesOf,
  isInSight,
  LOST,
  strongholdSites,
  WON,
  type Fates,
  type Holders,
} from './fate.js';
import { CLEARS, HOLDS, Opposition, undialable } from './opposition.js';
import { REASONS, type Verdict } from './verdict.js';

type Plan = ActionOf<'plan'>;

/** A garrison is large from this many forces, and a plan is cheap if its forces and spice come to this share of them. */
const GARRISON = { large: 8, cheap: 0.5 };

/** A leader may be this much likelier a traitor than the one proposed, or as likely as this if the proposal gives up. */
const RISK = { added: 0.05, most: 0.5 };

interface Aim {
  kind: 'win' | 'block' | 'garrison';
  /** What a plan must make sure of, and the most forces and spice that it may cost. */
  grip: number;
  budget: number;
}

const withdraws = ({ weapon, defense }: Partial<Arms>): boolean => [weapon, defense].includes('harass-and-withdraw');

const armyOf = (view: SeatView): number => sum(planOptions(view).worth, ({ count }) => count);

/** The game's fates if the seat's side is left on the battlefield, if nobody is, and if the foe's is. */
function stakesOf(view: SeatView): Record<'held' | 'emptied' | 'lost', Fates> {
  const { territory } = battleOf(view.table);
  const { own, theirs } = duelOf(view);
  const sites = strongholdSites(view);
  const index = sites.findIndex(({ place }) => place.territory === territory);
  const endings = sites.map((site) => endingsAt(view, site, (site.own?.count ?? 0) > 0));
  const fatesWith = (holders: Holders): Fates => fatesOf(view, endings.with(index, [holders]));
  const emptied = emptiedOf(view, must(sites[index], 'the battlefield'));
  return { held: fatesWith(own.members), emptied: fatesWith(emptied), lost: fatesWith(theirs.members) };
}

function garrisonAim(view: SeatView): Aim | null {
  const { table, seat } = view;
  const army = armyOf(view);
  if (army < GARRISON.large) return null;
  const { territory } = battleOf(table);
  // The spice and the leader may be needed for a battle that decides the game.
  const isNeededElsewhere =
    surveyOf(view).players.some((player) => isInSight(view, player)) &&
    pendingBattles(table).some(
      (each) => each.territory !== territory && each.seats.includes(seat) && countsToWin(view, each.territory),
    );
  return isNeededElsewhere ? null : { kind: 'garrison', grip: HOLDS, budget: GARRISON.cheap * army };
}

/** What there is to make sure of. In most battles there is nothing, which is quickly seen. */
function aimOf(view: SeatView): Aim | null {
  const { me, players } = surveyOf(view);
  const { foe } = duelOf(view);
  const mayDecide = isInSight(view, me) || isInSight(view, playerIn(players, foe));
  if (!mayDecide || !countsToWin(view, battleOf(view.table).territory)) return garrisonAim(view);
  const { held, emptied, lost } = stakesOf(view);
  // The Bene Gesserit win by losing to the faction that they foretold.
  if (lost.best > held.best || lost.worst === WON) return null;
  if (held.worst === WON) return { kind: 'win', grip: emptied.worst === WON ? CLEARS : HOLDS, budget: Infinity };
  if (lost.best > LOST || held.worst === LOST || held.best === WON) return garrisonAim(view);
  return { kind: 'block', grip: emptied.worst > LOST ? CLEARS : HOLDS, budget: Infinity };
}

interface SurePlan extends Loadout {
  rung: Rung;
  risk: number;
  grip: number;
}

class Search {
  readonly opposition: Opposition;
  readonly #army: number;

  constructor(
    readonly view: SeatView,
    readonly aim: Aim,
  ) {
    this.opposition = new Opposition(view);
    this.#army = armyOf(view) + undialable(this.opposition.own);
  }

  riskOf(leader: PlanLeader, kwisatzHaderach = hasKwisatzHaderach(this.view)): number {
    return kwisatzHaderach ? 0 : betrayalChance(this.view, leader, duelOf(this.view).foe);
  }

  isSure(plan: Plan): boolean {
    const { leader, weapon = null, defense = null, kwisatzHaderach = false, dial, spice = 0 } = plan;
    const { opposition, view } = this;
    const lost = Math.min(...matchingSets(planOptions(view).worth, dial, spice).map(tokenCount));
    const edge = opposition.edgeOf({ leader, weapon, defense, kwisatzHaderach });
    const isLoyal = this.riskOf(leader, kwisatzHaderach) < 1;
    return isLoyal && opposition.gripOf(edge, dial, withdraws(plan) ? 0 : this.#army - lost) >= this.aim.grip;
  }

  /** Every plan that meets the aim, under a leader who is no likelier a traitor than this. */
  surePlans(mostRisk: number): SurePlan[] {
    const { view, aim, opposition } = this;
    const rungs = rungsOf(view).filter(({ lost, spice }) => lost + spice <= aim.budget);
    const plans: SurePlan[] = [];
    for (const leader of planOptions(view).leaders) {
      const risk = this.riskOf(leader);
      if (risk > mostRisk || risk === 1 || !isAllowed(view, { leader })) continue;
      const kwisatzHaderach = leader !== null && hasKwisatzHaderach(view);
      for (const { weapon, defense } of armsFor(view, leader)) {
        if (withdraws({ weapon, defense })) continue;
        const edge = opposition.edgeOf({ leader, weapon, defense, kwisatzHaderach });
        for (const rung of rungs) {
          const grip = opposition.gripOf(edge, rung.dial, this.#army - rung.lost);
          if (grip >= aim.grip) plans.push({ leader, weapon, defense, kwisatzHaderach, rung, risk, grip });
        }
      }
    }
    return plans;
  }

  /** To win the game nothing is spared. Otherwise the cheapest come first, and those with the cards that were proposed. */
  bestFirst(plans: readonly SurePlan[], proposed?: Plan): Wish[] {
    const meritOf = ({ leader, weapon, defense, rung, risk, grip }: SurePlan): number => {
      const kept = Number(weapon === proposed?.weapon) + Number(defense === proposed?.defense);
      const alike = kept + Number(leader === proposed?.leader) / 2;
      if (this.aim.kind === 'win') return rung.dial + alike - 1000 * risk;
      return alike + (grip - 3 * risk) * this.#army - rung.lost - rung.elite - 1.1 * rung.spice;
    };
    return ranked(plans, meritOf).map((plan) => planAction(this.view, plan.leader, plan, plan.rung));
  }
}

export function surePlan(view: SeatView, proposed: Plan): Verdict | null {
  const aim = aimOf(view);
  // To withdraw saves a garrison as well.
  if (!aim || (aim.kind === 'garrison' && withdraws(proposed))) return null;
  const search = new Search(view, aim);
  const reason = REASONS[aim.kind];
  if (search.isSure(proposed)) return { action: proposed, reason };
  const { leader, dial, kwisatzHaderach = false } = proposed;
  const givesUp = aim.kind !== 'garrison' && search.opposition.marginOf(dial + strengthOfLeader(leader)) < 0;
  const mostRisk = Math.max(search.riskOf(leader, kwisatzHaderach) + RISK.added, givesUp ? RISK.most : 0);
  const action = search.bestFirst(search.surePlans(mostRisk), proposed).find((plan) => isLegal(view, plan));
  return action ? { action, reason } : null;
}

/** What Prescience is told binds the plan, so it must leave a sure plan open. */
export function sureAnswer(view: SeatView, proposed: Wish): Verdict | null {
  const aim = aimOf(view);
  if (!aim || !('answer' in proposed)) return null;
  const { element } = argsOf(view, 'prescience/answer');
  const search = new Search(view, aim);
  const leaders = element === 'leader' ? [proposed.answer as PlanLeader] : planOptions(view).leaders;
  const plans = search.surePlans(Math.min(...leaders.map((leader) => search.riskOf(leader))) + RISK.added);
  const reason = REASONS[aim.kind];
  const partOf = (plan: SurePlan): unknown => (element === 'dial' ? plan.rung.dial : plan[element]);
  if (plans.some((plan) => partOf(plan) === proposed.answer)) return { action: proposed, reason };
  for (const action of answersFrom(view, search.bestFirst(plans))) if (isLegal(view, action)) return { action, reason };
  return null;
}
