/** One faction in the race for strongholds, and what its leaders, cards and powers add to a battle. */
import { knownHand, knownTraitors, LEADERS, type FactionId, type LeaderId, type SeatView } from '@arrakis/engine';
import { countArms } from '../hard/beliefs.js';
import { chanceOf } from '../knowledge/numbers.js';
import { spiceOf, type Player } from '../knowledge/survey.js';

/** In dial points. These, and `SPREAD`, are a regression over 20,000 of `hard`'s battles for strongholds. */
const ADDS = { leader: 0.4, weapon: 1.35, defense: 0.4, voice: 1.5, prescience: 1.3, harkonnen: 0.75 };
/** The same for each point of the foe's leader that a weapon would kill, and for a strong traitor in the foe's pay. */
const EDGE = { kill: 0.6, traitor: 1.2 };
/** The lead in dial points that wins about 7 battles in 10. */
const SPREAD = 2.6;
/** The chance that an unseen card is of each sort. */
const UNSEEN = { weapon: 0.3, defense: 0.25, attack: 0.13, guard: 0.12 };

export const oddsOf = (strength: number, against: number): number => chanceOf((strength - against) / SPREAD);

function chanceOfHolding(seen: number, unseen: number, share: number): number {
  let lacks = Number(seen === 0);
  for (let card = 0; card < unseen; card++) lacks *= 1 - share;
  return 1 - lacks;
}

/** A living enemy leader who is a known traitor. A strong one is played far more often, and so is the greater menace. */
interface Turncoat {
  serves: FactionId;
  menace: number;
}

function turncoatsOf(view: SeatView, { seat, ally }: Player): Turncoat[] {
  const turncoats: Turncoat[] = [];
  for (const traitor of knownTraitors(view, seat)) {
    const status = traitor === 'cheap-hero-traitor' ? undefined : view.table.leaders[traitor];
    if (!status?.holder || status.dead || status.holder === seat || status.holder === ally) continue;
    const { strength } = LEADERS[traitor as LeaderId];
    turncoats.push({ serves: status.holder, menace: (strength * strength) / 36 });
  }
  return turncoats;
}

export class Runner {
  readonly spice: number;
  /** In dial points, against any foe. */
  readonly prowess: number;
  /** The chance that its hand has each. */
  readonly weapon: number;
  readonly defense: number;
  readonly #knife: number;
  readonly #poison: number;
  readonly #shield: number;
  readonly #snooper: number;
  readonly #turncoats: Turncoat[];

  /** `view` is the one through which its secrets are read. */
  constructor(
    view: SeatView,
    readonly player: Player,
    readonly yetToShip: boolean,
  ) {
    const { seat, ally, leader, cards } = player;
    const hand = knownHand(view, seat);
    const [arms, unseen] = [countArms(hand), cards - hand.length];
    const isWith = (faction: FactionId): number => Number(seat === faction || ally === faction);
    this.spice = spiceOf(view, seat);
    this.weapon = chanceOfHolding(arms.weapon, unseen, UNSEEN.weapon);
    this.defense = chanceOfHolding(arms.defense, unseen, UNSEEN.defense);
    this.#knife = chanceOfHolding(arms.knife, unseen, UNSEEN.attack);
    this.#poison = chanceOfHolding(arms.poison, unseen, UNSEEN.attack);
    this.#shield = chanceOfHolding(arms.shield, unseen, UNSEEN.guard);
    this.#snooper = chanceOfHolding(arms.snooper, unseen, UNSEEN.guard);
    this.#turncoats = turncoatsOf(view, player);
    this.prowess =
      ADDS.leader * leader +
      ADDS.weapon * this.weapon +
      ADDS.defense * this.defense +
      ADDS.voice * isWith('bene-gesserit') +
      ADDS.prescience * isWith('atreides') +
      ADDS.harkonnen * isWith('harkonnen');
  }

  /** The chance that it has a weapon which the foe cannot stop. */
  killsAgainst(foe: Runner): number {
    return 1 - (1 - this.#knife * (1 - foe.#shield)) * (1 - this.#poison * (1 - foe.#snooper));
  }

  /** The menace of the traitors that it holds among one faction's leaders, or among any enemy's. */
  treachery(of?: FactionId): number {
    let total = 0;
    for (const { serves, menace } of this.#turncoats) if (of === undefined || serves === of) total += menace;
    return total;
  }

  /** In dial points: how much better its cards and traitors suit this foe than the foe's suit it. */
  edgeOver(foe: Runner): number {
    const kills = this.killsAgainst(foe) * foe.player.leader - foe.killsAgainst(this) * this.player.leader;
    return EDGE.kill * kills + EDGE.traitor * (this.treachery(foe.player.seat) - foe.treachery(this.player.seat));
  }
}
