/** How a battle with one enemy would go, wherever it were fought: the leaders' fates, and what follows from them. */
import type { FactionId, SeatView } from '@arrakis/engine';
import {
  battleLosses,
  CARDS,
  LOSSES_TO_AWAKEN,
  livingLeaders,
  ORDINARY_LEADERS,
  sum,
  type CardId,
} from '@arrakis/engine/internal';
import { attacksOf, heldWorth, kills, knownHand } from '../knowledge/cards.js';
import { strengthOfLeader } from '../knowledge/duel.js';
import { best, clamp } from '../knowledge/numbers.js';
import { surveyOf, type Player } from '../knowledge/survey.js';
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
const TYPICAL_CARD = 4.5;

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

function findMatchup(view: SeatView, foe: Player): Matchup {
  const { table, seat, secrets } = view;
  const { me } = surveyOf(view);
  const [weapons, defenses] = [ofKind(secrets.hand, 'weapon'), ofKind(secrets.hand, 'defense')];
  const known = knownHand(view, foe.seat);
  const { weapon: armed, knife, poison, shield, snooper } = arsenalOf(view, known, foe.cards - known.length);
  const guards = [shield, snooper];
  const stops = ATTACKS.map((attack) => defenses.some((card) => !kills(SAMPLE_WEAPON[attack], card)));
  const played = [knife * (1 - poison / 2), poison * (1 - knife / 2)].map((chance, kind) => (stops[kind] ? chance : 0));

  let kill = killChance(weapons, guards, serves(me, 'bene-gesserit') ? 0.85 : 0);
  let death = Math.max(0, armed - (serves(me, 'atreides') ? sum(played, Number) : Math.max(...played)));
  if (serves(me, 'bene-gesserit')) death *= defenses.length > 0 ? 0.6 : 0.75;
  if (serves(foe, 'atreides')) kill *= 1 - 0.4 * Math.max(...guards);
  if (serves(foe, 'bene-gesserit')) [kill, death] = [kill * 0.7, death + (armed - death) * 0.6];

  const awake = seat === 'atreides' && (battleLosses.find(secrets) ?? 0) >= LOSSES_TO_AWAKEN;
  const risk = (id: Parameters<typeof betrayalChance>[1]): number => (awake ? 0 : betrayalChance(view, id, foe.seat));
  const leaders = view.memo('own-leaders', () => livingLeaders(view, seat));
  const leader = best(leaders, (id) => strengthOfLeader(id) - 12 * risk(id)) ?? null;
  const led = leader !== null || secrets.hand.includes('cheap-hero');
  const traitors = ORDINARY_LEADERS[foe.seat].filter((id) => secrets.traitors.includes(id) && !table.leaders[id]?.dead);
  const unsuspected = traitors.filter((id) => !table.factions[seat]?.shownTraitors.includes(id));
  const stake = (cards: CardId[]): number => Math.max(0, ...cards.map((card) => heldWorth(view, card)));
  return {
    own: strengthOfLeader(leader) + (awake && led ? 2 : 0),
    theirs: foe.leader + (foe.seat === 'atreides' && table.turn > 3 ? 1 : 0),
    kill: led && foe.leaders > 0 ? kill : 0,
    death: foe.leaders > 0 ? death : 0,
    treachery:
      seat === 'tleilaxu'
        ? 0
        : Math.min(
            0.8,
            sum(unsuspected, (id) => (strengthOfLeader(id) >= foe.leader ? 0.5 : 0.08)),
          ),
    betrayal: risk(leader),
    tie: table.order.indexOf(seat) < table.order.indexOf(foe.seat) ? 0.25 : -0.25,
    ownCards: stake(weapons) + stake(defenses),
    theirCards: TYPICAL_CARD * (armed + Math.max(...guards)),
  };
}

export const matchupWith = (view: SeatView, foe: Player): Matchup =>
  view.memo(`matchup ${foe.seat}`, () => findMatchup(view, foe));

/** With the leaders' fates settled, a large enough lead is certain. */
function step(lead: number): number {
  const along = clamp(0.5 + lead / 4, 0, 1);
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
