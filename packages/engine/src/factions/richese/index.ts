import { blackMarket } from './black-market.js';
import { cacheLot } from './cache-lot.js';
import { cachePurchase } from './cache-purchase.js';
import { cardGift } from './gift.js';
import { noFieldShipments } from './no-field-shipment.js';

export const richese = [cacheLot, blackMarket, noFieldShipments, cardGift, cachePurchase];
