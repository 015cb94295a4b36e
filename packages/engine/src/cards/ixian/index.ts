import { amal } from './amal.js';
import { harvester } from './harvester.js';
import { thumper } from './thumper.js';
import { toothAndArtillery } from './tooth-and-artillery.js';
import { twoWayCards } from './two-way-cards.js';

/** The other cards of the set need no rules beyond what data/cards.ts says they attack and stop. */
export const ixianCardModules = [amal, harvester, thumper, toothAndArtillery, twoWayCards];
