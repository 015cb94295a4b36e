/**
 * `battleResult` for an inner loop, which meets every plan of one side with many of the other's. The engine says what
 * each plan brings by itself, and only how two plans meet is worked out here. fast-copies.test.ts holds it to the engine.
 */
import {
  CARDS,
  isShield,
  kills,
  LEADERS,
  planStrength,
  recordOf,
  type Attack,
  type CardId,
  type FactionId,
  type PendingBattle,
  type PlanFields,
  type PlanLeader,
  type SeatView,
} from '@arrakis/engine';

export type Arms = Pick<PlanFields, 'weapon' | 'defense'>;

/** A plan without its dial. */
export interface Loadout extends Arms {
  leader: PlanLeader;
  kwisatzHaderach: boolean;
}

const STRENGTHS = new Map<string | null, number>(Object.entries(LEADERS).map(([id, { strength }]) => [id, strength]));

export const strengthOfLeader = (leader: PlanLeader): number => STRENGTHS.get(leader) ?? 0;

/** Zoal is as strong as whoever he faces. */
export const strengthAgainst = (leader: PlanLeader, other: PlanLeader): number =>
  strengthOfLeader(leader === 'zoal' ? other : leader);

const hitsBoth = (weapon: CardId | null): boolean => weapon === 'poison-tooth' || weapon === 'artillery-strike';

/** Whether the weapon also kills the leader who plays it. */
export const backfires = (weapon: CardId | null, defense: CardId | null): boolean =>
  hitsBoth(weapon) && kills(weapon, defense);

/** How two loadouts meet, whatever is dialed. */
export interface Clash {
  explodes: boolean;
  dies: boolean;
  slays: boolean;
  /** A Stone Burner: the undialed forces decide, and `lead` does not count. */
  burns: boolean;
  /** The own total less the foe's, before the dials. */
  lead: number;
  bounty: number;
}

/** Each kind of attack is one bit, so that what gets past a defense is found without a loop. */
const BITS: Record<Attack, number> = { projectile: 1, poison: 2, lasgun: 4, tooth: 8, artillery: 16 };

function bitsOf(attacks: readonly Attack[]): number {
  let bits = 0;
  for (const attack of attacks) bits |= BITS[attack];
  return bits;
}

/** The many plain knives fight alike, and so do the plain poisons: the engine is asked about one of each. */
const LOOK_ALIKES = new Map<CardId | null, CardId>();
for (const model of ['crysknife', 'chaumas'] as const)
  for (const [card, { attacks, stops }] of Object.entries(CARDS))
    if (stops === null && attacks?.join() === CARDS[model].attacks?.join()) LOOK_ALIKES.set(card as CardId, model);

/** What the engine says of one side's cards, beside a leader of no strength unless the leader has a skill. */
interface Armed extends Loadout {
  seat: FactionId;
  /** What the side adds to its own lead, less its leader's printed strength; and all it adds if the leader does not count. */
  led: number;
  unled: number;
  attacks: number;
  stops: number;
  /** Its weapon kills its own leader. */
  backfires: boolean;
  shielded: boolean;
}

/** One loadout, ready to meet many. */
export interface Fighter {
  leader: PlanLeader;
  /** Its leader's, as printed. */
  strength: number;
  armed: Armed;
}

const isKilled = (leader: PlanLeader, own: Armed, foe: Armed): boolean =>
  leader !== null && (own.backfires || (foe.attacks & ~own.stops) !== 0);

/** A leader that does not count takes its skills with it. */
const leadOf = ({ led, unled }: Armed, strength: number, counts: boolean): number => (counts ? led + strength : unled);

/** The battle at hand, or a supposed one. */
export class Arena {
  readonly #view: SeatView;
  readonly #battle: PendingBattle | undefined;
  readonly #skilled: readonly PlanLeader[];
  readonly #known: Armed[] = [];

  constructor(view: SeatView, battle?: PendingBattle) {
    this.#view = view;
    this.#battle = battle;
    this.#skilled = Object.values(recordOf(view, 'skills') ?? {});
  }

  fighter(seat: FactionId, loadout: Loadout): Fighter {
    const { leader } = loadout;
    const asked = this.#skilled.includes(leader) ? leader : 'cheap-hero';
    return { leader, strength: strengthOfLeader(leader), armed: this.#armed(seat, asked, loadout.weapon, loadout) };
  }

  clash(ours: Fighter, theirs: Fighter): Clash {
    const own = ours.armed.weapon === 'mirror-weapon' ? this.#mirroring(ours.armed, theirs.armed) : ours.armed;
    const foe = theirs.armed.weapon === 'mirror-weapon' ? this.#mirroring(theirs.armed, ours.armed) : theirs.armed;
    const dies = isKilled(ours.leader, own, foe);
    const slays = isKilled(theirs.leader, foe, own);
    const shelled = own.weapon === 'artillery-strike' || foe.weapon === 'artillery-strike';
    const ownStrength = (ours.leader === 'zoal' ? theirs : ours).strength;
    const foeStrength = (theirs.leader === 'zoal' ? ours : theirs).strength;
    return {
      explodes: (own.weapon === 'lasgun' || foe.weapon === 'lasgun') && (own.shielded || foe.shielded),
      dies,
      slays,
      burns: own.weapon === 'stone-burner' || foe.weapon === 'stone-burner',
      lead:
        leadOf(own, ownStrength, ours.leader !== null && !dies && !shelled) -
        leadOf(foe, foeStrength, theirs.leader !== null && !slays && !shelled),
      bounty: shelled ? 0 : (dies ? ownStrength : 0) + (slays ? foeStrength : 0),
    };
  }

  #mirroring(mirror: Armed, { weapon }: Armed): Armed {
    const copies = weapon !== null && CARDS[weapon].attacks !== null;
    return copies ? this.#armed(mirror.seat, mirror.leader, weapon, mirror) : mirror;
  }

  #armed(seat: FactionId, leader: PlanLeader, card: CardId | null, { defense, kwisatzHaderach }: Loadout): Armed {
    const weapon = LOOK_ALIKES.get(card) ?? card;
    for (const each of this.#known) {
      const sameCards = each.weapon === weapon && each.defense === defense;
      if (sameCards && each.seat === seat && each.leader === leader && each.kwisatzHaderach === kwisatzHaderach)
        return each;
    }
    const strength = planStrength(
      this.#view,
      seat,
      { leader, weapon, defense, extras: { kwisatzHaderach } },
      this.#battle,
    );
    const attacks = bitsOf(strength.attacks);
    const stops = bitsOf(strength.stops);
    const armed = {
      seat,
      leader,
      weapon,
      defense,
      kwisatzHaderach,
      led: strength.total + strength.foeLoses - strengthAgainst(leader, null),
      unled: strength.totalIfKilled,
      attacks,
      stops,
      backfires: hitsBoth(weapon) && (attacks & ~stops) !== 0,
      shielded: defense !== null && isShield(defense),
    };
    this.#known.push(armed);
    return armed;
  }
}

export const arenaOf = (view: SeatView): Arena => view.memo('arena', () => new Arena(view));
