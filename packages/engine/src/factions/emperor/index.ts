import { emperor } from './emperor.js';
import { extraRevivals } from './extra-revivals.js';
import { sardaukar } from './sardaukar.js';

export const emperorModules = [emperor, extraRevivals, sardaukar];
