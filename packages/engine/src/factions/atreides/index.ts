import { foresight } from './foresight.js';
import { kwisatzHaderach } from './kwisatz-haderach.js';
import { atreidesPrescience, wholePlan } from './prescience.js';

export const atreides = [foresight, atreidesPrescience, kwisatzHaderach, wholePlan];
