/** A holder has no ally, so every Betrayal hurts an enemy. The card is kept only for a moment that matters to its holder. */
import { argsOf, declaredNow, optionsFor, recordOf, statusOf, type TraitorId } from '@arrakis/engine';
import { PASS, type Wish } from '../../bot.js';
import { isWorthless } from '../../knowledge/cards.js';
import { ranked } from '../../knowledge/numbers.js';
import { prognosisOf } from '../../knowledge/revealed.js';
import { isCity, sideLedBy, tokenCount } from '../../knowledge/table.js';
import { always, isOffered, onOffer, plain, type PlainType } from '../../playbook.js';
import { bestCommand } from '../factions/bene-gesserit.js';
import { distantRide } from '../factions/fremen.js';
import { replaceDud } from '../factions/ixians.js';
import { keepBest } from '../factions/moritani.js';
import { fightsForStronghold, strengthOf, traitorWorth, withBest } from '../judging.js';
import { bestOfTanks } from '../revival.js';
import type { Mind, Playbook } from '../weights.js';

type Test = (mind: Mind) => boolean;

const atOnce: Test = () => true;
const inOwnBattle: Test = ({ table, seat }) => sideLedBy(table, seat) !== undefined;
const priceIsHigh: Test = ({ table }) => (declaredNow(table, 'payment')?.price ?? table.auction?.top?.amount ?? 0) >= 4;

/** The plays that have no fields, by their action type, and when each is worth the card. */
const PLAIN_PLAYS: Partial<Record<PlainType, Test>> = {
  'nexus-cancel-face-dancer': ({ table, seat }) => table.battle?.outcome?.winner === seat,
  'nexus-cancel-traitor': inOwnBattle,
  'nexus-stop-prescience': inOwnBattle,
  'nexus-stop-voice': inOwnBattle,
  'nexus-stop-sardaukar': inOwnBattle,
  'nexus-divert-payment': priceIsHigh,
  'nexus-emperor-pays': priceIsHigh,
  'nexus-keep-price': priceIsHigh,
  'nexus-take-payment': priceIsHigh,
  'nexus-stop-desert-speed': ({ table }) =>
    table.forces.some(({ location }) => location === declaredNow(table, 'move')?.to),
  'nexus-stop-purchase': atOnce,
  'nexus-stop-row-look': atOnce,
  'nexus-stop-technology': atOnce,
  'nexus-stop-worm-rides': atOnce,
  'nexus-survive-worms': atOnce,
  'nexus-distant-worm': (mind) => {
    const [ride] = distantRide(mind);
    return ride !== PASS;
  },
  'nexus-second-shipment': ({ view }) => view.secrets.spice >= 4,
  'nexus-see-card': atOnce,
  'nexus-exchange-two-traitors': (mind) => mind.view.secrets.traitors.some((id) => traitorWorth(mind, id) < 4),
};

const plainPlays = Object.entries(PLAIN_PLAYS).map(
  ([type, isWorthIt]) =>
    [`${type}/chance`, (mind: Mind) => (isWorthIt(mind) ? plain(type as PlainType) : PASS)] as const,
);

function* revive(mind: Mind): Iterable<Wish> {
  const { view, table, seat } = mind;
  if (!recordOf(view, 'nexus-card') || tokenCount(statusOf(table, seat).tanks) < 4) return;
  yield { type: 'nexus-extra-revivals', forces: bestOfTanks(view, 3) };
  yield { type: 'nexus-free-revivals' };
  const [leader = null] = ranked(optionsFor<TraitorId | null>(mind.view, { type: 'nexus-revive' }), (id) =>
    id ? strengthOf(id) : 0,
  );
  yield { type: 'nexus-revive', leader, forces: bestOfTanks(view, Math.min(5, view.secrets.spice)) };
}

function* inWindow(mind: Mind): Iterable<Wish> {
  const { view, table } = mind;
  if (fightsForStronghold(mind)) {
    for (const type of [
      'nexus-count-as-sardaukar',
      'nexus-strong-suboids',
      'nexus-take-duke',
      'nexus-random-discard',
    ] as const)
      yield plain(type);
  }
  if (argsOf(mind.view, 'windows/open').moment !== 'phase') return;
  const card = view.secrets.hand.find(isWorthless);
  if (table.phase === 'collection' && card) yield { type: 'nexus-sell-worthless', card };
  if (table.phase !== 'revival') return;
  yield { type: 'nexus-renew-face-dancers' };
  if (view.secrets.traitors.some((id) => traitorWorth(mind, id) === 0)) yield { type: 'nexus-exchange-traitor' };
  for (const type of ['nexus-send-ally-home', 'nexus-remove-terror'] as const) {
    const action = withBest(mind, { type }, 'territory', (territory) => Number(isCity(territory)));
    if (action) yield action;
  }
}

function returnWorst(mind: Mind): Wish {
  const worstFirst = ranked(
    optionsFor<TraitorId>(mind.view, { type: 'return-traitors' }),
    (id) => -traitorWorth(mind, id),
  );
  return { type: 'return-traitors', traitors: worstFirst.slice(0, argsOf(mind.view, 'nexus-traitors/put-back').cards) };
}

export const nexusCardPlays: Playbook = {
  answers: {
    ...Object.fromEntries(plainPlays),
    // A card still unplayed after a whole turn is changed for another.
    'nexus-drawing/draw': always('draw-nexus-card'),
    // A faction's own card has a use, its Cunning, that no other holder has.
    'nexus-drawing/redraw': always('pass'),
    'nexus-distant-worm/ride': distantRide,
    // A battle that is being lost can still be won by drawing the foe's leader.
    'nexus-exchange-traitor/reminder': (mind) =>
      isOffered(mind, 'nexus-exchange-traitor') && !prognosisOf(mind.view).wins
        ? { type: 'nexus-exchange-traitor' }
        : PASS,
    // Advisors that are worth a battle have declared it before the shipments.
    'nexus-flip-advisors/reminder': always('pass'),
    'nexus-prescience/chance': (mind) =>
      fightsForStronghold(mind) ? { type: 'nexus-prescience', element: 'weapon' } : PASS,
    'nexus-second-element/chance': () =>
      ['dial', 'defense', 'weapon'].map((element) => ({ type: 'nexus-second-element', element })),
    'nexus-voice/chance': (mind) =>
      fightsForStronghold(mind) ? { type: 'nexus-voice', ...bestCommand(mind.view) } : PASS,
    'nexus-keep-card/chance': (mind) => keepBest(mind, 'nexus-keep-card'),
    'nexus-replace-card/chance': (mind) => replaceDud(mind, { type: 'nexus-replace-card' }),
    'nexus-traitors/put-back': returnWorst,
    'revival/turn': (mind) => onOffer(mind, revive(mind)),
    'windows/open': (mind) => (recordOf(mind.view, 'nexus-card') ? onOffer(mind, inWindow(mind)) : null),
  },
};
