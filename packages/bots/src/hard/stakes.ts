/** What hangs on the battle at hand: the position after each way it can end, and the price of all that can be lost in it. */
import { locationInfo, planOptions, type CardId, type PlanLeader } from '@arrakis/engine';
import { heldWorth, isClogged, TYPICAL_CARD } from '../knowledge/cards.js';
import { strengthOfLeader } from '../knowledge/clash.js';
import { duelOf, ladderOf, topOf, type Rung } from '../knowledge/duel.js';
import { remembering } from '../knowledge/memo.js';
import { best } from '../knowledge/numbers.js';
import { ownCount, siteAt, sitesOf } from '../knowledge/sites.js';
import { surveyOf, type Stack } from '../knowledge/survey.js';
import { battleOf, locationsOf, must } from '../knowledge/table.js';
import { Outlook, spending } from './outlook.js';
import { Prices } from './prices.js';
import type { Mind } from './weights.js';

/** What the position is worth after each way that the battle can end, with this rung dialed. */
export interface Endings {
  won(rung: Rung): number;
  lost(rung: Rung): number;
  /** Neither side has a force left there. */
  emptied(rung: Rung): number;
}

/** What the seat loses with each thing of its own, and gains with each that the foe loses. */
export interface Tariff {
  spice: number;
  leader(leader: PlanLeader): number;
  card(card: CardId): number;
  theirSpice: number;
  theirLeader(leader: PlanLeader): number;
  theirCard: number;
  theirForces(rung: Rung): number;
  /** What the foe's whole army adds to the ending, when it is wiped out, with any tech token that changes hands. */
  theirArmy: number;
}

export interface Stakes extends Endings {
  tariff: Tariff;
}

export const UNDIALED: Rung = { dial: 0, spice: 0, lost: 0, elite: 0 };

function endingsOf(mind: Mind): Endings {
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
  const all = topOf(ladderOf(planOptions(view).worth, 0));

  const keeps = survey.strongholds.includes(territory) ? [place] : [];

  const judge = (stacks: Stack[]): ((count: number, elite: number, spice: number) => number) => {
    const outlook = new Outlook(mind, [...elsewhere, siteAt(view, { me: survey.me, stacks, keeps }, place)]);
    const post = must(outlook.posts.at(-1), 'the battlefield');
    const scores = new Map<number, number>();
    return (count, elite, spice) => {
      const key = (spice * 32 + count) * 32 + elite;
      let score = scores.get(key);
      if (score !== undefined) return score;
      post.count = count;
      post.elite = elite;
      scores.set(key, (score = outlook.forecast(spending(spice)).score));
      return score;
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

const ROOM_IN_HAND = 1.5;

export function tariffOf(mind: Mind): Tariff {
  const { view } = mind;
  const prices = new Prices(mind);
  const { rivalry } = prices;
  const { foe, foeLadder } = duelOf(view);
  // Any card that leaves a clogged hand makes room for a better one.
  const room = isClogged(view) ? ROOM_IN_HAND : 0;
  const theirForces = ({ lost, elite }: Rung): number => rivalry * prices.troops(lost, elite);
  return {
    spice: prices.marginal(surveyOf(view).me.spice + 2),
    leader: (leader) => strengthOfLeader(leader) * prices.leader,
    card: remembering((card) => (heldWorth(view, card) - room) * prices.card),
    theirSpice: rivalry * prices.future,
    theirLeader: (leader) => rivalry * strengthOfLeader(leader) * prices.leader,
    theirCard: rivalry * TYPICAL_CARD * prices.card,
    theirForces,
    theirArmy: theirForces(topOf(foeLadder)) + prices.techToken(foe, 1) - prices.techToken(foe, 0),
  };
}

export function stakesOf(mind: Mind): Stakes {
  const { won, lost, emptied } = endingsOf(mind);
  return { won, lost, emptied, tariff: tariffOf(mind) };
}
