import { ixianBidding } from './bidding.js';
import { cyborgs } from './cyborgs.js';
import { ixianStartingCard } from './starting-card.js';
import { ixianKarama, ixianStronghold } from './stronghold.js';
import { technology } from './technology.js';

export const ixians = [ixianStartingCard, ixianBidding, technology, cyborgs, ixianStronghold, ixianKarama];
