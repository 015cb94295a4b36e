/** Each command is judged by the best plan that the seat would then have. */
import { nameOf, optionsFor, randomStream, type Command } from '@arrakis/engine';
import type { Advice } from '../bot.js';
import { duelOf, isForbidden } from '../knowledge/duel.js';
import { sideLedBy } from '../knowledge/table.js';
import { mindOf } from '../playbook.js';
import { scorePlans, weighBattle } from './battle.js';
import { bestAdviceFirst } from './campaign.js';
import { modelledPlans } from './foe-plans.js';
import type { Mind, Playbook } from './weights.js';

function commands(mind: Mind): Advice[] {
  const { view, table, seat, tools } = mind;
  if (!sideLedBy(table, seat)) return [];
  const duel = duelOf(view);
  const stakes = weighBattle(mind);
  const { sampleWorld, memory, fellBack } = tools;
  const seed = String(tools.random());
  const entries = optionsFor<Command['entry']>(view, { type: 'voice', order: 'must-not-play' }).filter(
    (entry) => /-(weapon|defense)$/.test(entry) || duel.known.some((card) => card === entry),
  );
  const advice = entries.map((entry): Advice => {
    const command: Command = { target: duel.foe, order: 'must-not-play', entry };
    // Every command meets the same hands.
    const alike = mindOf(view, { random: randomStream(seed), sampleWorld, memory, fellBack }, mind.weights);
    const plans = modelledPlans(alike, mind.weights.effort.voicePlans, {
      ...duel,
      mayPlay: (card, slot) => duel.mayPlay(card, slot) && (card === null || !isForbidden(view, command, card, slot)),
    });
    const [plan] = scorePlans(alike, plans, stakes);
    return {
      action: { type: 'voice', order: command.order, entry },
      score: plan?.score ?? 0,
      reason: `If the foe may play no ${nameOf('word', entry).toLowerCase()}, your best plan: ${plan?.reason.toLowerCase() ?? 'none'}`,
    };
  });
  return bestAdviceFirst(advice);
}

export const voice: Playbook = { advice: { 'bene-gesserit-voice/command': commands } };
