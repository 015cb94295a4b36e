import { blackMarket } from './black-market.js';
import { cacheLot } from './cache-lot.js';
import { cachePurchase } from './cache-purchase.js';
import { cardGift } from './card-gift.js';
import { noFieldShipment } from './no-field-shipment.js';

export const richeseModules = [cacheLot, blackMarket, noFieldShipment, cardGift, cachePurchase];
