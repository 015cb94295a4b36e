import { auditor } from './auditor.js';
import { baliset } from './baliset.js';
import { battleSpice } from './battle-spice.js';
import { choam } from './charity.js';
import { jubbaCloak } from './jubba-cloak.js';
import { kullWahad } from './kull-wahad.js';
import { kulon } from './kulon.js';
import { laLaLa } from './la-la-la.js';
import { choamRevival } from './revival.js';
import { choamKarama, choamSales } from './sales.js';
import { choamTrade } from './trade.js';
import { tripToGamont } from './trip-to-gamont.js';
import { choamEffects } from './worthless-effects.js';

export const choamModules = [
  choam,
  choamSales,
  choamKarama,
  choamTrade,
  choamRevival,
  battleSpice,
  auditor,
  choamEffects,
  baliset,
  jubbaCloak,
  kullWahad,
  kulon,
  laLaLa,
  tripToGamont,
];
