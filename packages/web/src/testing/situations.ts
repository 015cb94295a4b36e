import type { ScenarioDescription } from '@arrakis/engine';

/** A position from which random play soon comes to some rare actions. It is played only while one of them is missing. */
export interface Situation extends Omit<ScenarioDescription, 'rules'> {
  leadsTo: RegExp;
  /** Actions that random play would take too long to hit on. */
  opening?: [ScenarioDescription['factions'][number], object][];
}

const battle = (one: string, other: string, territory = 'carthag') => ({
  phase: 'battle' as const,
  forces: { [one]: { [territory]: 5 }, [other]: { [territory]: 5 } },
});

const embassy = (token: string, leadsTo: RegExp): Situation => ({
  leadsTo,
  factions: ['harkonnen', 'ecaz', 'guild'],
  phase: 'movement',
  tanks: { ecaz: 3 },
  leaders: { 'sanya-ecaz': 'dead' },
  hands: { ecaz: ['shield'], harkonnen: ['lasgun'] },
  traitors: { harkonnen: ['guild-rep'] },
  pieces: { ambassadors: { [token]: 'carthag' } },
  opening: [['harkonnen', { type: 'ship', to: 'carthag:11', forces: { 'reserves/regular': 1 } }]],
});

const trap = (token: string, leadsTo: RegExp): Situation => ({
  leadsTo,
  factions: ['harkonnen', 'moritani'],
  phase: 'movement',
  hands: { moritani: ['shield', 'snooper', 'kulon', 'baliset'], harkonnen: ['lasgun'] },
  pieces: { terror: { [token]: 'carthag' } },
  opening: [['harkonnen', { type: 'ship', to: 'carthag:11', forces: { 'reserves/regular': 1 } }]],
});

const uncoveredBid: Situation = {
  leadsTo: /cover-bid/,
  factions: ['bene-gesserit', 'guild'],
  phase: 'bidding',
  spice: { 'bene-gesserit': 2, guild: 0 },
  hands: { 'bene-gesserit': ['baliset', 'kulon'], guild: ['karama'] },
  opening: [['bene-gesserit', { type: 'bid', amount: 9 }]],
};

export const SITUATIONS: Situation[] = [
  embassy('richese', /ambassador.*buy-card/),
  embassy('tleilaxu', /ambassador.*revive/),
  embassy('atreides', /see-hand/),
  embassy('harkonnen', /see-traitor/),
  embassy('choam', /ambassador.*sell-cards/),
  embassy('guild', /ship-free/),
  embassy('emperor', /ambassador.*take-spice/),
  embassy('bene-gesserit', /name-ambassador/),
  embassy('ecaz', /ambassador-effects/),
  trap('robbery', /terror-effects/),
  trap('sabotage', /terror-effects\/sabotage/),
  trap('extortion', /extortion/),
  uncoveredBid,
  {
    leadsTo: /cover-bid pay/,
    factions: ['bene-gesserit', 'guild', 'emperor'],
    phase: 'bidding',
    alliances: [['bene-gesserit', 'emperor']],
    spice: { 'bene-gesserit': 2, guild: 0, emperor: 30 },
    hands: { 'bene-gesserit': ['baliset'], guild: ['karama'], emperor: ['shield', 'shield', 'snooper', 'snooper'] },
    opening: [
      ['bene-gesserit', { type: 'bid', amount: 9 }],
      ['emperor', { type: 'allowance', amount: 20 }],
    ],
  },
  {
    leadsTo: /release-promise|-deal/,
    factions: ['guild', 'emperor'],
    phase: 'movement',
    opening: [['emperor', { type: 'offer-deal', to: 'guild', promise: 'ships-at-least', promiseAmount: 1 }]],
  },
  {
    leadsTo: /baliset|kulon|gamont|jubba|la-la-la|kull/,
    factions: ['choam', 'guild'],
    storm: 7,
    forces: { choam: { 'hole-in-the-rock:9': 3, 'old-gap:10': 2, carthag: 2 }, guild: { arrakeen: 4 } },
    tanks: { guild: 3 },
    hands: { choam: ['baliset', 'kulon', 'trip-to-gamont', 'jubba-cloak', 'la-la-la'] },
  },
  {
    leadsTo: /gamont/,
    factions: ['choam', 'guild'],
    phase: 'mentat',
    forces: { guild: { arrakeen: 4 } },
    hands: { choam: ['trip-to-gamont'] },
  },
  {
    leadsTo: /karama-stronghold|gather-spice/,
    factions: ['ixians', 'guild'],
    phase: 'movement',
    forces: { ixians: { 'hidden-mobile-stronghold': 4 } },
    boardSpice: { 'hagga-basin:13': 6 },
    hands: { ixians: ['karama'] },
    pieces: { mobileStronghold: 'hagga-basin:13' },
  },
  {
    leadsTo: /ixian-karama/,
    factions: ['ixians', 'guild'],
    phase: 'movement',
    forces: { ixians: { 'hidden-mobile-stronghold': 4, arrakeen: 1 } },
    hands: { ixians: ['karama'] },
    opening: [['ixians', { type: 'move', from: 'arrakeen', to: 'carthag:11', forces: { 'arrakeen:10/regular': 1 } }]],
  },
  {
    leadsTo: /navigators|tleilaxu-karama/,
    factions: ['emperor', 'guild', 'tleilaxu'],
    phase: 'revival',
    tanks: { emperor: 4 },
    hands: { guild: ['karama'], tleilaxu: ['karama'] },
  },
  {
    leadsTo: /karama-revive|makers\/call/,
    factions: ['emperor', 'fremen'],
    phase: 'blow',
    tanks: { emperor: 4 },
    leaders: { caid: 'dead' },
    hands: { emperor: ['karama'], fremen: ['karama'] },
  },
  {
    leadsTo: /hand-swap|swap-hands/,
    factions: ['harkonnen', 'guild'],
    phase: 'bidding',
    hands: { harkonnen: ['karama', 'kulon'], guild: ['lasgun'] },
  },
  {
    leadsTo: /see-plan|ecaz-karama/,
    factions: ['atreides', 'ecaz'],
    ...battle('atreides', 'ecaz'),
    hands: { atreides: ['karama'], ecaz: ['karama'] },
  },
  {
    leadsTo: /moritani-karama/,
    factions: ['emperor', 'moritani'],
    ...battle('emperor', 'moritani'),
    hands: { moritani: ['karama'], emperor: ['lasgun', 'snooper'] },
  },
  {
    leadsTo: /harass|reinforcements|undialed|suk-graduate/,
    factions: ['emperor', 'guild'],
    modules: ['ecaz-cards', 'leader-skills'],
    phase: 'battle',
    forces: { emperor: { 'pasty-mesa:5': { regular: 3, elite: 2 }, 'pasty-mesa:6': 3 }, guild: { 'pasty-mesa:5': 1 } },
    hands: { emperor: ['harass-and-withdraw', 'reinforcements'] },
    pieces: { skills: { 'suk-graduate': 'caid' } },
  },
  {
    leadsTo: /diplomat/,
    factions: ['emperor', 'guild'],
    modules: ['leader-skills'],
    ...battle('emperor', 'guild'),
    hands: { guild: ['kulon'], emperor: ['shield', 'stunner'] },
    pieces: { skills: { diplomat: 'esmar-tuek' } },
  },
  {
    leadsTo: /borrow-advantage/,
    factions: ['ixians', 'guild'],
    modules: ['stronghold-cards'],
    ...battle('ixians', 'guild', 'hidden-mobile-stronghold'),
    pieces: { strongholdCards: { 'hidden-mobile-stronghold': 'guild', carthag: 'guild', arrakeen: 'guild' } },
  },
  {
    leadsTo: /spice-split|joint-battles/,
    factions: ['ecaz', 'emperor', 'guild'],
    alliances: [['ecaz', 'emperor']],
    phase: 'battle',
    boardSpice: { 'red-chasm:7': 8 },
    forces: {
      ecaz: { 'red-chasm:7': 3, 'pasty-mesa:5': 2, 'pasty-mesa:6': 3 },
      emperor: { 'red-chasm:7': 3, 'pasty-mesa:5': 3 },
      guild: { 'pasty-mesa:5': 1 },
    },
  },
  {
    leadsTo: /steer-storm/,
    factions: ['emperor', 'guild'],
    modules: ['discoveries'],
    forces: { guild: { 'ecological-testing-station': 1 } },
    pieces: { discoveries: { sites: { 'ecological-testing-station': 'gara-kulon:8' } } },
  },
  {
    leadsTo: /nullentropy/,
    factions: ['richese', 'guild'],
    phase: 'movement',
    discards: ['shield', 'lasgun'],
    hands: { guild: ['nullentropy-box'] },
    opening: [['guild', { type: 'nullentropy-box' }]],
  },
];
