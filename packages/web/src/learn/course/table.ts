import type { GameConfig, ScenarioDescription } from '@arrakis/engine';

/** The course is played at the table of the first game, and always as the Atreides. */
export const FIRST_GAME: GameConfig = {
  rules: 'basic',
  factions: ['atreides', 'harkonnen', 'emperor', 'fremen'],
  modules: [],
  turns: 10,
};

const AT_HOME = {
  atreides: { arrakeen: 10 },
  harkonnen: { carthag: 10 },
  fremen: { 'sietch-tabr': 6, 'false-wall-west:17': 4 },
};

/** That table, with each faction at home unless `forces` names it, and no worm to come unless `spiceDeck` does. */
export const table = ({ forces, ...rest }: Partial<ScenarioDescription>): ScenarioDescription => ({
  factions: [...FIRST_GAME.factions],
  spiceDeck: ['cielago-south'],
  forces: { ...AT_HOME, ...forces },
  ...rest,
});
