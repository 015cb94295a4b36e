/** The battle at hand, as the side that this seat leads or serves sees it. */
import type { Action, FactionId, SeatView } from '@arrakis/engine';
import {
  availableLeaders,
  battleOf,
  commandReaches,
  countForces,
  countOf,
  freeCards,
  hasClass,
  knownFacts,
  promisesMade,
  isAdvanced,
  keptDemands,
  LEADERS,
  locationInfo,
  locationsOf,
  mayAddKwisatzHaderach,
  must,
  opposing,
  presence,
  prescienceAnswer,
  questionsAnswered,
  seenPlan,
  sideServedBy,
  slotOptions,
  statusOf,
  voiceCommand,
  worthOf,
  type CardId,
  type Command,
  type ForceWorth,
  type LeaderId,
  type PlanFields,
  type PlanLeader,
  type Side,
  type Slot,
  type Table,
} from '@arrakis/engine/internal';
import { knownHand } from './cards.js';
import { HOME_ADVANTAGE, NO_FIELD_GUESS, spiceOf } from './survey.js';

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
  own: Side;
  theirs: Side;
  foe: FactionId;
  winsTies: boolean;
  /** What this side adds to its total without dialing, less what the foe's does. */
  headStart: number;
  foeLadder: Rung[];
  foeLeaders: LeaderId[];
  /** Cards known to be in the foe's hand, and how many more it has. */
  known: readonly CardId[];
  unknown: number;
  /** The parts of the foe's plan that have been seen. */
  told: Partial<PlanFields>;
  /** Whether the Voice and the foe's promises leave this card (or none) open to it in this slot. */
  mayPlay(card: CardId | null, slot: Slot): boolean;
}

function freeStrength(table: Table, { members, dials }: Side): number {
  const { territory } = battleOf(table);
  const helper = members.find((member) => member !== dials);
  const native = locationsOf(territory).some((id) => locationInfo(id).native === dials);
  return (helper ? Math.ceil(countForces(presence(table, territory, helper)) / 2) : 0) + (native ? HOME_ADVANTAGE : 0);
}

function toldOf(view: SeatView, foe: FactionId): Partial<PlanFields> {
  const told: Record<string, unknown> = {};
  for (const { target, element } of questionsAnswered.find(view.table) ?? []) {
    const answer = target === foe ? prescienceAnswer.get(view, element) : undefined;
    if (answer !== undefined) told[element] = answer;
  }
  return view.seat === 'atreides' ? { ...told, ...seenPlan.get(view) } : told;
}

function foeWorth(view: SeatView, theirs: Side): ForceWorth[] {
  const { table } = view;
  const hidden = presence(table, battleOf(table).territory, theirs.dials).some(({ kind }) => kind === 'no-field');
  const worths = worthOf(view, theirs);
  if (!hidden) return worths;
  const strengths = isAdvanced(table) ? { supported: 1, unsupported: 0.5 } : { supported: null, unsupported: 1 };
  return [...worths, { kind: 'regular', count: NO_FIELD_GUESS + 1, ...strengths }];
}

/** Promises about one class of weapon or defense, each as a test of what may fill a slot. Others are not used. */
function promisedCards(table: Table, foe: FactionId): Duel['mayPlay'][] {
  if (table.commitments === 0) return [];
  return promisesMade.of(table).flatMap(({ seat, question: { statements }, answer }) => {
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
  const own = must(sideServedBy(table, seat), 'a side in the battle');
  const theirs = opposing(table, own);
  const foe = theirs.lead;
  const known = knownHand(view, foe);
  const given = voiceCommand.find(table);
  const command = given?.target === foe ? given : null;
  const promised = promisedCards(table, foe);
  return {
    own,
    theirs,
    foe,
    winsTies: battleOf(table).sides[0] === own,
    headStart: freeStrength(table, own) - freeStrength(table, theirs),
    foeLadder: ladderOf(foeWorth(view, theirs), spiceOf(view, foe)),
    foeLeaders: theirs.leaderless ? [] : availableLeaders(view, foe),
    known,
    unknown: Math.max(0, statusOf(table, foe).handSize - known.length),
    told: toldOf(view, foe),
    mayPlay: (card, slot) =>
      (card === null || !isForbidden(command, card, slot)) && promised.every((keeps) => keeps(card, slot)),
  };
}

/** The seat or its ally must be a combatant. */
export const duelOf = (view: SeatView): Duel => view.memo('duel', () => sizeUp(view));

export const isForbidden = (command: Command | null, card: CardId, slot: Slot): boolean =>
  command?.order === 'must-not-play' && commandReaches(command, card, slot);

export const strengthOfLeader = (leader: PlanLeader): number =>
  leader === null || leader === 'cheap-hero' ? 0 : LEADERS[leader].strength;

/** Zoal is as strong as whoever he faces. */
export const strengthAgainst = (leader: PlanLeader, opposingStrength: number): number =>
  leader === 'zoal' ? opposingStrength : strengthOfLeader(leader);

/** Whether the Voice, Prescience and promises leave room for a plan with these parts. */
export const isAllowed = (view: SeatView, parts: Partial<PlanFields>): boolean =>
  keptDemands(view).every((demand) => demand.allows(parts));

export type Arms = Pick<PlanFields, 'weapon' | 'defense'>;

/** Some cards change their role only beside a true weapon or defense, which the engine checks; bots do without. */
const hasUsualRole = (card: CardId | null, slot: Slot): boolean =>
  card !== (slot === 'weapon' ? 'chemistry' : 'weirding-way');

/** Every way to fill the two card slots beside this leader. */
export function armsFor(view: SeatView, leader: PlanLeader): Arms[] {
  const hand = freeCards(view.secrets);
  const defenses = slotOptions(view, 'defense', leader).filter((card) => hasUsualRole(card, 'defense'));
  const arms: Arms[] = [];
  for (const weapon of slotOptions(view, 'weapon', leader)) {
    if (!hasUsualRole(weapon, 'weapon')) continue;
    for (const defense of defenses) {
      const usedTwice = weapon !== null && weapon === defense && countOf(hand, weapon) < 2;
      if (!usedTwice && isAllowed(view, { leader, weapon, defense })) arms.push({ weapon, defense });
    }
  }
  return arms;
}

export const hasKwisatzHaderach = (view: SeatView): boolean => view.seat === 'atreides' && mayAddKwisatzHaderach(view);

export function planAction(
  view: SeatView,
  leader: PlanLeader,
  { weapon, defense }: Arms,
  { dial, spice }: Rung,
): Action {
  const action: Action = { type: 'plan', leader, weapon, defense, spice, dial };
  if (leader !== null && hasKwisatzHaderach(view)) action.kwisatzHaderach = true;
  return action;
}

/** Whether the foe is known to hold this leader's traitor card (1), known not to (0), or may (null). */
export function betrayalOf({ table, secrets }: SeatView, leader: PlanLeader, foe: FactionId): 0 | 1 | null {
  if (leader === null || leader === 'cheap-hero' || !LEADERS[leader].hasTraitorCard) return 0;
  const foeAlly = statusOf(table, foe).ally;
  for (const seat of table.order) {
    const holds = statusOf(table, seat).shownTraitors.includes(leader) || secrets.seenTraitors[seat]?.includes(leader);
    if (holds) return seat !== 'tleilaxu' && (seat === foe || (seat === foeAlly && seat === 'harkonnen')) ? 1 : 0;
  }
  const denied = knownFacts.of(table).some(
    ({
      seat,
      question: {
        statements: [said, second],
      },
      answer,
    }) => seat === foe && !second && said?.id === 'holds-traitor' && said.leader === leader && answer === said.not,
  );
  return denied || secrets.traitors.includes(leader) || secrets.returnedTraitors.includes(leader) ? 0 : null;
}
