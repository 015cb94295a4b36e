/** Each faction's cards and leaders, as far as the seat knows them. */
import {
  handLimit,
  isKarama,
  knownHand,
  livingLeaders,
  statusOf,
  type CardId,
  type FactionId,
  type SeatView,
} from '@arrakis/engine';
import { arsenalOf, countArms } from '../../hard/beliefs.js';
import { strengthOfLeader } from '../../knowledge/clash.js';
import { without } from '../../knowledge/lists.js';
import { perFaction } from '../../knowledge/memo.js';

export interface Kit {
  seat: FactionId;
  known: readonly CardId[];
  unknown: number;
  /** The strengths of its living leaders, highest first. */
  leaders: readonly number[];
}

function findKit(view: SeatView, seat: FactionId): Kit {
  const known = knownHand(view, seat);
  const unknown = Math.max(0, statusOf(view.table, seat).handSize - known.length);
  const leaders = livingLeaders(view, seat).map(strengthOfLeader);
  return { seat, known, unknown, leaders: leaders.sort((a, b) => b - a) };
}

export const kitOf = perFaction('kits', findKit);

/** Something that might happen to one faction's kit. */
export interface Change {
  seat: FactionId;
  to(kit: Kit): Kit;
}

export const losesCard = (seat: FactionId, card: CardId): Change => ({
  seat,
  to: (kit) => ({ ...kit, known: without(kit.known, [card]) }),
});

export const gainsCards = (seat: FactionId, seen: readonly CardId[], unseen: number): Change => ({
  seat,
  to: (kit) => ({ ...kit, known: [...kit.known, ...seen], unknown: kit.unknown + unseen }),
});

export const losesLeader = (seat: FactionId, strength: number): Change => ({
  seat,
  to: (kit) => ({ ...kit, leaders: without(kit.leaders, [strength]) }),
});

const TRICKS: readonly CardId[] = ['tleilaxu-ghola', 'hajr', 'truthtrance', 'cheap-hero'];
/** The share of unseen cards that are Karama, other tricks, and weapons or defenses. */
const UNSEEN = { karama: 0.06, tricks: 0.2, arms: 0.5 };

export function kitFeatures(view: SeatView, { seat, known, unknown, leaders }: Kit): number[] {
  const { weapon, knife, poison, defense, shield, snooper } = arsenalOf(view, known, unknown);
  const cards = known.length + unknown;
  const arms = countArms(known);
  const [first = 0, second = 0, third = 0] = leaders;
  return [
    weapon,
    defense,
    weapon * defense,
    knife * poison,
    shield * snooper,
    cards / 4,
    (arms.weapon + arms.defense + unknown * UNSEEN.arms) / 3,
    Number(cards >= handLimit(view, seat)),
    known.filter(isKarama).length + unknown * UNSEEN.karama,
    (known.filter((card) => TRICKS.includes(card)).length + unknown * UNSEEN.tricks) / 2,
    first / 4,
    second / 4,
    third / 4,
    Math.min(1, leaders.length),
    leaders.length / 4,
  ];
}

export const featuresOfKit = perFaction('kit-features', (view, seat) => kitFeatures(view, kitOf(view, seat)));
