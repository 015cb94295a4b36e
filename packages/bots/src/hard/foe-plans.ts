/** A model of the opposing plan: many hands that the foe may hold, each played as a sensible player might. */
import {
  CARDS,
  isShield,
  kills,
  LEADERS,
  planOptions,
  statusOf,
  type CardId,
  type PlanFields,
  type PlanLeader,
  type Random,
  type SeatView,
  type Slot,
} from '@arrakis/engine';
import { backfires, strengthOfLeader, type Loadout } from '../knowledge/clash.js';
import { duelOf, headStartOf, isForbidden, ladderOf, rungFor, topOf, type Duel, type Rung } from '../knowledge/duel.js';
import { best } from '../knowledge/numbers.js';
import { isAdvanced } from '../knowledge/table.js';
import { cardPool, dealHand } from './beliefs.js';
import type { Mind } from './weights.js';

export interface FoePlan extends Loadout {
  rung: Rung;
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
  const { told, voice } = duelOf(view).own;
  const { knownCards, handSize, spiceAtLeast } = statusOf(table, seat);
  const seen = (slot: Slot): CardId[] => {
    const answer = told[slot];
    if (answer !== undefined) return answer ? [answer] : [];
    // The Atreides saw most cards as they were bought.
    const cards = duelOf(view).foe === 'atreides' ? secrets.hand : knownCards;
    return cards.filter((card) => CARDS[card].kind === slot && !isForbidden(voice, card, slot));
  };
  return {
    told,
    weapons: seen('weapon'),
    defenses: seen('defense'),
    hiddenWeapon: told.weapon === undefined ? Math.min(0.7, 0.25 * (handSize - knownCards.length)) : 0,
    leader: Math.max(...planOptions(view).leaders.map(strengthOfLeader)),
    most: topOf(ladderOf(planOptions(view).worth, spiceAtLeast)).dial,
  };
}

const shareOf = <T>(items: readonly T[], test: (item: T) => boolean): number =>
  items.filter(test).length / items.length;

function chooseCards(
  view: SeatView,
  { theirs: { told }, mayPlay }: Duel,
  hand: readonly CardId[],
  exposure: Exposure,
  random: Random,
): Pick<FoePlan, Slot> {
  const { weapons, defenses } = exposure;
  const playable = (slot: Slot): readonly CardId[] => {
    const fits = (card: CardId): boolean => CARDS[card].kind === slot && mayPlay(card, slot);
    // A foe that has promised a card holds one, whatever was dealt here.
    return hand.some(fits) || mayPlay(null, slot) ? hand.filter(fits) : cardPool(view).filter(fits);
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
/** After this many turns the Kwisatz Haderach is taken to be awake. */
const TURNS_TO_AWAKEN = 4;

export function modelledPlans({ view, table, tools, weights }: Mind, count: number, duel = duelOf(view)): FoePlan[] {
  const random = (): number => tools.random();
  const { foe, known, unknown, foeLadder } = duel;
  const { told, leaders: foeLeaders } = duel.theirs;
  const headStart = headStartOf(view);
  const exposure = exposureOf(view);
  const pool = [...cardPool(view)];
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
    const kwisatzHaderach = foe === 'atreides' && isAdvanced(table) && random() < (table.turn - 1) / TURNS_TO_AWAKEN;
    const bonus = kwisatzHaderach ? LEADERS['kwisatz-haderach'].strength : 0;
    if (told.dial !== undefined)
      return { leader, weapon, defense, kwisatzHaderach, rung: rungFor(foeLadder, told.dial) };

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
    return { leader, weapon, defense, kwisatzHaderach, rung: keepsOne ? (foeLadder.at(-2) ?? top) : rung };
  });
}
