/** A model of the opposing plan: many hands that the foe may hold, each played as a sensible player might. */
import type { SeatView } from '@arrakis/engine';
import {
  CARDS,
  isShield,
  leaderOptions,
  ownWorth,
  prescienceAnswer,
  questionsAnswered,
  statusOf,
  voiceCommand,
  type CardId,
  type PlanFields,
  type PlanLeader,
  type Random,
  type Slot,
} from '@arrakis/engine/internal';
import { backfires, kills } from '../knowledge/cards.js';
import {
  duelOf,
  isForbidden,
  ladderOf,
  rungFor,
  strengthOfLeader,
  topOf,
  type Duel,
  type Rung,
} from '../knowledge/duel.js';
import { best } from '../knowledge/numbers.js';
import { dealHand, unseenCards } from './beliefs.js';
import type { Mind } from './weights.js';

export interface FoePlan {
  leader: PlanLeader;
  weapon: CardId | null;
  defense: CardId | null;
  rung: Rung;
  /** What its leader adds beyond the printed strength, if it lives. */
  bonus: number;
}

/** What the foe can know of this seat's plan. */
interface Exposure {
  told: Partial<PlanFields>;
  weapons: CardId[];
  defenses: CardId[];
  /** The chance that the seat has a weapon that the foe has not seen. */
  hiddenWeapon: number;
  leader: number;
  most: number;
}

function exposureOf(view: SeatView): Exposure {
  const { table, seat, secrets } = view;
  const told: Record<string, unknown> = {};
  for (const { target, element } of questionsAnswered.find(table) ?? [])
    if (target === seat) told[element] = prescienceAnswer.get(view, element);
  const { knownCards, handSize, spiceAtLeast } = statusOf(table, seat);
  const command = voiceCommand.find(table) ?? null;
  const seen = (slot: Slot): CardId[] => {
    const answer = told[slot] as CardId | null | undefined;
    if (answer !== undefined) return answer ? [answer] : [];
    // The Atreides saw most cards as they were bought.
    const cards = duelOf(view).foe === 'atreides' ? secrets.hand : knownCards;
    return cards.filter(
      (card) => CARDS[card].kind === slot && !(command?.target === seat && isForbidden(command, card, slot)),
    );
  };
  return {
    told,
    weapons: seen('weapon'),
    defenses: seen('defense'),
    hiddenWeapon: told.weapon === undefined ? Math.min(0.7, 0.25 * (handSize - knownCards.length)) : 0,
    leader: Math.max(...leaderOptions(view).map(strengthOfLeader)),
    most: topOf(ladderOf(ownWorth(view), spiceAtLeast)).dial,
  };
}

const shareOf = <T>(items: readonly T[], test: (item: T) => boolean): number =>
  items.filter(test).length / items.length;

function chooseCards(
  view: SeatView,
  { told, mayPlay }: Duel,
  hand: readonly CardId[],
  exposure: Exposure,
  random: Random,
): Pick<FoePlan, Slot> {
  const { weapons, defenses } = exposure;
  const playable = (slot: Slot): readonly CardId[] => {
    const fits = (card: CardId): boolean => CARDS[card].kind === slot && mayPlay(card, slot);
    // A foe that has promised a card holds one, whatever was dealt here.
    return hand.some(fits) || mayPlay(null, slot) ? hand.filter(fits) : unseenCards(view).filter(fits);
  };
  const guards = (card: CardId): number => (weapons.length > 0 ? shareOf(weapons, (each) => !kills(each, card)) : 0);
  const defense =
    told.defense !== undefined
      ? told.defense
      : (best(playable('defense'), (card) => guards(card) + 0.7 * random()) ?? null);
  if (told.weapon !== undefined) return { weapon: told.weapon, defense };
  const risksBlast = (defense !== null && isShield(defense)) || defenses.some(isShield);
  const passes = (card: CardId): number => (defenses.length > 0 ? shareOf(defenses, (each) => kills(card, each)) : 0);
  const usable = playable('weapon').filter((card) => card !== 'lasgun' || !risksBlast);
  return {
    weapon: best(usable, (card) => passes(card) - Number(backfires(card, defense)) + 0.7 * random()) ?? null,
    defense,
  };
}

/** How often a foe plays its strongest leader, and how far behind it must be to give a battle up. */
const BEST_LEADER = 0.75;
const HOPELESS = 5;

export function modelledPlans({ view, table, tools, weights }: Mind, count: number, duel = duelOf(view)): FoePlan[] {
  const random = (): number => tools.random();
  const { foe, told, known, unknown, foeLadder, foeLeaders, headStart } = duel;
  const exposure = exposureOf(view);
  const pool = [...unseenCards(view)];
  const suspected = statusOf(table, view.seat).shownTraitors;
  const trust = (id: PlanLeader): number => strengthOfLeader(id) - (suspected.some((each) => each === id) ? 10 : 0);
  const top = topOf(foeLadder);

  return Array.from({ length: count }, () => {
    const hand = dealHand(known, unknown, pool, random);
    const whim = random() < BEST_LEADER ? 0.5 : 5;
    const spare = hand.includes('cheap-hero') ? 'cheap-hero' : null;
    const leader =
      told.leader !== undefined ? told.leader : (best(foeLeaders, (id) => trust(id) + whim * random()) ?? spare);
    const { weapon, defense } =
      leader === null ? { weapon: null, defense: null } : chooseCards(view, duel, hand, exposure, random);
    const bonus = foe === 'atreides' && table.config.rules === 'advanced' && random() < (table.turn - 1) / 4 ? 2 : 0;
    if (told.dial !== undefined) return { leader, weapon, defense, bonus, rung: rungFor(foeLadder, told.dial) };

    const { weapons, defenses, hiddenWeapon } = exposure;
    const death =
      weapons.length > 0 ? shareOf(weapons, (each) => kills(each, defense)) : hiddenWeapon * (defense ? 0.5 : 1);
    const kill = !weapon ? 0 : defenses.length > 0 ? shareOf(defenses, (each) => kills(weapon, each)) : 0.7;
    const ourDial = exposure.told.dial ?? exposure.most * (0.6 + 0.4 * random());
    const theirLeader = (strengthOfLeader(leader) + bonus) * (1 - death);
    const needed = ourDial + exposure.leader * (1 - kill * kill) - theirLeader + headStart + 0.5;
    const givesUp = needed > top.dial + HOPELESS && random() < 0.6;
    const stray = (random() + random() - 0.7) * 2 * weights.foeStray * (exposure.told.dial === undefined ? 1 : 0.4);
    const rung = rungFor(foeLadder, givesUp ? 0 : random() < weights.foeAllIn ? top.dial : Math.max(0, needed) + stray);
    const keepsOne = rung === top && random() < 0.5;
    return { leader, weapon, defense, bonus, rung: keepsOne ? (foeLadder.at(-2) ?? top) : rung };
  });
}
