import { HOUSE_RULE_IDS, type Action, type FactionId, type Game, type ScenarioDescription } from '@arrakis/engine';
import { coverageIds } from '@arrakis/engine/host';
import { describe, expect, test } from 'vitest';
import { EASY_PLAYBOOKS } from './easy/index.js';
import { HARD_PLAYBOOKS } from './hard/index.js';
import { createBot } from './index.js';
import { MEDIUM_PLAYBOOKS } from './medium/index.js';
import { botFrom } from './playbook.js';
import { mustApply, positionAt, randomTable, toolsFor } from './testing/play.js';

const decision = (name: string, game: Game, seat: FactionId, seed = 'seed'): Action =>
  createBot(name).decide(game.view(seat), toolsFor(game, seat, seed));

const THREE: ScenarioDescription = {
  rules: 'advanced',
  factions: ['emperor', 'harkonnen', 'atreides'],
  phase: 'movement',
};

const DUEL: ScenarioDescription = {
  rules: 'advanced',
  factions: ['emperor', 'harkonnen'],
  phase: 'battle',
  forces: { emperor: { carthag: 8 }, harkonnen: { carthag: 5 } },
};

describe.each(['medium', 'swift', 'hard', 'brutal@24'])('%s', (name) => {
  test('takes the stronghold that wins the game', () => {
    const forces = {
      atreides: { arrakeen: 5, carthag: 5 },
      emperor: { 'sietch-tabr': 12 },
      harkonnen: { 'habbanya-sietch': 12 },
    };
    const game = positionAt({ ...THREE, forces }, 'atreides', 'shipment/ship');
    while (game.state.table.phase === 'movement') mustApply(game, game.asked[0]!, decision(name, game, game.asked[0]!));
    expect(game.result).toMatchObject({ winners: ['atreides'], kind: 'strongholds' });
  });

  test('attacks an enemy that is about to win', () => {
    const forces = { emperor: { arrakeen: 7, carthag: 6, 'tueks-sietch': 2 } };
    const game = positionAt({ ...THREE, forces, spice: { atreides: 14, emperor: 0 } }, 'atreides', 'shipment/ship');
    while (game.state.table.phase === 'movement') mustApply(game, game.asked[0]!, decision(name, game, game.asked[0]!));
    expect(game.state.table.battle?.sides.map(({ lead }) => lead)).toEqual(['emperor', 'atreides']);
  });

  test('leaves the path of the storm', () => {
    const position = { ...THREE, storm: 6, forces: { emperor: { 'red-chasm': 9 } } };
    expect(decision(name, positionAt(position, 'emperor', 'move/move'), 'emperor')).toMatchObject({
      from: 'red-chasm',
      forces: { 'red-chasm:7/regular': 9 },
    });
  });

  test('never plays its own Lasgun and Shield together in a battle it should win', () => {
    const game = positionAt({ ...DUEL, hands: { emperor: ['lasgun', 'shield'] } }, 'emperor', 'plan/plan');
    const { weapon, defense } = decision(name, game, 'emperor');
    expect([weapon, defense]).not.toEqual(['lasgun', 'shield']);
  });

  test('answers a weapon that Prescience has shown', () => {
    const position: ScenarioDescription = {
      ...DUEL,
      factions: ['atreides', 'harkonnen'],
      forces: { atreides: { carthag: 6 }, harkonnen: { carthag: 5 } },
      hands: { atreides: ['shield', 'snooper'], harkonnen: ['chaumas'] },
    };
    const game = positionAt(position, 'atreides', 'atreides-prescience/ask');
    mustApply(game, 'atreides', decision(name, game, 'atreides'));
    mustApply(game, 'harkonnen', { type: 'answer-card', answer: 'chaumas' });
    expect(decision(name, game, 'atreides')).toMatchObject({ defense: 'snooper' });
  });
});

test.each(['hard', 'brutal@8'])('%s mixes its battle plans, and explains them best first', (name) => {
  const game = positionAt(
    {
      ...DUEL,
      forces: { emperor: { 'red-chasm': 9 }, harkonnen: { 'red-chasm': 9 } },
      hands: { emperor: ['crysknife'], harkonnen: ['shield', 'chaumas'] },
    },
    'emperor',
    'plan/plan',
  );
  // Here hard plays its favourite plan five times in six, so a few seeds could all agree.
  const more = name === 'hard' ? Array.from({ length: 50 }, (_, index) => `s${index}`) : [];
  const plans = [...'abcdef', ...more].map((seed) => JSON.stringify(decision(name, game, 'emperor', seed)));
  expect(new Set(plans).size).toBeGreaterThan(1);

  const hints = createBot(name).explain!(game.view('emperor'), toolsFor(game, 'emperor', 'a'));
  expect(JSON.stringify(hints[0]!.action)).toBe(plans[0]);
  expect(hints.map(({ score }) => score)).toEqual(hints.map(({ score }) => score).sort((a, b) => b - a));
  expect(hints).toHaveLength(5);
  for (const { action, reason } of hints) {
    expect(game.clone().apply('emperor', action).ok).toBe(true);
    expect(reason).toMatch(/Harkonnen|cheaply/);
  }
});

test.each([
  { pay: 1, theyDisclose: ['traitors'], answer: 'decline-deal', why: /my secrets/ },
  { pay: 8, theyDisclose: ['traitors'], answer: 'accept-deal' },
  { theyPay: 3, text: 'I will be grateful', answer: 'decline-deal', why: /do not enforce/ },
  {
    pay: 3,
    theyPromise: 'ships-at-least',
    theyPromiseAmount: 1,
    theyPromiseNot: true,
    answer: 'decline-deal',
    why: /my word/,
  },
])('hard prices a deal: %j', ({ answer, why, ...terms }) => {
  const game = positionAt({ ...THREE, traitors: { atreides: ['caid'] } }, 'emperor', 'shipment/ship');
  mustApply(game, 'emperor', { type: 'offer-deal', to: 'atreides', ...terms });
  expect(createBot('hard').offer!(game.view('atreides'), toolsFor(game, 'atreides', 'a'))).toEqual({
    type: answer,
    from: 'emperor',
    ...(why && { reason: expect.stringMatching(why) }),
  });
});

test.each([
  [{ pay: 9, theyDisclose: ['hand'] }, 'at any price'],
  [{ theyPay: 1, disclose: ['hand'] }, 'Only spice'],
  [{ theyPay: 1 }, 'nothing for it'],
])('medium says why it declines %j', (terms, why) => {
  const game = positionAt(THREE, 'emperor', 'shipment/ship');
  mustApply(game, 'emperor', { type: 'offer-deal', to: 'atreides', ...terms });
  const answer = createBot('medium').offer!(game.view('atreides'), toolsFor(game, 'atreides', 'a'));
  const outcome = game.apply('atreides', answer);
  expect(outcome.ok && outcome.events[0]).toMatchObject({ data: { reason: expect.stringContaining(why) } });
});

describe.each(['hard', 'brutal@8'])('%s', (name) => {
  const hintsAt = (game: Game, seat: FactionId) =>
    createBot(name).explain!(game.view(seat), toolsFor(game, seat, 'seed'));

  test.each([
    { phase: 'bidding', asked: 'bidding/bid', reason: /card is worth this to your hand, and you have \d+ spice left/ },
    { phase: 'movement', asked: 'shipment/ship', reason: /^Ship/ },
    { phase: 'movement', asked: 'move/move', reason: /^Move to/ },
  ] as const)('explains $asked with several options, the first of which it plays', ({ phase, asked, reason }) => {
    const game = positionAt({ ...THREE, phase, forces: { emperor: { arrakeen: 6 } } }, 'emperor', asked);
    const hints = hintsAt(game, 'emperor');
    expect(hints.length).toBeGreaterThan(1);
    expect(hints[0]!.action).toEqual(decision(name, game, 'emperor'));
    expect(hints.map((hint) => hint.reason)).toContainEqual(expect.stringMatching(reason));
  });

  test('when well guarded, forbids with the Voice the defense that would stop its weapon', () => {
    const position: ScenarioDescription = {
      ...DUEL,
      factions: ['bene-gesserit', 'harkonnen'],
      modules: ['ixian-cards'],
      forces: { 'bene-gesserit': { carthag: 4 }, harkonnen: { carthag: 5 } },
      hands: { 'bene-gesserit': ['chaumas', 'shield-snooper'], harkonnen: ['snooper', 'baliset', 'kulon', 'hajr'] },
    };
    const game = positionAt(position, 'bene-gesserit', 'bene-gesserit-voice/command');
    expect(decision(name, game, 'bene-gesserit')).toMatchObject({ order: 'must-not-play', entry: 'poison-defense' });
  });

  test.each([
    { held: { arrakeen: 5, carthag: 5, 'sietch-tabr': 5 }, answer: 'pass' },
    { held: {}, answer: 'accept-alliance' },
  ])('answers an offer of alliance with $answer when it holds $held', ({ held, answer }) => {
    const position: ScenarioDescription = {
      ...THREE,
      phase: 'blow',
      spiceDeck: ['shai-hulud'],
      forces: { emperor: { 'tueks-sietch': 5 }, atreides: held },
    };
    const game = positionAt(position, 'emperor', 'nexus/go');
    mustApply(game, 'emperor', { type: 'offer-alliance', to: 'atreides' });
    expect(decision(name, game, 'atreides')).toEqual({ type: answer });
  });

  test('funds an ally that has yet to ship', () => {
    const position: ScenarioDescription = {
      ...THREE,
      alliances: [['harkonnen', 'atreides']],
      spice: { harkonnen: 30 },
    };
    const game = positionAt(position, 'emperor', 'shipment/ship');
    const offer = createBot(name).offer!(game.view('harkonnen'), toolsFor(game, 'harkonnen', 'a'));
    expect(offer).toEqual({ type: 'allowance', amount: 19 });
  });
});

test('passive ships nothing where easy would', () => {
  const game = positionAt(THREE, 'emperor', 'shipment/ship');
  expect(decision('passive', game, 'emperor')).toEqual({ type: 'pass' });
  expect(decision('easy', game, 'emperor').type).toBe('ship');
});

test('an illegal wish gives way to the next playbook, and no opinion to a pass or else any legal answer', () => {
  const shipping = positionAt(THREE, 'emperor', 'shipment/ship');
  const ship = (count: number) => ({ type: 'ship', to: 'carthag:11', forces: { 'reserves/regular': count } });
  const wishing = (...counts: number[]) =>
    botFrom(
      counts.map((count) => ({ answers: { 'shipment/ship': () => ship(count) } })),
      {},
    );
  const answer = (game: Game, ...counts: number[]) =>
    wishing(...counts).decide(game.view('emperor'), toolsFor(game, 'emperor', 'a'));
  expect(answer(shipping, 99, 2, 1)).toEqual(ship(2));
  expect(answer(shipping, 99)).toEqual({ type: 'pass' });

  const planning = positionAt(DUEL, 'emperor', 'plan/plan');
  expect(planning.apply('emperor', answer(planning)).ok).toBe(true);
});

test('a stand-in is reported, and so is a pass that hides an illegal wish, but not a chosen pass', () => {
  const game = positionAt(THREE, 'emperor', 'shipment/ship');
  const fallbacks = (...wishes: (Action | null)[]) => {
    const decisions: string[] = [];
    const bot = botFrom(
      wishes.map((wish) => ({ answers: { 'shipment/ship': () => wish } })),
      {},
    );
    bot.decide(game.view('emperor'), { ...toolsFor(game, 'emperor', 'a'), fellBack: (id) => void decisions.push(id) });
    return decisions;
  };
  const ship = (count: number) => ({ type: 'ship', to: 'carthag:11', forces: { 'reserves/regular': count } });
  for (const wishes of [[], [null], [ship(99)], [ship(99), { type: 'pass' }]])
    expect(fallbacks(...wishes)).toEqual(['shipment/ship']);
  expect(fallbacks(null, { type: 'pass' })).toEqual([]);
  expect(fallbacks(ship(99), ship(1))).toEqual([]);
});

test.each(Object.entries({ easy: EASY_PLAYBOOKS, medium: MEDIUM_PLAYBOOKS, hard: HARD_PLAYBOOKS }))(
  '%s has a policy for every decision',
  (_, playbooks) => {
    const ids = Array.from({ length: 40 }, (_, at) =>
      coverageIds({ ...randomTable(`table ${at}`, 6), houseRules: HOUSE_RULE_IDS }),
    ).flat();
    // An action's id is that of its decision, and then its type.
    const decisions = new Set(ids.flatMap((id) => /^(.+\/.+)\/.+$/.exec(id)?.[1] ?? []));
    expect(decisions.size).toBeGreaterThan(140);
    const hasPolicy = (id: string) => playbooks.some(({ answers, advice }) => answers?.[id] ?? advice?.[id]);
    expect([...decisions].filter((id) => !hasPolicy(id))).toEqual([]);
  },
);
