import { desert } from './desert.js';
import { fedaykin } from './fedaykin.js';
import { makers, wormRiders } from './worms.js';
import { sietches } from './sietches.js';
import { stormLore } from './storm.js';

export const fremen = [desert, sietches, wormRiders, makers, stormLore, fedaykin];
