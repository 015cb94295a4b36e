import { advisors } from './advisors.js';
import { beneGesseritVoice } from './bene-gesserit-voice.js';
import { prediction } from './prediction.js';
import { sisterhood } from './sisterhood.js';
import { spiritualAdvisors } from './spiritual-advisors.js';

export const beneGesseritModules = [prediction, spiritualAdvisors, beneGesseritVoice, advisors, sisterhood];
