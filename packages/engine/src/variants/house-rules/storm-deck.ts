/** HOUSE-14. */
import { allOf, defineModule, withAdvanced, withHouseRule, type InPlay } from '../../authoring.js';
import { useStormCards } from '../../mechanisms/storm-cards.js';

/** The Advanced Fremen bring the storm cards themselves. */
const withoutStormCards: InPlay = (lineup) => !withAdvanced('fremen')(lineup);

export const stormDeck = defineModule('storm-deck', allOf(withHouseRule('storm-deck'), withoutStormCards));

useStormCards(stormDeck);
