import { expect, test } from 'vitest';
import { ORDINARY_LEADERS } from '../data/leaders.js';
import { allow, bid, bribe, dead, dialStorm, ship } from '../testing/actions.js';
import { play } from '../testing/table.js';

const factions = ['guild', 'emperor', 'atreides'];
const ghola = { type: 'ghola-forces', forces: { regular: 2 } };
const question = (target) => ({ type: 'truthtrance', target, statement: 'spice-at-least', amount: 1 });

test('TURN-1 the nine phases come in order, even with nothing to do', () => {
  const phases = play({ factions }).untilPhase('storm').eventsOf('phase-began');
  expect(phases.map(({ phase }) => phase).join(' ')).toBe(
    'storm blow charity bidding revival movement battle collection mentat storm',
  );
});

test.each([
  [7, 'guild emperor harkonnen bene-gesserit atreides fremen'],
  [8, 'emperor harkonnen bene-gesserit atreides fremen guild'],
  [17, 'atreides fremen guild emperor harkonnen bene-gesserit'],
  [18, 'atreides fremen guild emperor harkonnen bene-gesserit'],
  [1, 'atreides fremen guild emperor harkonnen bene-gesserit'],
])('TURN-2 TURN-3, Example 1.1: with the storm in %i the order is %s', (sector, order) => {
  const six = ['atreides', 'fremen', 'guild', 'emperor', 'harkonnen', 'bene-gesserit'];
  const game = dialStorm(play({ factions: six, storm: ((sector + 15) % 18) + 1 }), 1, 1);
  expect([game.table.storm, game.table.order.join(' ')]).toEqual([sector, order]);
});

test('SETUP-4 TURN-2 TURN-3, Example 1.2: empty circles are ignored, and the old order holds until the storm moves', () => {
  const game = play({
    factions,
    circles: { guild: 2, emperor: 8, atreides: 14 },
    storm: 7,
    hands: { emperor: ['truthtrance'], atreides: ['truthtrance'] },
  });
  expect(game.asked).toEqual(['emperor']);
  expect(dialStorm(game, 1, 1).table.order).toEqual(['atreides', 'guild', 'emperor']);
  expect(game.asked).toEqual(['atreides']);
});

test('TURN-4 factions that may act at one moment do so in storm order', () => {
  const game = play({ factions, phase: 'charity', storm: 3, spice: { guild: 0, emperor: 0, atreides: 0 } });
  for (const seat of ['emperor', 'atreides', 'guild']) {
    expect(game.asked).toEqual([seat]);
    game.pass(seat);
  }
});

test('TURN-5 a power beats a core rule, a card beats a power, and a fraction is rounded up once', () => {
  const game = play({ factions, phase: 'movement', hands: { emperor: ['karama'] } });
  game.actWhenAsked('guild', ship(5, 'carthag')).until('move/move');
  expect(game.spice('guild')).toBe(5 - 3);
  game.actWhenAsked('emperor', ship(3, 'arrakeen', { karama: 'karama' }));
  expect([game.spice('emperor'), game.spice('guild')]).toEqual([10 - 2, 2]);
});

test('TURN-6 a refused action uses up nothing', () => {
  const game = play({ factions, phase: 'movement', spice: { emperor: 2 }, hands: { emperor: ['karama'] } });
  game.until('shipment/ship', 'emperor');
  game.refusal('emperor', ship(5, 'carthag', { karama: 'karama' }), 'cannot-pay');
  expect(game.act('emperor', ship(4, 'carthag', { karama: 'karama' })).forces('emperor', 'carthag')).toBe(4);
});

test('TURN-7 a faction with nothing still takes part', () => {
  const game = play({
    factions,
    phase: 'bidding',
    tanks: { guild: 20 },
    spice: { guild: 0 },
    leaders: dead(...ORDINARY_LEADERS.guild),
  });
  for (const decision of ['bidding/bid', 'revival/turn', 'shipment/ship', 'storm/dial', 'charity/claim'])
    expect(game.until(decision, 'guild').prompt('guild').required).toBe(true);
});

test('TURN-8 a free action can interrupt any wait, and the decision is then worked out afresh or skipped', () => {
  const holding = (phase, tanks) => play({ factions, phase, tanks, hands: { guild: ['tleilaxu-ghola'] } });
  const unasked = holding('movement', { guild: 2 }).until('shipment/ship', 'emperor').act('guild', ghola);
  expect([unasked.tanks('guild'), unasked.decision, unasked.asked]).toEqual([0, 'shipment/ship', ['emperor']]);

  const shipping = holding('movement', { guild: 20 }).until('shipment/ship');
  expect(shipping.actions('guild')).not.toContain('ship');
  expect(shipping.act('guild', ghola).actions('guild')).toContain('ship');

  expect(holding('revival', { guild: 2 }).until('revival/turn').act('guild', ghola).table.phase).toBe('movement');
});

test('TURN-9 nothing interrupts a sealed decision, and no free action interrupts another', () => {
  const hands = { guild: ['truthtrance'], atreides: ['truthtrance'] };
  const storm = play({ factions, hands }).until('storm/dial');
  expect(storm.actions('guild')).toEqual(['dial-storm']);
  storm.refusal('emperor', bribe('guild', 1), 'not-asked');

  const game = play({ factions, hands, phase: 'movement' });
  game.act('guild', { type: 'truthtrance', target: 'emperor', statement: 'ships-at-least', amount: 1 });
  game.refusal('atreides', question('guild'), 'not-asked');
  game.act('emperor', { type: 'answer-truthtrance', answer: true }).act('atreides', question('guild'));
});

test('TURN-10 open windows come at their stated moments', () => {
  const game = play({
    factions: ['guild', 'emperor'],
    phase: 'charity',
    hands: { guild: ['truthtrance'] },
    forces: { guild: { carthag: 1 }, emperor: { carthag: 1 } },
  });
  const windows = [];
  game.playUntil(() => {
    if (game.decision === 'windows/open')
      windows.push(game.prompt('guild').args.moment.replace('phase', game.table.phase));
    return game.table.phase === 'blow';
  });
  expect(windows.join(' ')).toBe(
    'charity bidding lot after-lots revival movement shipment-turn shipment-turn battle battle plans collection mentat victory storm blow',
  );
});

test('TURN-10 after an act the asking starts again from the first holder', () => {
  const game = play({ factions, phase: 'mentat', hands: { guild: ['truthtrance'], atreides: ['truthtrance'] } });
  game.pass('guild').act('atreides', question('guild'));
  expect([game.asked, game.prompt('guild').args]).toEqual([['guild'], { moment: 'phase' }]);
  expect(game.pass('guild').prompt('guild').args).toEqual({ moment: 'victory' });
});

const auction = (guild, emperor) =>
  play({
    factions: ['atreides', 'guild', 'emperor', 'fremen', 'harkonnen'],
    phase: 'bidding',
    hands: { guild: [guild], emperor: [emperor] },
  });

test('TURN-10 TURN-11 TURN-12 INFO-8, Example 1.9: a window asks only a holder, and nobody else can tell', () => {
  const game = auction('truthtrance', 'karama').pass('guild');
  expect([game.asked, game.prompt('guild').args, game.view('harkonnen').awaiting]).toEqual([
    ['guild'],
    { moment: 'lot' },
    [],
  ]);
  game.pass('guild');
  expect([game.asked, game.decision]).toEqual([['emperor'], 'karama/window']);
  expect(game.view('atreides').secrets.peeks.lot).toBeNull();
  expect(game.actions('fremen')).toContain('bribe');
  game.pass('emperor');

  const without = auction('shield', 'snooper');
  expect([game.decision, without.decision]).toEqual(['bidding/bid', 'bidding/bid']);
  expect(game.view('harkonnen')).toEqual(without.view('harkonnen'));
  expect(game.seenBy('harkonnen')).toEqual(without.seenBy('harkonnen'));
});

test('INFO-8 an offer lapses at the same point of the history whether or not somebody is asked in secret', () => {
  const history = (card) => {
    const game = play({ factions, phase: 'movement', hands: { atreides: [card] } }).until('shipment/ship', 'emperor');
    game.act('emperor', { type: 'offer-deal', to: 'guild', pay: 10 }).act('emperor', ship(2, 'carthag'));
    return game.until('move/move').chronicle('guild');
  };
  expect(history('karama')).toContain('Emperor withdrew its offer to Guild.');
  expect(history('karama')).toEqual(history('shield'));
});

test('INFO-8 a traitor call that is not made looks like having no traitor', () => {
  const fought = (traitor) =>
    play({
      factions,
      phase: 'battle',
      forces: { guild: { carthag: 1 }, emperor: { carthag: 1 } },
      traitors: { guild: [traitor] },
    })
      .plans({ emperor: { leader: 'caid' } })
      .until('storm/dial');
  const [declined, unable] = [fought('caid'), fought('bashar')];
  expect(declined.view('emperor')).toEqual(unable.view('emperor'));
  expect(declined.seenBy('emperor')).toEqual(unable.seenBy('emperor'));
});

test('TURN-11 a declared action waits for its window, and is withdrawn at no cost if it no longer stands', () => {
  const game = play({ factions, phase: 'movement', hands: { emperor: ['karama'] } }).actWhenAsked(
    'guild',
    ship(4, 'carthag'),
  );
  expect([game.asked, game.spice('guild'), game.forces('guild', 'carthag')]).toEqual([['emperor'], 5, 0]);
  game.act('emperor', { type: 'karama-cancel' });
  expect([game.asked, game.decision, game.spice('guild')]).toEqual([['guild'], 'shipment/ship', 5]);
});

test('TURN-11 a declared action that is no longer legal when its window closes is withdrawn', () => {
  const game = play({
    factions: ['richese', 'guild', 'emperor'],
    phase: 'movement',
    alliances: [['richese', 'guild']],
    tanks: { richese: 15 },
    hands: { emperor: ['karama'] },
    pieces: { noField: { value: 3, location: 'arrakeen:10' } },
  }).actWhenAsked('richese', ship(4, 'carthag'));
  game.act('richese', { type: 'reveal-no-field' }).pass('emperor');
  expect([game.decision, game.asked, game.spice('richese'), game.reserves('richese')]).toEqual([
    'shipment/ship',
    ['richese'],
    5,
    2,
  ]);
});

test('TURN-12 a table action uses no go, refreshes the open decision, and cannot touch promised spice', () => {
  const game = play({ factions, phase: 'bidding', alliances: [['guild', 'atreides']] });
  game.act('guild', bribe('emperor', 3));
  expect(game.options('guild', { type: 'bid' })).toEqual([1, 2]);
  game.act('atreides', allow(1));
  expect(game.options('guild', { type: 'bid' })).toEqual([1, 2, 3]);
  game.act('guild', bid(1));
  expect(game.options('guild', { type: 'bribe', to: 'emperor' })).toEqual([1]);
});

const position = (changes = {}) =>
  play({
    rules: 'advanced',
    factions: ['guild', 'emperor', 'fremen'],
    phase: 'bidding',
    alliances: [['guild', 'emperor']],
    forces: { emperor: { carthag: { regular: 2, elite: 1 } } },
    tanks: { emperor: { elite: 2 } },
    boardSpice: { 'old-gap:10': 6 },
    leaders: dead('caid'),
    hands: { emperor: ['shield', 'lasgun'] },
    traitors: { emperor: ['jamis'] },
    ...changes,
  });

test('INFO-1 INFO-4 a spectator sees the board, the Tanks, waiting bribes and the size of every hand and pile', () => {
  const { table, secrets } = position().act('fremen', bribe('emperor', 2)).view('spectator');
  expect(secrets).toBeNull();
  expect(table).toMatchObject({
    turn: 2,
    phase: 'bidding',
    storm: 1,
    spice: { 'old-gap:10': 6 },
    leaders: { caid: { dead: true } },
    factions: { emperor: { circle: 5, ally: 'guild', tanks: { regular: 0, elite: 2 }, bribes: 2, handSize: 2 } },
    piles: { treachery: 28, row: 2, discard: 0, spice: 21, traitors: 14 },
  });
  expect(table.forces).toContainEqual({ faction: 'emperor', location: 'carthag:11', kind: 'elite', count: 1 });
  expect(table.forces).toContainEqual({ faction: 'emperor', location: 'reserves', kind: 'regular', count: 13 });
});

test('INFO-2 spice, cards, traitors and a sealed dial are hidden even from the ally', () => {
  const other = position({
    spice: { emperor: 3 },
    hands: { emperor: ['kulon', 'hajr'] },
    traitors: { emperor: ['chani'] },
  });
  for (const seat of ['guild', 'fremen', 'spectator']) expect(other.view(seat)).toEqual(position().view(seat));
  expect(other.view('emperor').secrets).toMatchObject({ spice: 3, hand: ['kulon', 'hajr'], traitors: ['chani'] });
  const dialed = (number) => play({ factions }).act('guild', { type: 'dial-storm', number });
  expect(dialed(1).view('atreides')).toEqual(dialed(3).view('atreides'));
});

test('INFO-3 nobody sees the decks, the auction or the storm card without a power', () => {
  const one = position({ treacheryDeck: ['hajr', 'kulon'], spiceDeck: ['old-gap'], pieces: { stormCard: 1 } });
  const other = position({
    treacheryDeck: ['stunner', 'snooper'],
    spiceDeck: ['shai-hulud'],
    pieces: { stormCard: 6 },
  });
  for (const seat of ['guild', 'emperor']) expect(one.view(seat)).toEqual(other.view(seat));
  expect(one.view('fremen')).not.toEqual(other.view('fremen'));
});

test('INFO-5 CARD-2 a card played is shown to all, costs nothing and tops the discard pile', () => {
  const game = position({ hands: { guild: ['truthtrance'] }, discards: ['kulon'] }).act('guild', question('fremen'));
  expect(game.chronicle('spectator')).toContain('Guild played Truthtrance.');
  expect([game.table.discarded.at(-1), game.table.piles.discard, game.spice('guild')]).toEqual(['truthtrance', 2, 5]);
});

test('INFO-6 bids, prices, bribes and charity are public, but what the Tleilaxu are paid is not', () => {
  const game = play({
    factions: ['guild', 'tleilaxu', 'atreides'],
    phase: 'charity',
    spice: { guild: 1 },
    tanks: { atreides: 3 },
  });
  game
    .act('guild', { type: 'claim-charity' })
    .act('guild', bid(1))
    .pass('tleilaxu', 'atreides')
    .act('guild', bribe('atreides', 1));
  game.actWhenAsked('atreides', { type: 'revive-forces', forces: { regular: 3 } });
  expect(game.chronicle('spectator')).toEqual(
    expect.arrayContaining([
      'Guild claimed 1 spice of charity.',
      'Guild bid 1.',
      'Guild paid 1 spice to the bank.',
      'Guild paid a bribe of 1 spice to Atreides.',
    ]),
  );
  const revivalsPaid = (seat) => game.eventsOf('paid', seat).filter(({ purpose }) => purpose === 'revival').length;
  expect(['atreides', 'tleilaxu', 'guild'].map(revivalsPaid)).toEqual([1, 1, 0]);
});
