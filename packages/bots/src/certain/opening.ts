/**
 * Against a victory on the first turn, which a bot that looks only to its own gain lets by. Unlike the rest of the guard
 * this is no proof, but `hard`'s forecast.
 */
import { freeSpice, isLegal, type SeatView } from '@arrakis/engine';
import type { BotTools, Wish } from '../bot.js';
import { planAdvice } from '../hard/battle.js';
import { moveAdvice, shipmentAdvice } from '../hard/campaign.js';
import { Outlook, spending } from '../hard/outlook.js';
import { hardWeights, type Mind } from '../hard/weights.js';
import { duelOf } from '../knowledge/duel.js';
import { sitesOf } from '../knowledge/sites.js';
import { countsToWin, playerIn, surveyOf } from '../knowledge/survey.js';
import { battleOf } from '../knowledge/table.js';
import { isOpen } from '../medium/movement.js';
import { isInSight, strongholdSites } from './fate.js';
import { isShipping, movesFrom, postureAfter, type Posture } from './lines.js';
import { troopsAt } from './prospect.js';
import { REASONS, type Verdict } from './verdict.js';

const WEIGHTS = hardWeights();

/** By how much a defence must lower an enemy's chance of winning, net of the seat's own, to take a proposal's place. */
const WORTH_DEFENDING = 0.01;

const mindOf = (view: SeatView, tools: BotTools): Mind => ({
  view,
  table: view.table,
  seat: view.seat,
  tools,
  weights: WEIGHTS,
});

/** `hard`'s plan, in a battle for a stronghold that the foe needs to win. */
export function openingPlan(view: SeatView, tools: BotTools): Verdict | null {
  const { table } = view;
  if (table.turn > 1 || !countsToWin(view, battleOf(table).territory)) return null;
  if (!isInSight(view, playerIn(surveyOf(view).players, duelOf(view).foe))) return null;
  const plan = planAdvice(mindOf(view, tools)).find(({ action }) => isLegal(view, action));
  return plan ? { action: plan.action, reason: REASONS.opening } : null;
}

/** `hard`'s shipment or move, if it defends better than the one proposed. */
export function openingGo(view: SeatView, tools: BotTools, proposed: Wish): Verdict | null {
  const { table, seat, secrets } = view;
  if (table.turn > 1 || table.shipmentTurn?.seat !== seat) return null;
  const mind = mindOf(view, tools);
  const outlook = new Outlook(mind, sitesOf(view));
  const dangerAt = (posture: Posture): number => {
    for (const post of outlook.posts) Object.assign(post, troopsAt(posture, post.front.site));
    const { win, loss } = outlook.forecast(spending(freeSpice(secrets) - posture.spice));
    return loss - win;
  };
  const after = postureAfter(view, proposed);
  if (dangerAt(after) < WORTH_DEFENDING) return null;
  const open = strongholdSites(view).filter((site) => isOpen(mind, site));
  const onward = isShipping(view) ? movesFrom(view, after, open).map(({ posture }) => posture) : [after];
  const danger = Math.min(...onward.map(dangerAt));
  const advice = isShipping(view) ? shipmentAdvice(mind) : moveAdvice(mind);
  const defence = advice.find(({ action }) => isLegal(view, action));
  if (!defence || defence.forecast.loss - defence.forecast.win > danger - WORTH_DEFENDING) return null;
  return { action: defence.action, reason: REASONS.opening };
}
