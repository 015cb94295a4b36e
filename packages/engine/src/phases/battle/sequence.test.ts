import { expect, test } from 'vitest';
import { attach } from '../../api/functions.js';
import { firstAction } from '../../api/playing.js';
import { karamaCards } from '../../core/karama.js';
import { ORDINARY_LEADERS } from '../../data/leaders.js';
import { freeSpice } from '../../state/holds.js';
import { dead } from '../../testing/actions.js';
import { play } from '../../testing/table.js';

const battle = (description) =>
  play({
    factions: ['guild', 'emperor', 'harkonnen'],
    phase: 'battle',
    forces: { guild: { carthag: 6 }, emperor: { carthag: 4 } },
    ...description,
  });
const PLAN = { type: 'plan' };
const tuek = { ...PLAN, leader: 'staban-tuek' };
const bare = { ...tuek, weapon: null, defense: null };
const LEADERLESS = dead(...ORDINARY_LEADERS.guild);

/** What is asked, up to the end of the battle: a Karama window by its power, an open window by its moment. */
function questions(game, answers = {}) {
  const asked = [];
  while (game.table.battle) {
    const [seat] = game.asked;
    const name = game.table.declared.at(-1)?.power ?? game.prompt(seat).args.moment ?? game.decision;
    if (asked.at(-1) !== name) asked.push(name);
    const action = answers[`${name} ${seat}`] ?? firstAction(game.view(seat), 'pass') ?? firstAction(game.view(seat));
    game.act(seat, action);
  }
  return asked;
}

test('BATTLE-9 the steps of a battle come in order', () => {
  const game = battle({
    rules: 'advanced',
    factions: ['atreides', 'bene-gesserit', 'guild'],
    forces: { atreides: { 'old-gap:9': 2, 'old-gap:10': 2 }, 'bene-gesserit': { 'old-gap:10': 2 } },
    hands: { guild: ['truthtrance', 'karama'], atreides: ['stunner'], 'bene-gesserit': ['chaumas'] },
    traitors: { atreides: ['alia'] },
  }).pass('guild');
  const asked = questions(game, {
    'plan/plan atreides': { ...PLAN, leader: 'lady-jessica', weapon: 'stunner', spice: 1, dial: 1 },
    'plan/plan bene-gesserit': { ...PLAN, leader: 'alia', defense: null, dial: 0 },
  });
  expect(asked).toEqual([
    'battle',
    'kwisatz-haderach',
    expect.stringMatching(/command$/),
    'atreides-prescience/ask',
    'plans',
    'plan/plan',
    'traitors/call',
    'casualties/choose',
    'played-cards/keep',
  ]);
  const types = game.events.map(({ type }) => type);
  expect(types.slice(types.indexOf('plan-revealed'), types.indexOf('cards-discarded') + 1).join(' ')).toBe(
    'plan-revealed plan-revealed battle-resolved leader-killed spice-gained support-paid forces-lost forces-lost cards-discarded',
  );
  expect(game.eventsOf('forces-lost').map(({ seat }) => seat)).toEqual(['bene-gesserit', 'atreides']);
  expect(game.table.dialers).toEqual(['atreides', 'bene-gesserit']);
});

test("BATTLE-10 standing powers have their windows before the plans, the aggressor's first, and only if they could apply", () => {
  const fighting = (emperor) =>
    battle({
      rules: 'advanced',
      factions: ['fremen', 'emperor', 'guild', 'atreides'],
      forces: { fremen: { carthag: { regular: 1, elite: 1 } }, atreides: { carthag: 1 }, ...emperor },
      hands: { guild: ['karama'] },
    });
  expect(questions(fighting())).toEqual([
    'fedaykin',
    'free-support',
    'kwisatz-haderach',
    'atreides-prescience/ask',
    'plan/plan',
  ]);
  const withEmperor = (forces) => questions(fighting({ fremen: {}, emperor: { carthag: forces } }));
  expect(withEmperor({ elite: 1 })[0]).toBe('sardaukar');
  expect(withEmperor(1)).not.toContain('sardaukar');
});

test('BATTLE-11 BATTLE-12 a Basic plan has a leader, two slots and a whole dial up to its forces', () => {
  const game = battle();
  expect(game.options('guild', bare)).toEqual([0, 1, 2, 3, 4, 5, 6]);
  game.refusal('guild', { ...bare, dial: 1.5 }, 'out-of-range');
  game.refusal('guild', { ...bare, dial: 1, spice: 1 }, 'field-not-open');
  expect(battle({ rules: 'advanced' }).choices('guild', bare).field).toBe('spice');
});

test('BATTLE-13 BATTLE-14 a living leader or a Cheap Hero must be played, but no Ghola need be', () => {
  const game = battle({ leaders: dead('staban-tuek', 'guild-rep'), hands: { guild: ['cheap-hero'] } });
  expect(game.options('guild', PLAN)).toEqual(['master-bewt', 'esmar-tuek', 'soo-soo-sook', 'cheap-hero']);
  const withOnly = (card) =>
    battle({ leaders: LEADERLESS, hands: { guild: [card] } })
      .until('plan/plan')
      .options('guild', PLAN);
  expect([withOnly('cheap-hero'), withOnly('tleilaxu-ghola')]).toEqual([['cheap-hero'], [null]]);
});

test('BATTLE-14 BATTLE-15 a Cheap Hero that the Voice forbids is announced as no leader at step 7', () => {
  const game = battle({
    factions: ['guild', 'bene-gesserit'],
    forces: { guild: { carthag: 2 }, 'bene-gesserit': { carthag: 1 } },
    leaders: LEADERLESS,
    hands: { guild: ['cheap-hero'] },
  });
  expect(game.eventsOf('no-leader')).toEqual([]);
  game.act('bene-gesserit', { type: 'voice', order: 'must-not-play', entry: 'cheap-hero' });
  expect([game.eventsOf('no-leader', 'spectator'), game.options('guild', PLAN)]).toEqual([[{ seat: 'guild' }], [null]]);
});

test('BATTLE-15 BATTLE-16 BATTLE-24 BATTLE-25, Example 5.3: with no leader there are no cards, and the aggressor wins a tie', () => {
  const start = () =>
    battle({
      leaders: LEADERLESS,
      hands: { guild: ['lasgun'], emperor: ['stunner'] },
      traitors: { guild: ['bashar'] },
    });
  const game = start();
  expect(game.chronicle('spectator')).toContain('Guild has no leader or Cheap Hero to play.');
  expect(game.options('guild', { ...PLAN, leader: null })).toEqual([null]);
  game.plans({ guild: { dial: 4 }, emperor: { leader: 'caid', dial: 1, weapon: 'stunner' } });
  expect([game.chronicle().includes('Guild won in Carthag, 4 to 4, on the tie.'), game.spice('guild')]).toEqual([
    true,
    5,
  ]);
  expect(
    start()
      .plans({ emperor: { leader: 'bashar' } })
      .actions('guild'),
  ).toContain('call-traitor');
});

test('BATTLE-16 CARD-6 each slot takes its own kind or a Worthless card, and no card fills both', () => {
  const game = battle({ hands: { guild: ['stunner', 'shield', 'kulon', 'hajr'] } });
  expect(game.options('guild', tuek)).toEqual([null, 'stunner', 'kulon']);
  expect(game.options('guild', { ...tuek, weapon: null })).toEqual([null, 'shield', 'kulon']);
  game.refusal('guild', { ...tuek, weapon: 'kulon', defense: 'kulon', dial: 0 }, 'card-used-twice');
});

test('BATTLE-17 the Voice limits a Prescience answer, both limit the plan, and the rest stays free', () => {
  const game = battle({
    factions: ['atreides', 'guild', 'bene-gesserit'],
    alliances: [['atreides', 'bene-gesserit']],
    forces: { atreides: { carthag: 1 }, guild: { carthag: 3 } },
    hands: { guild: ['stunner', 'chaumas'] },
  });
  game.actWhenAsked('bene-gesserit', { type: 'voice', order: 'must-play', entry: 'poison-weapon' });
  game.actWhenAsked('atreides', { type: 'prescience', element: 'weapon' });
  expect(game.options('guild', { type: 'answer-card' })).toEqual(['chaumas']);
  game.act('guild', { type: 'answer-card', answer: 'chaumas' }).until('plan/plan');
  expect(game.options('guild', tuek)).toEqual(['chaumas']);
  expect(game.options('guild', { ...tuek, weapon: 'chaumas', defense: null })).toEqual([0, 1, 2, 3]);
});

test('BATTLE-17 an answer that the Voice comes to rule out is given again at step 7', () => {
  const game = battle({
    factions: ['atreides', 'guild', 'bene-gesserit', 'richese'],
    alliances: [['atreides', 'bene-gesserit']],
    forces: { atreides: { carthag: 1 }, guild: { carthag: 3 } },
    hands: { guild: ['stunner'], richese: ['distrans', 'chaumas'] },
  });
  game.actWhenAsked('bene-gesserit', { type: 'voice', order: 'must-play', entry: 'poison-weapon' });
  game.actWhenAsked('atreides', { type: 'prescience', element: 'weapon' });
  game.act('guild', { type: 'answer-card', answer: 'stunner' });
  game.act('richese', { type: 'distrans', card: 'chaumas', to: 'guild' });
  expect([game.decision, game.options('guild', { type: 'answer-card' })]).toEqual(['prescience/answer', ['chaumas']]);
});

test('BATTLE-18 KARAMA-17 a plan is sealed and final, and its cards and spice are set apart', () => {
  const game = battle({
    rules: 'advanced',
    factions: ['bene-gesserit', 'emperor', 'harkonnen'],
    forces: { 'bene-gesserit': { 'old-gap:9': 3, 'old-gap:10': 3 }, emperor: { 'old-gap:10': 1 } },
    hands: { 'bene-gesserit': ['kulon'] },
    traitors: { emperor: ['alia'] },
  }).until('plan/plan');
  const before = game.view('emperor');
  const plan = { leader: 'alia', weapon: 'kulon', defense: null, spice: 4, dial: 4 };
  game.act('bene-gesserit', { ...PLAN, ...plan });
  expect(game.view('emperor')).toEqual(before);
  game.refusal('bene-gesserit', { ...PLAN, ...plan, dial: 4.5 }, 'not-asked');
  game.act('emperor', { ...PLAN, leader: 'bashar', dial: 0 });
  expect(game.view('spectator').table.battle.sides[0].plan).toMatchObject(plan);
  expect(freeSpice(game.view('bene-gesserit').secrets)).toBe(1);
  game.pass('emperor');
  expect([karamaCards(attach(game.view('bene-gesserit'))), game.table.factions['bene-gesserit'].handSize]).toEqual([
    [],
    1,
  ]);
  game.actWhenAsked('bene-gesserit', { type: 'keep-cards', cards: ['kulon'] });
  expect(karamaCards(attach(game.view('bene-gesserit')))).toEqual(['kulon']);
});

test('BATTLE-35 the aftermath: the support share, a tech token, the capture, a Face Dancer', () => {
  const game = battle({
    rules: 'advanced',
    modules: ['tech-tokens'],
    factions: ['harkonnen', 'guild', 'choam', 'tleilaxu'],
    forces: { harkonnen: { carthag: 6 }, guild: { carthag: 2 } },
    traitors: { tleilaxu: ['feyd-rautha'] },
    pieces: { techTokens: { heighliners: 'guild', 'axlotl-tanks': 'tleilaxu', 'spice-production': 'choam' } },
  }).plans({ harkonnen: { leader: 'feyd-rautha', spice: 4, dial: 4 } });
  const rules = game.events.map(({ rule }) => rule);
  expect(rules.filter((rule) => /^(BATTLE-28|CHOAM-37|TECH-9)$/.test(rule))).toEqual([
    'BATTLE-28',
    'CHOAM-37',
    'TECH-9',
  ]);
  expect(game.actions('harkonnen')).toContain('capture');
  expect(game.pass('harkonnen').asked).toEqual(['tleilaxu']);
});
