/** Alliances: a faction wants the partner with whom it stands best, and asks only those who would gain by it too. */
import { allyOf, argsOf, confided, freeSpice, mayAlly } from '@arrakis/engine';
import { PASS, type Wish } from '../bot.js';
import { ranked } from '../knowledge/numbers.js';
import { playerIn, prowessOf, surveyOf, type Player, type Survey } from '../knowledge/survey.js';
import type { Mind, Playbook } from './weights.js';

/** What a faction brings to an alliance, in strongholds, going by public facts. */
export function dowryOf({ stacks, strongholds, heir, turnsLeft }: Survey, player: Player): number {
  let held = 0;
  for (const stack of stacks)
    if (stack.player === player && stack.count > 0 && strongholds.includes(stack.place.territory)) held++;
  const forces = player.onBoard * 0.06 + player.reserves.count * 0.03;
  const inheritance = player.seat === heir ? 3 / (1 + turnsLeft / 2) : 0;
  return (
    held * 0.7 + forces + Math.min(player.spice, 25) * 0.04 + prowessOf(player, player.cards, null) * 0.1 + inheritance
  );
}

/** How much better a new partner must be before an ally is dropped for it. */
const LOYALTY = 0.8;

export function wouldAlly(survey: Survey, player: Player, partner: Player): boolean {
  const gained = dowryOf(survey, partner);
  if (player.ally) return gained > dowryOf(survey, playerIn(survey.players, player.ally)) + LOYALTY;
  const othersAllied = survey.players.some(({ ally }) => ally !== null);
  return gained > dowryOf(survey, player) * (othersAllied ? 0.5 : 0.75);
}

function* go({ view, table, seat }: Mind): Iterable<Wish> {
  // An ally is dropped by accepting a better offer, never on the mere hope of one.
  if (allyOf(table, seat) !== null) return yield PASS;
  const survey = surveyOf(view);
  const { me, players } = survey;
  const partners = players.filter(
    (other) =>
      other.enemy && mayAlly(view, seat, other.seat) && wouldAlly(survey, me, other) && wouldAlly(survey, other, me),
  );
  for (const { seat: to } of ranked(partners, (other) => dowryOf(survey, other))) yield { type: 'offer-alliance', to };
  yield PASS;
}

function answer({ view }: Mind): Wish {
  const survey = surveyOf(view);
  const suitor = playerIn(survey.players, argsOf(view, 'nexus/answer').from);
  return wouldAlly(survey, survey.me, suitor) ? { type: 'accept-alliance' } : PASS;
}

/** The spice that a faction keeps for itself before it pays for its ally. */
const OWN_NEEDS = 12;

function allowance({ view, table, seat }: Mind): Wish | null {
  if ((table.phase !== 'bidding' && table.phase !== 'movement') || !allyOf(table, seat)) return null;
  const amount = Math.min(30, Math.max(0, freeSpice(view.secrets) - OWN_NEEDS));
  return Math.abs(amount - (confided(view, 'allowance', seat) ?? 0)) > 3 ? { type: 'allowance', amount } : null;
}

export const nexus: Playbook = { answers: { 'nexus/go': go, 'nexus/answer': answer } };
export const funding: Playbook = { offer: allowance, phases: { offers: ['bidding', 'movement'] } };
