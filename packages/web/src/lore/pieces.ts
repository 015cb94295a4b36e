import { FACTION_IDS, FACTIONS, type FactionId } from '@arrakis/engine';
import type { GlyphName } from '../art/Glyph';
import { modesInOrder, NEXUS_LORE } from './nexus';

export interface PieceLore {
  name: string;
  text: string;
  rule: string;
}

interface Family {
  /** What one of them is called. */
  title: string;
  glyph: GlyphName;
  /** How the whole family works. */
  text: string;
  rule: string;
  members: Record<string, PieceLore>;
}

const piece = (name: string, rule: string, text: string): PieceLore => ({ name, rule, text });

const cardSkill = (name: string, rule: string, card: string): PieceLore =>
  piece(name, rule, `With ${card}: +3 to this leader, or +1 to any other.`);

function nexusCard(faction: FactionId): PieceLore {
  const modes = modesInOrder.map(([mode, name]) => `${name}: ${NEXUS_LORE[faction][mode][0]}`);
  return piece(FACTIONS[faction].name, 'NEXUS-8', modes.join(' '));
}

/** The expansions' tokens and small decks. */
export const FAMILIES = {
  ambassador: {
    title: 'Ambassador',
    glyph: 'banner',
    rule: 'ECAZ-7',
    text: 'Ecaz may trigger it when a faction enters its stronghold, unless that is Ecaz, its ally or the faction shown.',
    members: {
      ecaz: piece('Ecaz', 'ECAZ-12', 'Gain Duke Vidal, or offer the entrant an alliance.'),
      atreides: piece('Atreides', 'ECAZ-14', 'See the entrant’s hand.'),
      'bene-gesserit': piece('Bene Gesserit', 'ECAZ-15', 'Copy an Ambassador from the pool.'),
      choam: piece('CHOAM', 'ECAZ-16', 'Discard any cards for 3 spice each.'),
      emperor: piece('Emperor', 'ECAZ-17', 'Take 5 spice.'),
      fremen: piece('Fremen', 'ECAZ-18', 'Move one group any distance.'),
      harkonnen: piece('Harkonnen', 'ECAZ-19', 'See one of the entrant’s traitors.'),
      ixians: piece('Ixian', 'ECAZ-20', 'Discard a card and draw another.'),
      richese: piece('Richese', 'ECAZ-21', 'Buy the top card of the deck for 3 spice.'),
      guild: piece('Guild', 'ECAZ-22', 'Send up to 4 reserves to the board, free.'),
      tleilaxu: piece('Tleilaxu', 'ECAZ-23', 'Revive a leader or up to 4 forces, free.'),
    },
  },
  terror: {
    title: 'Terror token',
    glyph: 'skull',
    rule: 'MORI-10',
    text: 'Moritani may reveal it when another faction enters its territory. Until then only Moritani knows which it is.',
    members: {
      assassination: piece(
        'Assassination',
        'MORI-13',
        'Kill one of the entrant’s leaders at random, for its strength in spice.',
      ),
      atomics: piece('Atomics', 'MORI-14', 'Kill every force there. Nobody may ship there again.'),
      extortion: piece('Extortion', 'MORI-17', 'Gain 5 spice. The token comes back unless someone pays 3.'),
      robbery: piece('Robbery', 'MORI-18', 'Take half the entrant’s spice, or draw a card.'),
      sabotage: piece('Sabotage', 'MORI-19', 'Discard one of the entrant’s cards at random.'),
      'sneak-attack': piece('Sneak Attack', 'MORI-20', 'Send in up to 5 reserves, free.'),
    },
  },
  discovery: {
    title: 'Discovery token',
    glyph: 'compass',
    rule: 'DISC-4',
    text: 'It lies face down until a faction with forces in its territory reveals it.',
    members: {
      'jacurutu-sietch': piece(
        'Jacurutu Sietch',
        'DISC-21',
        'A stronghold. Winning a battle here pays for undialed enemy forces.',
      ),
      cistern: piece('Cistern', 'DISC-23', 'Its occupant collects 2 spice a turn.'),
      'ecological-testing-station': piece(
        'Ecological Testing Station',
        'DISC-24',
        'Its occupant may change the storm’s move by 1.',
      ),
      shrine: piece('Shrine', 'DISC-25', 'Its occupant may play Truthtrance as Karama, and Karama as Truthtrance.'),
      'orgiz-processing-station': piece(
        'Orgiz Processing Station',
        'DISC-26',
        'Its occupant takes 1 spice from each pile that others collect.',
      ),
      'treachery-card-stash': piece('Treachery Card Stash', 'DISC-27', 'Draw a treachery card.'),
      'spice-stash': piece('Spice Stash', 'DISC-28', 'Take 7 spice.'),
      ornithopter: piece('Ornithopter', 'DISC-29', 'Once, on a later turn, move a group 3 territories.'),
    },
  },
  tech: {
    title: 'Tech token',
    glyph: 'gear',
    rule: 'TECH-5',
    text: 'It pays 1 spice for each tech token its holder has. A battle’s winner takes one from the loser, and all three count as a stronghold.',
    members: {
      'spice-production': piece(
        'Spice Production',
        'TECH-6',
        'Pays when a faction other than the Bene Gesserit takes charity.',
      ),
      'axlotl-tanks': piece(
        'Axlotl Tanks',
        'TECH-7',
        'Pays when a faction other than the Tleilaxu takes a free revival.',
      ),
      heighliners: piece('Heighliners', 'TECH-8', 'Pays when a faction other than the Guild ships from off-planet.'),
    },
  },
  skill: {
    title: 'Leader Skill',
    glyph: 'star',
    rule: 'SKILL-6',
    text: 'Face up, the skilled leader gives its lesser effect and cannot fight. Hidden for a battle, it gives both if it is played.',
    members: {
      warmaster: cardSkill('Warmaster', 'SKILL-14', 'a worthless card'),
      'master-of-assassins': cardSkill('Master of Assassins', 'SKILL-15', 'a poison weapon'),
      'swordmaster-of-ginaz': cardSkill('Swordmaster of Ginaz', 'SKILL-16', 'a projectile weapon'),
      'killer-medic': cardSkill('Killer Medic', 'SKILL-17', 'a poison defense'),
      'prana-bindu-adept': cardSkill('Prana Bindu Adept', 'SKILL-18', 'a projectile defense'),
      mentat: piece('Mentat', 'SKILL-19', 'Ask about a weapon before a battle. In battle: +2.'),
      bureaucrat: piece(
        'Bureaucrat',
        'SKILL-21',
        'Divert 2 of a payment of 5 or more. In battle: the opponent has −1 for each of its strongholds.',
      ),
      'spice-banker': piece(
        'Spice Banker',
        'SKILL-24',
        'Gain 1 when another pays the bank 4 or more. In battle: pay up to 3 for as much strength.',
      ),
      diplomat: piece(
        'Diplomat',
        'SKILL-27',
        'A worthless card copies the opponent’s defense. In battle: retreat after losing.',
      ),
      'suk-graduate': piece('Suk Graduate', 'SKILL-30', 'Save 1 force after winning. In battle: save up to 3.'),
      'rihani-decipherer': piece(
        'Rihani Decipherer',
        'SKILL-34',
        'See 2 traitor cards after winning. In battle: swap a traitor for one.',
      ),
      sandmaster: piece(
        'Sandmaster',
        'SKILL-37',
        'Take 1 spice from territories you move through. In battle: add 3 spice after winning.',
      ),
      smuggler: piece(
        'Smuggler',
        'SKILL-41',
        'Ship 1 extra force to an empty territory. In battle: take spice from the territory.',
      ),
      planetologist: piece(
        'Planetologist',
        'SKILL-44',
        'Move further, or from two territories. In battle: +2 with a special card.',
      ),
    },
  },
  stronghold: {
    title: 'Stronghold Card',
    glyph: 'stronghold',
    rule: 'HOLD-2',
    text: 'It goes to whoever controls the stronghold at the end of a turn, and works only in battles there.',
    members: {
      arrakeen: piece('Arrakeen', 'HOLD-6', 'The bank pays the first 2 spice of your support.'),
      carthag: piece('Carthag', 'HOLD-8', 'Your defense also counts as a Snooper, unless you play a poison weapon.'),
      'habbanya-sietch': piece('Habbanya Sietch', 'HOLD-11', 'You win ties.'),
      'sietch-tabr': piece('Sietch Tabr', 'HOLD-12', 'When you win, take as much spice as your opponent dialed.'),
      'tueks-sietch': piece('Tuek’s Sietch', 'HOLD-13', 'Take 2 spice for each worthless card you play.'),
      'hidden-mobile-stronghold': piece(
        'Hidden Mobile Stronghold',
        'HOLD-15',
        'Borrow the advantage of another Stronghold Card you hold.',
      ),
    },
  },
  nexus: {
    title: 'Nexus card',
    glyph: 'alliance',
    rule: 'NEXUS-1',
    text: 'A secret, one-use card. It is Cunning if it names your own faction, Betrayal if it names another at the table, and otherwise Secret Ally.',
    members: Object.fromEntries(FACTION_IDS.map((faction) => [faction, nexusCard(faction)])),
  },
  marker: {
    title: 'Marker',
    glyph: 'star',
    rule: 'INFO-1',
    text: '',
    members: {
      'no-field': piece(
        'No-Field token',
        'RICH-27',
        'It stands for 0, 3 or 5 Richese forces, and counts as one until it is revealed.',
      ),
      aftermath: piece('Atomics Aftermath', 'MORI-15', 'Nobody may ship into this territory. Moving in is allowed.'),
      'kwisatz-haderach': piece(
        'Kwisatz Haderach',
        'ATR-11',
        'It wakes once the Atreides have lost 7 forces in battle. It adds 2 to a leader, who cannot turn traitor.',
      ),
      inflation: piece(
        'Inflation',
        'CHOAM-9',
        'Double doubles all charity and forbids bribes; Cancel means no charity. It shows one side, then the other, then leaves the game.',
      ),
      bribes: piece(
        'Waiting spice',
        'ALLY-16',
        'Bribes wait in front of the shield, and cannot be spent until the Mentat Pause.',
      ),
      'shield-wall': piece(
        'Broken Shield Wall',
        'STORM-10',
        'Arrakeen, Carthag and the Imperial Basin are open to the storm.',
      ),
      sandtrout: piece(
        'Sandtrout',
        'IXCARD-21',
        'The next worm is stopped, and the spice blow right after it is doubled.',
      ),
      'worm-count': piece(
        'Worm count',
        'HOUSE-1',
        'From the fourth worm on, the Shield Wall counts as a stronghold for victory.',
      ),
      ornithopters: piece(
        'Ornithopters',
        'HOUSE-11',
        'It held Arrakeen or Carthag when this phase began, and moves 3 territories.',
      ),
      storm: piece(
        'The storm',
        'STORM-7',
        'It moves counter-clockwise, destroys spice and unsheltered forces in the sectors it enters, and blocks the one it stops in.',
      ),
      prediction: piece(
        'Prediction',
        'BG-4',
        'If this faction wins on this turn, the Bene Gesserit win alone instead.',
      ),
    },
  },
} satisfies Record<string, Family>;

export type FamilyId = keyof typeof FAMILIES;

export function pieceLore(family: FamilyId, id: string | null): PieceLore | undefined {
  const members: Record<string, PieceLore> = FAMILIES[family].members;
  return id === null ? undefined : members[id];
}
