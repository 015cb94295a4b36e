import type { DecisionId } from '@arrakis/engine';
/** A sentence or two, and the rule that says it in full. */
export type Note = readonly [text: string, rule: string];

const alliance: Note = ['Allies win together with 4 strongholds and gain each other’s alliance powers.', 'ALLY-7'];
const advisors: Note = ['Advisors never battle, but they collect no spice and hold no stronghold.', 'BG-15'];

/** What is at stake in a decision whose question does not say. */
export const DECISION_LORE: Partial<Record<DecisionId, Note>> = {
  'setup/traitor': ['If that leader ever fights against you, you may win the battle outright.', 'SETUP-8'],
  'harkonnen-mulligan/offer': [
    'Two or more are your own leaders. Everyone is told of a redraw, but not its cards.',
    'HOUSE-3',
  ],
  'fremen-ally-refund/offer': ['It costs you nothing. Your ally has the spice back at the Mentat Pause.', 'HOUSE-19'],
  'prediction/predict': ['If that faction wins on that turn, you win alone instead.', 'BG-4'],
  'storm/dial': ['Another faction dials too, and the storm goes by the sum.', 'STORM-4'],
  'battles/choose': [
    'You will fight them all. A leader who fights in one territory cannot fight in another this turn.',
    'BATTLE-29',
  ],
  'karama/window': ['Cancelling spends your Karama, on this one use of the power. Pass to keep the card.', 'KARAMA-5'],
  'nexus/go': alliance,
  'nexus/answer': alliance,
  'traitors/call': [
    'Calling wins the battle whatever the dials and cards, unless the other side calls too.',
    'BATTLE-20',
  ],
  'played-cards/keep': ['The cards you do not keep are discarded, which makes room in your hand.', 'BATTLE-34'],
  'atreides-prescience/ask': ['Your opponent must tell you that part of its plan, and keep to it.', 'ATR-5'],
  'prescience/answer': ['Your plan will have to match your answer.', 'ATR-7'],
  'advisors/intrusion': advisors,
  'advisors/declare-battle': advisors,
  'advisors/flip-on-arrival': advisors,
  'navigators/when': ['If you wait, you are asked again before each other faction ships.', 'GUILD-12'],
  'captives/fate': ['A captive fights one battle for you, then goes home if it survives.', 'HARK-11'],
  'ixian-stronghold/place': ['Other factions can enter it only from the location it points to.', 'IX-9'],
  'face-dancers/reveal': [
    'That leader dies, the winner’s forces go to its reserves, and yours may take their place.',
    'TLX-8',
  ],
  'choam/inflate': ['Double doubles all charity and forbids bribes; Cancel means no charity at all.', 'CHOAM-9'],
  'auction-methods/once-around': ['Everyone has one chance to bid, and the seller has the last.', 'RICH-10'],
  'auction-methods/silent': ['All bids are shown at once. A tie goes by storm order.', 'RICH-11'],
  'cache-lot/method': [
    'Once Around: one open bid each, and yours comes last. Silent: everyone bids at once, in secret.',
    'RICH-9',
  ],
  'joint-battles/name-lead': ['The lead makes the plan from its own leaders, cards and traitors.', 'ECAZ-39'],
  'terror/answer': ['If you accept, any alliance that either of you is in ends.', 'MORI-22'],
  'skills-at-work/hide': [
    'Face up, it cannot fight but gives its lesser effect. Hidden, its skill works only if you play that leader.',
    'SKILL-8',
  ],
  'great-maker/vote': ['A Nexus is held only if more than half vote yes.', 'DISC-7'],
  'sites/enter': ['This is offered once. Forces inside are safe from storm and worms.', 'DISC-19'],
  'junction/offer': ['It could then ship across the planet or between Homeworlds, and would pay you.', 'HOME-70'],
  'nexus-drawing/draw': [
    'A secret card that you can use once. It replaces any you hold, and you lose it if you take an ally.',
    'NEXUS-5',
  ],
};
