import { Game, pick, randomAction, randomStream, scenario, type Action, type FactionId } from '@arrakis/engine';
import { cloneState } from '@arrakis/engine/host';
import { expect, test } from 'vitest';
import { after, askedTo, findPosition, FULL_TABLES, plain, someAction, viewOf } from '../testing/positions.js';
import { isReversible, mayTakeBack } from './reversible.js';

function attempt(before: Game, seat: FactionId, action: Action) {
  const game = new Game(cloneState(before.state), { stepwise: true });
  const outcome = game.apply(seat, action);
  if (!outcome.ok) throw new Error(outcome.error.message);
  return { game, events: outcome.events, reversible: isReversible(before, game, seat, action, outcome.events) };
}

/** All that a seat has: its pieces, its place at the table, and whatever it knows that not everyone does. */
function belongings(game: Game, seat: FactionId) {
  const { table, secrets, shared } = viewOf(game, seat);
  const leaders = Object.entries(table.leaders).filter(([, { holder }]) => holder === seat);
  const forces = table.forces.filter(({ faction }) => faction === seat);
  const seen = Object.values(shared.shown).map(({ spice, ...rest }) => rest);
  // Bounds on another's spice follow every public payment, and so are no news.
  const { seenSpice, ...own } = secrets!;
  return { own, status: table.factions[seat], leaders, forces, seen, confidences: shared.confidences };
}

test('no undo is free once anyone has learned or received something, whatever the other seats hold', () => {
  const seen = { reversible: 0, talk: 0 };
  for (const [index, config] of FULL_TABLES.entries()) {
    const game = Game.create({ ...config, turns: 5 }, `undo-${index}`);
    const random = randomStream(`undo-${index}`);
    for (let step = 0; !game.result; step++) {
      const speaker = pick(random, config.factions);
      const optional = game.askingInPrivate ? [] : (game.view(speaker).prompt?.optional ?? []);
      const talks = optional.length > 0 && random() < 0.2;
      const seat = talks ? speaker : game.asked[0]!;
      const action = plain(randomAction(game.view(seat), random, talks ? pick(random, optional) : undefined)!);
      const real = attempt(game, seat, action);
      const world = game.askingInPrivate ? null : game.sampleWorld(seat, `world-${step}`);
      // The room shows who has given a sealed answer, but a view does not.
      const other = world && game.view(seat).prompt!.kind !== 'sealed' ? attempt(world, seat, action) : null;
      if (other) expect(other.reversible, JSON.stringify(action)).toBe(real.reversible);
      if (talks) seen.talk++;
      if (real.reversible) {
        seen.reversible++;
        expect(mayTakeBack(game, seat, action), 'an undo that is offered is granted').toBe(true);
        if (other) expect(viewOf(other.game, seat)).toEqual(viewOf(real.game, seat));
        expect({ ...real.game.state.hidden, stack: [] }).toEqual({ ...game.state.hidden, stack: [] });
        expect(real.game.state.secrets[seat]!.hand).toEqual(game.state.secrets[seat]!.hand);
        for (const each of config.factions.filter((faction) => faction !== seat)) {
          expect(belongings(real.game, each), JSON.stringify(action)).toEqual(belongings(game, each));
          expect(real.events.filter(({ audience }) => audience !== 'all' && audience.includes(each))).toEqual([]);
        }
      }
      game.apply(seat, action);
    }
  }
  expect(seen.reversible).toBeGreaterThan(50);
  expect(seen.talk).toBeGreaterThan(50);
});

test('a bribe cannot be taken back alone', () => {
  const { state, found: seat } = findPosition((game) => askedTo(game, 'bidding/bid'));
  const game = new Game(state);
  expect(attempt(game, seat, someAction(viewOf(game, seat), undefined, 'bribe')).reversible).toBe(false);
  expect(mayTakeBack(game, seat, someAction(viewOf(game, seat), undefined, 'bribe'))).toBe(false);
});

test('accepting an alliance that shows the partner’s Nexus card cannot be taken back alone', () => {
  let game = new Game(
    scenario({
      factions: ['atreides', 'emperor', 'harkonnen', 'guild'],
      modules: ['nexus-cards'],
      phase: 'blow',
      spiceDeck: ['shai-hulud'],
      lastTerritories: ['red-chasm'],
      pieces: { nexusCards: { held: { emperor: 'fremen' } } },
    }),
  );
  while (!askedTo(game, 'nexus/go')) game = after(game, game.asked[0]!, { type: 'pass' });
  game = after(after(game, 'atreides', { type: 'pass' }), 'emperor', { type: 'offer-alliance', to: 'atreides' });
  const accepted = attempt(game, 'atreides', { type: 'accept-alliance' });
  expect(accepted.events.map(({ type }) => type)).toContain('nexus-card-discarded');
  expect(accepted.reversible).toBe(false);
});

test('a battle plan can be taken back until the other is in', () => {
  const { state, found } = findPosition(
    (game) => game.state.table.battle?.stage === 'plans' && game.asked.length === 2 && [...game.asked],
  );
  const game = new Game(state);
  const [first, second] = found.map((seat) => [seat, someAction(viewOf(game, seat))] as const);
  expect(attempt(game, ...first!).reversible).toBe(true);
  expect(attempt(after(game, ...first!), ...second!).reversible).toBe(false);
});
