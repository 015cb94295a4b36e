/** What the value function sees of each side between two turns. It reads a whole world, so it is given only sampled ones. */
import type { FactionId, Game } from '@arrakis/engine';
import { CARDS, distinct, FACTION_IDS, isKarama, sum, type CardId } from '@arrakis/engine/internal';
import { hazardAt } from '../knowledge/hazards.js';
import { remotenessOf } from '../knowledge/orders.js';
import { areAllied, surveyOf, type Player } from '../knowledge/survey.js';

const MEASURES = [
  'side',
  'allied',
  'held',
  'oneShort',
  'twoShort',
  'garrisoned',
  'cities',
  'posted',
  'afield',
  'reserves',
  'shippable',
  'spice',
  'armed',
  'guarded',
  'variety',
  'tricks',
  'leader',
  'leaders',
] as const;

/** Each measure counts once plainly, and once more in each of these circumstances. */
const CIRCUMSTANCES = ['', 'Late', 'AsHeir', 'InDuel'] as const;

export const FEATURE_NAMES: readonly string[] = [
  ...CIRCUMSTANCES.flatMap((circumstance) => MEASURES.map((measure) => measure + circumstance)),
  'heirAtTheEnd',
  ...FACTION_IDS,
  ...FACTION_IDS.map((faction) => `${faction} InDuel`),
];

export interface SideFeatures {
  seats: FactionId[];
  /** In the order of `FEATURE_NAMES`. */
  features: number[];
}

const kindsOf = (hand: readonly CardId[], kind: string): number =>
  distinct(
    hand.flatMap((card) =>
      CARDS[card].kind === kind ? (CARDS[card].attacks ?? CARDS[card].stops ?? []).slice(0, 1) : [],
    ),
  ).length;

function measure(
  game: Game,
  members: readonly [Player, ...Player[]],
  stacks: ReturnType<typeof surveyOf>['stacks'],
): number[] {
  const [{ claims, needs }] = members;
  const own = stacks.filter(({ player, place }) => members.includes(player) && place.onArrakis);
  const garrisons = own.filter(({ place }) => place.terrain === 'stronghold');
  const secretsOf = ({ seat }: Player): { spice: number; hand: readonly CardId[] } => game.view(seat).secrets;
  const mean = (value: (player: Player) => number): number => sum(members, value) / members.length;
  const inHand = (value: (hand: readonly CardId[]) => number): number =>
    mean((player) => value(secretsOf(player).hand));
  const values: Record<(typeof MEASURES)[number], number> = {
    side: 1,
    allied: members.length - 1,
    held: claims / needs,
    oneShort: Number(needs - claims <= 1),
    twoShort: Number(needs - claims <= 2),
    garrisoned: sum(garrisons, ({ count }) => count / (count + 3)) / 2,
    cities: mean(({ hasCity }) => Number(hasCity)),
    posted: sum(garrisons, ({ count, elite, advisors }) => count + elite + advisors * 0.7) / 15,
    afield:
      sum(own, ({ player, place, count, elite, advisors }) =>
        place.terrain === 'stronghold'
          ? 0
          : (count + elite + advisors) *
            (1 - hazardAt(game.view(player.seat), place)) *
            (1 - 0.15 * remotenessOf(place)),
      ) / 10,
    reserves: sum(members, ({ reserves }) => reserves.count + reserves.elite) / 15,
    shippable:
      sum(members, (player) =>
        Math.min(player.reserves.count + 2, player.seat === 'fremen' ? Infinity : secretsOf(player).spice),
      ) / 10,
    spice: sum(members, (player) => Math.sqrt(2 + secretsOf(player).spice)) / 4,
    armed: inHand((hand) => Math.min(1, kindsOf(hand, 'weapon'))),
    guarded: inHand((hand) => Math.min(1, kindsOf(hand, 'defense'))),
    variety: inHand((hand) => Number(kindsOf(hand, 'weapon') > 1) + Number(kindsOf(hand, 'defense') > 1)),
    tricks: inHand(
      (hand) => hand.filter((card) => isKarama(card) || card === 'tleilaxu-ghola' || card === 'hajr').length,
    ),
    leader: mean(({ leader }) => leader) / 5,
    leaders: mean(({ leaders }) => Math.min(3, leaders)) / 3,
  };
  return MEASURES.map((name) => values[name]);
}

export function featuresOf(game: Game): SideFeatures[] {
  const { order, turn, config } = game.state.table;
  const { players, stacks, heir, turnsLeft } = surveyOf(game.view(order[0] as FactionId));
  const late = turn / config.turns;
  const duel = Number(order.length === 2);
  return players
    .filter((lead) => players.find((each) => areAllied(lead, each)) === lead)
    .map((lead) => {
      const members: [Player, ...Player[]] = [lead, ...players.filter(({ ally }) => ally === lead.seat)];
      const seats = members.map(({ seat }) => seat);
      const isHeir = Number(heir !== null && seats.includes(heir));
      const measures = measure(game, members, stacks);
      const factions = FACTION_IDS.map((faction) => (seats.includes(faction) ? 1 - late / 2 : 0));
      const features = [
        ...[1, late, isHeir, duel].flatMap((factor) => measures.map((value) => value * factor)),
        (2 * isHeir) / (1 + turnsLeft),
        ...factions,
        ...factions.map((value) => value * duel),
      ];
      return { seats, features };
    });
}

/** Each side's chance of winning, in the order given. */
export function chancesOf(sides: readonly SideFeatures[], coefficients: readonly number[]): number[] {
  const strengths = sides.map(({ features }) => {
    let total = 0;
    for (let index = 0; index < features.length; index++) total += (features[index] ?? 0) * (coefficients[index] ?? 0);
    return Math.exp(total);
  });
  const all = sum(strengths, Number);
  return strengths.map((strength) => strength / all);
}
