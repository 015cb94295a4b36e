import { auditor } from './auditor.js';
import { baliset } from './baliset.js';
import { battleSpice } from './battle-spice.js';
import { charity } from './charity.js';
import { jubbaCloak } from './jubba-cloak.js';
import { kullWahad } from './kull-wahad.js';
import { kulon } from './kulon.js';
import { laLaLa } from './la-la-la.js';
import { revival } from './revival.js';
import { cashIn, sales } from './sales.js';
import { trade } from './trade.js';
import { tripToGamont } from './trip-to-gamont.js';
import { worthlessEffects } from './worthless-effects.js';

export const choam = [
  charity,
  sales,
  cashIn,
  trade,
  revival,
  battleSpice,
  auditor,
  worthlessEffects,
  baliset,
  jubbaCloak,
  kullWahad,
  kulon,
  laLaLa,
  tripToGamont,
];
