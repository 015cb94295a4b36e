import { harassAndWithdraw } from './harass-and-withdraw.js';
import { recruits } from './recruits.js';
import { reinforcements } from './reinforcements.js';

export const ecazCardModules = [recruits, reinforcements, harassAndWithdraw];
