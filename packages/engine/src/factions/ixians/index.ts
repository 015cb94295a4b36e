import { cyborgs } from './cyborgs.js';
import { ixianBidding } from './ixian-bidding.js';
import { ixianStart } from './ixian-start.js';
import { ixianKarama, ixianStronghold } from './ixian-stronghold.js';
import { technology } from './technology.js';

export const ixianModules = [ixianStart, ixianBidding, technology, cyborgs, ixianStronghold, ixianKarama];
