import {
  argsOf,
  choices,
  harvestOf,
  livingLeaders,
  occupants,
  quoteAction,
  recordOf,
  revivalsOf,
  statusOf,
  type FactionId,
  type Records,
} from '@arrakis/engine';
import { PASS, type Wish } from '../../bot.js';
import { hasRoom } from '../../knowledge/cards.js';
import { duelOf } from '../../knowledge/duel.js';
import { best, ranked } from '../../knowledge/numbers.js';
import { leaderDeficit, prognosisOf } from '../../knowledge/revealed.js';
import { playerIn, surveyOf } from '../../knowledge/survey.js';
import { spiceAt, tokenCount } from '../../knowledge/table.js';
import { onOffer } from '../../playbook.js';
import {
  cardsWorthUnder,
  idleGroup,
  isEnemy,
  sendForces,
  spareCard,
  spareSpice,
  strengthOf,
  trafficOf,
  withBest,
  withForces,
} from '../judging.js';
import { wouldAlly } from '../nexus.js';
import { bestOfTanks, reviveChampion } from '../revival.js';
import type { Mind, Playbook } from '../weights.js';

type Ambassador = Records['ambassadors']['supply'][number];

/** Roughly in spice. */
const AMBASSADOR_WORTH: Record<Ambassador, number> = {
  emperor: 5,
  ecaz: 5,
  guild: 4,
  'bene-gesserit': 4,
  tleilaxu: 3,
  fremen: 3,
  choam: 3,
  richese: 2,
  ixians: 2,
  atreides: 2,
  harkonnen: 2,
};

function place(mind: Mind): Wish {
  const { view } = mind;
  const token = best(recordOf(view, 'ambassadors')?.supply ?? [], (each) => AMBASSADOR_WORTH[each]);
  if (!token) return PASS;
  const wish = withBest(mind, { type: 'place-ambassador', token }, 'territory', (territory) =>
    trafficOf(mind, territory),
  );
  const price = (wish && quoteAction(view, wish)?.price) ?? Infinity;
  return wish && price < AMBASSADOR_WORTH[token] && price <= Math.max(1, spareSpice(mind)) ? wish : PASS;
}

/** How much of an Ambassador's effect this faction could use, from 0 to about 1, going by public facts. */
function useOf({ view, table }: Mind, token: Ambassador, seat: FactionId): number {
  const { reserves, spice } = playerIn(surveyOf(view).players, seat);
  const { territory } = argsOf(view, 'ambassadors/trigger');
  if (token === 'guild') return Math.min(1, reserves.count / 4);
  if (token === 'emperor') return spice < 4 ? 1 : 0.6;
  if (token === 'richese') return Number(hasRoom(view, seat) && spice >= 3);
  if (token === 'atreides' || token === 'harkonnen') return occupants(table, territory).includes(seat) ? 1 : 0.4;
  if (token !== 'tleilaxu') return 1;
  const { forces, leadersByCard } = revivalsOf(view, seat);
  return Math.max(Math.min(1, tokenCount(forces) / 4), ...leadersByCard.map((id) => strengthOf(id) / 5));
}

/** The lead in use for which the ally is given the effect. */
const BETTER_FOR_ALLY = 0.3;

/** A token that neither ally can use yet is left for a later entrant. */
function trigger(mind: Mind): Wish[] {
  const { view, table, seat } = mind;
  const { territory } = argsOf(view, 'ambassadors/trigger');
  const token = recordOf(view, 'ambassadors')?.board.find((each) => each.territory === territory)?.token ?? 'ecaz';
  const { ally } = statusOf(table, seat);
  const [own, theirs] = [useOf(mind, token, seat), ally ? useOf(mind, token, ally) : 0];
  const forAlly: Wish[] = theirs > own + BETTER_FOR_ALLY ? [{ type: 'trigger-ambassador', beneficiary: ally }] : [];
  return [...forAlly, own > 0 || theirs > 0 ? { type: 'trigger-ambassador' } : PASS];
}

/** A loan of the Duke costs nothing unless Ecaz has him, and arms the new ally for the battle it has just entered. */
const lendDuke = ({ table, seat }: Mind, usual: Wish): Wish | null =>
  usual.type === 'offer-alliance' && table.leaders['duke-prad-vidal']?.holder !== seat
    ? { type: 'offer-alliance', loan: true }
    : null;

export function likesAlliance({ view }: Mind, partner: FactionId): boolean {
  const survey = surveyOf(view);
  return wouldAlly(survey, survey.me, playerIn(survey.players, partner));
}

/** Every effect that could help, the better first. Only those of the triggered token are on offer. */
function* useEffect(mind: Mind): Iterable<Wish> {
  const { view } = mind;
  const { token, entrant } = argsOf(view, 'ambassador-effects/use');
  if (token === 'ecaz' && likesAlliance(mind, entrant)) yield { type: 'offer-alliance' };
  for (const type of ['gain-duke', 'take-spice', 'see-hand', 'see-traitor'] as const) yield { type };
  if (spareSpice(mind) >= 3) yield { type: 'buy-card' };
  const cards = cardsWorthUnder(mind, 3);
  if (cards.length > 0) yield { type: 'sell-cards', cards };
  const card = spareCard(mind, 2);
  if (card) yield { type: 'exchange-card', card };
  for (const leader of ranked(revivalsOf(view).leadersByCard, strengthOf))
    if (strengthOf(leader) >= 4) yield { type: 'revive-leader', leader };
  yield { type: 'revive-forces', forces: bestOfTanks(view, 4) };
  if (token === 'guild') yield* sendForces(mind, { type: 'ship-free' }, 4);
  const idle = token === 'fremen' ? idleGroup(mind) : undefined;
  if (idle) yield* sendForces(mind, { type: 'move-anywhere', from: idle.territory }, idle.count);
  const named =
    token === 'bene-gesserit' &&
    withBest<Ambassador>(mind, { type: 'name-ambassador' }, 'token', (each) => AMBASSADOR_WORTH[each]);
  if (named) yield named;
  yield PASS;
}

/** The lead with the better leader and the fuller hand. An enemy that must name it picks the worse. */
function nameLead(mind: Mind): Wish | null {
  const { view, table, seat } = mind;
  const sign = table.battle?.sides.some(({ members }) => members.length > 1 && members.includes(seat)) ? 1 : -1;
  const prowess = (lead: FactionId): number =>
    Math.max(0, ...livingLeaders(view, lead).map(strengthOf)) + statusOf(table, lead).handSize;
  return withBest<FactionId>(mind, { type: 'name-lead' }, 'lead', (lead) => sign * prowess(lead));
}

function addDifference({ view }: Mind): Wish {
  const { wins, margin } = prognosisOf(view);
  const after = (margin ?? -Infinity) + Math.abs(leaderDeficit(view));
  return !wins && (after > 0 || (after === 0 && duelOf(view).winsTies)) ? { type: 'add-difference' } : PASS;
}

/** Half of what the proposer could name. */
function proposeSplit({ view }: Mind): Wish | null {
  const offer = choices(view, { type: 'propose-split' });
  return offer?.kind === 'number' ? { type: 'propose-split', share: Math.floor(offer.max / 2) } : null;
}

/** Fair, if Ecaz asks no more than half of what the two could take. */
function answerSplit(mind: Mind): Wish {
  const { view, table } = mind;
  const { location, share } = argsOf(view, 'spice-split/answer');
  const pair = table.forces.filter((group) => group.location === location && !isEnemy(mind, group.faction));
  return 2 * share <= Math.min(spiceAt(table, location), harvestOf(view, pair)) ? { type: 'accept-split' } : PASS;
}

export const ecaz: Playbook = {
  answers: {
    'ambassadors/place': place,
    'ambassadors/trigger': trigger,
    'ambassador-effects/use': (mind) => onOffer(mind, useEffect(mind)),
    'ambassador-effects/answer': (mind) => (likesAlliance(mind, 'ecaz') ? { type: 'accept-alliance' } : PASS),
    'joint-battles/name-lead': nameLead,
    'joint-battles/choose-losses': (mind) => withForces(mind, { type: 'lose-forces' }),
    'spice-split/propose': proposeSplit,
    'spice-split/answer': answerSplit,
    'ecaz-karama/ask': addDifference,
    'revival/turn': (mind) => (mind.seat === 'ecaz' ? reviveChampion(mind) : null),
  },
  amendments: { 'ambassador-effects/use': lendDuke },
};
