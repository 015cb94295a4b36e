import { expect, test } from 'vitest';
import {
  battleTerms,
  commandReaches,
  pendingBattles,
  quoteBid,
  type CardId,
  type FactionId,
  type ScenarioDescription,
} from '../../index.js';
import { battleIn } from '../../testing/battles.js';
import { cancelNext, decisionsUntil, KARAMA } from '../../testing/factions.js';
import { play, type TestTable } from '../../testing/table.js';

type More = Partial<ScenarioDescription>;

const BG = 'bene-gesserit';
const lasting = (more: More) =>
  play({
    factions: ['guild', 'atreides', 'emperor'],
    houseRules: ['karama-lasts-phase'],
    hands: { guild: KARAMA },
    ...more,
  });
const buy = (game: TestTable, seat: FactionId) => game.actWhenAsked(seat, { type: 'bid', amount: 2 });

test('HOUSE-12 one card stops the Atreides look at every remaining auction, and no longer', () => {
  const game = cancelNext(lasting({ phase: 'bidding' }), 'guild', 'auction-foresight');
  buy(game, 'emperor').untilEvent('lot-sold');
  const looks = () => game.eventsOf('peeked').filter(({ what }) => what === 'lot').length;
  expect([game.table.auction !== null, looks()]).toEqual([true, 0]);
  game.untilPhase('bidding');
  expect(looks()).toBe(1);
});

test('HOUSE-12 an income stays cancelled with no further window, and is quoted so', () => {
  const game = buy(
    lasting({ factions: ['guild', 'emperor', 'fremen'], phase: 'bidding', hands: { guild: ['karama', 'karama'] } }),
    'fremen',
  );
  cancelNext(game, 'guild', 'auction-income').until('bidding/bid');
  expect(quoteBid(game.view('guild'), { amount: 2 }).receivers).toMatchObject([{ to: 'bank' }]);
  buy(game, 'guild');
  expect(decisionsUntil(game, () => game.eventsOf('lot-sold').length === 2)).not.toContain('karama/window');
  expect(game.spice('emperor')).toBe(10);
});

test('HOUSE-12 the Tleilaxu lose the spice for later free revivals too', () => {
  const game = lasting({
    factions: ['guild', 'emperor', 'tleilaxu'],
    phase: 'revival',
    tanks: { guild: 3, emperor: 3 },
  });
  const three = { type: 'revive-forces', forces: { regular: 3 } };
  cancelNext(game.actWhenAsked('guild', three), 'guild', 'revival-income')
    .actWhenAsked('emperor', three)
    .untilPhase('movement');
  expect([game.tanks('emperor'), game.spice('tleilaxu')]).toEqual([0, 5]);
});

const twoBattles = (one: FactionId, other: FactionId, more: More = {}) =>
  lasting({
    rules: 'advanced',
    factions: ['guild', ...new Set([one, other, ...(more.factions ?? [])])],
    phase: 'battle',
    alliances: more.alliances,
    forces: {
      guild: { arrakeen: 1, carthag: 1 },
      [one]: { arrakeen: { regular: 5 } },
      ...(one === other ? { [one]: { arrakeen: 5, carthag: 5 } } : { [other]: { carthag: 5 } }),
    },
  });
const restOfPhase = (game: TestTable) => decisionsUntil(game, () => game.table.phase !== 'battle');

test("HOUSE-12 the Voice is gone for the remaining battles, the ally's too", () => {
  const game = twoBattles(BG, 'emperor', { alliances: [[BG, 'emperor']] }).actWhenAsked(BG, {
    type: 'voice',
    order: 'must-not-play',
    entry: 'lasgun',
  });
  expect(restOfPhase(cancelNext(game, 'guild', 'voice'))).not.toContain('bene-gesserit-voice/command');
  expect(game.eventsOf('battle-resolved')).toHaveLength(2);
});

test('HOUSE-12 a capture is not offered again', () => {
  const game = twoBattles('harkonnen', 'harkonnen')
    .plans({ harkonnen: { dial: 2.5 } })
    .actWhenAsked('harkonnen', { type: 'capture' });
  cancelNext(game, 'guild', 'capture').plans({ harkonnen: { dial: 2.5 } });
  expect(restOfPhase(game)).not.toContain('captives/capture');
  expect(game.eventsOf('battle-resolved').map(({ winner }) => winner)).toEqual(['harkonnen', 'harkonnen']);
});

test('HOUSE-12 a supposed battle knows what stays cancelled', () => {
  const game = cancelNext(twoBattles('fremen', 'fremen'), 'guild', 'free-support');
  const other = pendingBattles(game.table).find(({ territory }) => territory !== game.table.battle!.territory);
  expect(battleTerms(game.view('guild'), other).sides[1].worth).toMatchObject([{ unsupported: 0.5 }]);
});

test('HOUSE-12 KARAMA-9 still cancels one Worthless card only', () => {
  const game = lasting({
    rules: 'advanced',
    factions: [BG, 'guild', 'atreides'],
    phase: 'bidding',
    hands: { guild: KARAMA, [BG]: ['baliset', 'kulon'] },
  });
  cancelNext(cancelNext(game, BG, 'auction-foresight'), 'guild', 'worthless-karama');
  cancelNext(game, BG, 'auction-foresight');
  expect(game.eventsOf('power-cancelled').map(({ power }) => power)).toEqual(['worthless-karama', 'auction-foresight']);
});

const voiced = (order: string, entry: string, hand: CardId[], more: More = {}) =>
  battleIn('carthag', {
    factions: ['guild', BG],
    modules: ['ixian-cards'],
    houseRules: ['voice-names-cards'],
    hands: { guild: hand },
    ...more,
  })
    .actWhenAsked(BG, { type: 'voice', order, entry })
    .until('plan/plan');
const plan = (cards: object) => ({ type: 'plan', leader: 'staban-tuek', dial: 0, ...cards });

test.each([
  ['poison-weapon', 'weapon', 'basilia-weapon', 'poison-tooth'],
  ['projectile-weapon', 'weapon', 'hunter-seeker', 'poison-blade'],
  ['projectile-defense', 'defense', 'shield', 'shield-snooper'],
  ['poison-defense', 'defense', 'snooper', 'chemistry'],
])('HOUSE-13 %s in the %s slot reaches %s, and %s only by its own name', (entry, slot, ordinary, special) => {
  const barred = voiced('must-not-play', entry, [ordinary, special]);
  const command = { target: 'guild', order: 'must-not-play', entry };
  expect([ordinary, special].map((card) => commandReaches(barred.view(BG), command, card, slot))).toEqual([
    true,
    false,
  ]);
  barred.refusal('guild', plan({ [slot]: ordinary }), 'voice');
  barred.act('guild', plan({ [slot]: special }));
  voiced('must-play', entry, [ordinary, special]).refusal('guild', plan({ [slot]: special }), 'voice');
  voiced('must-play', entry, [special]).act('guild', plan({}));
  voiced('must-not-play', special, [special]).refusal('guild', plan({ [slot]: special }), 'voice');
});
