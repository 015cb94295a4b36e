import { expect, test } from 'vitest';
import { ORDINARY_LEADERS } from '../../data/leaders.js';
import { dead } from '../../testing/actions.js';
import { gained, hide, orderOf, result, skilledBattle, type More } from '../../testing/battles.js';
import { loadError, shipIn } from '../../testing/entries.js';
import { worldsFor } from '../../testing/richese.js';
import { newGame, play, TestTable } from '../../testing/table.js';
import { skilledLeaders } from './skills.js';

const skills = (game: TestTable) => skilledLeaders.of(game.table);
const ASSIGN = { type: 'assign-skill' };
const drawn = (game: TestTable, seat) => game.options(seat, ASSIGN) as string[];
const leaders = (game: TestTable, seat) => game.until('plan/plan').options(seat, { type: 'plan' });
const revival = (more: More) =>
  play({ factions: ['guild', 'emperor'], modules: ['leader-skills'], phase: 'revival', ...more });

test('SKILL-1 ECAZ-54 skills are chosen after the prediction and the starting cards, and before Loyalty and traitors', () => {
  const factions = ['bene-gesserit', 'harkonnen', 'ixians', 'ecaz'] as const;
  const game = newGame({ rules: 'advanced', factions: [...factions], modules: ['leader-skills'] });
  expect(game.actions('bene-gesserit')).toContain('predict');
  const hands = () => factions.map((seat) => game.hand(seat).length);
  game.until('skills/choose');
  expect([hands(), game.table.removedTraitors]).toEqual([[1, 2, 1, 1], []]);
  expect(factions.flatMap((seat) => game.state.secrets[seat]!.traitors)).toEqual([]);
  game.playUntil(() => game.decision !== 'skills/choose');
  expect([game.table.removedTraitors.length, game.state.secrets.harkonnen!.traitors.length]).toEqual([1, 4]);
  game.until('storm/dial');
  expect(hands()).toEqual([1, 2, 1, 1]);
});

test('SKILL-2 SKILL-3 ECAZ-24 each keeps one of two secret cards for an ordinary leader, and all are shown together', () => {
  const game = newGame({ rules: 'advanced', factions: ['choam', 'ecaz', 'atreides'], modules: ['leader-skills'] });
  const seats = [...game.until('skills/choose').asked];
  const cards = seats.map((seat) => drawn(game, seat));
  expect(new Set(cards.flat()).size).toBe(6);
  expect(game.eventsOf('skills-drawn', seats[0])).toEqual([{ skills: cards[0] }]);
  game.refusal(
    seats[0]!,
    { ...ASSIGN, skill: cards[1]![0]!, leader: ORDINARY_LEADERS[seats[0]!][0]! },
    'not-an-option',
  );
  expect(worldsFor(game, seats[0]!, 2).map((world) => drawn(new TestTable(world), seats[0]))).toEqual([
    cards[0],
    cards[0],
  ]);
  seats.forEach((seat, index) => {
    const pick = { ...ASSIGN, skill: cards[index]![0]! };
    expect([game.options(seat, pick), skills(game)]).toEqual([ORDINARY_LEADERS[seat], {}]);
    game.act(seat, { ...pick, leader: ORDINARY_LEADERS[seat][0]! });
  });
  expect(skilledLeaders.of(game.view('spectator').table)).toEqual(
    Object.fromEntries(seats.map((seat, index) => [cards[index]![0], ORDINARY_LEADERS[seat][0]])),
  );
  expect(loadError(game, ({ table }) => skilledLeaders.set(table, { mentat: 'auditor' }))).toMatch(/ordinary leader/);
});

test('SKILL-4 a skill is lost to a traitor, an explosion and Residual Poison', () => {
  const mentat = { mentat: 'staban-tuek' };
  const betrayed = hide(skilledBattle(mentat, { traitors: { emperor: ['staban-tuek'] } }));
  betrayed.plans({}).act('emperor', { type: 'call-traitor' });
  const exploded = hide(skilledBattle(mentat, { hands: { emperor: ['lasgun', 'shield'] } }));
  exploded.plans({ emperor: { weapon: 'lasgun', defense: 'shield' } }).finishBattle();
  const poisoned = skilledBattle(mentat, {
    factions: ['guild', 'emperor', 'richese'],
    hands: { emperor: ['residual-poison'] },
    leaders: dead(...ORDINARY_LEADERS.guild.slice(1)),
  }).actWhenAsked('emperor', { type: 'residual-poison' });
  expect([betrayed, exploded, poisoned].map(skills)).toEqual([{}, {}, {}]);
});

test('SKILL-5 a faction without a skill may draw two for a revived leader, and must then assign one', () => {
  const revived = (pieces = {}) =>
    revival({ leaders: dead('guild-rep'), hands: { guild: ['tleilaxu-ghola'] }, pieces }).act('guild', {
      type: 'ghola-leader',
      leader: 'guild-rep',
    });
  const game = revived({ skills: { mentat: 'caid' } }).act('guild', { type: 'draw-skills' });
  const [skill, ...others] = drawn(game, 'guild');
  expect([others.length, game.eventsOf('skills-drawn', 'emperor')]).toEqual([1, []]);
  game.refusal('guild', { type: 'pass' }, 'not-available');
  expect(skills(game.act('guild', { ...ASSIGN, skill: skill! }))).toEqual({ mentat: 'caid', [skill!]: 'guild-rep' });
  expect(skills(revived().pass('guild'))).toEqual({});
  expect(revived({ skills: { mentat: 'staban-tuek' } }).decision).not.toBe('skills/draw');
});

test('SKILL-6 SKILL-7 a leader that has fought elsewhere stays face up, and its passive effect works', () => {
  const game = hide(
    skilledBattle(
      { warmaster: 'staban-tuek' },
      {
        forces: { guild: { carthag: 1, arrakeen: 1 }, emperor: { carthag: 1, arrakeen: 1 } },
        hands: { guild: ['kulon'] },
      },
    ),
  );
  game.plans({ emperor: { leader: 'bashar' } });
  game.plans({ guild: { leader: 'guild-rep', weapon: 'kulon' }, emperor: { leader: 'caid' } }).finishBattle();
  expect(game.eventsOf('leader-hidden', 'spectator')).toHaveLength(1);
  expect(game.eventsOf('battle-resolved')[1]).toMatchObject({ sides: [{ total: 2 }, { total: 3 }] });
});

test('SKILL-7 only a hidden leader can be played, unless the Voice leaves nobody else', () => {
  const warmaster = { warmaster: 'staban-tuek' };
  expect(leaders(skilledBattle(warmaster), 'guild')).not.toContain('staban-tuek');
  expect(leaders(hide(skilledBattle(warmaster)), 'guild')).toEqual(ORDINARY_LEADERS.guild);
  const game = skilledBattle(warmaster, {
    factions: ['guild', 'bene-gesserit'],
    leaders: dead(...ORDINARY_LEADERS.guild.slice(1)),
    hands: { guild: ['cheap-hero', 'kulon'] },
  }).actWhenAsked('bene-gesserit', { type: 'voice', order: 'must-not-play', entry: 'cheap-hero' });
  expect(leaders(game, 'guild')).toEqual(['staban-tuek']);
  expect(result(game.plans({ guild: { weapon: 'kulon' } })).totals[0]).toBe(8);
});

test('SKILL-11 Karama is never offered against a skill, and an ally has no use of it', () => {
  const more: More = { factions: ['guild', 'emperor', 'harkonnen'], hands: { guild: ['kulon'], emperor: ['karama'] } };
  const plans = { guild: { leader: 'guild-rep', weapon: 'kulon' } };
  const game = skilledBattle({ mentat: 'staban-tuek' }, more);
  game.actWhenAsked('guild', { type: 'ask-weapon', weapon: 'lasgun' });
  expect(game.decision).toBe('mentat-skill/answer');
  game.refusal('emperor', { type: 'karama-cancel' }, 'not-available');
  const allied = skilledBattle({ warmaster: 'feyd-rautha' }, { ...more, alliances: [['guild', 'harkonnen']] });
  expect(result(allied.plans(plans)).totals[0]).toBe(1);
});

const captured = () =>
  skilledBattle(
    { mentat: 'staban-tuek' },
    {
      rules: 'advanced',
      factions: ['harkonnen', 'guild', 'emperor'],
      leaders: dead('master-bewt', 'esmar-tuek', 'soo-soo-sook'),
      hands: { harkonnen: ['chaumas'] },
    },
  )
    .plans({ harkonnen: { weapon: 'chaumas' } })
    .actWhenAsked('harkonnen', { type: 'capture' });

test('SKILL-47 everyone learns of a skilled captive, whose card goes with it or dies with it', () => {
  const kept = captured().act('harkonnen', { type: 'keep-captive' });
  expect(kept.eventsOf('captive-named', 'emperor')).toEqual([{ leader: 'staban-tuek' }]);
  expect([skills(kept), kept.table.leaders['staban-tuek']!.holder]).toEqual([{ mentat: 'staban-tuek' }, 'harkonnen']);
  expect(skills(captured().act('harkonnen', { type: 'kill-captive' }))).toEqual({});
});

test('SKILL-47 no sampled world makes a skilled leader the secret captive', () => {
  const table: More = {
    rules: 'advanced',
    factions: ['harkonnen', 'guild', 'emperor'],
    leaders: dead('master-bewt', 'esmar-tuek'),
  };
  const game = ['a', 'b', 'c', 'd', 'e']
    .map((seed) =>
      skilledBattle({ mentat: 'staban-tuek' }, { ...table, seed })
        .plans({})
        .actWhenAsked('harkonnen', { type: 'capture' }),
    )
    .find((each) => each.eventsOf('captive-named', 'emperor').length === 0)!
    .act('harkonnen', { type: 'keep-captive' });
  const holders = worldsFor(game, 'emperor', 16).map((world) => new TestTable(world).leader('staban-tuek').holder);
  expect(new Set(holders)).toEqual(new Set(['guild']));
});

const CAPTIVE = { 'staban-tuek': { holder: 'harkonnen', capturedFrom: 'guild' } } as const;

test("SKILL-47 SKILL-48, Example 33.10: a captive's battle effect adds to the captor's passive one, and goes home with it", () => {
  const game = skilledBattle(
    { mentat: 'staban-tuek', warmaster: 'feyd-rautha' },
    { rules: 'advanced', factions: ['harkonnen', 'guild'], leaders: CAPTIVE, hands: { harkonnen: ['baliset'] } },
  );
  expect(game.decision).toBe('skills-at-work/hide');
  game.plans({ harkonnen: { leader: 'staban-tuek', weapon: 'baliset' } }).finishBattle();
  expect([result(game).totals[0], game.leader('staban-tuek').holder]).toEqual([8, 'guild']);
  expect(skills(game).mentat).toBe('staban-tuek');
});

test.each([
  ['killer-medic', 'snooper'],
  ['prana-bindu-adept', 'shield'],
])("SKILL-17 SKILL-18 a captive %s earns nothing by a Diplomat's copy of a %s", (skill, defense) => {
  const start = (own: string) =>
    skilledBattle(
      { [skill]: 'staban-tuek', diplomat: 'feyd-rautha' },
      {
        rules: 'advanced',
        factions: ['harkonnen', 'guild'],
        leaders: CAPTIVE,
        hands: { harkonnen: [own], guild: [defense] },
      },
    ).plans({ harkonnen: { leader: 'staban-tuek', defense: own }, guild: { defense } });
  const copied = start('baliset').act('harkonnen', { type: 'copy-defense', card: 'baliset' });
  expect([result(copied).totals[0], result(start(defense)).totals[0]]).toEqual([5, 8]);
});

test('SKILL-48 SKILL-52 there is no draw while the skilled leader is a captive, nor for Duke Vidal', () => {
  const game = revival({
    rules: 'advanced',
    factions: ['guild', 'harkonnen'],
    leaders: { ...CAPTIVE, ...dead('guild-rep') },
    hands: { guild: ['tleilaxu-ghola'] },
    pieces: { skills: { mentat: 'staban-tuek' } },
  }).act('guild', { type: 'ghola-leader', leader: 'guild-rep' });
  expect(game.decision).not.toBe('skills/draw');
  const duke = revival({ factions: ['ecaz', 'guild'], leaders: dead('duke-prad-vidal') });
  duke.actWhenAsked('ecaz', { type: 'revive-leader', leader: 'duke-prad-vidal' });
  expect([duke.leader('duke-prad-vidal').dead, duke.decision === 'skills/draw']).toEqual([false, false]);
});

test('SKILL-49 a ghola brings no draw, an early revival does, and Zoal adds his bonus to what he copies', () => {
  const table: More = { rules: 'advanced', factions: ['guild', 'tleilaxu'], leaders: dead('guild-rep', 'blin') };
  const ghola = revival(table).actWhenAsked('tleilaxu', { type: 'revive-leader', leader: 'guild-rep' });
  expect([ghola.leader('guild-rep').holder, ghola.decision === 'skills/draw']).toEqual(['tleilaxu', false]);
  const early = revival(table)
    .actWhenAsked('guild', { type: 'request-leader', leader: 'guild-rep' })
    .actWhenAsked('tleilaxu', { type: 'price-leader', price: 1 })
    .actWhenAsked('guild', { type: 'pay-for-leader' });
  expect([early.decision, early.asked]).toEqual(['skills/draw', ['guild']]);
  const zoal = hide(skilledBattle({ mentat: 'zoal' }, { factions: ['tleilaxu', 'emperor'] }), 'tleilaxu');
  expect(result(zoal.plans({ tleilaxu: { leader: 'zoal' } })).totals).toEqual([8, 6]);
});

test('SKILL-9 SKILL-50 the Suk Graduate saves its forces before a Face Dancer kills it and takes the one that stayed', () => {
  const game = hide(
    skilledBattle(
      { 'suk-graduate': 'staban-tuek' },
      { factions: ['guild', 'emperor', 'tleilaxu'], traitors: { tleilaxu: ['staban-tuek'] } },
    ),
  )
    .plans({ guild: { dial: 6 } })
    .actWhenAsked('guild', { type: 'rescue', forces: { 'habbanya-sietch:17/regular': 3 } })
    .actWhenAsked('tleilaxu', { type: 'reveal-face-dancer' })
    .finishBattle();
  expect([game.forces('guild', 'habbanya-sietch'), game.tanks('guild'), game.reserves('guild')]).toEqual([0, 3, 17]);
  expect(skills(game)).toEqual({});
});

test('SKILL-51 Moritani assassinate a face-up leader by Terror or after a battle, for its printed strength', () => {
  const terror = play({
    factions: ['guild', 'moritani'],
    modules: ['leader-skills'],
    phase: 'movement',
    leaders: dead(...ORDINARY_LEADERS.guild.slice(1)),
    pieces: { skills: { mentat: 'staban-tuek' }, terror: { assassination: 'carthag' } },
  });
  shipIn(terror, 'guild', 'carthag').actWhenAsked('moritani', { type: 'reveal-terror' });
  expect([skills(terror), terror.spice('moritani')]).toEqual([{}, 17]);

  const game = skilledBattle(
    { 'suk-graduate': 'staban-tuek' },
    { rules: 'advanced', factions: ['guild', 'moritani'], traitors: { moritani: ['staban-tuek'] } },
  )
    .plans({ guild: { dial: 1, spice: 1 }, moritani: { leader: 'vando-terboli' } })
    .actWhenAsked('moritani', { type: 'assassinate', leader: 'staban-tuek' });
  expect([skills(game), game.spice('moritani'), game.tanks('guild')]).toEqual([{}, 17, 0]);
});

const joint = (skilled, lead, more: More = {}) =>
  skilledBattle(skilled, {
    factions: ['guild', 'emperor', 'ecaz'],
    alliances: [['ecaz', 'guild']],
    ...more,
    forces: { ecaz: { 'habbanya-sietch': 4 }, ...more.forces },
  }).actWhenAsked('ecaz', { type: 'name-lead', lead });

test("SKILL-52 ECAZ-39 only the lead's skill works, Duke Vidal is another leader, and only the lead's strongholds count", () => {
  const more: More = { hands: { ecaz: ['kulon'] }, leaders: { 'duke-prad-vidal': { holder: 'ecaz' } } };
  const total = (leader: string) =>
    result(joint({ warmaster: leader }, 'ecaz', more).plans({ ecaz: { leader: 'duke-prad-vidal', weapon: 'kulon' } }))
      .totals[0];
  expect([total('sanya-ecaz'), total('staban-tuek')]).toEqual([6 + 2 + 1, 6 + 2]);
  const game = joint({ bureaucrat: 'hasimir-fenring' }, 'guild', {
    forces: { ecaz: { 'habbanya-sietch': 4, carthag: 1 } },
  });
  expect(result(hide(game, 'emperor').plans({})).totals[0]).toBe(5 + 2 - 1);
});

test("SKILL-33 SKILL-52 ECAZ-45 a lead's Suk Graduate and Diplomat save only its own forces", () => {
  const won = joint({ 'suk-graduate': 'bindikk-narvi' }, 'ecaz')
    .plans({ ecaz: { dial: 3 } })
    .finishBattle();
  expect([won.tanks('ecaz'), won.tanks('guild')]).toEqual([1, 3]);
  const lost = hide(joint({ diplomat: 'sanya-ecaz' }, 'ecaz'), 'ecaz')
    .plans({ emperor: { dial: 6 } })
    .until('diplomat/retreat');
  const retreat = (count: number) => ({
    type: 'retreat',
    to: 'habbanya-ridge-flat:17',
    forces: { 'habbanya-sietch:17/regular': count },
  });
  lost.refusal('ecaz', retreat(3), 'out-of-range');
  lost.act('ecaz', retreat(2));
  expect([lost.tanks('ecaz'), lost.tanks('guild')]).toEqual([2, 6]);
});

test('SKILL-53 the Mentat asks and hides before the Voice and Prescience, which never names a face-up leader', () => {
  const table: More = { factions: ['guild', 'atreides', 'bene-gesserit'], alliances: [['atreides', 'bene-gesserit']] };
  const game = skilledBattle({ mentat: 'staban-tuek' }, table);
  expect([game.decision, game.pass('guild').decision]).toEqual(['mentat-skill/ask', 'skills-at-work/hide']);
  expect(game.pass('guild').actions('bene-gesserit')).toContain('voice');
  game.actWhenAsked('atreides', { type: 'prescience', element: 'leader' });
  expect(game.options('guild', { type: 'answer-leader' })).toEqual(ORDINARY_LEADERS.guild.slice(1));
});

test('SKILL-12 SKILL-53 a bonus adds to the Kwisatz Haderach, and not to a bounty or to what Zoal copies', () => {
  const fight = (enemy) =>
    hide(
      skilledBattle(
        { mentat: 'thufir-hawat' },
        {
          rules: 'advanced',
          factions: ['atreides', 'tleilaxu'],
          hands: { tleilaxu: ['chaumas'] },
          pieces: { battleLosses: 7 },
        },
      ),
      'atreides',
    ).plans({ atreides: { kwisatzHaderach: true }, tleilaxu: { leader: 'zoal', ...enemy } });
  expect(result(fight({})).totals).toEqual([9, 5]);
  const killed = fight({ weapon: 'chaumas' });
  expect([result(killed).totals, gained(killed, 'tleilaxu', 'BATTLE-26')]).toEqual([[0, 5], 5]);
});

test("SKILL-10 skills resolve after a battle in their order, before the winner's cards and a capture", () => {
  const fought = (loser: string, winner: string) => {
    const game = skilledBattle(
      { [loser]: 'staban-tuek', [winner]: 'feyd-rautha' },
      {
        rules: 'advanced',
        factions: ['guild', 'harkonnen'],
        boardSpice: { 'red-chasm': 9 },
        hands: { harkonnen: ['shield'] },
      },
      'red-chasm',
    );
    return hide(hide(game), 'harkonnen').plans({ harkonnen: { dial: 6, spice: 6, defense: 'shield' } });
  };
  const first = fought('smuggler', 'sandmaster').until('played-cards/keep');
  expect(orderOf(first, ['spice-gained', 'forces-lost', 'spice-added'])).toEqual([
    'spice-gained',
    'forces-lost',
    'spice-added',
  ]);
  const second = fought('diplomat', 'suk-graduate').until('diplomat/retreat');
  expect([second.tanks('guild'), second.pass('guild').decision, second.tanks('guild')]).toEqual([
    0,
    'suk-graduate/rescue',
    6,
  ]);
  const third = fought('mentat', 'rihani-decipherer').until('played-cards/keep');
  expect(third.eventsOf('traitors-deciphered')).toHaveLength(1);
  expect(third.until('captives/capture').table.turn).toBe(2);
});
