import { expect, test } from 'vitest';
import { bid, dead } from '../../testing/actions.js';
import { cancelNext, KARAMA, profileOf } from '../../testing/factions.js';
import { newGame, play } from '../../testing/table.js';

const H = 'harkonnen';
const CARDS = ['shield', 'shield', 'shield', 'snooper', 'snooper', 'snooper', 'stunner'];
const CAPTURE = { type: 'capture' };
const CALL = { type: 'call-traitor' };

test('HARK-1 HARK-2 HARK-3 the start, with four traitors and two cards', () => {
  expect(profileOf(H)).toEqual({
    spice: 10,
    board: { 'carthag:11': 10 },
    reserves: 10,
    free: 2,
    handLimit: 8,
    leaders: [6, 4, 3, 2, 1],
  });
  const game = newGame({ rules: 'basic', factions: [H, 'guild'] });
  expect(game.asked).toEqual(['guild']);
  game.until('storm/dial');
  expect([H, 'guild'].map((seat) => [game.state.secrets[seat].traitors.length, game.hand(seat).length])).toEqual([
    [4, 2],
    [1, 1],
  ]);
});

const auction = (hands, more = {}) =>
  play({
    factions: [H, 'atreides'],
    phase: 'bidding',
    treacheryDeck: ['lasgun', 'kulon', 'hajr', 'baliset'],
    hands,
    ...more,
  });

test('HARK-4, Example 15.1: a bonus card from the deck, unseen, while there is room', () => {
  const game = auction({ [H]: CARDS.slice(1) })
    .act(H, bid(1))
    .pass('atreides');
  expect([game.hand(H).slice(6), game.spice(H)]).toEqual([['lasgun', 'hajr'], 9]);
  expect(game.chronicle('atreides').join()).not.toContain('Hajr');
  expect(
    auction({ [H]: CARDS })
      .act(H, bid(1))
      .pass('atreides')
      .hand(H)
      .slice(7),
  ).toEqual(['lasgun']);
  expect(
    auction({ [H]: ['karama', ...CARDS.slice(1)] })
      .actWhenAsked(H, { type: 'karama-buy' })
      .skipWindows()
      .hand(H)
      .slice(6),
  ).toEqual(['lasgun', 'hajr']);
});

test('HARK-17 Karama stops one bonus card', () => {
  const game = cancelNext(auction({ atreides: KARAMA }).act(H, bid(1)), 'atreides', 'bonus-card');
  expect(game.hand(H)).toEqual(['lasgun']);
  expect(game.actWhenAsked(H, bid(1)).untilEvent('lot-sold').hand(H)).toEqual(['lasgun', 'kulon', 'hajr']);
});

test("HARK-5 an Ixian ally's replacement comes first and brings no bonus of its own", () => {
  const game = auction({}, { factions: [H, 'ixians'], alliances: [[H, 'ixians']] })
    .actWhenAsked(H, bid(1))
    .untilEvent('lot-sold');
  const [bought, ...bonus] = game.hand(H);
  game.act(H, { type: game.actions(H).find((type) => type.startsWith('replace')) });
  expect([bonus, game.table.discarded, game.hand(H).length, game.decision]).toEqual([[], [bought], 2, 'bidding/bid']);
});

const allyBattle = (hands = {}) =>
  play({
    rules: 'advanced',
    factions: ['emperor', 'fremen', H],
    phase: 'battle',
    alliances: [[H, 'emperor']],
    forces: { emperor: { 'sietch-tabr': 2 }, fremen: { 'sietch-tabr': 9 } },
    traitors: { [H]: ['stilgar'] },
    hands,
  })
    .plans({ emperor: { dial: 1 }, fremen: { leader: 'stilgar', dial: 9 } })
    .act(H, { type: 'call-for-ally' });

test("HARK-6, Example 15.2: the call is the ally's, and so is the reward", () => {
  const game = allyBattle();
  expect([
    game.tanks('emperor'),
    game.tanks('fremen'),
    game.spice('emperor'),
    game.spice(H),
    game.table.battle,
  ]).toEqual([0, 9, 17, 10, null]);
});

test('HARK-17 a cancelled call is void, and the card is shown and kept', () => {
  const game = cancelNext(allyBattle({ fremen: KARAMA }), 'fremen', 'ally-traitor');
  expect([
    game.eventsOf('battle-resolved')[0].winner,
    game.table.factions[H].shownTraitors,
    game.state.secrets[H].traitors,
  ]).toEqual(['fremen', ['stilgar'], ['stilgar']]);
});

/** Harkonnen beat Atreides in Sietch Tabr, and have another battle to fight. */
const beaten = (leaders, more = {}) =>
  play({
    rules: 'advanced',
    factions: [H, 'atreides', 'guild'],
    phase: 'battle',
    forces: { [H]: { 'sietch-tabr': 1, carthag: 1 }, atreides: { 'sietch-tabr': 1 }, guild: { carthag: 1 } },
    leaders,
    ...more,
  })
    .actWhenAsked(H, { type: 'choose-battle', territory: 'sietch-tabr', opponent: 'atreides' })
    .plans({ [H]: { dial: 0.5 }, atreides: { leader: 'gurney-halleck' } });
const ONLY_GURNEY = dead('thufir-hawat', 'lady-jessica', 'duncan-idaho', 'dr-wellington-yueh');

test('HARK-7 HARK-8, Example 15.3: the draw is among living leaders not used elsewhere, even with no forces left', () => {
  const leaders = { ...dead('lady-jessica'), 'thufir-hawat': { usedIn: 'arrakeen' } };
  const drawn = [...'abcdefghijkl'].map(
    (seed) => beaten(leaders, { seed }).act(H, CAPTURE).eventsOf('captive-named')[0].leader,
  );
  expect(new Set(drawn)).toEqual(new Set(['gurney-halleck', 'duncan-idaho', 'dr-wellington-yueh']));
});

test('HARK-9 HARK-10, Example 15.3: a killing pays 2, face down, and others learn only that it happened', () => {
  const game = beaten(ONLY_GURNEY).act(H, CAPTURE).act(H, { type: 'kill-captive' });
  expect([game.spice(H), game.leader('gurney-halleck')]).toMatchObject([
    12,
    { dead: true, deaths: 2, holder: 'atreides' },
  ]);
  expect(['atreides', 'guild'].map((seat) => game.eventsOf('captive-named', seat).length)).toEqual([1, 0]);
  const { leaders, veiled } = game.view('guild').table;
  expect([leaders['gurney-halleck'].dead, veiled]).toEqual([false, [{ of: 'atreides', by: H, dead: true }]]);
});

/** One of two living leaders is taken, of whom Gurney has died once. With no forces to revive, only a leader gets Atreides asked. */
function revivalAfterLosing(captive, fate) {
  const leaders = { ...dead('thufir-hawat', 'lady-jessica', 'dr-wellington-yueh'), 'gurney-halleck': { deaths: 1 } };
  const game = [...'abcdefgh']
    .map((seed) => beaten(leaders, { seed }).act(H, CAPTURE))
    .find((drawn) => drawn.eventsOf('captive-named')[0].leader === captive);
  return game
    .act(H, { type: fate })
    .plans({ [H]: { leader: 'umman-kudu' } })
    .actWhenAsked('atreides', { type: 'revive-forces', forces: { regular: 1 } });
}

test.each(['keep-captive', 'kill-captive'])(
  'HARK-9 REVIVE-5 after %s neither the cycle nor the wait for a revival tells the others who was taken',
  (fate) => {
    const [open, shut] = ['duncan-idaho', 'gurney-halleck'].map((captive) => revivalAfterLosing(captive, fate));
    expect(open.options('atreides', { type: 'revive-leader' })).toContain('lady-jessica');
    expect(shut.actions('atreides')).not.toContain('revive-leader');
    expect([open.view('guild').awaiting, open.prompt('atreides').kind]).toEqual([[], 'private']);
    for (const game of [open, shut]) expect(game.view('guild').table.factions.atreides.cycle).toBe(0);
  },
);

test('HARK-11 a kept leader keeps its mark of use', () => {
  const game = beaten(ONLY_GURNEY).act(H, CAPTURE).act(H, { type: 'keep-captive' }).until('plan/plan');
  expect(game.leader('gurney-halleck')).toMatchObject({ holder: H, capturedFrom: 'atreides', usedIn: 'sietch-tabr' });
  expect(game.options(H, { type: 'plan' })).not.toContain('gurney-halleck');
});

test('HARK-17 a cancelled capture draws nobody', () => {
  const game = cancelNext(beaten({}, { hands: { guild: KARAMA } }).act(H, CAPTURE), 'guild', 'capture');
  expect([game.eventsOf('leader-drawn'), game.table.battle.territory]).toEqual([[], 'carthag']);
});

const withChani = ({ leaders = {}, ...more } = {}, foe = 'guild') =>
  play({
    rules: 'advanced',
    factions: [H, 'guild', 'fremen'],
    phase: 'battle',
    forces: { [H]: { 'sietch-tabr': 1, carthag: 1 }, [foe]: { 'sietch-tabr': 5, carthag: 1 } },
    leaders: { chani: { holder: H, capturedFrom: 'fremen' }, ...leaders },
    ...more,
  }).actWhenAsked(H, { type: 'choose-battle', territory: 'sietch-tabr', opponent: foe });
const CHANI = { [H]: { leader: 'chani' } };

test('HARK-11 HARK-12, Example 15.4: a captive goes home after one battle, unless a traitor call won it', () => {
  const lost = withChani().plans({ ...CHANI, guild: { dial: 2 } });
  expect(lost.leader('chani')).toMatchObject({ holder: 'fremen', capturedFrom: null, usedIn: 'sietch-tabr' });
  const won = withChani({ traitors: { [H]: ['staban-tuek'] } })
    .plans(CHANI)
    .act(H, CALL)
    .until('plan/plan');
  expect(won.options(H, { type: 'plan' })).toContain('chani');
});

test('HARK-11 HARK-12 HARK-13 she may fight her own faction, which can call her only with her card', () => {
  const game = withChani({ traitors: { fremen: ['chani'] } }, 'fremen').until('plan/plan');
  expect(game.options('fremen', { type: 'plan' })).not.toContain('chani');
  game.plans(CHANI).act('fremen', CALL);
  expect([game.leader('chani'), game.spice('fremen')]).toMatchObject([{ holder: 'fremen', dead: true }, 9]);
  expect(withChani({}, 'fremen').plans(CHANI).eventsOf('battle-resolved')[0].kind).toBe('totals');
});

const ALL_BUT_FEYD = dead('beast-rabban', 'piter-de-vries', 'captain-iakin-nefud', 'umman-kudu');

test('HARK-14 captives go home when the last Harkonnen leader dies, and none can then be kept', () => {
  const game = withChani({ leaders: ALL_BUT_FEYD, hands: { guild: ['chaumas'] } });
  expect(game.plans({ [H]: { leader: 'feyd-rautha' }, guild: { weapon: 'chaumas' } }).leader('chani').holder).toBe(
    'fremen',
  );
  const leaderless = play({
    rules: 'advanced',
    factions: [H, 'atreides'],
    phase: 'battle',
    forces: { [H]: { carthag: 9 }, atreides: { carthag: 1 } },
    leaders: { ...ALL_BUT_FEYD, ...dead('feyd-rautha'), ...ONLY_GURNEY },
  });
  leaderless
    .plans({ [H]: { dial: 4.5 } })
    .act(H, CAPTURE)
    .act(H, { type: 'keep-captive' });
  expect(leaderless.leader('gurney-halleck').holder).toBe('atreides');
});

const swap = (count) => ({ type: 'swap-hands', target: 'emperor', count });
const swapping = (hands, more = {}) =>
  auction(hands, { rules: 'advanced', factions: [H, 'emperor', 'guild'], treacheryDeck: [], ...more });

test('HARK-15 HARK-16, Example 15.5: cards are taken and as many given back, unseen by others and uncancelled', () => {
  const game = swapping({ [H]: ['karama', ...CARDS], emperor: ['lasgun', 'kulon', 'hajr', 'baliset'], guild: KARAMA });
  game.refusal(H, swap(5), 'out-of-range');
  expect(game.act(H, swap(4)).hand(H)).toHaveLength(11);
  const cards = ['shield', 'shield', 'stunner', 'kulon'];
  game.act(H, { type: 'give-back', cards });
  expect([game.hand(H).length, game.hand('emperor').toSorted()]).toEqual([7, cards.toSorted()]);
  expect(['hand-swap', 'hand-swap-cards'].map((type) => game.eventsOf(type, 'guild').length)).toEqual([1, 0]);
});

test('HARK-15 a card that must be given back cannot be played in between', () => {
  const game = swapping({ [H]: KARAMA, emperor: ['tleilaxu-ghola'] }, { tanks: { [H]: 2 } }).act(H, swap(1));
  game.refusal(H, { type: 'ghola-forces', forces: { regular: 1 } }, 'not-available');
  expect(game.decision).toBe('hand-swap/give-back');
});

test('HARK-16 there is no swap during an auction or in another phase', () => {
  const hands = { [H]: KARAMA, emperor: ['kulon'] };
  expect(swapping(hands).until('bidding/bid').actions(H)).not.toContain('swap-hands');
  expect(swapping(hands, { phase: 'movement' }).actions(H)).not.toContain('swap-hands');
});
