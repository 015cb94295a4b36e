/** HOUSE-13. */
import { allOf, defineModule, withHouseRule, type CardId } from '../../authoring.js';
import { entryCovers, voice, type VoiceEntry } from '../../mechanisms/voice.js';

export const voiceNamesCards = defineModule(
  'voice-names-cards',
  allOf(withHouseRule('voice-names-cards'), voice.inPlay),
);

const ORDINARY_CARDS: Partial<Record<VoiceEntry, readonly CardId[]>> = {
  'projectile-weapon': ['crysknife', 'maula-pistol', 'slip-tip', 'stunner', 'hunter-seeker'],
  'poison-weapon': ['chaumas', 'chaumurky', 'ellaca-drug', 'gom-jabbar', 'basilia-weapon'],
  'projectile-defense': ['shield'],
  'poison-defense': ['snooper'],
};

voiceNamesCards.adjust(
  entryCovers,
  'HOUSE-13',
  (covers, _, { entry, card }) => ORDINARY_CARDS[entry]?.includes(card) ?? covers,
);
