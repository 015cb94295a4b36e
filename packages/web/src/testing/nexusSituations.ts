import type { FactionId } from '@arrakis/engine';
import type { Situation } from './situations';

/** A turn in which the card's faction meets CHOAM in battle, with the card in the hand of one or the other. */
function turnWith(card: FactionId, holder: FactionId, leadsTo: RegExp, more: Partial<Situation>): Situation {
  return {
    leadsTo,
    factions: [card, 'choam', card === 'atreides' ? 'guild' : 'atreides'],
    modules: ['nexus-cards'],
    phase: 'blow',
    spice: { [card]: 20, choam: 20 },
    forces: { [card]: { carthag: 5, 'red-chasm:7': 2 }, choam: { carthag: 5 } },
    hands: { [card]: ['shield'] },
    ...more,
    pieces: { nexusCards: { held: { [holder]: card } }, ...more.pieces },
  };
}

const cunning = (card: FactionId, leadsTo: RegExp, more: Partial<Situation> = {}) =>
  turnWith(card, card, leadsTo, more);
const betrayal = (card: FactionId, leadsTo: RegExp, more: Partial<Situation> = {}) =>
  turnWith(card, 'choam', leadsTo, more);

const CHOAM_LEADERS = ['frankos-aru', 'lady-jalma', 'rajiv-londine'] as const;
const wormAt = (territory: string) => ({ spiceDeck: ['shai-hulud'], lastTerritories: [territory, 'old-gap'] });

export const NEXUS_SITUATIONS: Situation[] = [
  cunning('atreides', /second-element/),
  cunning('bene-gesserit', /nexus-flip-advisors/, {
    forces: { 'bene-gesserit': { carthag: { advisor: 2 } }, choam: { carthag: 5 } },
  }),
  cunning('emperor', /count-as-sardaukar/),
  cunning('fremen', /distant-worm/, wormAt('funeral-plain')),
  cunning('guild', /second-shipment/),
  cunning('harkonnen', /nexus-exchange-traitor|nexus-traitors/, { traitors: { harkonnen: [...CHOAM_LEADERS] } }),
  cunning('ixians', /strong-suboids/),
  cunning('tleilaxu', /renew-face-dancers/, {
    phase: 'battle',
    forces: { atreides: { carthag: 1 }, choam: { carthag: 9 } },
    traitors: { tleilaxu: [...CHOAM_LEADERS] },
  }),
  cunning('ecaz', /nexus-take-duke/),
  cunning('moritani', /nexus-place-terror/, { phase: 'mentat' }),
  cunning('moritani', /nexus-add-terror/, {
    modules: ['nexus-cards', 'homeworlds'],
    phase: 'collection',
    pieces: { terror: { robbery: 'arrakeen' } },
  }),

  betrayal('emperor', /emperor-pays/, { alliances: [['emperor', 'atreides']] }),
  betrayal('emperor', /stop-sardaukar/, {
    phase: 'battle',
    forces: { emperor: { carthag: { elite: 2 } }, choam: { carthag: 5 } },
  }),
  betrayal('fremen', /stop-worm-rides/, wormAt('red-chasm')),
  betrayal('fremen', /stop-desert-speed/, {
    forces: { fremen: { 'red-chasm:7': 2 } },
    phase: 'movement',
    opening: [
      ['fremen', { type: 'move', from: 'red-chasm', to: 'shield-wall:8', forces: { 'red-chasm:7/regular': 2 } }],
    ],
  }),
  betrayal('bene-gesserit', /stop-voice/, { phase: 'battle' }),
  betrayal('atreides', /stop-prescience/, { phase: 'battle' }),
  betrayal('guild', /take-payment/),
  betrayal('harkonnen', /cancel-traitor/, { phase: 'battle', traitors: { harkonnen: [...CHOAM_LEADERS] } }),
  betrayal('ixians', /stop-row-look|stop-technology/),
  betrayal('tleilaxu', /cancel-face-dancer/, { phase: 'battle', traitors: { tleilaxu: [...CHOAM_LEADERS] } }),
  betrayal('richese', /stop-purchase|divert-payment/),
  betrayal('ecaz', /send-ally-home/, {
    alliances: [['ecaz', 'atreides']],
    forces: { ecaz: { carthag: 2 }, atreides: { carthag: 2 } },
  }),
  {
    ...betrayal('choam', /nexus-random-discard/),
    factions: ['choam', 'guild'],
    pieces: { nexusCards: { held: { guild: 'choam' } } },
  },
  betrayal('moritani', /remove-terror/, { pieces: { terror: { robbery: 'arrakeen' } } }),
  {
    leadsTo: /nexus-drawing/,
    factions: ['guild', 'emperor', 'atreides'],
    modules: ['nexus-cards'],
    phase: 'blow',
    alliances: [['emperor', 'atreides']],
    ...wormAt('red-chasm'),
    pieces: { nexusCards: { deck: ['guild'] } },
  },
];
