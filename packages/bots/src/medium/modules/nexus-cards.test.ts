import { HOUSE_RULE_IDS, type FactionId, type ScenarioDescription } from '@arrakis/engine';
import { describe, expect, test } from 'vitest';
import { candidates } from '../../learning/candidates.js';
import { positionAt } from '../../testing/play.js';
import { actionsIn, testChances, type Chance } from '../../testing/powers.js';

type Position = Omit<ScenarioDescription, 'factions'>;

/** The first faction holds this card. */
const holding = (card: FactionId, factions: FactionId[], position: Position): ScenarioDescription => ({
  ...position,
  factions,
  modules: ['nexus-cards', ...(position.modules ?? [])],
  pieces: { ...position.pieces, nexusCards: { held: { [factions[0]!]: card } } },
});

const battle = (one: FactionId, other: FactionId, territory = 'carthag', [own, theirs] = [6, 6]): Position => ({
  phase: 'battle',
  forces: { [one]: { [territory]: own }, [other]: { [territory]: theirs } },
});

/** A play for the holder's own battle, which is spent on a stronghold and not on bare sand. */
const forStronghold = (card: FactionId, seat: FactionId, type: string, more: Position = {}): Chance => ({
  title: `plays ${type} for a stronghold`,
  position: holding(card, [seat, 'fremen', 'guild'], { ...battle(seat, 'fremen'), ...more }),
  plays: { type },
  unless: battle(seat, 'fremen', 'red-chasm'),
});

/** A Betrayal of a battle power, which is spent on the holder's own battle and not on others'. */
const inOwnBattle = (card: FactionId, type: string, more: Position = {}, forces: unknown = 6): Chance => ({
  title: `plays ${type} in its own battle`,
  position: holding(card, ['guild', card, 'fremen'], {
    ...battle('guild', card, 'carthag', [6, forces as number]),
    ...more,
  }),
  others: 'medium',
  plays: { type },
  unless: battle('fremen', card, 'carthag', [6, forces as number]),
});

const AUCTION: Position = { phase: 'bidding', treacheryDeck: ['crysknife', 'shield', 'snooper', 'chaumas'] };
const FULL_HAND = ['lasgun', 'shield', 'snooper', 'hajr'] as const;
const GUILD_LEADERS = ['staban-tuek', 'master-bewt', 'esmar-tuek'] as const;
const NO_OTHERS: Position['leaders'] = { 'soo-soo-sook': 'dead', 'guild-rep': 'dead' };

describe('Betrayal', () =>
  testChances([
    inOwnBattle('atreides', 'nexus-stop-prescience'),
    inOwnBattle('bene-gesserit', 'nexus-stop-voice'),
    inOwnBattle('emperor', 'nexus-stop-sardaukar', {}, { regular: 2, elite: 3 }),
    inOwnBattle('harkonnen', 'nexus-cancel-traitor', { traitors: { harkonnen: [...GUILD_LEADERS, 'stilgar'] } }),
    inOwnBattle('choam', 'nexus-random-discard', { hands: { choam: ['crysknife'] } }),
    inOwnBattle(
      'tleilaxu',
      'nexus-cancel-face-dancer',
      { traitors: { tleilaxu: [...GUILD_LEADERS] }, leaders: { ...NO_OTHERS, zoal: 'dead' } },
      1,
    ),
    {
      title: "stops the Voice in others' battle when that could end the game",
      position: holding('bene-gesserit', ['guild', 'bene-gesserit', 'fremen'], {
        phase: 'battle',
        forces: { 'bene-gesserit': { carthag: 5, arrakeen: 5, 'sietch-tabr': 5 }, fremen: { carthag: 5 } },
      }),
      plays: { type: 'nexus-stop-voice' },
    },
    {
      title: 'takes a large fare, and lets a small one go',
      position: holding('guild', ['fremen', 'emperor', 'guild'], {
        phase: 'movement',
        spice: { emperor: 20, guild: 0 },
      }),
      others: 'medium',
      plays: { type: 'nexus-take-payment' },
      unless: { spice: { emperor: 2, guild: 0 } },
    },
    {
      title: "makes the Emperor pay for its ally's dear card",
      position: holding('emperor', ['guild', 'emperor', 'atreides', 'fremen'], {
        ...AUCTION,
        alliances: [['emperor', 'atreides']],
        spice: { atreides: 30, guild: 0, fremen: 0, emperor: 5 },
      }),
      others: 'medium',
      plays: { type: 'nexus-emperor-pays' },
      unless: { spice: { atreides: 3, guild: 0, fremen: 0, emperor: 0 } },
    },
    {
      title: 'diverts a large payment to Richese',
      position: holding('richese', ['guild', 'richese', 'emperor'], {
        ...AUCTION,
        spice: { emperor: 30, guild: 0, richese: 0 },
      }),
      others: 'medium',
      plays: { type: 'nexus-divert-payment' },
      unless: { spice: { emperor: 4, guild: 0, richese: 0 } },
    },
    {
      title: 'stops Richese buying from its own cache',
      position: holding('richese', ['guild', 'richese', 'emperor'], {
        ...AUCTION,
        spice: { emperor: 4, guild: 0, richese: 30 },
      }),
      others: 'medium',
      plays: { type: 'nexus-stop-purchase' },
    },
    {
      title: "stops the Ixians' look at the row",
      position: holding('ixians', ['guild', 'ixians'], AUCTION),
      plays: { type: 'nexus-stop-row-look' },
      unless: { hands: { guild: FULL_HAND } },
    },
    {
      title: 'stops Technology, having kept the card for it',
      position: holding('ixians', ['guild', 'ixians', 'emperor'], {
        ...AUCTION,
        hands: { guild: FULL_HAND, ixians: ['kulon'] },
      }),
      others: 'medium',
      plays: { type: 'nexus-stop-technology' },
    },
    {
      title: 'stops the Fremen riding a worm',
      position: holding('fremen', ['guild', 'fremen', 'emperor'], {
        phase: 'blow',
        spiceDeck: ['shai-hulud'],
        lastTerritories: ['red-chasm', 'old-gap'],
        forces: { fremen: { 'red-chasm': 8 } },
      }),
      plays: { type: 'nexus-stop-worm-rides' },
    },
    {
      title: 'stops a Fremen march on its own forces',
      position: holding('fremen', ['guild', 'fremen', 'emperor'], {
        phase: 'movement',
        spice: { guild: 0, emperor: 0 },
        tanks: { fremen: { regular: 5, elite: 3 } },
        forces: { fremen: { 'the-great-flat': 12 }, guild: { 'sietch-tabr': 1 }, emperor: { 'habbanya-sietch': 15 } },
      }),
      others: 'medium',
      plays: { type: 'nexus-stop-desert-speed' },
      unless: { forces: { fremen: { 'the-great-flat': 12 } } },
    },
    {
      title: "sends Ecaz's ally home from a stronghold",
      position: holding('ecaz', ['guild', 'ecaz', 'emperor'], {
        phase: 'revival',
        alliances: [['ecaz', 'emperor']],
        forces: { ecaz: { carthag: 1 }, emperor: { carthag: 8 } },
      }),
      plays: { type: 'nexus-send-ally-home', territory: 'carthag' },
      unless: { forces: { ecaz: { 'red-chasm': 1 }, emperor: { 'red-chasm': 8 } } },
    },
    {
      title: 'removes the Terror token that it is about to set off',
      position: holding('moritani', ['guild', 'moritani', 'emperor'], {
        phase: 'movement',
        pieces: { terror: { robbery: 'carthag', assassination: 'arrakeen' } },
      }),
      plays: { type: 'nexus-remove-terror' },
      unless: { spice: { guild: 0 } },
    },
  ]));

describe('Cunning', () =>
  testChances([
    forStronghold('atreides', 'atreides', 'nexus-second-element'),
    forStronghold('emperor', 'emperor', 'nexus-count-as-sardaukar'),
    forStronghold('ixians', 'ixians', 'nexus-strong-suboids'),
    forStronghold('ecaz', 'ecaz', 'nexus-take-duke'),
    {
      title: 'flips advisors after its move, beside a weak garrison',
      position: holding('bene-gesserit', ['bene-gesserit', 'guild', 'emperor'], {
        phase: 'movement',
        spice: { 'bene-gesserit': 8 },
        tanks: { 'bene-gesserit': 12 },
        forces: { 'bene-gesserit': { 'habbanya-sietch': { advisor: 8 } }, guild: { 'habbanya-sietch': 1 } },
      }),
      from: 'shipment/ship',
      plays: { type: 'nexus-flip-advisors', territories: ['habbanya-sietch'] },
      unless: { forces: { 'bene-gesserit': { 'habbanya-sietch': { advisor: 2 } }, guild: { 'habbanya-sietch': 15 } } },
    },
    {
      title: 'rides a distant worm with forces that stand on sand',
      position: holding('fremen', ['fremen', 'guild', 'emperor'], {
        phase: 'blow',
        spiceDeck: ['shai-hulud'],
        lastTerritories: ['red-chasm', 'old-gap'],
        forces: { fremen: { 'the-greater-flat': 8 } },
      }),
      plays: { type: 'nexus-distant-worm' },
      unless: { forces: { fremen: { 'sietch-tabr': 8 } } },
    },
    {
      title: 'ships a second time while it has the means',
      position: holding('guild', ['guild', 'emperor', 'fremen'], {
        phase: 'movement',
        spice: { guild: 30 },
        forces: { guild: { 'tueks-sietch': 5 } },
      }),
      plays: { type: 'nexus-second-shipment' },
      unless: { spice: { guild: 1 } },
    },
    {
      title: 'exchanges a traitor card that can betray nobody',
      position: holding('harkonnen', ['harkonnen', 'guild'], {
        phase: 'battle',
        traitors: { harkonnen: ['feyd-rautha'] },
      }),
      plays: { type: 'nexus-exchange-traitor' },
      unless: { traitors: { harkonnen: ['staban-tuek'] } },
    },
    {
      title: 'renews its revealed Face Dancers before the battles',
      position: holding('tleilaxu', ['tleilaxu', 'guild'], {
        phase: 'battle',
        traitors: { tleilaxu: [...GUILD_LEADERS] },
        shownTraitors: { tleilaxu: ['staban-tuek'] },
      }),
      plays: { type: 'nexus-renew-face-dancers' },
    },
    {
      title: 'plays a spare card as Kulon, but not its only weapon',
      position: holding('choam', ['choam', 'guild', 'emperor'], {
        phase: 'movement',
        spice: { choam: 0 },
        forces: { choam: { 'the-great-flat': 6 } },
        hands: { choam: ['crysknife', 'family-atomics'] },
      }),
      plays: { type: 'kulon', card: 'family-atomics' },
      unless: { hands: { choam: ['crysknife'] } },
    },
    {
      title: 'ships two No-Field tokens while it has the forces for both',
      position: holding('richese', ['richese', 'guild', 'emperor'], { phase: 'movement', spice: { richese: 1 } }),
      plays: { route: 'no-field', token: 3, revealedToken: 5 },
      unless: { tanks: { richese: 16 } },
    },
    {
      title: 'lays a second Terror token in the busiest stronghold',
      position: holding('moritani', ['moritani', 'guild', 'emperor'], {
        phase: 'mentat',
        forces: { emperor: { carthag: 3 } },
        pieces: { terror: { robbery: 'carthag' } },
      }),
      plays: { type: 'nexus-place-terror', to: 'carthag' },
      unless: { forces: { emperor: { arrakeen: 3 } } },
    },
    {
      title: "earns Grumman's spice with no Terror token on the board",
      position: holding('moritani', ['moritani', 'guild', 'emperor'], { phase: 'collection', modules: ['homeworlds'] }),
      plays: { type: 'nexus-add-terror' },
    },
  ]));

describe('Secret Ally', () =>
  testChances([
    forStronghold('atreides', 'emperor', 'nexus-prescience'),
    forStronghold('bene-gesserit', 'emperor', 'nexus-voice'),
    forStronghold('ecaz', 'emperor', 'nexus-ask-about-traitors'),
    ...(
      [
        ['emperor', 'nexus-extra-revivals'],
        ['fremen', 'nexus-free-revivals'],
        ['tleilaxu', 'nexus-revive'],
      ] as const
    ).map(([card, type]) => ({
      title: `plays ${type} for full Tanks`,
      position: holding(card, ['guild', 'atreides'], { phase: 'revival', tanks: { guild: 8 } }),
      plays: { type },
      unless: { tanks: { guild: 1 } },
    })),
    {
      title: 'keeps the price of a dear card',
      position: holding('emperor', ['atreides', 'harkonnen'], { ...AUCTION, spice: { atreides: 30, harkonnen: 12 } }),
      others: 'medium',
      plays: { type: 'nexus-keep-price' },
      unless: { spice: { atreides: 3, harkonnen: 0 } },
    },
    {
      title: 'replaces a useless card that it has bought',
      position: holding('ixians', ['guild', 'emperor'], { phase: 'bidding', treacheryDeck: ['baliset', 'kulon'] }),
      plays: { type: 'nexus-replace-card' },
      unless: { treacheryDeck: ['crysknife', 'shield'] },
    },
    {
      title: 'survives a worm',
      position: holding('fremen', ['guild', 'emperor'], {
        phase: 'blow',
        spiceDeck: ['shai-hulud'],
        lastTerritories: ['red-chasm', 'old-gap'],
        forces: { guild: { 'red-chasm': 8 } },
      }),
      plays: { type: 'nexus-survive-worms' },
    },
    {
      title: "ships an army at the Guild's price",
      position: holding('guild', ['emperor', 'atreides', 'fremen'], { phase: 'movement', spice: { emperor: 5 } }),
      plays: { guildCard: true },
      unless: { spice: { emperor: 1 } },
    },
    {
      title: 'ships across the planet',
      position: holding('guild', ['atreides', 'emperor', 'fremen'], {
        phase: 'movement',
        tanks: { atreides: 14 },
        forces: { atreides: { 'false-wall-east:7': 6 } },
      }),
      plays: { route: 'nexus-cross' },
      unless: { spice: { atreides: 0 } },
    },
    {
      title: 'ships five forces as one',
      position: holding('richese', ['atreides', 'emperor', 'fremen'], { phase: 'movement', spice: { atreides: 1 } }),
      plays: { route: 'nexus-five-as-one', forces: { 'reserves/regular': 5 } },
      unless: { tanks: { atreides: 19 } },
    },
    {
      title: 'sells a Worthless card',
      position: holding('choam', ['guild', 'emperor'], { phase: 'collection', hands: { guild: ['baliset'] } }),
      plays: { type: 'nexus-sell-worthless', card: 'baliset' },
    },
    {
      title: "sees a beaten foe's card",
      position: holding('choam', ['emperor', 'guild'], {
        ...battle('emperor', 'guild', 'carthag', [12, 1]),
        hands: { guild: ['hajr'] },
      }),
      plays: { type: 'nexus-see-card' },
    },
    {
      title: 'keeps a weapon from a lost battle',
      position: holding('moritani', ['guild', 'emperor'], {
        ...battle('guild', 'emperor'),
        hands: { guild: ['crysknife', 'snooper'] },
        traitors: { emperor: [...GUILD_LEADERS] },
        leaders: NO_OTHERS,
      }),
      plays: { type: 'nexus-keep-card' },
    },
    {
      title: 'exchanges a poor traitor card',
      position: holding('harkonnen', ['guild', 'emperor'], { phase: 'mentat', traitors: { guild: ['guild-rep'] } }),
      plays: { type: 'nexus-exchange-two-traitors' },
      unless: { traitors: { guild: ['hasimir-fenring'] } },
    },
  ]));

test.each([
  ['medium', []],
  ['hard', []],
  ['medium', HOUSE_RULE_IDS],
  ['hard', HOUSE_RULE_IDS],
])('%s puts back the two worst of its three traitor cards (case %#)', (level, houseRules) => {
  const position = holding('harkonnen', ['guild', 'emperor'], {
    phase: 'mentat',
    houseRules,
    traitors: { guild: ['guild-rep'] },
    traitorDeck: ['hasimir-fenring', 'bashar'],
  });
  const putBack = actionsIn(level, position, 'guild').find(({ type }) => type === 'return-traitors');
  expect(putBack?.traitors).toEqual(['guild-rep', 'bashar']);
});

test.each(['medium', 'hard'])('%s keeps a good Nexus card, and changes a poor one', (level) => {
  const draws = (card: FactionId) => {
    const position = holding(card, ['guild', 'emperor', 'fremen'], {
      phase: 'blow',
      spiceDeck: ['shai-hulud'],
      alliances: [['emperor', 'fremen']],
    });
    return actionsIn(level, position, 'guild').some(({ type }) => type === 'draw-nexus-card');
  };
  expect([draws('atreides'), draws('fremen')]).toEqual([false, true]);
});

test("a learner is offered the shipments that the Guild's and Richese's cards allow", () => {
  const offered = (card: FactionId, seat: FactionId) =>
    candidates(positionAt(holding(card, [seat, 'emperor'], { phase: 'movement' }), seat, 'shipment/ship').view(seat));
  expect(offered('guild', 'atreides')).toContainEqual(expect.objectContaining({ guildCard: true }));
  expect(offered('richese', 'richese')).toContainEqual(expect.objectContaining({ revealedToken: 5 }));
});
