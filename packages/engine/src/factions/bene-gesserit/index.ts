import { advisors } from './advisors.js';
import { prediction } from './prediction.js';
import { sisterhood } from './sisterhood.js';
import { spiritualAdvisors } from './spiritual-advisors.js';
import { beneGesseritVoice } from './voice.js';

export const beneGesseritModules = [prediction, spiritualAdvisors, beneGesseritVoice, advisors, sisterhood];
