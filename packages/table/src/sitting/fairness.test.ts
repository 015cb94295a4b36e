import { Game, scenario, type Action, type FactionId, type ScenarioDescription } from '@arrakis/engine';
import { describe, expect, test } from 'vitest';
import { DEFAULT_ORDERS } from '../protocol/index.js';
import type { Roster } from '../roster.js';
import { PASS, plain, someAction } from '../testing/positions.js';
import { nextChore } from './chores.js';
import type { Company } from './company.js';
import type { Move } from './match.js';
import { describeMove } from './rewind.js';
import { sightOf } from './sight.js';
import { Sitting } from './sitting.js';

const PASSING_BOTS = { bot: () => ({ decide: () => PASS }) } as unknown as Roster;

/** A game among these people, with the default orders. The other seats' bots pass. Each change takes a millisecond. */
function sitDown(description: ScenarioDescription, people: FactionId[]) {
  const chair = (seat: FactionId) => {
    const orders = people.includes(seat) ? { ...DEFAULT_ORDERS } : null;
    return [seat, { bot: 'passing', botPlaying: !orders, orders }];
  };
  const company: Company = {
    chairs: Object.fromEntries(description.factions.map(chair)),
    limits: { paceMs: 700, idleSeconds: 180, windowSeconds: 30, countdownSeconds: 4 },
  };
  const surroundings = { company, roster: PASSING_BOTS, now: 0 };
  let sitting = Sitting.begin(new Game(scenario(description)), 'seed', true, surroundings);
  const history: Move[] = [...sitting.moves];
  const playOf = (seat: FactionId) => plain(sightOf(sitting, company.limits, seat).play);
  const change = (edit: (next: Sitting) => void) => {
    surroundings.now++;
    sitting = new Sitting(sitting, surroundings);
    edit(sitting);
    history.splice(sitting.kept ?? history.length, Infinity, ...sitting.moves);
  };
  const act = (seat: FactionId, action: Action) => change((next) => next.act(seat, playOf(seat).promptId, action));
  return { chairs: company.chairs, history, playOf, change, act, chore: () => nextChore(sitting, company) };
}

describe('whether a bot holds Karama does not show', () => {
  /** The Guild's bot is asked for a bid, and the Emperor makes a gift, which Karama could cancel. */
  function afterAGift(card: 'karama' | 'shield') {
    const table = sitDown(
      {
        factions: ['guild', 'emperor', 'atreides'],
        phase: 'bidding',
        alliances: [['emperor', 'atreides']],
        hands: { guild: [card] },
      },
      ['emperor', 'atreides'],
    );
    table.change((sitting) => sitting.hear({ declined: ['guild'], chosen: null, failures: [] }));
    const move = table.history.length;
    table.act('emperor', someAction(table.playOf('emperor').view, undefined, 'gift'));
    table.change((sitting) => sitting.hear({ declined: ['guild'], chosen: null, failures: [] }));
    const asked = table.history.slice(move).some(({ act }) => act?.seat === 'guild');
    expect(asked).toBe(card === 'karama');
    return { ...table, move };
  }

  test('in how a move is described to those who vote on undoing it', () => {
    for (const { history, move } of [afterAGift('shield'), afterAGift('karama')])
      expect(describeMove(history, move)).toBe('Emperor gave Atreides some spice.');
  });

  test('in when it answers the decision that was interrupted', () => {
    for (const { chore } of [afterAGift('shield'), afterAGift('karama')])
      expect(chore()).toMatchObject({ at: 700, task: { calls: [{ seat: 'guild', kind: 'decide' }] } });
  });
});

test.each([0, 20])(
  'TLX-17 INFO-8 a player with %i spice is asked the Tleilaxu’s price, so no pause tells of it',
  (spice) => {
    const people: FactionId[] = ['atreides', 'tleilaxu'];
    const { history, act, change, playOf } = sitDown(
      { factions: people, phase: 'revival', leaders: { 'duncan-idaho': 'dead' }, spice: { atreides: spice } },
      people,
    );
    const decisionOf = (seat: FactionId) => playOf(seat).view.prompt?.decision;
    while (decisionOf('atreides') !== 'revival/turn') act(people.find(decisionOf)!, PASS);
    act('atreides', { type: 'request-leader', leader: 'duncan-idaho' });
    act('tleilaxu', { type: 'price-leader', price: 5 });
    expect(decisionOf('atreides')).toBe('early-revival/answer');
    expect(playOf('atreides').view.prompt!.actions.includes('pay-for-leader')).toBe(spice > 0);
    act('atreides', PASS);
    expect(decisionOf('atreides')).toBe('revival/turn');
    // The record plays again without the host, to the same question.
    change((sitting) => sitting.rewind(history, history.length));
    expect(decisionOf('atreides')).toBe('revival/turn');
  },
);

test.each([4, 5])(
  'SKILL-21 INFO-8 the Bureaucrat is asked about a secret price of %i, so no pause tells its size',
  (price) => {
    const people: FactionId[] = ['atreides', 'tleilaxu', 'guild'];
    const { act, playOf } = sitDown(
      {
        factions: people,
        modules: ['leader-skills'],
        pieces: { skills: { bureaucrat: 'staban-tuek' } },
        phase: 'revival',
        leaders: { 'duncan-idaho': 'dead' },
        spice: { atreides: 20 },
      },
      people,
    );
    const decisionOf = (seat: FactionId) => playOf(seat).view.prompt?.decision;
    const passUntil = (seat: FactionId, decision: string) => {
      while (decisionOf(seat) !== decision && playOf(seat).view.table.phase === 'revival')
        act(people.find(decisionOf)!, PASS);
    };
    passUntil('atreides', 'revival/turn');
    act('atreides', { type: 'request-leader', leader: 'duncan-idaho' });
    act('tleilaxu', { type: 'price-leader', price });
    act('atreides', { type: 'pay-for-leader' });
    passUntil('guild', 'bureaucrat/divert');
    expect(decisionOf('guild')).toBe('bureaucrat/divert');
    expect(playOf('guild').view.prompt!.actions.includes('divert')).toBe(price >= 5);
  },
);

test('taking back one’s own action ends one’s own bid ceiling, and no other seat’s', () => {
  const people: FactionId[] = ['guild', 'emperor', 'fremen'];
  const { chairs, history, change, playOf } = sitDown({ factions: people, phase: 'bidding' }, people);
  chairs.fremen!.orders!.bidCeiling = 3;
  chairs.guild!.orders!.bidCeiling = 0;
  change((sitting) => sitting.ordersChanged('guild', { bidCeiling: 0 }));
  expect(playOf('guild').canUndo).toBe(true);
  change((sitting) => sitting.undo('guild', history));
  expect(people.map((seat) => chairs[seat]!.orders!.bidCeiling)).toEqual([null, null, 3]);
});

describe('at a key moment', () => {
  const PEOPLE: FactionId[] = ['atreides', 'emperor', 'harkonnen'];

  test('an answer stands though its seat is handed over and taken back', () => {
    const { chairs, history, act, change, playOf } = sitDown(
      {
        factions: PEOPLE,
        dialers: ['atreides', 'emperor'],
        hands: { harkonnen: ['weather-control'], atreides: ['shield'] },
      },
      PEOPLE,
    );
    for (const seat of ['atreides', 'emperor'] as const) act(seat, someAction(playOf(seat).view));
    act('harkonnen', { type: 'weather-control', distance: 0 });
    chairs.harkonnen!.botPlaying = true;
    change((sitting) => sitting.reconsider());
    chairs.harkonnen!.botPlaying = false;
    change((sitting) => sitting.tookBack('harkonnen'));
    expect(playOf('harkonnen').passesAt).toBeNull();
    act('atreides', PASS);
    expect(history.flatMap(({ events }) => events.map(({ type }) => type))).toContain('weather-controlled');
  });

  test('an any-time card that was sent just before it opened is not stale', () => {
    const { history, act, change, playOf } = sitDown(
      {
        factions: PEOPLE,
        phase: 'movement',
        hands: { emperor: ['tleilaxu-ghola'] },
        tanks: { emperor: 3 },
      },
      PEOPLE,
    );
    const { view, promptId } = playOf('emperor');
    const ghola = someAction(view, undefined, 'ghola-forces');
    while (playOf('emperor').passesAt === null) act('atreides', PASS);
    change((sitting) => sitting.act('emperor', promptId, ghola));
    expect(history.some(({ act: played }) => played?.action.type === 'ghola-forces')).toBe(true);
  });
});
