import { fedaykin } from './fedaykin.js';
import { fremen } from './fremen.js';
import { sietches } from './sietches.js';
import { stormLore } from './storm-lore.js';
import { makers, wormRiders } from './worm-riders.js';

export const fremenModules = [fremen, sietches, wormRiders, makers, stormLore, fedaykin];
