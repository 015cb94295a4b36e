/**
 * The worst that a foe can do in a battle, with any cards that it may hold and all the spice that it may have. Two things
 * are left out, since no plan guards against them: a traitor that the seat does not know of, and a foe that plays a
 * Lasgun beside its own Shield.
 */
import {
  allyOf,
  battleTerms,
  CARDS,
  commandReaches,
  forceWorthOf,
  isShield,
  knownHand,
  knownSpice,
  knownTraitors,
  recordOf,
  statusOf,
  type CardId,
  type Combatant,
  type PendingBattle,
  type PlanLeader,
  type SeatView,
  type Slot,
} from '@arrakis/engine';
import { cardPool } from '../hard/beliefs.js';
import { TIE } from '../hard/matchup.js';
import { Arena, arenaOf, strengthOfLeader, type Arms, type Fighter, type Loadout } from '../knowledge/clash.js';
import { duelOf, ladderOf, topOf, type Rung } from '../knowledge/duel.js';
import { sum } from '../knowledge/lists.js';
import { best } from '../knowledge/numbers.js';
import { isAdvanced, rosterOf } from '../knowledge/table.js';

/** What a plan makes sure of, in rising order: nothing; that no foe is left there; that its own side is, too. */
export const [UNSURE, CLEARS, HOLDS] = [0, 1, 2];

/** How a leader and cards fare at worst. */
export interface Edge {
  /** The own total less the foe's, before the dials, with the tie. */
  lead: number;
  mayExplode: boolean;
  mayBurn: boolean;
}

export const LARGEST_NO_FIELD = 5;

/** Cards of one sort fight alike. Null for a card that does nothing in a plan. */
function sortOf(card: CardId): string | null {
  const { kind, attacks, stops } = CARDS[card];
  if (kind === 'special') return card === 'reinforcements' ? card : null;
  return attacks?.length === 0 ? card : `${kind} ${attacks} ${stops}`;
}

const SORTS = new Map((Object.keys(CARDS) as CardId[]).map((card) => [card, sortOf(card)]));

/** One card of each sort that could matter in the slot, the first of its sort. Only a skill has a use for a worthless one. */
function sortsIn(cards: readonly CardId[], slot: Slot, skills: boolean): CardId[] {
  const sorts = new Map<string, CardId>();
  for (const card of cards) {
    const { kind, attacks, stops } = CARDS[card];
    const sort = SORTS.get(card);
    const fits = (slot === 'weapon' ? attacks : stops) || kind === 'special' || (skills && kind === 'worthless');
    if (sort && fits && !sorts.has(sort)) sorts.set(sort, card);
  }
  return [...sorts.values()];
}

const hasSkills = (view: SeatView): boolean => view.table.config.modules.includes('leader-skills');

/** Every pair of cards that the foe may hold and may play. */
function armsOpenTo(view: SeatView, { lead, told, voice }: Combatant, atHand: boolean): Arms[] {
  const known = knownHand(view, lead);
  const unknown = statusOf(view.table, lead).handSize - known.length;
  const cards = unknown > 0 ? [...known, ...cardPool(view)] : known;
  const choicesFor = (slot: Slot): (CardId | null)[] => {
    const answer = told[slot];
    // A Portable Snooper may be added after the reveal, whatever Prescience was told.
    const late = slot === 'defense' && !answer && cards.includes('portable-snooper');
    if (answer !== undefined) return late ? [answer, 'portable-snooper'] : [answer];
    const all = [null, ...sortsIn(cards, slot, hasSkills(view))];
    return atHand ? all.filter((card) => duelOf(view).mayPlay(card, slot)) : all;
  };
  const obeys = (card: CardId | null, slot: Slot): boolean =>
    voice?.order === 'must-play' && commandReaches(view, voice, card, slot);
  const isBound = known.some((card) => obeys(card, CARDS[card].kind === 'weapon' ? 'weapon' : 'defense'));
  const isUnseen = (card: CardId | null): number => Number(card !== null && !known.includes(card));
  const defenses = choicesFor('defense');
  return choicesFor('weapon')
    .flatMap((weapon) => defenses.map((defense) => ({ weapon, defense })))
    .filter(({ weapon, defense }) => isUnseen(weapon) + isUnseen(defense) <= unknown)
    .filter(({ weapon, defense }) => !isBound || obeys(weapon, 'weapon') || obeys(defense, 'defense'))
    .filter(({ weapon, defense }) => !(weapon === 'lasgun' && defense && isShield(defense)));
}

function leadersOpenTo(view: SeatView, { lead, told, leaders }: Combatant): PlanLeader[] {
  if (told.leader !== undefined) return [told.leader];
  const { table } = view;
  const known = knownHand(view, lead);
  const captives = table.veiled.flatMap(({ of, by, dead }) => (by === lead && !dead ? rosterOf(of) : []));
  const mayHoldHero = known.includes('cheap-hero') || statusOf(table, lead).handSize > known.length;
  const announced = table.battle?.sides.find((side) => side.lead === lead)?.leaderless ?? false;
  const led: PlanLeader[] = announced ? [] : [...leaders, ...captives, ...(mayHoldHero ? ['cheap-hero' as const] : [])];
  return leaders.length > 0 ? led : [...led, null];
}

/** Each rung that the foe could dial, with the most forces and spice that it may have. */
function ladderOpenTo(view: SeatView, { lead, worth, forces }: Combatant): Rung[] {
  const token = forces.find(({ kind }) => kind === 'no-field');
  const hidden = token ? forceWorthOf(view, token.faction, { regular: LARGEST_NO_FIELD, elite: 0 }) : [];
  const isBacked = allyOf(view.table, lead) === 'choam' || recordOf(view, 'stronghold-cards')?.arrakeen === lead;
  return ladderOf([...worth, ...hidden], isBacked ? Infinity : knownSpice(view, lead).most);
}

/** The forces that a side keeps in victory whatever it dials: in a joint battle, half of Ecaz's. */
export const undialable = ({ members, forces }: Combatant): number =>
  members.length > 1 ? Math.floor(sum(forces, ({ faction, count }) => (faction === 'ecaz' ? count : 0)) / 2) : 0;

export class Opposition {
  readonly own: Combatant;
  readonly theirs: Combatant;
  readonly #arena: Arena;
  readonly #fighters: Fighter[];
  readonly #tie: number;
  /** Its highest dial, and the highest that leaves it a force. */
  readonly #top: number;
  readonly #sparing: number;
  readonly #army: number;
  readonly #bestLeader: number;

  /** In the battle at hand, or in a supposed one. */
  constructor(view: SeatView, battle?: PendingBattle) {
    const { sides, tieWinner } = battleTerms(view, battle);
    const [own, theirs] = sides[0].members.includes(view.seat) ? sides : [sides[1], sides[0]];
    const ladder = ladderOpenTo(view, theirs);
    const sparing = ladder.at(undialable(theirs) > 0 ? -1 : -2)?.dial ?? -Infinity;
    const { dial: told } = theirs.told;
    const leaders = leadersOpenTo(view, theirs);
    this.own = own;
    this.theirs = theirs;
    this.#arena = battle ? new Arena(view, battle) : arenaOf(view);
    this.#tie = tieWinner === own.lead ? TIE : -TIE;
    this.#top = told ?? topOf(ladder).dial;
    this.#sparing = told === undefined ? sparing : told <= sparing ? told : -Infinity;
    this.#army = topOf(ladder).lost + undialable(theirs);
    this.#bestLeader = Math.max(...leaders.map(strengthOfLeader));
    this.#fighters = this.#fightersOf(view, leaders, armsOpenTo(view, theirs, !battle));
  }

  #fightersOf(view: SeatView, leaders: readonly PlanLeader[], arms: readonly Arms[]): Fighter[] {
    const { own, theirs } = this;
    const { table, seat } = view;
    const mayAwaken = theirs.lead === 'atreides' && isAdvanced(table) && !table.leaders['kwisatz-haderach']?.dead;
    const traitors: readonly unknown[] = own.callers.includes(seat) && !mayAwaken ? knownTraitors(view, seat) : [];
    const loyal = leaders.filter((leader) => !traitors.includes(leader));
    // Only skills and Zoal can make a weaker leader the worse one to meet.
    const isPlain = !hasSkills(view) && ![...own.leaders, ...loyal].includes('zoal');
    const feared = isPlain && loyal.length > 0 ? [best(loyal, strengthOfLeader) ?? null] : loyal;
    return feared.flatMap((leader) =>
      (leader === null ? [{ weapon: null, defense: null }] : arms).map(({ weapon, defense }) =>
        this.#arena.fighter(theirs.lead, { leader, weapon, defense, kwisatzHaderach: mayAwaken && leader !== null }),
      ),
    );
  }

  edgeOf(loadout: Loadout): Edge {
    const ours = this.#arena.fighter(this.own.lead, loadout);
    const edge = { lead: Infinity, mayExplode: false, mayBurn: false };
    for (const theirs of this.#fighters) {
      const { explodes, burns, lead } = this.#arena.clash(ours, theirs);
      if (explodes) edge.mayExplode = true;
      else if (burns) edge.mayBurn = true;
      else edge.lead = Math.min(edge.lead, lead + this.#tie);
    }
    return edge;
  }

  /** What a dial makes sure of, if it leaves so many forces. */
  gripOf({ lead, mayExplode, mayBurn }: Edge, dial: number, left: number): number {
    if (dial + lead < this.#sparing || (mayBurn && left + this.#tie < this.#army)) return UNSURE;
    return dial + lead > this.#top && left > 0 && !mayExplode ? HOLDS : CLEARS;
  }

  /** By how much a total beats the foe's best that leaves it a force, if no card tells. */
  marginOf(total: number): number {
    return total + this.#tie - Math.max(0, this.#sparing) - this.#bestLeader;
  }
}
