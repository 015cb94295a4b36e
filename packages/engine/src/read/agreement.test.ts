/** What the read side says of a plain copy of a view is what the engine then does. */
import { beforeAll, describe, expect, test } from 'vitest';
import {
  allocate,
  battleResult,
  battleTerms,
  BOARD,
  destinationsOf,
  FACTION_IDS,
  fareOf,
  firstAction,
  Game,
  groupsOf,
  HOUSE_RULE_IDS,
  isLegal,
  legalModules,
  mayLand,
  meansOf,
  pick,
  quoteAction,
  quoteRevival,
  quoteShipment,
  randomAction,
  randomStream,
  recordOf,
  resultOf,
  routesOf,
  scenario,
  shuffle,
  standingOf,
  suppose,
  territoryInfo,
  view,
  type Action,
  type FactionId,
  type GameEvent,
  type Random,
  type View,
} from '../index.js';

const PASS = { type: 'pass' };
const copyOf = (game: Game, seat: FactionId | 'spectator'): View => JSON.parse(JSON.stringify(view(game.state, seat)));

/** Two tables in three have every module. */
function randomTable(random: Random) {
  const rules = random() < 0.75 ? 'advanced' : 'basic';
  const factions = shuffle(random, [...FACTION_IDS]).slice(0, 3 + Math.floor(random() * 4));
  return { rules, factions, modules: random() < 2 / 3 ? legalModules(rules) : [] } as const;
}

/** Random play that keeps its spice for shipping, and ships toward the others so that there are battles. */
function livelyAction(game: Game, seat: FactionId, random: Random): Action {
  const seen = game.view(seat);
  const { decision } = seen.prompt!;
  if (decision === 'bidding/bid') {
    const bid = { type: 'bid', amount: 1 };
    return isLegal(seen, bid) ? bid : PASS;
  }
  for (let tries = decision === 'shipment/ship' ? 12 : 0; tries > 0; tries--) {
    const action = randomAction(seen, random, 'ship');
    if (seen.table.forces.some(({ location, faction }) => location === action?.to && faction !== seat)) return action!;
  }
  return randomAction(seen, random)!;
}

/** Games of random tables as they stood before each shipment, move, revival and plan, with the action that came next. */
const moments = new Map<string, { game: Game; seat: FactionId; action: Action }[]>(
  ['shipment/ship', 'move/move', 'revival/turn', 'plan/plan'].map((decision) => [decision, []]),
);

beforeAll(() => {
  for (let index = 0; index < 115; index++) {
    const houseRules = index < 100 ? [] : HOUSE_RULE_IDS;
    const seed = `agreement ${index}`;
    const random = randomStream(seed);
    const game = Game.create({ ...randomTable(random), houseRules, turns: 5 }, seed, { events: false });
    while (!game.result) {
      const seat = game.asked[0]!;
      const action = livelyAction(game, seat, random);
      moments.get(game.view(seat).prompt!.decision!)?.push({ game: game.clone(), seat, action });
      if (!game.apply(seat, action).ok) throw new Error(`${seed}: ${JSON.stringify(action)} was refused`);
    }
  }
}, 180_000);

/** Checks about `most` of the moments before this decision, spread over all the games. */
function before(
  decision: string,
  most: number,
  check: (game: Game, seat: FactionId, action: Action, random: Random) => void,
) {
  const all = moments.get(decision)!;
  const random = randomStream(decision);
  for (const { game, seat, action } of all) if (random() < most / all.length) check(game, seat, action, random);
}

/** What `battleResult` takes for granted of the choices that follow the reveal. */
const DEFAULT_CHOICES = [{ type: 'use-poison-tooth' }, { type: 'stone-burner', leaders: 'spare' }, PASS];

/** Plays these actions in a copy of the game, with nobody interfering, and gives the events up to one of this type. */
function eventsUntil(game: Game, actions: [FactionId, Action][], last: string, wishes: Action[] = []): GameEvent[] {
  const copy = new Game(game.clone().state);
  const events: GameEvent[] = [];
  const queue = [...actions];
  while (!events.some(({ type }) => type === last)) {
    const asked = copy.view(copy.asked[0]!);
    const quiet = () => [...wishes, ...DEFAULT_CHOICES].find((each) => isLegal(asked, each)) ?? firstAction(asked)!;
    const [seat, action] = queue.shift() ?? [asked.seat, quiet()];
    const applied = copy.apply(seat, action);
    if (!applied.ok) throw new Error(applied.error.message);
    events.push(...applied.events);
  }
  return events;
}

const dataOf = (events: GameEvent[], type: string) => events.find((event) => event.type === type)?.data;

describe('the read side agrees with play', () => {
  test('on the price of a shipment, who is paid, and where it may land', () => {
    const routes = new Set<string>();
    before('shipment/ship', 700, (game, seat, action, random) => {
      const [own, spectator] = [copyOf(game, seat), copyOf(game, 'spectator')];
      const [usual] = routesOf(spectator, seat);
      for (const to of usual!.forces.length > 0 && own.table.commitments === 0
        ? [pick(random, BOARD.locations).id, pick(random, own.table.forces).location]
        : []) {
        const affordable = quoteShipment(spectator, { seat, to, forces: 1 }).price <= meansOf(own);
        const legal = isLegal(own, { type: 'ship', to, forces: allocate(usual!.forces, 1) });
        expect(mayLand(spectator, { seat, to }) && affordable).toBe(legal);
      }
      if (action.type !== 'ship') return;

      const quote = quoteAction(own, action)!;
      const events = eventsUntil(game, [[seat, action]], quote.price > 0 ? 'paid' : 'shipment-declared');
      expect(dataOf(events, 'shipment-declared')).toMatchObject({ price: quote.price });
      const paid = quote.price > 0 && dataOf(events, 'paid');
      if (paid && paid.receivers.length > 0) expect(paid.receivers).toEqual(quote.receivers);
      routes.add(action.route);
      if (action.guildCard) return;

      // A route that rests on a secret is quoted by its holder, and any other by a spectator.
      const reader = routesOf(spectator, seat).some(({ id }) => id === action.route) ? spectator : own;
      const passage = { seat, route: action.route, to: action.to, karama: action.karama !== null };
      const forces = groupsOf(seat, action.forces);
      const count = forces.reduce((total, group) => total + group.count, 0);
      const { perForce, least } = fareOf(reader, passage);
      expect(quoteShipment(reader, { ...passage, forces, allyPays: action.allyPays })).toEqual(quote);
      expect(Math.max(least, Math.ceil(perForce * count))).toBe(quote.price);
    });
    expect([...routes]).toEqual(expect.arrayContaining(['reserves', 'desert', 'cross', 'no-field', 'invade']));
  });

  test('on every place that a group can move to', () => {
    const ranges = new Set<number>();
    before('move/move', 400, (game, seat, action) => {
      const spectator = copyOf(game, 'spectator');
      const { table } = spectator;
      if (action.type !== 'move' || table.commitments > 0 || action.alsoFrom || recordOf(spectator, 'flight')) return;
      const forces = groupsOf(seat, action.forces);
      const legal = [...BOARD.locations.map(({ id }) => id), ...Object.keys(table.annexes)].filter((to) =>
        isLegal(game.view(seat), { type: 'move', from: action.from, to, forces: action.forces }),
      );
      expect(destinationsOf(spectator, forces)).toEqual(legal);
      ranges.add(legal.length);
    });
    expect(ranges.size).toBeGreaterThan(20);
  });

  test('on the price of a revival, and who is paid', () => {
    const kinds = new Set<string>();
    before('revival/turn', 1000, (game, seat, action) => {
      if (action.type !== 'revive-forces' && action.type !== 'revive-leader') return;
      const own = copyOf(game, seat);
      const quote = quoteAction(own, action)!;
      const paid = dataOf(eventsUntil(game, [[seat, action]], 'revived'), 'paid');
      expect(paid ?? { price: 0, receivers: [] }).toMatchObject({ price: quote.price, receivers: quote.receivers });
      expect(quoteRevival(copyOf(game, 'spectator'), { ...action, seat })).toEqual(quote);
      kinds.add(`${action.type} ${quote.receivers[0]?.to ?? 'free'}`);
    });
    expect([...kinds]).toEqual(
      expect.arrayContaining([
        'revive-forces free',
        'revive-forces bank',
        'revive-forces tleilaxu',
        'revive-leader bank',
      ]),
    );
  });

  test('on the result of two plans, in the battle at hand and in the same battle supposed', () => {
    const met = new Set<string>();
    before('plan/plan', Infinity, (game, _seat, _action, random) => {
      if (game.asked.length < 2) return;
      const { territory, sides } = game.state.table.battle!;
      const leads = sides.map(({ lead }) => lead);
      // Only Richese's side knows what a No-Field token hides.
      const reader = copyOf(game, sides.find(({ members }) => members.includes('richese'))?.lead ?? 'spectator');

      // Whatever was chosen while the real battle was prepared is no part of a supposed one.
      const chosen = reader.table.effects.filter(({ id, until }) => until === 'battle' && id !== 'forces-added');
      const unprepared = { ...reader, table: { ...reader.table, battle: null } };
      const battle = { territory, seats: leads };
      const isPlain =
        chosen.length + reader.table.suspended.length === 0 &&
        battleTerms(unprepared, battle).sides[0].lead === leads[0];

      for (let tried = 0; tried < 4; tried++) {
        const actions = leads.map((lead) => [lead, randomAction(game.view(lead), random, 'plan')]);
        const calls = random() < 0.5 ? [{ type: 'call-traitor' }] : [];
        const events = eventsUntil(game, actions, 'battle-resolved', calls);
        const real = dataOf(events, 'battle-resolved');
        const traitors = leads.filter((_, index) => real.sides[1 - index].callers.length > 0);
        const result = battleResult(reader, Object.fromEntries(actions), { traitors });
        expect(result).toMatchObject({
          kind: real.kind,
          winner: real.winner,
          bounty:
            events.find(({ type, data }) => type === 'spice-gained' && data.rule === 'BATTLE-26')?.data.amount ?? 0,
          sides: real.sides.map(({ lead, total, leaderKilled }, index) => ({
            lead,
            total,
            leaderKilled,
            led: real.led[index],
          })),
        });
        if (isPlain)
          expect(battleResult(unprepared, Object.fromEntries(actions), { battle, traitors })).toEqual(result);

        met.add(real.kind).add(territoryInfo(territory).terrain);
        for (const [, plan] of actions) met.add(plan.weapon).add(plan.leader);
        if (isPlain && sides.some(({ members }) => members.length > 1)) met.add('joint');
        if (real.sides.some(({ total, plan }, index) => total !== null && total !== plan.dial + real.led[index]))
          met.add('bonus');
      }
    });
    const rarities = ['stone-burner', 'mirror-weapon', 'poison-tooth', 'artillery-strike', 'reinforcements', 'zoal'];
    expect([...met]).toEqual(
      expect.arrayContaining(['totals', 'traitor', 'explosion', 'world', 'joint', 'bonus', ...rarities]),
    );
  });

  test('on who wins a supposed position', () => {
    const kinds = new Set<string | undefined>();
    for (let index = 0; index < 250; index++) {
      const random = randomStream(`victory ${index}`);
      const table = randomTable(random);
      const { factions, modules } = table;
      const rivals = factions.slice(0, 3);
      const alliances = random() < 0.5 ? [rivals.slice(0, 2)] : [];
      const holder = pick(random, factions);
      const predicted = rivals.find((each) => each !== 'bene-gesserit');
      const turn = random() < 0.5 ? 10 : 4;
      const pieces = {
        ...(modules.length > 0 && {
          techTokens: {
            heighliners: holder,
            'axlotl-tanks': holder,
            'spice-production': pick(random, [holder, rivals[0]]),
          },
        }),
        ...(factions.includes('bene-gesserit') && { prediction: { faction: predicted, turn: pick(random, [4, 10]) } }),
      };
      const mayShare = alliances[0]?.includes('ecaz');
      const add = BOARD.strongholds.flatMap((territory) => {
        const there = mayShare && random() < 0.7 ? alliances[0] : random() < 0.8 ? [pick(random, rivals)] : [];
        const location = BOARD.territories.find(({ id }) => id === territory)!.locations[0];
        return there.map((faction) => ({ faction, location, kind: 'regular', count: 1 }));
      });

      const start = new Game(scenario({ ...table, phase: 'bidding', pieces }));
      const reader = copyOf(start, factions.includes('bene-gesserit') ? 'bene-gesserit' : 'spectator');
      const supposed = suppose(reader, { turn, alliances, add });
      const forces = Object.fromEntries(
        factions.map((seat) => [
          seat,
          Object.fromEntries(add.filter(({ faction }) => faction === seat).map(({ location }) => [location, 1])),
        ]),
      );
      const game = new Game(scenario({ ...table, phase: 'mentat', turn, alliances, forces, pieces }));
      while (!game.result && game.state.table.turn === turn) {
        const asked = game.view(game.asked[0]!);
        game.apply(asked.seat, isLegal(asked, PASS) ? PASS : firstAction(asked));
      }
      expect(resultOf(supposed), `victory ${index}`).toEqual(game.result);
      if (game.result?.kind === 'strongholds') expect(standingOf(supposed, game.result.winners[0]).wins).toBe(true);
      kinds.add(game.result?.kind);
    }
    expect(kinds).toEqual(
      new Set([
        undefined,
        'strongholds',
        'prediction',
        'fremen-special',
        'guild-special',
        'fremen-default',
        'most-strongholds',
      ]),
    );
  });
});
