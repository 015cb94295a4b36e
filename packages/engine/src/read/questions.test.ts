import { describe, expect, test } from 'vitest';
import * as engine from '../index.js';
import {
  argsOf,
  battleResult,
  battleTerms,
  BOARD,
  callersAgainst,
  CARDS,
  entryTo,
  forceWorthOf,
  Game,
  heirOf,
  isLegal,
  knownHand,
  knownSpice,
  legalDials,
  locationInfo,
  optionsFor,
  quoteBid,
  reachOf,
  refusalOf,
  scenario,
  standingOf,
  suppose,
  unseenCards,
  view,
  type FactionId,
  type ScenarioDescription,
  type View,
} from '../index.js';

function viewOf(description: Partial<ScenarioDescription>, seat: FactionId | 'spectator' = 'spectator'): View {
  const state = scenario({
    rules: 'advanced',
    factions: ['emperor', 'fremen', 'guild'],
    phase: 'bidding',
    ...description,
  });
  return JSON.parse(JSON.stringify(view(state, seat)));
}

const group = (faction: FactionId, location: string, count = 1, kind = 'regular') => ({
  faction,
  location,
  kind,
  count,
});

describe('a battle that is only supposed', () => {
  test('five Sardaukar dial ten, but five against the Fremen', () => {
    const most = (against?: FactionId) =>
      legalDials(forceWorthOf(viewOf({}), 'emperor', { regular: 0, elite: 5 }, against), 5).at(-1);
    expect([most(), most('guild'), most('fremen')]).toEqual([10, 10, 5]);
  });

  test('a tie goes to the aggressor, but at Habbanya Sietch to the holder of its card', () => {
    const seen = viewOf({ modules: ['stronghold-cards'], pieces: { strongholdCards: { 'habbanya-sietch': 'guild' } } });
    const winnerAt = (territory: string) =>
      battleResult(seen, { guild: {}, emperor: {} }, { battle: { territory, seats: ['guild', 'emperor'] } }).winner;
    expect([winnerAt('carthag'), winnerAt('habbanya-sietch')]).toEqual(['emperor', 'guild']);
  });

  test('the Harkonnen call traitors for their ally, and the Tleilaxu call none', () => {
    const seen = viewOf({
      factions: ['emperor', 'harkonnen', 'guild', 'tleilaxu'],
      alliances: [['harkonnen', 'guild']],
    });
    const callers = (foe: FactionId) =>
      callersAgainst(seen, 'emperor', { territory: 'carthag', seats: ['emperor', foe] });
    expect([callers('guild'), callers('tleilaxu')]).toEqual([['guild', 'harkonnen'], []]);
  });

  test('with no battle and none named, or a plan missing, the error says what to give', () => {
    const battle = { territory: 'carthag', seats: ['guild', 'emperor'] };
    expect(() => battleTerms(viewOf({}))).toThrow(/name the one to suppose/);
    expect(() => battleResult(viewOf({}), { guild: {} }, { battle })).toThrow(/plan of emperor is not revealed/);
  });
});

describe('suppose', () => {
  test('answers for the changed position, and leaves the view alone', () => {
    const seen = viewOf({ forces: { guild: { carthag: 2, 'sietch-tabr': 1 }, fremen: { 'tueks-sietch': 1 } } });
    const before = JSON.stringify(seen);
    const moved = suppose(seen, { moves: [{ forces: [group('guild', 'carthag:11')], to: 'arrakeen:10' }] });
    expect(standingOf(seen, 'guild')).toMatchObject({ count: 2, needed: 3, wins: false });
    expect(standingOf(moved, 'guild')).toMatchObject({ count: 3, wins: true });
    expect(standingOf(suppose(moved, { alliances: [['guild', 'fremen']] }), 'fremen')).toMatchObject({
      count: 4,
      needed: 4,
    });
    expect(standingOf(suppose(moved, { add: [group('emperor', 'arrakeen:10')] }), 'guild').contested).toEqual([
      'arrakeen',
    ]);
    expect(JSON.stringify(seen)).toBe(before);
  });

  test('refuses forces that are not there, and places that do not exist', () => {
    expect(() => suppose(viewOf({}), { remove: [group('guild', 'carthag:11')] })).toThrow(/guild has no 1 regular/);
    expect(() => suppose(viewOf({}), { add: [group('guild', 'carthag')] })).toThrow(/No location "carthag"/);
  });
});

test('only Ixian forces with a Cyborg move two', () => {
  const seen = viewOf({ factions: ['ixians', 'guild'] });
  const rangeOf = (kind: string) => reachOf(seen, [group('ixians', 'polar-sink', 1, kind)]).range;
  expect([rangeOf('regular'), rangeOf('elite')]).toEqual([1, 2]);
});

test('an ally is in the way of all but Ecaz', () => {
  const entry = (ally: FactionId) =>
    entryTo(
      viewOf({ factions: ['guild', ally, 'fremen'], alliances: [['guild', ally]], forces: { [ally]: { carthag: 1 } } }),
      'carthag',
      'guild',
    );
  expect([entry('emperor').allyInTheWay, entry('ecaz').allyInTheWay]).toEqual([true, false]);
});

test('the Guild inherits before the Fremen, and without either nobody does', () => {
  const tables: FactionId[][] = [
    ['guild', 'fremen'],
    ['emperor', 'fremen'],
    ['emperor', 'atreides'],
  ];
  expect(tables.map((factions) => heirOf(viewOf({ factions })))).toEqual(['guild', 'fremen', null]);
});

test('the Emperor is paid for a card, unless it is the buyer', () => {
  const payee = (seat: FactionId) => quoteBid(viewOf({}), { seat, amount: 3 }).receivers[0]!.to;
  expect([payee('guild'), payee('emperor')]).toEqual(['emperor', 'bank']);
});

test('a seat knows its own hand and purse, and a spectator does not', () => {
  const position = { hands: { guild: ['lasgun'] } };
  const [own, spectator] = [viewOf(position, 'guild'), viewOf(position)];
  expect([knownHand(own, 'guild'), knownHand(spectator, 'guild')]).toEqual([['lasgun'], []]);
  expect([unseenCards(own).includes('lasgun'), unseenCards(spectator).includes('lasgun')]).toEqual([false, true]);
  expect(knownSpice(own, 'guild')).toEqual({ least: 5, most: 5 });
});

test('a plain view judges actions as the game does, and a spectator has none', () => {
  const seen = viewOf({}, 'emperor');
  expect(isLegal(seen, { type: 'bid', amount: 10 })).toBe(true);
  expect(refusalOf(seen, { type: 'bid', amount: 11 })?.code).toBe('out-of-range');
  expect(refusalOf(viewOf({}), { type: 'pass' })?.code).toBe('not-seated');
  expect(() => standingOf(viewOf({}))).toThrow(/spectator must name the seat/);
  expect(() => standingOf(seen, 'ecaz')).toThrow(/ecaz is not in this game/);
  expect(() => argsOf(seen, 'nexus/answer')).toThrow(/asked bidding\/bid, not nexus\/answer/);
});

test('a named field is reached past those that have a default', () => {
  const game = new Game(scenario({ factions: ['emperor', 'guild'], phase: 'movement' }));
  expect(optionsFor(game.view('emperor'), { type: 'ship' })).toEqual(['reserves']);
  expect(optionsFor(game.view('emperor'), { type: 'ship' }, 'to')).toContain('carthag:11');
});

test('nobody can change the printed components', () => {
  expect(() => BOARD.territories.reverse()).toThrow(TypeError);
  expect(() => locationInfo('carthag:11').adjacent.pop()).toThrow(TypeError);
  expect(() => CARDS.shield.stops.push('poison')).toThrow(TypeError);
  const data = Object.entries(engine).filter(([, value]) => typeof value === 'object');
  expect(data.filter(([, value]) => !Object.isFrozen(value))).toEqual([]);
});
