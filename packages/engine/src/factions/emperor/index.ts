import { extraRevivals } from './extra-revivals.js';
import { sardaukar } from './sardaukar.js';
import { wealth } from './wealth.js';

export const emperor = [wealth, extraRevivals, sardaukar];
