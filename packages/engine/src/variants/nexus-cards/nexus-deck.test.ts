import { expect, test } from 'vitest';
import { FACTION_IDS } from '../../data/factions.js';
import { bid, cardOf, fighting, holding, loadError, use, worldsFor } from '../../testing/nexus.js';
import { newGame, play } from '../../testing/table.js';
import { nexusModeOf } from './nexus-deck.js';

const SIX = ['atreides', 'fremen', 'emperor', 'harkonnen', 'ixians', 'tleilaxu'];
const DRAW = { type: 'draw-nexus-card' };
const piles = (game) => game.table.slices['nexus-cards'];
const deckOf = (game) => game.state.hidden.slices['nexus-deck'];

function afterWorm(setup = {}, nexusCards = {}) {
  return play({
    factions: SIX,
    modules: ['nexus-cards'],
    phase: 'blow',
    alliances: [['atreides', 'fremen']],
    lastTerritories: ['red-chasm'],
    spiceDeck: ['shai-hulud', 'old-gap'],
    ...setup,
    pieces: { nexusCards },
  });
}

/** Who is asked to draw before the phase ends, when all decline. */
function drawers(game) {
  const asked = [];
  game.playUntil(() => {
    if (game.decision === 'nexus-drawing/draw') asked.push(...game.asked);
    return game.table.phase !== 'blow';
  });
  return asked;
}

test('NEXUS-1 all 12 cards are shuffled at setup, whoever is seated, and none is dealt', () => {
  const config = { rules: 'basic', factions: ['guild', 'emperor'] };
  const [one, other] = ['a', 'b'].map((seed) => newGame({ ...config, modules: ['nexus-cards'] }, seed));
  expect(deckOf(one).toSorted()).toEqual(FACTION_IDS.toSorted());
  expect(deckOf(one)).not.toEqual(deckOf(other));
  expect(piles(one).holders).toEqual([]);
  expect(deckOf(newGame(config))).toBeUndefined();
});

test('NEXUS-2 a Nexus card takes no room in the hand, and is not lost with treachery cards', () => {
  const hands = { emperor: ['shield', 'shield', 'shield'] };
  const game = holding('emperor', 'ixians', ['emperor', 'guild'], { phase: 'bidding', hands });
  bid(game, 'emperor', 1).untilEvent('lot-sold');
  expect([game.table.factions.emperor.handSize, cardOf(game, 'emperor')]).toEqual([4, 'ixians']);

  const discarding = fighting('emperor', 'guild', ['guild', 'emperor'], { hands }).plans({
    emperor: { defense: 'shield' },
    guild: { dial: 5 },
  });
  expect([discarding.finishBattle().table.discarded, cardOf(discarding, 'emperor')]).toEqual([['shield'], 'guild']);
});

test('NEXUS-3 who holds a card is public and which is secret; an empty deck is made anew from the pile', () => {
  const discard = FACTION_IDS.filter((card) => card !== 'guild');
  const game = afterWorm({}, { deck: ['guild'], discard }).actWhenAsked('emperor', DRAW);
  expect(piles(game).holders).toEqual(['emperor']);
  expect(cardOf(game, 'emperor')).toBe('guild');
  expect(JSON.stringify([game.view('harkonnen'), game.seenBy('harkonnen')])).not.toContain('"guild"');
  game.act('harkonnen', DRAW);
  expect([piles(game).discard.length, deckOf(game).length]).toEqual([0, 10]);
  expect(discard).toContain(cardOf(game, 'harkonnen'));
});

test('NEXUS-3 sampled worlds deal the unseen cards, and a save with a card twice or an allied holder is refused', () => {
  const game = holding('emperor', 'ixians', ['emperor', 'guild', 'fremen'], { phase: 'bidding' });
  const guesses = (seat) => new Set(worldsFor(game, seat).map(({ secrets }) => secrets.emperor.slices['nexus-card']));
  expect([...guesses('emperor')]).toEqual(['ixians']);
  expect(guesses('guild').size).toBeGreaterThan(2);
  expect(loadError(game, ({ hidden }) => hidden.slices['nexus-deck'].push('ixians'))).toContain('one ixians too many');
  const ally = ({ table: { factions } }) => ([factions.emperor.ally, factions.guild.ally] = ['guild', 'emperor']);
  expect(loadError(game, ally)).toContain('a holder has an ally');
});

test('NEXUS-4 NEXUS-5 Example 38.1 the unallied draw in storm order, after a Nexus that leaves an alliance', () => {
  expect(drawers(afterWorm())).toEqual(['emperor', 'harkonnen', 'ixians', 'tleilaxu']);
  expect(drawers(afterWorm({ alliances: [] }))).toEqual([]);
  expect(drawers(afterWorm({ spiceDeck: ['old-gap'] }))).toEqual([]);
  expect(drawers(afterWorm({ turn: 1 }))).toEqual([]);
});

test('NEXUS-4 two Nexuses in a phase give one drawing step, after both blows', () => {
  const spiceDeck = ['shai-hulud', 'old-gap', 'shai-hulud', 'south-mesa'];
  const game = afterWorm({ rules: 'advanced', lastTerritories: ['red-chasm', 'broken-land'], spiceDeck });
  game.until('nexus-drawing/draw');
  expect([game.eventsOf('nexus-began').length, game.eventsOf('spice-blown').length]).toEqual([2, 2]);
  expect(drawers(game)).toHaveLength(4);
});

test('NEXUS-5 a holder keeps its card, or discards it face up and draws', () => {
  const game = afterWorm({}, { held: { emperor: 'guild', harkonnen: 'choam' }, deck: ['richese'] });
  game.until('nexus-drawing/draw').pass('emperor').act('harkonnen', DRAW);
  expect([cardOf(game, 'emperor'), cardOf(game, 'harkonnen'), piles(game).discard]).toEqual([
    'guild',
    'richese',
    ['choam'],
  ]);
});

test('NEXUS-6 Example 38.2 only a card of its own faction, just drawn, may be drawn again', () => {
  const game = afterWorm({}, { held: { ixians: 'ixians' }, deck: ['guild', 'harkonnen', 'emperor', 'choam'] });
  expect(game.actWhenAsked('emperor', DRAW).asked).toEqual(['harkonnen']);
  expect(game.act('harkonnen', DRAW).decision).toBe('nexus-drawing/redraw');
  expect(game.view('emperor').awaiting).toEqual([]);
  expect(game.act('harkonnen', DRAW).asked).toEqual(['ixians']);
  expect([cardOf(game, 'harkonnen'), piles(game).discard]).toEqual(['emperor', ['harkonnen']]);
  expect(game.act('ixians', DRAW).asked).toEqual(['tleilaxu']);
  const modes = ['guild', 'emperor', 'harkonnen'].map((card) => nexusModeOf(game.table, 'harkonnen', card));
  expect(modes).toEqual(['secret-ally', 'betrayal', 'cunning']);
});

test('NEXUS-7 Example 38.1 those who ally discard their cards, and a refused offer discards nothing', () => {
  const game = afterWorm({}, { held: { emperor: 'guild', harkonnen: 'choam' } });
  game.actWhenAsked('emperor', { type: 'offer-alliance', to: 'harkonnen' }).pass('harkonnen');
  expect(piles(game).holders).toHaveLength(2);
  game.act('harkonnen', { type: 'offer-alliance', to: 'emperor' }).act('emperor', { type: 'accept-alliance' });
  expect([piles(game).holders, piles(game).discard.toSorted()]).toEqual([[], ['choam', 'guild']]);
});

test('NEXUS-8 a card has one mode: by whether its faction is the holder, seated or absent', () => {
  const plays = (holder, factions) => {
    const game = fighting(holder, 'atreides', factions);
    if (factions.includes('atreides')) game.actWhenAsked('atreides', { type: 'prescience', element: 'dial' });
    game.playUntil(() => game.decision.startsWith('nexus-'));
    return game.actions(holder).filter((type) => type.startsWith('nexus-'));
  };
  expect(plays('atreides', ['atreides', 'guild'])).toEqual(['nexus-second-element']);
  expect(plays('guild', ['atreides', 'guild'])).toEqual(['nexus-stop-prescience']);
  expect(plays('guild', ['emperor', 'guild'])).toEqual(['nexus-prescience']);
});

test('NEXUS-9 NEXUS-12 a play is optional, free and public, and Karama cannot cancel it', () => {
  const start = () => fighting('guild', 'atreides', ['emperor', 'guild'], { hands: { emperor: ['karama'] } });
  expect(cardOf(start().untilEvent('battle-resolved'), 'guild')).toBe('atreides');
  const game = use(start(), 'guild', 'prescience', { element: 'dial' });
  expect(game.decision).toBe('prescience/answer');
  expect(game.chronicle('spectator')).toContain(
    'Guild played the Atreides Nexus card (Secret Ally) to use Prescience.',
  );
  expect([cardOf(game, 'guild'), piles(game).discard, game.spice('guild')]).toEqual([null, ['atreides'], 5]);
});

test('NEXUS-10 a play at the wrong time, or of a card not held, is refused and changes nothing', () => {
  const game = holding('guild', 'atreides', ['emperor', 'guild'], { phase: 'bidding' });
  game.refusal('guild', { type: 'nexus-prescience', element: 'dial' }, 'not-asked');
  game.refusal('guild', { type: 'nexus-ask-about-traitors', target: 'emperor' }, 'not-asked');
  expect(cardOf(game, 'guild')).toBe('atreides');
});

test('NEXUS-11 a Secret Ally is no ally, and gives no other power of its faction', () => {
  const game = holding('guild', 'atreides', ['guild', 'emperor'], { phase: 'bidding' });
  expect([game.table.factions.guild.ally, game.view('guild').secrets.peeks.lot]).toEqual([null, null]);
  const forces = { guild: { arrakeen: 1, carthag: 1, 'sietch-tabr': 1 } };
  const won = holding('guild', 'atreides', ['guild', 'emperor', 'fremen'], { phase: 'mentat', forces });
  expect(won.table.result).toMatchObject({ winners: ['guild'], kind: 'strongholds' });
});

test('NEXUS-14 other seats see the same whether the holder declines a play or has another card', () => {
  const record = (card) => {
    const game = fighting('fremen', card, ['atreides', 'guild', 'fremen']);
    game.actWhenAsked('atreides', { type: 'prescience', element: 'dial' });
    const asked = game.asked.includes('fremen');
    if (asked) expect(game.view('guild').awaiting).toEqual([]);
    game.until('prescience/answer');
    return { asked, seen: [game.view('guild'), game.view('spectator'), game.seenBy('guild')] };
  };
  const [could, couldNot] = [record('atreides'), record('ixians')];
  expect([could.asked, couldNot.asked]).toEqual([true, false]);
  expect(could.seen).toEqual(couldNot.seen);
});

test.each([
  ['ixians', true],
  ['choam', false],
])('CARD-20 Truthtrance about the %s Nexus card is answered %s, and binds sampled worlds', (faction, answer) => {
  const game = holding('emperor', 'ixians', ['guild', 'emperor'], {
    phase: 'bidding',
    hands: { guild: ['truthtrance'] },
  });
  game.act('guild', { type: 'truthtrance', target: 'emperor', statement: 'holds-nexus-card', faction });
  expect(game.eventsOf('truthtrance-answered')).toMatchObject([{ answer }]);
  for (const { secrets } of worldsFor(game, 'guild', 20))
    expect(secrets.emperor.slices['nexus-card'] === faction).toBe(answer);
});
