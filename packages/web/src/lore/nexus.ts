import type { FactionId } from '@arrakis/engine';
import type { Note } from './decisions';

type NexusMode = 'betrayal' | 'cunning' | 'secret-ally';

const NEXUS_MODES: Record<NexusMode, string> = {
  betrayal: 'Betrayal',
  cunning: 'Cunning',
  'secret-ally': 'Secret Ally',
};

export const modesInOrder = Object.entries(NEXUS_MODES) as [NexusMode, string][];

const card = (betrayal: Note, cunning: Note, secretAlly: Note): Record<NexusMode, Note> => ({
  betrayal,
  cunning,
  'secret-ally': secretAlly,
});

export const NEXUS_LORE: Record<FactionId, Record<NexusMode, Note>> = {
  atreides: card(
    ['When the Atreides use Prescience, stop it.', 'NEXUS-15'],
    ['After your Prescience, see a second element of the plan.', 'NEXUS-16'],
    ['Use Prescience in one of your battles.', 'NEXUS-17'],
  ),
  'bene-gesserit': card(
    ['When the Bene Gesserit use the Voice, stop it.', 'NEXUS-18'],
    ['In your own shipment and movement, flip advisors to fighters (Advanced).', 'NEXUS-19'],
    ['Use the Voice in one of your battles.', 'NEXUS-20'],
  ),
  emperor: card(
    ['Make the Emperor pay for its ally’s card, or make Sardaukar fight one battle as ordinary forces.', 'NEXUS-21'],
    ['In a battle where you have no Sardaukar, 5 forces count as Sardaukar (Advanced).', 'NEXUS-23'],
    ['Keep the price of a card that you win and could pay for, or revive 3 more forces free.', 'NEXUS-25'],
  ),
  fremen: card(
    ['Stop the Fremen riding worms, or moving two territories, for this turn.', 'NEXUS-28'],
    ['When a worm appears where no forces are, ride it from another sand territory.', 'NEXUS-30'],
    ['Be safe from worms for a phase, or have 3 free revivals this turn.', 'NEXUS-31'],
  ),
  guild: card(
    ['Take the whole payment for any one shipment.', 'NEXUS-33'],
    ['After your shipment and move, ship a second time.', 'NEXUS-35'],
    ['Make one shipment at the Guild’s prices, by any of its routes.', 'NEXUS-37'],
  ),
  harkonnen: card(
    ['When the Harkonnen reveal a traitor, cancel the call.', 'NEXUS-48'],
    ['Draw a traitor card, then shuffle one of yours into the deck.', 'NEXUS-50'],
    ['In the Mentat Pause, draw 2 traitor cards, then shuffle 2 of yours into the deck.', 'NEXUS-51'],
  ),
  ixians: card(
    ['Stop the Ixians looking at the cards for auction, or swapping one.', 'NEXUS-54'],
    ['Your Suboids fight at full strength, with no spice, for the rest of the turn.', 'NEXUS-56'],
    ['Discard a card that you have just bought, and draw another.', 'NEXUS-57'],
  ),
  tleilaxu: card(
    ['When the Tleilaxu reveal a Face Dancer, cancel it.', 'NEXUS-58'],
    ['Replace your revealed Face Dancers with new ones.', 'NEXUS-59'],
    ['Revive a leader free and up to 5 forces for 1 spice each, on top of your usual revival.', 'NEXUS-60'],
  ),
  choam: card(
    ['Make CHOAM discard a card at random.', 'NEXUS-62'],
    ['Discard any card for the effect of a Worthless card.', 'NEXUS-63'],
    ['Sell a Worthless card for 2 spice in Collection, or see a card of an opponent you beat.', 'NEXUS-65'],
  ),
  richese: card(
    ['Discard a card that Richese wins at its own auction, or send its takings from a sale to the bank.', 'NEXUS-67'],
    ['Ship two No-Field tokens together, for the price of one force.', 'NEXUS-69'],
    ['Ship up to 5 forces for the price of one.', 'NEXUS-71'],
  ),
  ecaz: card(
    ['Before Shipment and Movement, send Ecaz’s ally home from a territory that they share.', 'NEXUS-73'],
    ['Take Duke Vidal for this turn, wherever he is.', 'NEXUS-74'],
    ['Learn whether one faction holds any of your leaders as a traitor.', 'NEXUS-76'],
  ),
  moritani: card(
    ['Send a Terror token back to Moritani’s supply, unrevealed.', 'NEXUS-77'],
    ['Place a Terror token in any territory, not only a stronghold.', 'NEXUS-78'],
    ['After losing a battle, keep one card that you played.', 'NEXUS-80'],
  ),
};
