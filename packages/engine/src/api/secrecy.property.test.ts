import { expect, test } from 'vitest';
import { pick, type Random } from '../kernel/random.js';
import { cloneState } from '../state/clone.js';
import { without } from '../state/lists.js';
import type { GameState } from '../state/state.js';
import { atRandomPositions, playRandomly, positions, randomTurn, withOtherSecrets } from '../testing/positions.js';
import { expectSame } from '../testing/same.js';
import { applyAction, choices, sampleWorld, view } from './functions.js';
import { Game } from './game.js';
import { load, loadUnrehearsed, save } from './save.js';

const askedSeat = (state: GameState, random: Random) => pick(random, new Game(state).asked);

test("INFO-8 other seats' secrets and the order of the decks change no view, choice or refusal", () => {
  atRandomPositions(250, (state, random) => {
    const seat = askedSeat(state, random);
    const changed = withOtherSecrets(state, seat, random);
    const [seen, seenAfter] = [view(state, seat), view(changed, seat)];
    expectSame(seenAfter, seen);
    expectSame(view(changed, 'spectator'), view(state, 'spectator'));

    const type = pick(random, seen.prompt!.actions);
    expect(choices(seenAfter, { type })).toEqual(choices(seen, { type }));
    const [, tried] = randomTurn(new Game(cloneState(changed)), random);
    const [here, there] = [applyAction(state, seat, tried), applyAction(changed, seat, tried)];
    expect(there.ok || there.error).toEqual(here.ok || here.error);
  });
});

test('INFO-8 a seat that is not asked sees the same whoever is being asked in a window, and whoever has given a sealed answer', () => {
  const compared = { window: 0, sealed: 0 };
  for (const state of positions()) {
    const game = new Game(cloneState(state));
    const seat = game.asked[0]!;
    const { kind } = game.view(seat).prompt!;
    if (kind !== 'window' && kind !== 'sealed') continue;
    const depth = state.hidden.stack.length;
    const [, sealed] = kind === 'sealed' ? randomTurn(game, () => 0.5) : [];
    const actor = kind === 'sealed' ? game.asked[Math.floor(game.asked.length / 2)]! : seat;
    const applied = game.apply(actor, sealed ?? { type: 'pass' });
    const [before, after] = [state.hidden.stack.at(-1), game.state.hidden.stack.at(-1)];
    const stillAsking =
      game.state.hidden.stack.length === depth &&
      save({ ...game.state, secrets: state.secrets, hidden: state.hidden }) === save(state);
    if (!stillAsking || before?.step !== after?.step || view(state, 'spectator').awaiting.length === 1) continue;
    compared[kind]++;
    expect(applied).toEqual({ ok: true, events: [] });
    for (const other of without(state.table.order, [actor, ...(kind === 'window' ? game.asked : [])]))
      expectSame(view(game.state, other), view(state, other));
  }
  expect(Math.min(compared.window, compared.sealed)).toBeGreaterThan(0);
});

test('a sampled world is a sound game that looks the same to its seat, and owes nothing to the true secrets', () => {
  let varied = 0;
  atRandomPositions(400, (state, random) => {
    const seat = askedSeat(state, random);
    const world = sampleWorld(state, seat, 'one');
    expect(loadUnrehearsed(save(world)).error).toBeUndefined();
    expectSame(view(world, seat), view(state, seat));
    expect(save(sampleWorld(withOtherSecrets(state, seat, random), seat, 'one'))).toBe(save(world));
    if (sampleWorld(state, seat, 'two').hidden.treachery.join() !== world.hidden.treachery.join()) varied++;
  });
  expect(varied).toBeGreaterThan(380);
});

test('a sampled world plays to the end', () => {
  atRandomPositions(25, (state, random) => {
    const world = new Game(state, { events: false }).sampleWorld(askedSeat(state, random), 'to the end');
    playRandomly(world, random);
    expect(load(save(world.state))).toMatchObject({ ok: true });
  });
});

test('what a seat has on record about another is true: its known cards, traitors and the bounds on its spice', () => {
  for (const { table, secrets } of positions()) {
    for (const seat of table.order) {
      const { knownCards, spiceAtLeast, spiceAtMost } = table.factions[seat]!;
      const { hand, traitors, spice } = secrets[seat]!;
      const records = Object.values(secrets);
      expect(
        [knownCards, ...records.map(({ seenCards }) => seenCards[seat] ?? [])].flatMap((cards) => without(cards, hand)),
      ).toEqual([]);
      expect(records.flatMap(({ seenTraitors }) => without(seenTraitors[seat] ?? [], traitors))).toEqual([]);
      expect(Math.min(spiceAtMost, Math.max(spiceAtLeast, spice))).toBe(spice);
    }
  }
});
