import { expect, test } from 'vitest';
import { LEADERS, ORDINARY_LEADERS } from '../../data/leaders.js';
import { sampleWorld } from '../../index.js';
import { newGame, play } from '../../testing/table.js';

const reveal = { type: 'reveal-face-dancer' };
const DANCERS = ['caid', 'burseg', 'blin'];
const dancers = (game) => game.state.secrets.tleilaxu.traitors;
const carthag = (more = {}) =>
  play({
    factions: ['emperor', 'harkonnen', 'tleilaxu'],
    phase: 'battle',
    forces: { emperor: { carthag: 8 }, harkonnen: { carthag: 2 }, tleilaxu: { 'tueks-sietch': 2 } },
    traitors: { tleilaxu: DANCERS },
    ...more,
  });
const caidWins = (game, emperor = {}, harkonnen = {}) =>
  game.plans({ emperor: { leader: 'caid', dial: 3, ...emperor }, harkonnen: { leader: 'umman-kudu', ...harkonnen } });
const put = (to, forces) => ({ type: 'replace-forces', to, forces });

test('TLX-1 TLX-2 they start in reserves with 5 spice, and draw three Face Dancers after the others keep traitors', () => {
  const game = newGame({ rules: 'basic', factions: ['tleilaxu', 'guild'] });
  expect([game.asked, dancers(game)]).toEqual([['guild'], []]);
  game.until('storm/dial');
  expect([game.spice('tleilaxu'), game.reserves('tleilaxu'), dancers(game).length]).toEqual([5, 20, 3]);
  expect(game.table.piles.traitors).toBe(10 - 1 - 3);
  expect(game.eventsOf('face-dancers-drawn', 'guild')).toEqual([]);
  expect(ORDINARY_LEADERS.tleilaxu.map((id) => LEADERS[id].strength)).toEqual([3, 4, 3, 2, 1]);
});

const againstEmperor = { forces: { emperor: { carthag: 8 }, tleilaxu: { carthag: 2 } } };

test('TLX-2 TLX-5 they cannot call a Face Dancer as a traitor, but reveal it as the loser', () => {
  const game = carthag(againstEmperor).plans({ emperor: { leader: 'caid', dial: 3 }, tleilaxu: { leader: 'blin' } });
  expect(game.decision).toBe('face-dancers/reveal');
  game.act('tleilaxu', reveal).act('tleilaxu', put('carthag:11', { 'reserves/regular': 5 }));
  expect([game.forces('tleilaxu', 'carthag'), game.tanks('tleilaxu')]).toEqual([5, 2]);
});

test('TLX-2 a Harkonnen ally may call for them', () => {
  const game = carthag({
    ...againstEmperor,
    alliances: [['tleilaxu', 'harkonnen']],
    traitors: { harkonnen: ['caid'] },
  });
  game.plans({ emperor: { leader: 'caid', dial: 8 } }).act('harkonnen', { type: 'call-for-ally' });
  expect(game.chronicle()).toContain('Tleilaxu won in Carthag by treachery.');
});

const zoal = (atreides, tleilaxu = {}, more = {}) =>
  play({
    rules: 'advanced',
    factions: ['tleilaxu', 'atreides'],
    phase: 'battle',
    forces: { tleilaxu: { 'red-chasm': 4 }, atreides: { 'red-chasm': 2 } },
    hands: { atreides: ['chaumas', 'cheap-hero'], tleilaxu: ['stunner'] },
    pieces: { battleLosses: 7 },
    ...more,
  }).plans({
    tleilaxu: { leader: 'zoal', dial: 2, ...tleilaxu },
    atreides: { leader: 'lady-jessica', dial: 1, ...atreides },
  });
const totals = (game) => game.eventsOf('battle-resolved')[0].sides.map(({ total }) => total);

test('TLX-3, Example 17.2: Zoal copies the printed strength opposite, for the total and for his bounty', () => {
  expect(totals(zoal({ kwisatzHaderach: true }))).toEqual([7, 8]);
  expect(zoal({ kwisatzHaderach: true, weapon: 'chaumas' }).spice('atreides')).toBe(15);
  expect(totals(zoal({ kwisatzHaderach: true }, { weapon: 'stunner' }))).toEqual([7, 1]);
  expect(totals(zoal({ leader: 'cheap-hero' }))).toEqual([2, 1]);
  const betrayed = zoal({ leader: 'duncan-idaho' }, {}, { traitors: { atreides: ['zoal'] } });
  expect(betrayed.act('atreides', { type: 'call-traitor' }).spice('atreides')).toBe(12);
});

test('TLX-5 TLX-6 TLX-7 TLX-8 TLX-9, Example 17.1: the win stands, the leader dies and the survivors are replaced', () => {
  const game = caidWins(
    carthag({ hands: { emperor: ['chaumas'] } }),
    { weapon: 'chaumas' },
    { leader: 'beast-rabban' },
  );
  game.act('emperor', { type: 'keep-cards', cards: ['chaumas'] }).act('tleilaxu', reveal);
  expect([game.leader('caid').dead, game.spice('emperor'), game.spice('tleilaxu')]).toEqual([true, 14, 5]);
  expect([game.reserves('emperor'), game.tanks('emperor'), game.hand('emperor')]).toEqual([17, 3, ['chaumas']]);
  game.refusal('tleilaxu', put('carthag:11', { 'reserves/regular': 6 }), 'out-of-range');
  game.act('tleilaxu', put('carthag:11', { 'reserves/regular': 3, 'tueks-sietch:5/regular': 2 }));
  expect([game.forces('tleilaxu', 'carthag'), game.forces('tleilaxu', 'tueks-sietch'), game.spice('tleilaxu')]).toEqual(
    [5, 0, 5],
  );
});

test('TLX-6 keeping a Face Dancer hidden looks the same as not having it', () => {
  const declined = caidWins(carthag());
  expect(declined.view('emperor').awaiting).toEqual([]);
  declined.pass('tleilaxu');
  const unable = caidWins(carthag({ traitors: { tleilaxu: ['bashar', 'burseg', 'blin'] } }));
  expect([declined.view('emperor'), declined.seenBy('emperor')]).toEqual([
    unable.view('emperor'),
    unable.seenBy('emperor'),
  ]);
});

test('TLX-5 TLX-7 a leader killed in its victory can be revealed, and dies only once', () => {
  const game = caidWins(carthag({ hands: { harkonnen: ['chaumas'] } }), {}, { weapon: 'chaumas' }).act(
    'tleilaxu',
    reveal,
  );
  expect([game.leader('caid').deaths, game.forces('emperor', 'carthag')]).toEqual([1, 0]);
});

test('TLX-5 TLX-8 it works on a win by treachery and against their ally, and elite forces stay elite', () => {
  const game = carthag({
    rules: 'advanced',
    alliances: [['tleilaxu', 'emperor']],
    forces: { emperor: { carthag: { elite: 2, regular: 6 } }, harkonnen: { carthag: 2 } },
    traitors: { tleilaxu: DANCERS, emperor: ['umman-kudu'] },
  });
  caidWins(game).act('emperor', { type: 'call-traitor' }).act('tleilaxu', reveal);
  expect([game.reserves('emperor', 'elite'), game.reserves('emperor')]).toEqual([5, 20]);
  expect(game.act('tleilaxu', put('carthag:11', { 'reserves/regular': 8 })).forces('tleilaxu', 'carthag')).toBe(8);
});

test('TLX-5 the Kwisatz Haderach is no protection', () => {
  const game = zoal({ kwisatzHaderach: true }, {}, { traitors: { tleilaxu: ['lady-jessica'] } }).act(
    'tleilaxu',
    reveal,
  );
  expect([game.leader('lady-jessica').dead, game.leader('kwisatz-haderach').dead]).toEqual([true, false]);
});

test('TLX-5 there is no chance after an explosion or their own win', () => {
  const exploded = caidWins(carthag({ hands: { emperor: ['lasgun', 'shield'] } }), {
    weapon: 'lasgun',
    defense: 'shield',
  });
  const won = carthag(againstEmperor).plans({ emperor: { leader: 'bashar' }, tleilaxu: { leader: 'blin', dial: 2 } });
  expect([exploded.table.battle, won.table.battle]).toEqual([null, null]);
});

const mesa = (forces, more = {}) =>
  caidWins(
    carthag({
      factions: ['emperor', 'harkonnen', 'tleilaxu', 'bene-gesserit'],
      forces: { emperor: { 'pasty-mesa:5': 8 }, harkonnen: { 'pasty-mesa:5': 2 }, ...forces },
      ...more,
    }).actWhenAsked('emperor', { type: 'choose-battle', territory: 'pasty-mesa', opponent: 'harkonnen' }),
  ).act('tleilaxu', reveal);
const bystander = { 'bene-gesserit': { 'pasty-mesa:6': 1 } };

test('TLX-8 TLX-9 TLX-10 forces spread over calm sectors, set nothing off, and then fight whoever is there', () => {
  const game = mesa(
    { ...bystander, tleilaxu: { 'gara-kulon': 2 } },
    { storm: 8, circles: { emperor: 11, harkonnen: 14, tleilaxu: 17, 'bene-gesserit': 2 }, modules: ['tech-tokens'] },
  );
  expect(game.options('tleilaxu', { type: 'replace-forces' })).toEqual([
    'pasty-mesa:5',
    'pasty-mesa:6',
    'pasty-mesa:7',
  ]);
  game.refusal('tleilaxu', put('pasty-mesa:5', { 'gara-kulon:8/regular': 1 }), 'too-many');
  game.act('tleilaxu', put('pasty-mesa:5', { 'reserves/regular': 3 }));
  game.refusal('tleilaxu', put('pasty-mesa:7', { 'reserves/regular': 3 }), 'out-of-range');
  game.act('tleilaxu', put('pasty-mesa:7', { 'reserves/regular': 2 }));
  expect(game.eventsOf('battle-chosen').at(-1)).toMatchObject({ aggressor: 'tleilaxu', defender: 'bene-gesserit' });
  expect([game.eventsOf('forces-arrived'), game.eventsOf('tech-token-triggered')]).toEqual([[], []]);
});

test('TLX-9 none go where their ally still stands', () => {
  const game = mesa(bystander, { alliances: [['tleilaxu', 'bene-gesserit']] });
  expect([game.table.battle, game.forces('tleilaxu', 'pasty-mesa')]).toEqual([null, 0]);
});

test('TLX-10 a pending battle is gone once all their forces are taken from it', () => {
  const game = mesa({ tleilaxu: { 'red-chasm': 2 }, emperor: { 'pasty-mesa:5': 8, 'red-chasm': 1 } });
  game.act('tleilaxu', put('pasty-mesa:5', { 'red-chasm:7/regular': 2 })).pass('tleilaxu');
  expect([game.eventsOf('battle-chosen').length, game.table.phase]).toEqual([1, 'mentat']);
});

test('TLX-11 a revealed card stays face up and spent until the third brings three new ones', () => {
  expect(caidWins(carthag()).act('tleilaxu', reveal).pass('tleilaxu').table.factions.tleilaxu.shownTraitors).toEqual([
    'caid',
  ]);
  expect(caidWins(carthag({ shownTraitors: { tleilaxu: ['caid'] } })).table.battle).toBeNull();
  const game = caidWins(carthag({ shownTraitors: { tleilaxu: ['burseg', 'blin'] } })).act('tleilaxu', reveal);
  expect(game.eventsOf('face-dancers-renewed')).toEqual([]);
  game.pass('tleilaxu');
  expect(game.table.factions.tleilaxu).toMatchObject({ shownTraitors: [], traitorCount: 3 });
  expect(game.eventsOf('face-dancers-drawn', 'tleilaxu')).toEqual([{ traitors: dancers(game), rule: 'TLX-11' }]);
  expect(game.table.piles.traitors).toBe(12);
});

const swap = { type: 'swap-face-dancer', traitor: 'caid' };

test('TLX-12 once in the Mentat Pause an unrevealed card is shuffled back and another drawn, unseen', () => {
  const games = ['a', 'b', 'c', 'd'].map((seed) =>
    carthag({ seed, phase: 'mentat', shownTraitors: { tleilaxu: ['blin'] } }),
  );
  const [game] = games;
  expect(game.options('tleilaxu', { type: swap.type })).toEqual(['caid', 'burseg']);
  expect(new Set(games.map((each) => dancers(each.act('tleilaxu', swap))[2])).size).toBeGreaterThan(1);
  expect([dancers(game).slice(0, 2), game.table.turn]).toEqual([['burseg', 'blin'], 3]);
  expect(game.chronicle('emperor')).toContain('The Tleilaxu swapped a Face Dancer.');
  expect(JSON.stringify(game.seenBy('emperor'))).not.toContain('caid');
});

test('TLX-25 Karama stops the swap for the turn, but not a reveal', () => {
  const hands = { harkonnen: ['karama'] };
  const game = carthag({ phase: 'mentat', hands }).act('tleilaxu', swap).act('harkonnen', { type: 'karama-cancel' });
  expect([dancers(game), game.table.turn]).toEqual([DANCERS, 3]);
  expect(caidWins(carthag({ hands })).act('tleilaxu', reveal).decision).toBe('face-dancers/replace');
});

const heroic = (emperorHand, traitors = {}) =>
  caidWins(
    carthag({
      modules: ['cheap-hero-traitor'],
      hands: { emperor: emperorHand },
      traitors: { tleilaxu: ['cheap-hero-traitor'], ...traitors },
    }),
    { leader: 'cheap-hero' },
  );

test('IXCARD-24 the Cheap Hero as a Face Dancer kills nobody, and costs the winner only a Hero it kept', () => {
  const game = heroic(['cheap-hero', 'cheap-hero']).act('tleilaxu', reveal);
  expect([game.eventsOf('leader-killed'), game.hand('emperor'), game.forces('emperor', 'carthag')]).toEqual([
    [],
    ['cheap-hero'],
    0,
  ]);
  const kept = heroic(['cheap-hero'], { emperor: ['umman-kudu'] }).act('emperor', { type: 'call-traitor' });
  kept.act('emperor', { type: 'keep-cards', cards: ['cheap-hero'] }).act('tleilaxu', reveal);
  expect([kept.hand('emperor'), kept.decision]).toEqual([[], 'face-dancers/replace']);
});

test('TLX-8 ECAZ-46 both allies of a joint battle go home, and the Tleilaxu may replace their sum', () => {
  const game = carthag({
    factions: ['emperor', 'harkonnen', 'tleilaxu', 'ecaz'],
    alliances: [['emperor', 'ecaz']],
    forces: { emperor: { carthag: 8 }, ecaz: { carthag: 4 }, harkonnen: { carthag: 2 } },
  });
  caidWins(game.actWhenAsked('ecaz', { type: 'name-lead', lead: 'emperor' })).actWhenAsked('tleilaxu', reveal);
  expect([game.reserves('emperor'), game.reserves('ecaz')]).toEqual([17, 18]);
  expect(game.choices('tleilaxu', { type: 'replace-forces', to: 'carthag:11' })).toMatchObject({ max: 7 });
});

test('sampled Face Dancers fit what a Truthtrance has told', () => {
  const game = carthag({ phase: 'movement', hands: { emperor: ['truthtrance'] } });
  game.act('emperor', { type: 'truthtrance', target: 'tleilaxu', statement: 'holds-traitor-of', faction: 'harkonnen' });
  for (const seed of 'abcdefgh') {
    const guessed = sampleWorld(game.state, 'emperor', seed).secrets.tleilaxu.traitors;
    expect(guessed.map((id) => LEADERS[id].faction)).not.toContain('harkonnen');
  }
});
