/** What it costs the seat to give its word, and how it keeps it. */
import { keepsWord, locationInfo, subjectOf, type Question } from '@arrakis/engine';
import type { Advice, Wish } from '../../bot.js';
import { shipAction, transportsOf } from '../../knowledge/orders.js';
import { sitesOf } from '../../knowledge/sites.js';
import { locationsOf } from '../../knowledge/table.js';
import { planAdvice } from '../battle.js';
import { moveAdvice, shipmentAdvice } from '../campaign.js';
import type { Mind } from '../weights.js';
import { promisedShipment } from './pledges.js';

/** The options at the decision that a question is about, best first. */
export function optionsOn(mind: Mind, question: Question): readonly Advice[] {
  const group = subjectOf(mind.view, question);
  return (group === 'plan' ? planAdvice : group === 'move' ? moveAdvice : shipmentAdvice)(mind);
}

/** How much worse the best option that gives this answer is than the best of all. */
export function costOfWord({ view }: Mind, options: readonly Advice[], question: Question, answer: boolean): number {
  const kept = options.find(({ action }) => keepsWord(view, question, answer, action));
  return kept ? (options[0]?.score ?? 0) - kept.score : Infinity;
}

/** The least shipment that keeps a promise, for when the board has changed and no plan that it likes does. */
export function* shipAsPromised({ view, seat }: Mind): Iterable<Wish> {
  const { territory, amount = 1 } = promisedShipment(view, seat) ?? {};
  if (!territory) return;
  for (const way of transportsOf(view, sitesOf(view)))
    for (const to of locationsOf(territory)) yield shipAction(way, locationInfo(to), Math.max(amount, way.least));
}
