import { randomStream, attach, type Action, type FactionId, type ScenarioDescription } from '@arrakis/engine';
import { describe, expect, test } from 'vitest';
import { askedAhead, isAhead } from '../ahead.js';
import type { ConditionalOrder, Orders } from '../protocol/index.js';
import { DAY, Gathering } from '../testing/gathering.js';
import { FULL_TABLES, PASS, someAction } from '../testing/positions.js';
import { isKeptFrom } from './sight.js';

const NO_WINDOWS: Partial<Orders> = { openWindows: 'pass', karamaWindows: 'pass' };

const leave = (people: Gathering, seat: FactionId, order: ConditionalOrder) =>
  people.change((sitting) => sitting.leaveOrder(seat, order));
const ordersOf = (people: Gathering, seat: FactionId) =>
  Object.fromEntries(people.play(seat).orders!.map(({ id, stopped }) => [id, stopped]));
const orderedActs = ({ history }: Gathering, seat: FactionId) =>
  history.flatMap(({ act }) =>
    act?.seat === seat && act.by === 'orders' && act.action.type !== 'pass' ? act.action : [],
  );
const firstAsked = (people: Gathering) => Object.keys(people.asked)[0] as FactionId;

/** Everyone passes, or answers anyhow where they cannot, until the seat is asked this. */
function goOnTo(people: Gathering, seat: FactionId, decision: string): void {
  while (people.asked[seat] !== decision) {
    const next = firstAsked(people);
    people.act(next, people.play(next).view.prompt!.actions.includes('pass') ? PASS : undefined);
  }
}

describe('a ceiling', () => {
  function atTheAuction(on: 'this-card' | 'unseen-cards') {
    const people = new Gathering(
      { factions: ['guild', 'emperor', 'fremen'], phase: 'bidding', spice: { guild: 20, emperor: 20, fremen: 0 } },
      NO_WINDOWS,
    );
    leave(people, 'fremen', { kind: 'bid', most: 0, on: 'unseen-cards' });
    goOnTo(people, 'emperor', 'bidding/bid');
    leave(people, 'guild', { kind: 'bid', most: 4, on });
    return people;
  }

  test('for this card raises up to its price, and ends with the card', () => {
    const people = atTheAuction('this-card');
    people.act('emperor', { type: 'bid', amount: 3 });
    people.act('emperor', { type: 'bid', amount: 5 });
    expect(orderedActs(people, 'guild')).toEqual([{ type: 'bid', amount: 4 }]);
    expect([people.table.factions.emperor!.handSize, ordersOf(people, 'guild')]).toEqual([1, {}]);
    goOnTo(people, 'guild', 'bidding/bid');
  });

  test('for unseen cards goes on to the next, and stops once it has bought one', () => {
    const people = atTheAuction('unseen-cards');
    people.act('emperor', { type: 'bid', amount: 5 });
    goOnTo(people, 'guild', 'bidding/bid');
    expect([people.table.factions.guild!.handSize, ordersOf(people, 'guild')]).toEqual([
      1,
      { bid: 'Your hand changed.' },
    ]);
  });
});

describe('in a battle against the Bene Gesserit', () => {
  const battle = (guild: string[], orders?: Partial<Orders>) =>
    new Gathering(
      {
        factions: ['bene-gesserit', 'guild', 'emperor'],
        phase: 'movement',
        forces: { 'bene-gesserit': { carthag: 4 }, guild: { carthag: 4 } },
        hands: { guild, emperor: ['karama'] },
        traitors: { guild: ['alia'] },
      } as ScenarioDescription,
      orders,
    );
  const voice = (people: Gathering) => {
    goOnTo(people, 'bene-gesserit', 'bene-gesserit-voice/command');
    people.act('bene-gesserit', someAction(people.play('bene-gesserit').view, undefined, 'voice'));
  };

  test.each([
    ['karama', [{ type: 'karama-cancel' }]],
    ['shield', []],
  ])('an order against the Voice answers at once for a seat that holds a %s', (card, played) => {
    const people = battle([card], { openWindows: 'pass' });
    leave(people, 'guild', { kind: 'karama', power: 'voice' });
    leave(people, 'emperor', { kind: 'karama', power: 'voice' });
    voice(people);
    expect(people.asked).toEqual({ 'bene-gesserit': 'plan/plan', guild: 'plan/plan' });
    expect(orderedActs(people, 'guild')).toMatchObject(played);
    expect(orderedActs(people, 'emperor')).toEqual([]);
  });

  test('without that order, the table waits for a seat that holds no Karama', () => {
    const people = battle(['shield'], { openWindows: 'pass' });
    voice(people);
    expect(people.asked).toEqual({ guild: 'karama/window' });
  });

  test('an order to pass stops as the battle begins', () => {
    const people = battle(['shield']);
    leave(people, 'guild', { kind: 'pass' });
    goOnTo(people, 'guild', 'windows/open');
    people.act('guild', PASS);
    goOnTo(people, 'guild', 'windows/open');
    expect([people.table.battle?.territory, ordersOf(people, 'guild')]).toEqual([
      'carthag',
      { pass: 'A battle of yours began.' },
    ]);
    people.act('guild', PASS);
    expect(ordersOf(people, 'guild')).toEqual({});
  });

  test.each([false, true])('an order to pass never passes up a traitor, who is called by order: %s', (callTraitors) => {
    const people = battle(['shield'], { callTraitors });
    for (const seat of people.table.order) leave(people, seat, { kind: 'pass', inBattles: true });
    goOnTo(people, 'guild', 'plan/plan');
    people.act('guild', { type: 'plan', leader: 'staban-tuek', dial: 0 } as Action);
    people.act('bene-gesserit', { type: 'plan', leader: 'alia', dial: 0 } as Action);
    expect(people.asked.guild === 'traitors/call').toBe(!callTraitors);
    expect(orderedActs(people, 'guild')).toEqual(callTraitors ? [{ type: 'call-traitor' }] : []);
  });
});

describe('a queued shipment', () => {
  /** The second seat in storm order queues a shipment, and no move, while the first is asked for its own. */
  function queued(unless?: ['board']) {
    const people = new Gathering({
      factions: ['atreides', 'emperor'],
      phase: 'movement',
      spice: { atreides: 10, emperor: 10 },
      hands: { atreides: ['shield'], emperor: ['snooper'] },
    });
    const [first, second] = people.table.order as [FactionId, FactionId];
    goOnTo(people, first, 'shipment/ship');
    const view = attach(people.play(second).view);
    const action = someAction(askedAhead(view, 'shipment/ship'), randomStream('ship'), 'ship');
    expect([isAhead(view, 'shipment/ship'), isAhead(view, 'revival/turn')]).toEqual([true, false]);
    leave(people, second, { kind: 'answer', decision: 'shipment/ship', action, unless });
    leave(people, second, { kind: 'answer', decision: 'move/move', action: PASS });
    const shipFirst = (to: unknown) => {
      people.act(first, { ...action, to });
      while (people.asked[first] && people.table.phase === 'movement') people.act(first, PASS);
    };
    return { people, second, action, shipFirst };
  }

  test('is made without its player being asked anything', () => {
    const { people, second, action, shipFirst } = queued();
    shipFirst('polar-sink');
    expect(orderedActs(people, second)).toEqual([action]);
    expect([people.table.phase === 'movement', ordersOf(people, second)]).toEqual([false, {}]);
  });

  test('stops, with the move after it, when another faction gets there first', () => {
    const { people, second, action, shipFirst } = queued();
    shipFirst(action.to);
    expect(people.asked).toEqual({ [second]: 'windows/open' });
    expect(ordersOf(people, second)).toEqual({
      'shipment/ship': 'The forces or the spice at the destination changed.',
      'move/move': 'The shipment before it was stopped.',
    });
  });

  test('stops at a further condition that its player chose', () => {
    const { people, second, shipFirst } = queued(['board']);
    shipFirst('polar-sink');
    expect(ordersOf(people, second)['shipment/ship']).toBe('Another faction’s forces on the board changed.');
  });

  test('that the rules refuse when its time comes is put to its player, with the reason', () => {
    const { people, second, action, shipFirst } = queued();
    leave(people, second, { kind: 'answer', decision: 'shipment/ship', action: { ...action, forces: { none: 1 } } });
    shipFirst('polar-sink');
    expect(people.asked).toEqual({ [second]: 'shipment/ship' });
    expect(ordersOf(people, second)['shipment/ship']).toMatch(/\w\.$/);
  });
});

test('a seat that lets a key moment run out passes from then on, until something changes', () => {
  const people = new Gathering({ factions: ['atreides', 'emperor'], hands: { atreides: ['shield'] } });
  goOnTo(people, 'atreides', 'weather-control/window');
  people.wait(DAY);
  expect(ordersOf(people, 'atreides')).toEqual({ pass: null });
});

test.each([
  [{ kind: 'bid', most: 3, on: 'this-card' }, 'no-auction'],
  [{ kind: 'karama', power: 'voice' }, 'bad-order'],
  [{ kind: 'answer', decision: 'bidding/bid', action: { type: 'bid' }, repeat: true }, 'bad-order'],
  [{ kind: 'answer', decision: 'no/such', action: PASS }, 'bad-order'],
  [{ kind: 'answer', decision: 'move/move', action: { type: 'move', to: 'x'.repeat(1000) } }, 'bad-order'],
] as [ConditionalOrder, string][])('the order %j is refused', (order, code) => {
  const people = new Gathering({ factions: ['atreides', 'emperor'] });
  expect(() => leave(people, 'atreides', order)).toThrow(expect.objectContaining({ code }));
});

test.each([0, 1])('whatever orders are left, nobody is asked unseen about a card at table %i', (index) => {
  const people = new Gathering({ ...FULL_TABLES[index]!, turns: 2 } as ScenarioDescription, { callTraitors: true });
  const random = randomStream(`orders-${index}`);
  const unseen = new Set<string>();
  while (!people.position.game.result) {
    if (isKeptFrom(people.position, null)) unseen.add(people.position.game.chance!.decision);
    const seat = firstAsked(people);
    const { view } = people.play(seat);
    const action = someAction(view, random);
    people.act(seat, action);
    if (people.position.game.result || random() < 0.5) continue;
    const again: ConditionalOrder = { kind: 'answer', decision: view.prompt!.decision!, action, repeat: true };
    leave(people, seat, action.type !== 'pass' || random() < 0.7 ? { kind: 'pass', inBattles: random() < 0.5 } : again);
    if (random() < 0.3) people.change((sitting) => sitting.withdrawOrder(seat, 'pass'));
  }
  expect([...unseen].filter((decision) => !/^(choam-trade|early-revival|bureaucrat)\//.test(decision))).toEqual([]);
  expect(people.history.filter(({ act }) => act?.by === 'orders').length).toBeGreaterThan(20);
});
