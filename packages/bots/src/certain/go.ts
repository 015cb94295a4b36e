/** Shipments and moves that surely win the game, or that give the last chance of keeping an enemy from winning it. */
import { isLegal, meansOf, waitingIn, type SeatView } from '@arrakis/engine';
import type { Wish } from '../bot.js';
import { bordersTo, waysToShip } from '../hard/logistics.js';
import { best, clamp, ranked } from '../knowledge/numbers.js';
import { mostAffordable, priceOf } from '../knowledge/orders.js';
import type { Site } from '../knowledge/sites.js';
import { areAllied, playerIn, surveyOf, type Player, type Troops } from '../knowledge/survey.js';
import { isOpen } from '../medium/movement.js';
import { assaultOn } from './assault.js';
import { fewestFor, isInSight, LOST, strongholdSites, WON } from './fate.js';
import { isShipping, movesFrom, postureAfter, postureOf, shipmentsTo, type Posture } from './lines.js';
import { HOLDS, UNSURE } from './opposition.js';
import { prospectOf, restsOnSeat, troopsAt, type Prospect } from './prospect.js';
import { REASONS, type Verdict } from './verdict.js';

/** How far a line stops an enemy's victory, in rising order: not at all, with luck, on paper, or surely. */
const [IDLY, WITH_LUCK, ON_PAPER, SURELY] = [0, 1, 2, 3];

const stoppingOf = ({ worst, onPaper, best: luckiest }: Prospect): number =>
  worst > LOST ? SURELY : onPaper > LOST ? ON_PAPER : luckiest > LOST ? WITH_LUCK : IDLY;

const winningOf = ({ worst }: Prospect): number => Number(worst === WON);

/** Among lines that are as sure: a lead up to this much is worth having, and a stronghold is worth this much of it. */
const AMPLE_LEAD = 8;
const STRONGHOLD = 2;

/** The lines that lead to some strongholds, ranked by one measure. */
class Race {
  constructor(
    readonly view: SeatView,
    readonly targets: readonly Site[],
    readonly rankOf: (prospect: Prospect) => number,
  ) {}

  #meritOf(prospect: Prospect): number {
    const lead = prospect.fights ? clamp(prospect.margin, -40, AMPLE_LEAD) : AMPLE_LEAD + 5 * STRONGHOLD;
    return 1000 * this.rankOf(prospect) + lead + STRONGHOLD * prospect.claims;
  }

  /** After a shipment, that of the best move. */
  prospectAfter(posture: Posture): Prospect {
    const { view, targets } = this;
    const standing = prospectOf(view, posture, targets);
    if (!isShipping(view)) return standing;
    const onward = movesFrom(view, posture, targets).map((step) => prospectOf(view, step.posture, targets));
    return best(onward, (each) => this.#meritOf(each)) ?? standing;
  }

  /** The best line that outranks this one. */
  betterThan(proposed: Prospect): { action: Wish; prospect: Prospect } | null {
    const { view, targets } = this;
    const steps = isShipping(view) ? shipmentsTo(view, targets) : movesFrom(view, postureOf(view), targets);
    const better = steps
      .map((step) => ({ ...step, prospect: this.prospectAfter(step.posture) }))
      .filter(({ prospect }) => this.rankOf(prospect) > this.rankOf(proposed));
    for (const step of ranked(better, ({ prospect, posture }) => this.#meritOf(prospect) + posture.spice / 100)) {
      const action = step.action();
      if (isLegal(view, action)) return { action, prospect: step.prospect };
    }
    return null;
  }
}

const FURTHEST_MOVE = 3;

/** No less than the most that the seat could bring to a battle there. It rules most lines out before they are listed. */
function utmostAt(view: SeatView, site: Site): { troops: Troops; spice: number }[] {
  const { me, stacks } = surveyOf(view);
  const { place: to } = site;
  const near = troopsAt(postureOf(view), site);
  const marching = stacks.filter(
    ({ player, place }) =>
      player === me && place.territory !== to.territory && bordersTo(view.table, place, to) <= FURTHEST_MOVE,
  );
  near.count += Math.max(0, ...marching.map(({ count }) => count));
  near.elite += Math.max(0, ...marching.map(({ elite }) => elite));
  const means = meansOf(view);
  const shipped = (isShipping(view) ? waysToShip(view) : []).map((way) => {
    const most = mostAffordable(view, way, to, means);
    const elite = near.elite + Math.min(most, way.elite);
    // To ship less could only have paid by supporting the elite.
    const spice = Math.min(me.spice, means - priceOf(view, way, to, most) + elite + 1);
    return { troops: { count: near.count + most, elite }, spice };
  });
  return [{ troops: near, spice: me.spice }, ...shipped].filter(({ troops }) => troops.count > 0);
}

const mayBeSecured = (view: SeatView, site: Site): boolean =>
  utmostAt(view, site).some(
    ({ troops, spice }) => site.foes.length === 0 || assaultOn(view, site)?.gripOf(troops, spice) === HOLDS,
  );

/** Whether a raid there might stop its holder more surely than this. */
function mayOutdo(view: SeatView, site: Site, stopping: number): boolean {
  const assault = assaultOn(view, site);
  return utmostAt(view, site).some(({ troops, spice }) => {
    if (stopping === IDLY || site.foes.length === 0) return true;
    if (!assault) return false;
    return (stopping < ON_PAPER && assault.marginOf(troops, spice) > 0) || assault.gripOf(troops, spice) > UNSURE;
  });
}

/** The strongholds to go for, if enough of them could be made sure of to win. */
function winningTargets(view: SeatView): Site[] | null {
  const { me, turnsLeft } = surveyOf(view);
  const sites = strongholdSites(view);
  const open = sites.filter((site) => isOpen({ view }, site));
  if (turnsLeft === 0) return open;
  if (me.claims + (isShipping(view) ? 2 : 1) < fewestFor(me)) return null;
  const secure: Site[] = [];
  let spare = sites.length + me.offBoard - fewestFor(me);
  for (const site of sites) {
    const isHeld = site.foes.length === 0 && (site.ally !== null || (site.own?.count ?? 0) > 0);
    // Only Ecaz and its ally gain by going where their side already is.
    if (isHeld && (me.shared === null || !open.includes(site))) continue;
    if (open.includes(site) && mayBeSecured(view, site)) secure.push(site);
    else if (!isHeld && --spare < 0) return null;
  }
  return secure;
}

function sureWin(view: SeatView, proposed: Wish): Verdict | null {
  const targets = winningTargets(view);
  if (!targets) return null;
  const race = new Race(view, targets, winningOf);
  const prospect = race.prospectAfter(postureAfter(view, proposed));
  const found = prospect.worst === WON ? { action: proposed, prospect } : race.betterThan(prospect);
  return found && { action: found.action, reason: found.prospect.fights ? REASONS.win : REASONS.unopposed };
}

/** `leaders` are the enemies in sight of victory. If one of them is yet to move, no raid is sure. */
function lastRaid(view: SeatView, proposed: Wish, leaders: readonly Player[], isLast: boolean): Verdict | null {
  const isTheirs = ({ foes }: Site): boolean => foes.some(({ player }) => leaders.includes(player));
  const isLastTurn = surveyOf(view).turnsLeft === 0;
  const targets = strongholdSites(view).filter((site) => (isLastTurn || isTheirs(site)) && isOpen({ view }, site));
  const posture = postureAfter(view, proposed);
  if (!restsOnSeat(view, postureOf(view)) && !restsOnSeat(view, posture)) return null;
  const prospect = new Race(view, targets, stoppingOf).prospectAfter(posture);
  // To play for the game oneself is a gamble, and no blunder.
  if (prospect.best === WON && !isLastTurn) return null;
  const reached = stoppingOf(prospect);
  const promising = reached < SURELY ? targets.filter((site) => mayOutdo(view, site, reached)) : [];
  const better =
    (promising.length > 0 || reached === IDLY) && new Race(view, promising, stoppingOf).betterThan(prospect);
  const found = better || { action: proposed, prospect };
  const stopping = stoppingOf(found.prospect);
  if (stopping === IDLY) return null;
  return { action: found.action, reason: stopping === SURELY && isLast ? REASONS.block : REASONS.raid };
}

/** Nothing is certain while a third party is yet to move, so most decisions are passed at a glance. */
export function sureGo(view: SeatView, proposed: Wish): Verdict | null {
  const { table, seat } = view;
  if (table.shipmentTurn?.seat !== seat) return null;
  const { players } = surveyOf(view);
  const waiting = waitingIn(table, 'shipment').flatMap((other) => (other === seat ? [] : playerIn(players, other)));
  const [next] = waiting;
  if (next && !waiting.every((other) => areAllied(next, other))) return null;
  const win = next?.enemy ? null : sureWin(view, proposed);
  if (win) return win;
  const leaders = players.filter((player) => player.enemy && isInSight(view, player));
  const isUpToSeat = leaders.length > 0 && (!next || leaders.includes(next));
  return isUpToSeat ? lastRaid(view, proposed, leaders, !next) : null;
}
