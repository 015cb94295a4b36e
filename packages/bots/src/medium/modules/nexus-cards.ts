/** A holder has no ally, so every Betrayal hurts an enemy. The card is kept only for a moment that matters to its holder. */
import {
  argsOf,
  countForces,
  declaredNow,
  forcesIn,
  livingLeaders,
  optionsFor,
  recordOf,
  revivalsOf,
  statusOf,
  type FactionId,
  type TerritoryId,
  type TraitorId,
} from '@arrakis/engine';
import { PASS, type Wish } from '../../bot.js';
import { hasRoom, isWorthless } from '../../knowledge/cards.js';
import { duelOf } from '../../knowledge/duel.js';
import { best, ranked } from '../../knowledge/numbers.js';
import { prognosisOf } from '../../knowledge/revealed.js';
import { countsToWin } from '../../knowledge/survey.js';
import { battleOf, sideLedBy, territoryOf, tokenCount } from '../../knowledge/table.js';
import { isOffered, onOffer, plain, type PlainType, type Wishes } from '../../playbook.js';
import { elementsToAsk } from '../factions/atreides.js';
import { bestCommand, gainByFighting } from '../factions/bene-gesserit.js';
import { distantRide } from '../factions/fremen.js';
import { replaceDud } from '../factions/ixians.js';
import { keepBest } from '../factions/moritani.js';
import { fightsForStronghold, isStronghold, strengthOf, traitorWorth } from '../judging.js';
import { shipmentOptions } from '../movement.js';
import { battleCouldCrown, shortfallOf } from '../race.js';
import { bestOfTanks } from '../revival.js';
import type { Mind, Playbook } from '../weights.js';

type Test = (mind: Mind) => boolean;

/** What a play should bring, in spice or forces. It is little, since an alliance would take the card for nothing. */
const WORTH_THE_CARD = 3;

const atOnce: Test = () => true;
const inOwnBattle: Test = ({ table, seat }) => sideLedBy(table, seat) !== undefined;
const priceIsHigh: Test = ({ table }) =>
  (declaredNow(table, 'payment')?.price ?? table.auction?.top?.amount ?? 0) > WORTH_THE_CARD;

/** This faction's battle power is aimed at the holder, or could win its side the game. */
const against =
  (owner: FactionId): Test =>
  (mind) =>
    inOwnBattle(mind) || battleCouldCrown(mind, owner);

const faceDancerHurts: Test = (mind) => {
  const { outcome, territory } = battleOf(mind.table);
  return outcome?.winner === mind.seat || (countsToWin(mind.view, territory) && shortfallOf(mind, 'tleilaxu') <= 1);
};

const desertMoveHurts: Test = (mind) => {
  const to = declaredNow(mind.table, 'move')?.to;
  if (!to) return false;
  return (
    forcesIn(mind.table, territoryOf(to), mind.seat).length > 0 ||
    (isStronghold(to) && shortfallOf(mind, 'fremen') <= 1)
  );
};

/** The plays that have no fields, by their action type, and when each is worth the card. */
const PLAIN_PLAYS: Partial<Record<PlainType, Test>> = {
  'nexus-cancel-face-dancer': faceDancerHurts,
  'nexus-cancel-traitor': against('harkonnen'),
  'nexus-stop-prescience': against('atreides'),
  'nexus-stop-voice': against('bene-gesserit'),
  'nexus-stop-sardaukar': against('emperor'),
  'nexus-divert-payment': priceIsHigh,
  'nexus-emperor-pays': priceIsHigh,
  'nexus-keep-price': priceIsHigh,
  'nexus-take-payment': priceIsHigh,
  'nexus-stop-desert-speed': desertMoveHurts,
  'nexus-stop-purchase': atOnce,
  // The order of the row is nothing to a holder who cannot bid, and the same card can stop Technology.
  'nexus-stop-row-look': ({ view, seat }) => hasRoom(view, seat),
  'nexus-stop-technology': atOnce,
  'nexus-stop-worm-rides': atOnce,
  'nexus-survive-worms': atOnce,
  'nexus-distant-worm': (mind) => {
    const [ride] = distantRide(mind);
    return ride !== PASS;
  },
  'nexus-second-shipment': (mind) => shipmentOptions(mind).some(({ gain }) => gain > WORTH_THE_CARD),
  'nexus-see-card': atOnce,
  'nexus-exchange-two-traitors': (mind) => mind.view.secrets.traitors.some((id) => traitorWorth(mind, id) < 4),
};

const plainPlays = Object.entries(PLAIN_PLAYS).map(
  ([type, isWorthIt]) =>
    [`${type}/chance`, (mind: Mind) => (isWorthIt(mind) ? plain(type as PlainType) : PASS)] as const,
);

function* revive(mind: Mind): Iterable<Wish> {
  const { view, table, seat } = mind;
  if (!recordOf(view, 'nexus-card')) return;
  const dead = tokenCount(statusOf(table, seat).tanks);
  const { free } = revivalsOf(view);
  if (dead - free >= 2) yield { type: 'nexus-extra-revivals', forces: bestOfTanks(view, 3) };
  if (Math.min(dead, 3) > free) yield { type: 'nexus-free-revivals' };
  const leaders = optionsFor<TraitorId | null>(view, { type: 'nexus-revive' }).filter((id) => id !== null);
  const leader = best(leaders, strengthOf) ?? null;
  const forces = bestOfTanks(view, Math.min(5, view.secrets.spice, Math.max(0, dead - free)));
  if ((leader ? strengthOf(leader) : 0) + tokenCount(forces) > WORTH_THE_CARD)
    yield { type: 'nexus-revive', leader, forces };
}

function* beforePlans(mind: Mind): Iterable<Wish> {
  const { view, table, seat } = mind;
  const foe = inOwnBattle(mind) ? duelOf(view).foe : null;
  if (foe === 'choam' || battleCouldCrown(mind, 'choam')) yield plain('nexus-random-discard');
  if (!foe || !fightsForStronghold(mind)) return;
  if (countForces(forcesIn(table, battleOf(table).territory, seat)) > 1) {
    yield plain('nexus-count-as-sardaukar');
    yield plain('nexus-strong-suboids');
  }
  if (!livingLeaders(view, seat).includes('duke-prad-vidal')) yield plain('nexus-take-duke');
  if (foe !== 'tleilaxu') yield { type: 'nexus-ask-about-traitors', target: foe };
}

/** The most of the ally's forces that stand with Ecaz in a stronghold. */
function* sendAllyHome({ view, table }: Mind): Iterable<Wish> {
  const ally = table.factions.ecaz?.ally;
  if (!ally) return;
  const sent = (territory: TerritoryId): number =>
    countsToWin(view, territory) ? countForces(forcesIn(table, territory, ally)) : 0;
  const territory = best(optionsFor<TerritoryId>(view, { type: 'nexus-send-ally-home' }), sent);
  if (territory && sent(territory) > 0) yield { type: 'nexus-send-ally-home', territory };
}

function* inWindow(mind: Mind): Iterable<Wish> {
  const { view, table } = mind;
  if (table.battle?.stage === 'preparation') yield* beforePlans(mind);
  if (argsOf(mind.view, 'windows/open').moment !== 'phase') return;
  const card = view.secrets.hand.find(isWorthless);
  if (table.phase === 'collection' && card) yield { type: 'nexus-sell-worthless', card };
  if (table.phase === 'revival') yield* sendAllyHome(mind);
  if (table.phase !== 'battle') return;
  yield { type: 'nexus-renew-face-dancers' };
  if (view.secrets.traitors.some((id) => traitorWorth(mind, id) === 0)) yield { type: 'nexus-exchange-traitor' };
}

/** After its own move, wherever advisors would now do better as fighters. */
function flipAdvisors(mind: Mind): Wish {
  const territories = optionsFor<TerritoryId>(mind.view, { type: 'nexus-flip-advisors' }).filter(
    (territory) => gainByFighting(mind, territory) > WORTH_THE_CARD,
  );
  return territories.length > 0 ? { type: 'nexus-flip-advisors', territories } : PASS;
}

/** A Terror token is taken away just before the holder would set it off. The shipment or move is then chosen again. */
function disarm(mind: Mind, usual: Wish): Wish | null {
  if ((usual.type !== 'ship' && usual.type !== 'move') || !isOffered(mind, 'nexus-remove-terror')) return null;
  const territory = territoryOf(usual.to);
  return recordOf(mind.view, 'terror')?.board.includes(territory) ? { type: 'nexus-remove-terror', territory } : null;
}

const foresee =
  (type: 'nexus-prescience' | 'nexus-second-element') =>
  (mind: Mind): Wishes =>
    fightsForStronghold(mind) ? elementsToAsk(mind.view).map((element) => ({ type, element })) : PASS;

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
    'nexus-distant-worm/ride': distantRide,
    // A battle that is being lost can still be won by drawing the foe's leader.
    'nexus-exchange-traitor/reminder': (mind) =>
      isOffered(mind, 'nexus-exchange-traitor') && !prognosisOf(mind.view).wins
        ? { type: 'nexus-exchange-traitor' }
        : PASS,
    'nexus-flip-advisors/reminder': flipAdvisors,
    'nexus-prescience/chance': foresee('nexus-prescience'),
    'nexus-second-element/chance': foresee('nexus-second-element'),
    'nexus-voice/chance': (mind) =>
      fightsForStronghold(mind) ? { type: 'nexus-voice', ...bestCommand(mind.view) } : PASS,
    'nexus-keep-card/chance': (mind) => keepBest(mind, 'nexus-keep-card'),
    'nexus-replace-card/chance': (mind) => replaceDud(mind, { type: 'nexus-replace-card' }),
    'nexus-traitors/put-back': returnWorst,
    'revival/turn': (mind) => onOffer(mind, revive(mind)),
    'windows/open': (mind) => (recordOf(mind.view, 'nexus-card') ? onOffer(mind, inWindow(mind)) : null),
  },
  amendments: { 'shipment/ship': disarm, 'move/move': disarm },
};
