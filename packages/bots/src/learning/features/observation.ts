/**
 * The features of an observation, in the order of their indices. Released models rely on that order and on each one's
 * meaning, so a feature is never changed, moved or removed: add new ones at the end.
 */
import { BOARD, CARDS, FACTION_IDS, HOUSE_RULE_IDS, PHASES, type CardId } from '@arrakis/engine';
import { Vocabulary } from './vocabulary.js';

export const OBSERVED = new Vocabulary();

export const GAME = OBSERVED.named('game', ['always', 'turn', 'first-turn', 'advanced', 'modules', 'spice-on-board']);
export const TURNS_LEFT = OBSERVED.steps('game/turns-left', 3);
export const PLAYERS = OBSERVED.steps('game/players', 6);
export const ALLIANCES = OBSERVED.steps('game/alliances', 3);
export const PHASE = OBSERVED.named('game/phase', ['setup', ...PHASES]);
export const SEATED = OBSERVED.named('game/seated', FACTION_IDS);

/** A trait is the seat's own. The same trait of the next five seats in storm order follows it. */
const OTHERS = ['+1', '+2', '+3', '+4', '+5'];

export const FACTION = OBSERVED.named('seat/faction', FACTION_IDS, OTHERS);
export const ALLY = OBSERVED.named('seat/ally', FACTION_IDS, OTHERS);
export const MEANS = OBSERVED.named(
  'seat',
  [
    ...(['secrets-known', 'allied', 'spice', 'spice-scarce', 'bribes', 'cards', 'unseen-cards', 'armed'] as const),
    ...(['knife', 'poison', 'other-weapon', 'shield', 'snooper', 'karama', 'worthless', 'special'] as const),
  ],
  OTHERS,
);
export const ARMY = OBSERVED.named(
  'seat',
  [
    ...(['reserves', 'on-board', 'tanks', 'elite', 'advisors', 'best-leader', 'leaders', 'prowess', 'raid'] as const),
    ...(['traitors', 'betrayed', 'city', 'garrisons', 'harvest', 'in-battle', 'battle-losses', 'at-risk'] as const),
    ...(['ally-spice', 'ally-forces', 'ally-prowess', 'yet-to-ship', 'storm-order'] as const),
  ],
  OTHERS,
);
export const OWN_STRONGHOLDS = OBSERVED.steps('seat/strongholds', 3, OTHERS);
export const STANDS_IN = OBSERVED.named('seat/stands-in', BOARD.strongholds, OTHERS);
export const SHORT_BY = OBSERVED.steps('side/short-by', 4, OTHERS);
export const SIDE = OBSERVED.named(
  'side',
  [
    ...(['held', 'contested', 'expected', 'wins', 'wins-surely', 'nearly-wins', 'off-board', 'goes-left'] as const),
    ...(['heir', 'heir-late', 'heir-now', 'fremen-late', 'fremen-now', 'most-now'] as const),
    ...(['prophecy-ahead', 'prophecy-due', 'foretold'] as const),
  ],
  OTHERS,
);

/** No built-in network reads this group: it is there so that the observation holds all that the seat knows. */
const PLACES = BOARD.locations.map(({ id }) => id);
export const FORCES_AT = OBSERVED.named('seat/forces-at', PLACES, OTHERS);
export const SPICE_AT = OBSERVED.named('board/spice-at', PLACES);
export const STORM_AT = OBSERVED.steps('board/storm-at', BOARD.sectors);
export const HAND = OBSERVED.named('hand', Object.keys(CARDS) as CardId[]);
export const DETAILS = OBSERVED.steps('detail', 2047);
export const HOUSE_RULE = OBSERVED.named('house-rule', HOUSE_RULE_IDS);
export const WORM_COUNT = OBSERVED.steps('board/worm-count', 4);

/** Read by the built-in networks. */
export const OUTLOOK = OBSERVED.named(
  'outlook',
  [
    ...(['edge', 'defeats', 'routs', 'garrisons', 'may-win'] as const),
    ...(['ally-raid', 'ally-on-board', 'ally-city', 'ally-yet-to-ship'] as const),
  ],
  OTHERS,
);
export const RIVALS = OBSERVED.named('rivals', ['expected', 'wins', 'nearly-wins', 'spice', 'goes-left', 'raid']);
