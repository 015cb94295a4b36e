/** The battle that the seat would have to fight for one stronghold, with any number of forces. */
import {
  CARDS,
  freeCards,
  isKwisatzHaderachAwake,
  isShield,
  knownHand,
  knownSpice,
  LEADERS,
  livingLeaders,
  type CardId,
  type PlanLeader,
  type SeatView,
  type Slot,
} from '@arrakis/engine';
import { TIE } from '../hard/matchup.js';
import { holdsKind } from '../knowledge/cards.js';
import { strengthOfLeader } from '../knowledge/clash.js';
import { betrayalOf } from '../knowledge/duel.js';
import { distinct } from '../knowledge/lists.js';
import { mightOf, ratesOf, type Rates } from '../knowledge/might.js';
import { ranked } from '../knowledge/numbers.js';
import { ratesAt, type Site } from '../knowledge/sites.js';
import type { Stack, Troops } from '../knowledge/survey.js';
import { LARGEST_NO_FIELD, Opposition, UNSURE, type Edge } from './opposition.js';

const sparingOne = (rates: Rates, { count, elite }: Troops, spice: number): number =>
  mightOf(rates, count - 1, Math.min(elite, count - 1), spice);

interface CloseLook {
  opposition: Opposition;
  /** For each leader, the strongest first: how it fares with each pair of cards. */
  edges: Edge[][];
}

class Assault {
  readonly #rates: Rates;
  readonly #leaders: PlanLeader[];
  readonly #awake: boolean;
  /** The lead on paper before the seat's dial: against the foe's best leader, and its best dial that leaves it a force. */
  readonly #start: number;
  /** The most that cards and traitors could be sure to add to that. Most assaults fall short, and need no closer look. */
  readonly #hope: number;
  #closeLook: CloseLook | undefined;

  constructor(
    readonly view: SeatView,
    readonly site: Site,
    readonly garrison: Stack,
  ) {
    const { table, seat, secrets } = view;
    const { player: foe, count, elite, hasNoField } = garrison;
    this.#rates = ratesAt(view, site);
    this.#awake = seat === 'atreides' && isKwisatzHaderachAwake(view) && !table.leaders['kwisatz-haderach']?.dead;
    this.#leaders = livingLeaders(view, seat).filter((id) => this.#awake || betrayalOf(view, id, foe.seat) !== 1);
    if (freeCards(secrets).includes('cheap-hero')) this.#leaders.push('cheap-hero');
    const led =
      Math.max(0, ...this.#leaders.map(strengthOfLeader)) + (this.#awake ? LEADERS['kwisatz-haderach'].strength : 0);
    const troops = { count: hasNoField ? count - 1 + LARGEST_NO_FIELD : count, elite };
    const dial = sparingOne(ratesOf(view, foe.seat, seat), troops, knownSpice(view, foe.seat).most);
    const tie = table.order.indexOf(seat) < table.order.indexOf(foe.seat) ? TIE : -TIE;
    this.#start = led + tie - dial - foe.leader;
    // An unseen card may be the weapon that kills the seat's leader, or the defense that saves the foe's.
    const unseen = foe.cards - knownHand(view, foe.seat).length;
    const hasTraitor = secrets.traitors.some((id) => id !== 'cheap-hero-traitor' && LEADERS[id].faction === foe.seat);
    const mayOust = hasTraitor || secrets.hand.includes('lasgun') || (unseen < 2 && holdsKind(secrets.hand, 'weapon'));
    const mayBlowUp = secrets.hand.includes('lasgun') && secrets.hand.some(isShield);
    this.#hope = mayBlowUp ? Infinity : (mayOust ? foe.leader : 0) - (unseen > 0 ? led : 0);
  }

  #lookClosely(): CloseLook {
    const { view } = this;
    const { seat: foe, ally } = this.garrison.player;
    const opposition = new Opposition(view, { territory: this.site.place.territory, seats: [view.seat, foe] });
    // The Voice may forbid any card that the seat counts on.
    const hand = [foe, ally].includes('bene-gesserit') ? [] : distinct(freeCards(view.secrets));
    const cardsFor = (slot: Slot): (CardId | null)[] => [null, ...hand.filter((card) => CARDS[card].kind === slot)];
    const edges = ranked(this.#leaders, strengthOfLeader).map((leader) =>
      cardsFor('weapon').flatMap((weapon) =>
        cardsFor('defense').map((defense) =>
          opposition.edgeOf({ leader, weapon, defense, kwisatzHaderach: this.#awake }),
        ),
      ),
    );
    if (opposition.own.leaders.length === 0)
      edges.push([opposition.edgeOf({ leader: null, weapon: null, defense: null, kwisatzHaderach: false })]);
    return { opposition, edges };
  }

  /** The lead on paper, where no card tells. */
  marginOf({ count, elite }: Troops, spice: number): number {
    return mightOf(this.#rates, count, elite, spice) + this.#start;
  }

  /** A leader fights in one place, so each of the seat's `otherBattles` may take one of its best. */
  gripOf(troops: Troops, spice: number, otherBattles = 0): number {
    if (this.marginOf(troops, spice) + this.#hope < 0) return UNSURE;
    const { opposition, edges } = (this.#closeLook ??= this.#lookClosely());
    const all = mightOf(this.#rates, troops.count, troops.elite, spice);
    const sparing = sparingOne(this.#rates, troops, spice);
    let grip = UNSURE;
    for (const edge of edges.slice(otherBattles).flat())
      grip = Math.max(grip, opposition.gripOf(edge, sparing, 1), opposition.gripOf(edge, all, 0));
    return grip;
  }
}

/** Null where there would be no battle, or one whose sides are not yet known. */
export function assaultOn(view: SeatView, site: Site): Assault | null {
  const [foe, another] = site.foes;
  if (!foe || another || site.ally || site.truce) return null;
  const known = view.memo('assaults', () => new Map<Site, Assault>());
  let assault = known.get(site);
  if (!assault) known.set(site, (assault = new Assault(view, site, foe)));
  return assault;
}
