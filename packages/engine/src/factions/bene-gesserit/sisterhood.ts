/** The Advanced powers over spice and cards: charity at any wealth (BG-14) and Worthless cards as Karama (BG-26). */
import {
  CARDS,
  charityTerms,
  defineModule,
  idsOf,
  isWorthless,
  karamaConversion,
  KARAMAS,
  playsAsKarama,
  withAdvanced,
} from '../../authoring.js';

export const sisterhood = defineModule('sisterhood', withAdvanced('bene-gesserit'));

/** A claim that ordinary charity would also allow cannot be cancelled (BG-29). */
sisterhood.adjust(charityTerms, 'BG-14', (terms, { seat }) =>
  seat === 'bene-gesserit' ? { ...terms, ordinary: 2, power: terms.ordinary > 0 ? null : 'sisterhood-charity' } : terms,
);

const KARAMAS_AND_WORTHLESS = [...KARAMAS, ...idsOf(CARDS).filter(isWorthless)];

sisterhood.adjust(playsAsKarama, 'BG-26', (cards, _, seat) =>
  seat === 'bene-gesserit' ? KARAMAS_AND_WORTHLESS : cards,
);

sisterhood.adjust(karamaConversion, 'BG-27', (power, _, { card }) => (isWorthless(card) ? 'worthless-karama' : power));
