import { extraRevivals } from './extra-revivals.js';
import { sardaukar } from './sardaukar.js';
import { emperor } from './wealth.js';

export const emperorModules = [emperor, extraRevivals, sardaukar];
