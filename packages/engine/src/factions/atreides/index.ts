import { atreidesKarama, atreidesPrescience } from './atreides-prescience.js';
import { atreides } from './atreides.js';
import { kwisatzHaderach } from './kwisatz-haderach.js';

export const atreidesModules = [atreides, atreidesPrescience, kwisatzHaderach, atreidesKarama];
