/** Random tables at which a side is near victory, or a large garrison is attacked. Whether one has an answer is found later. */
import {
  BOARD,
  bordersBetween,
  componentsOf,
  FACTION_IDS,
  Game,
  locationInfo,
  pick,
  scenario,
  shuffle,
  statusOf,
  type CardId,
  type FactionId,
  type LeaderId,
  type LocationId,
  type Lineup,
  type Random,
  type TraitorId,
} from '@arrakis/engine';
import { below } from '../../knowledge/numbers.js';
import { locationsOf, must, rosterOf } from '../../knowledge/table.js';

/** Whose side is near victory, if any, and whether the seat is about to fight or is the last to ship and move. */
export interface Layout {
  leading: 'seat' | 'foe' | null;
  phase: 'battle' | 'movement';
  lastTurn: boolean;
}

const CIRCLES = [2, 5, 8, 11, 14, 17];
const FORCES = 20;
const STRONGHOLDS = BOARD.strongholds.flatMap(locationsOf);
const ROCK = BOARD.locations.filter(({ terrain }) => terrain === 'rock').map(({ id }) => id);

class Setting {
  readonly forces: Partial<Record<FactionId, Record<LocationId, { regular: number; elite: number }>>> = {};
  readonly alliances: [FactionId, FactionId][] = [];

  constructor(
    readonly random: Random,
    readonly lineup: Lineup,
  ) {}

  between(least: number, most: number): number {
    return least + below(this.random, most - least + 1);
  }

  sideOf(seat: FactionId): FactionId[] {
    return this.alliances.find((pair) => pair.includes(seat)) ?? [seat];
  }

  /** As many of so many forces as the faction has left. */
  put(seat: FactionId, location: LocationId, count: number): void {
    const placed = (this.forces[seat] ??= {});
    const left = { elite: componentsOf(this.lineup).elite[seat] ?? 0, regular: FORCES };
    left.regular -= left.elite;
    for (const { regular, elite } of Object.values(placed)) {
      left.regular -= regular;
      left.elite -= elite;
    }
    const elite = this.between(0, Math.min(left.elite, count));
    placed[location] = { regular: Math.min(left.regular, count - elite), elite };
  }

  /** One of the side's members holds each, or Ecaz and its ally together if they `share`. */
  hold(seat: FactionId, strongholds: readonly LocationId[], most: number, share = false): void {
    const side = this.sideOf(seat);
    for (const location of strongholds)
      for (const holder of share ? side : [pick(this.random, side)]) this.put(holder, location, this.between(1, most));
  }
}

function layForces(setting: Setting, { leading, phase }: Layout, seat: FactionId, foe: FactionId): void {
  const { random, lineup } = setting;
  const strongholds = shuffle(random, [...STRONGHOLDS]);
  const prize = must(strongholds[0], 'a stronghold');
  if (leading === null) {
    const place = pick(random, [prize, pick(random, ROCK)]);
    setting.put(seat, place, setting.between(10, 20));
    return setting.put(foe, place, setting.between(1, 3));
  }
  const leader = leading === 'seat' ? seat : foe;
  const side = setting.sideOf(leader);
  const share = side.length > 1 && side.includes('ecaz') && (phase === 'battle' || leader === seat);
  const needed = (side.length > 1 && !share) || lineup.factions.length === 2 ? 4 : 3;
  if (phase === 'battle') {
    setting.put(seat, prize, setting.between(4, 15));
    setting.put(foe, prize, setting.between(1, 7));
    for (const ally of share ? side.filter((each) => each !== leader) : []) setting.put(ally, prize, 2);
    return setting.hold(leader, strongholds.slice(1, needed), 2, share);
  }
  const near = ROCK.filter((id) => bordersBetween(locationInfo(id), locationInfo(prize)) <= setting.between(1, 2));
  if (random() < 0.7) setting.put(seat, pick(random, near.length > 0 ? near : ROCK), setting.between(1, 10));
  if (leader === foe) return setting.hold(foe, strongholds.slice(0, needed), 5);
  const lacking = setting.between(1, 2);
  setting.hold(seat, strongholds.slice(lacking, needed), 3, share);
  const partner = side.find((each) => each !== seat);
  for (const [index, location] of strongholds.entries()) {
    if (index < lacking && share && partner) setting.put(partner, location, 2);
    else if ((index < lacking && random() < 0.4) || index >= needed) setting.put(foe, location, setting.between(1, 3));
  }
}

/** A scenario has no history, so some purses and cards are made public here, as payments and battles would have done. */
function makeKnown({ state: { table, secrets } }: Game, random: Random): void {
  for (const seat of table.order) {
    const { spice, hand } = must(secrets[seat], 'a shield');
    const status = statusOf(table, seat);
    status.spiceAtLeast = spice;
    status.spiceAtMost = spice + pick(random, [0, 0, 0, 3]);
    status.knownCards = hand.filter(() => random() < 0.3);
  }
}

/** A table of so many players, at the start of the phase, with the seat that is to be tried. */
export function randomTable(random: Random, players: number, layout: Layout): { game: Game; seat: FactionId } {
  const order = shuffle(random, [...FACTION_IDS]).slice(0, players);
  const seat = must(layout.phase === 'movement' ? order.at(-1) : pick(random, order), 'a seat');
  const [foe, ...others] = shuffle(random, [...order]).filter((each) => each !== seat) as [FactionId, ...FactionId[]];
  const storm = 1 + below(random, BOARD.sectors);
  const passed = CIRCLES.slice(0, players).filter((circle) => circle <= storm).length;
  const factions = [...order.slice(players - passed), ...order.slice(0, players - passed)];
  const lineup: Lineup = { rules: random() < 0.75 ? 'advanced' : 'basic', factions, modules: [] };
  const setting = new Setting(random, lineup);
  for (const lead of shuffle(random, [seat, foe])) {
    const ally = random() < 0.4 && others.pop();
    if (ally) setting.alliances.push([lead, ally]);
  }
  layForces(setting, layout, seat, foe);

  const { treacheryDeck, traitorDeck } = componentsOf(lineup);
  const cards: CardId[] = shuffle(random, [...treacheryDeck]);
  // Ecaz sets one of its traitor cards aside.
  const traitors: TraitorId[] = shuffle(random, [...traitorDeck]).filter(
    (id) => !rosterOf('ecaz').includes(id as LeaderId),
  );
  const bySeat = <T>(deal: (each: FactionId) => T): Partial<Record<FactionId, T>> =>
    Object.fromEntries(order.map((each) => [each, deal(each)]));
  const dead = order.flatMap((each) => shuffle(random, rosterOf(each)).slice(0, below(random, 3)));
  const state = scenario({
    rules: lineup.rules,
    factions,
    seed: String(random()),
    turn: layout.lastTurn ? 10 : setting.between(2, 9),
    phase: layout.phase,
    storm,
    alliances: setting.alliances,
    forces: setting.forces,
    spice: bySeat((each) => below(random, each === seat ? 22 : 9)),
    hands: bySeat(() => cards.splice(0, below(random, 5))),
    traitors: bySeat(() => traitors.splice(0, below(random, 2))),
    leaders: Object.fromEntries(dead.map((leader) => [leader, 'dead'])),
  });
  const game = new Game(state, { events: false });
  makeKnown(game, random);
  return { game, seat };
}
