import { caladan } from './caladan.js';
import { ecazWorld } from './ecaz-world.js';
import { giediPrime } from './giedi-prime.js';
import { grumman } from './grumman.js';
import { guildRoutes, invasions } from './invasions.js';
import { ix } from './ix.js';
import { junction } from './junction.js';
import { kaitain } from './kaitain.js';
import { lowBonuses } from './low-bonuses.js';
import { occupation } from './occupation.js';
import { occupierIncome } from './occupier-income.js';
import { richeseWorld } from './richese-world.js';
import { salusaSecundus } from './salusa-secundus.js';
import { southernHemisphere } from './southern-hemisphere.js';
import { tleilax } from './tleilax.js';
import { tupile } from './tupile.js';
import { wallachIx } from './wallach-ix.js';
import { worldBattles } from './world-battles.js';

export const homeworldModules = [
  lowBonuses,
  invasions,
  guildRoutes,
  worldBattles,
  occupation,
  occupierIncome,
  caladan,
  ecazWorld,
  giediPrime,
  grumman,
  ix,
  junction,
  kaitain,
  richeseWorld,
  salusaSecundus,
  southernHemisphere,
  tleilax,
  tupile,
  wallachIx,
];
