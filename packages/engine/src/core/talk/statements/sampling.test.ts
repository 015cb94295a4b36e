import { expect, test } from 'vitest';
import { sampleWorld, view } from '../../../api/functions.js';
import { violations } from '../../../api/violations.js';
import { hasClass } from '../../../data/cards.js';
import { LEADERS } from '../../../data/leaders.js';
import { play } from '../../../testing/table.js';

/** Sound worlds that look the same to the Guild. */
function worldsOf(game) {
  return Array.from({ length: 16 }, (_, seed) => {
    const world = sampleWorld(game.state, 'guild', `world ${seed}`);
    expect(violations(world)).toEqual([]);
    expect(view(world, 'guild')).toEqual(game.view('guild'));
    return world;
  });
}

const seen = (game, read) => new Set(worldsOf(game).map(read));
const ask = (game, target, fields) => game.act('guild', { type: 'truthtrance', target, ...fields });

const table = (description = {}) =>
  play({
    factions: ['guild', 'harkonnen', 'atreides'],
    phase: 'bidding',
    traitors: { harkonnen: ['lady-jessica'] },
    ...description,
    hands: {
      guild: ['truthtrance', 'truthtrance'],
      harkonnen: ['lasgun', 'chaumas', 'gom-jabbar', 'kulon'],
      ...description.hands,
    },
  });

test('worlds fit two answers about a hand, and still differ', () => {
  const game = table();
  ask(game, 'harkonnen', { statement: 'holds-class', class: 'weapon', amount: 3 });
  ask(game, 'harkonnen', { statement: 'holds-class', class: 'projectile-weapon', amount: 1 });
  const hands = worldsOf(game.until('bidding/bid')).map(({ secrets }) => secrets.harkonnen.hand);
  for (const hand of hands) {
    expect(hand.filter((card) => hasClass(card, 'weapon')).length).toBeGreaterThanOrEqual(3);
    expect(hand.filter((card) => hasClass(card, 'projectile-weapon'))).toEqual([]);
  }
  expect(new Set(hands.map(String)).size).toBeGreaterThan(8);
});

test('worlds fit an "or" either way', () => {
  const game = ask(table(), 'harkonnen', {
    statement: 'holds-card',
    card: 'lasgun',
    join: 'or',
    second: 'spice-at-least',
    secondAmount: 40,
  });
  const why = ({ secrets: { harkonnen } }) =>
    harkonnen.spice >= 40 ? 'spice' : harkonnen.hand.includes('lasgun') && 'card';
  expect(seen(game, why)).toEqual(new Set(['spice', 'card']));
});

test('a no about a hand holds until a card arrives, and a yes outlasts that', () => {
  const game = table({ spice: { harkonnen: 1 } });
  ask(game, 'harkonnen', { statement: 'holds-class', class: 'defense', amount: 1 });
  ask(game, 'harkonnen', { statement: 'holds-class', class: 'weapon', amount: 3 });
  const has = (kind, least) => (world) =>
    world.secrets.harkonnen.hand.filter((card) => hasClass(card, kind)).length >= least;
  expect(seen(game.until('bidding/bid'), has('defense', 1))).toEqual(new Set([false]));
  game.actWhenAsked('harkonnen', { type: 'bid', amount: 1 }).untilEvent('lot-sold').until('bidding/bid', 'guild');
  expect(seen(game, has('defense', 1))).toEqual(new Set([false, true]));
  expect(seen(game, has('weapon', 3))).toEqual(new Set([true]));
});

test('worlds fit answers about traitors and the card for auction, until that card is gone', () => {
  const game = table({ treacheryDeck: ['baliset'] }).until('bidding/bid');
  ask(game, 'harkonnen', { statement: 'traitor-strength-at-least', faction: 'atreides', amount: 5 });
  ask(game, 'atreides', { statement: 'auction-card-is', kind: 'worthless' });
  const traitor = ({ secrets }) => LEADERS[secrets.harkonnen.traitors[0]].name;
  const isWorthless = ({ hidden }) => hasClass(hidden.lot, 'worthless');
  expect(seen(game, traitor)).toEqual(new Set(['Lady Jessica', 'Thufir Hawat']));
  expect(seen(game, isWorthless)).toEqual(new Set([true]));
  game.act('guild', { type: 'bid', amount: 1 }).untilEvent('lot-sold').until('bidding/bid', 'guild');
  expect(seen(game, isWorthless)).toContain(false);
});

test('worlds fit answers about the prediction, the storm card and the next spice card', () => {
  const seers = () =>
    table({
      rules: 'advanced',
      factions: ['guild', 'harkonnen', 'atreides', 'fremen', 'bene-gesserit'],
      phase: 'movement',
      spiceDeck: ['old-gap'],
      pieces: { stormCard: 6, prediction: { faction: 'fremen', turn: 9 } },
    }).until('shipment/ship');
  const predicted = ask(seers(), 'bene-gesserit', {
    statement: 'predicted-faction',
    faction: 'fremen',
    join: 'and',
    second: 'predicted-turn-between',
    secondAmount: 9,
    secondUpTo: 10,
  });
  const prediction = ({ hidden }) =>
    Object.values(hidden.confidences.find(({ name }) => name === 'prediction').value).join();
  expect(seen(predicted, prediction)).toEqual(new Set(['fremen,9', 'fremen,10']));
  const game = ask(seers(), 'fremen', { statement: 'storm-card-at-least', amount: 5 });
  ask(game, 'atreides', { statement: 'next-spice-card-is', spiceCard: 'old-gap' });
  expect(seen(game, ({ hidden }) => `${hidden.stormCard} ${hidden.spice.at(-1)}`)).toEqual(
    new Set(['5 old-gap', '6 old-gap']),
  );
});

test('worlds let a faction keep its promises', () => {
  const yes = { type: 'answer-truthtrance', answer: true };
  const battle = table({
    rules: 'advanced',
    phase: 'battle',
    forces: { guild: { arrakeen: 2 }, harkonnen: { arrakeen: 10 } },
  });
  battle.pass('guild');
  ask(battle, 'harkonnen', { statement: 'plan-class', class: 'poison-weapon' }).act('harkonnen', yes);
  ask(battle, 'harkonnen', { statement: 'plan-dial-at-least', amount: 10 }).act('harkonnen', yes);
  const able = ({ secrets: { harkonnen } }) =>
    harkonnen.spice >= 10 && harkonnen.hand.some((card) => hasClass(card, 'poison-weapon'));
  expect(seen(battle.until('plan/plan'), able)).toEqual(new Set([true]));

  const shipment = table({ phase: 'movement', spice: { harkonnen: 30 } });
  ask(shipment, 'harkonnen', { statement: 'ships-to', territory: 'polar-sink', amount: 12 }).act('harkonnen', yes);
  expect(seen(shipment, ({ secrets }) => secrets.harkonnen.spice >= 24)).toEqual(new Set([true]));
});

test('worlds keep what an ally shows or has shown', () => {
  const game = table({ alliances: [['guild', 'harkonnen']], spice: { harkonnen: 33 } });
  const secrets = (world) => {
    const { spice, hand, traitors } = world.secrets.harkonnen;
    return [spice, hand.toSorted(), traitors].join();
  };
  const truth = new Set([secrets(game.state)]);
  expect(seen(game.act('harkonnen', { type: 'show', secrets: ['spice', 'hand', 'traitors'] }), secrets)).toEqual(truth);
  expect(seen(game.act('harkonnen', { type: 'show', secrets: [] }), secrets)).toEqual(truth);
});

test('worlds let an offer stand, and keep what a deal disclosed', () => {
  const game = table({ treacheryDeck: ['hajr'], spice: { atreides: 40 } }).until('bidding/bid');
  game.act('atreides', { type: 'offer-deal', to: 'guild', pay: 25, disclose: ['spice', 'auction-card'] });
  expect(seen(game, ({ secrets }) => secrets.atreides.spice >= 25)).toEqual(new Set([true]));
  game.act('guild', { type: 'accept-deal', from: 'atreides' });
  expect(seen(game, ({ secrets, hidden }) => `${secrets.atreides.spice} ${hidden.lot}`)).toEqual(new Set(['15 hajr']));
});

test('a traitor that the seat returned is not dealt to fit an answer', () => {
  const game = table();
  game.state.secrets.guild.returnedTraitors = ['thufir-hawat'];
  ask(game, 'harkonnen', { statement: 'traitor-strength-at-least', faction: 'atreides', amount: 5 });
  expect(seen(game, ({ secrets }) => secrets.harkonnen.traitors[0])).toEqual(new Set(['lady-jessica']));
});
