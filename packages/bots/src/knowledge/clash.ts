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
  type PlanFields,
  type PlanLeader,
  type PlanStrength,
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

/** Whether the weapon also kills the leader who plays it. */
export const backfires = (weapon: CardId | null, defense: CardId | null): boolean =>
  (weapon === 'poison-tooth' || weapon === 'artillery-strike') && kills(weapon, defense);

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

/** What the engine says of one side's cards, beside a leader of no strength unless the leader has a skill. */
interface Armed extends PlanStrength {
  /** The printed strength that `total` already has. */
  printed: number;
}

/** One loadout, ready to meet many. */
export interface Fighter extends Loadout {
  seat: FactionId;
  /** Its leader's, as printed. */
  strength: number;
  armed: Armed;
  shielded: boolean;
}

const NOTHING: readonly Attack[] = [];

function getsThrough(attacks: readonly Attack[], stops: readonly Attack[]): boolean {
  for (const attack of attacks) if (!stops.includes(attack)) return true;
  return false;
}

function isKilled({ leader, weapon, armed }: Fighter, foe: Fighter): boolean {
  const own = weapon === 'poison-tooth' || weapon === 'artillery-strike' ? armed.attacks : NOTHING;
  return leader !== null && (getsThrough(foe.armed.attacks, armed.stops) || getsThrough(own, armed.stops));
}

/** What a side adds to its own lead. A leader that does not count takes its skills with it. */
function leadOf({ leader, armed }: Fighter, strength: number, counts: boolean): number {
  return counts && leader !== null ? armed.total + armed.foeLoses + strength - armed.printed : armed.totalIfKilled;
}

/** The battle at hand. */
export class Arena {
  readonly #view: SeatView;
  readonly #skilled: readonly PlanLeader[];
  readonly #armed = new Map<string, Armed>();

  constructor(view: SeatView) {
    this.#view = view;
    this.#skilled = Object.values(recordOf(view, 'skills') ?? {});
  }

  fighter(seat: FactionId, { leader, weapon, defense, kwisatzHaderach }: Loadout): Fighter {
    const asked = this.#skilled.includes(leader) ? leader : 'cheap-hero';
    const key = `${seat} ${asked} ${weapon} ${defense} ${kwisatzHaderach}`;
    let armed = this.#armed.get(key);
    if (!armed) {
      const plan = { leader: asked, weapon, defense, extras: { kwisatzHaderach } };
      const { total, totalIfKilled, foeLoses, attacks, stops } = planStrength(this.#view, seat, plan);
      // The engine's lists are frozen, which makes them slow to read.
      armed = {
        total,
        totalIfKilled,
        foeLoses,
        attacks: [...attacks],
        stops: [...stops],
        printed: strengthAgainst(asked, null),
      };
      this.#armed.set(key, armed);
    }
    const shielded = defense !== null && isShield(defense);
    return { seat, leader, weapon, defense, kwisatzHaderach, strength: strengthOfLeader(leader), armed, shielded };
  }

  clash(ours: Fighter, theirs: Fighter): Clash {
    const own = this.#mirroring(ours, theirs);
    const foe = this.#mirroring(theirs, ours);
    const dies = isKilled(own, foe);
    const slays = isKilled(foe, own);
    const shelled = own.weapon === 'artillery-strike' || foe.weapon === 'artillery-strike';
    const ownStrength = (own.leader === 'zoal' ? foe : own).strength;
    const foeStrength = (foe.leader === 'zoal' ? own : foe).strength;
    return {
      explodes: (own.weapon === 'lasgun' || foe.weapon === 'lasgun') && (own.shielded || foe.shielded),
      dies,
      slays,
      burns: own.weapon === 'stone-burner' || foe.weapon === 'stone-burner',
      lead: leadOf(own, ownStrength, !dies && !shelled) - leadOf(foe, foeStrength, !slays && !shelled),
      bounty: shelled ? 0 : (dies ? ownStrength : 0) + (slays ? foeStrength : 0),
    };
  }

  #mirroring(fighter: Fighter, { weapon }: Fighter): Fighter {
    const copies = fighter.weapon === 'mirror-weapon' && weapon !== null && CARDS[weapon].attacks !== null;
    return copies ? this.fighter(fighter.seat, { ...fighter, weapon }) : fighter;
  }
}

export const arenaOf = (view: SeatView): Arena => view.memo('arena', () => new Arena(view));
