import { allyKeepsCard } from './ally-keeps-card.js';
import { assassinateLeaders } from './assassinate-leaders.js';
import { extortion } from './extortion.js';
import { moritaniDuke } from './moritani-duke.js';
import { moritaniKarama } from './moritani-karama.js';
import { moritaniSetup } from './moritani-setup.js';
import { terrorEffects } from './terror-effects.js';
import { terrorQuestion } from './terror-question.js';
import { terrorRules } from './terror.js';

export const moritaniModules = [
  moritaniSetup,
  terrorRules,
  terrorEffects,
  extortion,
  terrorQuestion,
  moritaniDuke,
  assassinateLeaders,
  moritaniKarama,
  allyKeepsCard,
];
