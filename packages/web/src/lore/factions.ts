import type { FactionId } from '@arrakis/engine';

export interface Power {
  name: string;
  text: string;
  rule: string;
  when: 'always' | 'advanced' | 'ally';
}

export interface FactionLore {
  /** One line for choosing a faction. */
  pitch: string;
  /** The faction's chapter of the rules starts here. */
  rule: string;
  powers: Power[];
}

const power =
  (when: Power['when']) =>
  (name: string, rule: string, text: string): Power => ({ name, rule, text, when });
const always = power('always');
const advanced = power('advanced');
const ally = power('ally');

export const FACTION_LORE: Record<FactionId, FactionLore> = {
  atreides: {
    pitch: 'See what others must guess.',
    rule: 'ATR-1',
    powers: [
      always('Auction foresight', 'ATR-2', 'See each card as it comes up for auction.'),
      always('Spice foresight', 'ATR-4', 'See the next spice card before anyone ships.'),
      always('Prescience', 'ATR-5', 'Learn one element of your opponent’s battle plan.'),
      advanced(
        'Kwisatz Haderach',
        'ATR-11',
        'After losing 7 forces in battle, add 2 to a leader, who cannot turn traitor.',
      ),
      advanced('Special Karama', 'ATR-18', 'Once a game, play a Karama to see one side’s whole battle plan.'),
      ally('Shared prescience', 'ATR-10', 'Use Prescience in your ally’s battles.'),
    ],
  },
  'bene-gesserit': {
    pitch: 'Command enemies; foretell the winner.',
    rule: 'BG-1',
    powers: [
      always('Prediction', 'BG-3', 'Name a winner and a turn in secret. If it comes true, you win alone instead.'),
      always('Spiritual advisors', 'BG-6', 'Send a force free whenever another faction ships from off-planet.'),
      always('The Voice', 'BG-9', 'Command your opponent to play, or not to play, a kind of card.'),
      advanced('Advisors', 'BG-15', 'Your forces may share a territory in peace, and later turn into fighters.'),
      advanced('Worthless as Karama', 'BG-26', 'Play any worthless card as a Karama.'),
      ally('Shared Voice', 'BG-13', 'Use the Voice in your ally’s battles.'),
    ],
  },
  emperor: {
    pitch: 'Grow rich on every auction.',
    rule: 'EMP-1',
    powers: [
      always('Auction income', 'EMP-2', 'Other factions pay you for the cards they buy.'),
      advanced('Sardaukar', 'EMP-8', 'Five starred forces fight as two each, except against the Fremen.'),
      advanced('Special Karama', 'EMP-12', 'Once a game, play a Karama to revive 3 forces or a leader, free.'),
      ally('Imperial favour', 'EMP-5', 'Give your ally spice, and pay for up to 3 extra revivals.'),
    ],
  },
  fremen: {
    pitch: 'Poor, quick, and at home in the desert.',
    rule: 'FRE-1',
    powers: [
      always('Desert reserves', 'FRE-3', 'Bring forces on for free, within two territories of the Great Flat.'),
      always('Swift', 'FRE-5', 'Move two territories.'),
      always('Worm riders', 'FRE-7', 'Worms spare you, and carry you anywhere.'),
      always(
        'Special victory',
        'FRE-11',
        'If nobody has won when the last turn ends, you do. With the Guild playing, only if nobody else is in Sietch Tabr or Habbanya Sietch, and no Atreides, Harkonnen, Emperor or Richese in Tuek’s Sietch.',
      ),
      advanced('Fedaykin', 'FRE-17', 'Three starred forces fight as two each, and no force of yours needs spice.'),
      advanced('Storm lore', 'FRE-15', 'Know the next storm, and lose only half to it.'),
      advanced('Special Karama', 'FRE-21', 'Once a game, play a Karama to call a worm to a sand territory.'),
      ally('Desert protection', 'FRE-13', 'Save your ally from worms, and grant it 3 free revivals.'),
    ],
  },
  guild: {
    pitch: 'Everyone pays you to land.',
    rule: 'GUILD-1',
    powers: [
      always('Shipping income', 'GUILD-2', 'Other factions pay you for their shipments.'),
      always('Guild shipping', 'GUILD-4', 'Ship at half price, also across the planet or back to reserves.'),
      always('Special victory', 'GUILD-9', 'Win on the last turn if nobody else has.'),
      advanced('Own schedule', 'GUILD-12', 'Take your shipment turn when you like.'),
      advanced('Special Karama', 'GUILD-14', 'Once a game, play a Karama to stop another faction’s shipment.'),
      ally('Guild rates', 'GUILD-10', 'Your ally ships at your prices, and across the planet.'),
    ],
  },
  harkonnen: {
    pitch: 'More cards, more traitors.',
    rule: 'HARK-1',
    powers: [
      always('Four traitors', 'HARK-2', 'Keep every traitor you are dealt.'),
      always('Treachery', 'HARK-4', 'Hold 8 cards, and draw a free one with each you buy.'),
      advanced('Captives', 'HARK-7', 'After a win, capture a leader to kill or to use once.'),
      advanced(
        'Special Karama',
        'HARK-15',
        'Once a game, play a Karama to swap cards with another faction, taking its cards blind.',
      ),
      ally('Shared traitors', 'HARK-6', 'Call your traitors in your ally’s battles.'),
    ],
  },
  ixians: {
    pitch: 'Cyborgs and a moving stronghold.',
    rule: 'IX-1',
    powers: [
      always('Card selection', 'IX-3', 'See the cards for auction, and take one out.'),
      always(
        'Cyborgs and suboids',
        'IX-4',
        'Cyborgs fight as two and suboids as a half; suboids can die in their place.',
      ),
      always('Hidden Mobile Stronghold', 'IX-10', 'A sixth stronghold, which moves and gathers spice.'),
      advanced('Technology', 'IX-21', 'Once a turn, swap the card on auction for one of yours.'),
      advanced('Special Karama', 'IX-22', 'Once a game, play a Karama to move the mobile stronghold on your own turn.'),
      ally('Second look', 'IX-19', 'Your ally may exchange a card it has just bought.'),
    ],
  },
  tleilaxu: {
    pitch: 'Profit from death; steal victories.',
    rule: 'TLX-1',
    powers: [
      always('Face Dancers', 'TLX-5', 'Reveal a winning leader as yours, and take the place of its forces.'),
      always('Revival income', 'TLX-14', 'Other factions pay you to revive. You have no limit and pay half.'),
      advanced('Gholas', 'TLX-20', 'Revive other factions’ dead leaders as your own.'),
      advanced('Special Karama', 'TLX-24', 'Once a game, play a Karama to stop another faction’s revival.'),
      ally('Cheap revival', 'TLX-19', 'Let your ally revive at half price.'),
    ],
  },
  choam: {
    pitch: 'Turn junk into spice and favours.',
    rule: 'CHOAM-1',
    powers: [
      always('Charity', 'CHOAM-4', 'Collect 2 spice for each faction every turn, and pay their charity.'),
      always('Inflation', 'CHOAM-9', 'Once a game, double charity for a turn and cancel it for another.'),
      always('Worthless cards', 'CHOAM-19', 'Sell spare cards, or play worthless ones for special effects.'),
      advanced('Battle income', 'CHOAM-37', 'Take half the spice that others spend in battle.'),
      advanced('Special Karama', 'CHOAM-45', 'Once a game, play a Karama to cash in cards for 3 spice each.'),
      ally('Trade', 'CHOAM-43', 'Swap a card with your ally once a turn, and pay for its battles.'),
    ],
  },
  richese: {
    pitch: 'Sell inventions; bluff with No-Fields.',
    rule: 'RICH-1',
    powers: [
      always('The cache', 'RICH-6', 'Auction one of your ten inventions each turn.'),
      always('No-Fields', 'RICH-24', 'Ship a hidden token worth 0, 3 or 5 forces for the price of one.'),
      advanced('Black Market', 'RICH-18', 'Auction a card from your hand, unseen.'),
      advanced('Special Karama', 'RICH-44', 'Once a game, play a Karama to buy a card from your own cache.'),
      ally('Inventions', 'RICH-39', 'Lend your ally a No-Field, and give it Richese cards.'),
    ],
  },
  ecaz: {
    pitch: 'Ambassadors, and the closest alliance.',
    rule: 'ECAZ-1',
    powers: [
      always('Ambassadors', 'ECAZ-7', 'Place tokens in strongholds, which reward you when others enter.'),
      always('Occupy', 'ECAZ-33', 'Share territories with your ally, and win with three shared strongholds.'),
      advanced('Loyalty', 'ECAZ-54', 'One of your leaders can never be a traitor.'),
      advanced(
        'Special Karama',
        'ECAZ-52',
        'Once a game, play a Karama to add the difference between the leaders to your dial, playing no weapon or defense.',
      ),
      ally('Shared embassies', 'ECAZ-53', 'Let your ally have an Ambassador’s reward.'),
    ],
  },
  moritani: {
    pitch: 'Lay traps in the strongholds.',
    rule: 'MORI-1',
    powers: [
      always('Terror', 'MORI-10', 'Hide tokens in strongholds, and spring them on those who enter.'),
      always('Enemy of my enemy', 'MORI-21', 'Offer an alliance instead of springing one.'),
      advanced('Assassination', 'MORI-27', 'After losing a battle, kill a leader whose traitor card you hold.'),
      advanced(
        'Special Karama',
        'MORI-31',
        'Once a game, play a Karama to after losing a battle, choose which cards the winner keeps.',
      ),
      ally('Salvage', 'MORI-32', 'Your ally keeps one played card after losing.'),
    ],
  },
};
