/** How a battle with one enemy would go, wherever it were fought: the leaders' fates, and what follows from them. */
import {
  callersAgainst,
  CARDS,
  isKwisatzHaderachAwake,
  kills,
  knownHand,
  LEADERS,
  livingLeaders,
  recordOf,
  statusOf,
  tieWinnerOf,
  type CardId,
  type FactionId,
  type LeaderId,
  type Location,
  type PendingBattle,
  type PlanLeader,
  type SeatView,
} from '@arrakis/engine';
import { attacksOf, heldWorth, TYPICAL_CARD } from '../knowledge/cards.js';
import { strengthOfLeader } from '../knowledge/clash.js';
import { anywhere } from '../knowledge/duel.js';
import { sum } from '../knowledge/lists.js';
import { remembered, termsInForce, type Thinker } from '../knowledge/memory.js';
import { clamp } from '../knowledge/numbers.js';
import { surveyOf, type Player } from '../knowledge/survey.js';
import { arsenalOf, betrayalChance, type Arsenal } from './beliefs.js';

export interface Matchup {
  /** The two leaders' strengths, and the chance that each is killed. */
  own: number;
  theirs: number;
  death: number;
  kill: number;
  /** The chance of winning, and of losing, by a traitor. */
  treachery: number;
  betrayal: number;
  /** A tie counts as this much of a lead. */
  tie: number;
  /** What the cards that each side would play are worth. */
  ownCards: number;
  theirCards: number;
}

/** A tie is won or lost as if by this much: less than the half point by which totals can differ. */
export const TIE = 0.25;

/** With the Voice: the share of the foe's guards that our weapon gets past, and of our deaths that still happen. */
const OWN_VOICE = { insight: 0.85, deathIfGuarded: 0.6, deathIfNot: 0.75 };
/** Against the Voice: the share of our kills that still happen, and of our guards that fail. */
const FOE_VOICE = { kill: 0.7, unguarded: 0.6 };
/** Against Prescience: the share of our kills that a foe with a defense prevents. */
const FOE_PRESCIENCE = 0.4;
/** The strength that the seat would give up to avoid a leader sure to be a traitor. */
export const LOYALTY = 12;
/** The chance that the foe plays a traitor of ours: its best leader, any other, and the most for all together. */
const PLAYS_TRAITOR = { best: 0.5, other: 0.08, most: 0.8 };
/** After this turn the enemy Atreides are taken to have the Kwisatz Haderach half the time. */
const KWISATZ_TURN = 3;
const KWISATZ_HADERACH = LEADERS['kwisatz-haderach'].strength;

const serves = ({ seat, ally }: Player, faction: FactionId): boolean => seat === faction || ally === faction;
const ofKind = (hand: readonly CardId[], kind: string): CardId[] => hand.filter((card) => CARDS[card].kind === kind);

/** What the seat would bring to a battle with anyone. */
interface Kit {
  /** For each weapon, whether a Shield would stop it and whether a Snooper would. Null for one that fears only a Shield. */
  weapons: ({ shield: boolean; snooper: boolean } | null)[];
  guarded: boolean;
  stopsKnife: boolean;
  stopsPoison: boolean;
  /** The worth of its best weapon and its best defense. */
  stake: number;
  awake: boolean;
  /** The strongest first. */
  leaders: LeaderId[];
  /** The living leaders whose traitor cards it holds, and has not shown. */
  traitors: LeaderId[];
}

function findKit(view: SeatView): Kit {
  const { table, seat, secrets } = view;
  const weapons = ofKind(secrets.hand, 'weapon');
  const defenses = ofKind(secrets.hand, 'defense');
  const stake = (cards: CardId[]): number => cards.reduce((most, card) => Math.max(most, heldWorth(view, card)), 0);
  const { shownTraitors } = statusOf(table, seat);
  return {
    weapons: weapons.map((weapon) =>
      attacksOf(weapon).length === 0 || weapon === 'lasgun'
        ? null
        : { shield: !kills(weapon, 'shield'), snooper: !kills(weapon, 'snooper') },
    ),
    guarded: defenses.length > 0,
    stopsKnife: defenses.some((card) => !kills('crysknife', card)),
    stopsPoison: defenses.some((card) => !kills('chaumas', card)),
    stake: stake(weapons) + stake(defenses),
    awake: isKwisatzHaderachAwake(view),
    leaders: livingLeaders(view, seat).sort((a, b) => strengthOfLeader(b) - strengthOfLeader(a)),
    traitors: secrets.traitors.filter(
      (id): id is LeaderId => id !== 'cheap-hero-traitor' && !table.leaders[id]?.dead && !shownTraitors.includes(id),
    ),
  };
}

/** The chance that the best of our weapons gets through, given the foe's chances of holding each defense. */
function killChance({ weapons }: Kit, { shield, snooper }: Arsenal, insight: number): number {
  let blind = 0;
  for (const stoppedBy of weapons) {
    // A hand with both defenses plays the right one half the time.
    const byShield = !stoppedBy ? shield : stoppedBy.shield ? shield * (1 - snooper / 2) : 0;
    blind = Math.max(blind, 1 - byShield - (stoppedBy?.snooper ? snooper * (1 - shield / 2) : 0));
  }
  return weapons.length === 0 ? 0 : blind + (1 - blind) * insight;
}

const tieIn = (view: SeatView, battle: PendingBattle): number => (tieWinnerOf(view, battle) === view.seat ? TIE : -TIE);

/** What the rules make of a battle with one enemy. */
interface Engagement {
  accusers: readonly FactionId[];
  mayAccuse?: boolean;
  /** By whether the seat comes before the enemy in the turn's order. */
  ties: (number | undefined)[];
}

const engagements = remembered('engagements', termsInForce, () => new Map<FactionId, Engagement>());

function engagementWith(thinker: Thinker, foe: FactionId): Engagement {
  const { view } = thinker;
  const known = engagements(thinker);
  let found = known.get(foe);
  if (!found) known.set(foe, (found = { accusers: callersAgainst(view, view.seat, anywhere(view, foe)), ties: [] }));
  return found;
}

/** The leader that the seat would send, with the chance that it is a traitor. */
interface Champion {
  leader: PlanLeader;
  risk: number;
}

function championOf(view: SeatView, kit: Kit, foe: FactionId, { accusers }: Engagement): Champion {
  const champion: Champion = { leader: null, risk: 0 };
  let highest = -Infinity;
  for (const leader of kit.leaders) {
    const strength = strengthOfLeader(leader);
    if (strength <= highest) break;
    const risk = kit.awake ? 0 : betrayalChance(view, leader, foe, accusers);
    if (strength - LOYALTY * risk <= highest) continue;
    highest = strength - LOYALTY * risk;
    champion.leader = leader;
    champion.risk = risk;
  }
  return champion;
}

/** The chance that the foe sends a leader whom the seat can call as a traitor. */
function treacheryAgainst(view: SeatView, { traitors }: Kit, foe: Player, engagement: Engagement): number {
  const chance = sum(traitors, (id) =>
    LEADERS[id].faction !== foe.seat
      ? 0
      : strengthOfLeader(id) >= foe.leader
        ? PLAYS_TRAITOR.best
        : PLAYS_TRAITOR.other,
  );
  if (chance === 0) return 0;
  engagement.mayAccuse ??= callersAgainst(view, foe.seat, anywhere(view, foe.seat)).includes(view.seat);
  return engagement.mayAccuse ? Math.min(PLAYS_TRAITOR.most, chance) : 0;
}

function findMatchup(thinker: Thinker, foe: Player): Matchup {
  const { view } = thinker;
  const { table, seat, secrets } = view;
  const { me } = surveyOf(view);
  const kit = view.memo('own-kit', () => findKit(view));
  const known = knownHand(view, foe.seat);
  const arsenal = arsenalOf(view, known, foe.cards - known.length);
  const { weapon: armed, knife, poison } = arsenal;
  const guarded = Math.max(arsenal.shield, arsenal.snooper);
  const knifeStopped = kit.stopsKnife ? knife * (1 - poison / 2) : 0;
  const poisonStopped = kit.stopsPoison ? poison * (1 - knife / 2) : 0;
  const stopped = serves(me, 'atreides') ? knifeStopped + poisonStopped : Math.max(knifeStopped, poisonStopped);

  let kill = killChance(kit, arsenal, serves(me, 'bene-gesserit') ? OWN_VOICE.insight : 0);
  let death = Math.max(0, armed - stopped);
  if (serves(me, 'bene-gesserit')) death *= kit.guarded ? OWN_VOICE.deathIfGuarded : OWN_VOICE.deathIfNot;
  if (serves(foe, 'atreides')) kill *= 1 - FOE_PRESCIENCE * guarded;
  if (serves(foe, 'bene-gesserit')) {
    kill *= FOE_VOICE.kill;
    death += (armed - death) * FOE_VOICE.unguarded;
  }

  const engagement = engagementWith(thinker, foe.seat);
  const { leader, risk } = championOf(view, kit, foe.seat, engagement);
  const led = leader !== null || secrets.hand.includes('cheap-hero');
  const isEarlier = table.order.indexOf(seat) < table.order.indexOf(foe.seat);
  return {
    own: strengthOfLeader(leader) + (kit.awake && led ? KWISATZ_HADERACH : 0),
    theirs: foe.leader + (foe.seat === 'atreides' && table.turn > KWISATZ_TURN ? KWISATZ_HADERACH / 2 : 0),
    kill: led && foe.leader > 0 ? kill : 0,
    death: foe.leader > 0 ? death : 0,
    treachery: treacheryAgainst(view, kit, foe, engagement),
    betrayal: risk,
    tie: (engagement.ties[Number(isEarlier)] ??= tieIn(view, anywhere(view, foe.seat))),
    ownCards: kit.stake,
    theirCards: TYPICAL_CARD * (armed + guarded),
  };
}

function matchupWith(thinker: Thinker, foe: Player): Matchup {
  const known = thinker.view.memo('matchups', () => new Map<Player, Matchup>());
  let matchup = known.get(foe);
  if (!matchup) known.set(foe, (matchup = findMatchup(thinker, foe)));
  return matchup;
}

/** Only a Stronghold Card makes one battlefield differ from another. */
export function matchupAt(thinker: Thinker, foe: Player, { territory }: Location): Matchup {
  const { view } = thinker;
  const matchup = matchupWith(thinker, foe);
  if (!recordOf(view, 'stronghold-cards')?.[territory]) return matchup;
  return { ...matchup, tie: tieIn(view, { territory, seats: [view.seat, foe.seat] }) };
}

/** With the leaders' fates settled, a lead of this many times the doubt is certain. */
const CERTAIN_LEAD = 2;

function step(lead: number): number {
  const along = clamp(0.5 + lead / (2 * CERTAIN_LEAD), 0, 1);
  return along * along * (3 - 2 * along);
}

/** The chance of winning with this lead in the dial. */
export function oddsOf(matchup: Matchup, lead: number, doubt: number): number {
  const { own, theirs, death, kill, treachery, betrayal, tie } = matchup;
  const given = (ownLeader: number): number =>
    kill * step((lead + tie + ownLeader) / doubt) + (1 - kill) * step((lead + tie + ownLeader - theirs) / doubt);
  const fair = death * given(0) + (1 - death) * given(own);
  return (1 - betrayal) * (treachery + (1 - treachery) * fair);
}

/** The dial that beats `foeDial` unless the leaders' fates go unusually badly. */
export function prudentDial({ own, theirs, death, kill }: Matchup, foeDial: number): number {
  return Math.max(0, foeDial + theirs * (1 - kill * kill) - own * (1 - death) * (1 - death) + 0.5);
}

/** What the seat's leader is expected to add to its total, less what the foe's is. */
export const edgeOf = ({ own, theirs, death, kill }: Matchup): number => own * (1 - death) - theirs * (1 - kill);
