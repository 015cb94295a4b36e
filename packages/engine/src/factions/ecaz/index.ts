import { ambassadorEffects } from './ambassador-effects.js';
import { ambassadorTokens } from './ambassador-tokens.js';
import { ambassadorsRules } from './ambassadors.js';
import { ecazKarama } from './ecaz-karama.js';
import { ecazRevival } from './ecaz-revival.js';
import { jointBattles } from './joint-battles.js';
import { loyalty } from './loyalty.js';
import { occupy, sharedIncome } from './occupy.js';
import { spiceSplit } from './spice-split.js';

export const ecazModules = [
  ambassadorTokens,
  ambassadorsRules,
  ambassadorEffects,
  ecazRevival,
  occupy,
  jointBattles,
  spiceSplit,
  sharedIncome,
  ecazKarama,
  loyalty,
];
