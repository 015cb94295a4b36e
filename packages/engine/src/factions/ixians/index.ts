import { ixianBidding } from './bidding.js';
import { cyborgs } from './cyborgs.js';
import { ixianStart } from './starting-card.js';
import { ixianKarama, ixianStronghold } from './stronghold.js';
import { technology } from './technology.js';

export const ixianModules = [ixianStart, ixianBidding, technology, cyborgs, ixianStronghold, ixianKarama];
