import { ambassadorEffects } from './ambassador-effects.js';
import { ambassadorTokens } from './ambassador-tokens.js';
import { ambassadorsRules } from './ambassadors.js';
import { jointBattles } from './joint-battles.js';
import { ecazKarama } from './karama.js';
import { loyalty } from './loyalty.js';
import { occupy, sharedIncome } from './occupy.js';
import { ecazRevival } from './revival.js';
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
