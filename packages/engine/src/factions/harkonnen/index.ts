import { captives } from './captives.js';
import { handSwap } from './hand-swap.js';
import { treachery } from './treachery.js';

export const harkonnen = [treachery, captives, handSwap];
