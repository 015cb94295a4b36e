import { describe, expect, test } from 'vitest';
import { play } from '../testing/table.js';

const asking = (description = {}) =>
  play({
    factions: ['guild', 'harkonnen', 'emperor'],
    phase: 'mentat',
    ...description,
    hands: { guild: ['truthtrance', 'truthtrance'], ...description.hands },
  });

const ask = (game, target, fields) => game.act('guild', { type: 'truthtrance', target, ...fields });
const answerTo = (game, target, fields) => ask(game, target, fields).eventsOf('truthtrance-answered').at(-1).answer;
const say = (answer) => ({ type: 'answer-truthtrance', answer });
const answers = (game, seat) => game.options(seat, { type: 'answer-truthtrance' });
const statements = (game, target) => game.options('guild', { type: 'truthtrance', target }).filter(Boolean);

describe('facts', () => {
  const harkonnen = () =>
    asking({
      hands: { harkonnen: ['lasgun', 'stunner', 'snooper', 'kulon'] },
      traitors: { harkonnen: ['caid'] },
      spice: { harkonnen: 7 },
    });

  test('CARD-18 the ally can be asked but not oneself, and everyone hears question and answer', () => {
    const game = asking({ alliances: [['guild', 'emperor']], hands: { emperor: ['shield'] } });
    expect(game.options('guild', { type: 'truthtrance' })).toEqual(['harkonnen', 'emperor']);
    ask(game, 'emperor', { statement: 'holds-card', card: 'shield' });
    expect(game.chronicle('spectator').slice(-3)).toEqual([
      'Guild played Truthtrance.',
      'Guild asked Emperor whether it holds Shield.',
      'Emperor answered yes: it holds Shield.',
    ]);
    expect(game.hand('guild')).toEqual(['truthtrance']);
  });

  test.each([
    [{ statement: 'holds-card', card: 'lasgun' }, true],
    [{ statement: 'holds-card', card: 'shield' }, false],
    [{ statement: 'holds-card', card: 'shield', not: true }, true],
    [{ statement: 'spice-at-least', amount: 7 }, true],
    [{ statement: 'spice-at-least', amount: 8 }, false],
    [{ statement: 'holds-traitor', leader: 'caid' }, true],
    [{ statement: 'holds-traitor', leader: 'burseg' }, false],
    [{ statement: 'holds-traitor-of', faction: 'emperor' }, true],
    [{ statement: 'holds-traitor-of', faction: 'guild' }, false],
    [{ statement: 'traitor-strength-at-least', faction: 'emperor', amount: 3 }, true],
    [{ statement: 'traitor-strength-at-least', faction: 'emperor', amount: 4 }, false],
  ])('CARD-20 CARD-21 the game answers %o with %s', (fields, answer) => {
    expect(answerTo(harkonnen(), 'harkonnen', fields)).toBe(answer);
  });

  test.each([
    ['weapon', 2, true],
    ['weapon', 3, false],
    ['projectile-weapon', 2, false],
    ['poison-weapon', 1, false],
    ['defense', 2, false],
    ['poison-defense', 1, true],
    ['worthless', 1, true],
    ['special', 1, false],
  ])('CARD-22 Lasgun, Stunner, Snooper and Kulon include of class %s at least %i: %s', (kind, amount, answer) => {
    expect(answerTo(harkonnen(), 'harkonnen', { statement: 'holds-class', class: kind, amount })).toBe(answer);
  });

  test('CARD-22 a Worthless card that could serve as a Karama is still not one', () => {
    const game = asking({
      rules: 'advanced',
      factions: ['guild', 'bene-gesserit'],
      hands: { 'bene-gesserit': ['kulon'] },
    });
    expect(answerTo(game, 'bene-gesserit', { statement: 'holds-class', class: 'special', amount: 1 })).toBe(false);
  });

  test('CARD-19 two statements are joined, and only the whole is answered', () => {
    const both = { statement: 'holds-card', card: 'lasgun', second: 'spice-at-least', secondAmount: 9 };
    const game = harkonnen();
    expect(answerTo(game, 'harkonnen', { ...both, join: 'or' })).toBe(true);
    expect(answerTo(game, 'harkonnen', { ...both, join: 'and' })).toBe(false);
    expect(game.chronicle()).toContain('Harkonnen answered no: it does not hold Lasgun or has less than 9 spice.');
    expect(game.table.factions.harkonnen).toMatchObject({ knownCards: [], spiceAtMost: 100 });
    expect(answerTo(harkonnen(), 'harkonnen', { ...both, join: 'and', secondNot: true })).toBe(true);
  });

  test('CARD-21 what is certain goes on the record, and the answer binds nobody', () => {
    const game = harkonnen();
    ask(game, 'harkonnen', {
      statement: 'holds-card',
      card: 'lasgun',
      join: 'and',
      second: 'spice-at-least',
      secondAmount: 6,
    });
    expect(game.table.factions.harkonnen).toMatchObject({ knownCards: ['lasgun'], spiceAtLeast: 6 });
    game.act('harkonnen', { type: 'bribe', to: 'emperor', amount: 7 });
    expect(game.spice('harkonnen')).toBe(0);
    ask(game, 'harkonnen', { statement: 'holds-traitor', leader: 'caid' });
    expect(game.view('emperor').secrets.seenTraitors.harkonnen).toEqual(['caid']);
    expect(game.table.factions.harkonnen.shownTraitors).toEqual([]);
  });

  test('CARD-20 waiting bribes are no part of the spice asked about', () => {
    const game = harkonnen().act('emperor', { type: 'bribe', to: 'harkonnen', amount: 5 });
    expect(answerTo(game, 'harkonnen', { statement: 'spice-at-least', amount: 8 })).toBe(false);
  });

  test('CARD-20 only the Bene Gesserit can be asked of the prediction', () => {
    const seers = () =>
      asking({
        factions: ['guild', 'bene-gesserit', 'emperor'],
        pieces: { prediction: { faction: 'emperor', turn: 4 } },
      });
    const game = seers();
    expect(statements(game, 'emperor')).not.toContain('predicted-faction');
    expect(answerTo(game, 'bene-gesserit', { statement: 'predicted-faction', faction: 'emperor' })).toBe(true);
    expect(answerTo(game, 'bene-gesserit', { statement: 'predicted-faction', faction: 'guild' })).toBe(false);
    const between = (amount, upTo) =>
      answerTo(seers(), 'bene-gesserit', { statement: 'predicted-turn-between', amount, upTo });
    expect([between(4, 4), between(1, 3), between(5, 10)]).toEqual([true, false, false]);
  });

  test('CARD-20 a face-down card can be asked of whoever has looked, but not of an ally that was shown it', () => {
    const game = asking({
      factions: ['guild', 'atreides', 'emperor'],
      phase: 'bidding',
      alliances: [['atreides', 'emperor']],
      treacheryDeck: ['chaumas'],
    });
    expect(statements(game, 'atreides')).not.toContain('auction-card-is');
    game.until('bidding/bid').act('atreides', { type: 'show', secrets: ['face-down-cards'] });
    expect(statements(game, 'emperor')).not.toContain('auction-card-is');
    expect(answerTo(game, 'atreides', { statement: 'auction-card-is', kind: 'poison-weapon' })).toBe(true);
    expect(answerTo(game, 'atreides', { statement: 'auction-card-is', kind: 'gom-jabbar' })).toBe(false);
  });

  test('CARD-20 the storm card and the next spice card', () => {
    const seen = () =>
      asking({
        rules: 'advanced',
        factions: ['guild', 'atreides', 'fremen'],
        phase: 'movement',
        spiceDeck: ['shai-hulud'],
        pieces: { stormCard: 4 },
      }).until('shipment/ship');
    const storm = seen();
    expect(answerTo(storm, 'fremen', { statement: 'storm-card-at-least', amount: 4 })).toBe(true);
    expect(answerTo(storm, 'fremen', { statement: 'storm-card-at-least', amount: 5 })).toBe(false);
    const spice = seen();
    expect(answerTo(spice, 'atreides', { statement: 'next-spice-card-is', spiceCard: 'shai-hulud' })).toBe(true);
    expect(answerTo(spice, 'atreides', { statement: 'next-spice-card-is', spiceCard: 'old-gap' })).toBe(false);
  });
});

describe('plan promises', () => {
  const battle = (description = {}) =>
    asking({
      phase: 'battle',
      forces: { harkonnen: { arrakeen: 6 }, emperor: { arrakeen: 4 } },
      ...description,
      hands: { harkonnen: ['stunner', 'lasgun'], ...description.hands },
    }).pass('guild');
  const promised = (game, fields, answer) => ask(game, 'harkonnen', fields).act('harkonnen', say(answer));
  const feyd = { type: 'plan', leader: 'feyd-rautha' };

  test('CARD-19 CARD-22 CARD-26, Example 6.4: no to poison or projectile leaves the Lasgun or nothing', () => {
    const question = {
      statement: 'plan-class',
      class: 'poison-weapon',
      join: 'or',
      second: 'plan-class',
      secondClass: 'projectile-weapon',
    };
    const game = promised(battle(), question, false).until('plan/plan');
    expect(game.options('harkonnen', feyd)).toEqual([null, 'lasgun']);
    expect(game.refusal('harkonnen', { ...feyd, weapon: 'stunner', dial: 0 }, 'promise').message).toBe(
      'Your faction has promised that it will not play a poison weapon and will not play a projectile weapon',
    );
  });

  test('CARD-26 no to "and" rules out only the two together', () => {
    const question = {
      statement: 'plan-card',
      card: 'lasgun',
      join: 'and',
      second: 'plan-dial-at-least',
      secondAmount: 3,
    };
    const game = promised(battle(), question, false).until('plan/plan');
    expect(game.options('harkonnen', { ...feyd, weapon: 'lasgun', defense: null })).toEqual([0, 1, 2]);
    expect(game.options('harkonnen', { ...feyd, weapon: null, defense: null })).toEqual([0, 1, 2, 3, 4, 5, 6]);
  });

  test.each([
    [{ statement: 'plan-leader', leader: 'umman-kudu' }, true, ['umman-kudu']],
    [{ statement: 'plan-leader', leader: 'cheap-hero' }, true, ['cheap-hero']],
    [{ statement: 'plan-card', card: 'cheap-hero' }, true, ['cheap-hero']],
    [{ statement: 'plan-leader-at-least', amount: 4 }, true, ['feyd-rautha', 'beast-rabban']],
    [{ statement: 'plan-leader-at-least', amount: 2 }, false, ['umman-kudu', 'cheap-hero']],
  ])('CARD-24 %o answered %s leaves the leaders %o', (fields, answer, leaders) => {
    const game = promised(battle({ hands: { harkonnen: ['cheap-hero'] } }), fields, answer).until('plan/plan');
    expect(game.options('harkonnen', { type: 'plan' })).toEqual(leaders);
  });

  test('CARD-24 the Kwisatz Haderach can be asked of the Advanced Atreides alone', () => {
    const fighting = (battleLosses) =>
      battle({
        rules: 'advanced',
        factions: ['guild', 'atreides', 'harkonnen'],
        forces: { atreides: { arrakeen: 3 }, harkonnen: { arrakeen: 3 } },
        pieces: { battleLosses },
      });
    expect(answers(ask(fighting(6), 'atreides', { statement: 'plan-kwisatz' }), 'atreides')).toEqual([false]);
    const game = fighting(7);
    expect(statements(game, 'harkonnen')).not.toContain('plan-kwisatz');
    ask(game, 'atreides', { statement: 'plan-kwisatz' }).act('atreides', say(true)).until('plan/plan');
    expect(game.options('atreides', { type: 'plan', leader: 'duncan-idaho' })).toEqual([true]);
  });

  test('CARD-19 CARD-23 a question that is not allowed is refused and the card is kept', () => {
    const game = battle({ hands: { emperor: ['truthtrance'], guild: ['truthtrance'] } }).pass('emperor');
    const fieldRefused = (fields, seat = 'guild') =>
      game
        .refusal(seat, { type: 'truthtrance', target: 'harkonnen', ...fields }, 'not-an-option')
        .message.split(' ')[0];
    const dial = { statement: 'plan-dial-at-least', amount: 1 };
    expect(statements(game, 'harkonnen')).toContain(dial.statement);
    expect(fieldRefused({ ...dial, target: 'guild' }, 'emperor')).toBe('statement');
    expect(fieldRefused({ statement: 'plan-spice-at-least', amount: 1 })).toBe('statement');
    expect(fieldRefused({ statement: 'ships-at-least', amount: 1 })).toBe('statement');
    expect(fieldRefused({ ...dial, join: 'or', second: 'spice-at-least', secondAmount: 1 })).toBe('second');
    game.plans({ harkonnen: { weapon: 'stunner' } });
    expect(game.decision).toBe('played-cards/keep');
    expect(fieldRefused(dial)).toBe('statement');
  });

  test('CARD-18 CARD-25 a forced answer is still asked for in public, before anything else that faction does', () => {
    const game = ask(battle(), 'harkonnen', { statement: 'plan-card', card: 'shield' });
    expect(game.view('emperor').awaiting).toEqual(['harkonnen']);
    expect(game.actions('harkonnen')).toEqual(['answer-truthtrance']);
    expect(answers(game, 'harkonnen')).toEqual([false]);
    game.refusal('harkonnen', say(true), 'cannot-promise');
  });

  test('CARD-25 an answer must fit earlier promises', () => {
    const game = promised(battle(), { statement: 'plan-card', card: 'lasgun' }, true);
    expect(game.table.factions.harkonnen.knownCards).toEqual(['lasgun']);
    ask(game, 'harkonnen', { statement: 'plan-class', class: 'projectile-weapon' });
    expect(answers(game, 'harkonnen')).toEqual([false]);
  });

  test('CARD-27 BATTLE-17 the Voice voids a promise, and a promise limits a later Prescience answer', () => {
    const voiced = battle({
      factions: ['guild', 'harkonnen', 'bene-gesserit'],
      forces: { harkonnen: { arrakeen: 3 }, 'bene-gesserit': { arrakeen: 3 } },
    });
    promised(voiced, { statement: 'plan-card', card: 'lasgun' }, true);
    voiced.actWhenAsked('bene-gesserit', { type: 'voice', order: 'must-not-play', entry: 'lasgun' }).until('plan/plan');
    expect(voiced.options('harkonnen', feyd)).toEqual([null, 'stunner']);

    const foreseen = battle({
      factions: ['guild', 'harkonnen', 'atreides'],
      forces: { harkonnen: { arrakeen: 3 }, atreides: { arrakeen: 3 } },
    });
    promised(foreseen, { statement: 'plan-class', class: 'weapon' }, true);
    foreseen.actWhenAsked('atreides', { type: 'prescience', element: 'weapon' });
    expect(foreseen.options('harkonnen', { type: 'answer-card' })).toEqual(['stunner', 'lasgun']);
  });

  test('CARD-27 a promise ends with its battle', () => {
    const game = battle({ forces: { harkonnen: { arrakeen: 6, carthag: 2 }, emperor: { arrakeen: 1, carthag: 1 } } });
    game.act('harkonnen', { type: 'choose-battle', territory: 'arrakeen', opponent: 'emperor' });
    promised(game, { statement: 'plan-dial-at-least', amount: 1 }, false).plans({ emperor: { dial: 1 } });
    game.until('plan/plan');
    expect(game.table.battle.territory).toBe('carthag');
    expect(game.options('harkonnen', { type: 'plan', leader: 'umman-kudu', weapon: null, defense: null })).toEqual([
      0, 1, 2,
    ]);
  });

  test('CARD-28 spice promised to a plan cannot be bribed away', () => {
    const game = promised(battle({ rules: 'advanced' }), { statement: 'plan-spice-at-least', amount: 6 }, true);
    expect(game.options('harkonnen', { type: 'bribe', to: 'guild' })).toEqual([1, 2, 3, 4]);
    expect(game.until('plan/plan').options('harkonnen', { ...feyd, weapon: null, defense: null })).toEqual([6]);
  });

  test('CARD-28 a faction that promised no leader cannot revive one that it would have to play', () => {
    const dead = ['feyd-rautha', 'beast-rabban', 'piter-de-vries', 'captain-iakin-nefud', 'umman-kudu'];
    const game = battle({
      hands: { harkonnen: ['tleilaxu-ghola'] },
      leaders: Object.fromEntries(dead.map((id) => [id, 'dead'])),
    }).pass('harkonnen');
    promised(game, { statement: 'plan-leader-at-least', amount: 3 }, false);
    expect(game.options('harkonnen', { type: 'ghola-leader' })).toEqual(['captain-iakin-nefud', 'umman-kudu']);
  });
});

describe('shipment and move promises', () => {
  const shipping = (description = {}) => asking({ phase: 'movement', tanks: { emperor: 8 }, ...description });
  const promised = (game, fields, answer) => ask(game, 'emperor', fields).act('emperor', say(answer));
  const sixToCarthag = { statement: 'ships-to', territory: 'carthag', amount: 6 };
  const ship = (to, count) => ({ type: 'ship', to, forces: { 'reserves/regular': count } });
  const move = (from, to, count) => ({
    type: 'move',
    from: from.split(':')[0],
    to,
    forces: { [`${from}/regular`]: count },
  });

  test('CARD-26 CARD-28, Example 6.5: a yes must be kept, and its price cannot be bribed away', () => {
    const game = promised(shipping(), sixToCarthag, true);
    expect(game.options('emperor', { type: 'bribe', to: 'guild' })).toEqual([1, 2, 3, 4]);
    game.until('shipment/ship', 'emperor');
    game.refusal('emperor', { type: 'pass' }, 'promise');
    expect(game.options('emperor', { type: 'ship', route: 'reserves' })).toEqual(['carthag:11']);
    expect(game.choices('emperor', { type: 'ship', route: 'reserves', to: 'carthag:11' })).toMatchObject({
      min: 6,
      max: 10,
    });
    game.act('emperor', ship('carthag:11', 6)).act('emperor', { type: 'bribe', to: 'guild', amount: 4 });
  });

  test('CARD-27, Example 6.5: with Carthag closed the promise is void', () => {
    const game = promised(shipping({ forces: { harkonnen: { carthag: 1 } } }), sixToCarthag, true);
    game.actWhenAsked('guild', ship('carthag:11', 1)).until('shipment/ship', 'emperor');
    expect(game.actions('emperor')).toContain('pass');
    expect(game.act('emperor', ship('arrakeen:10', 2)).forces('emperor', 'arrakeen')).toBe(2);
  });

  test('CARD-26, Example 6.5: a no still allows five', () => {
    const game = promised(shipping(), sixToCarthag, false).until('shipment/ship', 'emperor');
    game.refusal('emperor', ship('carthag:11', 6), 'promise');
    expect(game.act('emperor', ship('carthag:11', 5)).forces('emperor', 'carthag')).toBe(5);
  });

  test('CARD-25 a shipment that only a Karama would make affordable cannot be promised, and a move always can', () => {
    const game = shipping({ spice: { emperor: 5 }, hands: { emperor: ['karama'] } });
    expect(answers(ask(game, 'emperor', sixToCarthag), 'emperor')).toEqual([false]);
    ask(game.act('emperor', say(false)), 'emperor', { statement: 'moves-to', territory: 'carthag' });
    expect(answers(game, 'emperor')).toEqual([true, false]);
  });

  test('CARD-25 a shipment that needs a Nexus card cannot be promised', () => {
    const game = shipping({
      modules: ['nexus-cards'],
      spice: { emperor: 1 },
      pieces: { nexusCards: { held: { emperor: 'richese' } } },
    });
    expect(answers(ask(game, 'emperor', { statement: 'ships-at-least', amount: 5 }), 'emperor')).toEqual([false]);
    expect(
      game.act('emperor', say(false)).until('shipment/ship', 'emperor').options('emperor', { type: 'ship' }),
    ).toHaveLength(2);
  });

  test('CARD-26 a shipment promise binds a cross-shipment too', () => {
    const game = shipping({ alliances: [['guild', 'emperor']], forces: { emperor: { arrakeen: 6 } } });
    promised(game, { statement: 'ships-at-least', amount: 3 }, false).until('shipment/ship', 'emperor');
    const [, route] = game.options('emperor', { type: 'ship' });
    expect(game.choices('emperor', { type: 'ship', route, from: 'arrakeen', to: 'carthag:11' })).toMatchObject({
      max: 2,
    });
  });

  test('CARD-19 CARD-23 each can be asked until it is made or declined, and a move stands alone', () => {
    const game = shipping();
    const open = () => statements(game, 'harkonnen').filter((id) => /^(ships-to|moves-to)/.test(id));
    expect(open()).toEqual(['ships-to', 'moves-to']);
    const joined = {
      statement: 'moves-to',
      territory: 'carthag',
      join: 'or',
      second: 'moves-to',
      secondTerritory: 'arrakeen',
    };
    game.refusal('guild', { type: 'truthtrance', target: 'harkonnen', ...joined }, 'field-not-open');
    game.until('shipment/ship', 'harkonnen');
    expect(open()).toEqual(['ships-to', 'moves-to']);
    game.pass('harkonnen');
    expect(open()).toEqual(['moves-to']);
    game.pass('harkonnen');
    expect(open()).toEqual([]);
  });

  const walker = () => shipping({ forces: { emperor: { 'imperial-basin:10': 4 } }, hands: { emperor: ['hajr'] } });
  const toArrakeen = { statement: 'moves-to', territory: 'arrakeen' };

  test('CARD-26 a yes to a move binds the first move only', () => {
    const game = promised(walker(), toArrakeen, true).until('move/move', 'emperor');
    game.refusal('emperor', { type: 'pass' }, 'promise');
    expect(game.options('emperor', { type: 'move', from: 'imperial-basin' })).toEqual(['arrakeen:10']);
    game.act('emperor', move('imperial-basin:10', 'arrakeen:10', 1));
    expect(game.act('emperor', move('imperial-basin:10', 'carthag:11', 1)).forces('emperor', 'carthag')).toBe(1);
  });

  test('CARD-26 CARD-27 a no binds every move of that turn, and none of the next', () => {
    const game = promised(walker(), toArrakeen, false).until('move/move', 'emperor');
    game.refusal('emperor', move('imperial-basin:10', 'arrakeen:10', 1), 'promise');
    game.act('emperor', move('imperial-basin:10', 'carthag:11', 1));
    game.refusal('emperor', move('imperial-basin:10', 'arrakeen:10', 1), 'promise');
    game.pass('emperor').until('move/move', 'emperor');
    expect(game.act('emperor', move('imperial-basin:10', 'arrakeen:10', 1)).forces('emperor', 'arrakeen')).toBe(1);
  });

  test("CARD-26 a move between the Emperor's worlds can be promised like any other", () => {
    const game = shipping({ rules: 'advanced', modules: ['homeworlds'] });
    promised(game, { statement: 'moves-to', territory: 'world:salusa-secundus' }, true).until('move/move', 'emperor');
    game.refusal('emperor', { type: 'pass' }, 'promise');
    expect(game.options('emperor', { type: 'move-between-worlds' })).toEqual(['world:salusa-secundus']);
  });

  test('CARD-27 of two moves the earlier promise stands, and one out of reach is void', () => {
    const twice = promised(promised(walker(), toArrakeen, true), { statement: 'moves-to', territory: 'carthag' }, true);
    expect(twice.until('move/move', 'emperor').options('emperor', { type: 'move', from: 'imperial-basin' })).toEqual([
      'arrakeen:10',
    ]);
    const far = promised(walker(), { statement: 'moves-to', territory: 'meridian' }, true);
    expect(far.until('move/move', 'emperor').actions('emperor')).toContain('pass');
  });
});
