/** The storm cards (STORM-6), for whichever module brings them into the game. */
import { z } from 'zod';
import { pick, pickWith, stormCardsUsed, stormMoved, type Play, type RuleModule } from '../authoring.js';

const STORM_CARDS = [1, 2, 3, 4, 5, 6];

/** `staged` runs once a scenario has laid its card. */
export function useStormCards(module: RuleModule, staged?: (game: Play) => void): void {
  module.adjust(stormCardsUsed, 'STORM-6', () => true);

  module.on(stormMoved, 'STORM-6', ({ hidden }) => {
    hidden.stormCard = pickWith(hidden, 'storm', STORM_CARDS);
  });

  module.sampler('unknown', ({ world: { table, hidden }, random }) => {
    if (table.storm !== null && table.stormDistance === null) hidden.stormCard ??= pick(random, STORM_CARDS);
  });

  module.staging('stormCard', z.int().min(1).max(6), (game, card) => {
    game.hidden.stormCard = card ?? game.hidden.stormCard;
    staged?.(game);
  });
}
