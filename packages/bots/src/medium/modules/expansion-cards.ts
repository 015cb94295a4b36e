/** The treachery cards of the three expansions, outside a battle plan. */
import {
  areEnemies,
  argsOf,
  countForces,
  forcesIn,
  optionsFor,
  reservesOf,
  statusOf,
  waitingIn,
  type CardId,
} from '@arrakis/engine';
import { PASS, type Wish } from '../../bot.js';
import { cardWorth, hasFree, hasRoom, isClogged } from '../../knowledge/cards.js';
import { sum } from '../../knowledge/lists.js';
import { best } from '../../knowledge/numbers.js';
import { leaderDeficit, prognosisOf, wouldSave } from '../../knowledge/revealed.js';
import { spiceOf } from '../../knowledge/survey.js';
import { othersOf, sideLedBy, tokenCount } from '../../knowledge/table.js';
import { onOffer, type Wishes } from '../../playbook.js';
import { tollOf } from '../cards.js';
import { fightsForStronghold, spareCard, spareSpice, withBest, withForces } from '../judging.js';
import { isTense } from '../race.js';
import type { Mind, Playbook } from '../weights.js';

const worthOf = ({ view }: Mind, card: CardId): number => cardWorth(view, card, view.secrets.hand);

/** Here and below, a card that clogs the hand is spent for any gain at all. */
function wantsAmal({ view, table, seat }: Mind): boolean {
  const enemies = othersOf(table, seat).filter((other) => areEnemies(table, seat, other));
  const { spice } = view.secrets;
  const least = isClogged(view) ? spice : 2 * spice + 4;
  return table.phase === 'charity' && sum(enemies, (other) => spiceOf(view, other)) / enemies.length >= least;
}

function wantsThumper(mind: Mind): boolean {
  const { table } = mind;
  const territory = table.phase === 'blow' && table.spiceDiscards[0]?.lastTerritory;
  return (
    !!territory &&
    tollOf(
      mind,
      forcesIn(table, territory).filter(({ faction }) => faction !== 'fremen'),
    ) >= (isClogged(mind.view) ? 0 : 3)
  );
}

/** A useless card takes up room in an enemy's hand. */
function distrans(mind: Mind): Wish[] {
  const { view, table, seat } = mind;
  const card = spareCard(mind, isClogged(view) ? 1 : 0.5);
  return card && card !== 'distrans'
    ? othersOf(table, seat)
        .filter((to) => areEnemies(table, seat, to) && hasRoom(view, to))
        .map((to) => ({ type: 'distrans', card, to }))
    : [];
}

/** Whoever ships last can go for a win, or stop one, with nobody left to answer. */
function wantsLastWord(mind: Mind): boolean {
  const { view, table, seat } = mind;
  if (table.phase !== 'movement' || table.shipmentTurn?.seat !== seat) return false;
  const after = waitingIn(table, 'shipment').filter((other) => areEnemies(table, seat, other));
  const pays = isClogged(view) ? after.length > 0 : after.length > 1 && isTense(mind);
  return pays && optionsFor(view, { type: 'juice-of-sapho' }).includes('last');
}

function* atPhaseStart(mind: Mind): Iterable<Wish> {
  const { view, table, seat } = mind;
  const holds = (card: CardId): boolean => hasFree(view.secrets, card);
  if (holds('amal') && wantsAmal(mind)) yield { type: 'amal' };
  if (holds('thumper') && wantsThumper(mind)) yield { type: 'thumper' };
  if (
    holds('recruits') &&
    table.phase === 'revival' &&
    tokenCount(statusOf(table, seat).tanks) >= (isClogged(view) ? 1 : 5)
  )
    yield { type: 'recruits' };
  if (holds('distrans') && table.phase === 'bidding') yield* distrans(mind);
  if (holds('nullentropy-box') && spareSpice(mind) >= 2 && table.discarded.some((card) => worthOf(mind, card) >= 4))
    yield { type: 'nullentropy-box' };
}

function inWindow(mind: Mind): Wishes {
  const { view } = mind;
  const { moment } = argsOf(view, 'windows/open');
  if (moment === 'phase') return onOffer(mind, atPhaseStart(mind));
  const waits = moment === 'shipment-turn' && hasFree(view.secrets, 'juice-of-sapho') && wantsLastWord(mind);
  return waits ? { type: 'juice-of-sapho', effect: 'last' } : null;
}

/** Used if that wins the battle, or if it changes no result and costs the opponent the better leader. */
function tooth({ view }: Mind): Wish {
  const [used, unused] = [prognosisOf(view), prognosisOf(view, { weapon: null })];
  const goodTrade = used.slays && (used.dies === unused.dies || leaderDeficit(view) > 1);
  return (used.wins === unused.wins ? goodTrade : used.wins) ? { type: 'use-poison-tooth' } : PASS;
}

function semuta(mind: Mind): Wish {
  const card = best(optionsFor<CardId>(mind.view, { type: 'semuta-drug' }), (each) => worthOf(mind, each));
  return card && worthOf(mind, card) >= 3 ? { type: 'semuta-drug', card } : PASS;
}

/** A large blow is doubled when the seat has the forces to go and get it. */
function harvester({ view, table, seat }: Mind): Wish {
  const amount = table.blow?.placed?.amount ?? 0;
  return isClogged(view) || (amount >= 8 && countForces(reservesOf(table, seat)) >= 4) ? { type: 'harvester' } : PASS;
}

function sapho({ view, table, seat }: Mind): Wish {
  if (table.battle?.stage !== 'revealed' || !sideLedBy(table, seat)) return PASS;
  const { wins, margin } = prognosisOf(view);
  return (margin === 0 && !wins) || isClogged(view) ? { type: 'juice-of-sapho', effect: 'aggressor' } : PASS;
}

export const expansionCards: Playbook = {
  answers: {
    'windows/open': inWindow,
    'harvester/window': harvester,
    'tooth-and-artillery/tooth': tooth,
    'semuta-drug/window': semuta,
    'juice-of-sapho/window': sapho,
    'nullentropy-box/choose': (mind) =>
      withBest<CardId>(mind, { type: 'take-discard' }, 'card', (card) => worthOf(mind, card)),
    'portable-snooper/window': ({ view }) =>
      wouldSave(view, 'portable-snooper') ? { type: 'portable-snooper' } : PASS,
    'residual-poison/window': (mind) =>
      fightsForStronghold(mind) || isClogged(mind.view) ? { type: 'residual-poison' } : PASS,
    'stone-burner/choose': ({ view }) => ({
      type: 'stone-burner',
      leaders: leaderDeficit(view) >= 0 || prognosisOf(view).dies ? 'kill' : 'spare',
    }),
    'harass-and-withdraw/choose': (mind) => withForces(mind, { type: 'withdraw-forces' }),
    'reinforcements/choose': (mind) => withForces(mind, { type: 'lose-forces' }, 3, false),
  },
};
