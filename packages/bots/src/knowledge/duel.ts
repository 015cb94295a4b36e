/** The battle at hand, as the side that this seat leads or serves sees it. */
import {
  battleTerms,
  callersAgainst,
  commandReaches,
  confided,
  forceWorthOf,
  freeCards,
  hasClass,
  knownHand,
  knownTraitors,
  LEADERS,
  planOptions,
  planStrength,
  recordOf,
  statusOf,
  type CardId,
  type Combatant,
  type Command,
  type FactionId,
  type ForceWorth,
  type PendingBattle,
  type PlanFields,
  type PlanLeader,
  type SeatView,
  type Slot,
  type TraitorId,
} from '@arrakis/engine';
import type { Wish } from '../bot.js';
import type { Arms } from './clash.js';
import { countOf, distinct } from './lists.js';
import { perFaction } from './memo.js';
import { NO_FIELD_GUESS } from './might.js';
import { spiceOf } from './survey.js';
import { must, POLAR_SINK, sideLedBy, sideServedBy } from './table.js';

/** One way to dial: `lost` forces, `elite` of them starred, go to the Tanks even in victory. */
export interface Rung {
  dial: number;
  spice: number;
  lost: number;
  elite: number;
}

/** Rising dials, from none of the forces to all of them, with spice behind the first. Each is legal. */
export function ladderOf(worths: readonly ForceWorth[], spice: number): Rung[] {
  let top: Rung = { dial: 0, spice: 0, lost: 0, elite: 0 };
  const ladder = [top];
  const climb = (kind: ForceWorth['kind'], strength: number, paid: number): void => {
    const elite = top.elite + Number(kind === 'elite');
    ladder.push((top = { dial: top.dial + strength, spice: top.spice + paid, lost: top.lost + 1, elite }));
  };
  const strongestFirst = worths.toSorted((a, b) => b.unsupported - a.unsupported);
  for (const { kind, count, supported, unsupported } of strongestFirst) {
    for (let used = 0; used < count; used++) {
      if (supported !== null && top.spice < spice) climb(kind, supported, 1);
      else climb(kind, unsupported, 0);
    }
  }
  return ladder;
}

export const topOf = (ladder: readonly Rung[]): Rung => must(ladder.at(-1), 'a rung');

/** The lowest rung that reaches `dial`, or else the top one. */
export const rungFor = (ladder: readonly Rung[], dial: number): Rung =>
  ladder.find((rung) => rung.dial >= dial) ?? topOf(ladder);

export interface Duel {
  own: Combatant;
  theirs: Combatant;
  foe: FactionId;
  winsTies: boolean;
  foeLadder: Rung[];
  /** It has announced that it has neither a leader nor a Cheap Hero. */
  leaderless: boolean;
  /** Cards known to be in the foe's hand, and how many more it has. */
  known: readonly CardId[];
  unknown: number;
  /** Whether the Voice and the foe's promises leave this card (or none) open to it in this slot. */
  mayPlay(card: CardId | null, slot: Slot): boolean;
}

function foeWorth(view: SeatView, { worth, forces }: Combatant): ForceWorth[] {
  const token = forces.find(({ kind }) => kind === 'no-field');
  return token ? [...worth, ...forceWorthOf(view, token.faction, { regular: NO_FIELD_GUESS + 1, elite: 0 })] : worth;
}

/** Promises about one class of weapon or defense, each as a test of what may fill a slot. Others are not used. */
function promisedCards(view: SeatView, foe: FactionId): Duel['mayPlay'][] {
  if (view.table.commitments === 0) return [];
  return (recordOf(view, 'promises') ?? []).flatMap(({ seat, question: { statements }, answer }) => {
    const [said] = statements;
    if (seat !== foe || statements.length > 1 || said?.id !== 'plan-class' || !said.class) return [];
    const cardClass = said.class;
    const played = answer !== said.not;
    return (card: CardId | null, slot: Slot) =>
      !cardClass.endsWith(slot) || (card !== null && hasClass(card, cardClass, slot)) === played;
  });
}

function sizeUp(view: SeatView): Duel {
  const { table, seat } = view;
  const { lead } = must(sideServedBy(table, seat), 'a side in the battle');
  const { sides, tieWinner } = battleTerms(view);
  const [own, theirs] = sides[0].lead === lead ? sides : [sides[1], sides[0]];
  const foe = theirs.lead;
  const known = knownHand(view, foe);
  const promised = promisedCards(view, foe);
  return {
    own,
    theirs,
    foe,
    winsTies: tieWinner === lead,
    foeLadder: ladderOf(foeWorth(view, theirs), spiceOf(view, foe)),
    leaderless: sideLedBy(table, foe)?.leaderless ?? false,
    known,
    unknown: Math.max(0, statusOf(table, foe).handSize - known.length),
    mayPlay: (card, slot) =>
      (card === null || !isForbidden(view, theirs.voice, card, slot)) && promised.every((keeps) => keeps(card, slot)),
  };
}

/** The seat or its ally must be a combatant. */
export const duelOf = (view: SeatView): Duel => view.memo('duel', () => sizeUp(view));

export const isForbidden = (view: SeatView, command: Command | null, card: CardId, slot: Slot): boolean =>
  command?.order === 'must-not-play' && commandReaches(view, command, card, slot);

/** What the seat's side adds to its total with no dial, leader or card, less what the foe's does. */
export function headStartOf(view: SeatView): number {
  const { own, foe } = duelOf(view);
  return view.memo('head-start', () => planStrength(view, own.lead, {}).total - planStrength(view, foe, {}).total);
}

/** Whether the Voice, Prescience and promises leave room for a plan with these parts. */
export const isAllowed = (view: SeatView, parts: Partial<PlanFields>): boolean => planOptions(view).allows(parts);

/** With all the spice there is, with half and with none: spice saves forces in victory, but is lost in defeat too. */
export function rungsOf(view: SeatView): Rung[] {
  return view.memo('rungs', () => {
    const { worth, mostSpice: most } = planOptions(view);
    const rungs = new Map<number, Rung>();
    for (const spice of distinct([most, most >> 1, 0]))
      for (const rung of ladderOf(worth, spice)) rungs.set(rung.dial * 1000 + rung.spice, rung);
    return [...rungs.values()]
      .filter(({ dial, spice }) => isAllowed(view, { dial, spice }))
      .sort((a, b) => a.dial - b.dial);
  });
}

/** Some cards change their role only beside a true weapon or defense, which the engine checks; bots do without. */
const hasUsualRole = (card: CardId | null, slot: Slot): boolean =>
  card !== (slot === 'weapon' ? 'chemistry' : 'weirding-way');

/** Every way to fill the two card slots beside this leader. */
export function armsFor(view: SeatView, leader: PlanLeader): Arms[] {
  const { cards, allows } = planOptions(view);
  const hand = freeCards(view.secrets);
  const defenses = cards('defense', leader).filter((card) => hasUsualRole(card, 'defense'));
  const arms: Arms[] = [];
  for (const weapon of cards('weapon', leader)) {
    if (!hasUsualRole(weapon, 'weapon')) continue;
    for (const defense of defenses) {
      const usedTwice = weapon !== null && weapon === defense && countOf(hand, weapon) < 2;
      if (!usedTwice && allows({ leader, weapon, defense })) arms.push({ weapon, defense });
    }
  }
  return arms;
}

export const hasKwisatzHaderach = (view: SeatView): boolean => planOptions(view).kwisatzHaderach;

export function planAction(view: SeatView, leader: PlanLeader, { weapon, defense }: Arms, { dial, spice }: Rung): Wish {
  const action: Wish = { type: 'plan', leader, weapon, defense, spice, dial };
  if (leader !== null && hasKwisatzHaderach(view)) action.kwisatzHaderach = true;
  return action;
}

/** A battle with this enemy in no particular place. */
export const anywhere = ({ seat }: SeatView, foe: FactionId): PendingBattle => ({
  territory: POLAR_SINK,
  seats: [seat, foe],
});

/** Who could call the seat's leader as a traitor in a battle with this enemy: the one at hand, if they are in one. */
export const accusersOf = perFaction('accusers', (view, foe) => {
  const atHand = sideLedBy(view.table, view.seat) && sideLedBy(view.table, foe);
  return callersAgainst(view, view.seat, atHand ? undefined : anywhere(view, foe));
});

/** Whether the foe is known to be able to call this leader as a traitor (1), known not to (0), or may be (null). */
export function betrayalOf(view: SeatView, leader: PlanLeader, foe: FactionId): 0 | 1 | null {
  if (leader === null || leader === 'cheap-hero' || !LEADERS[leader].hasTraitorCard) return 0;
  const holders = view.memo('traitor-holders', () => {
    const found = new Map<TraitorId, FactionId>();
    for (const seat of view.table.order) for (const traitor of knownTraitors(view, seat)) found.set(traitor, seat);
    return found;
  });
  const holder = holders.get(leader);
  if (holder) return accusersOf(view, foe).includes(holder) ? 1 : 0;
  const denied = recordOf(view, 'facts')?.some(({ seat, question, answer }) => {
    const [said, second] = question.statements;
    return seat === foe && !second && said?.id === 'holds-traitor' && said.leader === leader && answer === said.not;
  });
  const hasNone =
    LEADERS[leader].faction === view.seat && confided(view, 'traitor-answers', `${view.seat}/${foe}`)?.answer === false;
  return denied || hasNone || view.secrets.returnedTraitors.includes(leader) ? 0 : null;
}
