/** Every plan of the seat's own is scored against many that the foe may make, by what the position is worth afterwards. */
import {
  battleOf,
  factionName,
  isShield,
  leaderOptions,
  locationInfo,
  locationsOf,
  mostSpice,
  must,
  ownWorth,
  pendingBattles,
  type CardId,
  type PlanLeader,
} from '@arrakis/engine/internal';
import { answersFrom } from '../basics.js';
import type { Advice } from '../bot.js';
import { attacksOf, backfires, heldWorth, kills, stopsOf } from '../knowledge/cards.js';
import {
  armsFor,
  duelOf,
  hasKwisatzHaderach,
  isAllowed,
  ladderOf,
  planAction,
  strengthAgainst,
  strengthOfLeader,
  topOf,
  type Arms,
  type Rung,
} from '../knowledge/duel.js';
import { best } from '../knowledge/numbers.js';
import { ownCount, siteAt, sitesOf } from '../knowledge/sites.js';
import { surveyOf } from '../knowledge/survey.js';
import { betrayalChance } from './beliefs.js';
import { bestAdviceFirst } from './campaign.js';
import { modelledPlans, type FoePlan } from './foe-plans.js';
import { isClogged } from './housekeeping.js';
import { Outlook } from './outlook.js';
import { Prices } from './prices.js';
import type { Mind, Playbook } from './weights.js';

/** What the position is worth after each way that the battle can end, with this rung dialed. */
export interface Stakes {
  won(rung: Rung): number;
  lost(rung: Rung): number;
  /** Neither side has a force left there. */
  emptied(rung: Rung): number;
}

export function stakesOf(mind: Mind): Stakes {
  const { view, table } = mind;
  const { territory } = battleOf(table);
  const survey = surveyOf(view);
  const { foe } = duelOf(view);
  const inBattle = sitesOf(view).filter(({ place }) => place.territory === territory);
  const elsewhere = sitesOf(view).filter(({ place }) => place.territory !== territory);
  const place =
    best(inBattle, (site) => ownCount(site) + (site.own ? site.spice : 0))?.place ??
    locationInfo(must(locationsOf(territory)[0], 'a location'));
  const others = survey.stacks.filter((stack) => stack.place.territory !== territory || stack.player.enemy);
  const all = topOf(ladderOf(ownWorth(view), 0));

  const judge = (stacks: typeof others): ((count: number, elite: number, spice: number) => number) => {
    const outlook = new Outlook(mind, [...elsewhere, siteAt(view, { me: survey.me, stacks }, place)]);
    const post = must(outlook.posts.at(-1), 'the battlefield');
    return (count, elite, spice) => {
      Object.assign(post, { count, elite });
      return outlook.forecast(Math.max(0, survey.me.spice - spice)).score;
    };
  };
  const withFoe = judge(others);
  const withoutFoe = judge(others.filter((stack) => stack.place.territory !== territory || stack.player.seat !== foe));
  return {
    won: ({ lost, elite, spice }) => withoutFoe(all.lost - lost, all.elite - elite, spice),
    lost: ({ spice }) => withFoe(0, 0, spice),
    emptied: ({ spice }) => withoutFoe(0, 0, spice),
  };
}

/** With all the spice there is, with half and with none: spice saves forces in victory, but is lost in defeat too. */
function rungsOf({ view }: Mind): Rung[] {
  const most = mostSpice(view);
  const rungs = new Map<number, Rung>();
  for (const spice of new Set([most, most >> 1, 0]))
    for (const rung of ladderOf(ownWorth(view), spice)) rungs.set(rung.dial * 1000 + rung.spice, rung);
  return [...rungs.values()].filter(({ dial, spice }) => isAllowed(view, { dial, spice }));
}

/** How two sets of cards and leaders meet, whatever is dialed. */
function clash(arms: Arms, foe: FoePlan): { explodes: boolean; dies: boolean; slays: boolean; shelled: boolean } {
  const ours = arms.weapon === 'mirror-weapon' ? foe.weapon : arms.weapon;
  const theirs = foe.weapon === 'mirror-weapon' ? arms.weapon : foe.weapon;
  const shielded = (card: CardId | null): boolean => card !== null && isShield(card);
  return {
    explodes: (ours === 'lasgun' || theirs === 'lasgun') && (shielded(arms.defense) || shielded(foe.defense)),
    dies: kills(theirs, arms.defense) || backfires(ours, arms.defense),
    slays: kills(ours, foe.defense) || backfires(theirs, foe.defense),
    shelled: ours === 'artillery-strike' || theirs === 'artillery-strike',
  };
}

const TYPICAL_CARD = 4.5;
const ROOM_IN_HAND = 1.5;
const SPENT_ON_USE: readonly (CardId | null)[] = ['poison-tooth', 'artillery-strike'];
/** What a point of leader strength costs for each other battle of this phase that the leader then misses. */
const LEADER_IN_DEMAND = 0.6;

/** The best dials for each leader and pair of cards, best first. */
export function scorePlans(mind: Mind, foePlans: readonly FoePlan[], stakes: Stakes): Advice[] {
  const { view, table, seat, tools, weights } = mind;
  const { foe, foeLadder, headStart, winsTies } = duelOf(view);
  const prices = new Prices(mind);
  const { rivalry } = prices;
  const spiceWorth = prices.marginal(surveyOf(view).me.spice + 2);
  const rungs = rungsOf(mind).map((rung) => ({
    rung,
    won: stakes.won(rung),
    lost: stakes.lost(rung),
    emptied: stakes.emptied(rung),
  }));
  const untouched = stakes.won({ dial: 0, spice: 0, lost: 0, elite: 0 });
  const foeAll = topOf(foeLadder);
  const foeArmy = prices.troops(foeAll.lost, foeAll.elite);
  const kwisatzHaderach = hasKwisatzHaderach(view);
  const { territory } = battleOf(table);
  const elsewhere = pendingBattles(table).filter(
    (each) => each.territory !== territory && each.seats.includes(seat),
  ).length;
  const mayCall =
    seat !== 'tleilaxu' && !locationsOf(territory).some((id) => (locationInfo(id).native ?? seat) !== seat);
  // Any card that leaves a clogged hand makes room for a better one.
  const room = isClogged(view) ? ROOM_IN_HAND : 0;
  const cardWorth = (card: CardId | null): number => (card ? (heldWorth(view, card) - room) * prices.card : 0);
  const advice: Advice[] = [];

  const scoreOne = (leader: PlanLeader, arms: Arms, betrayal: number): void => {
    const played = cardWorth(arms.weapon) + cardWorth(arms.defense);
    const inert = (card: CardId | null, ways: readonly unknown[]): number =>
      ways.length === 0 && card !== 'mirror-weapon' ? cardWorth(card) : 0;
    const spent =
      (SPENT_ON_USE.includes(arms.weapon) ? cardWorth(arms.weapon) : inert(arms.weapon, attacksOf(arms.weapon))) +
      inert(arms.defense, stopsOf(arms.defense));
    const life = strengthOfLeader(leader) * prices.leader;
    const totals = rungs.map(() => ({ score: 0, wins: 0 }));
    for (const plan of foePlans) {
      const { explodes, dies, slays, shelled } = clash(arms, plan);
      const ours = strengthAgainst(leader, strengthOfLeader(plan.leader));
      const theirs = strengthAgainst(plan.leader, strengthOfLeader(leader));
      const theirCards =
        TYPICAL_CARD *
        prices.card *
        (Number(attacksOf(plan.weapon).length > 0) + Number(stopsOf(plan.defense).length > 0));
      const theirSpice = plan.rung.spice * prices.future;
      const routed = rivalry * (foeArmy + theirCards + theirSpice);
      const bounty = shelled ? 0 : (dies ? ours : 0) + (slays ? theirs : 0);
      const leaders = (slays ? rivalry * theirs * prices.leader : 0) - (dies ? life : 0);
      const ifWon = routed + bounty * spiceWorth + leaders - spent;
      const ifLost =
        rivalry * (prices.troops(plan.rung.lost, plan.rung.elite) + theirSpice - bounty * prices.future) +
        leaders -
        played;
      const ourLeader = dies || shelled || leader === null ? 0 : ours + (kwisatzHaderach ? 2 : 0);
      const toBeat =
        plan.rung.dial +
        (slays || shelled ? 0 : theirs + plan.bonus) -
        ourLeader -
        headStart -
        (winsTies ? 0.25 : -0.25);
      const isTraitor = mayCall && plan.bonus === 0 && view.secrets.traitors.some((id) => id === plan.leader);
      const theirLife = rivalry * theirs * prices.leader;
      rungs.forEach(({ rung, won, lost, emptied }, index) => {
        const total = totals[index] as { score: number; wins: number };
        const wins = isTraitor || (!explodes && rung.dial > toBeat);
        if (isTraitor) total.score += untouched + routed + theirs * spiceWorth + theirLife;
        else if (explodes) total.score += emptied + routed + theirLife - life - played;
        else total.score += wins ? won + ifWon : (plan.rung.lost === foeAll.lost ? emptied : lost) + ifLost;
        total.wins += Number(wins);
      });
    }
    const tiedUp =
      elsewhere * LEADER_IN_DEMAND * strengthOfLeader(leader) + (leader === 'cheap-hero' ? cardWorth(leader) : 0);
    const scored = rungs.map(({ rung, lost }, index) => {
      const { score, wins } = totals[index] as { score: number; wins: number };
      const betrayed = lost - played - life - rivalry * strengthOfLeader(leader) * prices.future;
      const expected = ((1 - betrayal) * score) / foePlans.length + betrayal * betrayed - tiedUp - untouched;
      return { rung, wins, score: expected + weights.bluff * prices.future * tools.random() };
    });
    for (const { rung, wins, score } of scored.sort((a, b) => b.score - a.score).slice(0, 2)) {
      const chance = Math.round((100 * (1 - betrayal) * wins) / foePlans.length);
      const reason =
        chance < 10 ? 'Lose as cheaply as possible' : `Beats ${factionName(foe)} about ${chance}% of the time`;
      advice.push({ action: planAction(view, leader, arms, rung), score, reason });
    }
  };

  for (const leader of leaderOptions(view)) {
    if (!isAllowed(view, { leader })) continue;
    const betrayal = kwisatzHaderach ? 0 : betrayalChance(view, leader, foe);
    for (const arms of armsFor(view, leader)) scoreOne(leader, arms, betrayal);
  }
  return bestAdviceFirst(advice);
}

const FOE_PLANS = 48;

export const planAdvice = (mind: Mind): Advice[] => scorePlans(mind, modelledPlans(mind, FOE_PLANS), stakesOf(mind));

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
