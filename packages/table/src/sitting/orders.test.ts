import {
  declaredNow,
  revivalsOf,
  Game,
  randomAction,
  randomStream,
  type FactionId,
  type ScenarioDescription,
} from '@arrakis/engine';
import { expect, test } from 'vitest';
import { after, askedTo, findPosition, FULL_TABLES, PASS } from '../testing/positions.js';
import { DEFAULT_ORDERS, type Orders } from '../protocol/index.js';
import { standingAnswer } from './orders.js';

const answerOf = (game: Game, seat: FactionId, orders: Partial<Orders>) =>
  standingAnswer(game.view(seat), { ...DEFAULT_ORDERS, ...orders });

function at(
  decision: string,
  also: (game: Game, seat: FactionId) => unknown = () => true,
  from?: Partial<ScenarioDescription>,
): [Game, FactionId] {
  const { state, found } = findPosition((game) => {
    const seat = askedTo(game, decision);
    return seat && also(game, seat) ? seat : null;
  }, from);
  return [new Game(state), found];
}

test('a ceiling raises by one up to its price, within the seat’s means, and then passes', () => {
  const [game, seat] = at(
    'bidding/bid',
    ({ state: { table, secrets } }, asked) =>
      table.auction!.top && !table.factions[asked]!.ally && secrets[asked]!.spice > table.auction!.top.amount,
  );
  const top = game.state.table.auction!.top!.amount;
  expect(answerOf(game, seat, {})).toBeNull();
  expect(answerOf(game, seat, { bidCeiling: top + 1 })).toEqual({ type: 'bid', amount: top + 1 });
  expect(answerOf(game, seat, { bidCeiling: top })).toEqual(PASS);

  const [poor, holder] = at(
    'bidding/bid',
    ({ state: { table, secrets } }, asked) =>
      !table.factions[asked]!.ally && secrets[asked]!.spice === 0 && secrets[asked]!.hand.includes('karama'),
    { phase: 'bidding', spice: { guild: 0 }, hands: { guild: ['karama'] } },
  );
  expect(answerOf(poor, holder, { bidCeiling: 99 })).toEqual(PASS);
});

test('a ceiling never outbids the ally', () => {
  const [game, seat] = at(
    'bidding/bid',
    ({ state: { table, secrets } }, asked) =>
      table.auction!.top?.seat === table.factions[asked]!.ally && secrets[asked]!.spice > table.auction!.top.amount,
  );
  expect(answerOf(game, seat, { bidCeiling: 99 })).toEqual(PASS);
});

test('free revivals are taken in full, and cost nothing', () => {
  const [game, seat] = at(
    'revival/turn',
    (now, asked) =>
      now.state.table.factions[asked]!.tanks.regular > 3 &&
      asked === 'atreides' &&
      revivalsOf(now.view(asked)).free === 2,
  );
  expect(answerOf(game, seat, {})).toBeNull();
  const next = after(game, seat, answerOf(game, seat, { freeRevivals: true })!);
  expect(next.state.table.factions[seat]!.revived).toMatchObject({ forces: 2, free: 2 });
  expect(next.state.secrets[seat]!.spice).toBe(game.state.secrets[seat]!.spice);
});

test('charity is claimed unless the order is off', () => {
  const [game, seat] = at('charity/claim', ({ state }, asked) => state.secrets[asked]!.spice === 0);
  expect(answerOf(game, seat, { claimCharity: false })).toBeNull();
  expect(after(game, seat, answerOf(game, seat, {})!).state.secrets[seat]!.spice).toBe(2);
});

test('by default a Karama is offered against Prescience in one’s own battle, but not against each look at a lot', () => {
  const forces = { atreides: { carthag: 5 }, harkonnen: { carthag: 5 } };
  const about = (power: string, phase: 'battle' | 'bidding', holder: FactionId) =>
    at('karama/window', ({ state }) => declaredNow(state.table, 'power')?.power === power, {
      phase,
      forces,
      hands: { [holder]: ['karama'] },
    });
  expect(answerOf(...about('prescience', 'battle', 'harkonnen'), {})).toBeNull();
  expect(answerOf(...about('prescience', 'battle', 'harkonnen'), { karamaWindows: 'pass' })).toEqual(PASS);
  expect(answerOf(...about('prescience', 'battle', 'guild'), {})).toEqual(PASS);
  expect(answerOf(...about('auction-foresight', 'bidding', 'harkonnen'), {})).toEqual(PASS);
  expect(answerOf(...about('auction-foresight', 'bidding', 'harkonnen'), { karamaWindows: 'ask' })).toBeNull();
});

test('over whole games every order is legal, and the defaults leave a holder few windows a turn', () => {
  const orders = { ...DEFAULT_ORDERS, freeRevivals: true, bidCeiling: 3 };
  const windows = { all: 0, asked: 0, holderTurns: new Set<string>() };
  for (let seed = 0; seed < 10; seed++) {
    const game = Game.create(FULL_TABLES[seed % FULL_TABLES.length]!, `orders-${seed}`);
    const random = randomStream(`orders-${seed}`);
    for (let [seat] = game.asked; seat; [seat] = game.asked) {
      const view = game.view(seat);
      const ordered = standingAnswer(view, orders);
      const isWindow = ['windows/open', 'karama/window'].includes(view.prompt!.decision!);
      if (isWindow) {
        windows.all++;
        if (!ordered) windows.asked++;
        windows.holderTurns.add(`${seed} ${view.table.turn} ${seat}`);
      }
      expect(game.apply(seat, ordered ?? (isWindow ? PASS : randomAction(view, random)))).toMatchObject({ ok: true });
    }
  }
  expect(windows.all / windows.holderTurns.size).toBeGreaterThan(10);
  expect(windows.asked / windows.holderTurns.size).toBeGreaterThan(0.5);
  expect(windows.asked / windows.holderTurns.size).toBeLessThan(4);
});
