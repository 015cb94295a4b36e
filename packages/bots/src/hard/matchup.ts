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
import { perFaction } from '../knowledge/memo.js';
import { best, clamp } from '../knowledge/numbers.js';
import { playerIn, surveyOf, type Player } from '../knowledge/survey.js';
import { arsenalOf, betrayalChance } from './beliefs.js';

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

const ATTACKS = ['projectile', 'poison'] as const;
const SAMPLE_WEAPON = { projectile: 'crysknife', poison: 'chaumas' } as const;

/** A tie is won or lost as if by this much: less than the half point by which totals can differ. */
export const TIE = 0.25;

/** With the Voice: the share of the foe's guards that our weapon gets past, and of our deaths that still happen. */
const OWN_VOICE = { insight: 0.85, deathIfGuarded: 0.6, deathIfNot: 0.75 };
/** Against the Voice: the share of our kills that still happen, and of our guards that fail. */
const FOE_VOICE = { kill: 0.7, unguarded: 0.6 };
/** Against Prescience: the share of our kills that a foe with a defense prevents. */
const FOE_PRESCIENCE = 0.4;
/** The strength that the seat would give up to avoid a leader sure to be a traitor. */
const LOYALTY = 12;
/** The chance that the foe plays a traitor of ours: its best leader, any other, and the most for all together. */
const PLAYS_TRAITOR = { best: 0.5, other: 0.08, most: 0.8 };
/** After this turn the enemy Atreides are taken to have the Kwisatz Haderach half the time. */
const KWISATZ_TURN = 3;
const KWISATZ_HADERACH = LEADERS['kwisatz-haderach'].strength;

const serves = ({ seat, ally }: Player, faction: FactionId): boolean => seat === faction || ally === faction;
const ofKind = (hand: readonly CardId[], kind: string): CardId[] => hand.filter((card) => CARDS[card].kind === kind);

/** The chance that the best of our weapons gets through. `guards` are the foe's chances of holding each defense. */
function killChance(weapons: readonly CardId[], guards: readonly number[], insight: number): number {
  const [shield = 0, snooper = 0] = guards;
  // A hand with both defenses plays the right one half the time.
  const played = { shield: shield * (1 - snooper / 2), snooper: snooper * (1 - shield / 2) };
  const passes = (weapon: CardId): number =>
    attacksOf(weapon).length === 0 || weapon === 'lasgun'
      ? 1 - shield
      : 1 - (kills(weapon, 'shield') ? 0 : played.shield) - (kills(weapon, 'snooper') ? 0 : played.snooper);
  const blind = Math.max(0, ...weapons.map(passes));
  return weapons.length === 0 ? 0 : blind + (1 - blind) * insight;
}

const tieIn = (view: SeatView, battle: PendingBattle): number => (tieWinnerOf(view, battle) === view.seat ? TIE : -TIE);

function findMatchup(view: SeatView, foe: Player): Matchup {
  const { table, seat, secrets } = view;
  const { me } = surveyOf(view);
  const [weapons, defenses] = [ofKind(secrets.hand, 'weapon'), ofKind(secrets.hand, 'defense')];
  const known = knownHand(view, foe.seat);
  const { weapon: armed, knife, poison, shield, snooper } = arsenalOf(view, known, foe.cards - known.length);
  const guards = [shield, snooper];
  const stops = ATTACKS.map((attack) => defenses.some((card) => !kills(SAMPLE_WEAPON[attack], card)));
  const played = [knife * (1 - poison / 2), poison * (1 - knife / 2)].map((chance, kind) => (stops[kind] ? chance : 0));

  let kill = killChance(weapons, guards, serves(me, 'bene-gesserit') ? OWN_VOICE.insight : 0);
  let death = Math.max(0, armed - (serves(me, 'atreides') ? sum(played, Number) : Math.max(...played)));
  if (serves(me, 'bene-gesserit')) death *= defenses.length > 0 ? OWN_VOICE.deathIfGuarded : OWN_VOICE.deathIfNot;
  if (serves(foe, 'atreides')) kill *= 1 - FOE_PRESCIENCE * Math.max(...guards);
  if (serves(foe, 'bene-gesserit'))
    [kill, death] = [kill * FOE_VOICE.kill, death + (armed - death) * FOE_VOICE.unguarded];

  const awake = isKwisatzHaderachAwake(view);
  const risk = (id: PlanLeader): number => (awake ? 0 : betrayalChance(view, id, foe.seat));
  const leaders = view.memo('own-leaders', () => livingLeaders(view, seat));
  const leader = best(leaders, (id) => strengthOfLeader(id) - LOYALTY * risk(id)) ?? null;
  const led = leader !== null || secrets.hand.includes('cheap-hero');
  const traitors = secrets.traitors.filter(
    (id): id is LeaderId => id !== 'cheap-hero-traitor' && LEADERS[id].faction === foe.seat && !table.leaders[id]?.dead,
  );
  const unsuspected = traitors.filter((id) => !table.factions[seat]?.shownTraitors.includes(id));
  const stake = (cards: CardId[]): number => Math.max(0, ...cards.map((card) => heldWorth(view, card)));
  return {
    own: strengthOfLeader(leader) + (awake && led ? KWISATZ_HADERACH : 0),
    theirs: foe.leader + (foe.seat === 'atreides' && table.turn > KWISATZ_TURN ? KWISATZ_HADERACH / 2 : 0),
    kill: led && foe.leader > 0 ? kill : 0,
    death: foe.leader > 0 ? death : 0,
    treachery:
      unsuspected.length === 0 || !callersAgainst(view, foe.seat, anywhere(view, foe.seat)).includes(seat)
        ? 0
        : Math.min(
            PLAYS_TRAITOR.most,
            sum(unsuspected, (id) => (strengthOfLeader(id) >= foe.leader ? PLAYS_TRAITOR.best : PLAYS_TRAITOR.other)),
          ),
    betrayal: risk(leader),
    tie: tieIn(view, anywhere(view, foe.seat)),
    ownCards: stake(weapons) + stake(defenses),
    theirCards: TYPICAL_CARD * (armed + Math.max(...guards)),
  };
}

export const matchupWith = perFaction('matchups', (view, seat) =>
  findMatchup(view, playerIn(surveyOf(view).players, seat)),
);

/** Only a Stronghold Card makes one battlefield differ from another. */
export function matchupAt(view: SeatView, foe: Player, { territory }: Location): Matchup {
  const matchup = matchupWith(view, foe.seat);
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
