import { atreides } from './foresight.js';
import { kwisatzHaderach } from './kwisatz-haderach.js';
import { atreidesKarama, atreidesPrescience } from './prescience.js';

export const atreidesModules = [atreides, atreidesPrescience, kwisatzHaderach, atreidesKarama];
