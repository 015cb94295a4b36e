import { captives } from './captives.js';
import { handSwap } from './hand-swap.js';
import { harkonnen } from './harkonnen.js';

export const harkonnenModules = [harkonnen, captives, handSwap];
