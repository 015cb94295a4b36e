import {
  allocate,
  argsOf,
  countForces,
  declaredNow,
  exposedToStorm,
  forcesIn,
  freeSpice,
  isLegal,
  occupants,
  optionsFor,
  presence,
  standingOf,
  strongholdsOf,
  type CardId,
} from '@arrakis/engine';
import { PASS, type Wish } from '../../bot.js';
import { hasFree, hasRoom, heldWorth, isWorthless } from '../../knowledge/cards.js';
import { best } from '../../knowledge/numbers.js';
import { territoryOf, tokenCount } from '../../knowledge/table.js';
import { always, isOffered } from '../../playbook.js';
import { cardsWorthUnder, isEnemy, isStronghold, spareCard, spareSpice } from '../judging.js';
import type { Mind, Playbook } from '../weights.js';

/** These can decide a game, so they are sold only from a full hand or an empty purse. */
const WORTH_KEEPING: readonly CardId[] = ['trip-to-gamont', 'baliset', 'kull-wahad', 'jubba-cloak'];

/** The Worthless card itself or, by CHOAM's Nexus card, any other that is worth no more than this. */
export const cardForEffect = (mind: Mind, effect: CardId, worthAtMost = 2.5): CardId | undefined =>
  hasFree(mind.view.secrets, effect) ? effect : spareCard(mind, worthAtMost);

function play(mind: Mind, type: 'baliset' | 'kull-wahad' | 'la-la-la'): Wish {
  const card = cardForEffect(mind, type);
  return card ? ({ type, card } as Wish) : PASS;
}

/** Kulon is sold once the turn's move has shown no use for it. */
const isWanted = ({ table }: Mind, card: CardId): boolean =>
  WORTH_KEEPING.includes(card) || (card === 'kulon' && (table.phase === 'bidding' || table.phase === 'revival'));

function* sell(mind: Mind): Iterable<Wish> {
  const { view, table } = mind;
  const pressed = table.phase === 'charity' && (!hasRoom(view, mind.seat) || spareSpice(mind) < 0);
  for (const card of optionsFor<CardId>(view, { type: 'sell-duplicate' }))
    if (heldWorth(view, card) < 3) yield { type: 'sell-duplicate', card };
  for (const card of optionsFor<CardId>(view, { type: 'sell-worthless' }))
    if (pressed || !isWanted(mind, card)) yield { type: 'sell-worthless', card };
  const given = table.phase === 'bidding' && isOffered(mind, 'offer-trade') ? spareCard(mind, 2) : undefined;
  if (given && !isWorthless(given)) yield { type: 'offer-trade', card: given };
  yield PASS;
}

/** CHOAM can sell a Worthless card, so its ally hands those over. */
function trade({ view }: Mind): Wish {
  const card = view.secrets.hand.find(isWorthless);
  return card ? { type: 'accept-trade', card } : PASS;
}

function worthBlockingMove(mind: Mind): boolean {
  const move = declaredNow(mind.table, 'move');
  return !!move && isEnemy(mind, move.seat) && (isStronghold(move.to) || countForces(move.forces) >= 4);
}

function shelter(mind: Mind): Wish {
  const { table, seat } = mind;
  const group = best(
    exposedToStorm(table).filter(({ faction }) => faction === seat),
    ({ count }) => count,
  );
  if (!group || group.count < 2) return PASS;
  const card = cardForEffect(mind, 'jubba-cloak', group.count);
  return card ? { type: 'jubba-cloak', card, territory: territoryOf(group.location) } : PASS;
}

/** The last force in a stronghold of a side that is about to win. */
function trip(mind: Mind): Wish | null {
  const { view, table } = mind;
  if (table.phase !== 'mentat' || mind.seat !== 'choam' || !isOffered(mind, 'trip-to-gamont')) return null;
  const card = cardForEffect(mind, 'trip-to-gamont', Infinity);
  for (const territory of strongholdsOf(table)) {
    const [lone] = presence(table, territory);
    const alone =
      lone && occupants(table, territory).length === 1 && countForces(forcesIn(table, territory, lone.faction)) === 1;
    if (!alone || !isEnemy(mind, lone.faction) || !standingOf(view, lone.faction).wins) continue;
    const [force = ''] = Object.keys(allocate([lone]));
    const action: Wish = { type: 'trip-to-gamont', card, faction: lone.faction, force };
    if (isLegal(view, action)) return action;
  }
  return null;
}

function cashIn(mind: Mind): Wish | null {
  if (
    mind.table.phase !== 'bidding' ||
    mind.seat !== 'choam' ||
    !hasFree(mind.view.secrets, 'karama') ||
    !isOffered(mind, 'cash-in')
  )
    return null;
  const cards = cardsWorthUnder(mind, 2).filter((card) => card !== 'karama');
  return cards.length >= 3 ? { type: 'cash-in', card: 'karama', cards } : null;
}

export const choam: Playbook = {
  answers: {
    'choam-sales/end-of-phase': sell,
    'choam-trade/answer': trade,
    // Double and then Cancel is an advance of one turn's income, and the game may end before it is paid back.
    'choam/inflate': () => ({ type: 'inflation', side: 'double' }),
    'baliset/block-move': (mind) => (worthBlockingMove(mind) ? play(mind, 'baliset') : PASS),
    'jubba-cloak/shelter': shelter,
    'kull-wahad/block-karama': (mind) =>
      isEnemy(mind, declaredNow(mind.table, 'karama')?.seat ?? mind.seat) ? play(mind, 'kull-wahad') : PASS,
    'la-la-la/block-revival': (mind) => {
      const revival = declaredNow(mind.table, 'revival');
      return revival && isEnemy(mind, revival.seat) && tokenCount(revival.free) >= 2 ? play(mind, 'la-la-la') : PASS;
    },
    'trip-to-gamont/trip': (mind) => trip(mind) ?? PASS,
    'windows/open': (mind) => (argsOf(mind.view, 'windows/open').moment === 'victory' ? trip(mind) : cashIn(mind)),
    'battle-spice/offer': (mind) =>
      spareSpice(mind) > 0 ? { type: 'offer-support', amount: Math.min(6, Math.ceil(spareSpice(mind))) } : PASS,
    'auditor/audit': always('audit'),
    'auditor/submit': ({ view }) => (freeSpice(view.secrets) >= 15 ? { type: 'pay-auditor' } : PASS),
  },
};
