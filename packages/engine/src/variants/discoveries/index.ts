import { greatMaker, greatMakerRide } from './great-maker.js';
import { sites } from './sites.js';
import { stashes } from './stashes.js';
import { discoveryTokens } from './tokens.js';

export const discoveries = [discoveryTokens, greatMaker, greatMakerRide, sites, stashes];
