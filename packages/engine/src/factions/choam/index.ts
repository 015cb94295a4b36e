import { auditor } from './auditor.js';
import { baliset } from './baliset.js';
import { battleSpice } from './battle-spice.js';
import { choamEffects } from './choam-effects.js';
import { choamRevival } from './choam-revival.js';
import { choamKarama, choamSales } from './choam-sales.js';
import { choamTrade } from './choam-trade.js';
import { choam } from './choam.js';
import { jubbaCloak } from './jubba-cloak.js';
import { kullWahad } from './kull-wahad.js';
import { kulon } from './kulon.js';
import { laLaLa } from './la-la-la.js';
import { tripToGamont } from './trip-to-gamont.js';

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
