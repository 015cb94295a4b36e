import { describe, expect, test } from 'vitest';
import type { ScenarioDescription } from '../../api/scenario-description.js';
import type { CardId } from '../../data/cards.js';
import type { Frame } from '../../state/atoms.js';
import type { GameState } from '../../state/state.js';
import { cancel, loadError } from '../../testing/entries.js';
import { play, type TestTable } from '../../testing/table.js';

type More = Partial<ScenarioDescription>;

const CHOICE = 'ally-keeps-card/choose';
const keep = (card: unknown) => ({ type: 'keep-card', card: card as string });
const KARAMA = { type: 'karama-cancel' };

/** Moritani's ally, the Guild, faces the Harkonnen in Arrakeen. */
const battle = (guild: CardId[], harkonnen: CardId[] = [], more: More = {}) =>
  play({
    factions: ['harkonnen', 'guild', 'moritani'],
    alliances: [['guild', 'moritani']],
    phase: 'battle',
    forces: { guild: { arrakeen: 3 }, harkonnen: { arrakeen: 5 } },
    ...more,
    hands: more.hands ?? { guild, harkonnen },
  });
const asked = (game: TestTable) => {
  if (game.decision === 'played-cards/keep') game.act(game.asked[0]!, { type: 'keep-cards', cards: [] });
  return game.decision === CHOICE;
};
const SHIELDED = { defense: 'shield' };

test('MORI-32 the ally may keep a card after a loss on totals, on a tie, with both leaders dead, or to a traitor', () => {
  expect(asked(battle(['shield']).plans({ guild: SHIELDED }))).toBe(true);
  expect(asked(battle(['shield']).plans({ guild: { ...SHIELDED, dial: 1 } }))).toBe(true);
  const duel = battle(['chaumas'], ['stunner']).plans({
    guild: { weapon: 'chaumas' },
    harkonnen: { weapon: 'stunner' },
  });
  expect([duel.eventsOf('leader-killed').length, asked(duel)]).toEqual([2, true]);
  const betrayed = battle(['shield'], ['lasgun'], { traitors: { harkonnen: ['staban-tuek'] } });
  betrayed.plans({ guild: SHIELDED, harkonnen: { weapon: 'lasgun' } }).act('harkonnen', { type: 'call-traitor' });
  expect(asked(betrayed)).toBe(true);
});

test('MORI-32 not after two traitors, not without the alliance, and never Moritani itself', () => {
  const both = battle(['shield'], [], { traitors: { harkonnen: ['staban-tuek'], guild: ['feyd-rautha'] } });
  both.plans({ guild: SHIELDED }).act('harkonnen', { type: 'call-traitor' }).act('guild', { type: 'call-traitor' });
  expect(both.hand('guild')).toEqual([]);
  expect(battle(['shield'], [], { alliances: [] }).plans({ guild: SHIELDED }).hand('guild')).toEqual([]);
  const own = battle([], [], {
    forces: { moritani: { arrakeen: 1 }, harkonnen: { arrakeen: 1 } },
    hands: { moritani: ['shield'] },
  });
  expect(own.plans({ moritani: SHIELDED }).hand('moritani')).toEqual([]);
});

test('MORI-32 MORI-33, Example 21.10: the Shield but not the Cheap Hero, and nothing after an explosion', () => {
  const guild = { leader: 'cheap-hero', ...SHIELDED };
  expect(battle(['cheap-hero', 'shield']).plans({ guild }).options('guild', { type: 'keep-card' })).toEqual(['shield']);
  const blast = battle(['cheap-hero', 'shield'], ['lasgun']).plans({ guild, harkonnen: { weapon: 'lasgun' } });
  expect([asked(blast), blast.hand('guild')]).toEqual([false, []]);
});

test('MORI-33 only one card that it played and a winner could keep, even after a traitor', () => {
  const game = battle(['baliset', 'shield', 'lasgun'], ['snooper']);
  asked(game.plans({ guild: { weapon: 'baliset', ...SHIELDED }, harkonnen: { defense: 'snooper' } }));
  expect(game.options('guild', { type: 'keep-card' })).toEqual(['baliset', 'shield']);
  for (const card of ['lasgun', 'snooper', ['baliset', 'shield']]) game.refusal('guild', keep(card), 'not-an-option');

  const more: More = { modules: ['ixian-cards'], traitors: { harkonnen: ['staban-tuek'] } };
  const artillery = battle(['artillery-strike'], [], more).plans({ guild: { weapon: 'artillery-strike' } });
  expect(artillery.act('harkonnen', { type: 'call-traitor' }).hand('guild')).toEqual([]);
});

test.each([
  ['pass', true],
  ['use-poison-tooth', false],
])('MORI-33 a Poison Tooth can be kept only unused (%s)', (type, keepable) => {
  const game = battle(['poison-tooth'], [], { modules: ['ixian-cards'] }).plans({ guild: { weapon: 'poison-tooth' } });
  expect(asked(game.act('guild', { type }))).toBe(keepable);
});

test('MORI-35 MORI-39 played cards are reserved, and an illegal attempt to cancel spends nothing', () => {
  const game = battle([], [], {
    rules: 'advanced',
    factions: ['harkonnen', 'bene-gesserit', 'moritani', 'emperor'],
    alliances: [['bene-gesserit', 'moritani']],
    forces: { 'bene-gesserit': { arrakeen: 1 }, harkonnen: { arrakeen: 5 } },
    hands: { 'bene-gesserit': ['baliset', 'shield', 'kulon'], emperor: ['karama'], moritani: ['karama'] },
  }).plans({ 'bene-gesserit': { weapon: 'baliset', ...SHIELDED } });
  expect(game.view('spectator').table.battle!.sides[1].cards).toEqual(['baliset', 'shield']);
  expect(JSON.stringify(game.view('emperor'))).not.toContain('kulon');
  game.refusal('emperor', KARAMA, 'not-asked');
  game.refusal('bene-gesserit', { ...KARAMA, card: 'kulon' }, 'not-available');

  game.act('bene-gesserit', keep('shield'));
  expect(game.options('bene-gesserit', KARAMA)).toEqual(['kulon']);
  for (const card of ['baliset', 'karama']) game.refusal('bene-gesserit', { ...KARAMA, card }, 'not-an-option');
  expect(game.pass('bene-gesserit').asked).toEqual(['emperor']);
  game.refusal('moritani', KARAMA, 'not-asked');
  game.pass('emperor').refusal('emperor', KARAMA, 'not-asked');
  expect([game.hand('bene-gesserit'), game.hand('emperor')]).toEqual([['shield', 'kulon'], ['karama']]);
});

/** The Guild has lost in Arrakeen with a Crysknife and a Snooper, and has a battle left in Carthag. */
function defeated(winner: 'harkonnen' | 'choam') {
  const game = play({
    rules: 'advanced',
    factions: ['guild', 'harkonnen', 'choam', 'bene-gesserit', 'emperor', 'moritani'],
    modules: ['tech-tokens'],
    alliances: [['guild', 'moritani']],
    phase: 'battle',
    spice: { choam: 10 },
    forces: { guild: { arrakeen: 3, carthag: 1 }, [winner]: { arrakeen: 9, carthag: 5 } },
    hands: {
      guild: ['crysknife', 'snooper', 'stunner'],
      [winner]: ['shield'],
      'bene-gesserit': ['baliset'],
      emperor: ['karama'],
    },
    pieces: { techTokens: { heighliners: 'guild', 'axlotl-tanks': 'guild', 'spice-production': 'emperor' } },
  });
  game.plans({
    guild: { leader: 'guild-rep', weapon: 'crysknife', defense: 'snooper', dial: 2, spice: 2 },
    [winner]: { leader: winner === 'choam' ? 'auditor' : 'umman-kudu', dial: 4, spice: 4, ...SHIELDED },
  });
  return game.act(winner, { type: 'keep-cards', cards: ['shield'] });
}

const named = (game: TestTable) => game.act('guild', keep('snooper'));
const converted = (game: TestTable) => cancel(named(game), 'bene-gesserit', 'ally-keeps-card');

/** Each way that the choice can go, with every card that it puts on the discard pile. */
const BRANCHES: [string, (game: TestTable) => TestTable, CardId[]][] = [
  ['MORI-36 kept', (game) => named(game).pass('bene-gesserit', 'emperor'), ['crysknife']],
  ['MORI-34 declined', (game) => game.pass('guild'), ['crysknife', 'snooper']],
  [
    'MORI-37 cancelled by Karama',
    (game) => cancel(named(game).pass('bene-gesserit'), 'emperor', 'ally-keeps-card'),
    ['karama', 'crysknife', 'snooper'],
  ],
  [
    'MORI-38 cancelled by a Worthless card',
    (game) => converted(game).pass('emperor'),
    ['baliset', 'crysknife', 'snooper'],
  ],
  [
    'MORI-38 that conversion cancelled',
    (game) => cancel(converted(game), 'emperor', 'worthless-karama'),
    ['baliset', 'karama', 'crysknife'],
  ],
];

describe.each(BRANCHES)('%s', (_, branch, discarded) => {
  const kept: CardId[] = discarded.includes('snooper') ? [] : ['snooper'];

  test.each(['harkonnen', 'choam'] as const)(
    'MORI-34 MORI-36 MORI-37 MORI-38 MORI-40 MORI-41, Example 21.9: the aftermath of a win by %s follows, each step once',
    (winner) => {
      const game = defeated(winner);
      const streams = () => Object.keys(game.state.hidden.streams).filter((name) => /capture|audit/.test(name));
      expect([game.decision, game.asked, game.eventsOf('spice-gained')]).toEqual([CHOICE, ['guild'], []]);

      branch(game);
      expect([game.table.discarded, game.hand('guild'), streams()]).toEqual([discarded, [...kept, 'stunner'], []]);
      expect(game.eventsOf('cards-discarded', 'spectator').filter(({ seat }) => seat === 'guild')).toHaveLength(1);

      game.skipWindows().act(winner, { type: 'take-tech-token', token: 'heighliners' });
      expect(game.spice('choam')).toBe(winner === 'choam' ? 10 - 4 + 1 : 10 + 1 + 2);
      if (winner === 'harkonnen') {
        game.act(winner, { type: 'capture' }).skipWindows().act(winner, { type: 'keep-captive' });
        expect(game.eventsOf('leader-drawn')).toEqual([{ from: 'guild' }]);
      } else {
        game.act(winner, { type: 'audit' }).skipWindows().pass('guild');
        expect(game.eventsOf('audited-cards')).toMatchObject([{ cards: ['stunner'] }]);
      }

      expect([game.table.battle!.territory, game.hand('guild')]).toEqual(['carthag', [...kept, 'stunner']]);
      expect([game.tanks('guild'), game.tanks(winner), game.spice('guild')]).toEqual([3, 4, 3]);
      expect([game.eventsOf('support-paid').length, game.table.discarded]).toEqual([2, discarded]);

      // The power works again in the next battle.
      game.plans({ guild: { weapon: 'stunner' }, [winner]: { dial: 5, spice: 5, ...SHIELDED } });
      expect(asked(game)).toBe(true);
      expect(game.options('guild', { type: 'keep-card' })).toEqual(['stunner']);
    },
  );
});

test('MORI-41 an audit with no card left to see is skipped, and a Face Dancer takes no kept card back', () => {
  const game = battle([], [], {
    rules: 'advanced',
    factions: ['choam', 'guild', 'moritani', 'tleilaxu'],
    forces: { guild: { arrakeen: 1 }, choam: { arrakeen: 5 } },
    hands: { guild: ['shield', 'karama'] },
    traitors: { tleilaxu: ['auditor', 'blin'] },
  }).plans({ guild: { leader: 'guild-rep', ...SHIELDED }, choam: { leader: 'auditor' } });
  expect(game.act('guild', keep('shield')).act('guild', KARAMA).decision).toBe('face-dancers/reveal');

  const danced = battle(['shield'], [], {
    factions: ['harkonnen', 'guild', 'moritani', 'tleilaxu'],
    traitors: { tleilaxu: ['feyd-rautha', 'blin'] },
  }).plans({ guild: SHIELDED });
  danced.act('guild', keep('shield')).act('tleilaxu', { type: 'reveal-face-dancer' }).finishBattle();
  expect(danced.hand('guild')).toEqual(['shield']);
});

const indexOf = ({ hidden }: GameState, step: string) => hidden.stack.findIndex((frame) => frame.step === step);
const frame = (step: string, args: object = {}): Frame => ({ step, args, cursor: null });
/** Puts more work just ahead of the battle's aftermath. */
const pend = (step: string, args?: object) => (state: GameState) =>
  state.hidden.stack.splice(indexOf(state, 'battle-moments/aftermath') + 1, 0, frame(step, args));
const drop = (step: string) => (state: GameState) => state.hidden.stack.splice(indexOf(state, step), 1);

const CORRUPTIONS: [string, (state: GameState) => unknown, RegExp][] = [
  ['an absent faction in pending work', pend('tech-tokens/take', { seat: 'fremen' }), /fremen is not seated/],
  ['an absent faction in the turn order', ({ table }) => (table.order[1] = 'fremen'), /table\.order.*not seated/],
  ['an absent faction in the battle', ({ table }) => (table.battle!.sides[1].lead = 'fremen'), /not seated/],
  ['a one-sided alliance', ({ table }) => (table.factions.moritani!.ally = null), /one-sided/],
  [
    'no alliance',
    ({ table }) => (table.factions.moritani!.ally = table.factions.guild!.ally = null),
    /that ally has not lost/,
  ],
  ['negative spice', ({ secrets }) => (secrets.guild!.spice = -1), /secrets\.guild\.spice/],
  ['negative battle spice', ({ table }) => (table.battle!.sides[0].plan!.spice = -2), /plan\.spice/],
  ['a negative pending income', pend('battle-spice/take-share', { seat: 'guild', amount: -1 }), /args\.amount/],
  ['a capture naming another loser', pend('captives/capture', { loser: 'emperor' }), /loser/],
  ['a capture naming another territory', pend('captives/draw', { territory: 'carthag' }), /territory/],
  ['a second capture ahead of the aftermath', pend('captives/draw'), /outside an aftermath/],
  ['a tech token for another faction', pend('tech-tokens/take', { seat: 'emperor' }), /outside an aftermath/],
  ['an early income', pend('battle-spice/take-share', { seat: 'guild', amount: 1 }), /outside an aftermath/],
  ['another territory', ({ table }) => (table.battle!.territory = 'carthag'), /table\.battle\.territory/],
  ['another winner', ({ table }) => (table.battle!.outcome!.winner = 'guild'), /winner|has not lost/],
  ['no battle', ({ table }) => (table.battle = null), /table\.battle|hidden\.stack/],
  ['the losses to be taken again', pend('casualties/take'), /out of order/],
  ['the support to be paid again', pend('outcome/pay-support'), /out of order/],
  ['a second aftermath', pend('battle-moments/aftermath'), /out of order/],
  ['no aftermath', drop('battle-moments/aftermath'), /out of its place/],
  ['no disposal', drop('played-cards/discard-rest'), /dispose/],
  ['a second kept card', pend('ally-keeps-card/keep', { card: 'crysknife' }), /exactly once/],
  ['played cards that are not reserved', ({ secrets }) => (secrets.guild!.holds = []), /not set apart/],
];

describe.each([
  ['the ally chooses', (game: TestTable) => game],
  ['Karama is asked', named],
  ['the conversion is open to Karama', converted],
])('a save made while %s', (_, reach) => {
  const game = reach(defeated('harkonnen'));

  test.each(CORRUPTIONS)('is refused with %s', (_what, corrupt, reason) => {
    expect(loadError(game, corrupt)).toMatch(reason);
  });
});

test('a save whose named card was not played is refused', () => {
  const error = loadError(named(defeated('harkonnen')), (state) => {
    state.hidden.stack[indexOf(state, 'ally-keeps-card/keep')] = frame('ally-keeps-card/keep', { card: 'stunner' });
  });
  expect(error).toMatch(/not one that it played/);
});
