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
import { sum } from '../knowledge/lists.js';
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
    return cards.filter((card) => CARDS[card].kind === slot && !isForbidden(view, voice, card, slot));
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
  items.length === 0 ? 0 : sum(items, (item) => Number(test(item))) / items.length;

/** One weapon or defense, as the foe sees it. */
interface Choice {
  card: CardId | null;
  /** Where it may be played, if anywhere. */
  slot: Slot | null;
  isShield: boolean;
  /** The share of the seat's known weapons that kill a leader who has it, and of its known defenses that it gets past. */
  lets: number;
  passes: number;
}

/** How the foe picks its cards. Each is weighed once, however many hands it is dealt to. */
class CardSense {
  readonly #choices = new Map<CardId | null, Choice>();
  readonly #meetsShield: boolean;
  readonly #mayGoWithout: Record<Slot, boolean>;

  constructor(
    readonly view: SeatView,
    readonly duel: Duel,
    readonly exposure: Exposure,
    readonly random: Random,
  ) {
    this.#meetsShield = exposure.defenses.some(isShield);
    this.#mayGoWithout = { weapon: duel.mayPlay(null, 'weapon'), defense: duel.mayPlay(null, 'defense') };
  }

  of(card: CardId | null): Choice {
    let choice = this.#choices.get(card);
    if (choice) return choice;
    const { weapons, defenses } = this.exposure;
    const kind = card && CARDS[card].kind;
    choice = {
      card,
      slot: (kind === 'weapon' || kind === 'defense') && this.duel.mayPlay(card, kind) ? kind : null,
      isShield: card !== null && isShield(card),
      lets: shareOf(weapons, (each) => kills(each, card)),
      passes: shareOf(defenses, (each) => kills(card, each)),
    };
    this.#choices.set(card, choice);
    return choice;
  }

  /** A defense, or the weapon to go with a `defense`. */
  pick(hand: readonly CardId[], defense?: Choice): Choice {
    const slot = defense ? 'weapon' : 'defense';
    const told = defense ? this.duel.theirs.told.weapon : this.duel.theirs.told.defense;
    if (told !== undefined) return this.of(told);
    // A foe that has promised a card holds one, whatever was dealt here.
    const dealt = this.#mayGoWithout[slot] || hand.some((card) => this.of(card).slot === slot);
    let chosen: Choice | undefined;
    let highest = -Infinity;
    for (const card of dealt ? hand : cardPool(this.view)) {
      const choice = this.of(card);
      if (choice.slot !== slot || (card === 'lasgun' && (this.#meetsShield || defense?.isShield))) continue;
      const use = defense ? choice.passes - Number(backfires(card, defense.card)) : 1 - choice.lets;
      const appeal = use + 0.7 * this.random();
      if (appeal <= highest) continue;
      chosen = choice;
      highest = appeal;
    }
    return chosen ?? this.of(null);
  }
}

/**
 * How often a foe plays its strongest leader, and otherwise how much strength it may give up on a whim. In a duel that
 * leader is too likely a traitor.
 */
const LEADER_CHOICE = { usual: { best: 0.75, whim: 5 }, duel: { best: 0.2, whim: 8 } };
/** How far behind a foe must be to give a battle up. */
const HOPELESS = 5;
/** After this many turns the Kwisatz Haderach is taken to be awake. */
const TURNS_TO_AWAKEN = 4;

export function modelledPlans({ view, table, tools, weights }: Mind, count: number, duel = duelOf(view)): FoePlan[] {
  const random = (): number => tools.random();
  const { foe, known, unknown, foeLadder } = duel;
  const { told } = duel.theirs;
  const headStart = headStartOf(view);
  const exposure = view.memo('exposure', () => exposureOf(view));
  const cards = new CardSense(view, duel, exposure, random);
  const pool = unknown > 0 ? cardPool(view).slice() : [];
  const suspected: readonly string[] = statusOf(table, view.seat).shownTraitors;
  const leaders = duel.theirs.leaders.map((id) => ({
    id,
    trust: strengthOfLeader(id) - (suspected.includes(id) ? 10 : 0),
  }));
  const choice = table.order.length === 2 ? LEADER_CHOICE.duel : LEADER_CHOICE.usual;
  const top = topOf(foeLadder);
  const mayAwaken = foe === 'atreides' && isAdvanced(table);

  function leaderWith(hand: readonly CardId[]): PlanLeader {
    const whim = random() < choice.best ? 0.5 : choice.whim;
    if (told.leader !== undefined) return told.leader;
    const chosen = best(leaders, ({ trust }) => trust + whim * random());
    return chosen?.id ?? (hand.includes('cheap-hero') ? 'cheap-hero' : null);
  }

  function rungWith(strength: number, weapon: Choice, defense: Choice): Rung {
    if (told.dial !== undefined) return rungFor(foeLadder, told.dial);
    const { weapons, defenses, hiddenWeapon } = exposure;
    const death = weapons.length > 0 ? defense.lets : hiddenWeapon * (defense.card ? 0.5 : 1);
    const kill = !weapon.card ? 0 : defenses.length > 0 ? weapon.passes : 0.7;
    const ourDial = exposure.told.dial ?? exposure.most * (0.6 + 0.4 * random());
    const needed = ourDial + exposure.leader * (1 - kill * kill) - strength * (1 - death) + headStart + 0.5;
    const givesUp = needed > top.dial + HOPELESS && random() < 0.6;
    const stray = (random() + random() - 0.7) * 2 * weights.foeStray * (exposure.told.dial === undefined ? 1 : 0.4);
    const rung = rungFor(foeLadder, givesUp ? 0 : random() < weights.foeAllIn ? top.dial : Math.max(0, needed) + stray);
    const keepsOne = rung === top && random() < 0.5;
    return keepsOne ? (foeLadder[foeLadder.length - 2] ?? top) : rung;
  }

  const plans: FoePlan[] = [];
  while (plans.length < count) {
    const hand = dealHand(known, unknown, pool, random);
    const leader = leaderWith(hand);
    const defense = leader === null ? cards.of(null) : cards.pick(hand);
    const weapon = leader === null ? defense : cards.pick(hand, defense);
    const kwisatzHaderach = mayAwaken && random() < (table.turn - 1) / TURNS_TO_AWAKEN;
    const strength = strengthOfLeader(leader) + (kwisatzHaderach ? LEADERS['kwisatz-haderach'].strength : 0);
    const rung = rungWith(strength, weapon, defense);
    plans.push({ leader, weapon: weapon.card, defense: defense.card, kwisatzHaderach, rung });
  }
  return plans;
}
