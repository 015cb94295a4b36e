// A bot that reads the board. It makes its own bids, shipments, moves and battle plans, and leaves the rest to `medium`.
//   pnpm arrakis match examples/warlord.ts easy --players 6
import * as dune from 'arrakis/engine';
import type { ActionOf, CardId, ForceGroup, LocationId, SeatView, TerritoryId, View } from 'arrakis/engine';
import type { OwnBot } from 'arrakis/sim';

/** What things are worth, in spice. */
const WORTH = { stronghold: 12, victory: 90, battle: 6, force: 0.7, spending: 0.5, weapon: 6, unseenCard: 5 };
const PARTIES = [1, 2, 3, 4, 6, 8, 10, 14];
const PASS: ActionOf<'pass'> = { type: 'pass' };

type Option = { action: ActionOf; score: number };

const sum = (numbers: number[]): number => numbers.reduce((total, each) => total + each, 0);
/** The chance of winning a battle with this lead in strength. */
const odds = (lead: number): number => 1 / (1 + Math.exp(-lead / 2));

const isArms = (card: CardId): boolean => ['weapon', 'defense'].includes(dune.CARDS[card].kind);

function bids(view: SeatView): Option[] {
  const card = dune.lotOf(view)?.card;
  const worth = card ? Number(isArms(card)) * WORTH.weapon : WORTH.unseenCard;
  const limit = Math.min(worth - view.secrets.hand.filter(isArms).length, dune.freeSpice(view.secrets) / 2);
  const silent = view.prompt?.decision === 'auction-methods/silent';
  const amount = silent ? Math.max(0, Math.floor(limit)) : dune.leastBid(view.table);
  return [
    { action: { type: 'bid', amount }, score: limit - amount },
    { action: PASS, score: 0 },
  ];
}

/** The chance that our side has a territory at the turn's end, and how many of our forces should die there. */
function outlook(
  { table, secrets }: View,
  seat: dune.FactionId,
  territory: TerritoryId,
): { chance: number; lost: number } {
  const there = dune.presence(table, territory);
  const foes = dune.countForces(there.filter(({ faction }) => dune.areEnemies(table, seat, faction)));
  const friends = dune.countForces(there) - foes;
  const { sheltered, terrain } = dune.territoryInfo(territory);
  if (friends === 0 || terrain === 'polar') return { chance: 0, lost: 0 };
  if (foes === 0) return { chance: friends / (friends + 0.7), lost: sheltered ? 0 : friends / 4 };
  const arms = new Set(secrets?.hand.filter(isArms).map((card) => dune.CARDS[card].kind)).size;
  const chance = odds(friends - foes + 2 * arms - 3);
  return { chance, lost: friends * (1 - chance) + (chance * foes) / 2 };
}

/** What a position is worth to us. It need not be the real one: `suppose` makes views that answer all the same. */
function judge(position: View, seat: dune.FactionId): number {
  const { table } = position;
  const strongholds = dune.strongholdsOf(table);
  const afield = table.forces.filter(
    ({ faction, location }) => faction === seat && dune.locationInfo(location).onArrakis,
  );
  let worth = 0;
  for (const territory of new Set(afield.map(({ location }) => dune.locationInfo(location).territory))) {
    const ours = dune.presence(table, territory, seat);
    const { chance, lost } = outlook(position, seat, territory);
    const spice = Math.min(dune.harvestOf(position, ours), sum(ours.map(({ location }) => table.spice[location] ?? 0)));
    const stranded = dune.allyOf(table, seat) !== null && dune.entryTo(position, territory).stranded;
    if (stranded) worth -= WORTH.stronghold + 3 * dune.countForces(ours);
    else worth += chance * (strongholds.includes(territory) ? WORTH.stronghold : spice) - WORTH.force * lost;
  }
  const { needed, offBoard } = dune.goalOf(position);
  const chances = strongholds.map((each) => outlook(position, seat, each).chance).sort((a, b) => b - a);
  worth += WORTH.victory * chances.slice(0, needed - offBoard).reduce((all, each) => all * each, 1);
  const winners = dune.resultOf(position)?.winners;
  return winners && !winners.includes(seat) ? worth - WORTH.victory / 2 : worth;
}

const judgeAfter = (view: SeatView, forces: ForceGroup[], to: LocationId): number =>
  judge(dune.suppose(view, { moves: [{ forces, to }] }), view.seat);

const isPrize = ({ table }: SeatView, location: LocationId): boolean =>
  location in table.spice || dune.strongholdsOf(table).includes(dune.locationInfo(location).territory);

/** Parties of several sizes, the elite first, and then all of these forces together. */
function partiesOf(view: SeatView, forces: ForceGroup[]): ForceGroup[][] {
  const sizes = PARTIES.filter((size) => size < dune.countForces(forces));
  return forces.length === 0
    ? []
    : [...sizes.map((size) => dune.groupsOf(view.seat, dune.allocate(forces, size))), forces];
}

function shipments(view: SeatView): Option[] {
  const options: Option[] = [{ action: PASS, score: judge(view, view.seat) }];
  for (const route of dune.routesOf(view).filter((each) => !each.fromOneTerritory && each.tokens.length === 0)) {
    for (const forces of partiesOf(view, route.forces)) {
      for (const to of route.destinations.filter((each) => route.free || isPrize(view, each))) {
        const { price } = dune.quoteShipment(view, { route: route.id, to, forces });
        if (price > dune.meansOf(view)) continue;
        // The Fremen land where they may, and walk on to a prize.
        const onward = route.free && !isPrize(view, to) ? prizesNear(view, to) : [];
        const score = Math.max(...[to, ...onward].map((end) => judgeAfter(view, forces, end) - (end === to ? 0 : 1)));
        const allyPays = Math.max(0, price - dune.freeSpice(view.secrets));
        const action = { type: 'ship', route: route.id, to, forces: dune.allocate(forces), allyPays } as const;
        options.push({ action, score: score - WORTH.spending * price });
      }
    }
  }
  return options;
}

function prizesNear(view: SeatView, location: LocationId): LocationId[] {
  const scout: ForceGroup = { faction: view.seat, location, kind: 'regular', count: 1 };
  return dune.destinationsOf(view, [scout]).filter((to) => isPrize(view, to));
}

function moves(view: SeatView): Option[] {
  const options: Option[] = [{ action: PASS, score: judge(view, view.seat) + 0.1 }];
  for (const { id: from } of dune.BOARD.territories) {
    for (const forces of partiesOf(view, dune.forcesIn(view.table, from, view.seat))) {
      for (const to of dune.destinationsOf(view, forces)) {
        if (!isPrize(view, to) && !dune.isSheltered(view.table, to)) continue;
        options.push({
          action: { type: 'move', from, to, forces: dune.allocate(forces) },
          score: judgeAfter(view, forces, to),
        });
      }
    }
  }
  return options;
}

/** Every way to dial these forces with up to so much spice behind them. */
function dialsOf(worth: readonly dune.ForceWorth[], mostSpice: number): { spice: number; dial: number }[] {
  const amounts = Array.from({ length: mostSpice + 1 }, (_, spice) => spice);
  return amounts.flatMap((spice) => dune.legalDials(worth, spice).map((dial) => ({ spice, dial })));
}

/** Every plan, scored by its chance against the foe's likeliest and by what a win would leave. */
function plans(view: SeatView): { action: ActionOf<'plan'>; score: number }[] {
  const { leaders, cards, worth, mostSpice, kwisatzHaderach, allows } = dune.planOptions(view);
  const [aggressor, defender] = dune.battleTerms(view).sides;
  const [us, foe] = aggressor.lead === view.seat ? [aggressor, defender] : [defender, aggressor];
  const theirMost = Math.max(0, ...dialsOf(foe.worth, dune.knownSpice(view, foe.lead).most).map(({ dial }) => dial));
  const theirLeader = Math.max(0, ...foe.leaders.map((id) => dune.LEADERS[id].strength));
  const toBeat = (foe.told.dial ?? 0.6 * theirMost) + theirLeader;
  const dials = dialsOf(worth, mostSpice).map(({ spice, dial }) => {
    const spent = dune.matchingSets(worth, dial, spice).map(({ regular, elite }) => regular + elite);
    const left = dune.countForces(us.forces) - Math.min(...spent);
    // A win that costs every force holds nothing.
    return { spice, dial, prize: WORTH.battle + WORTH.force * left + (left > 0 ? WORTH.stronghold : 0) };
  });

  const options = [];
  for (const leader of leaders) {
    for (const weapon of cards('weapon', leader)) {
      for (const defense of cards('defense', leader)) {
        const arms = { leader, weapon, defense, ...(kwisatzHaderach && leader && { kwisatzHaderach }) };
        if (!allows(arms) || (weapon === 'lasgun' && defense && dune.isShield(defense))) continue;
        const { total, totalIfKilled, attacks, stops } = dune.planStrength(view, view.seat, arms);
        const kills =
          foe.told.defense === undefined ? 0.7 * Math.sign(attacks.length) : +dune.kills(weapon, foe.told.defense);
        const dies = foe.told.weapon === undefined ? 0.5 / (1 + stops.length) : +dune.kills(foe.told.weapon, defense);
        // Any card in a slot earns a little, which clears worthless ones from the hand.
        const strength =
          total + kills * theirLeader - dies * (total - totalIfKilled) + (weapon ? 0.1 : 0) + (defense ? 0.1 : 0);
        for (const { spice, dial, prize } of dials) {
          const score = odds(strength + dial - toBeat) * prize - WORTH.spending * spice;
          options.push({ action: { type: 'plan' as const, ...arms, spice, dial }, score });
        }
      }
    }
  }
  return options;
}

/** Prescience asks for one part of the plan in advance. */
function foretell(view: SeatView): Option[] {
  const { element } = dune.argsOf(view, 'prescience/answer');
  const type = element === 'leader' || element === 'dial' ? `answer-${element}` : 'answer-card';
  return plans(view).map(({ action, score }) => ({ action: { type, answer: action[element] } as ActionOf, score }));
}

const OPTIONS: Partial<Record<dune.DecisionId, (view: SeatView) => Option[]>> = {
  'bidding/bid': bids,
  'auction-methods/once-around': bids,
  'auction-methods/silent': bids,
  'shipment/ship': shipments,
  'move/move': moves,
  'plan/plan': plans,
  'prescience/answer': foretell,
};

export default {
  decide(view, { suggest, random }) {
    const options = view.prompt?.decision && OPTIONS[view.prompt.decision]?.(view);
    if (!options) return suggest('medium');
    // The engine has the last word on what is legal. A promise can even rule out every option.
    const best = options.sort((a, b) => b.score - a.score).find(({ action }) => dune.isLegal(view, action));
    return best?.action ?? dune.randomAction(view, random) ?? PASS;
  },
} satisfies OwnBot;
