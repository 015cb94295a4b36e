/** Whom to ally with, and when to walk out: by the share of the win that each alliance would leave the seat. */
import { allyOf, argsOf, mayAlly, nameOf, optionsFor, type FactionId } from '@arrakis/engine';
import { PASS, type Advice, type Wish } from '../bot.js';
import { chanceOf } from '../knowledge/numbers.js';
import { othersOf } from '../knowledge/table.js';
import { plain } from '../playbook.js';
import { percent } from '../study/words.js';
import { bestAdviceFirst } from './campaign.js';
import { chancesWith } from './pairings.js';
import type { Mind, Playbook } from './weights.js';

/** The gain for which a faction is expected to accept 7 offers in 10. */
const PERSUASIVE = 0.03;
/** The chance that a partner who would accept is still free when the seat's turn to ask comes. */
const STILL_FREE = 0.6;
/** Scores are in points of the win. */
const POINTS = 100;

/** An alliance with one faction. */
interface Prospect {
  partner: FactionId;
  /** The seat's share of the win in it, and the chance that the partner would agree. */
  share: number;
  welcome: number;
}

const shareWith = (mind: Mind, partner: FactionId | null): number => chancesWith(mind, partner)[mind.seat] ?? 0;

function prospectOf(mind: Mind, partner: FactionId): Prospect {
  const { table, seat, weights } = mind;
  const [joined, otherwise] = [chancesWith(mind, partner), chancesWith(mind, allyOf(table, seat))];
  const loyalty = allyOf(table, partner) ? weights.loyalty : 0;
  const gain = (joined[partner] ?? 0) - (otherwise[partner] ?? 0) - loyalty;
  return { partner, share: joined[seat] ?? 0, welcome: chanceOf(gain / PERSUASIVE) };
}

/** The factions with no ally that the seat could ask. */
const singlesFor = ({ view, table, seat }: Mind): FactionId[] =>
  othersOf(table, seat).filter((other) => allyOf(table, other) === null && mayAlly(view, seat, other));

/** The share that the seat can expect with no ally, if it goes on to ask the best of these. */
function shareOfAsking(mind: Mind, partners: readonly FactionId[], chance: number): number {
  const alone = shareWith(mind, null);
  const gains = partners.map((each) => prospectOf(mind, each)).map(({ share, welcome }) => welcome * (share - alone));
  return alone + chance * Math.max(0, ...gains);
}

function stayOrLeave(mind: Mind, ally: FactionId): Advice[] {
  const staying = shareWith(mind, ally);
  const leaving = shareOfAsking(mind, singlesFor(mind), 1);
  return [
    { action: PASS, score: 0, reason: `With your ally you can expect about ${percent(staying)} of the win` },
    {
      action: { type: 'break-alliance' },
      score: POINTS * (leaving - staying - mind.weights.loyalty),
      reason: `Alone or with a new ally you can expect about ${percent(leaving)} of the win`,
    },
  ];
}

function courtship(mind: Mind): Advice[] {
  const alone = shareWith(mind, null);
  const offers = optionsFor<FactionId>(mind.view, { type: 'offer-alliance' }).map((to): Advice => {
    const { share, welcome } = prospectOf(mind, to);
    // No view shows who has declined already, so a second offer goes elsewhere only by chance.
    const hope = (welcome * (1 + mind.tools.random())) / 2;
    return {
      action: { type: 'offer-alliance', to },
      score: POINTS * hope * (share - alone),
      reason: `With ${nameOf('faction', to)} you can expect about ${percent(share)} of the win`,
    };
  });
  return [{ action: PASS, score: 0, reason: `Alone you can expect about ${percent(alone)} of the win` }, ...offers];
}

function go(mind: Mind): Advice[] {
  const ally = allyOf(mind.table, mind.seat);
  return bestAdviceFirst(ally ? stayOrLeave(mind, ally) : courtship(mind));
}

/** What the seat gains by accepting this faction, over keeping its ally or looking elsewhere. */
function gainByAccepting(mind: Mind, suitor: FactionId, others: readonly FactionId[] = []): number {
  const { table, seat, weights } = mind;
  const ally = allyOf(table, seat);
  const otherwise = ally ? shareWith(mind, ally) + weights.loyalty : shareOfAsking(mind, others, STILL_FREE);
  return shareWith(mind, suitor) - otherwise;
}

function answer(mind: Mind): Advice[] {
  const { view, table, seat } = mind;
  const { from } = argsOf(view, 'nexus/answer');
  const others = singlesFor(mind).filter((other) => other !== from);
  return bestAdviceFirst([
    {
      action: PASS,
      score: 0,
      reason: allyOf(table, seat) ? 'Keep the ally you have' : 'Look elsewhere, or play on alone',
    },
    {
      action: { type: 'accept-alliance' },
      score: POINTS * gainByAccepting(mind, from, others),
      reason: `With ${nameOf('faction', from)} you can expect about ${percent(shareWith(mind, from))} of the win`,
    },
  ]);
}

/** An Ambassador's offer that is refused is lost, so it is made only to an entrant who would gain too. */
function offerByAmbassador(mind: Mind): Wish[] | null {
  const { token, entrant } = argsOf(mind.view, 'ambassador-effects/use');
  if (token !== 'ecaz') return null;
  const suits = gainByAccepting(mind, entrant) > 0 && prospectOf(mind, entrant).welcome > 0.5;
  return [...(suits ? [plain('offer-alliance')] : []), { type: 'gain-duke' }, PASS];
}

const answerAmbassador = (mind: Mind): Wish => (gainByAccepting(mind, 'ecaz') > 0 ? { type: 'accept-alliance' } : PASS);

export const embassies: Playbook = {
  answers: { 'ambassador-effects/use': offerByAmbassador, 'ambassador-effects/answer': answerAmbassador },
};

export const allianceAdvice = (mind: Mind): Advice[] =>
  mind.view.prompt?.decision === 'nexus/answer' ? answer(mind) : go(mind);

export const alliances: Playbook = { advice: { 'nexus/go': go, 'nexus/answer': answer } };
