import { fremen } from './desert.js';
import { fedaykin } from './fedaykin.js';
import { sietches } from './sietches.js';
import { stormLore } from './storm.js';
import { makers, wormRiders } from './worms.js';

export const fremenModules = [fremen, sietches, wormRiders, makers, stormLore, fedaykin];
