/** The Advanced powers over spice and cards: charity at any wealth (BG-14) and Worthless cards as Karama (BG-26). */
import { charityTerms } from '../../core/hooks/economy.js';
import { karamaConversion, playsAsKarama } from '../../core/karama.js';
import { CARDS, isWorthless, KARAMAS } from '../../data/cards.js';
import { idsOf } from '../../data/ids.js';
import { withAdvanced } from '../../data/modules.js';
import { defineModule } from '../../kernel/index.js';

const m = defineModule('sisterhood', withAdvanced('bene-gesserit'));
export { m as sisterhood };

/** A claim that ordinary charity would also allow cannot be cancelled (BG-29). */
m.adjust(charityTerms, 'BG-14', (terms, { seat }) =>
  seat === 'bene-gesserit' ? { ...terms, ordinary: 2, power: terms.ordinary > 0 ? null : 'sisterhood-charity' } : terms,
);

const KARAMAS_AND_WORTHLESS = [...KARAMAS, ...idsOf(CARDS).filter(isWorthless)];

m.adjust(playsAsKarama, 'BG-26', (cards, _, seat) => (seat === 'bene-gesserit' ? KARAMAS_AND_WORTHLESS : cards));

m.adjust(karamaConversion, 'BG-27', (power, _, { card }) => (isWorthless(card) ? 'worthless-karama' : power));
