import { expect, test } from 'vitest';
import { quoteLot } from '../core/economy/auction.js';
import { forceRevival, quoteRevival } from '../core/economy/revival.js';
import { routesOf } from '../core/movement/ship-action.js';
import { quoteShipment } from '../core/movement/shipment.js';
import type { FieldChoices } from '../kernel/choices.js';
import { findValue, subsetOf, totalOf } from '../kernel/domain.js';
import { below, pick, randomStream, type Random } from '../kernel/random.js';
import { quoteCharity } from '../phases/charity.js';
import { cloneState } from '../state/clone.js';
import { reservesOf } from '../state/forces.js';
import { atRandomPositions, deepFreeze, playRandomly, randomConfig, randomTurn } from '../testing/positions.js';
import { expectSame } from '../testing/same.js';
import { applyAction, attach, choices, prompts, sampleWorld, view } from './functions.js';
import { Game } from './game.js';
import { load, save } from './save.js';

const NONSENSE = [
  null,
  -1,
  1e9,
  0.25,
  'nowhere',
  '__proto__',
  true,
  [],
  ['lasgun'],
  {},
  { 'reserves/regular': 99 },
  { regular: -1 },
];

test('TURN-6 a refused action changes nothing, and says why', () => {
  let refused = 0;
  atRandomPositions(500, (state, random) => {
    const game = new Game(state);
    const [actor, legal] = randomTurn(game, random);
    const seat = random() < 0.2 ? pick(random, state.table.order) : actor;
    const action =
      random() < 0.1
        ? pick(random, NONSENSE)
        : { ...legal, [pick(random, [...Object.keys(legal), 'extra'])]: pick(random, NONSENSE) };
    const before = save(state);
    const applied = game.apply(seat, action);
    if (applied.ok) {
      expect(load(save(state))).toMatchObject({ ok: true });
      return;
    }
    refused++;
    expect(save(state)).toBe(before);
    expect(applied.error.message).not.toMatch(/^$|undefined|\[object/);
  });
  expect(refused).toBeGreaterThan(400);
});

test('views, choices, quotes, samples and applyAction leave a frozen state untouched, its random streams too', () => {
  atRandomPositions(150, (state, random) => {
    const before = save(state);
    const [actor, action] = randomTurn(new Game(cloneState(state)), random);
    deepFreeze(state);
    for (const { seat, actions } of prompts(state)) choices(view(state, seat), { type: pick(random, actions) });
    view(state, 'spectator');

    const seen = attach(deepFreeze(view(state, actor)));
    quoteCharity(seen);
    quoteRevival(seen, forceRevival(seen, actor, { regular: 3, elite: 0 }));
    quoteShipment(seen, {
      seat: actor,
      route: routesOf(seen)[0]!,
      to: 'carthag:11',
      forces: reservesOf(seen.table, actor),
      karama: false,
      extras: {},
    });
    if (state.table.auction) quoteLot(seen, actor, 3);

    sampleWorld(state, actor, 'any');
    expect(applyAction(state, actor, action).ok).toBe(true);
    expect(save(state)).toBe(before);
  });
});

/** Any value that the offer says is legal, found from the offer alone. */
function offeredValue(offer: FieldChoices, random: Random): unknown {
  const sameBag = (one: string[], other: string[]) => one.toSorted().join() === other.toSorted().join();
  let found: unknown;
  const unless = (excepted: (value: never) => boolean) => (value: unknown) =>
    !excepted(value as never) && ((found = value), true);
  switch (offer.kind) {
    case 'one':
      return pick(random, offer.options);
    case 'number':
      findValue(
        offer,
        unless((value: number) => offer.except.includes(value)),
        random,
      );
      return found;
    case 'some':
      findValue(
        offer,
        unless((value: string[]) => offer.except.some((each) => sameBag(each, value))),
        random,
      );
      return found;
    case 'allocation':
      findValue(
        offer,
        unless((value: Record<string, number>) =>
          offer.except.some((each) => totalOf(each) === totalOf(value) && sameBag(subsetOf(each), subsetOf(value))),
        ),
        random,
      );
      return found;
    case 'path':
      return offer.canEnd && (offer.options.length === 0 || random() < 0.4)
        ? offer.soFar
        : { soFar: [...offer.soFar, pick(random, offer.options)] };
    case 'text':
      return 'x'.repeat(1 + below(random, offer.maxLength));
  }
}

test('every offered choice can be completed to a legal action', () => {
  atRandomPositions(400, (state, random) => {
    const game = new Game(state);
    const asked = random() < 0.8;
    const { seat, actions, optional } = asked ? game.view(game.asked[0]!).prompt! : pick(random, game.prompts());
    const seen = view(state, seat);
    const action: Record<string, unknown> = {
      type: pick(random, asked ? actions.filter((type) => !optional.includes(type)) : actions),
    };
    for (let fields = 0, offer = choices(seen, action); offer; offer = choices(seen, action)) {
      action[offer.field] = offeredValue(offer, random);
      expect(++fields, `no end to ${JSON.stringify(action)}`).toBeLessThan(80);
    }
    expect(game.apply(seat, action), JSON.stringify(action)).toMatchObject({ ok: true });
  });
});

test('a game rebuilt from its save, and a clone, play on exactly as the game does', () => {
  atRandomPositions(120, (state, random) => {
    const game = new Game(state);
    const loaded = load(save(state));
    if (!loaded.ok) throw new Error(loaded.error.message);
    const twins = [new Game(loaded.state), game.clone()];
    for (let played = 0; played < 10 && !game.result; played++) {
      const [seat, action] = randomTurn(game, random);
      const applied = game.apply(seat, action);
      for (const twin of twins) expectSame(twin.apply(seat, action), applied);
    }
    for (const twin of twins) expect(save(twin.state)).toBe(save(state));
    expect(JSON.parse(save(state))).toStrictEqual(state);
  });
});

test('a seed decides the whole game, and the deals do not depend on how the players act', () => {
  const played = (seed: string, players: string) => {
    const game = Game.create({ ...randomConfig(3), turns: 2 }, seed);
    const decks = [...game.state.hidden.treachery, ...game.state.hidden.spice];
    playRandomly(game, randomStream(players));
    return { decks, end: save(game.state) };
  };
  const [first, again, otherPlayers, otherSeed] = [
    played('a', 'x'),
    played('a', 'x'),
    played('a', 'y'),
    played('b', 'x'),
  ];
  expect(again).toEqual(first);
  expect(otherPlayers.decks).toEqual(first.decks);
  expect(otherPlayers.end).not.toBe(first.end);
  expect(otherSeed.decks).not.toEqual(first.decks);
});
