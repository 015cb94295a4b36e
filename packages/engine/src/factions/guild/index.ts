import { navigators } from './navigators.js';
import { shippingTrade } from './shipping.js';

export const guild = [shippingTrade, navigators];
