import { discoveries } from './discoveries.js';
import { greatMaker, greatMakerRide } from './great-maker.js';
import { sites } from './sites.js';
import { stashes } from './stashes.js';

export const discoveryModules = [discoveries, greatMaker, greatMakerRide, sites, stashes];
