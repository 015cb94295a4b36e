/** The treachery cards of the three expansions, outside a battle plan. */
import type { Action } from '@arrakis/engine';
import {
  allocationOf,
  areEnemies,
  armsOf,
  CARDS,
  countForces,
  forcesIn,
  getsThrough,
  hasFree,
  hasRoom,
  inBattle,
  isKilled,
  othersOf,
  ownSide,
  pickTokens,
  reservesOf,
  sideLedBy,
  spiceAt,
  statusOf,
  sum,
  tokenCount,
  undialedOf,
  type CardId,
  type Side,
} from '@arrakis/engine/internal';
import { PASS } from '../../bot.js';
import { cardWorth } from '../../knowledge/cards.js';
import { best, ranked } from '../../knowledge/numbers.js';
import { foeOf, isAhead, leaderDeficit, marginOf, wouldSave } from '../../knowledge/revealed.js';
import { spiceOf } from '../../knowledge/survey.js';
import { onOffer } from '../../playbook.js';
import { tollOf } from '../cards.js';
import { argOf, fightsForStronghold, spareCard, spareSpice, withBest, withForces } from '../judging.js';
import type { Mind, Playbook } from '../weights.js';

const worthOf = ({ view }: Mind, card: CardId): number => cardWorth(view, card, view.secrets.hand);

function wantsAmal({ view, table, seat }: Mind): boolean {
  const enemies = othersOf(table, seat).filter((other) => areEnemies(table, seat, other));
  return (
    table.phase === 'charity' &&
    sum(enemies, (other) => spiceOf(view, other)) / enemies.length >= 2 * view.secrets.spice + 4
  );
}

function wantsThumper(mind: Mind): boolean {
  const { table } = mind;
  const territory = table.phase === 'blow' && table.spiceDiscards[0]?.lastTerritory;
  return (
    !!territory &&
    tollOf(
      mind,
      forcesIn(table, territory).filter(({ faction }) => faction !== 'fremen'),
    ) >= 3
  );
}

/** A useless card takes up room in an enemy's hand. */
function distrans(mind: Mind): Action[] {
  const { view, table, seat } = mind;
  const card = spareCard(mind, 0.5);
  return card
    ? othersOf(table, seat)
        .filter((to) => areEnemies(table, seat, to) && hasRoom(view, to))
        .map((to) => ({ type: 'distrans', card, to }))
    : [];
}

function* inWindow(mind: Mind): Iterable<Action> {
  const { view, table, seat } = mind;
  if (argOf(mind, 'moment') !== 'phase') return;
  const holds = (card: CardId): boolean => hasFree(view.secrets, card);
  if (holds('amal') && wantsAmal(mind)) yield { type: 'amal' };
  if (holds('thumper') && wantsThumper(mind)) yield { type: 'thumper' };
  if (holds('recruits') && table.phase === 'revival' && tokenCount(statusOf(table, seat).tanks) >= 5)
    yield { type: 'recruits' };
  if (holds('distrans') && table.phase === 'bidding') yield* distrans(mind);
  if (holds('nullentropy-box') && spareSpice(mind) >= 2 && table.discarded.some((card) => worthOf(mind, card) >= 4))
    yield { type: 'nullentropy-box' };
}

/** Used if that wins the battle, or if it changes no result and costs the opponent the better leader. */
function tooth({ view, table, seat }: Mind): Action {
  const [own, foe] = [ownSide(table, seat), foeOf(view)];
  const diesAnyway = getsThrough(armsOf(view, foe).attacks, armsOf(view, own).stops);
  const isImmune = (side: Side): boolean => armsOf(view, side).stops.includes('tooth');
  const winsUsed = isAhead(view, marginOf(view, { own: diesAnyway || !isImmune(own), foe: !isImmune(foe) }));
  const winsUnused = isAhead(view, marginOf(view, { own: diesAnyway, foe: false }));
  const goodTrade = !isImmune(foe) && (diesAnyway || isImmune(own) || leaderDeficit(view) > 1);
  return (winsUsed === winsUnused ? goodTrade : winsUsed) ? { type: 'use-poison-tooth' } : PASS;
}

function semuta(mind: Mind): Action {
  const card = best(
    argOf<{ card: CardId }[]>(mind, 'discards').map((each) => each.card),
    (each) => worthOf(mind, each),
  );
  return card && worthOf(mind, card) >= 3 ? { type: 'semuta-drug', card } : PASS;
}

/** A large blow is doubled when the seat has the forces to go and get it. */
function harvester({ table, seat }: Mind): Action {
  const amount = table.blow?.placed?.amount ?? 0;
  return amount >= 8 && countForces(reservesOf(table, seat)) >= 4 ? { type: 'harvester' } : PASS;
}

function sapho({ view, table, seat }: Mind): Action {
  const tied = table.battle?.stage === 'revealed' && sideLedBy(table, seat) && marginOf(view) === 0;
  return tied && !isAhead(view) ? { type: 'juice-of-sapho', effect: 'aggressor' } : PASS;
}

/** Those on the spice stay, in case they win. */
function withdraw({ view, table, seat }: Mind): Action {
  const idleFirst = ranked(inBattle(table, seat), ({ location }) => -spiceAt(table, location));
  const undialed = undialedOf(view, ownSide(table, seat), seat);
  return { type: 'withdraw-forces', forces: allocationOf(pickTokens(idleFirst, undialed)) };
}

export const expansionCards: Playbook = {
  answers: {
    'windows/open': (mind) => onOffer(mind, inWindow(mind)),
    'harvester/window': harvester,
    'tooth-and-artillery/tooth': tooth,
    'semuta-drug/window': semuta,
    'juice-of-sapho/window': sapho,
    'nullentropy-box/choose': (mind) =>
      withBest<CardId>(mind, { type: 'take-discard' }, 'card', (card) => worthOf(mind, card)),
    'portable-snooper/window': ({ view }) =>
      wouldSave(view, CARDS['portable-snooper'].stops ?? []) ? { type: 'portable-snooper' } : PASS,
    'residual-poison/window': (mind) => (fightsForStronghold(mind) ? { type: 'residual-poison' } : PASS),
    'stone-burner/choose': ({ view, table, seat }) => ({
      type: 'stone-burner',
      leaders: leaderDeficit(view) >= 0 || isKilled(view, ownSide(table, seat)) ? 'kill' : 'spare',
    }),
    'harass-and-withdraw/choose': withdraw,
    'reinforcements/choose': (mind) => withForces(mind, { type: 'lose-forces' }, 3, false),
  },
};
